import LinearSolver
import Testing

/// A row as dense coefficients, sense, constant and priority.
typealias DenseRow = (coefficients: [Double], sense: Sense, constant: Double, priority: Double)

extension LinearSystem {
  init(_ rows: [DenseRow]) {
    self.init()
    _ = addVariables(rows.map(\.coefficients.count).max() ?? 0)
    for row in rows {
      addRow(
        row.coefficients.enumerated().map { Term($0, $1) }, row.sense, row.constant,
        priority: row.priority)
    }
  }
}

struct SolvingTests {
  @Test func manyWeakRowsDoNotOutweighAStrongOne() {
    let weak: DenseRow = ([1], .equal, 200, 251)
    #expect(LinearSystem([([1], .equal, 100, 750), weak, weak, weak]).solve().values == [100])
  }

  @Test func aMultiplierDoesNotOutweighAPriority() {
    let system = LinearSystem([
      ([4, -1], .equal, 0, 1000), ([1, 0], .equal, 100, 750), ([0, 1], .equal, 200, 250),
    ])
    #expect(system.solve().values == [100, 400])
  }

  @Test func openValuesRestAtZeroOrTheNearestBound() {
    let system = LinearSystem([([1, 0, 0], .atLeast, 8, 1000), ([0, 1, 0], .atMost, 8, 1000)])
    #expect(system.solve().values == [8, 0, 0])
  }

  @Test func anEmptySystemIsSolved() {
    let solution = LinearSystem().solve()
    #expect(solution.isReliable && solution.values.isEmpty && solution.freedom().isFullyDetermined)
  }

