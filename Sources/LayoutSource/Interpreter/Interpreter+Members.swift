import CodeSyntax
import LayoutModel

/// Reading names and properties.
extension Interpreter {
  func value(named name: String, at span: Span) -> Value {
    switch name {
    case "self", "super":
      frame.usesReceiver = true
      return frame.receiver
    case "nil", "NULL": return .null
    case "true", "YES": return .flag(true)
    case "false", "NO": return .flag(false)
    default: break
    }
    if let variable = scope.variable(name) { return variable.value }
    if let field = instanceVariable(name), let object = frame.receiver.objects.first {
      frame.usesReceiver = true
      return stored(field, of: object)
    }
    if frame.file.isSwift, let value = declaredValue(named: name, at: span) { return value }
    if let global = index.globals(named: name, near: frame.file).first(where: {
      $0.member.kind == .property
    }) {
      return read(global, of: nil)
    }
    guard !name.startsInUpperCase else {
      let className = resolve(name)
      let constant =
        frame.file.isSwift && !name.contains("Priority") ? nil : Idioms.caseName(ofConstant: name)
      return constant.map(Value.symbol) ?? .type(className)
    }
    frame.usesReceiver = true
    return frame.file.isSwift ? member(name, of: frame.receiver, at: span) : .unknown
  }

  /// A property of `self`, or a static one of the types around the code.
  private func declaredValue(named name: String, at span: Span) -> Value? {
    if let property = declarations(name, of: frame.receiver).first(where: {
      $0.member.kind != .function
    }) {
      frame.usesReceiver = true
      // A protocol may only ask for what UIKit's class already has, such as an anchor.
      let isRequirement = property.owner?.kind == .protocol && property.member.body == nil
      return isRequirement
        ? member(name, of: frame.receiver, at: span) : read(property, of: frame.receiver)
    }
    return enclosingDeclarations(name).first { $0.member.kind != .function }.map {
      read($0, of: nil)
    }
  }

  func enclosingDeclarations(_ name: String) -> [Declaration] {
    guard index.memberNames.contains(Word(name)) else { return [] }
    var found: [Declaration] = []
    var outer = frame.owner?.name
    while let typeName = outer {
      found += index.type(named: typeName, near: frame.file.path)?.declarations(named: name) ?? []
      outer = typeName.outerComponents
    }
    return found.filter(\.isStatic)
  }

  /// In Objective-C, the property that a bare name such as `_title` is the storage of.
  func instanceVariable(_ name: String) -> Declaration? {
    guard !frame.file.isSwift else { return nil }
    func property(_ name: String) -> Declaration? {
      declarations(name, of: frame.receiver).first { $0.member.kind == .property }
    }
    return name.removing(prefix: "_").flatMap(property) ?? property(name)
  }

  /// What the project declares under a name for this kind of value, the most specific first.
  func declarations(_ name: String, of value: Value) -> [Declaration] {
    let word = Word(name)
    guard index.memberNames.contains(word) else { return [] }
    var lineage: [DeclaredType]
    var wantsStatic = false
    func extensions(of names: [String]) -> [DeclaredType] {
      names.flatMap { index.lineage(of: ClassName($0)) }
    }
    switch value {
    case .object(let object):
      let className = object.resolved.className
      lineage = className.map(index.lineage) ?? []
      // Whatever is of an unknown class, or derives from one, may be a view.
      let isSettled = className.map {
        Idioms.superclasses[$0.name] != nil || $0.type?.kind == .struct
      }
      if isSettled != true, className?.classes.last != "UIView" {
        lineage += extensions(
          of: className?.isController == true ? ["UIViewController"] : Idioms.rootViewClasses)
      }
    case .type(let className):
      lineage = index.lineage(of: className)
      wantsStatic = true
    case .anchor(_, let attribute):
      let position = attribute.axis == .horizontal ? "NSLayoutXAxisAnchor" : "NSLayoutYAxisAnchor"
      lineage = extensions(of: [attribute.isSize ? "NSLayoutDimension" : position])
    case .constraint: lineage = extensions(of: ["NSLayoutConstraint"])
    case .list: lineage = extensions(of: ["Array", "NSArray"])
    case .number: lineage = extensions(of: Idioms.numberTypes)
    default: return []
    }
    var found: [Declaration] = []
    for type in lineage {
      for declaration in type.declarations(named: name, word)
      where declaration.isStatic == wantsStatic {
        found.append(declaration)
      }
    }
    // What is private cannot be overridden, so a class's code means its own.
    guard found.dropFirst().contains(where: \.isPrivate) else { return found }
    let own = found.filter { $0.isPrivate && $0.owner === frame.owner }
    return own + found.filter { other in !own.contains { $0 === other } }
  }

