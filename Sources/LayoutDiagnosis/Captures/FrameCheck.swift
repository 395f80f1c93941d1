import LayoutEngine
import LayoutModel

extension Input {
  /// Sets aside the constraints of each layout in which they do not give the captured frames. They
  /// were then misread or are incomplete, and a proof from them would be worthless.
  package var checkedAgainstFrames: Input {
    guard awaitsFrameCheck else { return self }
    var input = self
    input.awaitsFrameCheck = false
    for (index, layout) in layouts.enumerated() where !layout.constraints.isEmpty {
      let strays = FrameCheck(layout: layout).strays()
      guard let first = strays.first else { continue }
      let others = strays.count > 1 ? ", and \(strays.count - 1) more views differ" : ""
      let message =
        "the constraints of \(layout.name) put \(Names(layout)[view: first.view]) at "
        + "\(first.solved.text), but it was captured at \(first.captured.text)\(others). They are "
        + "set aside, and only the captured frames, flags and marks are reported."
      input.problems.append(InputProblem(message, at: layout.position, isError: false))
      input.layouts[index].constraints = []
    }
    return input
  }
}

/// Compares the frames that a capture's constraints give with those that it holds.
private struct FrameCheck {
  struct Stray {
    var view: Int
    var solved: Frame
    var captured: Frame
  }

  /// Frames are rounded to pixels, and a capture has no alignment insets, such as a switch's 2 pt.
  private static let tolerance = 2.5
  /// Each trial solves the whole window.
  private static let mostTrials = 60

  let layout: ViewLayout

  /// In a conflict UIKit broke one constraint, and the capture does not say which. So each is
  /// tried, and the one that explains the frames best stays broken.
  func strays() -> [Stray] {
    let solved = SolvedLayout(layout)
    var best = (layout: layout, strays: strays(in: solved))
    var trials = 0
    for conflict in solved.solution.conflicts {
      let start = best.layout
      for constraint in conflict.rows.compactMap(solved.lowered.constraintIndex) {
        guard !best.strays.isEmpty, trials < Self.mostTrials else { return best.strays }
        trials += 1
        var trial = start
        trial.constraints[constraint].isActive = false
        let strays = strays(in: SolvedLayout(trial))
        if strays.count < best.strays.count { best = (trial, strays) }
      }
    }
    return best.strays
  }

  /// Apple's own views are left out, since nothing is reported of how they are placed.
  private func strays(in solved: SolvedLayout) -> [Stray] {
    layout.preorder().compactMap { view in
      guard !layout.views[view].isApples, let captured = layout.views[view].frame?.standardized,
        let frame = solved.frames.views[view], frame.distance(to: captured) > Self.tolerance
      else { return nil }
      return Stray(view: view, solved: frame, captured: captured)
    }
  }
}
