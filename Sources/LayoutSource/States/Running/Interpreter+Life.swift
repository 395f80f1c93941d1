import CodeSyntax
import LayoutModel

/// The order in which UIKit calls an instance: made, loaded, shown, and then at any event.
extension Interpreter {
  /// - Parameter owners: The subject, or the objects whose outlets lead into a scene.
  func setUp(_ owners: [Object], in run: Run) {
    run.subject = owners.first { $0.className?.isController == true } ?? owners.first
    for view in objects where view.nibItem != nil && !owners.contains(where: { $0 === view }) {
      guard view.className?.type?.kind == .class else { continue }
      awaken(view, in: run)
      innerViews.append(view)
    }
    for owner in owners.reversed() {
      owner.nameDepth = -1
      if run.nib == nil { giveView(to: owner) }
      awaken(owner, in: run)
    }
    innerViews = owners + innerViews
    call(Idioms.appearanceCallbacks, on: owners)
    layOut(in: run)
  }

  func runLater(_ entry: Survey.LaterEntry, in run: Run) {
    let receiver = objects[entry.receiver]
    let declared = receiver.className?.type?.lineage.flatMap(\.declarations) ?? []
    guard let method = declared.first(where: { Site($0.place) == entry.declaration }) else {
      return
    }
    run.isRepeatable = repeats(method.member, of: receiver)
    let isRepeat = run.route.legs[..<run.leg].contains { $0.entry == entry }
    if isRepeat, isReusable(receiver) { call(["prepareForReuse"], on: [receiver]) }
    beginEntry(CodeLayout.Entry(name: method.member.name, isSetUp: false))
    let again = isRepeat || ranWhole[ObjectIdentifier(method)] != nil ? " again" : ""
    let isObserver = !method.member.observers.isEmpty
    let use = isObserver ? " is set" : " is read"
    let text = method.member.name + (method.member.kind == .property ? use : "() runs") + again
    run.entryCause = run.addCause(.entry, text, at: method.place)
    run.forcedCauses += [run.entryCause].compactMap { $0 }
    (run.activated, run.deactivatedLate) = ([], [])
    if isObserver {
      within(CallFrame(nil, file: method.file, owner: method.owner, receiver: .unknown)) {
        let value = unknownValue(of: method.member.type, named: method.member.name, at: nil)
        set(method.member.name, of: .object(receiver), to: value, at: method.member.span)
      }
    } else {
      _ = invoke(method, on: .object(receiver), nil, at: nil)
    }
    layOut(in: run)
    run.hasMadeConstraints = constraints.last?.step.entry == step.entry
  }

  private func repeats(_ member: Member, of receiver: Object) -> Bool {
    let takesModel = !member.parameters.isEmpty || member.kind == .property
    let configures =
      takesModel && member.traits.isDisjoint(with: [.private, .override, .attributed])
    return Idioms.repeatedCallbacks.contains(member.name) || (configures && isReusable(receiver))
  }

  private func isReusable(_ object: Object) -> Bool {
    object.className?.classes.contains(where: Idioms.reusableClasses.contains) == true
  }

  private func giveView(to controller: Object) {
    guard let className = controller.className, className.isController else { return }
    let builtIn = Idioms.builtInViews["view"]?.first { className.classes.contains($0.owner) }
    let view = newObject(ClassName(builtIn?.className ?? "UIView"), at: controller.place)
    (view.isExact, view.isInitialized, view.name, view.nameDepth) = (true, true, "view", -1)
    controller.fields["view"] = Variable(.object(view), isField: true)
    if builtIn?.className == "UITableView" {
      controller.fields["tableView"] = controller.fields["view"]
    }
  }

  private func awaken(_ object: Object, in run: Run) {
    let declared = object.className?.type?.lineage.flatMap(\.declarations) ?? []
    object.isInitialized = true
    run.isInitializing = true
    if let initializer = initializer(of: object, among: declared, in: run) {
      beginEntry(CodeLayout.Entry(name: initializer.member.name, isSetUp: true))
      _ = invoke(initializer, on: .object(object), nil, at: nil)
    }
    run.isInitializing = false
    for outlet in declared where outlet.member.traits.contains(.outlet) {
      guard let value = object.fields[outlet.member.name]?.value else { continue }
      observe(outlet, of: .object(object), newValue: value, oldValue: .null, at: nil)
    }
    let isFromNib = run.nib != nil || object.className?.type?.isMadeByCode == false
    call(Idioms.setUpMethods.filter { isFromNib || $0 != "awakeFromNib" }, on: [object])
    call(hooks(of: object, among: declared), on: [object])
  }

