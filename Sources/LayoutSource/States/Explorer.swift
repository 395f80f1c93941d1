import LayoutModel

/// Runs one class's code along each route that its survey makes worth trying, and collects the
/// states.
final class Explorer {
  /// On each screen that the code can tell from another.
  private static let mostRuns = 48
  private static let mostSteps = 80_000

  struct Result: Sendable {
    var layouts: [ViewLayout]
    /// The statements behind their constraints.
    var statements: [Place]
    /// Whether a bound on the work was reached.
    var isCutShort: Bool
  }

  private let recorder: Recorder
  private let owner: LayoutOwner
  private let survey: Survey
  private let index: Index
  private var hasRoutesLeft = false
  private var hasLongRun = false
  private var steps = 0

  init(_ owner: LayoutOwner, survey: Survey, in project: Project, treatments: Treatments) {
    self.owner = owner
    self.survey = survey
    index = project.index
    recorder = Recorder(owner, in: project, treatments: treatments)
  }

  func explore(on screens: [CodeRun.Screen]) -> Result {
    let dependsOnScreen = explore(on: screens[0])
    if dependsOnScreen {
      for screen in screens.dropFirst() { _ = explore(on: screen) }
    }
    let catalogues = recorder.keptCatalogues
    let layouts = catalogues.compactMap { $0.finished(isCutShort: hasLongRun) }.map { layout in
      dependsOnScreen ? layout : layout.onAnyScreen
    }
    return Result(
      layouts: layouts, statements: catalogues.flatMap { $0.statements.values.joined() },
      isCutShort: hasRoutesLeft || hasLongRun)
  }

  /// Takes each later entry, then each arm not yet reached, then pairs of entries.
  /// Tells whether the code asked about the screen.
  private func explore(on screen: CodeRun.Screen) -> Bool {
    let entries = survey.laterEntries.uniqued()
    var pending: [(route: Route, target: Site?)] = [(Route(), nil)]
    pending += entries.map { (Route(legs: [Route.Leg(), Route.Leg(entry: $0)]), nil) }
    var (reached, planned) = (Set<Site>(), Set<Site>())
    var singles: [(route: Route, repeats: Bool, switched: Set<Int>)] = []
    var (runs, hasAsked, hasPaired) = (0, false, false)
    steps = 0
    while !pending.isEmpty {
      let (route, target) = pending.removeFirst()
      if target.map(reached.contains) != true {
        guard runs < Self.mostRuns, steps < Self.mostSteps else {
          hasRoutesLeft = true
          break
        }
        runs += 1
        let run = perform(route, on: screen)
        hasAsked = hasAsked || run.hasAskedAboutScreen
        reached.formUnion(run.reachedArms)
        for detour in run.detours where !hasPaired && !reached.contains(detour.target) {
          guard planned.insert(detour.target).inserted else { continue }
          var next = route
          next.legs[detour.leg].arms[detour.branch] = detour.arm
          pending.append((next, detour.target))
        }
        if route.legs.count == 2, !run.isImpossible {
          singles.append((route, run.isRepeatable && run.hasMadeConstraints, run.switched))
        }
      }
      if pending.isEmpty, !hasPaired {
        hasPaired = true
        pending = Self.pairs(of: singles).map { ($0, nil) }
      }
    }
    return hasAsked
  }

  /// An entry that repeats, after itself, and two that switch one constraint, in either order.
  private static func pairs(of singles: [(route: Route, repeats: Bool, switched: Set<Int>)])
    -> [Route]
  {
    singles.flatMap { first in
      singles.compactMap { second in
        let (one, other) = (first.route.legs, second.route.legs)
        let isRepeat = first.repeats && second.repeats && one[1].entry == other[1].entry
        guard one[0] == other[0], isRepeat || !first.switched.isDisjoint(with: second.switched)
        else { return nil }
        return Route(legs: one + [other[1]])
      }
    }
  }

  private func perform(_ route: Route, on screen: CodeRun.Screen) -> Run {
    let run = Run(route, survey: survey, screen: screen)
    let (interpreter, owners) = owner.start(with: index, run: run)
    let identities = Identities(run)
    var passing: [Recorder.Moment] = []
    run.onPassingState = { [unowned interpreter, unowned run, recorder] in
      guard run.leg == route.legs.count - 1 else { return }
      passing = recorder.moments(of: interpreter, in: run, identities: identities)
    }
    defer { (run.onPassingState, run.waiting) = ({}, []) }
    interpreter.setUp(owners, in: run)
    for (number, leg) in route.legs.enumerated() {
      guard let entry = leg.entry else { continue }
      run.leg = number
      interpreter.runLater(entry, in: run)
    }
    steps += interpreter.steps
    hasLongRun = hasLongRun || interpreter.isCutShort
    let moments = recorder.moments(of: interpreter, in: run, identities: identities)
    guard !run.isImpossible else { return run }
    recorder.keep(moments, of: interpreter, in: run, arePassing: false)
    recorder.keep(passing, of: interpreter, in: run, arePassing: true)
    return run
  }
}

extension ViewLayout {
  fileprivate var onAnyScreen: ViewLayout {
    var layout = self
    layout.run?.screen = nil
    for index in states.indices { layout.states[index].run?.screen = nil }
    return layout
  }
}
