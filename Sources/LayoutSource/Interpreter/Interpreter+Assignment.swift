import CodeSyntax

extension Interpreter {
  /// Gives the value of the assignment, which C can test.
  @discardableResult
  func assign(_ value: Value, to target: Expression, at span: Span) -> Value {
    switch target.kind {
    case .name("self"): return frame.receiver
    case .name(let name): assign(value, toName: name, at: span)
    case .member(let base?, let name):
      for option in evaluate(base).options { set(name, of: option, to: value, at: span) }
    case .index(let base, let arguments):
      let key = arguments.first.map { evaluate($0.value) } ?? .unknown
      let old = evaluate(base)
      if case .table(let pairs)? = old.options.first, pairs.count < Limit.turnsOfLoop {
        assign(.table([(key, value)] + pairs), to: base, at: span)
      } else if old.options.contains(where: \.isList) {
        assign(.flatList(elements(of: old) + [value]), to: base, at: span)
      }
    case .tuple(let parts):
      for (position, part) in parts.enumerated() {
        assign(member(String(position), of: value, at: span), to: part.value, at: span)
      }
    default: break
    }
    return value
  }

  private func assign(_ value: Value, toName name: String, at span: Span) {
    if let variable = scope.variable(name) {
      var value = value
      if case .unknown = value { value = unknownValue(of: nil, named: name, at: place(span)) }
      self.name(value, name, depth: running.count + 1)
      write(value, to: variable)
    } else if let field = instanceVariable(name), let object = frame.receiver.objects.first {
      store(value, in: field.member.name, of: object, declaredAs: field)
    } else if frame.file.isSwift, name != "_" {
      set(name, of: frame.receiver, to: value, at: span)
    }
  }

  func set(_ name: String, of base: Value, to value: Value, at span: Span) {
    if case .constraint(let made) = base, set(name, of: made, to: value, at: span) { return }
    let setter = "set" + name.prefix(1).uppercased() + name.dropFirst()
    if !frame.file.isSwift, let method = declarations(setter, of: base).first,
      !isRunning(method, on: base)
    {
      _ = invoke(method, on: base, [Passed(label: nil, value: value, span: span)], at: span)
      return
    }
    let property = declarations(name, of: base).first { $0.member.kind == .property }
    let isInitializing =
      frame.declaration?.member.kind == .initializer && frame.receiver.isSame(as: base)
    let observed = isInitializing && property?.member.body == nil ? nil : property
    var old = Value.unknown
    if let observed, run != nil, observed.member.body == nil, !observed.member.observers.isEmpty {
      old = read(observed, of: base)
      observe(observed, of: base, newValue: value, isBeforeChange: true, at: span)
    }
    if case .object(let object) = base {
      note(value, givenTo: name, of: object.resolved, declaredAs: property, at: span)
      store(value, in: name, of: object.resolved, declaredAs: property)
    } else if case .maker = base {
      escape(base)
    }
    if let observed { observe(observed, of: base, newValue: value, oldValue: old, at: span) }
  }

  private func note(
    _ value: Value, givenTo name: String, of object: Object, declaredAs property: Declaration?,
    at span: Span
  ) {
    if name == "constant", object.isStandIn, let holder = object.name {
      looseChanges.append((holder, amount(value), place(span)))
    }
    let isFrameworks = property?.member.traits.contains(.override) ?? true
    if object.isRectangle {
      if let view = object.base { record(.frame, .unknown, on: view.resolved, at: span) }
    } else if isFrameworks, let known = Idioms.viewProperties[name] {
      record(known, name == "bounds" ? .unknown : value, on: object, at: span)
    } else if !frame.receiver.isSame(as: .object(object)) {
      handOver(value, to: name, of: object, isDeclared: property != nil, at: span)
    }
  }

  /// What another object is given, it may use at any time.
  private func handOver(
    _ value: Value, to name: String, of object: Object, isDeclared: Bool, at span: Span
  ) {
    if case .closure(let closure) = value { return callLater(closure, at: span) }
    let isFollowed = isDeclared && (object.isItem && !object.isStandIn || object.nameDepth < 0)
    guard !isFollowed, !name.lowercased().hasSuffix("delegate"), name != "dataSource" else {
      return
    }
    escape(.list(value.objects.filter(\.isItem).map(Value.object)))
  }

  private func store(
    _ value: Value, in name: String, of object: Object, declaredAs property: Declaration?
  ) {
    let storage = property?.storageName ?? name
    let variable = object.fields[storage] ?? Variable(.unset, isField: true)
    object.fields[storage] = variable
    var value = value
    if let run {
      variable.isSettled = !run.isInitializing
      if case .unknown = value, let property {
        value = within(CallFrame(property, receiver: .object(object))) {
          unknownValue(of: property.member.type, named: name, at: property.place)
        }
      }
    } else if case .null = value {
      value = .unset
    }
    if case .unknown = value, !variable.value.objects.isEmpty { return }
    // Entries run in an order of ours, so a property can be read before it is given its view.
    if run == nil, case .object(let old) = variable.value, old.resolved.isStandIn,
      case .object(let new) = value,
      !old.resolved.isInUse || old.entry != step.entry
    {
      old.resolved.become(new.resolved)
    }
    for held in value.objects where held.className == nil && held.isStandIn {
      guard let property, let type = property.member.type, !type.isArray, !type.name.isEmpty else {
        break
      }
      held.className = index.resolve(type.name, in: property.owner, file: property.file)
    }
    if let property { hold(value, in: property, of: object) }
    if name == "view" { self.name(value, name, depth: 0) }
    write(value, to: variable)
  }

  /// Without a run, nothing tells before from after, and every observer runs afterwards.
  func observe(
    _ property: Declaration, of receiver: Value, newValue: Value, oldValue: Value = .unknown,
    isBeforeChange: Bool = false, at span: Span?
  ) {
    let member = property.member
    let bodies = member.observers.filter { run == nil || ($0 == member.willSet) == isBeforeChange }
    let isOfView = run != nil && property.owner?.handlesViews == true
    guard !bodies.isEmpty, isOfView || property.mentions(index.layoutWords),
      !isRunning(property, on: receiver), running.count < Limit.callDepth
    else { return }
    let inner = CallFrame(property, receiver: receiver)
    inner.caller = span.map { (frame, $0) }
    inner.firstObject = objects.count
    perform(property, in: inner) {
      scope.variables["newValue"] = Variable(newValue)
      scope.variables["oldValue"] = Variable(oldValue)
      for body in bodies { _ = execute(body: property.file.statements(in: body)) }
      return .unknown
    }
  }
}
