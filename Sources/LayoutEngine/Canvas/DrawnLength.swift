import LayoutModel
import LinearSolver

/// A length that a view in a stack keeps because it was drawn so, though no constraint holds it.
struct DrawnLength: Hashable {
  /// Just above the priorities at which a stack shrinks to fit.
  static let priority = 52.0

  var view: Int
  var axis: Axis
  var points: Double
}

extension LoweredLayout {
  /// The views in stacks that came out shorter than they are stored, and not through a tie.
  func lostDrawnLengths(in solution: Solution) -> [DrawnLength] {
    guard layout.canvas != nil, layout.platform == .iOS else { return [] }
    var isInStack = layout.views.map { _ in false }
    var lost: [DrawnLength] = []
    for view in expanded.order {
      guard let parent = layout.views[view].parent, layout.views[view].isHidden != true else {
        continue
      }
      isInStack[view] = isInStack[parent] || layout.views[parent].stack != nil
      for axis in Axis.allCases where isInStack[view] {
        let solved = solution.values[variables.length(.view(view), axis)]
        guard let stored = layout.views[view].storedLength(on: axis), solved < stored - 1,
          keepsLength(view, on: axis, solved: solved, stored: stored)
        else { continue }
        lost.append(DrawnLength(view: view, axis: axis, points: stored))
      }
    }
    guard !lost.isEmpty else { return [] }
    let freedom = solution.freedom()
    return lost.filter { !freedom.canMove(lengthTerms(of: .view($0.view), on: $0.axis)) }
  }

  private func keepsLength(_ view: Int, on axis: Axis, solved: Double, stored: Double) -> Bool {
    switch layout.views[view].intrinsicSize[axis] {
    // Text that nothing here stretches stands for what was drawn beside it, or for what code sets.
    case .estimated(let content): content < stored - 1
    // An app collapses a view that has no size. Only the canvas keeps it.
    case .absent:
      expanded.environment.isDesignTime && solved < 1e-6 && layout.views[view].stack == nil
        && layout.isArranged(view)
    case .exact, .unknown, .measured: false
    }
  }
}

extension ViewLayout {
  /// Gives content its drawn length, and returns the lengths of the views that have none.
  mutating func keep(_ lengths: [DrawnLength]) -> [DrawnLength] {
    lengths.filter { length in
      guard views[length.view].intrinsicSize[length.axis] != .absent else { return true }
      views[length.view].intrinsicContentSize?[length.axis] = .estimated(length.points)
      return false
    }
  }
}
