import LayoutEngine
import LayoutModel

/// How many texts were judged, and how many could not be, for each reason.
package struct TextCoverage: Sendable {
  package private(set) var measured = 0
  package private(set) var skipped: [ShownText.Obstacle: Int] = [:]

  /// Nil unless a language or a text size was asked for. A text that some language has in a script
  /// without data counts as both.
  package init?(of inputs: [Input], in environments: [Environment]) {
    guard environments.contains(where: \.variesText) else { return nil }
    let languages = environments.map { $0.locale ?? .base }.uniqued().map {
      Environment().varied(locale: $0, contentSize: nil)
    }
    for layout in inputs.lazy.flatMap(\.layouts) where layout.evidence.hasAllConstraints {
      for view in layout.views where view.holdsText {
        let outcomes = languages.filter { view.text(in: $0)?.isEmpty == false }.map {
          ShownText.obstacle(for: view, in: $0)
        }
        if outcomes.contains(nil) { measured += 1 }
        for obstacle in Set(outcomes.compactMap { $0 }) { skipped[obstacle, default: 0] += 1 }
      }
    }
  }
}
