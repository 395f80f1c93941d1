import LinearSolver
import Testing

/// Compares the solver with exact arithmetic on small random systems.
struct BruteForceTests {
  @Test(arguments: 0..<8)
  func agreesWithExactArithmetic(batch: Int) {
    for seed in batch * 75..<(batch + 1) * 75 {
      var dice = Dice(seed: seed)
      let system = seed % 25 == 0 ? dice.system(variables: 4...4, rows: 5...8) : dice.system()
      let comparison = Comparison(system, seed: seed)
      let expressions = (0..<4).map { _ in dice.terms(variableCount: system.variableCount) }
      comparison.checkErrors()
      comparison.checkConflicts()
      comparison.checkDegrees(among: expressions)
      comparison.checkTiedRows()
      for expression in expressions {
        comparison.checkFreedom(of: expression, target: Double(dice.roll(-9...9)))
      }
    }
  }

  @Test func satisfiableRangesAgreeWithExactArithmetic() {
    for seed in 0..<300 {
      var dice = Dice(seed: seed)
      let system = dice.system(variables: 1...2, rows: 1...6)
      let shifts = (0..<dice.roll(1...3)).map { _ in
        RowShift(row: dice.roll(0...system.rows.count - 1), rate: dice.pick([1, -1, 0.5]))
      }
      var extended = LinearSystem()
      let parameter = extended.addVariables(system.variableCount + 1) + system.variableCount
      for (index, row) in system.rows.enumerated() {
        let extra = shifts.filter { $0.row == index }.map { Term(parameter, -$0.rate) }
        extended.addRow(system.terms(ofRow: index) + extra, row.sense, row.constant)
      }
      let oracle = BruteForce(extended)
      let exact = { (rows: [Int]) in
        BruteForce.range(of: [Term(parameter)], over: oracle.points(satisfying: rows))
      }

      let found = system.satisfiableRange(shifting: shifts)
      #expect(
        (found == nil) == oracle.points(satisfying: system.requiredRows).isEmpty, "seed \(seed)")
      guard let found else { continue }
      #expect(isClose(found.minimum, exact(system.requiredRows).minimum), "seed \(seed)")
      #expect(isClose(found.maximum, exact(system.requiredRows).maximum), "seed \(seed)")
      #expect(isClose(found.minimum, exact(found.minimumRows).minimum), "seed \(seed)")
      #expect(isClose(found.maximum, exact(found.maximumRows).maximum), "seed \(seed)")
    }
  }
}

private struct Comparison {
  let system: LinearSystem
  let solution: Solution
  let freedom: Freedom
  let oracle: BruteForce
  let levels: [[Int]]
  let optimum: (errors: [Fraction], points: [BruteForce.Point])
  let note: Comment

  init(_ system: LinearSystem, seed: Int) {
    self.system = system
    solution = system.solve()
    freedom = solution.freedom()
    oracle = BruteForce(system)
    levels = system.levels(after: solution.conflicts)
    optimum = oracle.optimum(levels: levels)
    note = "seed \(seed)"
  }

  func checkErrors() {
    #expect(solution.isReliable, note)
    #expect(optimum.errors[0] == 0, note)
    #expect(isOptimal(solution), note)
    #expect(freedom.isFullyDetermined == (optimum.points.count == 1), note)
  }

