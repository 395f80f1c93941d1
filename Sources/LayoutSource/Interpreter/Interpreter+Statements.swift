import CodeSyntax

extension Interpreter {
  /// Runs a function's or a closure's statements in the current scope, and gives its result.
  func execute(body: [Statement], yieldsLastValue: Bool = true) -> Value {
    let outer = (returned, listed, deferred, step.path)
    (returned, listed, deferred) = (.unset, [], [])
    defer { (returned, listed, deferred, step.path) = outer }
    _ = execute(body, yields: yieldsLastValue && (body.count == 1 || !frame.file.isSwift))
    for block in deferred.reversed() {
      scope = block.scope
      _ = execute(block.body, yields: false)
    }
    guard case .unset = returned else { return returned }
    return listed.isEmpty ? .unknown : .flatList(listed.flatMap(\.leaves))
  }

  /// With `yields`, the last statement's value is returned, as Swift does for a lone expression.
  private func execute(_ statements: [Statement], yields: Bool) -> Flow {
    for (position, statement) in statements.enumerated() {
      let flow = execute(statement, yields: yields && position == statements.count - 1)
      if flow != .next { return flow }
    }
    return .next
  }

  private func inNewScope<Result>(_ run: () -> Result) -> Result {
    let outer = scope
    scope = Scope(in: outer)
    defer { scope = outer }
    return run()
  }

  private func execute(_ statement: Statement, yields: Bool) -> Flow {
    guard spend() else { return .next }
    recursion += 1
    defer { recursion -= 1 }
    switch statement.kind {
    case .expression(let expression):
      let path = step.path
      let value = evaluate(expression)
      if run != nil { step.path = path }
      if yields {
        returned = returned.joined(with: value)
      } else if expression.isBuildersComponent, value.holdsLayout {
        listed.append(value)
      }
    case .variables(let bindings):
      for binding in bindings { declare(binding) }
    case .function(let name, let parameters, let body):
      scope.variables[name] = Variable(closure(parameters, body))
    case .branch(let conditions, let first, let second):
      return branch(conditions, first, second, at: statement.span, yields: yields)
    case .selection(let subject, let cases):
      return select(subject, from: cases, yields: yields)
    case .loop(let element, let body): return loop(element, body)
    case .block(let body): return inNewScope { execute(body, yields: false) }
    case .deferred(let body): deferred.append((body, scope))
    case .exit(let expression):
      if let value = expression.map(evaluate) { returned = returned.joined(with: value) }
      return .exit
    case .jump:
      hasBroken = frame.file.text[statement.span].hasPrefix("break")
      return .jump
    }
    return .next
  }

  private func declare(_ binding: Binding) {
    bind(binding.value.map { evaluate($0, as: binding.type) } ?? .unset, to: binding)
  }

  private func bind(_ value: Value, to binding: Binding) {
    guard binding.names.count != 1 else {
      return declare(binding.names[0], value, type: binding.type, at: binding.span)
    }
    for (position, name) in binding.names.enumerated() {
      declare(
        name, member(String(position), of: value, at: binding.span), type: nil, at: binding.span)
    }
  }

  /// An unknown value gets an identity here, so that two uses of the variable are one view.
  private func declare(_ name: String, _ value: Value, type: TypeName?, at span: Span) {
    var value = value
    if case .unknown = value { value = unknownValue(of: type, named: name, at: place(span)) }
    self.name(value, name, depth: running.count + 1)
    if name != "self" { scope.variables[name] = Variable(value) }
  }

  private func branch(
    _ conditions: [Condition], _ first: [Statement], _ second: [Statement], at span: Span,
    yields: Bool
  ) -> Flow {
    let outer = scope
    // What a `guard` binds lasts to the end of the enclosing block.
    let inner = first.isEmpty ? outer : Scope(in: outer)
    scope = inner
    let site = Site(place(span))
    var choices: [Run.Choice] = []
    let holds = test(conditions) { doubt in
      run.map { settle(doubt, at: site, in: $0, choices: &choices) }
    }
    func runArm(_ arm: Int) -> Flow {
      scope = Scope(in: arm == 0 ? inner : outer)
      defer { scope = outer }
      let body = arm == 0 ? first : second
      return execute(body, yields: yields && body.count == 1)
    }
    guard let holds else { return explore(arms: 2, at: span, runArm) }
    let other = holds ? second : first
    if !other.isEmpty || !holds { skippedArms += 1 }
    guard let run else { return runArm(holds ? 0 : 1) }
    let path = step.path
    follow(holds ? 0 : 1, of: [0, 1], at: site, because: choices, in: run)
    let flow = runArm(holds ? 0 : 1)
    // What follows a `guard` rests on its condition too.
    if case .exit? = other.last?.kind { return flow }
    step.path = path
    return flow
  }

  /// `settle` answers for a condition that the code leaves open, or gives nil.
  private func test(_ conditions: [Condition], settle: (Doubt) -> Bool?) -> Bool? {
    var isSure = true
    for condition in conditions {
      let holds = test(condition, settle: settle)
      if holds == false { return false }
      if holds == nil { isSure = false }
    }
    return isSure ? true : nil
  }

