import CodeSyntax

/// All that any code in the project may do to one view.
struct Treatment: Sendable {
  /// The statements that make the constraints on it which some path activates.
  var constraints: Set<Site> = []
  var frameCount = 0
  var isInserted = false
  var hasEscaped = false
  var turnsMaskOff = false
  var hasAction = false
  var isEverHidden = false
  /// The flags that can keep touches from it, and that some code sets the other way.
  var liftedFlags: Set<ViewProperty> = []

  mutating func add(_ other: Treatment) {
    constraints.formUnion(other.constraints)
    frameCount = max(frameCount, other.frameCount)
    isInserted = isInserted || other.isInserted
    hasEscaped = hasEscaped || other.hasEscaped
    turnsMaskOff = turnsMaskOff || other.turnsMaskOff
    hasAction = hasAction || other.hasAction
    isEverHidden = isEverHidden || other.isEverHidden
    liftedFlags.formUnion(other.liftedFlags)
  }
}

/// What callers, subclasses and the paths that no run took may do, from every class's survey.
struct Treatments: Sendable {
  private var bySite: [Site: Treatment] = [:]
  private var embeddedControllers: Set<String> = []
  private let sizingWords = WordSet(["preferredContentSize", "systemLayoutSizeFitting"])

  init(_ surveys: some Sequence<Survey>) {
    for survey in surveys {
      for (site, treatment) in survey.treatments {
        bySite[site, default: Treatment()].add(treatment)
      }
      embeddedControllers.formUnion(survey.embeddedControllers)
    }
  }

  func of(_ view: Object) -> Treatment {
    var treatment = Treatment()
    for site in view.sites { treatment.add(bySite[site] ?? Treatment()) }
    // Its class may constrain it at a time that no run of another class comes to.
    for type in view.className?.type?.lineage ?? [] where view.nameDepth >= 0 && type.kind == .class
    {
      treatment.constraints.formUnion(bySite[Site(type.place).with(name: nil)]?.constraints ?? [])
    }
    return treatment
  }

  /// Whether a controller's view is given a size other than the screen's.
  func isEmbedded(_ controller: DeclaredType) -> Bool {
    embeddedControllers.contains(controller.shortName)
      || controller.lineage.contains { type in
        type.kind == .class
          && type.declarations.contains {
            $0.mentions(sizingWords) || $0.member.name == "preferredContentSize"
          }
      }
  }
}
