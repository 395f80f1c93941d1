import LayoutEngine
import LayoutModel

/// How serious each kind of obstacle is, before weighing who made the views and how sure their
/// frames are.
extension TouchJudge {
  /// Nil for an obstacle that is too slight to mention.
  func judge(_ obstacle: Obstacle, of control: Int) -> Judgement? {
    switch obstacle.cause {
    case .refusal(.interactionOff): judgeInteraction(of: obstacle.view, control)
    case .refusal: Judgement(severity: .note)
    case .zeroSize: judgeZeroSize(of: obstacle.view, control)
    case .outside, .beyondContent: judgeOverhang(obstacle, control)
    case .covered: judgeCover(obstacle, control)
    case .ownSubview: judgeSubview(obstacle, control)
    }
  }

  /// Whether a tool has told little more of the view than its frame, and not whether it takes
  /// touches.
  func isSketchy(_ view: Int) -> Bool {
    isObserved && layout.platform == .iOS && layout.views[view].isUserInteractionEnabled == nil
  }

  private func judgeInteraction(of culprit: Int, _ control: Int) -> Judgement {
    var judgement = Judgement(severity: .warning)
    // A recognizer on a label or an image view shows that it is meant to be tapped.
    if culprit == control, layout.views[control].kind.isInteractiveByDefault,
      isObserved || layout.evidence.precedesCode && layout.views[control].actions?.isEmpty != false
    {
      judgement.limit(
        to: .note, because: "This is often deliberate, for a control that only shows something.")
    } else if isInsideControl[culprit] {
      judgement.limit(
        to: .note, because: "The control around it gets the touch, which is often the intent.")
    }
    return judgement
  }

  private func judgeZeroSize(of culprit: Int, _ control: Int) -> Judgement {
    var judgement = Judgement(severity: .error)
    let isClipped = path(from: control, to: culprit).contains {
      layout.views[$0].clipsToBounds && ($0 != control || $0 == culprit)
    }
    let drawsOutside =
      culprit != control
      || layout.views[control].subviews.contains {
        map.outlines[$0]?.isEmpty == false && layout.views[$0].isHidden != true
      }
    if layout.views[culprit].parent == nil {
      judgement.limit(
        to: .note, because: "The root has no size, so it was probably not laid out yet.")
    } else if isClipped {
      judgement.limit(
        to: .note, because: "It clips what it holds, so it may be collapsed on purpose.")
    } else if isSketchy(culprit) {
      judgement.limit(
        to: .note, because: "The input does not show whether it clips, as a folded section does.")
    } else if !drawsOutside, layout.evidence.lacksBehaviour {
      judgement.limit(
        to: .note, because: "Nothing of it is drawn: it may be unused, or not laid out yet.")
    }
    return judgement
  }

  private func judgeOverhang(_ obstacle: Obstacle, _ control: Int) -> Judgement? {
    let liveArea = (map.outlines[control]?.area ?? 0) * (1 - obstacle.share)
    let thickness =
      obstacle.region.shapes.map { min($0.box.frame.width, $0.box.frame.height) }.max() ?? 0
    let takesAim = takesAim(obstacle, of: control)
    guard takesAim || obstacle.share >= 0.5 || obstacle.share >= 0.15 && thickness > 4 else {
      return nil
    }
    var judgement = Judgement(severity: obstacle.cause == .beyondContent ? .warning : .error)
    if obstacle.share < 0.9 {
      judgement.limit(to: .warning, because: "This alone leaves the rest of the control working.")
    }
    if !takesAim, obstacle.share < 0.3 || obstacle.share < 0.5 && liveArea > 88 * 44 {
      judgement.limit(to: .note, because: "This alone leaves most of the control working.")
    }
    let isClipped = path(from: control, to: obstacle.view).dropFirst().contains {
      layout.views[$0].clipsToBounds
    }
    let lacksBehaviour = layout.evidence.lacksBehaviour
    let holderClass = layout.views[obstacle.view].baseClass ?? layout.views[obstacle.view].className
    if isObserved, holderClass.hasSuffix("AnnotationView") {
      judgement.limit(
        to: .note, because: "A pin with a callout of its own usually overrides hitTest.")
    }
    if isSketchy(obstacle.view) {
      // Detox moves a scroll view by its offset.
      let path = path(from: control, to: obstacle.view)
      if path.contains(where: { layout.views[$0].kind.scrolls }) { return nil }
      judgement.limit(
        to: .note,
        because: "The input shows no scroll offset or transform, which may bring it inside.")
    }
    // A drawer or a sheet leaves the screen together with its controls.
    let holder = layout.views[control].parent.flatMap { map.outlines[$0] }
    let holderShare = holder.map { shareOffScreen(of: Region([$0]), control) } ?? 0
    let hasLeft =
      (lacksBehaviour || holderShare > 0.01) && shareOffScreen(of: obstacle.region, control) > 0.5
    if hasLeft || isClipped && obstacle.cause == .outside {
      judgement.limit(
        to: lacksBehaviour || holderShare > 0.5 ? .note : .warning,
        because: "That part is not visible, so it may be put aside on purpose.")
    }
    return judgement
  }

