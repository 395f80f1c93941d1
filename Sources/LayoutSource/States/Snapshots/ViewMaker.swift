import LayoutModel

/// Turns a run's object into a view of the model, and claims no more of it than was seen.
struct ViewMaker {
  typealias Parent = (object: Object, view: ViewNode)

  let interpreter: Interpreter
  let run: Run
  let forest: Forest
  let tree: Forest.Tree
  let treatments: Treatments

  func view(for object: Object, id: String, in parent: Parent?, treatment: Treatment) -> ViewNode {
    let drawn = object.nibItem?.viewIndex.flatMap { run.nib?.views[$0] }
    var view = drawn ?? newView(for: object, id: id)
    for (property, value, _) in object.settings {
      // A stored size goes with the stored text.
      guard drawn == nil || property != .text, property != .identifier else { continue }
      view.apply(property, value, amount: interpreter.amount)
    }
    if view.kind.isControl || view.gestureRecognizers?.isEmpty == false {
      lift(treatment, in: &view)
    }
    let isKnown = drawn != nil || (object.isExact && object.isFollowedWhole)
    let isFollowed = isKnown && !object.hasEscaped && !treatment.hasEscaped
    // A transform moves a view away from where its constraints put it.
    let isMoved = object.setting(.transform).map { $0.symbols != ["identity"] } ?? false
    view.isIncomplete = !isFollowed || isMoved || forest.incomplete.contains(object.number)
    if object.hasUnknownMeasures || (drawn == nil && !isFollowed) { view.hasUnknownMeasures = true }
    guard drawn == nil else {
      if treatment.hasAction, view.actions == [] { view.actions = nil }
      if treatment.frameCount > 0, parent != nil { view.hasUnknownMeasures = true }
      if view.translatesAutoresizingMaskIntoConstraints == nil {
        (view.translatesAutoresizingMaskIntoConstraints, view.isIncomplete) = (false, true)
      }
      return view
    }
    let isMaskOff = view.translatesAutoresizingMaskIntoConstraints == false
    if isMaskOff, treatment.frameCount > 0, !object.isConstrained { view.isIncomplete = true }
    // A spinner hides itself whenever it stops.
    let isEverHidden = treatment.isEverHidden || view.kind == .activityIndicator
    if isEverHidden, view.isHidden == false { view.isHidden = nil }
    describeTouches(of: object, in: &view, treatment: treatment)
    guard let parent else { return view }
    let isInUnknownStack = parent.view.kind == .stack && parent.view.hasUnknownMeasures
    // A list and a text view have a content size of their own.
    if isInUnknownStack || [.listView, .textView].contains(parent.view.kind) {
      view.isIncomplete = true
    }
    place(object, &view, in: parent.object, treatment: treatment)
    return view
  }

  /// A control that some code switches on is off on purpose until then.
  private func lift(_ treatment: Treatment, in view: inout ViewNode) {
    let lifted = treatment.liftedFlags
    if lifted.contains(.isEnabled), view.isEnabled == false { view.isEnabled = nil }
    if lifted.contains(.alpha), view.alpha == 0 { view.alpha = nil }
    if lifted.contains(.isInteractive), view.isUserInteractionEnabled == false {
      view.isUserInteractionEnabled = nil
    }
  }

  private func newView(for object: Object, id: String) -> ViewNode {
    var classes = object.className?.classes ?? []
    // Inside a scroll view, edges mean something else, so even a name is worth heeding.
    let seemsToScroll = object.name?.lowercased().contains("scroll") == true
    if classes.isEmpty { classes = [seemsToScroll ? "UIScrollView" : "UIView"] }
    // A dependency's class shows by its name which of UIKit's it extends.
    let kin = Idioms.classesByEnding.first { classes.last?.hasSuffix($0.dropFirst(2)) == true }
    var view = ViewNode(id: id, classes: classes + [kin].compactMap { $0 })
    view.origin = Origin(range: (object.place ?? object.holder?.place)?.range)
    if object.place?.file.isSwift == false { view.origin.language = .objectiveC }
    view.translatesAutoresizingMaskIntoConstraints = true
    if classes.last == "NSView" {
      // AppKit's stacks, scroll views and controls have rules that only storyboards spell out.
      view.stack = nil
      view.hasUnknownMeasures = (view.baseClass ?? view.className) != "NSView"
    }
    if object.isExact, view.kind == .plain { view.hasVisibleBackground = false }
    if object.fillsItsOwner { view.origin.maker = .system }
    return view
  }

  private func describeTouches(of object: Object, in view: inout ViewNode, treatment: Treatment) {
    guard object.className?.type?.kind == .class else {
      let isPrivate = object.holder?.isPrivate == true
      let isUnwired = view.actions == nil && !view.isIncomplete && !treatment.hasAction
      if view.kind == .button, isPrivate, isUnwired { view.actions = [] }
      return
    }
    func overrides(_ name: String) -> Bool {
      interpreter.declarations(name, of: .object(object)).contains { !$0.isShared }
    }
    view.overridesHitTest = Idioms.touchOverrides.contains(where: overrides)
    if overrides("draw") { view.hasVisibleBackground = true }
  }

  /// Leaves the mask on only where its frame is known.
  private func place(
    _ object: Object, _ view: inout ViewNode, in parent: Object, treatment: Treatment
  ) {
    let frame = object.setting(.frame)
    let isArranged = parent.arranged.contains { $0.resolved === object }
    let isMaskOn = view.translatesAutoresizingMaskIntoConstraints != false && !isArranged
    if object.fillsItsOwner {
      (view.isIncomplete, view.hasUnknownMeasures) = (object.hasEscaped, false)
    }
    if object.fillsItsOwner || (isMaskOn && frame?.isBounds(of: parent) == true) {
      (view.frame, view.autoresizingMask) = (.zero, [.flexibleWidth, .flexibleHeight])
    } else if isMaskOn, !view.isIncomplete, !treatment.turnsMaskOff {
      if let frame, treatment.frameCount <= 1, view.autoresizingMask.isEmpty {
        view.frame = literal(frame)
      } else if frame == nil, treatment.frameCount == 0, isPlacedByConstraints(object, view) {
        view.frame = .zero
      }
    }
    view.translatesAutoresizingMaskIntoConstraints = view.frame != nil
    if isMaskOn, view.frame == nil { view.isIncomplete = true }
  }

  private func literal(_ rectangle: Value) -> Frame? {
    guard let object = rectangle.objects.first, !object.isRectangle else { return nil }
    let parts = ["x", "y", "width", "height"].compactMap { name in
      object.fields[name].flatMap { interpreter.amount($0.value).exact }
    }
    guard parts.count == 4 else { return nil }
    return Frame(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
  }

  private func isPlacedByConstraints(_ object: Object, _ view: ViewNode) -> Bool {
    // A control or an image starts at its own size, which a constraint may merely repeat.
    let hasOwnSize = view.intrinsicSize.vertical != .absent && view.kind != .label
    return tree.constraints.contains { made in
      guard made.isActive, !(hasOwnSize && made.first.attribute.isSize) else { return false }
      let items = made.items
      guard items.count == 2 else { return items[0] === object }
      if items[0] === object { return !items[1].isInside(object) }
      let outer = items[0].isGuide ? items[0].parent : items[0]
      return items[1] === object && outer !== object && outer.map(object.isInside) == true
    }
  }
}

extension Value {
  fileprivate func isBounds(of view: Object) -> Bool {
    objects.first.map { $0.isRectangle && $0.base?.resolved === view } ?? false
  }
}
