import CodeSyntax
import LayoutModel

extension Interpreter {
  func call(_ callee: Expression, _ arguments: [Argument], at span: Span) -> Value {
    switch callee.kind {
    case .name("NSDictionaryOfVariableBindings"):
      return .table(arguments.map { (.text(frame.file.text[$0.value.span]), evaluate($0.value)) })
    case .name(let name) where scope.variable(name) == nil:
      return call(named: name, evaluate(arguments), at: span)
    case .member(nil, let name):
      let passed = evaluate(arguments)
      guard name == "init" else { return .symbol(name) }
      return passed.count == 1 && passed[0].label == nil
        ? passed[0].value : structure(nil, passed, at: span)
    case .member(let base?, let name):
      if case .name("super") = base.kind { return callSuper(name, evaluate(arguments), at: span) }
      let receiver = evaluate(base)
      var arguments = arguments
      if arguments.count == 1, Idioms.loopingCallers.contains(name) {
        arguments[0].value = arguments[0].value.asClosure ?? arguments[0].value
      }
      let passed = evaluate(arguments)
      if name == "toggle", passed.isEmpty, !receiver.objects.contains(where: \.isItem) {
        var opposite = apply("!", to: receiver, at: base.span)
        if case .member(_, let flag) = base.kind, let usual = Idioms.switches[flag] {
          opposite = settled(opposite, usually: usual, source: base.span, at: span)
        }
        assign(opposite, to: base, at: span)
        return .unknown
      }
      if let changed = changedList(receiver, by: name, passed) {
        assign(changed, to: base, at: span)
        return .unknown
      }
      return send(name, to: receiver, passed, at: span)
    case .array where arguments.isEmpty: return .list([])
    default:
      let function = evaluate(callee)
      return call(function, evaluate(arguments), at: span)
    }
  }

  private func call(_ function: Value, _ arguments: [Passed], at span: Span) -> Value {
    if case .null = function { return .null }
    guard !function.options.isEmpty else { return callUnknown(arguments) }
    return function.map { option in
      switch option {
      case .closure(let closure): call(closure, arguments.map(\.value))
      case .type(let className): construct(className, arguments, at: span)
      default: callUnknown(arguments)
      }
    }
  }

  private func call(named name: String, _ arguments: [Passed], at span: Span) -> Value {
    // `#selector` and its like only name things.
    guard name.utf8.first != UInt8(ascii: "#") else { return .unknown }
    if frame.file.isSwift, let method = method(name, of: frame.receiver, for: arguments) {
      return invoke(method, on: frame.receiver, arguments, at: span)
    }
    let functions = enclosingDeclarations(name) + index.globals(named: name, near: frame.file)
    if let function = best(of: functions, for: arguments),
      function.owner == nil || !leavesToFramework(function, arguments)
    {
      return invoke(
        function, on: function.owner.map { .type(ClassName($0.shortName, $0)) } ?? .unknown,
        arguments, at: span)
    }
    if let result = libraryFunction(name, arguments, at: span) { return result }
    // A path that was forced into a trap is one that the app does not take.
    if Idioms.traps.contains(name), let run,
      step.path.contains(where: { run.forcedCauses.contains($0.branch) })
    {
      run.isImpossible = true
    }
    guard frame.file.isSwift else { return callUnknown(arguments) }
    if name.startsInUpperCase { return construct(resolve(name), arguments, at: span) }
    frame.usesReceiver = true
    return send(name, to: frame.receiver, arguments, at: span)
  }

  private func libraryFunction(_ name: String, _ arguments: [Passed], at span: Span) -> Value? {
    if let fields = Idioms.structureFields[name] {
      return tuple(zip(fields, arguments).map { ($0, $1.value) })
    }
    if let operation = Idioms.arithmetic[name], arguments.count == 2 {
      return amount(arguments[0].value).combined(with: amount(arguments[1].value), by: operation)
        .value
    }
    if let rounding = Idioms.roundings[name], let argument = arguments.first {
      let number = amount(argument.value)
      return Amount(known: number.known.map(rounding), isOpen: number.isOpen).value
    }
    if name == "zip", arguments.count == 2,
      arguments.allSatisfy({ !elements(of: $0.value).isEmpty })
    {
      let pairs = zip(elements(of: arguments[0].value), elements(of: arguments[1].value))
      return .list(pairs.map { tuple([(nil, $0), (nil, $1)]) })
    }
    // The text that it gives, in the language that the code is written in.
    return name == "NSLocalizedString" ? (arguments["value"] ?? arguments.first)?.value : nil
  }

