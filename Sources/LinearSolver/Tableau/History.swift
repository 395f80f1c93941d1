/// Remembers which folded variables went into each row's constant.
///
/// Keeping them as entries would be quadratic: in a chain of equal widths, each width depends on
/// every equality before it. A node here is one row operation, and is expanded only when a proof is
/// wanted.
struct History {
  private struct Node {
    var factor: Double
    var source: Int32
    var previous: Int32
  }

  /// Nodes below this stand for the variables themselves.
  private let variableCount: Int
  private var nodes: [Node] = []
  var isRecording: Bool

  init(variableCount: Int, isRecording: Bool) {
    self.variableCount = variableCount
    self.isRecording = isRecording
    if isRecording { nodes.reserveCapacity(3 * variableCount) }
  }

  /// The node for `previous + factor × source`.
  mutating func adding(_ source: Int32, times factor: Double, to previous: Int32) -> Int32 {
    guard isRecording, source >= 0 else { return previous }
    nodes.append(Node(factor: factor, source: source, previous: previous))
    return Int32(variableCount + nodes.count - 1)
  }

  /// The folded variables that a node stands for, and how many steps it took to find them.
  func expand(_ node: Int32) -> (terms: [Term], work: Int) {
    var pending = Combination()
    var terms: [Term] = []
    var work = 0
    if node >= 0 { pending.add(Int(node), 1) }
    while let term = pending.popHighest() {
      work += 1
      guard term.variable >= variableCount else {
        terms.append(term)
        continue
      }
      let node = nodes[term.variable - variableCount]
      pending.add(Int(node.source), term.coefficient * node.factor)
      if node.previous >= 0 { pending.add(Int(node.previous), term.coefficient) }
    }
    return (terms, work)
  }
}

extension Tableau {
  /// A row in full, folded variables included, as terms that add up to zero whatever the values.
  ///
  /// All but one of them are nonbasic and so independent. No smaller set of them is tied, which is
  /// why a conflict read from a row is irreducible.
  mutating func identity(ofRow row: Int) -> [Term] {
    var (terms, work) = history.expand(rows[row].origin)
    forEachTerm(inRow: row) { terms.append($0) }
    if rows[row].basic >= 0 { terms.append(Term(Int(rows[row].basic), rows[row].basicCoefficient)) }
    work += terms.count
    workLeft -= 8 * work
    return terms
  }
}
