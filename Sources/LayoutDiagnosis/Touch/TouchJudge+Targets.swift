import LayoutEngine
import LayoutModel

/// Which views want taps, and where on them people tap.
extension TouchJudge {
  /// Whether the rules look at the view at all.
  func isSubject(_ index: Int) -> Bool {
    let view = layout.views[index]
    guard view.kind.isControl else { return isTappableView(index) }
    // An AppKit label is a text field.
    return layout.platform == .iOS || view.kind != .textField
  }

  /// Whether a recognizer makes a control of an ordinary view. One on a whole screen, on a scroll
  /// view or around other controls is there for stray taps, as to put the keyboard away.
  private func isTappableView(_ index: Int) -> Bool {
    let view = layout.views[index]
    guard layout.platform == .iOS, view.hasTapRecognizer, view.parent != nil,
      [.plain, .stack, .label, .imageView].contains(view.kind)
    else { return false }
    if view.kind.isInteractiveByDefault, isScreenSized(index) { return false }
    return !isApples(index) && !isInsideControl[index] && !holdsControl[index]
  }

  /// Whether it is as large as the smallest phone's content, and fills most of the root.
  func isScreenSized(_ view: Int) -> Bool {
    guard let area = map.outlines[view]?.area, area >= 320 * 416 else { return false }
    let root = layout.ancestors(of: view).reduce(view) { $1 }
    return area >= 0.8 * (map.outlines[root]?.area ?? 0)
  }

  /// Whether the obstacle takes most of where people tap: the title, or else the centre.
  func takesAim(_ obstacle: Obstacle, of control: Int) -> Bool {
    guard let outline = map.outlines[control], !outline.isEmpty else { return false }
    let titles = titles(of: control, within: outline)
    let aim = titles.isEmpty ? [Self.centre(of: outline)] : titles
    let taken = aim.reduce(0) { $0 + obstacle.region.divided(by: $1).inside.area }
    return taken > 0.5 * aim.reduce(0) { $0 + $1.area } + 1e-6
  }

  /// The labels that show on a button or on a view that serves as one.
  private func titles(of control: Int, within outline: ConvexShape) -> [ConvexShape] {
    let kind = layout.views[control].kind
    guard kind == .button || kind == .customControl || !kind.isControl else { return [] }
    return layout.preorder(from: layout.views[control].subviews).prefix(64).flatMap { index in
      let view = layout.views[index]
      guard view.kind == .label, view.isHidden != true, view.alpha != 0,
        let label = map.outlines[index]
      else { return [ConvexShape]() }
      return Region([label]).divided(by: outline).inside.shapes
    }
  }

  /// A fingertip in the middle, or the middle half of a smaller control.
  private static func centre(of outline: ConvexShape) -> ConvexShape {
    let width = min(outline.box.frame.width / 2, SmallTargetRule.advisedLength)
    let height = min(outline.box.frame.height / 2, SmallTargetRule.advisedLength)
    let middle = outline.center
    return ConvexShape(
      Frame(x: middle.x - width / 2, y: middle.y - height / 2, width: width, height: height))
  }
}

extension ViewNode {
  /// A dump shows only that there is a recognizer, and any kind of one needs touches.
  package var hasTapRecognizer: Bool {
    gestureRecognizers?.contains {
      $0.isEnabled && $0.className?.hasSuffix("TapGestureRecognizer") != false
    } == true
  }
}
