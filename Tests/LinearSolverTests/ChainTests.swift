import LinearSolver
import Testing

/// Long chains of inequalities, which are settled by shortest paths.
struct ChainTests {
  @Test(arguments: [Double.infinity, 250], [false, true])
  func widthsThatEachReachTheLastAreTheRunningMaximum(limit: Double, isReversed: Bool) {
    var dice = Dice(seed: 1)
    var system = LinearSystem()
    _ = system.addVariables(8000)
    let widths = isReversed ? Array((0..<8000).reversed()) : Array(0..<8000)
    var expected: [Double] = []
    for (index, width) in widths.enumerated() {
      let own = Double(dice.roll(20...300))
      system.addRow([Term(width)], .atLeast, own, priority: 750)
      system.addRow([Term(width)], .atMost, own, priority: 250)
      if index > 0 { system.addRow([Term(width), Term(widths[index - 1], -1)], .atLeast, 0) }
      expected.append(min(limit, max(own, expected.last ?? 0)))
    }
    system.addRow([Term(widths[7999])], .atMost, limit)
    let solution = system.solve()
    #expect(solution.isReliable && solution.freedom().isFullyDetermined)
    #expect(widths.map { solution.values[$0] } == expected)
  }

  /// With every other variable in another unit the rows are no differences, and the simplex method
  /// alone solves them.
  @Test func shortestPathsAgreeWithTheSimplexMethod() {
    for seed in 0..<120 {
      let (plain, scaled) = (chain(seed: seed, unit: 1), chain(seed: seed, unit: 2))
      let (one, other) = (plain.solve(), scaled.solve())
      #expect(one.isReliable && other.isReliable && one.conflicts.isEmpty, "seed \(seed)")
      for level in plain.levels(after: []) {
        let difference = level.reduce(0) { $0 + one.error(ofRow: $1) - other.error(ofRow: $1) }
        #expect(isClose(difference, 0, within: 1e-6), "seed \(seed)")
      }
      let (freedom, otherFreedom) = (one.freedom(), other.freedom())
      for variable in stride(from: 0, to: plain.variableCount, by: 4) {
        let range = freedom.range(of: [Term(variable)])
        let expected = otherFreedom.range(of: [Term(variable)])
        #expect(isClose(range.minimum, expected.minimum), "seed \(seed)")
        #expect(isClose(range.maximum, expected.maximum), "seed \(seed)")
      }
    }
  }

  /// The required rows all hold at zero. The last variable of each pair is measured in `unit`.
  private func chain(seed: Int, unit: Double) -> LinearSystem {
    var dice = Dice(seed: seed)
    var system = LinearSystem()
    let count = dice.roll(20...30)
    _ = system.addVariables(count)
    let term = { (variable: Int, sign: Double) in
      Term(variable, variable.isMultiple(of: 2) ? sign : sign * unit)
    }
    for variable in 0..<count {
      let others = variable == 0 ? [] : [variable - 1, dice.roll(0...variable - 1)]
      for other in others.prefix(dice.pick([1, 1, 1, 2])) {
        let sign: Double = dice.pick([1, 1, -1])
        system.addRow(
          [term(variable, sign), term(other, -sign)], .atLeast, dice.pick([0, 0, -0.3]))
      }
      system.addRow([term(variable, 1)], .atMost, dice.pick([7, 20, .infinity, .infinity]))
      system.addRow([term(variable, 1)], .atLeast, dice.pick([0, -5]))
      for (priority, sense) in [(750.0, Sense.atLeast), (250, .atMost)] {
        let asked = seed.isMultiple(of: 2) ? sense : dice.pick([.equal, .atLeast, .atMost])
        system.addRow([term(variable, 1)], asked, Double(dice.roll(-3...9)), priority: priority)
      }
    }
    return system
  }
}
