import LayoutModel

extension Input {
  /// Takes over what string tables said of the same views, which no patch changes.
  mutating func keepTranslations(of earlier: Input) {
    for (index, old) in zip(layouts.indices, earlier.layouts) {
      let known = Dictionary(old.views.map { ($0.id, $0.translations) }) { first, _ in first }
      for (view, node) in layouts[index].views.enumerated() {
        layouts[index].updateView(view) { $0.translations = known[node.id] ?? $0.translations }
      }
    }
  }
}
