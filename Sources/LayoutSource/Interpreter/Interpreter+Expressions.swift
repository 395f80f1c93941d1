import CodeSyntax
import LayoutModel

extension Interpreter {
  func evaluate(_ expression: Expression) -> Value {
    guard spend() else { return .unknown }
    recursion += 1
    defer { recursion -= 1 }
    switch expression.kind {
    case .unknown: return .unknown
    case .name(let name): return value(named: name, at: expression.span)
    case .number(let number): return .number(number)
    case .text(let text): return .text(text)
    case .interpolation(let pieces): return text(joining: pieces.map(evaluate))
    case .member(nil, let name): return .symbol(name)
    case .member(let base?, let name):
      return screenFact(name, of: base) ?? member(name, of: evaluate(base), at: expression.span)
    case .call(let callee, let arguments): return call(callee, arguments, at: expression.span)
    case .index(let base, let arguments):
      return element(of: evaluate(base), at: arguments.first.map { evaluate($0.value) } ?? .unknown)
    case .array(let elements): return .flatList(elements.map(evaluate))
    case .dictionary(let pairs): return .table(pairs.map { (evaluate($0.key), evaluate($0.value)) })
    case .tuple(let parts): return tuple(parts.map { ($0.label, evaluate($0.value)) })
    case .prefix(let sign, let operand): return apply(sign, to: evaluate(operand), at: operand.span)
    case .binary(let sign, let left, let right):
      return apply(sign, left, right, at: expression.span)
    case .assignment(let sign, let target, let source):
      var value = sign.map { apply($0, target, source, at: expression.span) } ?? evaluate(source)
      if case .member(_, let name) = target.kind, let usual = Idioms.switches[name] {
        value = settled(value, usually: usual, source: source.span, at: expression.span)
      }
      return assign(value, to: target, at: expression.span)
    case .conditional(let condition, let first, let second):
      return choose(condition, first, second)
    case .cast(let operand, let type): return cast(evaluate(operand), to: type, at: expression.span)
    case .closure(let parameters, let body): return closure(parameters, body)
    case .statement(let statement): return execute(body: [statement])
    }
  }

  /// Lets `.name` and `.init(…)` mean members of the type that is expected.
  func evaluate(_ expression: Expression, as type: TypeName?) -> Value {
    guard let type, !type.isArray, !type.name.isEmpty else { return evaluate(expression) }
    switch expression.kind {
    case .member(nil, let name):
      return member(name, of: .type(resolve(type.name)), at: expression.span)
    case .call(let callee, let arguments):
      guard case .member(nil, let name) = callee.kind else { break }
      return send(name, to: .type(resolve(type.name)), evaluate(arguments), at: expression.span)
    default: break
    }
    let value = evaluate(expression)
    if case .object(let object) = value, object.className == nil {
      return cast(value, to: type, at: expression.span)
    }
    return value
  }

  func evaluate(_ arguments: [Argument]) -> [Passed] {
    arguments.map { Passed(label: $0.label, value: evaluate($0.value), span: $0.span) }
  }

  func closure(_ parameters: [Parameter], _ body: [Statement]) -> Value {
    capturedScopes += sequence(first: scope, next: \.parent)
    return .closure(Closure(parameters, body, scope: scope, frame: frame))
  }

  func tuple(_ parts: [(label: String?, value: Value)]) -> Value {
    let object = newObject(nil)
    for (position, part) in parts.enumerated() {
      let variable = Variable(part.value, isField: true)
      object.fields[String(position)] = variable
      if let label = part.label { object.fields[label] = variable }
    }
    return .object(object)
  }

  private func choose(_ condition: Expression, _ first: Expression, _ second: Expression) -> Value {
    let (value, span) = (evaluate(condition), condition.span)
    if let holds = value.truth {
      skippedArms += 1
      return evaluate(holds ? first : second)
    }
    if let run {
      let doubt = Doubt(question: question(whether: value, writtenAt: span), span: span)
      return evaluate(decide(doubt, at: span, in: run) ? first : second)
    }
    var result = Value.unset
    _ = explore(arms: 2, at: span) { arm in
      let option = evaluate(arm == 0 ? first : second)
      if option.mayShapeLayout, isInLayoutCode { noteEffect() }
      result = result.joined(with: option)
      return .next
    }
    return result
  }

