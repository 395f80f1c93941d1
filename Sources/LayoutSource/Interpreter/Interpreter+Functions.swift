import CodeSyntax

/// Choosing among the project's functions, and running one.
extension Interpreter {
  /// Longer functions that only compute a value are not worth following.
  private static let longestCalculation = 1200

  func best(of candidates: [Declaration], for arguments: [Passed]) -> Declaration? {
    var best: (declaration: Declaration, fit: Int)?
    for candidate in candidates
    where candidate.member.kind == .function || candidate.member.kind == .initializer {
      guard candidate.member.body != nil || candidate.member.value != nil,
        assignment(of: arguments, to: candidate) != nil
      else { continue }
      let fit = candidates.count == 1 ? 0 : fit(of: arguments, to: candidate)
      if fit > best?.fit ?? .min { best = (candidate, fit) }
    }
    return best?.declaration
  }

  /// An extension can overload one of UIKit's methods, and then takes only what suits it.
  func method(_ name: String, of receiver: Value, for arguments: [Passed]) -> Declaration? {
    best(of: declarations(name, of: receiver), for: arguments).flatMap {
      leavesToFramework($0, arguments) ? nil : $0
    }
  }

  /// Inside such an overload, the same name is UIKit's own method, which it ends in.
  func leavesToFramework(_ method: Declaration, _ arguments: [Passed]) -> Bool {
    let name = method.member.name
    guard method.isShared, Idioms.activations[name] != nil || Idioms.insertions[name] != nil else {
      return false
    }
    return frame.declaration === method || fit(of: arguments, to: method) < 0
  }

  /// The arguments that each parameter takes; nil when the labels do not fit.
  private func assignment(of arguments: [Passed], to function: Declaration) -> [[Passed]]? {
    var rest = arguments[...]
    var taken: [[Passed]] = []
    let parameters = function.member.parameters
    let isOperator =
      function.member.name.first?.isLetter == false && function.member.name.first != "_"
    for (position, parameter) in parameters.enumerated() {
      var fits = rest.first.map { $0.label == parameter.label || isOperator } ?? false
      if let next = rest.first, next.label == nil, !fits {
        // A trailing closure has no label, and in Swift 2 neither had a function's first argument.
        let takesClosure = parameter.type?.name.isEmpty == true || position == parameters.count - 1
        let wasUnlabelled =
          position == 0 && function.member.kind == .function && parameter.label == parameter.name
        if case .closure = next.value { fits = takesClosure } else { fits = wasUnlabelled }
      }
      guard fits || parameter.defaultValue != nil || parameter.isVariadic else { return nil }
      var values = fits ? [rest.removeFirst()] : []
      while fits, parameter.isVariadic, let next = rest.first, next.label == nil {
        values.append(rest.removeFirst())
      }
      taken.append(values)
    }
    return rest.isEmpty ? taken : nil
  }

  /// How well the arguments' kinds suit the parameters' types.
  func fit(of arguments: [Passed], to function: Declaration) -> Int {
    guard let taken = assignment(of: arguments, to: function) else { return .min }
    var fit = 0
    for (parameter, values) in zip(function.member.parameters, taken) {
      guard let passed = values.first, let type = parameter.type else { continue }
      if passed.label != parameter.label { fit -= 1 }
      let suits: Bool
      switch passed.value.options.first {
      case .list: suits = type.isArray
      case .number: suits = Idioms.numberTypes.contains(type.name)
      case .anchor(_, let attribute):
        suits = type.name.hasSuffix(attribute.isSize ? "Dimension" : "Anchor")
      case .object(let object):
        suits =
          !type.isArray
          && object.resolved.className?.classes.contains(type.name.lastComponent) == true
      case .symbol(let name):
        let className = index.resolve(type.name, in: function.owner, file: function.file)
        guard className.type?.isDeclared == true else { continue }
        suits = !type.isArray && !declarations(name, of: .type(className)).isEmpty
      default: continue
      }
      fit += suits ? 2 : -2
    }
    return fit
  }

  func isRunning(_ declaration: Declaration, on receiver: Value) -> Bool {
    running.contains { $0.declaration === declaration && $0.receiver.isSame(as: receiver) }
  }

  /// With no arguments or span, it is an entry: its caller is unknown.
  func invoke(_ function: Declaration, on receiver: Value, _ arguments: [Passed]?, at span: Span?)
    -> Value
  {
    let member = function.member
    let isWanted =
      handlesConstraints(function, on: receiver, arguments)
      || run.flatMap { matters(function, on: receiver, arguments, in: $0) }
        ?? isWorthFollowing(function)
    guard isWanted, !isRunning(function, on: receiver),
      running.count < Limit.callDepth,
      !isWornOut(function, on: receiver, arguments)
    else {
      let isLost = isWanted && run != nil
      _ = callUnknown(arguments?.filter { isLost || $0.value.objects.isEmpty } ?? [])
      return result(.unknown, of: function, at: span)
    }
    let inner = CallFrame(function, receiver: receiver)
    inner.caller = span.map { (frame, $0) }
    inner.firstObject = objects.count
    let taken = arguments.flatMap { assignment(of: $0, to: function) }
    let value = perform(function, in: inner) {
      for (position, parameter) in member.parameters.enumerated() {
        let value = self.value(of: parameter, given: taken?[position])
        scope.variables[parameter.name] = Variable(value)
        inner.given.append(value)
      }
      if let macro = member.value, member.body == nil {
        return evaluate(function.file.expression(in: macro))
      }
      let body = member.body.map(function.file.statements) ?? []
      if body.count == 1, case .expression(let only) = body[0].kind {
        return evaluate(only, as: member.type)
      }
      return execute(body: body, yieldsLastValue: function.file.isSwift)
    }
    return result(value, of: function, at: span)
  }

