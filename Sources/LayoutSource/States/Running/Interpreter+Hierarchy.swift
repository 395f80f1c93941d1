import CodeSyntax
import LayoutModel

/// The hierarchy and the active constraints as they are at each moment of a run.
extension Interpreter {
  func move(
    _ view: Object, into parent: Object, isArranged: Bool, _ arguments: [Passed], in run: Run
  ) {
    guard !parent.isInside(view) else { return }
    if let guessed = view.parent, guessed.isStandIn, guessed.base?.resolved === view {
      guessed.become(parent)
    } else if view.parent !== parent {
      detach(view, at: nil)
    }
    parent.subviews.removeAll { $0 === view }
    let position = isArranged ? nil : position(among: parent.subviews, arguments)
    parent.subviews.insert(view, at: position ?? parent.subviews.count)
    if isArranged {
      parent.arranged.removeAll { $0 === view }
      let position = self.position(among: parent.arranged, arguments)
      parent.arranged.insert(view, at: position ?? parent.arranged.count)
    }
    (view.parents, view.wasRemoved) = ([parent], false)
    view.causes = presentCauses
    if run.unknownLoops > 0 {
      view.hasEscaped = true
      if isArranged { parent.hasUnknownMeasures = true }
    }
  }

  private func position(among views: [Object], _ arguments: [Passed]) -> Int? {
    guard arguments.count > 1 else { return nil }
    if case .number(let number) = arguments[1].value {
      return Int(min(max(number, 0), Double(views.count)))
    }
    let other = arguments[1].value.objects.first
    let offset = arguments[1].label == "aboveSubview" ? 1 : 0
    return views.firstIndex { $0 === other }.map { $0 + offset }
  }

  /// As in UIKit, the constraints that tie it to views outside it end.
  func detach(_ view: Object, at span: Span?) {
    guard let parent = view.parent else { return }
    for made in constraints where made.isActive || made.place == nil {
      let inside = made.items.map { $0.isInside(view) }
      if inside.contains(true), inside.contains(false) {
        (made.isActive, made.isSwitchedByCode) = (false, true)
      }
    }
    parent.subviews.removeAll { $0 === view }
    parent.arranged.removeAll { $0 === view }
    (view.parents, view.wasRemoved) = ([], span != nil)
  }

  func reorder(_ view: Object, toFront: Bool) {
    guard let parent = view.parent else { return }
    parent.subviews.removeAll { $0 === view }
    parent.subviews.insert(view, at: toFront ? parent.subviews.count : 0)
  }

  func turn(_ made: MadeConstraint, on isActive: Bool?, at place: Place, in run: Run) {
    guard let isActive else { return escape(.constraint(made)) }
    let isLater = run.leg > 0 && !run.isInLayoutPass
    if !isActive, made.isActive, isLater, made.activationEntry != step.entry {
      if !run.activated.isEmpty, made.makerMode == nil {
        if run.deactivatedLate.isEmpty { run.onPassingState() }
        run.deactivatedLate.append((made, place))
      }
    }
    if isLater, made.step.entry != step.entry { run.switched.insert(made.number) }
    let wasActive = made.isActive
    (made.isActive, made.isSwitchedByCode) = (isActive, true)
    guard isActive else { return }
    made.causes.formUnion(presentCauses)
    guard !wasActive else { return }
    made.activationEntry = step.entry
    if !isInBorrowedCode { made.isBorrowed = false }
    if isLater, run.deactivatedLate.isEmpty { run.activated.append((made, place)) }
    if made.step.entry != step.entry {
      made.causes.insert(run.addCause(.change, "activates \(made.name ?? "it")", at: place))
    }
    made.looseItem = looseItem(of: made, in: run)
  }

  /// The view that is in no hierarchy with the constraint's other item, where that is sure.
  private func looseItem(of made: MadeConstraint, in run: Run) -> Object? {
    let tops = made.items.map(\.top)
    guard tops.count == 2, tops[0] !== tops[1] else { return nil }
    let root = rootView(in: run)?.top
    guard !tops.contains(where: { $0 !== root && $0.isExact && !$0.isFollowedWhole }) else {
      return nil
    }
    return tops.first { $0 !== root && $0.isExact && $0.nibItem == nil }
  }

  /// The view that the subject is, or controls.
  func rootView(in run: Run) -> Object? {
    if run.nib != nil { return objects.first }
    guard let subject = run.subject, let className = subject.className else { return nil }
    if className.isController { return subject.fields["view"]?.value.objects.first }
    return className.isView ? subject : nil
  }

  /// What `superview` gives in a run, where the run knows.
  func knownSuperview(of object: Object, in run: Run) -> Value? {
    if let parent = object.parent { return .object(parent) }
    let isUnplaced = object.isExact && object.isFollowedWhole && object.nibItem == nil
    return (isUnplaced && object !== rootView(in: run)) || object.wasRemoved ? .null : nil
  }
}

extension Object {
  /// Its superview or owner at this moment of a run.
  var parent: Object? { parents.last?.resolved }

  /// A part of a view that nothing was seen to add lies somewhere in that view.
  var container: Object? {
    if let parent { return parent }
    guard isStandIn, !wasRemoved, let owner = base?.resolved, owner.className?.isView == true,
      owner.parent !== self
    else { return nil }
    return owner
  }

  /// Itself and what it lies in, from the inside out.
  var lineOfContainers: some Sequence<Object> {
    sequence(first: resolved, next: \.container).prefix(Limits.nesting)
  }

  var top: Object { lineOfContainers.reduce(self) { $1 } }

  func isInside(_ other: Object) -> Bool { lineOfContainers.contains { $0 === other } }

  /// Whether all that was done to it was seen.
  var isFollowedWhole: Bool {
    guard isInitialized, !hasEscaped, let last = className?.classes.last else { return false }
    return isGuide || Idioms.rootViewClasses.contains(last)
  }
}