  /// Elsewhere a number is most often a count or a duration.
  private var isInLayoutCode: Bool {
    running.suffix(2).contains { declaration, _ in
      [index.buildingWords, index.constantWords, index.stackWords].contains(
        where: declaration.mentions)
    }
  }

  private func cast(_ value: Value, to type: TypeName, at span: Span) -> Value {
    if case .unknown = value { return unknownValue(of: type, named: nil, at: place(span)) }
    guard !type.isArray, !type.name.isEmpty else { return value }
    for object in value.objects where object.isStandIn && object.className == nil {
      object.className = resolve(type.name)
    }
    return value
  }

  // MARK: Operators

  func apply(_ sign: String, to operand: Value, at span: Span) -> Value {
    switch sign {
    case "!" where run != nil && operand.truth == nil:
      .question(.not(question(whether: operand, writtenAt: span)))
    case "-": amount(operand).negated.value
    case "+", "&": operand
    case "!": operand.truth.map { .flag(!$0) } ?? .unknown
    default: .unknown
    }
  }

  private func apply(_ sign: String, _ left: Expression, _ right: Expression, at span: Span)
    -> Value
  {
    let first = evaluate(left)
    if sign == "??" {
      if first.isPresent == true { return first }
      if let run, first.isPresent == nil, first.objects.contains(where: \.isItem) {
        let doubt = doubt(whetherPresent: first, writtenAt: left.span)
        return decide(doubt, at: span, in: run) ? first : evaluate(right)
      }
      let present = first.options.reduce(Value.unset) { $0.joined(with: $1) }
      return (first.isOpen ? present.opened : present).joined(with: evaluate(right))
    }
    let second = evaluate(right)
    switch sign {
    case "&&", "||":
      let decisive = sign == "||"
      if first.truth == decisive || second.truth == decisive { return .flag(decisive) }
      let open = [(first, left), (second, right)].filter { $0.0.truth == nil }
      guard run != nil, !open.isEmpty else { return open.isEmpty ? .flag(!decisive) : .unknown }
      let questions = open.map { question(whether: $0, writtenAt: $1.span) }
      let join = decisive ? Question.either : Question.both
      return .question(questions.dropFirst().reduce(questions[0], join))
    case "==", "===", "!=", "!==":
      if let result = overloaded(sign, first, second, at: span) { return result }
      if let isEqual = equality(first, second) { return .flag(isEqual == sign.hasPrefix("=")) }
      guard run != nil else { return .unknown }
      let isEqual = question(whether: first, equals: second, (left.span, right.span))
      return .question(sign.hasPrefix("=") ? isEqual : .not(isEqual))
    case "<", ">", "<=", ">=":
      return overloaded(sign, first, second, at: span) ?? comparison(sign, first, second)
    case "..<", "...": return range(from: first, to: second, isClosed: sign == "...")
    case "|": return .flatList(first.leaves + second.leaves)
    case "+"
    where first.options.contains(where: \.isList) || second.options.contains(where: \.isList):
      let sum = Value.flatList(elements(of: first) + elements(of: second))
      return first.isList && second.isList ? sum : sum.opened
    case "+" where !first.texts.isEmpty || !second.texts.isEmpty:
      return text(joining: [first, second])
    default:
      if let result = overloaded(sign, first, second, at: span) { return result }
      guard let operation = Idioms.arithmetic[sign] else {
        escape(.list([first, second]), andWhatItHolds: false)
        return .unknown
      }
      return amount(first).combined(with: amount(second), by: operation).value
    }
  }

