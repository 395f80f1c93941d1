import CodeSyntax
import LayoutModel

/// Runs one class's code on what is known without running the app, and notes what it does to views.
///
/// Where a condition is unknown, every arm runs from the same variables, which afterwards hold any
/// of the results. So the record is of all that may happen, and each part has the `Step` that leads
/// to it. With a `Run`, only one arm runs, and the objects are as the app would have them.
final class Interpreter {
  enum Limit {
    static let stepsInEntry = 40_000
    static let steps = 400_000
    static let callDepth = 20
    static let recursion = 150
    /// How many custom views deep the initializers are followed.
    static let nestedViews = 2
    static let laterRuns = 2
    static let turnsOfLoop = 40
    static let constraints = 5000
  }

  enum Happening {
    /// With nil when it may switch either way.
    case activation(MadeConstraint, Bool?)
    case insertion(Object, into: Object)
    case removal(Object)
  }

  let index: Index
  let run: Run?
  /// The classes whose layout it is.
  var ownTypes: [DeclaredType] = []
  var survey = Survey()
  /// By the numbers of branches: where each is, and which of its arms were possible.
  private(set) var branchSites: [(branch: Site, arms: [Int])?] = [nil]
  /// The entry in hand, if a run may start with it after the set-up.
  var laterEntry: Survey.LaterEntry?
  /// Whether the last jump was a `break`.
  var hasBroken = false
  var frame: CallFrame
  var scope = Scope(in: nil)
  var step = Step(entry: 0, path: [])
  /// What the function or closure in hand has returned on the paths so far.
  var returned = Value.unset
  /// The views and constraints that its statements came to, which a result builder would collect.
  var listed: [Value] = []
  var deferred: [(body: [Statement], scope: Scope)] = []
  var running: [(declaration: Declaration, receiver: Value)] = []
  var recursion = 0
  var nestedViews = 0
  /// The custom views that the code made.
  var innerViews: [Object] = []
  /// The constraints from this one on belong to a maker's closure that is still running.
  var firstUnfinished: Int?
  var statics: [ObjectIdentifier: Variable] = [:]
  /// The raw values of the enum cases that were mentioned.
  var rawValues: [String: Value] = [:]
  var capturedScopes: [Scope] = []
  /// For each function that ran, whether none of its code was passed over.
  var ranWhole: [ObjectIdentifier: Bool] = [:]
  var skippedArms = 0

  private(set) var objects: [Object] = []
  var constraints: [MadeConstraint] = []
  var happenings: [(what: Happening, place: Place, step: Step)] = []
  var entries: [CodeLayout.Entry] = []
  /// Constants set on constraints that this class's code did not make, by the property that holds
  /// them.
  var looseChanges: [(name: String, amount: Amount, place: Place)] = []
  /// Statements that make constraints whose attributes or items could not be told.
  var unread: [Place] = []
  private(set) var isCutShort = false

  private(set) var steps = 0
  private var stepLimit = Limit.stepsInEntry
  private var openBranches = 0
  private var journal: [(variable: Variable, old: Value)] = []

  init(index: Index, file: SourceFile, run: Run? = nil) {
    self.index = index
    self.run = run
    frame = CallFrame(nil, file: file, owner: nil, receiver: .unknown)
  }

  deinit {
    for object in objects { object.release() }
    for scope in capturedScopes { scope.variables = [:] }
  }

  func place(_ span: Span) -> Place { Place(file: frame.file, span: span) }

  func beginEntry(_ entry: CodeLayout.Entry) {
    step = Step(entry: entries.count, path: [])
    entries.append(entry)
    laterEntry = nil
    stepLimit = min(Limit.steps, steps + Limit.stepsInEntry)
  }

  /// False once the work allowed is used up.
  func spend() -> Bool {
    steps += 1
    if steps <= stepLimit, recursion < Limit.recursion { return true }
    isCutShort = true
    return false
  }

  // MARK: Objects

  func newObject(_ className: ClassName?, at place: Place? = nil) -> Object {
    let object = Object(number: objects.count, entry: step.entry)
    object.className = className
    object.place = place
    if run != nil { object.isBorrowed = isInBorrowedCode }
    objects.append(object)
    return object
  }

  func standIn(_ className: ClassName?, named name: String?, at place: Place? = nil) -> Object {
    let object = newObject(className?.name.isEmpty == true ? nil : className, at: place)
    object.isStandIn = true
    object.name = name
    return object
  }

