import CodeSyntax
import LayoutModel

/// One instance: a view, a guide, a controller, a struct, or something of which nothing is known.
final class Object {
  /// Objects are numbered as they come to be known.
  let number: Int
  let entry: Int
  var className: ClassName?
  /// Whether the code made it, so that it is of that very class and no subclass.
  var isExact = false
  /// Whether it stands for whatever a property, a parameter or a `superview` holds.
  var isStandIn = false
  /// The object that a stand-in turned out to be.
  var successor: Object?
  var fields: [String: Variable] = [:]
  /// How often each of its methods was called after the set-up.
  var laterRuns: [ObjectIdentifier: Int] = [:]

  var name: String?
  /// How deep in calls it was named. A name that an outer caller gives is better.
  var nameDepth = Int.max
  /// Where it is made, or else declared.
  var place: Place?
  /// The object that it is a guide, a part or the superview of.
  var base: Object?
  var guideKind: Guide.Kind?
  var ownsGuide = false

  /// Every view that it is ever added to, the latest last.
  var parents: [Object] = []
  var arranged: [Object] = []
  var settings: [(property: ViewProperty, value: Value, step: Step)] = []
  var isConstrained = false
  /// Whether it was handed to code that cannot be read.
  var hasEscaped = false
  /// Its counterpart in a storyboard or XIB.
  var nibItem: Item?
  /// The first property that held it, and whose property that is.
  var holder: Declaration?
  var owner: Object?
  /// Whether its initializer was followed.
  var isInitialized = false
  /// Whether it stands for a flag, a number or a case.
  var isPlain = false
  /// Whether it is the frame or the bounds of `base`.
  var isRectangle = false
  /// Whether it may be a library's door to `base`, as `snp` is.
  var mayLeadToBase = false
  var hasUnknownMeasures = false

  // Only a run keeps these.
  /// Back to front, with its guides.
  var subviews: [Object] = []
  var wasRemoved = false
  var isBorrowed = false
  var needsConstraintsUpdated = false
  /// What its place and settings rest on, and what its being hidden does.
  var causes: Set<Int> = []
  var hidingCauses: Set<Int> = []

  init(number: Int, entry: Int) {
    self.number = number
    self.entry = entry
  }

  var resolved: Object {
    var object = self
    while let next = object.successor { object = next }
    return object
  }

  var isGuide: Bool { guideKind != nil || className?.isGuide == true }
  var isInUse: Bool { isConstrained || !parents.isEmpty }
  var isItem: Bool { isInUse || nibItem != nil || isGuide || className?.isView == true }

  /// Nil when its class is not known well enough to tell.
  func isInstance(of typeName: String) -> Bool? {
    if className?.classes.contains(typeName.lastComponent) == true { return true }
    return isExact && Idioms.isView([typeName]) && isFollowedWhole ? false : nil
  }

  /// Makes a stand-in one with the object that it stood for.
  func become(_ other: Object) {
    guard other !== self else { return }
    successor = other
    other.fields.merge(fields) { own, _ in own }
    other.parents = parents + other.parents
    other.arranged = arranged + other.arranged
    other.settings += settings
    other.holder = other.holder ?? holder
    other.hasEscaped = other.hasEscaped || hasEscaped
    other.isConstrained = other.isConstrained || isConstrained
    if !other.isExact, className?.classes.count ?? 0 > other.className?.classes.count ?? 0 {
      other.className = className
    }
  }

  /// Breaks the cycles among objects.
  func release() {
    (fields, parents, arranged, settings) = ([:], [], [], [])
    (base, successor, owner, subviews) = (nil, nil, nil, [])
  }
}

final class MadeConstraint {
  typealias End = (item: Object, attribute: Attribute)

  let number: Int
  let first: End
  let second: End?
  let relation: Relation
  var constant = Amount(0)
  var multiplier = Amount(1)
  var priority = Amount(Constraint.requiredPriority)
  var identifier: String?
  var syntax: Syntax
  var step: Step
  /// The statement that makes it, or the call of the wrapper that does. Nil for Interface
  /// Builder's.
  var place: Place?
  /// The statement inside that wrapper.
  var inner: Place?
  /// The expression for its constant, where `place` has one.
  var constantSpan: Span?
  /// Whether it was made in a wrapper with no caller, so that its items may be any views.
  var isUncalled = false
  /// The variable or outlet that holds it.
  var name: String?
  var isHeldByProperty = false
  var makerMode: Idioms.MakerMode?
  /// The call of `makeConstraints` or its like.
  var makerCall: Place?
  /// Whether it only gave its constant to another, as in `updateConstraints`.
  var isOnlyAnUpdate = false
  var changes: [(amount: Amount, place: Place)] = []
  /// Whether code that cannot be read has had it, or its items could not be told.
  var isUnsure = false

  // Only a run keeps these.
  var isActive = false
  var isSwitchedByCode = false
  var isBorrowed = false
  var isInUnknownLoop = false
  var activationEntry: Int?
  /// The item that was in no hierarchy with the other when it was activated.
  var looseItem: Object?
  var causes: Set<Int> = []

  var items: [Object] { [first.item.resolved] + (second.map { [$0.item.resolved] } ?? []) }

  init(
    number: Int, _ first: End, _ relation: Relation, _ second: End?, syntax: Syntax, step: Step
  ) {
    self.number = number
    self.first = first
    self.relation = relation
    self.second = second
    self.syntax = syntax
    self.step = step
  }
}

/// One run of a function.
final class CallFrame {
  let declaration: Declaration?
  let file: SourceFile
  let owner: DeclaredType?
  let receiver: Value
  /// The frame that called it, and where. Nil for an entry, and for a property's initial value.
  var caller: (frame: CallFrame, span: Span)?
  /// What its caller handed it.
  var given: [Value] = []
  var usesReceiver = false
  /// How many objects there were at its start.
  var firstObject = 0

  init(_ declaration: Declaration?, file: SourceFile, owner: DeclaredType?, receiver: Value) {
    self.declaration = declaration
    self.file = file
    self.owner = owner
    self.receiver = receiver
  }

  convenience init(_ declaration: Declaration, receiver: Value) {
    self.init(declaration, file: declaration.file, owner: declaration.owner, receiver: receiver)
  }
}

/// When something happens: in which of a class's entries, and on which way through its branches.
struct Step: Sendable {
  struct Decision: Hashable, Sendable {
    /// Each time that a branch is reached counts as a new one.
    var branch: Int
    var arm: Int
  }

  var entry: Int
  var path: [Decision]

  /// Whether one run of the code can take both.
  func isCompatible(with other: Step) -> Bool {
    !path.contains { own in other.path.contains { $0.branch == own.branch && $0.arm != own.arm } }
  }
}
