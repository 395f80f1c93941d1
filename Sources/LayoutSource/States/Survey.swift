import CodeSyntax

/// A spot in the code, by which one run recognises what another met.
struct Site: Hashable, Sendable {
  var file: Word
  var offset: Int
  /// Tells apart what shares a spot: the arms of a branch, or the statements of a wrapper.
  var part = 0

  init(_ place: Place) {
    file = place.file.pathWord
    offset = place.span.start
  }

  /// For the view that is made here, and put in a variable.
  func with(name: String?) -> Site { with(part: Int(Word(name ?? "").hash)) }

  func with(part: Int) -> Site {
    var site = self
    site.part = part
    return site
  }
}

/// What following every path through one class showed. It says which paths are worth a run.
struct Survey: Sendable {
  /// A method or an observer that can run after the set-up, and changes the layout.
  struct LaterEntry: Hashable, Sendable {
    /// The number of the object that it belongs to.
    var receiver: Int
    var declaration: Site
  }

  /// By arm: how much it does to views and constraints.
  var weights: [Site: Int] = [:]
  /// The branches at which the class's own code changes the layout.
  var decisiveBranches: Set<Site> = []
  var laterEntries: [LaterEntry] = []
  /// The class's functions that name one of its views, or call one that does.
  var viewMethods: Set<Site> = []
  /// Whether it makes a constraint or adds a view.
  var builds = false
  var treatments: [Site: Treatment] = [:]
  /// The classes of the controllers whose views it puts inside others.
  var embeddedControllers: Set<String> = []
  /// The statements that make constraints, read or not.
  var statements: [Place] = []
}

extension Object {
  /// What the same view is known by in another run: its property, and where it is made.
  var sites: [Site] {
    let made = place.map { Site($0).with(name: name) }
    return [holder.map { Site($0.place) }, made].compactMap { $0 }
  }
}

extension MadeConstraint {
  var site: Site? { place.map { Site($0).with(part: inner?.span.start ?? 0) } }
}

extension Interpreter {
  /// Notes that the code in hand does something to a layout, so that its branches matter.
  func noteEffect() {
    guard run == nil, !step.path.isEmpty else { return }
    // What a helper does at a later time, as a presenter of notices does, is a layout of its own.
    let isOwn = entries[step.entry].isSetUp ? !isInBorrowedCode : foreignClass == nil
    for decision in step.path {
      guard let site = branchSites[decision.branch] else { continue }
      survey.weights[site.branch.with(part: site.arms[decision.arm]), default: 0] += 1
      if isOwn { survey.decisiveBranches.insert(site.branch) }
    }
    if isOwn, let entry = laterEntry, survey.laterEntries.last != entry {
      survey.laterEntries.append(entry)
    }
  }

  /// Whether the code in hand is that of a superclass, or of another view or controller.
  var isInBorrowedCode: Bool { foreignClass.map { $0.isView || $0.isController } ?? false }

  /// The class that the code in hand serves, unless that is the one whose layout this is.
  private var foreignClass: ClassName? {
    var current = frame
    while current.declaration?.isShared == true, let caller = current.caller {
      current = caller.frame
    }
    guard let type = current.owner, type.kind == .class, !ownTypes.contains(where: { $0 === type })
    else { return nil }
    return ClassName(type.shortName, type)
  }

  /// Call it when every entry has run.
  func finishedSurvey() -> Survey {
    var result = survey
    var treatments: [Int: Treatment] = [:]
    for (happening, _, _) in happenings {
      switch happening {
      case .activation(let made, let isActive) where isActive != false:
        guard let site = made.site else { continue }
        for item in made.items {
          treatments[item.number, default: .init()].constraints.insert(site)
        }
      case .insertion(let view, _):
        treatments[view.resolved.number, default: .init()].isInserted = true
        if let owner = view.base?.resolved.className, owner.isController {
          result.embeddedControllers.insert(owner.name)
        }
      default: break
      }
    }
    for object in objects where object.successor == nil && object.isItem {
      var treatment = treatments[object.number] ?? Treatment()
      treatment.hasEscaped = object.hasEscaped
      for (property, value, _) in object.settings {
        if property == .frame { treatment.frameCount += 1 }
        if property == .action || property == .recognizer { treatment.hasAction = true }
        if [.isInteractive, .isEnabled, .alpha].contains(property), value.truth != false {
          treatment.liftedFlags.insert(property)
        }
        if property == .isHidden, value.truth != false { treatment.isEverHidden = true }
        if property == .translatesMask, value.truth != true { treatment.turnsMaskOff = true }
      }
      for site in object.sites { result.treatments[site, default: .init()].add(treatment) }
    }
    result.statements = unread + constraints.compactMap(\.place)
    result.builds = !result.statements.isEmpty || treatments.values.contains(where: \.isInserted)
    result.viewMethods = viewMethods()
    return result
  }

  private func viewMethods() -> Set<Site> {
    let held = objects.filter(\.isItem).compactMap(\.holder?.member.name)
    var words = Set((held + ["view", "contentView"]).map(Word.init))
    var rest = ownTypes.flatMap(\.lineage).filter { $0.kind == .class }.flatMap(\.declarations)
    var found: Set<Site> = []
    while !rest.isEmpty {
      let split = rest.partition {
        $0.file.outline.words[$0.member.words].contains(where: words.contains)
      }
      guard split < rest.count else { break }
      found.formUnion(rest[split...].map { Site($0.place) })
      words = Set(rest[split...].map { Word($0.member.name) })
      rest.removeSubrange(split...)
    }
    return found
  }
}
