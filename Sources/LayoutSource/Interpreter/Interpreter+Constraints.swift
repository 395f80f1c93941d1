import CodeSyntax
import LayoutModel

/// Apple's three ways to make a constraint, and what is done with one afterwards.
extension Interpreter {
  typealias End = MadeConstraint.End

  func constraintCall(_ name: String, on receiver: Value, _ arguments: [Passed], at span: Span)
    -> Value?
  {
    if case .type(let className) = receiver, className.classes.contains("NSLayoutConstraint") {
      switch name {
      case "init" where arguments["relatedBy"] != nil, "constraintWithItem":
        return itemConstraint(arguments, at: span)
      case "constraints", "constraintsWithVisualFormat":
        return formatConstraints(arguments, at: span)
      default: return nil
      }
    }
    // `constraint(equalTo:)`, or `constraintEqualToAnchor:`.
    guard let rest = name.removing(prefix: "constraint"), let target = arguments.first,
      let label = rest.isEmpty ? target.label : rest.lowercasingFirst,
      let relation = Idioms.relation(label)
    else { return nil }
    guard case .anchor(let item, let attribute) = receiver else {
      return notRead(arguments, at: span)
    }
    let first = (item, attribute)
    guard !label.hasSuffix("Constant") else {
      return make(first, relation, nil, constant: target, syntax: .anchors, at: span)
    }
    let others: [End] = target.value.options.compactMap {
      if case .anchor(let item, let attribute) = $0 { (item, attribute) } else { nil }
    }
    // An anchor of which nothing is known is likeliest to be of the same kind.
    let seconds = others.isEmpty ? [(standIn(nil, named: nil), .unknown)] : others
    return either(seconds) { second in
      let made = make(
        first, relation, second, constant: arguments["constant"], syntax: .anchors, at: span)
      let multiplier = arguments["multiplier"].map { amount($0.value) } ?? Amount(1)
      for constraint in made.constraints {
        if label.contains("SystemSpacing") {
          // Between baselines the gap follows the font.
          constraint.constant = Amount(
            known: multiplier.known.map { $0 * Idioms.standardSpacing },
            isOpen: run == nil || attribute.isBaseline || multiplier.isOpen)
        } else {
          constraint.multiplier = multiplier
        }
      }
      return made
    }
  }

  /// Makes something for each of the ways that the code may have gone.
  func either<Option>(_ options: [Option], _ make: (Option) -> Value) -> Value {
    guard options.count > 1 else { return options.first.map(make) ?? .unknown }
    guard run == nil else {
      let made = Value.flatList(options.map(make))
      escape(made)
      return made
    }
    var results: [Value] = []
    _ = explore(arms: options.count) { arm in
      results.append(make(options[arm]))
      return .next
    }
    return results.reduce(.unset) { $0.joined(with: $1) }
  }

  func notRead(_ arguments: [Passed] = [], at span: Span) -> Value {
    _ = callUnknown(arguments)
    unread.append(callersPlace(of: span))
    return .unknown
  }

  func make(
    _ first: End, _ relation: Relation, _ second: End?, constant: Passed?, syntax: Syntax,
    at span: Span
  ) -> Value {
    guard constraints.count < Limit.constraints else { return notRead(at: span) }
    let made = MadeConstraint(
      number: constraints.count, first, relation, second, syntax: syntax, step: step)
    let items = [first.item.resolved] + (second.map { [$0.item.resolved] } ?? [])
    for item in items { item.isConstrained = true }
    var (current, site) = (frame, span)
    while isWrapper(current, for: items) {
      guard let caller = current.caller else {
        made.isUncalled = true
        break
      }
      (current, site) = caller
    }
    made.place = Place(file: current.file, span: site, method: current.declaration?.member.name)
    if current !== frame { made.inner = place(span) }
    if let constant {
      made.constant = amount(constant.value)
      if current === frame { made.constantSpan = constant.span }
    }
    if let run {
      (made.isBorrowed, made.causes) = (isInBorrowedCode, presentCauses)
      made.isInUnknownLoop = run.unknownLoops > 0
      if second?.attribute == .unknown { escape(.constraint(made)) }
    }
    constraints.append(made)
    return .constraint(made)
  }

