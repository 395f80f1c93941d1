import LayoutEngine
import LayoutModel

/// Drops or weakens the findings in one state of some code that rest on what the code leaves
/// unknown.
struct CodeDoubts {
  private let examination: Examination
  private let run: CodeRun
  private let views: [String: Int]
  private let constraints: [String: Int]

  private var layout: ViewLayout { examination.layout }

  /// Nil when no code had a part in the layout.
  init?(_ examination: Examination) {
    guard let run = examination.layout.run else { return nil }
    self.examination = examination
    self.run = run
    let layout = examination.layout
    views = Dictionary(zip(layout.views.map(\.id), layout.views.indices)) { first, _ in first }
    constraints = Dictionary(zip(layout.constraints.map(\.id), layout.constraints.indices)) {
      first, _ in first
    }
  }

  func weigh(_ findings: [Finding]) -> [Finding] {
    findings.compactMap { finding in
      var finding = finding
      guard !isBorrowed(finding), isGrounded(&finding) else { return nil }
      // Only a conflict among written constraints rests on nothing that is missing.
      let isOfWhatIsThere = finding.conflict.map { $0.cause != .autoresizingMask } ?? false
      if run.isFragment, !isOfWhatIsThere {
        finding.limit(to: .warning, unless: "The rest of the class sees to it.")
      }
      return finding
    }
  }

  private func isGrounded(_ finding: inout Finding) -> Bool {
    switch finding.rule {
    case ConflictRule.conflict.id: return weighConflict(&finding)
    case _ where run.isPassing: return false
    case DuplicateConstraintRule.duplicate.id: return weighCoincidence(&finding)
    case MisplacedViewRule.misplaced.id: return run.isAsDrawn
    case _ where finding.ambiguity != nil: return weighAmbiguity(&finding)
    case _ where finding.isAboutTaps: return weighTaps(&finding)
    default: return true
    }
  }

  /// What lies wholly in a superclass or in a custom view is reported for that class, and once.
  private func isBorrowed(_ finding: Finding) -> Bool {
    guard !run.borrowed.isEmpty else { return false }
    let written = finding.constraints.filter { constraints[$0] != nil }
    guard !written.isEmpty else {
      let involved = finding.views + [finding.culprit].compactMap { $0 }
      return involved.allSatisfy {
        run.borrowed.contains($0) || (views[$0] == 0 && involved.count > 1)
      }
    }
    return written.allSatisfy(run.borrowed.contains)
      && generators(of: finding).allSatisfy {
        $0 == 0 || run.borrowed.contains(layout.views[$0].id)
      }
  }

  /// The stacks, masks and guides' owners whose constraints take part.
  private func generators(of finding: Finding) -> [Int] {
    guard finding.constraints.contains(where: { constraints[$0] == nil }) else { return [] }
    let lowered = examination.solved.lowered
    let indices = examination.solved.conflicts.flatMap { $0.met.rows + ($0.certain?.rows ?? []) }
      .compactMap(lowered.constraintIndex)
    let ids = Set(finding.constraints)
    return indices.filter { ids.contains(lowered.expanded.id(ofConstraint: $0)) }
      .compactMap(lowered.expanded.generator)
  }

  private func weighConflict(_ finding: inout Finding) -> Bool {
    let own = finding.constraints.compactMap { constraints[$0] }.map { layout.constraints[$0] }
    let marginOwners = own.flatMap(\.anchors).filter(\.attribute.isMargin).compactMap(
      \.item.viewIndex)
    let measured = generators(of: finding).filter { $0 != 0 } + marginOwners
    guard !measured.contains(where: { layout.views[$0].hasUnknownMeasures }) else { return false }
    if layout.isWrittenInCode, let last = own.last(where: { !run.borrowed.contains($0.id) }) {
      finding.position = layout.position(of: last)
    }
    guard run.isPassing else { return weighCoincidence(&finding) }
    finding.limit(to: .warning, unless: "The view is not in a window at that moment.")
    guard let habit = habit(behind: finding) else { return false }
    finding.position = habit.quote.position
    return true
  }

  private func habit(behind finding: Finding) -> CodeFacts.Habit? {
    run.habits.first {
      finding.constraints.contains($0.new) && finding.constraints.contains($0.old)
    }
  }

  /// Two conditions that the code does not relate may still exclude each other in the app.
  private func weighCoincidence(_ finding: inout Finding) -> Bool {
    let grounds = (finding.constraints + finding.views).map { id in
      run.causesByID[id, default: []].filter { run.causes[$0].kind != .change }
    }
    let widest = grounds.max { $0.count < $1.count } ?? []
    let needsRootSize =
      generators(of: finding).contains(0)
      && finding.constraints.contains {
        $0.hasPrefix(AppleIdentifiers.rootWidth) || $0.hasPrefix(AppleIdentifiers.rootHeight)
      }
    // A condition may be a test of the device that cannot be read.
    if needsRootSize, widest.contains(where: { run.causes[$0].kind == .answer }) {
      finding.limit(to: .note, unless: "That state does not come about on this screen.")
    }
    if widest.count(where: { run.causes[$0].kind == .entry }) > 1 {
      finding.limit(to: .warning, unless: "These never run in that order.")
    }
    guard !grounds.allSatisfy({ $0.isSubset(of: widest) }) else { return true }
    guard habit(behind: finding) != nil else { return false }
    finding.limit(to: .warning, unless: "It never runs again with other values.")
    return true
  }

