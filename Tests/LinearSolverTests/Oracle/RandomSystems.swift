import LinearSolver

/// Seeded random choices, the same on every platform.
struct Dice {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed) &* 0x9E37_79B9_7F4A_7C15 &+ 1 }

  mutating func roll(_ range: ClosedRange<Int>) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return range.lowerBound + Int(state >> 33) % range.count
  }

  mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[roll(0...choices.count - 1)] }

  mutating func terms(variableCount: Int) -> [Term] {
    (0..<pick([1, 1, 2, 2, 2, 3])).map { _ in
      Term(roll(0...variableCount - 1), pick([1, 1, 1, -1, -1, -1, 2, 0.5, -0.5]))
    }
  }

  /// Few distinct constants and priorities, so that ties and degenerate corners are the rule.
  mutating func system(variables: ClosedRange<Int> = 1...3, rows: ClosedRange<Int> = 1...8)
    -> LinearSystem
  {
    var system = LinearSystem()
    _ = system.addVariables(roll(variables))
    let priorities: [Double] = pick([
      [1000], [1000, 750], [1000, 1000, 750, 250], [1000, 999.5, 500, 500, 1],
    ])
    let senses: [Sense] = pick([
      [.equal, .atMost, .atLeast], [.equal, .atMost, .atMost, .atLeast, .atLeast],
    ])
    let spread = pick([0, 1, 5])
    for _ in 0..<roll(rows) {
      system.addRow(
        terms(variableCount: system.variableCount), pick(senses), Double(roll(-spread...spread)),
        priority: pick(priorities), firmness: UInt8(roll(0...2)))
    }
    return system
  }
}

extension LinearSystem {
  var requiredRows: [Int] { rows.indices.filter { rows[$0].priority >= Self.required } }

  /// The rows that hold, those that gave way, then each optional priority from the highest down.
  func levels(after conflicts: [Conflict]) -> [[Int]] {
    let yielded = conflicts.flatMap(\.brokenRows)
    let priorities = Set(rows.map(\.priority)).filter { $0 < Self.required }.sorted(by: >)
    return [requiredRows.filter { !yielded.contains($0) }, yielded]
      + priorities.map { priority in rows.indices.filter { rows[$0].priority == priority } }
  }
}

func isClose(_ first: Double?, _ second: Double?, within tolerance: Double = 1e-7) -> Bool {
  guard let first, let second else { return first == nil && second == nil }
  return abs(first - second) <= tolerance
}
