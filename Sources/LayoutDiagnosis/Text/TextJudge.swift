import LayoutEngine
import LayoutModel

/// What keeps one view's text from being read whole.
struct TextFault {
  enum Kind {
    case cut(FittedText.Shortage)
    case runsInto(Int, Axis, points: Double)
    /// `view` is the text itself, or what it pushes past the edge.
    case pushes(view: Int, past: Int, Axis, points: Double)
  }

  var view: Int
  var kind: Kind
}

/// Finds the faults that hold at the likeliest sizes, and also with every guess in the text's
/// favour. The further solutions that this takes are made only for a layout that looks wrong.
final class TextJudge {
  /// How many texts are tried as the one that pushes a view away.
  private static let mostSuspects = 6

  let scene: TextScene
  private let examination: Examination
  private var layout: ViewLayout { examination.layout }
  private var environment: Environment { examination.environment }

  private lazy var lenient = TextScene(SolvedLayout.leniently(layout, in: environment))
  /// The same screen with the app's own text at the default size.
  private lazy var usual = TextScene(solvedWithUsualText(onScreen: environment.size))
  /// What overlaps or overhangs here does so by design.
  private lazy var drawn: TextScene = {
    guard layout.preorder().allSatisfy({ layout.views[$0].frame != nil }) else {
      return TextScene(solvedWithUsualText(onScreen: nil))
    }
    var asRead = layout
    for view in asRead.views.indices {
      (asRead.views[view].textUse, asRead.views[view].textKey) = (.shown, nil)
      asRead.views[view].translations = [:]
    }
    return TextScene(asRead, frames: layout.views.map(\.frame), in: Environment())
  }()

  init(_ examination: Examination) {
    self.examination = examination
    scene = TextScene(examination.solved)
  }

  /// At most one for a view.
  func faults() -> [TextFault] {
    guard !scene.texts.isEmpty else { return [] }
    var seen: Set<Int> = []
    return (cuts() + overlaps() + overhangs()).filter { seen.insert($0.view).inserted }
      .sorted { $0.view < $1.view }
  }

  private func cuts() -> [TextFault] {
    scene.order.compactMap { view in
      guard let shortage = scene.texts[view]?.shortage, lenient.texts[view]?.shortage != nil,
        !isInDoubt(view)
      else { return nil }
      return TextFault(view: view, kind: .cut(shortage))
    }
  }

  private func overlaps() -> [TextFault] {
    scene.overlappingPairs().compactMap { first, second in
      guard let (axis, points) = scene.overlap(first, second), isPlaced(first), isPlaced(second),
        !layout.isDescendant(first, of: second), !layout.isDescendant(second, of: first),
        !areDrawnTogether(first, second), lenient.overlap(first, second) != nil
      else { return nil }
      // Of two texts it is always the same one, so that every language gives the same finding.
      let texts = [first, second].filter { scene.texts[$0] != nil }
      let view = texts.min() ?? first
      return TextFault(
        view: view, kind: .runsInto(view == first ? second : first, axis, points: points))
    }
  }

  private func areDrawnTogether(_ first: Int, _ second: Int) -> Bool {
    guard drawn.marks[first] != nil, drawn.marks[second] != nil else {
      // Text that only code gives may be anywhere in its frame.
      guard let one = drawn.frames[first], let other = drawn.frames[second] else { return true }
      return one.x < other.maxX && other.x < one.maxX && one.y < other.maxY && other.y < one.maxY
    }
    return drawn.overlap(first, second) != nil
  }

  private func overhangs() -> [TextFault] {
    Axis.allCases.flatMap { axis -> [TextFault] in
      let outside = scene.order.filter { view in
        scene.overhang(of: view, on: axis) != nil && isPlaced(view)
          && drawn.overhang(of: view, on: axis) == nil
          && lenient.overhang(of: view, on: axis) != nil
      }
      guard !outside.isEmpty else { return [] }
      let trials = suspects(on: axis).map { (view: $0, scene: scene(withUsualSizeOf: $0)) }
      return outside.compactMap { view in
        guard let (edge, points) = scene.overhang(of: view, on: axis) else { return nil }
        let left = { (scene: TextScene) in scene.overhang(of: view, on: axis)?.points ?? 0 }
        let best = trials.min { left($0.scene) < left($1.scene) }
        var culprit = best.flatMap { left($0.scene) < points - TextScene.unseen ? $0.view : nil }
        // The screen is too small for it whatever the text, unless it is text that is too long.
        if usual.overhang(of: view, on: axis) != nil {
          culprit = axis == .horizontal && isPartlyInside(view, edge) ? view : nil
        }
        return culprit.map {
          TextFault(view: $0, kind: .pushes(view: view, past: edge, axis, points: points))
        }
      }
    }
  }

  private func isPartlyInside(_ view: Int, _ edge: Int) -> Bool {
    guard scene.texts[view] != nil, let mark = scene.marks[view], let outer = scene.frames[edge]
    else { return false }
    return mark.x < outer.maxX && outer.x < mark.maxX
  }

  /// The texts that have grown the most.
  private func suspects(on axis: Axis) -> [Int] {
    let growths = scene.order.filter { scene.texts[$0] != nil }.map { view in
      let (now, before) = (scene.frames[view], usual.frames[view])
      return (view: view, points: (now?[length: axis] ?? 0) - (before?[length: axis] ?? 0))
    }
    return growths.filter { $0.points > TextScene.unseen }.sorted { $0.points > $1.points }
      .prefix(Self.mostSuspects).map(\.view)
  }

  private func scene(withUsualSizeOf view: Int) -> TextScene {
    var layout = layout
    layout.views[view].intrinsicContentSize = usual.layout.views[view].intrinsicSize
    layout.views[view].font = nil
    return TextScene(SolvedLayout(layout, in: environment))
  }

  private func solvedWithUsualText(onScreen size: Extent?) -> SolvedLayout {
    var usual = environment
    (usual.locale, usual.contentSize, usual.size) = (.base, nil, size)
    return SolvedLayout(examination.unresolved.resolved(for: usual), in: usual)
  }

  /// Whether a conflict decides its room, or a constant that code can change.
  private func isInDoubt(_ view: Int) -> Bool {
    ([view] + layout.ancestors(of: view)).contains { view in
      examination.frames.inConflict.contains(view) || resizedInCode.contains(.view(view))
    }
  }

  private lazy var resizedInCode = Set(
    layout.constraints.filter { $0.hasOutlet && $0.first.attribute.isSize }.map(\.first.item))

  /// Whether the constraints say where it is.
  private func isPlaced(_ view: Int) -> Bool {
    !isInDoubt(view)
      && ([view] + layout.ancestors(of: view)).allSatisfy {
        examination.frames.certainty[$0] != .ambiguous
      }
  }
}
