import CodeSyntax

/// Collects the writes of one declaration, on every path through it.
struct TextWriteCollector {
  static let properties: Set = [
    "text", "attributedText", "placeholder", "attributedPlaceholder", "title", "configuration",
    "font", "numberOfLines", "lineBreakMode", "adjustsFontSizeToFitWidth", "minimumScaleFactor",
    "textAlignment", "frame",
  ]
  /// Methods that do what an assignment does.
  static let setters = [
    "setTitle": "title", "setAttributedTitle": "attributedText", "setText": "text",
    "setAttributedText": "attributedText", "setFont": "font", "setNumberOfLines": "numberOfLines",
    "sizeToFit": "frame",
  ]

  private static let mostAliases = 64

  private struct Local {
    var targets: [TextWrite.Target] = []
    var className: String?
  }

  private let declaration: Declaration
  private var locals: [String: Local] = [:]
  /// Local variables, each time that one is given a value. Nil is one that may be any.
  private(set) var constants: [(name: String, value: Expression?)] = []
  private(set) var writes: [TextWrite] = []
  private(set) var writesByTarget: [TextWrite.Target: [TextWrite]] = [:]
  /// The calls whose results local variables hold, by the variables' names.
  private(set) var madeLocals: [String: [TextWrite.Target]] = [:]
  private(set) var returned: [TextWrite.Target] = []

  init(_ declaration: Declaration) {
    self.declaration = declaration
    let (member, file) = (declaration.member, declaration.file)
    for parameter in member.parameters {
      locals[parameter.name] = Local(
        targets: [.parameter(parameter.name)], className: parameter.type?.name)
    }
    if let span = member.value, member.kind == .property {
      let value = file.expression(in: span)
      visit(value)
      let own = TextWrite.Target.property(member.name, owner: declaration.owner?.shortName)
      for made in targets(of: value) { add(.holds(made), to: [own]) }
    }
    for body in [member.body].compactMap({ $0 }) + member.observers {
      let statements = file.statements(in: body)
      visit(statements)
      switch statements.last?.kind {
      case .exit(let value?), .expression(let value): returned += targets(of: value)
      default: break
      }
    }
  }

  private mutating func add(_ effect: TextWrite.Effect, to targets: [TextWrite.Target]) {
    for target in targets {
      let write = TextWrite(
        target: target, effect: effect, declaration: declaration, constantCount: constants.count)
      writes.append(write)
      writesByTarget[target, default: []].append(write)
    }
  }

  private mutating func visit(_ statements: [Statement]) {
    for statement in statements {
      switch statement.kind {
      case .expression(let value), .exit(let value?): visit(value)
      case .variables(let bindings): for binding in bindings { bind(binding) }
      case .branch(let conditions, let then, let otherwise):
        for case .unwrap(let binding) in conditions where binding.value != nil { bind(binding) }
        visit(then)
        visit(otherwise)
      case .selection(_, let cases): for branch in cases { visit(branch.body) }
      case .loop(let binding, let body):
        bind(binding)
        visit(body)
      case .function(_, _, let body), .block(let body), .deferred(let body): visit(body)
      case .exit, .jump: break
      }
    }
  }

  private mutating func bind(_ binding: Binding) {
    if let value = binding.value { visit(value) }
    guard binding.names.count == 1, binding.names[0] != "self" else { return }
    let className = binding.type?.name ?? binding.value.flatMap(className)
    locals[binding.names[0]] = Local(
      targets: binding.value.map(targets) ?? [], className: className)
    constants.append((binding.names[0], binding.value))
    if let value = binding.value, case .call = value.kind {
      let made = targets(of: value)
      madeLocals[binding.names[0], default: []] += made
    }
  }

  private mutating func visit(_ expression: Expression) {
    switch expression.kind {
    case .assignment(let operation, let target, let value):
      visit(value)
      assign(operation == nil ? value.alternatives : [], to: target)
    case .call(let callee, let arguments): call(callee, arguments)
    case .closure(_, let body): visit(body)
    case .statement(let statement): visit([statement])
    case .member(let base?, _), .cast(let base, _): visit(base)
    default: break
    }
  }