  func member(_ name: String, of base: Value, at span: Span) -> Value {
    if name == "self" { return base }
    return base.map { option in
      if case .object(let object) = option, let builtIn = layoutMember(name, of: object.resolved) {
        return builtIn
      }
      if case .maker(let maker) = option { return member(name, of: maker) }
      let declared = declarations(name, of: option)
      if let getter = declared.first(where: { $0.isGetter }) {
        return get(getter, of: option, at: span)
      }
      if let property = declared.first(where: { $0.member.kind != .function }) {
        return read(property, of: option, at: span)
      }
      return undeclaredMember(name, of: option, at: span)
    }
  }

  private func undeclaredMember(_ name: String, of base: Value, at span: Span) -> Value {
    switch base {
    case .object(let object): return undeclaredMember(name, of: object.resolved)
    case .type(let outer):
      if name == "none", Idioms.numberTypes.contains(outer.name) { return .null }
      if name == "noIntrinsicMetric" { return .number(-1) }
      if name == "new" { return send(name, to: base, [], at: span) }
      let nested = outer.type.flatMap {
        index.type(named: "\($0.name).\(name)", near: frame.file.path)
      }
      if let nested = nested ?? (outer.type == nil ? index.classNamed(name) : nil) {
        return .type(ClassName(name, nested))
      }
      let isNestedInFramework = ["Attribute", "Relation", "Priority", "FormatOptions"].contains(
        name)
      if isNestedInFramework { return .type(ClassName(name)) }
      if outer.isView, name.hasSuffix("Metric") == false {
        return .object(standIn(outer, named: nil))
      }
      let isFramework =
        ["UI", "NS", "CG"].contains(where: outer.name.hasPrefix) || outer.name == "Priority"
      let isCase = Idioms.attributes[name] != nil || Idioms.relation(name) != nil
      return isFramework || (isCase && outer.name.count < 10) ? .symbol(name) : .unknown
    case .list(let elements): return property(name, ofList: elements)
    case .constraint(let made): return property(name, of: made)
    case .symbol("zero"): return name == "size" || name == "origin" ? base : .number(0)
    case .symbol(let label) where name == "rawValue": return rawValue(ofCase: label)
    case .number where name == "rawValue" || name.hasSuffix("Value"): return base
    default: return .unknown
    }
  }

  private func rawValue(ofCase name: String) -> Value {
    Idioms.numbers[name].map(Value.number) ?? rawValues[name] ?? .unknown
  }

  /// The same name gives the same object each time, though nothing else is known of it.
  private func undeclaredMember(_ name: String, of object: Object) -> Value {
    if object.isRectangle { return part(name, ofRectangle: object) }
    let isView = object.isItem
    if isView, name == "frame" || name == "bounds" { return rectangle(of: object) }
    if let run, let property = Idioms.viewProperties[name], isView,
      let value = presentValue(of: property, on: object, in: run)
    {
      return value
    }
    if let field = object.fields[name] {
      return isView && run == nil ? field.value.opened : field.value
    }
    // Libraries that constrain with operators name whole sets of anchors.
    if isView, name.hasSuffix("Anchors") { escape(.object(object)) }
    if name == "size" || name == "origin", !object.isItem { return .object(object) }
    let classes = object.className?.classes ?? []
    let builtIn = Idioms.builtInViews[name]?.first { classes.contains($0.owner) }
    let part = standIn(builtIn.map { ClassName($0.className) }, named: name)
    part.base = object
    part.mayLeadToBase = isView ? !Idioms.isHarmless(property: name) : object.mayLeadToBase
    if builtIn != nil { part.nameDepth = 0 }
    if builtIn?.isPart == true {
      part.parents = [object]
      let isLate = classes.contains("UITableViewCell")
      object.subviews.insert(part, at: isLate ? object.subviews.count : 0)
    }
    object.fields[name] = Variable(.object(part), isField: true)
    return .object(part)
  }