  private func initializer(of object: Object, among declared: [Declaration], in run: Run)
    -> Declaration?
  {
    let designated = designatedInitializers(among: declared, isFromNib: run.nib != nil)
    guard object.nibItem == nil else { return designated.first(where: \.isDecoding) }
    let convenient = object.className?.type?.declarations.filter {
      $0.member.traits.contains(.convenience) && $0.mentions(index.layoutWords)
    }
    let all = (designated.filter { !$0.isDecoding } + (convenient ?? []))
    let candidates = all.filter { $0.mentions(index.layoutWords) }
    guard run.nib == nil, candidates.count > 1, let place = object.place else {
      return (run.nib == nil ? candidates.first : nil) ?? designated.first
    }
    let (site, arms) = (Site(place), Array(candidates.indices))
    let arm = run.preferredArm(at: site, among: arms)
    let choice = run.choice(
      at: site, otherArms: arms.filter { $0 != arm }, "here makes it",
      at: candidates[arm].place)
    run.took(arm, of: arms, at: site, because: [choice], isDecisive: true)
    return candidates[arm]
  }

  /// A superclass that cannot be read is taken to call the overrides that build, in their order.
  private func hooks(of object: Object, among declared: [Declaration]) -> [String] {
    guard let last = object.className?.classes.last, !Idioms.isFrameworkName(last)
    else { return [] }
    return declared.filter {
      $0.member.kind == .function && $0.member.traits.contains(.override)
        && $0.member.parameters.isEmpty && $0.mentions(index.buildingWords)
        && ranWhole[ObjectIdentifier($0)] == nil
        && !Idioms.repeatedCallbacks.contains($0.member.name)
    }.map(\.member.name)
  }

  private func call(_ names: [String], on receivers: [Object]) {
    for receiver in receivers {
      for name in names {
        let methods = declarations(name, of: .object(receiver))
        guard let method = methods.first(where: { $0.member.body != nil && !$0.isShared }) else {
          continue
        }
        if run?.leg == 0 { beginEntry(CodeLayout.Entry(name: name, isSetUp: true)) }
        _ = invoke(method, on: .object(receiver), nil, at: nil)
      }
    }
  }

  /// The end of a turn of the run loop: waiting closures may run, and new views are laid out.
  private func layOut(in run: Run) {
    let mostClosures = 30
    for _ in 0..<mostClosures where !run.waiting.isEmpty { runWaitingClosure(in: run) }
    run.isInLayoutPass = true
    defer { run.isInLayoutPass = false }
    let asked = objects.filter { $0.needsConstraintsUpdated }
    let new = innerViews
    innerViews = []
    call(Idioms.movingCallbacks, on: new.filter { $0.className?.isView == true })
    call(Idioms.updateCallbacks, on: new + asked.filter { view in !new.contains { $0 === view } })
    for view in objects { view.needsConstraintsUpdated = false }
    call(Idioms.framingCallbacks, on: new)
    for view in new { askForIntrinsicSize(of: view) }
    // A table's cell adds its content view when it is first asked for, and so in front.
    for cell in new where cell.nibItem == nil {
      guard cell.className?.classes.contains("UITableViewCell") == true else { continue }
      _ = member("contentView", of: .object(cell), at: Span(0, 0))
    }
  }

  private func runWaitingClosure(in run: Run) {
    let (closure, place) = run.waiting.removeFirst()
    let site = Site(place)
    guard run.survey.weights[site] != nil else { return }
    guard run.route.legs[run.leg].arms[site] == 0 else {
      let choice = Run.Choice(leg: run.leg, branch: site, otherArms: [0], cause: 0)
      return run.took(1, of: [0, 1], at: site, because: [choice])
    }
    let choice = run.choice(at: site, otherArms: [1], "the closure runs", at: place)
    run.causes[choice.cause].kind = .entry
    let outerPath = step.path
    follow(0, of: [0], at: site, because: [choice], in: run)
    _ = call(closure, [])
    step.path = outerPath
  }

  private func askForIntrinsicSize(of view: Object) {
    guard let getter = declarations("intrinsicContentSize", of: .object(view)).first else { return }
    let size = invoke(getter, on: .object(view), nil, at: nil)
    view.settings.append((.intrinsicSize, size, step))
  }
}

extension DeclaredType {
  /// Whether it has an initializer that a storyboard would not use.
  fileprivate var isMadeByCode: Bool {
    lineage.contains {
      $0.declarations.contains { $0.member.kind == .initializer && !$0.isDecoding }
    }
  }
}