  @Test func aRowWithoutTermsCanConflictAlone() {
    #expect(
      LinearSystem([([], .atLeast, 3, 1000), ([], .atMost, 3, 1000)]).solve().conflicts.map(\.rows)
        == [[0]])
  }

  @Test func aYieldingRowStillOutranksEveryOptionalOne() {
    let solution = LinearSystem([
      ([1], .atMost, 10, 1000), ([1], .equal, 30, 1000), ([1], .equal, 0, 999.9),
    ])
    .solve()
    #expect(solution.values == [10])
    #expect(solution.conflicts.map(\.weights) == [[-1, 1]])
    #expect(solution.conflicts.map(\.gap) == [20])
  }

  @Test func aWrongProofIsRefused() throws {
    let system = LinearSystem([
      ([1, 1], .atMost, 1, 1000), ([1, 0], .atLeast, 1, 1000), ([0, 1], .atLeast, 1, 1000),
    ])
    let proof = try #require(system.firstConflict())
    var (wrongWeight, wrongGap, wrongSense, optional, met) = (proof, proof, system, system, system)
    wrongWeight.weights[1] = 0.5
    wrongWeight.gap = 0.5
    wrongGap.gap = 2
    wrongSense.rows[1].sense = .atMost
    optional.rows[0].priority = 999
    met.rows[0].constant = 2
    #expect(!wrongWeight.isCertified(by: system) && !wrongGap.isCertified(by: system))
    #expect([wrongSense, optional, met].allSatisfy { !proof.isCertified(by: $0) })
  }

  /// Beale's example, on which the textbook simplex method cycles. Its optimum is -1/20.
  @Test func aCyclingSystemIsSolved() {
    let signs: [DenseRow] = (0..<4).map { axis in
      ((0..<4).map { $0 == axis ? 1 : 0 }, .atLeast, 0, 1000)
    }
    let solution = LinearSystem(
      signs + [
        ([0.25, -60, -0.04, 9], .atMost, 0, 1000), ([0.5, -90, -0.02, 3], .atMost, 0, 1000),
        ([0, 0, 1, 0], .atMost, 1, 1000), ([-0.75, 150, -0.02, 6], .atMost, -1, 500),
      ]
    ).solve()
    #expect(solution.isReliable && isClose(solution.error(ofRow: 7), 0.95))
  }

  @Test(arguments: [(0.333333, 0.000375), (1.0 / 3, nil)] as [(Double, Double?)])
  func thirdsThatAreRoundedLeaveAGap(third: Double, gap: Double?) {
    let solution = LinearSystem([
      ([1, 0, 0, 0], .equal, 375, 1000), ([-third, 1, 0, 0], .equal, 0, 1000),
      ([-third, 0, 1, 0], .equal, 0, 1000),
      ([-third, 0, 0, 1], .equal, 0, 1000), ([-1, 1, 1, 1], .equal, 0, 1000),
    ]).solve()
    #expect(solution.isReliable && solution.conflicts.count == (gap == nil ? 0 : 1))
    #expect(solution.conflicts.allSatisfy { isClose($0.gap, gap, within: 1e-9) })
  }

  @Test(arguments: [(2e-5, true), (1e-9, false)])
  func aTinyGapIsAConflictButRoundingIsNot(gap: Double, conflicts: Bool) {
    let system = LinearSystem([
      ([1, 1], .equal, 320, 1000), ([1, 0], .equal, 20, 1000), ([0, 1], .equal, 300 + gap, 1000),
    ])
    #expect((system.firstConflict() != nil) == conflicts)
  }

  @Test(arguments: [Double.greatestFiniteMagnitude, .infinity])
  func aHugeLimitThatIsNotReachedDoesNoHarm(limit: Double) {
    let solution = LinearSystem([
      ([1, 1], .atMost, limit, 1000), ([1, 0], .equal, 5, 250), ([1, -1], .equal, 2, 250),
    ]).solve()
    #expect(solution.isReliable && solution.values == [5, 3])
  }

  @Test(arguments: [Double.nan, .infinity, 1e308])
  func aValueThatSwampsTheRestIsUnsure(value: Double) {
    let solution = LinearSystem([([1, 0], .equal, value, 1000), ([-1, 1], .equal, 1, 1000)]).solve()
    #expect(!solution.isReliable && solution.values.allSatisfy(\.isFinite))
  }

  @Test func extremeNumbersGiveATrueAnswerOrAnUnsureOne() {
    let extremes = [
      0, 1e-308, .leastNonzeroMagnitude, 1e-12, 0.333333, 1, 3, 1e12, 1e154, 1e308, .infinity, .nan,
    ]
    var reliableCount = 0
    for seed in 0..<3000 {
      var dice = Dice(seed: seed)
      func number(oneIn odds: Int) -> Double {
        dice.pick([1, -1]) * (dice.roll(1...odds) == 1 ? dice.pick(extremes) : 1)
      }
      var system = LinearSystem()
      _ = system.addVariables(4)
      for _ in 0..<8 {
        let terms = dice.terms(variableCount: 4).map {
          Term($0.variable, number(oneIn: 1 + seed % 40))
        }
        system.addRow(
          terms, dice.pick([.equal, .atMost, .atLeast]), number(oneIn: 2),
          priority: dice.pick([1000, 500]))
      }
      let solution = system.solve()
      let freedom = solution.freedom()
      _ = (freedom.range(of: [Term(0)]), freedom.witness([Term(1)], near: 3))
      _ = (
        freedom.degrees(among: (0..<4).map { [Term($0)] }),
        system.satisfiableRange(shifting: [RowShift(row: 0, rate: 1)])
      )
      #expect(solution.values.allSatisfy { $0.isFinite }, "seed \(seed)")
      #expect(solution.conflicts.allSatisfy { $0.isCertified(by: system) }, "seed \(seed)")
      guard solution.isReliable else { continue }
      reliableCount += 1
      #expect(
        system.levels(after: solution.conflicts)[0].allSatisfy { solution.error(ofRow: $0) < 1e-5 },
        "seed \(seed)")
    }
    #expect(reliableCount > 300)
  }

  /// Too large for brute force, so the check is that the answer does not depend on the rows' order.
  @Test func theOrderOfRowsChangesNoOptimum() {
    for seed in 0..<150 {
      var dice = Dice(seed: seed)
      let system = dice.system(variables: 10...30, rows: 20...70)
      let solution = system.solve()
      let levels = system.levels(after: solution.conflicts)
      var reversed = LinearSystem()
      _ = reversed.addVariables(system.variableCount)
      for (index, row) in system.rows.enumerated().reversed() {
        let priority = levels[1].contains(index) ? 999.9 : row.priority
        reversed.addRow(
          Array(system.terms(ofRow: index)), row.sense, row.constant, priority: priority)
      }
      let other = reversed.solve()
      #expect(solution.isReliable && other.isReliable && other.conflicts.isEmpty, "seed \(seed)")
      for level in levels {
        let difference = level.reduce(0) {
          $0 + solution.error(ofRow: $1) - other.error(ofRow: system.rows.count - 1 - $1)
        }
        #expect(isClose(difference, 0, within: 1e-6), "seed \(seed)")
      }
      let variables = (0..<system.variableCount).map { [Term($0)] }
      let (first, second) = (
        solution.freedom().degrees(among: variables), other.freedom().degrees(among: variables)
      )
      #expect(first != nil && first?.map(\.leader) == second?.map(\.leader), "seed \(seed)")
      #expect(first?.map(\.followers) == second?.map(\.followers), "seed \(seed)")
    }
  }
}
