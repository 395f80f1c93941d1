import LayoutDiagnosis
import LayoutModel

/// Views and guides joined by their constraints. All the constraints between two items share one
/// arrow.
struct ConstraintGraph {
  /// Who made a constraint, and whether it is part of a conflict.
  private enum Standing: Comparable {
    case system, app, conflicting

    var ink: Ink {
      switch self {
      case .system: .muted
      case .app: .accent
      case .conflicting: .error
      }
    }
  }

  private struct Link: Hashable {
    var first: Item
    var second: Item
    var isSystem: Bool
  }

  private static let mostLines = 8

  private let subject: Subject
  private let axis: Axis?
  private let conflicting: Set<String>
  /// Each view's place in a walk of the hierarchy.
  private var places: [Int]
  private var items: [Item] = []
  /// What each item's constraints say of it alone, such as its size.
  private var ownLines: [Item: [DOT.Line]] = [:]
  private var links: [Link] = []
  private var linkLines: [Link: [DOT.Line]] = [:]

  static func canDraw(_ subject: Subject, axis: Axis?) -> Bool {
    subject.layout.constraints.contains { isDrawn($0, on: axis) }
      || subject.layout.coverage == .whole && subject.layout.views.count > 1
  }

  static func dot(of subjects: [Subject], options: PictureOptions, omissions: inout Omissions)
    -> String
  {
    var dot = DOT()
    var mostLinks = 0
    for subject in subjects {
      let budget = max(20, (options.folds ? 60 : 90) / subjects.count)
      let graph = ConstraintGraph(subject, options: options, budget: budget, omissions: &omissions)
      dot.group(titled: DOT.Line.heading(subject.title)) { dot, prefix in
        graph.add(to: &dot, prefix: prefix)
      }
      mostLinks = max(mostLinks, graph.links.count)
    }
    let legend = [
      "On an arrow from A to B, “top = bottom + 8” reads A.top = B.bottom + 8.   @ gives a "
        + "priority below 1000.",
      "Solid: the app's.   Dashed or marked “system”: made by UIKit or AppKit.   ■ in a "
        + "conflict.   White dashed box: a guide.",
    ]
    // Unbounded, dot's refinement can take minutes on a few hundred tangled edges.
    let effort = mostLinks > 80 ? ", nslimit=2, nslimit1=2, mclimit=0.3" : ""
    return dot.text(
      settings: "nodesep=0.22, ranksep=0.26" + effort,
      legend: DOT.Line.caption(legend + omissions.sentences))
  }

  private static func isDrawn(_ constraint: Constraint, on axis: Axis?) -> Bool {
    constraint.isActive
      && (axis == nil || constraint.anchors.contains { $0.attribute.axis == axis })
  }

  private init(_ subject: Subject, options: PictureOptions, budget: Int, omissions: inout Omissions)
  {
    self.subject = subject
    axis = options.axis
    conflicting = Set(
      subject.marks.flatMap { $0.finding.conflict?.constraints.filter(\.isInCore).map(\.id) ?? [] })
    let layout = subject.layout
    places = layout.views.map { _ in 0 }
    for (place, view) in layout.preorder().enumerated() { places[view] = place }
    let views = FoldedTree(subject, options: options, budget: budget, omissions: &omissions).views
    let shown = Set(views)
    func isShown(_ anchor: Anchor) -> Bool {
      layout.view(of: anchor.item).map(shown.contains) ?? true
    }
    // A focused view's own constraints lead outside it, and are the ones that place it.
    let constraints = layout.constraints.filter { constraint in
      Self.isDrawn(constraint, on: options.axis)
        && (constraint.anchors.allSatisfy(isShown)
          || constraint.anchors.contains {
            subject.focus != nil && $0.item.viewIndex == subject.focus
          })
    }
    if layout.coverage == .whole {
      for view in views { addImplicitConstraints(of: view, shown: shown) }
    }
    var dropped = 0
    for constraint in constraints {
      if links.count < 2 * budget || conflicting.contains(constraint.id) && links.count < 3 * budget
      {
        add(constraint)
      } else {
        dropped += 1
      }
    }
    omissions.add(dropped, .constraints)
  }

  /// The constraints that UIKit would make, which a whole layout does not list.
  private mutating func addImplicitConstraints(of index: Int, shown: Set<Int>) {
    let layout = subject.layout
    let view = layout.views[index]
    note(nil, on: .view(index))
    let sizes = Axis.allCases.filter { axis == nil || axis == $0 }.compactMap { axis -> String? in
      let length = view.intrinsicSize[axis]
      return length == .absent
        ? nil : Attribute.size(axis).rawValue + " " + (length.points?.shortText ?? "unknown")
    }
    let usesMask = view.translatesAutoresizingMaskIntoConstraints == true
    if !sizes.isEmpty, !usesMask {
      note(
        DOT.Line("intrinsic " + sizes.joined(separator: ", "), .muted, size: 9), on: .view(index))
    }
    guard let parent = view.parent, shown.contains(parent) else { return }
    let link = Link(first: .view(index), second: .view(parent), isSystem: true)
    if layout.isArranged(index) { note(DOT.Line("arranged", .muted, size: 9), on: link) }
    if usesMask { note(DOT.Line("autoresizing mask", .muted, size: 9), on: link) }
  }