  private func callSuper(_ name: String, _ arguments: [Passed], at span: Span) -> Value {
    let inherited =
      frame.owner?.lineage.dropFirst().flatMap { $0.declarations(named: name) } ?? []
    let result = best(of: inherited, for: arguments).map {
      invoke($0, on: frame.receiver, arguments, at: span)
    }
    if result == nil, let object = frame.receiver.objects.first {
      if name.hasPrefix("init") { keep(arguments, in: object, at: span) }
      if let value = layoutCall(name, on: .object(object), arguments, at: span) { return value }
    }
    return name.hasPrefix("init") ? frame.receiver : result ?? .unknown
  }

  func send(_ name: String, to receiver: Value, _ arguments: [Passed], at span: Span) -> Value {
    guard !receiver.options.isEmpty else {
      if case .null = receiver { return .null }
      return layoutCall(name, on: .unknown, arguments, at: span)
        ?? callUnknown(name, on: receiver, arguments)
    }
    if run != nil, name == "contains", let view = arguments.first?.value.objects.first,
      receiver.objects.contains(where: { $0 === view && $0.isItem })
    {
      return .flag(true)
    }
    if let run, receiver.isOpen, Idioms.loopingCallers.contains(name),
      case .list(let elements)? = receiver.options.first
    {
      var result: Value?
      inUnknownLoop(of: run) {
        result = call(name, onList: elements.isEmpty ? [.unknown] : elements, arguments)
      }
      return result?.opened ?? .unknown
    }
    return receiver.map { option in
      if let made = makerCall(name, on: option, arguments, at: span) { return made }
      if let method = method(name, of: option, for: arguments) {
        let result =
          method.isGetter
          ? get(method, of: option, at: span) : invoke(method, on: option, arguments, at: span)
        return method.member.kind == .initializer ? option : result
      }
      return layoutCall(name, on: option, arguments, at: span)
        ?? sendUndeclared(name, to: option, arguments, at: span)
    }
  }

  private func sendUndeclared(
    _ name: String, to receiver: Value, _ arguments: [Passed], at span: Span
  ) -> Value {
    switch receiver {
    case .type(let className): return send(name, toType: className, arguments, at: span)
    case .list(let elements):
      if let result = call(name, onList: elements, arguments) { return result }
    case .object(let object) where name.hasPrefix("init"):
      initializeByDefault(object.resolved, arguments, at: span)
      return receiver
    case .object where Idioms.configurers.contains(name):
      guard case .closure(let closure)? = arguments.last?.value else { break }
      _ = call(closure, [receiver])
      return receiver
    case .object(let object):
      if case .closure(let stored)? = object.resolved.fields[name]?.value.options.first {
        return call(stored, arguments.map(\.value))
      }
    default: break
    }
    let property = name.removing(prefix: "set") ?? ""
    if arguments.count == 1, property.startsInUpperCase,
      !frame.file.isSwift || Idioms.viewProperties[property.lowercasingFirst] != nil
    {
      set(property.lowercasingFirst, of: receiver, to: arguments[0].value, at: span)
      return .unknown
    }
    if arguments.isEmpty, !frame.file.isSwift { return member(name, of: receiver, at: span) }
    return callUnknown(name, on: receiver, arguments)
  }

  func call(_ closure: Closure, _ arguments: [Value]) -> Value {
    guard spend() else { return .unknown }
    return within(closure.frame, scope: closure.scope) {
      var arguments = arguments
      if closure.parameters.count > 1, arguments.count == 1, closure.frame.file.isSwift {
        let whole = arguments[0]
        arguments = closure.parameters.indices.map { member(String($0), of: whole, at: Span(0, 0)) }
      }
      let shorthand = [Parameter(name: "$0"), Parameter(name: "$1")]
      for (position, parameter) in (closure.parameters.isEmpty ? shorthand : closure.parameters)
        .enumerated()
      {
        let value = position < arguments.count ? arguments[position] : .unknown
        let isUnused = closure.parameters.isEmpty && position >= arguments.count
        scope.variables[parameter.name] = Variable(
          isUnused ? value : identified(value, as: parameter))
      }
      return execute(body: closure.body)
    }
  }

  /// An unknown argument gets an identity, so that two uses of the parameter are one view.
  func identified(_ value: Value, as parameter: Parameter) -> Value {
    guard case .unknown = value else { return value }
    return unknownValue(
      of: parameter.type, named: parameter.name.hasPrefix("$") ? nil : parameter.name, at: nil)
  }
}