  private mutating func assign(_ values: [Expression], to target: Expression) {
    guard let name = target.lastName else { return }
    if case .name = target.kind, locals[name] != nil {
      constants.append((name, nil))
      let held = values.flatMap(targets)
      locals[name]?.targets += held
    } else if Self.properties.contains(name) {
      add(.sets(name, values), to: owners(of: target))
    } else {
      for held in values.flatMap(targets) { add(.holds(held), to: targets(of: target)) }
    }
  }

  private mutating func call(_ callee: Expression, _ arguments: [Argument]) {
    visit(callee)
    let receivers = owners(of: callee)
    for (position, argument) in arguments.enumerated() {
      guard case .closure(let parameters, let body) = argument.value.kind else {
        visit(argument.value)
        guard let name = callee.lastName, argument.value.lastName != nil else { continue }
        add(.calls(name, arguments, .argument(position: position)), to: targets(of: argument.value))
        continue
      }
      // `forEach`, `then` and their like hand the closure what they are called on.
      let name = parameters.first?.name ?? "$0"
      let outer = locals.updateValue(
        Local(targets: receivers.filter { $0 != .receiver }), forKey: name)
      visit(body)
      locals[name] = outer
    }
    guard let name = callee.lastName else { return }
    if let property = Self.setters[name], arguments.count < 2 || property != "font" {
      add(.sets(property, arguments.first?.value.alternatives ?? []), to: receivers)
    } else {
      add(.calls(name, arguments, .receiver), to: receivers)
      let made = TextWrite.Target.made(path: declaration.file.path, offset: callee.span.start)
      add(.calls(name, arguments, .result), to: [made])
    }
  }

  /// What a property or a method belongs to. A button's title label stands for the button.
  private func owners(of member: Expression) -> [TextWrite.Target] {
    guard case .member(let base?, _) = member.kind else { return [.receiver] }
    guard base.lastName == "titleLabel" || base.lastName == "configuration" else {
      return targets(of: base)
    }
    return targets(of: base) + owners(of: base).filter { $0 != .receiver || isInButton }
  }

  private var isInButton: Bool { declaration.owner?.classes.contains("UIButton") == true }

  private func targets(of expression: Expression) -> [TextWrite.Target] {
    let owner = declaration.owner?.shortName
    switch expression.kind {
    case .name("self"): return [.receiver]
    // Objective-C keeps a property in a variable that starts with an underscore.
    case .name(let name):
      if let local = locals[name] { return Array(local.targets.prefix(Self.mostAliases)) }
      return [.property(String(name.trimmingPrefix("_")), owner: owner)]
    case .member(let base?, let name): return [.property(name, owner: className(of: base))]
    case .cast(let value, _): return targets(of: value)
    case .conditional: return expression.alternatives.flatMap(targets)
    case .array(let elements): return elements.flatMap(targets)
    case .call(let callee, _):
      if case .closure(_, let body) = callee.kind, case .exit(let value?) = body.last?.kind {
        return targets(of: value)
      }
      return [.made(path: declaration.file.path, offset: expression.span.start)]
    default: return []
    }
  }

  private func className(of expression: Expression) -> String? {
    switch expression.kind {
    case .name("self"), .name("weakSelf"), .name("strongSelf"): return declaration.owner?.shortName
    case .cast(_, let type): return type.name.lastComponent
    case .call(let callee, _):
      return callee.lastName.flatMap { $0.startsInUpperCase ? $0 : nil }
    case .name(let name) where locals[name] != nil: return locals[name]?.className
    case .name(let name), .member(_, let name):
      let declared = declaration.owner?.lineage.lazy.compactMap {
        $0.declarations(named: name).first
      }
      return declared?.first?.member.type?.name.lastComponent
    default: return nil
    }
  }
}

extension Expression {
  /// Both sides of a conditional, or else itself.
  fileprivate var alternatives: [Expression] {
    guard case .conditional(_, let first, let second) = kind else { return [self] }
    return first.alternatives + second.alternatives
  }
}
