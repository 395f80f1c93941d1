import LayoutModel

/// What the rules could not check in a dump, for want of facts.
package enum BlindSpot: String, CaseIterable, Sendable {
  /// There are no frames.
  case taps
  /// An accessibility tree does not show how views nest.
  case hitTesting = "hit-testing"
  /// No element is known to be a control.
  case controls
  /// A view that lies over a control may or may not take its touches.
  case covers
  case constraints
}

extension ViewLayout {
  /// Told from the values that are unknown, and so the same after `convert`.
  package var blindSpots: [BlindSpot] {
    // A list of constraints makes no claim to show a screen.
    let hasFrames = hasView { $0.frame != nil }
    guard evidence.frames == .observed, hasFrames || constraints.isEmpty else { return [] }
    let unsolved: [BlindSpot] = constraints.isEmpty ? [.constraints] : []
    guard hasFrames else { return [.taps] + unsolved }
    if views.allSatisfy(\.isAccessibilityElement) {
      let isUntyped = views.allSatisfy { $0.className == ViewNode.elementPrefix + "Any" }
      return [isUntyped ? .controls : .hitTesting] + unsolved
    }
    let showsInteraction =
      platform == .macOS || hasView { $0.isUserInteractionEnabled == true }
    return (showsInteraction ? [] : [.covers]) + unsolved
  }
}