  /// What a variable of this type holds when nothing is known of it.
  func unknownValue(of type: TypeName?, named name: String?, at place: Place?) -> Value {
    guard let type else { return .object(standIn(nil, named: name, at: place)) }
    guard !type.isArray else { return .unknown }
    let className = Idioms.plainTypes.contains(type.name) ? nil : resolve(type.name)
    guard let className, className.type?.kind != .enum else {
      return run == nil ? .unknown : plainStandIn()
    }
    return .object(standIn(className, named: name, at: place))
  }

  func resolve(_ typeName: String) -> ClassName {
    if typeName == "Self", let owner = frame.owner { return ClassName(owner.shortName, owner) }
    return index.resolve(typeName, in: frame.owner, file: frame.file)
  }

  /// Gives views and constraints the name of the variable that they are put in.
  func name(_ value: Value, _ name: String, depth: Int) {
    guard name != "self", name != "_" else { return }
    let isProperty = depth == 0
    for option in value.options {
      if case .object(let object) = option, depth < object.resolved.nameDepth {
        (object.resolved.name, object.resolved.nameDepth) = (name, depth)
      } else if case .constraint(let made) = option, !made.isHeldByProperty {
        (made.name, made.isHeldByProperty) = (name, isProperty)
      }
    }
  }

  /// Notes that a property holds these views and constraints.
  func hold(_ value: Value, in property: Declaration, of owner: Object?) {
    // A view is not called by a reference back to it, such as its own or its part's delegate.
    if let owner, case .object(let held) = value,
      sequence(first: owner.resolved, next: \.owner?.resolved).prefix(Limit.callDepth)
        .contains(where: { $0 === held.resolved })
    {
      return
    }
    name(value, property.member.name, depth: 0)
    guard case .object(let held) = value, held.resolved.holder == nil else { return }
    if held.resolved.name == property.member.name {
      (held.resolved.holder, held.resolved.owner) = (property, owner)
    }
  }

  // MARK: Paths

  func write(_ value: Value, to variable: Variable) {
    if openBranches > 0 { journal.append((variable, variable.value)) }
    variable.value = value
  }

  /// Runs every arm of a branch that may go any way. `run` tells how the arm ends.
  /// - Parameter numbers: What the arms are among all of the branch's, if not the first ones.
  func explore(arms: Int, at span: Span? = nil, numbers: [Int]? = nil, _ run: (Int) -> Flow) -> Flow
  {
    branchSites.append(span.map { (Site(place($0)), numbers ?? Array(0..<arms)) })
    openBranches += 1
    let (branch, start, outerPath) = (branchSites.count - 1, journal.count, step.path)
    var flows: [Flow] = []
    var written: [[ObjectIdentifier: Value]] = []
    var variables: [Variable] = []
    var seen: Set<ObjectIdentifier> = []
    for arm in 0..<arms {
      step.path = outerPath + [Step.Decision(branch: branch, arm: arm)]
      flows.append(run(arm))
      var values: [ObjectIdentifier: Value] = [:]
      for (variable, old) in journal[start...].reversed() {
        let key = ObjectIdentifier(variable)
        if values[key] == nil { values[key] = variable.value }
        if seen.insert(key).inserted { variables.append(variable) }
        variable.value = old
      }
      journal.removeSubrange(start...)
      written.append(values)
    }
    openBranches -= 1
    for variable in variables {
      let reaching = (0..<arms).filter { variable.isField || flows[$0] != .exit }
      let values = reaching.map { written[$0][ObjectIdentifier(variable)] ?? variable.value }
      write(values.reduce(.unset) { $0.joined(with: $1) }, to: variable)
    }
    // What follows a `guard` lies on the one arm that goes on.
    let continuing = (0..<arms).filter { flows[$0] == .next }
    step.path = outerPath
    if continuing.count == 1, arms > 1 {
      step.path.append(Step.Decision(branch: branch, arm: continuing[0]))
    }
    if !continuing.isEmpty { return .next }
    return flows.contains(.jump) ? .jump : .exit
  }

  /// Runs code that may or may not run.
  func perhaps(at span: Span? = nil, _ run: () -> Void) {
    _ = explore(arms: 2, at: span) { arm in
      if arm == 0 { run() }
      return .next
    }
  }
}

/// How a statement ends.
enum Flow {
  case next, jump, exit
}