  private func shareOffScreen(of region: Region, _ control: Int) -> Double {
    let chain = Array(layout.ancestors(of: control))
    guard let root = chain.last, let screen = map.outlines[root],
      !chain.contains(where: { layout.views[$0].kind.scrolls })
    else { return 0 }
    return map.isScreen(root) && region.area > 0
      ? 1 - region.divided(by: screen).inside.area / region.area : 0
  }

  private func judgeCover(_ obstacle: Obstacle, _ control: Int) -> Judgement? {
    let cover = layout.views[obstacle.view]
    // A view may lie over a control and take none of its touches.
    if isSketchy(obstacle.view) { return nil }
    let takesAim = takesAim(obstacle, of: control)
    guard takesAim || obstacle.share >= 0.2 else { return nil }
    var judgement = Judgement(severity: .warning)
    if !takesAim, obstacle.share < 0.5 {
      judgement.limit(to: .note, because: "This alone leaves most of the control working.")
    }
    if cover.kind == .cellContent { return judgement }
    // A backdrop is meant to take only the taps that miss what lies on it.
    if obstacle.share < 0.95, isScreenSized(control) { return nil }
    let isFace = isFace(obstacle.view, of: control)
    let isSeen = cover.kind.isControl || isVisible(obstacle.view) && !isFace
    // So is a view with a recognizer, under a sheet or a badge that can be seen.
    if isSeen, obstacle.share < 0.95, !layout.views[control].kind.isControl { return nil }
    if isObserved, cover.className.hasPrefix("RCT") {
      judgement.limit(
        to: .note,
        because:
          "React Native's pointerEvents can let touches through, and a dump does not show it.")
    }
    let lacksBehaviour = layout.evidence.lacksBehaviour
    if cover.kind.isControl {
      // A clear button in a text field, or a badge on a corner, is no fault of either.
      guard obstacle.share >= 0.5 else { return nil }
      if lacksBehaviour {
        judgement.limit(
          to: .note, because: "Another control gets the touch, which may be the intent.")
      }
    } else if isSeen {
      guard obstacle.share >= 0.5 else { return nil }
      judgement.limit(
        to: lacksBehaviour ? .note : .warning,
        because:
          "What covers it can be seen, as a presented screen or an overlay can, so this may "
          + "be the intent."
      )
    } else if lacksBehaviour, cover.gestureRecognizers?.isEmpty == false, !cover.kind.scrolls {
      judgement.limit(
        to: .note,
        because: "What covers it has a gesture recognizer, so it may be meant to take taps.")
    }
    if layout.platform == .macOS {
      judgement.limit(to: .note, because: "AppKit views often pass clicks on.")
    }
    return judgement
  }

  /// Whether the cover is a clear holder of labels and images that lies within the control. People
  /// take it for the control itself, and not for an overlay.
  private func isFace(_ cover: Int, of control: Int) -> Bool {
    let view = layout.views[cover]
    guard view.kind == .stack || view.kind == .plain, view.hasVisibleBackground != true,
      !view.isApples, !holdsControl[cover],
      let inner = map.outlines[cover]?.box, map.outlines[control]?.box.encloses(inner) == true
    else { return false }
    return layout.preorder(from: [cover]).contains { layout.views[$0].kind == .label }
  }

  /// Whether a person would see that the view is in the way.
  func isVisible(_ index: Int) -> Bool {
    let view = layout.views[index]
    if Self.barCovers.contains(view.className) { return false }
    if view.hasVisibleBackground == true || view.alpha.map({ $0 < 1 }) == true { return true }
    if view.kind != .plain && view.kind != .stack && view.kind != .scrollView
      && view.kind != .cellContent
    {
      return true
    }
    let filled = view.subviews.prefix(64).reduce(0.0) { sum, subview in
      let isShown = layout.views[subview].isHidden != true && layout.views[subview].alpha != 0
      let isBare =
        layout.views[subview].subviews.isEmpty && layout.views[subview].kind == .plain
        && layout.views[subview].hasVisibleBackground == false
      return sum + (isShown && !isBare ? map.outlines[subview]?.area ?? 0 : 0)
    }
    return filled >= 0.5 * (map.outlines[index]?.area ?? 0)
  }

  private func judgeSubview(_ obstacle: Obstacle, _ control: Int) -> Judgement? {
    let (view, subview) = (layout.views[control], layout.views[obstacle.view])
    let takesAim = takesAim(obstacle, of: control)
    // A control that holds others, or fills the screen, is a container that catches stray taps.
    guard takesAim || obstacle.share >= 0.5, !isBackdrop(control), !isApples(control),
      view.overridesHitTest != true, subview.isUserInteractionEnabled != nil,
      subview.gestureRecognizers?.isEmpty != false, !subview.kind.scrolls,
      !subview.kind.isControl, !holdsControl[obstacle.view]
    else { return nil }
    var judgement = Judgement(severity: .warning)
    // A dump would show a recognizer, while a storyboard's class has yet to run.
    let isPlainlyDead = takesAim && isObserved && view.gestureRecognizers == []
    if AppleClasses.isAppClass(view.className), view.overridesHitTest == nil,
      layout.evidence.lacksBehaviour, !isPlainlyDead
    {
      judgement.limit(
        to: .note, because: "Its class may handle this, with a recognizer or its own hitTest.")
    }
    return judgement
  }
}
