import CodeSyntax

/// Views, constraints and closures that go to code which cannot be read.
extension Interpreter {
  /// Such code may do anything with the views that it gets, and may run its closures.
  func callUnknown(_ arguments: [Passed]) -> Value {
    for argument in arguments {
      if !Idioms.harmlessLabels.contains(argument.label ?? "") { escape(argument.value) }
      if case .closure(let closure) = argument.value { callLater(closure, at: argument.span) }
    }
    return .unknown
  }

  /// A method that neither the project nor the tables have.
  func callUnknown(_ name: String, on receiver: Value, _ arguments: [Passed]) -> Value {
    let closures = arguments.compactMap { argument -> Closure? in
      guard case .closure(let closure) = argument.value else { return nil }
      return closure
    }
    if let run, let first = closures.first {
      if Idioms.immediateCallers.contains(name) {
        _ = call(first, [])
        return callUnknown(arguments.filter { $0.label == "completion" })
      }
      if Idioms.loopingCallers.contains(name), receiver.objects.allSatisfy({ !$0.isItem }) {
        var result = Value.unknown
        inUnknownLoop(of: run) { result = call(first, []) }
        return name == "forEach" ? .unknown : Value.flatList([result]).opened
      }
    }
    guard !Idioms.isHarmless(method: name) else {
      return callUnknown(arguments.filter { $0.value.objects.isEmpty })
    }
    escape(receiver, andWhatItHolds: false)
    return callUnknown(arguments)
  }

  func escape(_ value: Value, andWhatItHolds goesDeeper: Bool = true) {
    for leaf in value.leaves {
      switch leaf {
      case .object(let object) where !object.resolved.isItem:
        if !goesDeeper, object.mayLeadToBase, let base = object.base {
          escape(.object(base), andWhatItHolds: false)
        }
        // A tuple or a struct carries its views along.
        guard goesDeeper, object.className?.type?.kind != .class else { break }
        for field in object.fields.values { escape(field.value, andWhatItHolds: false) }
      case .object(let item), .anchor(let item, _): escape(item)
      case .maker(let maker): escape(maker.item)
      case .constraint(let made):
        made.isUnsure = true
        made.items.forEach(escape)
      case .table(let pairs) where goesDeeper:
        for pair in pairs { escape(pair.value, andWhatItHolds: false) }
      default: break
      }
    }
  }

  private func escape(_ item: Object) {
    // What is done to a view's own guide is done to place other things by it.
    guard item.resolved.guideKind == nil else { return }
    item.resolved.hasEscaped = true
  }

  func callLater(_ closure: Closure, at span: Span) {
    guard let run else { return perhaps(at: span) { _ = call(closure, []) } }
    run.waiting.append((closure, place(span)))
  }

  /// The body runs once, and nothing that it makes is taken to be all there is.
  func inUnknownLoop(of run: Run, _ body: () -> Void) {
    run.unknownLoops += 1
    body()
    run.unknownLoops -= 1
  }
}