  /// A wrapper constrains only views that its caller chose. Its name has no say.
  private func isWrapper(_ frame: CallFrame, for items: [Object]) -> Bool {
    guard let declaration = frame.declaration, declaration.member.body != nil else { return false }
    let isForeign = declaration.file.isDependency && frame.caller?.frame.file.isDependency == false
    let servesReceiver = declaration.isShared || isForeign
    guard servesReceiver || !frame.usesReceiver else { return false }
    let given = (frame.given + (servesReceiver ? [frame.receiver] : [])).flatMap(\.heldObjects)
    return items.allSatisfy { item in
      if servesReceiver, item.number < frame.firstObject { return true }
      if given.contains(where: { $0.parents.last?.resolved === item }) { return true }
      let longestChain = 8
      return sequence(first: item) { $0.base?.resolved }.prefix(longestChain).contains { source in
        given.contains { $0 === source }
      }
    }
  }

  private func itemConstraint(_ arguments: [Passed], at span: Span) -> Value {
    guard arguments.count == 7 else { return notRead(arguments, at: span) }
    func ends(_ item: Value, _ attribute: Value) -> [End] {
      let attributes = attribute.symbols.compactMap { Idioms.attributes[$0] }
      let items = item.objects.isEmpty ? [standIn(nil, named: nil)] : item.objects
      return items.flatMap { item in attributes.map { (item, $0) } }
    }
    let firsts = ends(arguments[0].value, arguments[1].value)
    let relations = arguments[2].value.symbols.compactMap(Idioms.relation)
    let hasSecond =
      arguments[3].value.isPresent != false
      && !arguments[4].value.symbols.contains("notAnAttribute")
    let seconds: [End?] = hasSecond ? ends(arguments[3].value, arguments[4].value) : [nil]
    guard !firsts.isEmpty, !relations.isEmpty, !seconds.isEmpty else {
      return notRead(arguments, at: span)
    }
    return either(firsts) { first in
      either(seconds.filter { $0 == nil || $0?.attribute.isSize == first.attribute.isSize }) {
        second in
        either(relations) { relation in
          let made = make(
            first, relation, second, constant: arguments[6], syntax: .itemInitializer, at: span)
          if second != nil { made.constraints.first?.multiplier = amount(arguments[5].value) }
          return made
        }
      }
    }
  }

  private func formatConstraints(_ arguments: [Passed], at span: Span) -> Value {
    let options = arguments["options"]?.value.symbols ?? []
    let isLeftToRight = options.contains("directionLeftToRight")
    let formats = arguments.first?.value.texts.compactMap {
      VisualFormat($0, isLeftToRight: isLeftToRight)
    }
    guard let formats, !formats.isEmpty else { return notRead(arguments, at: span) }
    func lookUp(_ key: String, in label: String) -> Value {
      element(of: arguments[label]?.value ?? .unknown, at: .text(key))
    }
    func number(_ word: String) -> Value {
      Double(word).map(Value.number) ?? lookUp(word, in: "metrics")
    }
    return either(formats) { format in
      var views: [String: Object] = [:]
      for key in format.keys {
        views[key] = lookUp(key, in: "views").objects.first ?? standIn(nil, named: key)
      }
      var made: [Value] = []
      for rule in format.rules {
        guard let named = (rule.first.key ?? rule.second?.key).flatMap({ views[$0] }) else {
          continue
        }
        func end(_ end: VisualFormat.End) -> End {
          (end.key.flatMap { views[$0] } ?? superview(of: named), end.attribute)
        }
        let touchesEdge = rule.first.key == nil || (rule.second != nil && rule.second?.key == nil)
        let sameSize =
          rule.second == nil ? rule.amount.flatMap { lookUp($0, in: "views").objects.first } : nil
        var first = end(rule.first)
        var second: End? = rule.second.map(end) ?? sameSize.map { ($0, rule.first.attribute) }
        var constant = sameSize == nil ? rule.amount.map(number) : .number(0)
        if constant == nil, touchesEdge {
          // The standard gap to the superview's edge is its margin.
          if rule.first.key == nil { first.attribute = first.attribute.margin }
          if rule.first.key != nil, let edge = second?.attribute { second?.attribute = edge.margin }
          constant = .number(0)
        }
        let result = make(
          first, rule.relation, second, constant: nil, syntax: .visualFormat, at: span)
        result.constraints.first?.constant = amount(constant ?? .number(Idioms.standardSpacing))
        if let priority = rule.priority {
          result.constraints.first?.priority = amount(number(priority))
        }
        made.append(result)
      }
      let aligned = options.compactMap {
        $0.removing(prefix: "alignAll").flatMap { Idioms.attributes[$0.lowercasingFirst] }
      }
      let row = format.keys.compactMap { views[$0] }
      for attribute in aligned {
        made += zip(row, row.dropFirst()).map {
          make(
            ($0, attribute), .equal, ($1, attribute), constant: nil, syntax: .visualFormat, at: span
          )
        }
      }
      return .list(made)
    }
  }

