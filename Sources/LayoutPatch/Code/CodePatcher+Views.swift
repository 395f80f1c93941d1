import CodeSyntax
import LayoutDiagnosis
import LayoutModel

/// Changes to a view's settings, and to where it is added.
extension CodePatcher {
  private static let insertions = ["addSubview", "addArrangedSubview", "insertSubview"]

  func proposals(for change: ViewChange, of view: Int) throws(Refusal) -> [Proposal] {
    let lines = code.lines(for: .view(view, change))
    switch change {
    case .flag, .alpha, .hugging, .compressionResistance, .numberOfLines, .minimumScaleFactor:
      return setting(lines, of: view)
    case .move(let parent):
      return insertions(of: view).compactMap { spot in
        guard let callee = spot.expression.call?.callee else { return nil }
        let prefix = text[callee.span].hasPrefix("self.") ? "self." : ""
        let name = code.name(of: .view(parent)).trimmingPrefix("self.")
        return [Splice(callee.span, "\(prefix)\(name).\(callee.lastName ?? "addSubview")")]
      }
    case .bringToFront:
      // It is added after the last of its siblings instead.
      return insertions(of: view).compactMap { spot in
        guard let own = text.ownLines(of: spot.expression.span),
          let last = spot.block.last(where: isInsertion),
          last.span.start > own.end,
          let moved = text.inserting([text[spot.expression.span]], after: last.span)
        else { return nil }
        return [Splice(own, ""), moved]
      }
    default: throw .byHand
    }
  }

  /// A statement that sets the same thing is changed. Otherwise the lines go where the view is set
  /// up.
  func setting(_ lines: [String], of view: Int) -> [Proposal] {
    let statements = file.statements(near: offset(of: view))
    var proposals: [Proposal] = []
    if lines.count == 1,
      let (target, value) = lines[0].firstRange(of: " = ").map({
        (lines[0][..<$0.lowerBound], lines[0][$0.upperBound...])
      })
    {
      let property = target.split(separator: ".").last.map(String.init)
      let assignments = statements.compactMap(\.expression.assignment).filter {
        $0.target.lastName == property
      }
      let own = assignments.filter { file.name(of: $0.target) == target.trimmingPrefix("self.") }
      // In the closure that makes a property, the view goes by another name.
      let initial = file.members.first { $0.name == bareName(of: view) }?.value
      let inClosure = assignments.filter { initial?.contains($0.target.span) == true }
      proposals += (own + inClosure).map { [Splice($0.value.span, String(value))] }
    }
    let declarations = file.spots.filter { spot in
      guard case .variables(let bindings) = spot.statement?.kind, spot.outer.isEmpty else {
        return false
      }
      return bindings.contains { $0.names == [bareName(of: view)] }
    }
    let uses = layout.constraints.filter {
      $0.origin.range?.path == path && $0.anchors.contains { $0.item == .view(view) }
    }
    let before =
      insertions(of: view).map(\.expression.span)
      + uses.compactMap { file.spot(at: $0.origin.range)?.statement?.span }
    let splices =
      declarations.compactMap { $0.statement.flatMap { text.inserting(lines, after: $0.span) } }
      + before.compactMap { text.inserting(lines, before: $0) }
    return proposals + (splices + insertingInClosure(lines, of: view)).map { [$0] }
  }

  /// Before the `return` of the closure that makes a property, under the name that it returns.
  private func insertingInClosure(_ lines: [String], of view: Int) -> [Splice] {
    let name = bareName(of: view)
    guard let initial = file.members.first(where: { $0.name == name })?.value else { return [] }
    return file.spots.compactMap { spot in
      guard spot.body == initial, let statement = spot.statement, case .exit = statement.kind,
        case .name(let local) = spot.expression.kind, spot.outer.isEmpty
      else { return nil }
      let renamed = lines.map { local + $0.trimmingPrefix("self.").trimmingPrefix(name) }
      return text.inserting(renamed, before: statement.span)
    }
  }

  private func bareName(of view: Int) -> String {
    String(code.name(of: .view(view)).trimmingPrefix("self."))
  }

  private func offset(of view: Int) -> Int {
    let range = layout.views[view].origin.range
    return range?.path == path ? range.flatMap(file.span(of:))?.start ?? 0 : 0
  }

  private func isInsertion(_ statement: Statement) -> Bool {
    guard case .expression(let expression) = statement.kind else { return false }
    return Self.insertions.contains(expression.call?.callee.lastName ?? "")
  }

  private func insertions(of view: Int) -> [Spot] {
    let name = bareName(of: view)
    return file.statements(near: offset(of: view)).filter { spot in
      spot.statement.map(isInsertion) == true
        && spot.expression.call?.arguments.first.map { file.name(of: $0.value) } == name
    }
  }
}
