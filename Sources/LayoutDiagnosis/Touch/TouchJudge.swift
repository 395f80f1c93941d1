import LayoutEngine
import LayoutModel

/// Tells an obstacle that is a bug from one that healthy screens have too.
final class TouchJudge {
  struct Judgement {
    var severity: Severity
    /// Why it is weaker than its rule's default, if it is.
    var caveat: String?
    /// Whether it belongs to a transition, a conflict or UIKit, so that no change to these views is
    /// to be advised.
    var isBeyondFixing = false

    mutating func limit(to limit: Severity, because reason: String) {
      guard limit < severity else { return }
      (severity, caveat) = (limit, reason)
    }
  }

  /// UIKit's own clear views that lie over what an app adds to a bar.
  static let barCovers: Set<String> = ["_UIToolbarContentView", "_UINavigationBarContentView"]

  /// UIKit's own views that are known to lie over what an app adds beside them.
  private static let knownCovers = barCovers.union([
    "UITableViewCellContentView", "_UITableViewHeaderFooterContentView",
  ])

  /// Of flags and of frames each, nearest first. `tap --view` lists the rest.
  private static let mostObstacles = 8

  let map: TouchMap
  let layout: ViewLayout
  let isObserved: Bool

  private lazy var depths = layout.depths()

  init(map: TouchMap) {
    self.map = map
    layout = map.layout
    isObserved = layout.evidence.frames == .observed
  }

  /// What keeps touches from a control, with its own subviews when they would be hit in its place.
  func obstacles(of control: Int) -> [Obstacle] {
    let kind = layout.views[control].kind
    let tracksItself = (kind == .button || kind == .customControl) && layout.platform == .iOS
    let subviews =
      tracksItself && !layout.views[control].subviews.isEmpty
      ? map.catchingSubviews(of: control) : []
    return map.reach(of: control).obstacles + subviews.filter { !isApples($0.view) }
  }

  /// The obstacles that are worth a finding.
  func problems(of control: Int) -> [(obstacle: Obstacle, judgement: Judgement)] {
    let obstacles = obstacles(of: control)
    guard !obstacles.isEmpty, !isIdleByDesign(control, obstacles) else { return [] }
    let isUnseen = obstacles.contains {
      $0.cause == .refusal(.hidden) || $0.cause == .refusal(.transparent)
        || $0.cause == .zeroSize && layout.views[$0.view].clipsToBounds
    }
    return relevant(obstacles, of: control).compactMap { obstacle in
      guard !layout.views[control].isAccessibilityElement || obstacle.cause == .refusal(.disabled),
        var judgement = judge(obstacle, of: control), weighOwner(of: obstacle, control, &judgement),
        weighCertainty(of: obstacle, control, &judgement)
      else { return nil }
      if isUnseen {
        judgement.limit(to: .note, because: "It matters only once the control is shown.")
      }
      if obstacle.view != control, isDecoration(control) {
        judgement.limit(to: .note, because: "The control seems to be there only for its looks.")
      }
      weighTiming(of: obstacle, control, &judgement)
      return (obstacle, judgement)
    }
  }

  /// Frames mean nothing inside a view that a stack has collapsed, or one that a transition has
  /// switched off.
  private func relevant(_ obstacles: [Obstacle], of control: Int) -> [Obstacle] {
    let areFramesIdle = obstacles.contains { obstacle in
      let view = layout.views[obstacle.view]
      return obstacle.cause == .refusal(.hidden)
        && view.parent.map { layout.views[$0].kind } == .stack
        || obstacle.cause == .refusal(.interactionOff) && view.isAnimating
    }
    let geometric = areFramesIdle ? [] : obstacles.filter { !$0.cause.isRefusal }
    return obstacles.filter(\.cause.isRefusal).prefix(Self.mostObstacles)
      + Array(geometric.prefix(Self.mostObstacles))
  }

  /// The views from the control to the one to blame, through their common ancestor.
  func path(from control: Int, to culprit: Int) -> [Int] {
    var (rising, falling) = ([control], [culprit])
    var (near, far) = (control, culprit)
    while near != far {
      let isDeeper = depths[near] >= depths[far]
      guard let parent = layout.views[isDeeper ? near : far].parent else {
        return [control, culprit]
      }
      if isDeeper {
        near = parent
        rising.append(parent)
      } else {
        far = parent
        falling.append(parent)
      }
    }
    return rising + falling.dropLast().reversed()
  }

  /// Whether UIKit made the view, also when it used a public class inside one of its controls.
  func isApples(_ index: Int) -> Bool {
    if layout.views[index].isApples { return true }
    guard isObserved, let parent = layout.views[index].parent.map({ layout.views[$0] }) else {
      return false
    }
    let kind = parent.kind
    return kind.isControl && kind != .button && kind != .customControl && kind != .textField
      || parent.className == "UISearchBar"
  }

  private func isIdleByDesign(_ control: Int, _ obstacles: [Obstacle]) -> Bool {
    let parent = layout.views[control].parent.map { layout.views[$0] }
    return obstacles.contains { obstacle in
      switch obstacle.cause {
      case .refusal(.hidden), .refusal(.transparent):
        // A cell waits hidden in the reuse pool, and UIKit hides what it is not using.
        layout.views[obstacle.view].kind == .cell || isApples(control)
          // A backdrop that closes a menu when it is tapped is hidden most of the time.
          || obstacle.cause == .refusal(.hidden) && !layout.views[control].kind.isControl
      case .refusal(.disabled) where obstacle.view == control: isDisclosureIndicator(control)
      case .refusal(.interactionOff) where obstacle.view == control:
        // An accessory, or a part of another control: what holds it takes the tap.
        isApples(control) || isInsideControl[control]
          || isObserved
            && (parent?.kind == .cell || parent?.className == "UITableViewCellScrollView")
      default: false
      }
    }
  }