  // MARK: Once made

  func setActive(_ isActive: Bool?, _ constraints: [MadeConstraint], at span: Span) {
    let place = callersPlace(of: span)
    guard let run else {
      if !constraints.isEmpty { noteEffect() }
      happenings += constraints.map { (.activation($0, isActive), place, step) }
      return
    }
    for made in constraints { turn(made, on: isActive, at: place, in: run) }
  }

  func change(_ made: MadeConstraint, to constant: Amount, at place: Place) {
    made.changes.append((constant, place))
    noteEffect()
    guard let run else { return }
    made.constant =
      constant.known.isEmpty ? Amount(known: made.constant.known, isOpen: true) : constant
    made.causes.formUnion(presentCauses)
    if !isInBorrowedCode { made.isBorrowed = false }
    let value = constant.isOpen ? "a run-time value" : constant.known.first?.pointText ?? ""
    made.causes.insert(
      run.addCause(.change, "sets \(made.name ?? "a constant") to \(value)", at: place))
  }

  /// False when the property is none of a constraint's own.
  func set(_ name: String, of made: MadeConstraint, to value: Value, at span: Span) -> Bool {
    switch name {
    case "isActive", "active": setActive(value.truth, [made], at: span)
    case "constant", "offset": change(made, to: amount(value), at: callersPlace(of: span))
    case "identifier": made.identifier = value.texts.first
    case "priority":
      let priority = amount(value)
      let isSure = run != nil || (made.step.entry == step.entry && made.step.path == step.path)
      if !isSure { noteEffect() }
      made.priority =
        isSure
        ? priority : Amount(known: made.priority.known + priority.known.prefix(2), isOpen: true)
    default: return false
    }
    return true
  }

  func property(_ name: String, of made: MadeConstraint) -> Value {
    switch name {
    case "constraint", "with", "and": .constraint(made)
    case "layoutConstraints": .list([.constraint(made)])
    case "constant" where run != nil: made.constant.value
    case "isActive" where run != nil && !made.isUnsure: .flag(made.isActive)
    case "firstItem": .object(made.first.item)
    case "secondItem": made.second.map { .object($0.item) } ?? .null
    default: .unknown
    }
  }
}

extension Value {
  /// The objects that it is, or holds as anchors, elements or entries.
  fileprivate var heldObjects: [Object] {
    leaves.flatMap { leaf -> [Object] in
      switch leaf {
      case .object(let object), .anchor(let object, _): [object.resolved]
      case .maker(let maker): [maker.item.resolved]
      case .table(let pairs): pairs.flatMap(\.value.objects)
      default: []
      }
    }
  }
}

extension Attribute {
  /// The margin inside an edge or a centre; any other attribute itself.
  var margin: Attribute {
    Attribute.allCases.first { $0.isMargin && $0.withoutMargin == self } ?? self
  }
}