  private mutating func add(_ written: Constraint) {
    // Turned round where that is exact, a pair's constraints all read the same way and share one
    // arrow.
    var constraint = written
    if let turned = written.turnedRound,
      order(of: written.first.item) < order(of: turned.first.item)
    {
      constraint = turned
    }
    let isSystem = written.origin.maker != .app
    var standing: Standing = isSystem ? .system : .app
    if conflicting.contains(constraint.id) { standing = .conflicting }
    var text =
      (standing == .conflicting ? Severity.error.symbol + " " : "") + Self.equation(of: constraint)
    if let site = subject.layout.code?.sites[constraint.id] { text += " · " + site.shortText }
    guard let second = constraint.second, second.item != constraint.first.item else {
      if isSystem { text += " (system)" }
      return note(DOT.Line(text, standing.ink), on: constraint.first.item)
    }
    note(
      DOT.Line(text, standing.ink),
      on: Link(first: constraint.first.item, second: second.item, isSystem: isSystem))
  }

  /// Without the items' names, which the arrow gives.
  private static func equation(of constraint: Constraint) -> String {
    var text = "\(constraint.first.attribute.rawValue) \(constraint.relation.symbol) "
    if let second = constraint.second {
      text +=
        (constraint.multiplier == 1 ? "" : "\(constraint.multiplier.pointText) × ")
        + second.attribute.rawValue
      if constraint.constant != 0 {
        text += " \(constraint.constant < 0 ? "−" : "+") \(abs(constraint.constant).pointText)"
      }
    } else {
      text += constraint.constant.pointText
    }
    return constraint.isRequired ? text : "\(text) @\(constraint.priority.pointText)"
  }

  private mutating func note(_ line: DOT.Line?, on item: Item) {
    if ownLines[item] == nil { items.append(item) }
    ownLines[item, default: []] += line.map { [$0] } ?? []
  }

  private mutating func note(_ line: DOT.Line, on link: Link) {
    note(nil, on: link.first)
    note(nil, on: link.second)
    if linkLines[link] == nil { links.append(link) }
    linkLines[link, default: []].append(line)
  }

  private func add(to dot: inout DOT, prefix: String) {
    func node(_ item: Item) -> String {
      switch item {
      case .view(let index): "\(prefix)v\(index)"
      case .guide(let index): "\(prefix)u\(index)"
      }
    }
    let linked = Set(links.flatMap { [$0.first, $0.second] })

    for item in items
    where linked.contains(item) || !subject.roots.contains(item.viewIndex ?? -1) || items.count == 1
    {
      let findings = item.viewIndex.map { subject.marks(on: $0).map(\.finding) } ?? []
      let ambiguity = findings.first { $0.rule.hasPrefix("ambiguous-") }
      let lines =
        [DOT.Line(subject.names[item].shortened(to: 40), size: 11, isBold: true)]
        + Self.capped(ownLines[item] ?? [])
        + (ambiguity.map {
          [DOT.Line("\($0.severity.symbol) \($0.rule)", $0.severity.ink, isBold: true)]
        }
          ?? [])
      dot.node(node(item), lines, stroke: DOT.Stroke(ink: .text, isDashed: item.viewIndex == nil))
    }
    for (index, link) in links.enumerated() {
      let lines = linkLines[link] ?? []
      var ink: Ink = link.isSystem ? .muted : .accent
      if lines.contains(where: { $0.ink == .error }) { ink = .error }
      let stroke = DOT.Stroke(ink: ink, width: ink == .error ? 1.8 : 1, isDashed: link.isSystem)
      // Containers go on top whichever way a constraint was written, so the picture follows the
      // hierarchy.
      let isForward = order(of: link.first) < order(of: link.second)
      let (tail, head) = isForward ? (link.first, link.second) : (link.second, link.first)
      let label = "\(prefix)c\(index)"
      dot.node(
        label, Self.capped(lines), stroke: .init(ink: ink, width: 0.6, isDashed: link.isSystem),
        fill: ink.wash)
      dot.edge(
        from: node(tail), to: label, stroke: stroke, extra: isForward ? "dir=none" : "dir=back")
      dot.edge(from: label, to: node(head), stroke: stroke, extra: isForward ? nil : "dir=none")
    }
  }

  /// An order of items in which a view comes before its guides, and they before its subviews.
  private func order(of item: Item) -> Int {
    subject.layout.view(of: item).map { 2 * places[$0] + (item.viewIndex == nil ? 1 : 0) } ?? -1
  }

  private static func capped(_ lines: [DOT.Line]) -> [DOT.Line] {
    guard lines.count > mostLines + 1 else { return lines }
    return lines.prefix(mostLines) + [DOT.Line("and \(lines.count - mostLines) more", .muted)]
  }
}