  /// A method that many others call, with nothing new for it to lay out, shows all it does in a few
  /// runs.
  private func isWornOut(_ function: Declaration, on receiver: Value, _ arguments: [Passed]?)
    -> Bool
  {
    guard run == nil, case .object(let object) = receiver, let arguments, !function.isShared,
      !entries[step.entry].isSetUp,
      function.member.kind == .function,
      function.member.type == nil || function.member.type?.name == "void"
    else { return false }
    let bringsLayout = arguments.contains { argument in
      argument.value.leaves.contains { leaf in
        switch leaf {
        case .object(let passed):
          passed.resolved.isExact && passed.resolved.isItem || passed.resolved.isInUse
        case .number, .anchor, .constraint, .maker: true
        default: false
        }
      }
    }
    guard !bringsLayout else { return false }
    object.resolved.laterRuns[ObjectIdentifier(function), default: 0] += 1
    return object.resolved.laterRuns[ObjectIdentifier(function), default: 0] > Limit.laterRuns
  }

  /// A helper that is given constraints may activate them, whatever its words are.
  private func handlesConstraints(
    _ function: Declaration, on receiver: Value, _ arguments: [Passed]?
  )
    -> Bool
  {
    guard function.isShared, let arguments else { return false }
    return !receiver.constraints.isEmpty || arguments.contains { !$0.value.constraints.isEmpty }
  }

  /// A run claims to know all that is done to its views, so it goes wherever they do, and stays out
  /// of other views' code. Nil leaves it to what the function's words show.
  private func matters(
    _ function: Declaration, on receiver: Value, _ arguments: [Passed]?, in run: Run
  ) -> Bool? {
    guard let arguments, function.member.kind != .initializer else { return true }
    let object = receiver.objects.first
    let isOurs = { (view: Object) in view.isExact && view.isItem && view !== run.subject }
    if arguments.contains(where: { $0.value.objects.contains(where: isOurs) }) { return true }
    guard let object else { return nil }
    if isOurs(object) { return true }
    if run.survey.viewMethods.contains(Site(function.place)) { return true }
    let isCommand = function.member.type == nil || function.member.type?.name == "void"
    return object.isStandIn && !function.isShared && isCommand ? false : nil
  }

  private func isWorthFollowing(_ function: Declaration) -> Bool {
    let member = function.member
    guard let body = member.body, member.kind != .initializer else { return true }
    if !function.isApartFromViews, function.mentions(index.layoutWords) { return true }
    guard body.end - body.start < Self.longestCalculation else { return false }
    guard let type = member.type, type.name != "void" else {
      return function.isShared && !function.isApartFromViews
    }
    return bearsOnLayout(type, of: function)
  }

  /// Whether a value of this type can hold something that a layout is made of.
  func bearsOnLayout(_ type: TypeName, of declaration: Declaration) -> Bool {
    if Idioms.numberTypes.contains(type.name) { return true }
    if type.name.isEmpty || Idioms.plainTypes.contains(type.name) {
      return !declaration.isApartFromViews
    }
    let className = index.resolve(type.name, in: declaration.owner, file: declaration.file)
    guard let declared = className.type, declared.isDeclared else {
      return Idioms.isLayoutType(className.classes)
    }
    return declared.handlesViews || (declared.kind == .struct && declaration.isStatic)
  }

  /// A view that a function returns is known at least by the declared class.
  private func result(_ value: Value, of function: Declaration, at span: Span?) -> Value {
    guard case .unknown = value, let type = function.member.type, !type.isArray,
      function.member.kind == .function
    else { return value }
    let className = index.resolve(type.name, in: function.owner, file: function.file)
    return className.isView ? .object(standIn(className, named: nil, at: span.map(place))) : value
  }

  /// With nothing given, the caller is unknown.
  private func value(of parameter: Parameter, given: [Passed]?) -> Value {
    guard let given else { return identified(.unknown, as: parameter) }
    if parameter.isVariadic { return .flatList(given.map(\.value)) }
    guard let passed = given.first else {
      guard let expression = parameter.defaultValue.map(frame.file.expression) else {
        return .unknown
      }
      if case .name = expression.kind { return evaluate(expression) }
      let matters = frame.declaration.flatMap { owner in
        parameter.type.map { bearsOnLayout($0, of: owner) }
      }
      if case .member(nil, _) = expression.kind { return evaluate(expression, as: parameter.type) }
      return matters == false
        ? identified(.unknown, as: parameter) : evaluate(expression, as: parameter.type)
    }
    if case .symbol(let name) = passed.value, let type = parameter.type, !type.isArray {
      let expected = Value.type(resolve(type.name))
      let declared = declarations(name, of: expected)
      if let meant = declared.first(where: { $0.member.kind != .function }) {
        return read(meant, of: expected)
      }
    }
    return identified(passed.value, as: parameter)
  }

  @discardableResult
  func perform(_ declaration: Declaration, in inner: CallFrame, _ run: () -> Value) -> Value {
    running.append((declaration, inner.receiver))
    let skippedBefore = skippedArms
    defer {
      running.removeLast()
      let key = ObjectIdentifier(declaration)
      ranWhole[key] = ranWhole[key] == true || skippedArms == skippedBefore
    }
    return within(inner, run)
  }
}