  /// The project's own operator on anchors or constraints.
  private func overloaded(
    _ sign: String, _ first: Value, _ second: Value, at span: Span
  ) -> Value? {
    switch first.options.first {
    case .anchor, .constraint:
      let arguments = [first, second].map { Passed(label: nil, value: $0, span: span) }
      let declared =
        index.globals(named: sign, near: frame.file) + declarations(sign, of: first.options[0])
      let function = declared.max { fit(of: arguments, to: $0) < fit(of: arguments, to: $1) }
      // A library's operator makes a constraint of anchors.
      if function == nil, case .anchor = first { escape(.list([first, second])) }
      return function.map { invoke($0, on: .unknown, arguments, at: span) }
    default: return nil
    }
  }

  func equality(_ first: Value, _ second: Value) -> Bool? {
    switch (first, second) {
    case (.null, let other), (let other, .null): other.isPresent.map { !$0 }
    case (.number, .number), (.flag, .flag), (.symbol, .symbol): first.isSame(as: second)
    case (.object(let one), .object(let other)) where run != nil && one.isItem && other.isItem:
      one.isExact && other.isExact ? first.isSame(as: second) : nil
    default: nil
    }
  }

  private func comparison(_ sign: String, _ first: Value, _ second: Value) -> Value {
    guard case .number(let left) = first, case .number(let right) = second else { return .unknown }
    if left == right { return .flag(sign.hasSuffix("=")) }
    return .flag((left < right) == sign.hasPrefix("<"))
  }

  private func range(from first: Value, to second: Value, isClosed: Bool) -> Value {
    guard case .number(let start) = first, case .number(let end) = second,
      (0...Double(Limit.turnsOfLoop)).contains(end - start)
    else { return .unknown }
    return .list((0..<Int(end - start) + (isClosed ? 1 : 0)).map { .number(start + Double($0)) })
  }

  // MARK: Numbers and text

  func amount(_ value: Value) -> Amount {
    var amount = Amount(known: [], isOpen: value.isOpen)
    for option in value.options {
      switch option {
      case .number(let number): amount.known.append(number)
      case .symbol(let name):
        let meant = number(named: name)
        amount.known += meant.known
        amount.isOpen = amount.isOpen || meant.isOpen
      default: amount.isOpen = true
      }
    }
    return amount.known.isEmpty ? .unknown : amount
  }

  /// What `.name` means where a number is expected.
  private func number(named name: String) -> Amount {
    for typeName in Idioms.numberTypes {
      let declared = index.type(named: typeName, near: "")?.declarations(named: name).first(
        where: \.isStatic)
      guard let declared, declared.member.kind == .property else { continue }
      let value = read(declared, of: nil)
      if value.symbols.isEmpty { return amount(value) }
    }
    return Idioms.numbers[name.lowercasingFirst].map(Amount.init) ?? .unknown
  }

  /// Each piece that is not one known text or number leaves a gap.
  func text(joining pieces: [Value]) -> Value {
    let longest = 2000
    let parts = pieces.map { piece in
      switch piece {
      case .text(let text): text
      case .number(let number): number.pointText
      default: Value.gap
      }
    }
    return parts.reduce(0) { $0 + $1.utf8.count } > longest ? .unknown : .text(parts.joined())
  }

  /// `printf`'s way of filling in arguments.
  func text(format: Value, _ arguments: [Value]) -> Value {
    format.map { option in
      guard case .text(let template) = option else { return .unknown }
      let parts = template.split(separator: "%", omittingEmptySubsequences: false)
      var pieces = [Value.text(String(parts[0]))]
      for (position, part) in parts.dropFirst().enumerated() {
        pieces.append(position < arguments.count ? arguments[position] : .unknown)
        pieces.append(.text(String(part.drop { $0.isNumber || ".lzh".contains($0) }.dropFirst())))
      }
      return text(joining: pieces)
    }
  }
}

extension Value {
  fileprivate var mayShapeLayout: Bool {
    switch self {
    case .number, .anchor, .constraint: true
    case .symbol(let name): Axis(rawValue: name) != nil || Stack.Alignment(rawValue: name) != nil
    case .list: !constraints.isEmpty
    default: false
    }
  }
}
