import LayoutEngine
import LayoutModel

/// Constraints that say the same thing twice.
struct DuplicateConstraintRule: Rule {
  static let duplicate = RuleDescription(
    id: "duplicate-constraint", severity: .warning,
    summary: "Two constraints say exactly the same.",
    explanation: """
      They agree today, and conflict as soon as code changes one of them. Copies that pile up usually come from \
      adding constraints in `layoutSubviews`, `updateConstraints` or a cell's configuration. In a storyboard it is \
      a note unless one of them has an outlet. Two that disagree are a `conflict`.
      """,
    examples: [
      .fires(
        "The same pin, written both ways", [.label("title", width: 80)],
        RuleExample.pins("title", "top leading") + ["root.top == title.top"]),
      .silent(
        "A pin and a limit", [.label("title", width: 80)],
        RuleExample.pins("title", "top leading") + ["title.top >= root.top"]),
    ])

  /// A constraint's meaning, whichever way round it is written.
  private struct Meaning: Hashable {
    var first: Anchor
    var second: Anchor?
    var relation: Relation
    var multiplier, constant, priority: Double

    init(_ constraint: Constraint) {
      let isTurned = constraint.second.map { Self.rank($0.item) < Self.rank(constraint.first.item) }
      let constraint = isTurned == true ? constraint.turnedRound ?? constraint : constraint
      (first, second, relation) = (constraint.first, constraint.second, constraint.relation)
      (multiplier, constant, priority) = (
        constraint.multiplier, constraint.constant + 0, constraint.priority
      )
    }

    var withoutNumbers: Meaning {
      var bare = self
      bare.constant = 0
      return bare
    }

    private static func rank(_ item: Item) -> Int {
      switch item {
      case .view(let index): index
      case .guide(let index): -1 - index
      }
    }
  }

  var descriptions: [RuleDescription] { [Self.duplicate] }

  func findings(in examination: Examination) -> [Finding] {
    let layout = examination.layout
    guard layout.evidence.hasAllConstraints else { return [] }
    let expanded = examination.solved.lowered.expanded
    let suspects = sharingAnchors(in: layout).filter(expanded.isInEffect)
    var firstWith: [Meaning: Int] = [:]
    var copies: [Int: [Int]] = [:]
    // Whatever a run-time value is, two required equalities on one pair repeat or contradict.
    let unknown = Set(
      suspects.map { layout.constraints[$0] }.filter {
        $0.hasUnknownConstant && $0.isActive && $0.isRequired && $0.relation == .equal
      }
      .map { Meaning($0).withoutNumbers })
    for index in suspects {
      var meaning = Meaning(layout.constraints[index])
      if !unknown.isEmpty, unknown.contains(meaning.withoutNumbers) {
        meaning = meaning.withoutNumbers
      }
      if let first = firstWith[meaning] {
        copies[first, default: []].append(index)
      } else {
        firstWith[meaning] = index
      }
    }
    let sets = copies.sorted { $0.key < $1.key }.map { first, later in
      Copies(([first] + later).map { layout.constraints[$0] })
    }
    return sets.grouped { Cause(of: $0, in: layout) }.map { finding(for: $0, in: examination) }
  }

  /// Code repeats many constraints at once.
  private enum Cause: Hashable {
    case runsAgain
    case pinsAgain(Item)

    init?(of copies: Copies, in layout: ViewLayout) {
      guard layout.isWrittenInCode else { return nil }
      let isRepeat = layout.evidence.followsCode && copies.areOfOneStatement
      self = isRepeat ? .runsAgain : .pinsAgain(copies.extra[0].first.item)
    }
  }

  /// Every constraint that has the anchors of another, and a few more. Counting in a small table
  /// is several times as fast as a dictionary of them all.
  private func sharingAnchors(in layout: ViewLayout) -> [Int] {
    var counts = [UInt8](repeating: 0, count: 8 * layout.constraints.count)
    let slots = layout.constraints.indices.map { index in
      let (first, second) = (layout.constraints[index].first, layout.constraints[index].second)
      return Int(UInt(bitPattern: first.hashValue &+ (second?.hashValue ?? 0)) % UInt(counts.count))
    }
    for slot in slots where counts[slot] < 2 { counts[slot] += 1 }
    return slots.indices.filter { counts[slots[$0]] > 1 }
  }

  private struct Copies {
    let all: [Constraint]
    let kept: Constraint
    let extra: [Constraint]

    init(_ all: [Constraint]) {
      // The one that code holds is the one to keep.
      let kept = all.first(where: \.hasOutlet) ?? all[0]
      (self.all, self.kept, extra) = (all, kept, all.filter { $0.id != kept.id })
    }

    var areOfOneStatement: Bool { kept.origin.range == extra[0].origin.range }
  }

  private func finding(for sets: [Copies], in examination: Examination) -> Finding {
    let (layout, names) = (examination.layout, examination.names)
    let (all, kept, extra) = (sets[0].all, sets[0].kept, sets[0].extra)
    let times = all.count == 2 ? "twice" : "\(all.count) times"
    var finding = Finding(
      Self.duplicate, severity: layout.evidence.precedesCode && !kept.hasOutlet ? .note : nil,
      message: "\(names.text(of: kept)) is there \(times)", at: layout.position(of: extra[0]),
      views: kept.anchors.map { layout.id(of: $0.item) }.uniqued())
    finding.constraints = sets.flatMap(\.all).map(\.id)
    finding.signature = examination.places.key(of: kept)
    var effect = "They agree now, and conflict as soon as one of them changes."
    if all.contains(where: \.hasUnknownConstant) {
      let tie = kept.second.map { "is tied to \(names[$0])" } ?? "is set"
      finding.message = "\(names[kept.first]) \(tie) \(times)"
      effect = "Unless their run-time constants are equal, they conflict."
    }
    finding.notes = [Finding.Note("Effect", effect)]
    if sets.count > 1 {
      let others = sets.dropFirst().map { names[$0.kept.first] }.listed
      finding.notes.append(Finding.Note("Also", "So it is with \(others)."))
    }
    if layout.evidence.followsCode, sets[0].areOfOneStatement {
      let advice =
        "The same code makes them again. Let it run once, or deactivate what it made before."
      finding.fixes = [Fix(advice: advice)]
      return finding
    }
    finding.fixes = [keeping(kept, removing: sets.flatMap(\.extra))]
    // Where the numbers may differ, either one can be the one that is meant.
    if sets.flatMap(\.all).contains(where: \.hasUnknownConstant), let last = extra.last {
      let earlier = sets.flatMap { [$0.kept] + $0.extra.dropLast() }
      finding.fixes.append(keeping(last, removing: earlier))
    }
    return finding
  }

  private func keeping(_ kept: Constraint, removing removed: [Constraint]) -> Fix {
    let line = kept.line ?? kept.origin.range?.start.line
    let one = line.map { "the one at line \($0)" } ?? "one"
    let summary = "Keep \(one), and remove the \(removed.count == 1 ? "other" : "others")."
    return Fix(summary, removed.map { .constraint($0, .remove) })
  }
}