  /// An accessibility tree shows a row's chevron as a disabled button. Its label is translated, so
  /// its narrow frame tells it too.
  private func isDisclosureIndicator(_ control: Int) -> Bool {
    let view = layout.views[control]
    guard view.kind == .button, let parent = view.parent,
      layout.views[parent].className == ViewNode.elementPrefix + "Cell"
    else { return false }
    let isNarrow = view.frame.map { $0.width < 16 } ?? false
    return isNarrow || [view.name, view.text].contains { $0?.hasPrefix("chevron") == true }
  }

  /// For each view, whether there is a control inside it.
  private(set) lazy var holdsControl: [Bool] = {
    var flags = layout.views.map { _ in false }
    for view in layout.preorder().reversed() {
      guard let parent = layout.views[view].parent else { continue }
      flags[parent] = flags[parent] || flags[view] || layout.views[view].kind.isControl
    }
    return flags
  }()

  /// For each view, whether a control holds it.
  private(set) lazy var isInsideControl: [Bool] = {
    var flags = layout.views.map { _ in false }
    for view in layout.preorder() {
      guard let parent = layout.views[view].parent else { continue }
      flags[view] =
        flags[parent] || layout.views[parent].kind.isControl && !isBackdrop(parent)
    }
    return flags
  }()

  /// A root that is a control only catches stray taps, unless it is a class of control.
  func isBackdrop(_ view: Int) -> Bool {
    layout.views[view].parent == nil && !(layout.isWrittenInCode && layout.role == .freeform)
  }

  private func isDecoration(_ control: Int) -> Bool {
    let view = layout.views[control]
    if layout.evidence.precedesCode {
      let mayBeWired = view.hasOutlet && (view.isIncomplete || !layout.evidence.followsCode)
      return view.actions == [] && !mayBeWired && view.kind == .button
    }
    return isObserved && view.kind.isControl && view.isUserInteractionEnabled == false
  }

  /// Returns false for what is only UIKit's own furniture.
  private func weighOwner(of obstacle: Obstacle, _ control: Int, _ judgement: inout Judgement)
    -> Bool
  {
    let culprit = layout.views[obstacle.view]
    guard isApples(obstacle.view) else {
      if isObserved, isApples(control), culprit.kind != .bar || obstacle.share < 0.9 {
        judgement.limit(
          to: obstacle.cause == .covered ? .warning : .note, because: "UIKit made this control.")
      }
      return true
    }
    let reason = "UIKit made and manages \(Names.shortClassName(culprit.className))."
    switch obstacle.cause {
    case .outside, .beyondContent, .covered:
      if isApples(control) && obstacle.share < 0.9 { return false }
      let isLeftOver = culprit.className == "UITransitionView" && culprit.subviews.isEmpty
      let isKnown = Self.knownCovers.contains(culprit.className) || isLeftOver
      if !isKnown || isApples(control) {
        judgement.limit(to: .note, because: reason)
        judgement.isBeyondFixing = isApples(control) || obstacle.cause == .covered
      }
    case .zeroSize:
      judgement.limit(to: isApples(control) ? .note : .warning, because: reason)
      judgement.isBeyondFixing = isApples(control)
    default: if culprit.kind != .cellContent { judgement.limit(to: .note, because: reason) }
    }
    return true
  }

  /// Returns false when the frames are too uncertain to say anything.
  private func weighCertainty(of obstacle: Obstacle, _ control: Int, _ judgement: inout Judgement)
    -> Bool
  {
    if obstacle.cause.isRefusal { return true }
    let isEmpty = obstacle.cause == .zeroSize
    let involved = isEmpty ? [obstacle.view] : path(from: control, to: obstacle.view)
    // Where the views' common ancestor is does not matter, but a certainty covers its size too.
    switch involved.map({ map.frames.certainty[$0] }).max() ?? .exact {
    case .exact: return true
    case .estimated where involved.contains(where: map.frames.inConflict.contains):
      judgement.limit(to: .note, because: "A conflict decides these frames, so mend that first.")
      judgement.isBeyondFixing = true
      return true
    case .estimated:
      let size = layout.views[obstacle.view].intrinsicSize
      if isEmpty, size.horizontal == .unknown || size.vertical == .unknown { return false }
      judgement.limit(
        to: .warning, because: "These frames rest on an estimate, such as a text's size.")
      return true
    case .ambiguous:
      judgement.limit(
        to: .note, because: "Its frame is ambiguous, and this is one of the frames that it can get."
      )
      return isEmpty
    }
  }

  /// A dump shows one moment, and a storyboard the moment before any code has run. A control's own
  /// animation, such as its highlight fading, excuses no ancestor.
  private func weighTiming(of obstacle: Obstacle, _ control: Int, _ judgement: inout Judgement) {
    let involved = path(from: control, to: obstacle.view)
    if isObserved,
      involved.dropFirst(obstacle.view == control ? 0 : 1).contains(where: {
        layout.views[$0].isAnimating
      })
    {
      judgement = Judgement(
        severity: .note,
        caveat: "The dump was taken during an animation. Take another when that has ended.",
        isBeyondFixing: true)
    }
    if involved.contains(where: { layout.views[$0].hasOutlet && layout.views[$0].parent != nil }) {
      judgement.limit(
        to: judgement.severity.lowered,
        because: "Code holds one of these views, and may change this.")
    }
  }
}