  private func weighAmbiguity(_ finding: inout Finding) -> Bool {
    let open = finding.views.compactMap { views[$0] }
    let holders = open + open.flatMap { layout.views[$0].subviews }
    guard
      !holders.contains(where: { layout.views[$0].isIncomplete && layout.views[$0].isInstalled })
    else {
      return false
    }
    let near = open + open.compactMap { layout.views[$0].parent }
    guard !near.contains(where: { $0 != 0 && layout.views[$0].hasUnknownMeasures }) else {
      return false
    }
    guard finding.rule == AmbiguityRule.priority.id else { return true }
    guard !near.contains(where: restsOnUnknownConstant) else { return false }
    guard layout.isWrittenInCode, let leader = open.first else { return true }
    if layout.isArranged(leader) {
      finding.limit(
        to: .note, unless: "The first of them is meant to give, which is the stack's choice.")
    } else if layout.role == .freeform,
      !open.contains(where: { layout.views[$0].kind == .textField })
    {
      // A text field is there to be stretched, so a view that holds one is given a width.
      finding.limit(
        to: .note, unless: "The view is only ever given the size that its content asks for.")
    }
    return true
  }

  private func restsOnUnknownConstant(_ view: Int) -> Bool {
    layout.constraints.contains { constraint in
      constraint.isActive && constraint.hasUnknownConstant
        && constraint.anchors.contains { $0.item == .view(view) }
    }
  }

  private func isWiredHere(_ control: Int) -> Bool {
    let view = layout.views[control]
    return (view.actions?.isEmpty == false || view.hasTapRecognizer)
      && !run.borrowed.contains(view.id)
  }

  private func weighTaps(_ finding: inout Finding) -> Bool {
    let controls = finding.views.compactMap { views[$0] }
    let culprit = finding.culprit.flatMap { views[$0] }
    let involved = Set(
      controls.flatMap { examination.touchJudge.path(from: $0, to: culprit ?? $0) }
    ).subtracting([0])
    let isOfFlags = [
      RuleDescription.tapInteractionDisabled, .tapControlDisabled, .tapNoAction, .tapGestureSteals,
    ]
    .contains { $0.id == finding.rule }
    // Code hides controls on purpose, and fades whole views in.
    if finding.rule == RuleDescription.tapHidden.id {
      let hidden = layout.views[culprit ?? controls.first ?? 0]
      let isFaded = culprit == nil && hidden.isHidden != true && !hidden.isIncomplete
      return isFaded || (run.isAsDrawn && !hidden.hasOutlet)
    }
    if finding.rule == RuleDescription.tapNoAction.id, layout.isWrittenInCode {
      let around = controls.flatMap(layout.ancestors).map { layout.views[$0] }
      if around.contains(where: { $0.hasTapRecognizer || $0.isCell || $0.kind.isControl }) {
        finding.limit(
          to: .note, unless: "It is only an icon, and the view around it takes the tap.")
      }
    }
    if finding.rule == RuleDescription.tapInteractionDisabled.id, layout.isWrittenInCode,
      layout.views[culprit ?? controls.first ?? 0].kind.isInteractiveByDefault,
      !controls.contains(where: isWiredHere)
    {
      finding.limit(
        to: .note, unless: "It is only there to be seen, which is why the code says so.")
    }
    guard !isOfFlags else { return !layout.views[culprit ?? controls.first ?? 0].isIncomplete }
    // A content view covers the whole cell, wherever the control is.
    if culprit.map({ layout.views[$0].kind }) == .cellContent,
      finding.rule == RuleDescription.tapCovered.id
    {
      return true
    }
    // An overlay that the code hides is meant to cover while it shows.
    if let culprit, layout.views[culprit].isHidden == nil { return false }
    // Sizes of text and images that are guessed can push a control anywhere.
    if finding.rule == RuleDescription.tapOutsideAncestor.id, layout.isWrittenInCode,
      involved.contains(where: { examination.frames.certainty[$0] != .exact })
    {
      finding.limit(to: .note, unless: "Its content is of another size than was guessed.")
    }
    let isUnsure = involved.contains { view in
      let node = layout.views[view]
      return node.isIncomplete || node.hasUnknownMeasures || restsOnUnknownConstant(view)
    }
    return !isUnsure
  }
}

extension Finding {
  mutating func limit(to ceiling: Severity, unless reason: String) {
    guard ceiling < severity else { return }
    severity = ceiling
    notes.append(Note("Unless", reason))
  }
}
