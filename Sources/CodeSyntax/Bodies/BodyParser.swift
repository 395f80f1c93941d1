/// Parses statements and expressions. What it does not understand becomes `unknown`, and it goes
/// on.
struct BodyParser: TokenReader {
  var cursor: Cursor
  let isSwift: Bool
  /// False in a condition, where a brace opens the statement's block.
  var allowsTrailingClosure = true
  /// How deep the parser has recursed, and how tall the expression in hand has grown. Both are
  /// bounded, so that neither parsing a tree nor walking it can exhaust the stack.
  var depth = 0
  var height = 0

  init(_ source: SourceText, in span: Span) {
    cursor = Cursor(source, in: span)
    isSwift = source.language == .swift
  }

  func span(from start: Int) -> Span { Span(start, cursor.endOffset) }

  /// Up to the end of the brackets, or of an arm of a `switch` or an `#if`.
  mutating func statements(inArm: Bool = false) -> [Statement] {
    var statements: [Statement] = []
    while !cursor.isAtEnd, !(inArm && isAtEndOfArm) {
      let start = cursor.index
      if let statement = statement() { statements.append(statement) }
      if cursor.index == start { cursor.skip() }
    }
    return statements
  }

  private var isAtEndOfArm: Bool {
    cursor.isAt("case") || (cursor.isAt("default") && cursor.peek(1).kind == .colon)
      || cursor.directive == .alternative || cursor.directive == .finish
  }

  mutating func statement() -> Statement? {
    guard depth < SourceText.nestingLimit, !cursor.take(.semicolon) else { return nil }
    depth += 1
    defer { depth -= 1 }
    let start = cursor.offset
    let kind: Statement.Kind?
    if cursor.kind == .directive {
      kind =
        cursor.directive == .start ? compilationBranch() : nil
    } else {
      kind = isSwift ? swiftStatement() : cStatement()
    }
    return kind.map { Statement(kind: $0, span: span(from: start)) }
  }

  private mutating func compilationBranch() -> Statement.Kind {
    let condition = Expression(kind: .unknown, span: cursor.token.span)
    cursor.skip()
    let first = statements(inArm: true)
    guard cursor.directive == .alternative else {
      cursor.take(.directive)
      return .branch([.test(condition)], then: first, else: [])
    }
    if cursor.text.split(whereSeparator: { !$0.isLetter }).first != "else" {
      guard depth < SourceText.nestingLimit else {
        return .branch([.test(condition)], then: first, else: [])
      }
      depth += 1
      defer { depth -= 1 }
      let start = cursor.offset
      let rest = Statement(kind: compilationBranch(), span: span(from: start))
      return .branch([.test(condition)], then: first, else: [rest])
    }
    cursor.skip()
    let second = statements(inArm: true)
    cursor.take(.directive)
    return .branch([.test(condition)], then: first, else: second)
  }

  /// Statements in braces, or in C a single one.
  mutating func block() -> [Statement] {
    if cursor.kind == .openBrace { return nested { $0.statements() } }
    return isSwift ? [] : statement().map { [$0] } ?? []
  }

  /// Reads inside a bracket, where trailing closures are allowed again.
  mutating func nested<Result>(_ read: (inout Self) -> Result) -> Result {
    allowingTrailingClosure(true) { $0.inside(read) }
  }

  mutating func allowingTrailingClosure<Result>(_ allows: Bool, _ read: (inout Self) -> Result)
    -> Result
  {
    let outer = allowsTrailingClosure
    allowsTrailingClosure = allows
    defer { allowsTrailingClosure = outer }
    return read(&self)
  }

  /// The arms of a `switch`, at its brace.
  mutating func cases() -> [Case] {
    guard cursor.kind == .openBrace else { return [] }
    return nested { parser in
      var cases: [Case] = []
      while !parser.cursor.isAtEnd {
        guard parser.cursor.isAt("case") || parser.cursor.isAt("default") else {
          parser.cursor.skip()
          continue
        }
        var arm = parser.caseLabel()
        arm.body = parser.statements(inArm: true)
        // In C, labels with nothing between them share an arm.
        if !parser.isSwift, let last = cases.last, last.body.isEmpty {
          cases.removeLast()
          arm.patterns =
            last.patterns.isEmpty || arm.patterns.isEmpty ? [] : last.patterns + arm.patterns
        }
        cases.append(arm)
      }
      return cases
    }
  }

  private mutating func caseLabel() -> Case {
    var arm = Case(patterns: [], body: [], span: cursor.token.span)
    if cursor.takeName() == "case" {
      repeat {
        let (first, start) = (cursor.index, cursor.offset)
        while ![.end, .comma, .colon].contains(cursor.kind) { cursor.skip() }
        arm.bound += boundNames(since: first)
        let last = cursor.index
        cursor.index = first
        let binds = cursor.take(spelled: "let") || cursor.take(spelled: "var")
        var pattern = expression()
        if binds, cursor.index == last, case .cast(_, let type) = pattern.kind {
          arm.type = arm.patterns.isEmpty && cursor.kind == .colon ? type : nil
        }
        if binds || cursor.index != last || !arm.bound.isEmpty {
          pattern = Expression(kind: .unknown, span: Span(start, start))
        }
        cursor.index = last
        arm.patterns.append(pattern)
      } while cursor.take(.comma)
    }
    cursor.take(.colon)
    return arm
  }

  /// The names that a pattern among the tokens just passed binds with `let` or `var`.
  func boundNames(since first: Int) -> [String] {
    var names: [String] = []
    var isBinding = false
    for distance in (first - cursor.index)..<0 where cursor.peek(distance).kind == .word {
      let word = cursor.text(at: distance)
      if word == "where" || word == "as" { break }
      if word == "let" || word == "var" {
        isBinding = true
      } else if isBinding, cursor.peek(distance - 1).kind != .dot {
        if word.first?.isUppercase == false { names.append(word) }
      }
    }
    return names
  }
}
