import LayoutModel

/// All that one class or scene may do to its views, on any path through its code.
///
/// `layout` holds every view and constraint that the code can make. A constraint is active in it
/// when the set-up surely leaves it so. The other states follow from `events`.
struct CodeLayout: Sendable {
  /// A way into the code.
  struct Entry: Sendable {
    var name: String
    /// Whether it runs once, as the class is made or its view is loaded.
    var isSetUp: Bool
  }

  /// What the model does not say of a view or a guide.
  struct ItemFacts: Sendable {
    /// Its class and the superclasses that are known; empty when it may be anything.
    var classes: [String] = []
    /// False when it may be of a subclass.
    var isExact = false
    var isStandIn = false
    /// Every view that it may be in. A superview that is only supposed is not listed.
    var parents: [Int] = []
    var isArranged = false
    var variable: String?
    var texts: [String] = []
    var identifiers: [String] = []
  }

  struct Change: Sendable {
    var amount: Amount
    var range: SourceRange
  }

  struct ConstraintFacts: Sendable {
    var constant: Amount
    var multiplier: Amount
    var priority: Amount
    var changes: [Change] = []
    var step: Step
    /// The function that its statement is in.
    var method: String?
    var inWrapper: SourceRange?
    var constantRange: SourceRange?
    /// Whether it was made in a wrapper with no caller.
    var isUncalled = false
    var variable: String?
    var isHeldByProperty = false
    var makerMode: Idioms.MakerMode?
    var makerCall: SourceRange?
  }

  struct Event: Sendable {
    enum Kind: Sendable {
      /// With nil when it may switch either way.
      case activation(constraint: Int, Bool?)
      case insertion(Item, into: Item)
      case removal(Item)
    }

    var kind: Kind
    var range: SourceRange
    /// The function that its statement is in.
    var method: String?
    var step: Step
  }

  var layout: ViewLayout
  var isDependency: Bool
  var views: [ItemFacts] = []
  var guides: [ItemFacts] = []
  var constraints: [ConstraintFacts] = []
  /// How many of the views, from the first on, come from a storyboard or XIB.
  var drawnViewCount = 0
  /// The first outlet to each of those.
  var outlets: [Int: SceneMatcher.Match] = [:]
  var entries: [Entry] = []
  /// In the order in which they happen within each entry.
  var events: [Event] = []
  /// Constants set on constraints that other code made, by the name of the property that holds
  /// them.
  var looseChanges: [(name: String, change: Change)] = []
  /// Statements that make constraints, but could not be understood.
  var unread: [SourceRange] = []
  /// Whether a limit on the work was reached.
  var isCutShort = false
  var survey = Survey()

  func facts(of item: Item) -> ItemFacts {
    switch item {
    case .view(let index): views[index]
    case .guide(let index): guides[index]
    }
  }
}
