import LayoutModel

/// Which way one run goes through a class's code.
struct Route: Hashable {
  struct Leg: Hashable {
    /// Nil for the set-up.
    var entry: Survey.LaterEntry?
    /// The arms to take, by their branches, where the code leaves the choice open.
    var arms: [Site: Int] = [:]
  }

  var legs = [Leg()]
}

/// Something that only the running app knows. A run answers each once, and keeps to its answer.
indirect enum Question {
  case equals(subject: String, value: String)
  case not(Question)
  case both(Question, Question)
  case either(Question, Question)

  static func holds(_ subject: String) -> Question { .equals(subject: subject, value: "true") }
}

/// One way through the code, taken as the app would take it: one arm of each branch.
final class Run {
  /// Another route, and the arm that it would reach.
  struct Detour {
    var target: Site
    var leg: Int
    var branch: Site
    var arm: Int
  }

  /// A choice that was open.
  struct Choice {
    var leg: Int
    var branch: Site
    var otherArms: [Int]
    /// An index into `causes`.
    var cause: Int
  }

  /// Most causes are never told, so their words are put together late.
  struct Cause {
    var kind: CodeRun.Cause.Kind
    /// For an answer, what follows the condition's own text.
    var text: String
    var place: Place

    var told: CodeRun.Cause {
      let longest = 60
      var condition = kind == .answer ? place.file.text[place.span] : ""
      condition = condition.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      if condition.count > longest { condition = condition.prefix(longest) + "…" }
      let words = condition.isEmpty ? text : "\(condition) \(text)"
      return CodeRun.Cause(kind, words, at: place.range.start.withoutColumn)
    }
  }

  let route: Route
  let survey: Survey
  let screen: CodeRun.Screen
  var leg = 0
  /// The instance whose layout this is.
  var subject: Object?
  var nib: ViewLayout?
  var isInitializing = true
  var isInLayoutPass = false
  var hasAskedAboutScreen = false
  /// Whether it came to something that the app would not survive, and so is no run of the app's.
  var isImpossible = false
  /// How many loops of unknown length the code in hand is in.
  var unknownLoops = 0
  /// Closures that were handed to code that may call them.
  var waiting: [(closure: Closure, place: Place)] = []

  var causes: [Cause] = []
  /// The causes that the route forced.
  var forcedCauses: [Int] = []
  var entryCause: Int?
  private(set) var reachedArms: Set<Site> = []
  private(set) var detours: [Detour] = []
  private var answers: [String: (value: String, choice: Choice)] = [:]
  private var denials: [String: [String: Choice]] = [:]

  /// What the entry in hand has switched, of the constraints that were there before it.
  var activated: [(made: MadeConstraint, place: Place)] = []
  var deactivatedLate: [(made: MadeConstraint, place: Place)] = []
  var switched: Set<Int> = []
  var hasMadeConstraints = false
  /// Whether UIKit, or the owner of a cell, is sure to call the entry in hand more than once.
  var isRepeatable = false
  /// Called before the first deactivation that follows an activation.
  var onPassingState: () -> Void = {}

  init(_ route: Route, survey: Survey, screen: CodeRun.Screen) {
    self.route = route
    self.survey = survey
    self.screen = screen
  }

  func addCause(_ kind: CodeRun.Cause.Kind, _ text: String, at place: Place) -> Int {
    causes.append(Cause(kind: kind, text: text, place: place))
    return causes.count - 1
  }

  /// The arm that the route asks for, or else the one that does the most.
  func preferredArm(at branch: Site, among arms: [Int]) -> Int {
    if let forced = route.legs[leg].arms[branch], arms.contains(forced) { return forced }
    let weights = arms.map { survey.weights[branch.with(part: $0)] ?? 0 }
    return arms[weights.firstIndex(of: weights.max() ?? 0) ?? 0]
  }

  func choice(at branch: Site, otherArms: [Int], _ text: String, at place: Place) -> Choice {
    let cause = addCause(.answer, text, at: place)
    if route.legs[leg].arms[branch] != nil { forcedCauses.append(cause) }
    return Choice(leg: leg, branch: branch, otherArms: otherArms, cause: cause)
  }

  /// Answers as wanted, as far as earlier answers allow. `choices` gets those that it rests on.
  func settle(
    _ question: Question, wanting wanted: Bool, choices: inout [Choice], new: () -> Choice
  ) -> Bool {
    switch question {
    case .not(let inner): return !settle(inner, wanting: !wanted, choices: &choices, new: new)
    case .both(let first, let second):
      return settle(first, wanting: wanted, choices: &choices, new: new)
        && settle(second, wanting: wanted, choices: &choices, new: new)
    case .either(let first, let second):
      return settle(first, wanting: wanted, choices: &choices, new: new)
        || settle(second, wanting: wanted, choices: &choices, new: new)
    case .equals(let subject, let value):
      if let (answer, choice) = known(subject, equals: value) {
        choices.append(choice)
        return answer
      }
      let choice = new()
      choices.append(choice)
      if wanted {
        answers[subject] = (value, choice)
      } else {
        denials[subject, default: [:]][value] = choice
      }
      return wanted
    }
  }

  func known(_ subject: String, equals value: String) -> (answer: Bool, choice: Choice)? {
    if let answer = answers[subject] { return (answer.value == value, answer.choice) }
    return denials[subject]?[value].map { (false, $0) }
  }

  /// Notes the arm that was taken, and how the others could be reached.
  func took(
    _ arm: Int, of arms: [Int], at branch: Site, because choices: [Choice], isDecisive: Bool = false
  ) {
    reachedArms.insert(branch.with(part: arm))
    guard isDecisive || survey.decisiveBranches.contains(branch), let choice = choices.last else {
      return
    }
    for other in arms where other != arm {
      let isDirect = choice.branch == branch && choice.leg == leg
      guard let turn = isDirect ? other : choice.otherArms.first else { continue }
      detours.append(
        Detour(target: branch.with(part: other), leg: choice.leg, branch: choice.branch, arm: turn))
    }
  }
}
