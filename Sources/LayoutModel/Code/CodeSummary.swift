/// How much of an input's code was understood.
package struct CodeSummary: Hashable, Sendable {
  /// How many statements made a constraint that was judged.
  package var readCount = 0
  /// The other statements that make constraints.
  package var unread: [SourcePosition] = []
  package var swiftUIViewCount = 0
  /// The classes whose code, or whose number of states, passed the bound on the work.
  package var unfinished: [String] = []

  package init() {}
}

/// A comment that turns rules off for some lines.
package struct Silence: Hashable, Sendable {
  /// Stands for every rule.
  package static let allRules = "all"

  package var comment: SourcePosition
  package var lines: ClosedRange<Int>
  package var rule: String
  package var hasReason: Bool

  package init(_ rule: String, lines: ClosedRange<Int>, hasReason: Bool, at comment: SourcePosition)
  {
    self.rule = rule
    self.lines = lines
    self.hasReason = hasReason
    self.comment = comment
  }

  package func covers(_ position: SourcePosition, rule: String) -> Bool {
    (self.rule == rule || self.rule == Self.allRules) && position.path == comment.path
      && lines.contains(position.line ?? 0)
  }
}
