import CodeSyntax
import LayoutModel
import LayoutReaders

/// The ways into a class's code: first those that set it up, then any method that may run later.
extension Interpreter {
  func runEntries(of object: Object, isFromNib: Bool) {
    guard let type = object.className?.type else { return }
    object.nameDepth = -1
    let own = type.lineage.filter {
      $0.kind == .class && ($0 === type || !$0.place.file.isDependency)
    }
    let declared = own.flatMap(\.declarations).filter { !$0.isStatic }
    let initializers = designatedInitializers(among: declared, isFromNib: isFromNib)
    if let first = initializers.first { enter(first, on: object, isSetUp: true) }
    for name in Idioms.setUpMethods {
      guard let method = best(of: declarations(name, of: .object(object)), for: []) else {
        continue
      }
      enter(method, on: object, isSetUp: true)
    }
    let relevant = declared.filter { $0.mentions(index.layoutWords) }
    for property in relevant where property.member.value != nil {
      beginEntry(CodeLayout.Entry(name: property.member.name, isSetUp: true))
      _ = stored(property, of: object)
    }
    // A method that another calls is better met there, with its arguments.
    let mentioned = Set(relevant.flatMap { $0.file.outline.words[$0.member.words] })
    let later = relevant.filter { $0.member.kind != .initializer }
    let isCalled = { (method: Declaration) in
      mentioned.contains(Word(method.member.name)) && !method.member.traits.contains(.override)
    }
    for method in later.filter({ !isCalled($0) }) + later.filter(isCalled)
    where needsRunning(method) {
      enter(method, on: object, isSetUp: false, mayRunAlone: mayRunAlone(method))
    }
    for view in innerViews {
      for name in Idioms.layoutCallbacks {
        let method = best(of: declarations(name, of: .object(view)), for: [])
        if let method,
          method.mentions(index.buildingWords) || method.mentions(index.activationWords)
        {
          enter(method, on: view, isSetUp: false)
        }
      }
    }
    innerViews = []
    // Initializers exclude each other, so each of the rest gets an instance of its own.
    for other in relevant
    where other.member.kind == .initializer && other.owner === type && needsRunning(other) {
      guard other.mentions(index.buildingWords) || initializers.contains(where: { $0 === other })
      else { continue }
      let instance = newObject(object.className, at: object.place)
      instance.nameDepth = -1
      enter(other, on: instance, isSetUp: true)
    }
  }

  /// Whether something outside the class can call it at any time after the set-up.
  private func mayRunAlone(_ declaration: Declaration) -> Bool {
    let member = declaration.member
    guard member.kind == .function else {
      let buildsWhenRead =
        !member.traits.contains(.private) && declaration.mentions(index.buildingWords)
      return member.observers.isEmpty ? buildsWhenRead : !member.traits.contains(.outlet)
    }
    if member.traits.contains(.attributed) { return true }
    if member.traits.contains(.private) || Idioms.movingCallbacks.contains(member.name) {
      return false
    }
    // What the class calls in order to build itself is not for others to call again.
    return ranWhole[ObjectIdentifier(declaration)] == nil
      || Idioms.repeatedCallbacks.contains(member.name)
      || !declaration.mentions(index.buildingWords)
  }

  private func needsRunning(_ declaration: Declaration) -> Bool {
    let member = declaration.member
    guard member.body != nil || !member.observers.isEmpty else { return false }
    guard let ranWhole = ranWhole[ObjectIdentifier(declaration)] else { return true }
    // Another caller may give it other arguments.
    let takesInput = !member.parameters.isEmpty || !member.observers.isEmpty
    return takesInput && (!ranWhole || !member.traits.contains(.private))
      && member.kind != .initializer
      && (!ranWhole || declaration.mentions(index.buildingWords)
        || declaration.mentions(index.constantWords))
  }

  /// Those of the nearest class that has any. A storyboard uses only the one that takes a coder.
  func designatedInitializers(among declared: [Declaration], isFromNib: Bool)
    -> [Declaration]
  {
    let all = declared.filter {
      $0.member.kind == .initializer && !$0.member.traits.contains(.convenience)
    }
    let others = all.filter { !$0.isDecoding }
    let usable = all.filter { $0.isDecoding && $0.mentions(index.layoutWords) }
    let chosen = isFromNib ? usable + others : others + usable
    let nearest = chosen.filter { $0.owner === chosen.first?.owner }
    return nearest.filter { $0.mentions(index.layoutWords) }
      + nearest.filter { !$0.mentions(index.layoutWords) }
  }

