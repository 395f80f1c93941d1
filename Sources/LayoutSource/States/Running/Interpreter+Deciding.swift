import CodeSyntax
import LayoutModel

/// Choosing one arm where the code does not say which.
extension Interpreter {
  /// One condition of a branch.
  struct Doubt {
    var question: Question
    var span: Span
    var words = (yes: "is true", no: "is false")
  }

  /// A value that is unknown is the same wherever it goes, if it has an identity. If not, the same
  /// words are taken to mean the same.
  func subject(of value: Value, writtenAt span: Span) -> String {
    if case .object(let object) = value { return "#\(object.resolved.number)" }
    let written = frame.file.text.bytes[span.start..<span.end]
    let prefix = written.starts(with: "self.".utf8) ? "self.".utf8.count : 0
    return String(decoding: written.dropFirst(prefix).filter { $0 > 0x20 }, as: UTF8.self)
  }

  func question(whether value: Value, writtenAt span: Span) -> Question {
    if case .question(let question) = value { return question }
    return .holds(subject(of: value, writtenAt: span))
  }

  func question(whether first: Value, equals second: Value, _ spans: (Span, Span)) -> Question {
    if first.constantName != nil, second.constantName == nil {
      return question(whether: second, equals: first, (spans.1, spans.0))
    }
    if case .flag(let flag) = second {
      let holds = question(whether: first, writtenAt: spans.0)
      return flag ? holds : .not(holds)
    }
    let own = subject(of: first, writtenAt: spans.0)
    return second.constantName.map { .equals(subject: own, value: $0) }
      ?? .holds(own + "==" + subject(of: second, writtenAt: spans.1))
  }

  func doubt(whetherPresent value: Value, writtenAt span: Span) -> Doubt {
    let isNil = Question.equals(subject: subject(of: value, writtenAt: span), value: "nil")
    return Doubt(question: .not(isNil), span: span, words: ("is not nil", "is nil"))
  }

  /// Settles one condition of the branch at `site`, whose first arm is for true.
  func settle(_ doubt: Doubt, at site: Site, in run: Run, choices: inout [Run.Choice]) -> Bool {
    let wanted = run.preferredArm(at: site, among: [0, 1]) == 0
    var own: Run.Choice?
    let holds = run.settle(doubt.question, wanting: wanted, choices: &choices) {
      let choice =
        own ?? run.choice(at: site, otherArms: [wanted ? 1 : 0], "", at: place(doubt.span))
      own = choice
      return choice
    }
    if let own { run.causes[own.cause].text = holds ? doubt.words.yes : doubt.words.no }
    return holds
  }

  /// A branch with one condition. What follows in the statement rests on the answer.
  func decide(_ doubt: Doubt, at span: Span, in run: Run) -> Bool {
    let site = Site(place(span))
    var choices: [Run.Choice] = []
    let holds = settle(doubt, at: site, in: run, choices: &choices)
    follow(holds ? 0 : 1, of: [0, 1], at: site, because: choices, in: run)
    return holds
  }

  func follow(_ arm: Int, of arms: [Int], at site: Site, because choices: [Run.Choice], in run: Run)
  {
    run.took(arm, of: arms, at: site, because: choices)
    step.path += choices.map { Step.Decision(branch: $0.cause, arm: arm) }
  }

  /// The case that a `switch` takes, among those that its subject's value leaves possible.
  func decide(
    among cases: [(index: Int, patterns: [Value], span: Span)], of value: Value, at span: Span,
    in run: Run
  ) -> Int {
    let (site, subject) = (Site(place(span)), subject(of: value, writtenAt: span))
    var choices: [Run.Choice] = []
    var open: [Int] = []
    for arm in cases {
      let known = arm.patterns.map { run.known(subject, equals: $0.constantName ?? "") }
      choices += known.compactMap { $0?.choice }
      if known.contains(where: { $0?.answer == true }) {
        open = [arm.index]
        break
      }
      if known.isEmpty || known.contains(where: { $0 == nil }) { open.append(arm.index) }
    }
    let taken = run.preferredArm(at: site, among: open.isEmpty ? [cases[0].index] : open)
    if open.count > 1, let arm = cases.first(where: { $0.index == taken }) {
      let name = arm.patterns.first?.constantName
      let outcome = name.map { "is .\($0)" } ?? "takes the case at line \(line(of: arm.span))"
      let choice = run.choice(
        at: site, otherArms: open.filter { $0 != taken }, outcome,
        at: place(span))
      let others = cases.flatMap(\.patterns).compactMap(\.constantName)
      for value in name.map({ [$0] }) ?? others {
        let question = Question.equals(subject: subject, value: value)
        _ = run.settle(question, wanting: name != nil, choices: &choices) { choice }
      }
      choices.append(choice)
    }
    follow(taken, of: cases.map(\.index), at: site, because: choices, in: run)
    return taken
  }

  /// A flag that hides or activates is worth trying both ways. `usual` is the way to try first.
  func settled(_ value: Value, usually usual: Bool, source: Span, at span: Span) -> Value {
    guard value.truth == nil else { return value }
    guard let run else {
      _ = explore(arms: 2, at: span) { arm in
        if arm == 0 { noteEffect() }
        return .next
      }
      return value
    }
    let holds = question(whether: value, writtenAt: source)
    var doubt = Doubt(question: usual ? holds : .not(holds), span: source)
    if !usual { doubt.words = ("is false", "is true") }
    return .flag(decide(doubt, at: span, in: run) == usual)
  }

  /// The causes that the statement in hand rests on.
  var presentCauses: Set<Int> {
    Set(step.path.map(\.branch) + [run?.entryCause].compactMap { $0 })
  }

  private func line(of span: Span) -> Int { frame.file.lines.position(of: span.start).line }
}

extension Value {
  /// How a question spells it, if it is a constant.
  var constantName: String? {
    switch self {
    case .null: "nil"
    case .flag(let flag): String(flag)
    case .symbol(let name): name
    case .number(let number): number.pointText
    default: nil
    }
  }
}
