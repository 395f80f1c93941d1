import CodeSyntax
import LayoutModel

typealias Expression = CodeSyntax.Expression

/// A file of code as trees, for finding the text that a change is about.
struct CodeFile {
  /// An expression with what is around it.
  struct Spot {
    var expression: Expression
    /// From the nearest outwards, up to the statement.
    var outer: [Expression]
    /// Nil in a property's initial value.
    var statement: Statement?
    /// The statement and its siblings.
    var block: [Statement]
    /// The call whose closure the statement is in.
    var caller: Expression?
    /// The body or the initial value that it is in.
    var body: Span
  }

  let text: FileText
  let language: Language
  let members: [Member]
  /// Every expression, each before those inside it.
  private(set) var spots: [Spot] = []

  init(_ bytes: [UInt8], language: Language) {
    text = FileText(bytes)
    self.language = language
    let source = SourceText(bytes, language: language == .swift ? .swift : .objectiveC)
    let outline = Outline(source)
    members = outline.globals + outline.types.flatMap(\.members)
    var pending: [Spot] = []
    for member in members {
      for body in member.observers + [member.body].compactMap({ $0 }) {
        pending += Self.spots(in: source.statements(in: body), caller: nil, body: body)
      }
      guard let value = member.value else { continue }
      pending.append(
        Spot(expression: source.expression(in: value), outer: [], block: [], body: value))
    }
    while let spot = pending.popLast() {
      spots.append(spot)
      pending += Self.spots(inside: spot)
    }
  }

  private static func spots(in block: [Statement], caller: Expression?, body: Span) -> [Spot] {
    var spots: [Spot] = []
    var blocks = [block]
    while let block = blocks.popLast() {
      for statement in block {
        let (expressions, inner) = statement.parts
        blocks += inner
        spots += expressions.map {
          Spot(
            expression: $0, outer: [], statement: statement, block: block, caller: caller,
            body: body)
        }
      }
    }
    return spots
  }

  private static func spots(inside spot: Spot) -> [Spot] {
    if case .closure(_, let block) = spot.expression.kind {
      return spots(in: block, caller: spot.outer.first, body: spot.body)
    }
    return spot.expression.parts.map { part in
      var inner = spot
      inner.expression = part
      inner.outer.insert(spot.expression, at: 0)
      return inner
    }
  }

  func span(of range: SourceRange) -> Span? {
    let offset = { (position: SourcePosition) in
      position.line.flatMap(text.lines.span).flatMap { line in
        position.column.map { line.start + $0 - 1 }
      }
    }
    guard let start = offset(range.start), let end = range.end.flatMap(offset),
      end <= text.bytes.count
    else { return nil }
    return Span(start, end)
  }

  /// The smallest expression that holds the range.
  func spot(at range: SourceRange?) -> Spot? {
    guard let span = range.flatMap(span(of:)) else { return nil }
    return spots.last { $0.expression.span.contains(span) }
  }

  /// The spots whose expressions are whole statements, nearest to an offset first.
  func statements(near offset: Int) -> [Spot] {
    spots.filter(\.isStatement).sorted {
      abs($0.expression.span.start - offset) < abs($1.expression.span.start - offset)
    }
  }

  /// As it is written, but without `self.`.
  func name(of expression: Expression) -> String {
    String(text[expression.span].trimmingPrefix("self."))
  }

  func mentions(_ name: String, in body: Span) -> Int {
    spots.count { spot in
      guard body.contains(spot.expression.span) else { return false }
      return spot.expression.lastName == name
    }
  }
}

extension CodeFile.Spot {
  var isStatement: Bool {
    if case .expression = statement?.kind { outer.isEmpty } else { false }
  }

  /// The same place, one expression further out.
  var outward: CodeFile.Spot? {
    guard let next = outer.first else { return nil }
    var spot = self
    spot.expression = next
    spot.outer.removeFirst()
    return spot
  }
}

extension Statement {
  fileprivate var parts: (expressions: [Expression], blocks: [[Statement]]) {
    switch kind {
    case .expression(let expression): ([expression], [])
    case .variables(let bindings): (bindings.compactMap(\.value), [])
    case .branch(_, let then, let otherwise): ([], [then, otherwise])
    case .selection(_, let cases): ([], cases.map(\.body))
    case .loop(let binding, let block): ([binding.value].compactMap { $0 }, [block])
    case .function(_, _, let block), .block(let block), .deferred(let block): ([], [block])
    case .exit(let value): ([value].compactMap { $0 }, [])
    case .jump: ([], [])
    }
  }
}

extension Expression {
  fileprivate var parts: [Expression] {
    switch kind {
    case .member(let base, _): [base].compactMap { $0 }
    case .call(let base, let arguments), .index(let base, let arguments):
      [base] + arguments.map(\.value)
    case .array(let elements): elements
    case .dictionary(let entries): entries.map(\.value)
    case .tuple(let arguments): arguments.map(\.value)
    case .prefix(_, let operand), .cast(let operand, _): [operand]
    case .binary(_, let left, let right), .assignment(_, let left, let right): [left, right]
    case .conditional(_, let then, let otherwise): [then, otherwise]
    default: []
    }
  }

  /// The `a` of `a.b`.
  var base: Expression? { if case .member(let base, _) = kind { base } else { nil } }

  var call: (callee: Expression, arguments: [Argument])? {
    if case .call(let callee, let arguments) = kind { (callee, arguments) } else { nil }
  }

  var assignment: (target: Expression, value: Expression)? {
    if case .assignment(nil, let target, let value) = kind { (target, value) } else { nil }
  }

  /// A number as it is written, with any sign.
  var literal: Double? {
    switch kind {
    case .number(let number): number
    case .prefix("-", let operand): operand.literal.map { -$0 }
    case .prefix("@", let operand): operand.literal
    default: nil
    }
  }
}