  private func test(_ condition: Condition, settle: (Doubt) -> Bool?) -> Bool? {
    switch condition {
    case .test(let expression):
      let value = evaluate(expression)
      guard run != nil, value.truth == nil else { return value.truth }
      // The app is taken to run on a current system.
      let text = frame.file.text[expression.span]
      if text.hasPrefix("#available") || text.hasPrefix("@available") { return true }
      if text.hasPrefix("#unavailable") { return false }
      return settle(
        Doubt(question: question(whether: value, writtenAt: expression.span), span: expression.span)
      )
    case .unwrap(let binding):
      let value = binding.value.map(evaluate) ?? .unknown
      var holds = value.isPresent
      var subject = value
      if case .cast(_, let type)? = binding.value?.kind, holds == true {
        holds = run == nil ? nil : value.objects.first?.isInstance(of: type.name)
        subject = .unknown
      }
      let present = value.options.reduce(Value.unset) { $0.joined(with: $1) }
      if run == nil || holds != false {
        bind(value.isOpen ? present.opened : present, to: binding)
      }
      guard run != nil, holds == nil else { return holds }
      return settle(doubt(whetherPresent: subject, writtenAt: binding.value?.span ?? binding.span))
    case .match(let names, let expression):
      _ = evaluate(expression)
      for name in names { declare(name, .unknown, type: nil, at: expression.span) }
      let question = Question.holds("case \(expression.span.start)")
      return settle(
        Doubt(question: question, span: expression.span, words: ("matches", "does not match")))
    }
  }

  private func select(_ expression: Expression, from cases: [Case], yields: Bool) -> Flow {
    let subject = evaluate(expression)
    var possible: [(index: Int, patterns: [Value], span: Span)] = []
    let typed = armByType(of: subject, among: cases)
    for (index, arm) in cases.enumerated() where typed == nil || typed == index {
      let patterns = arm.patterns.map(pattern)
      let answers = patterns.map { equality(subject, $0) }
      if patterns.isEmpty || answers.contains(where: { $0 != false }) {
        possible.append((index, patterns, arm.span))
      }
      if answers.contains(true) { break }
    }
    if possible.count < cases.count { skippedArms += 1 }
    func runCase(_ index: Int) -> Flow {
      inNewScope {
        let arm = cases[index]
        let value = typed == nil ? Value.unknown : subject
        for name in arm.bound { declare(name, value, type: nil, at: arm.span) }
        let flow = execute(arm.body, yields: yields && arm.body.count == 1)
        return flow == .jump ? .next : flow
      }
    }
    guard possible.count > 1 else { return possible.first.map { runCase($0.index) } ?? .next }
    guard let run else {
      return explore(arms: possible.count, at: expression.span, numbers: possible.map(\.index)) {
        runCase(possible[$0].index)
      }
    }
    // Which anchor a helper picks is no state of the app, but a value that was not understood.
    if let helper = frame.declaration, helper.isShared, helper.givesAnchor {
      escape(.list(frame.given + [frame.receiver]), andWhatItHolds: false)
      returned = .unknown
      return .exit
    }
    let path = step.path
    defer { step.path = path }
    return runCase(decide(among: possible, of: subject, at: expression.span, in: run))
  }

  /// The one `case let name as T` whose enum has this case.
  private func armByType(of subject: Value, among cases: [Case]) -> Int? {
    guard case .symbol(let name) = subject else { return nil }
    let fitting = cases.indices.filter { index in
      cases[index].type.map { !declarations(name, of: .type(resolve($0.name))).isEmpty } ?? false
    }
    return fitting.count == 1 ? fitting[0] : nil
  }

  private func pattern(from expression: Expression) -> Value {
    if case .call(let callee, _) = expression.kind { return evaluate(callee) }
    return evaluate(expression)
  }

  private func loop(_ element: Binding, _ body: [Statement]) -> Flow {
    let sequence = element.value.map(evaluate) ?? .unknown
    var (hasExited, isOver) = (false, false)
    forEachElement(of: sequence) { value, isSure in
      guard !hasExited, !isOver else { return }
      inNewScope {
        bind(value, to: element)
        let flow = execute(body, yields: false)
        hasExited = flow == .exit && (isSure || run != nil)
        isOver = run != nil && flow == .jump && hasBroken
      }
    }
    return hasExited ? .exit : .next
  }

  /// An unknown sequence gives two unknown elements, so that code which ties each to the last shows
  /// it.
  func forEachElement(of sequence: Value, _ visit: (Value, _ isSure: Bool) -> Void) {
    let path = step.path
    let known = elements(of: sequence)
    if let run, !sequence.isList || known.count > Limit.turnsOfLoop {
      if case .null = sequence { return }
      return inUnknownLoop(of: run) {
        for element in known.isEmpty ? [.unknown] : known.prefix(Limit.turnsOfLoop) {
          visit(element, false)
          step.path = path
        }
      }
    }
    for element in known.prefix(Limit.turnsOfLoop) {
      visit(element, !sequence.isOpen)
      step.path = path
    }
    guard known.isEmpty else { return }
    if case .list = sequence {
      skippedArms += 1
      return
    }
    perhaps {
      visit(.unknown, false)
      if step.path.count < path.count + 4 { visit(.unknown, false) }
    }
  }

  func elements(of sequence: Value) -> [Value] {
    sequence.options.flatMap { option in
      switch option {
      case .list(let elements): elements
      case .table(let pairs): pairs.map { tuple([("key", $0.key), ("value", $0.value)]) }
      default: [Value]()
      }
    }
  }
}

extension Declaration {
  fileprivate var givesAnchor: Bool {
    guard let name = member.type?.name else { return false }
    return Idioms.classes(above: name).contains("NSLayoutAnchor")
  }
}

extension Expression {
  fileprivate var isBuildersComponent: Bool {
    if case .assignment = kind { false } else { true }
  }
}

extension Value {
  fileprivate var holdsLayout: Bool {
    if case .unknown = self { return false }
    return !constraints.isEmpty || objects.contains(where: \.isItem)
  }
}
