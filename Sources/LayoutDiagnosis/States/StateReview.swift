import LayoutModel

/// Compares a finding across the states of some code, and says which state it is in.
struct StateReview {
  private static let mostCauses = 6

  let layout: ViewLayout
  /// For each state that was examined, the fingerprints of its findings on any screen.
  private var found: [Int: Set<String>] = [:]

  init(_ layout: ViewLayout) { self.layout = layout }

  mutating func note(_ findings: [Finding], in environment: Environment) {
    guard layout.run != nil else { return }
    found[environment.state ?? 0, default: []].formUnion(findings.map(\.fingerprint))
  }

  func reviewed(_ findings: [Finding]) -> [Finding] {
    guard layout.run != nil else { return findings }
    return findings.compactMap { finding in
      var finding = finding
      guard weigh(&finding) else { return nil }
      if finding.rule == DuplicateConstraintRule.duplicate.id { spareNeededCopies(in: &finding) }
      tellState(of: &finding)
      return finding
    }
  }

  private func state(_ index: Int?) -> ViewLayout {
    layout.states.isEmpty ? layout : layout.states[index ?? 0]
  }

  /// What a view lacks in one state, a method that is always called may supply.
  private func weigh(_ finding: inout Finding) -> Bool {
    let own = state(finding.state)
    let others = found.filter { !$0.value.contains(finding.fingerprint) }.keys.sorted().map(state)
      .filter { $0.run?.isPassing == false && $0.run?.screen == own.run?.screen }
    let isOfConstraints =
      !finding.constraints.isEmpty && finding.rule != ExactRowHeightRule.exactHeight.id
    guard !isOfConstraints else {
      weighMending(of: &finding, in: own, by: others)
      return true
    }
    let subject = finding.ambiguity?.view ?? finding.views.first
    guard let view = own.views.firstIndex(where: { $0.id == subject }) else { return true }
    if layout.isInterfaceBuilder, finding.touch != nil, others.contains(where: { !$0.shows(view) })
    {
      finding.limit(to: .note, unless: "The code always hides it, as it does in some states.")
    }
    guard
      let mending = others.first(where: {
        $0.shows(view) || $0.run?.removed.contains(subject ?? "") == true
      })
    else { return true }
    // A storyboard's own fault stays in sight.
    guard layout.isInterfaceBuilder, own.run?.route.isEmpty == true else { return false }
    finding.limit(to: .note, unless: "It is gone once \(describeRoute(of: mending)).")
    return true
  }

  /// A cell or a view is often configured before it is first laid out.
  private func weighMending(of finding: inout Finding, in own: ViewLayout, by others: [ViewLayout])
  {
    guard layout.role != .screen, own.run?.causes.contains(where: { $0.kind == .entry }) == false
    else { return }
    let ids = Set(finding.constraints)
    let core = own.constraints.indices.filter { ids.contains(own.constraints[$0].id) }
    let mending = others.first { other in
      other.run?.causes.contains { $0.kind == .entry } == true
        && core.contains { other.constraints[$0] != own.constraints[$0] }
    }
    guard let mending, finding.rule != InvalidConstraintRule.invalid.id else { return }
    finding.limit(to: .note, unless: "It is laid out only after \(describeRoute(of: mending)).")
  }

  /// A statement that repeats another on one path may be the only one on another.
  private func spareNeededCopies(in finding: inout Finding) {
    let copies = state(finding.state).constraints.filter { finding.constraints.contains($0.id) }
    let statements = Set(copies.compactMap(\.origin.range))
    let inForce = layout.states.filter { $0.run?.isPassing == false }.map { state in
      statements.intersection(state.constraints.filter(\.isActive).compactMap(\.origin.range))
    }
    finding.fixes.removeAll { fix in
      let removed = fix.changes.compactMap { change in
        if case .constraint(let copy, .remove) = change { copy.origin.range } else { nil }
      }
      return inForce.contains { !$0.isEmpty && $0.isSubset(of: removed) }
    }
    guard finding.fixes.isEmpty else { return }
    finding.fixes = [
      Fix(advice: "Each is needed on some path. Deactivate or remake the earlier before the later.")
    ]
  }

  private func describeRoute(of state: ViewLayout) -> String {
    state.run?.routeText ?? ""
  }

  private func tellState(of finding: inout Finding) {
    guard let run = state(finding.state).run else { return }
    let involved = finding.constraints + finding.views + [finding.culprit].compactMap { $0 }
    var indices = Set(involved.flatMap { run.causesByID[$0] ?? [] })
    if finding.state.map(layout.isFirstOnItsScreen) == false { indices.formUnion(run.route) }
    let causes = indices.sorted().map { run.causes[$0] }.uniqued().suffix(Self.mostCauses)
    guard !causes.isEmpty else { return }
    var lines = causes.map { cause in
      let text = cause.kind == .answer ? "if " + cause.text : cause.text
      return "\(cause.position): \(text)"
    }
    if let state = finding.state, state > 0 { lines.append("--state \(state + 1) shows it.") }
    finding.notes.insert(Finding.Note("State", lines.joined(separator: "\n")), at: 0)
    finding.related += causes.map { Finding.RelatedPlace($0.position, $0.text) }
  }
}

extension ViewLayout {
  fileprivate func shows(_ view: Int) -> Bool {
    ([view] + ancestors(of: view)).allSatisfy {
      views[$0].isInstalled && views[$0].isHidden != true
    }
  }

  /// The environment in each state that the code can bring about there. None where the controller
  /// does not turn that way.
  func inEachState(_ environment: Environment) -> [Environment] {
    let isOnPhone =
      environment.sizeClasses.map {
        environment.isLandscape ? $0.vertical == .compact : $0.horizontal == .compact
      } ?? false
    if isOnPhone, let only = run?.onlyOrientation, (only == .landscape) != environment.isLandscape {
      return []
    }
    guard !states.isEmpty, environment.state == nil else { return [environment] }
    return stateIndices(in: environment).map(environment.inState)
  }
}
