import LayoutDiagnosis
import LayoutModel

extension Report {
  /// What the dumps had too few facts for, such as "taps in 1 dump without frames".
  var blindSpotPhrases: [String] {
    let spots = inputs.flatMap(\.layouts).flatMap(\.blindSpots)
    return BlindSpot.allCases.compactMap { spot in
      let count = spots.count { $0 == spot }
      guard count > 0 else { return nil }
      return switch spot {
      case .taps: "taps in \(counted(count, "dump")) without frames"
      case .hitTesting: "hit testing in \(counted(count, "accessibility tree"))"
      case .controls: "controls in \(counted(count, "tree")) without element types"
      case .covers: "covered controls in \(counted(count, "dump")) without interaction flags"
      case .constraints: "the constraints of \(counted(count, "dump"))"
      }
    }
  }

  /// Whether there are layouts, and no rule had anything to go by in any. A trace has no frames,
  /// but would show UIKit's marks.
  var isAllBlind: Bool {
    let layouts = inputs.flatMap(\.layouts)
    return !layouts.isEmpty && findings.isEmpty
      && !inputs.contains { $0.format == .autolayoutTrace }
      && layouts.allSatisfy { $0.blindSpots.contains(.taps) || $0.blindSpots.contains(.controls) }
  }
}