  private func enter(
    _ declaration: Declaration, on object: Object, isSetUp: Bool, mayRunAlone: Bool = false
  ) {
    beginEntry(CodeLayout.Entry(name: declaration.member.name, isSetUp: isSetUp))
    if mayRunAlone {
      laterEntry = Survey.LaterEntry(receiver: object.number, declaration: Site(declaration.place))
    }
    if isSetUp { return runUncalled(declaration, on: .object(object)) }
    perhaps { runUncalled(declaration, on: .object(object)) }
  }

  private func runUncalled(_ declaration: Declaration, on receiver: Value) {
    if declaration.member.body != nil { _ = invoke(declaration, on: receiver, nil, at: nil) }
    observe(declaration, of: receiver, newValue: .unknown, at: nil)
  }

  func runShared(_ declaration: Declaration) {
    beginEntry(CodeLayout.Entry(name: declaration.member.name, isSetUp: false))
    var receiver = Value.unknown
    if let owner = declaration.owner {
      let className = ClassName(owner.shortName, owner)
      receiver = declaration.isStatic ? .type(className) : .object(standIn(className, named: nil))
    }
    if declaration.member.value != nil, declaration.member.kind == .property {
      _ = read(declaration, of: receiver)
    }
    runUncalled(declaration, on: receiver)
  }

  /// Makes objects of a scene's views and constraints, fills the outlets, and gives their owners.
  func load(_ layout: ViewLayout, outlets: [Outlet]) -> [Object] {
    let path = layout.position.path
    var values: [String: Value] = [:]
    let views = layout.views.enumerated().map { number, view in
      let type = index.classNamed(view.className, near: path)
      let object = newObject(
        ClassName(type == nil ? view.baseClass ?? view.className : view.className, type))
      (object.nibItem, object.isExact) = (.view(number), true)
      values[view.id] = .object(object)
      return object
    }
    for (object, view) in zip(views, layout.views) {
      object.parents = view.parent.map { [views[$0]] } ?? []
      object.subviews = view.subviews.map { views[$0] }
      guard run != nil else { continue }
      object.isInitialized = true
      if let stack = view.stack {
        object.arranged = (stack.arrangedSubviews ?? view.subviews).map { views[$0] }
      }
    }
    let guides = layout.guides.enumerated().map { number, guide in
      let object = self.guide(guide.kind, of: views[guide.owner ?? 0])
      object.nibItem = .guide(number)
      return object
    }
    func end(_ anchor: Anchor) -> End {
      switch anchor.item {
      case .view(let number): (views[number], anchor.attribute)
      case .guide(let number): (guides[number], anchor.attribute)
      }
    }
    for constraint in layout.constraints {
      let made = MadeConstraint(
        number: constraints.count, end(constraint.first), constraint.relation,
        constraint.second.map(end),
        syntax: .interfaceBuilder, step: step)
      (made.constant, made.priority) = (Amount(constraint.constant), Amount(constraint.priority))
      made.multiplier = Amount(constraint.multiplier)
      made.isActive = constraint.isActive
      constraints.append(made)
      values[constraint.id] = .constraint(made)
    }
    var owners: [Object] = []
    for outlet in outlets {
      let className = ClassName(outlet.ownerClass, index.classNamed(outlet.ownerClass, near: path))
      let owner =
        values[outlet.ownerID]?.objects.first ?? newObject(className, at: className.type?.place)
      values[outlet.ownerID] = .object(owner)
      if !owners.contains(where: { $0 === owner }) { owners.append(owner) }
      guard let value = values[outlet.destinationID] else { continue }
      if !outlet.isCollection { name(value, outlet.property, depth: 0) }
      if let property = declarations(outlet.property, of: .object(owner)).first {
        hold(value, in: property, of: owner)
      }
      for made in value.constraints { made.isHeldByProperty = true }
      let held =
        outlet.isCollection
        ? .list((owner.fields[outlet.property]?.value.leaves ?? []) + [value]) : value
      owner.fields[outlet.property] = Variable(held, isField: true)
    }
    ownTypes = owners.flatMap { $0.className?.type?.lineage ?? [] }.filter {
      !$0.place.file.isDependency
    }
    return owners
  }
}