  func read(_ property: Declaration, of receiver: Value?, at span: Span? = nil) -> Value {
    let member = property.member
    if member.kind == .enumCase {
      if let value = member.value {
        rawValues[member.name] = initialValue(property, value, of: .unknown)
      }
      return .symbol(member.name)
    }
    let receiver = receiver ?? property.owner.map { .type(ClassName($0.shortName, $0)) } ?? .unknown
    if member.body != nil {
      let result = invoke(property, on: receiver, [], at: span)
      guard case .unknown = result else { return result }
    }
    if case .object(let object) = receiver, !property.isStatic {
      return stored(property, of: object.resolved)
    }
    let key = ObjectIdentifier(property)
    let variable = statics[key] ?? Variable(.unset, isField: true)
    statics[key] = variable
    return contents(of: variable, property, receiver: receiver)
  }

  func stored(_ property: Declaration, of object: Object) -> Value {
    let name = property.storageName
    let variable = object.fields[name] ?? Variable(.unset, isField: true)
    object.fields[name] = variable
    return contents(of: variable, property, receiver: .object(object))
  }

  /// A property's initial value is worked out when it is first read.
  private func contents(of variable: Variable, _ property: Declaration, receiver: Value) -> Value {
    let member = property.member
    if case .unset = variable.value {
      variable.value = .unknown
      var value = member.value.map { initialValue(property, $0, of: receiver) } ?? .unknown
      let isView = member.type.map {
        index.resolve($0.name, in: property.owner, file: property.file).isView
      }
      if startsAsNil(property, of: receiver) { value = .null }
      let lacksView = isView == true && member.type?.isArray == false && value.objects.isEmpty
      let isKnownNil = run != nil && value.isSame(as: .null)
      if !isKnownNil, value.options.isEmpty || lacksView {
        value = within(CallFrame(property, receiver: receiver)) {
          unknownValue(of: member.type, named: member.name, at: property.place)
        }
      }
      hold(value, in: property, of: receiver.objects.first)
      variable.value = value
    }
    if let run { return knownContents(of: variable, property, receiver: receiver, in: run) }
    return member.traits.contains(.constant) ? variable.value : variable.value.opened
  }

  private func initialValue(_ property: Declaration, _ span: Span, of receiver: Value) -> Value {
    guard running.count < Limit.callDepth else { return .unknown }
    running.append((property, receiver))
    defer { running.removeLast() }
    return within(CallFrame(property, receiver: receiver)) {
      evaluate(property.file.expression(in: span), as: property.member.type)
    }
  }

  /// An Objective-C getter that makes its object on first use is run once.
  func get(_ getter: Declaration, of receiver: Value, at span: Span) -> Value {
    let name = getter.member.name
    guard case .object(let object) = receiver,
      let property = declarations(name, of: receiver).first(where: { $0.member.kind == .property })
    else { return invoke(getter, on: receiver, [], at: span) }
    if object.resolved.fields[name]?.value.objects.first?.isStandIn == false {
      return stored(property, of: object.resolved)
    }
    let result = invoke(getter, on: receiver, [], at: span)
    return result.options.isEmpty ? stored(property, of: object.resolved) : result
  }

  func within<Result>(_ inner: CallFrame, scope innerScope: Scope? = nil, _ run: () -> Result)
    -> Result
  {
    let outer = (frame, scope)
    (frame, scope) = (inner, Scope(in: innerScope))
    defer { (frame, scope) = outer }
    return run()
  }
}

extension Declaration {
  /// An Objective-C method that dot syntax can call.
  var isGetter: Bool { !file.isSwift && member.kind == .function && member.parameters.isEmpty }
}