  func checkConflicts() {
    let isFeasible = !oracle.points(satisfying: system.requiredRows).isEmpty
    let first = system.firstConflict()
    #expect(solution.conflicts.isEmpty == isFeasible, note)
    #expect((first == nil) == isFeasible, note)
    #expect(Set(levels[1]).count == levels[1].count, note)
    for conflict in solution.conflicts + [first].compactMap(\.self) {
      #expect(conflict.isCertified(by: system), note)
      #expect(conflict.rows == conflict.rows.sorted() && conflict.weights.map(abs).max() == 1, note)
      #expect(oracle.points(satisfying: conflict.rows).isEmpty, note)
      for row in conflict.rows {
        #expect(!oracle.points(satisfying: conflict.rows.filter { $0 != row }).isEmpty, note)
      }
    }
    if let first { #expect(first.yieldingRow == inLine(first)[0], note) }
    for conflict in solution.conflicts { checkYieldingRow(of: conflict) }
  }

  /// The least firm first, and the last among equals.
  private func inLine(_ conflict: Conflict) -> [Int] {
    conflict.rows.sorted { (system.rows[$0].firmness, $1) < (system.rows[$1].firmness, $0) }
  }

  /// The first in line gives way, of those that can take up the whole gap.
  private func checkYieldingRow(of conflict: Conflict) {
    let line = inLine(conflict)
    // Of two rows about one expression, the firmer one stands.
    let isOfOneExpression = line.allSatisfy { ratio(of: $0, to: line[0]) != nil }
    guard !isOfOneExpression else { return #expect(conflict.yieldingRow == line[0], note) }
    // A row that gave way in another conflict may have done so before this one, or after.
    let others = solution.conflicts.filter { $0 != conflict }
    let broken = others.flatMap(\.brokenRows)
    let standing = system.requiredRows.filter { !broken.contains($0) }
    func isPassedOver(_ row: Int, whileHolding held: [Int]) -> Bool {
      held.contains { stops($0, row, in: conflict) }
    }
    func mayHaveRunOut(_ row: Int) -> Bool {
      system.rows[row].firmness == system.rows[line[0]].firmness
        && others.contains { $0.rows.contains(line[0]) || $0.rows.contains(row) }
    }
    let canAllBePassedOver = { (rows: ArraySlice<Int>) in
      rows.allSatisfy { isPassedOver($0, whileHolding: system.requiredRows) || mayHaveRunOut($0) }
    }
    #expect(canAllBePassedOver(line.prefix { $0 != conflict.yieldingRow }), note)
    if isPassedOver(conflict.yieldingRow, whileHolding: standing) {
      #expect(conflict.yieldingRow == line[0] && canAllBePassedOver(line[...]), note)
    }
  }

  /// Whether a firmer row about the same expression forbids the value that would close the gap.
  private func stops(_ firmer: Int, _ row: Int, in conflict: Conflict) -> Bool {
    guard system.rows[firmer].firmness > system.rows[row].firmness,
      let ratio = ratio(of: firmer, to: row), let place = conflict.rows.firstIndex(of: row)
    else { return false }
    let needed = system.rows[row].constant - conflict.gap / conflict.weights[place]
    let excess = ratio * needed - system.rows[firmer].constant
    let sense = system.rows[firmer].sense
    return (sense != .atLeast && excess > 1e-7) || (sense != .atMost && excess < -1e-7)
  }

  /// The factor between two rows' left-hand sides, if there is one.
  private func ratio(of row: Int, to other: Int) -> Double? {
    let sides = [row, other].map { row in
      (0..<system.variableCount).map { variable in
        system.terms(ofRow: row).reduce(0) { $0 + ($1.variable == variable ? $1.coefficient : 0) }
      }
    }
    guard let place = sides[1].firstIndex(where: { $0 != 0 }) else { return row == other ? 1 : nil }
    let ratio = sides[0][place] / sides[1][place]
    return ratio != 0 && zip(sides[0], sides[1]).allSatisfy { isClose($0, ratio * $1) }
      ? ratio : nil
  }

  func checkFreedom(of expression: [Term], target: Double) {
    let exact = BruteForce.range(of: expression, over: optimum.points)
    let range = freedom.range(of: expression)
    #expect(
      freedom.canMove(expression) == varies { BruteForce.value(of: expression, at: $0) }, note)
    #expect(isClose(range.minimum, exact.minimum) && isClose(range.maximum, exact.maximum), note)

    let witness = freedom.witness(expression, near: target)
    let nearest = min(max(target, exact.minimum ?? -.infinity), exact.maximum ?? .infinity)
    #expect(isClose(witness.value(of: expression), nearest), note)
    var moved = solution
    moved.values = solution.values.indices.map { witness.value(of: [Term($0)]) }
    #expect(isOptimal(moved), note)
  }

  /// In the reduced echelon form of the expressions' displacements, leaders are the pivot columns,
  /// and each other column lists its coefficients on them.
  func checkDegrees(among expressions: [[Term]]) {
    var matrix = optimum.points.map { point in
      expressions.map {
        BruteForce.value(of: $0, at: point) - BruteForce.value(of: $0, at: optimum.points[0])
      }
    }
    let leaders = reduceToEchelon(&matrix)
    let followers = leaders.indices.map { place in
      expressions.indices.filter { column in
        !leaders.contains(column) && matrix.lastIndex { $0[column] != 0 } == place
      }
    }
    let degrees = freedom.degrees(among: expressions) ?? []
    #expect(degrees.map(\.leader) == leaders, note)
    #expect(degrees.map(\.followers) == followers, note)
  }

  func checkTiedRows() {
    let degrees = freedom.degrees(among: (0..<system.variableCount).map { [Term($0)] }) ?? []
    let tied = system.rows.indices.filter { row in varies { oracle.error(ofRow: row, at: $0) } }
    #expect(degrees.flatMap(\.tiedRows).sorted() == tied, note)
  }

  private func varies(_ measure: (BruteForce.Point) -> Fraction) -> Bool {
    Set(optimum.points.map(measure)).count > 1
  }

  private func isOptimal(_ candidate: Solution) -> Bool {
    zip(levels, optimum.errors).allSatisfy { level, least in
      isClose(level.reduce(0) { $0 + candidate.error(ofRow: $1) }, least.double)
    }
  }
}
