import LinearSolver
import Testing

/// Views one above the other in a container, as the engine would write them.
private struct Column {
  var system = LinearSystem()
  /// The container's height.
  let total: Int
  var heights: [Int] = []
  var tops: [Int] = []

  init(count: Int) {
    total = system.addVariables()
    system.addRow([Term(total)], .atLeast, 0, firmness: 9)
    var above: [Term] = []
    for _ in 0..<count {
      let (top, height) = (system.addVariables(), system.addVariables())
      system.addRow([Term(height)], .atLeast, 0, firmness: 9)
      system.addRow([Term(top)] + above, .equal, 0, firmness: 5)
      above = [Term(top, -1), Term(height, -1)]
      tops.append(top)
      heights.append(height)
    }
    system.addRow([Term(total)] + above, .equal, 0, firmness: 5)
  }

  /// Each view's height, then its top.
  var degrees: [Degree] {
    system.solve().freedom().degrees(
      among: zip(heights, tops).flatMap { [[Term($0)], [Term($1)]] }) ?? []
  }
}

struct ColumnTests {
  @Test func labelsSharingSlackAreOnePart() {
    var column = Column(count: 3)
    column.system.addRow([Term(column.total)], .equal, 100)
    let hugging = column.heights.map {
      column.system.addRow([Term($0)], .atMost, 20, priority: 250)
    }
    for height in column.heights {
      column.system.addRow([Term(height)], .atLeast, 20, priority: 750)
    }
    #expect(column.degrees.map(\.leader) == [0, 2])
    #expect(column.degrees.map(\.followers) == [[3], [4, 5]])
    #expect(column.degrees.map(\.part) == [0, 0])
    #expect(column.degrees.map(\.tiedRows) == [hugging, []])
    let range = column.system.solve().freedom().range(of: [Term(column.tops[2])])
    #expect(range == Interval(minimum: 40, maximum: 80))
  }

  @Test func missingHeightsInAGrowingContainerAreSeparateParts() {
    let degrees = Column(count: 2000).degrees
    #expect(degrees.map(\.part) == Array(0..<2000))
    #expect(
      degrees.dropLast().allSatisfy { $0.followers == [$0.leader + 3] && $0.tiedRows.isEmpty })
  }

  @Test func inequalitiesThatLeaveNoRoomAreNoFreedom() {
    var column = Column(count: 3)
    column.system.addRow([Term(column.total)], .atMost, 60)
    for height in column.heights { column.system.addRow([Term(height)], .atLeast, 20) }
    #expect(column.system.solve().freedom().isFullyDetermined)
  }

  @Test(arguments: [false, true]) func anOverfullContainerIsOneConflict(isByRatio: Bool) {
    var column = Column(count: 3000)
    let width = column.system.addVariables()
    column.system.addRow([Term(width)], .equal, 20, firmness: 9)
    column.system.addRow([Term(column.total)], .equal, 105, firmness: 8)
    let sizes = column.heights.map {
      column.system.addRow(
        [Term($0)] + (isByRatio ? [Term(width, -0.5)] : []), .equal, isByRatio ? 0 : 10)
    }
    let solution = column.system.solve()
    // A ratio shows that it cannot give enough only by trying.
    #expect(solution.isReliable && solution.conflicts.count == (isByRatio ? 2 : 1))
    #expect(solution.conflicts.count { !sizes.contains($0.yieldingRow) } == 1)
  }

  /// With a size that can shrink, the rows are met in another order.
  @Test(arguments: [nil, 0, 700, 1999])
  func rowsPastTheSameEdgeGiveWayTogether(shrinking: Int?) throws {
    var column = Column(count: 2000)
    let edge = column.system.addVariables()
    column.system.addRow([Term(edge)], .equal, 105, firmness: 8)
    let pins = column.heights.indices.map { index in
      let (top, height) = (column.tops[index], column.heights[index])
      column.system.addRow([Term(height)], .equal, 10, priority: index == shrinking ? 750 : 1000)
      return column.system.addRow(
        [Term(top), Term(height), Term(edge, -1)], .atMost, 0, firmness: 1)
    }
    let solution = column.system.solve()
    let conflict = try #require(solution.conflicts.first)
    #expect(solution.isReliable && solution.conflicts.count == 1)
    #expect(conflict.gap == (shrinking == nil ? 20_000 : 19_990) - 105)
    #expect(conflict.brokenRows.sorted() == pins)
    #expect(pins.count { solution.error(ofRow: $0) == 0 } == (shrinking == 0 ? 11 : 10))
  }

  @Test func sizesThatOthersOfTheirKindHoldUpDoNotAllGiveWay() {
    var column = Column(count: 500)
    column.system.addRow([Term(column.total)], .equal, 105, firmness: 8)
    let floors = column.system.addVariables(500)
    for (index, height) in column.heights.enumerated() {
      column.system.addRow([Term(floors + index)], .equal, 5, firmness: 9)
      column.system.addRow([Term(height), Term(floors + index, -1)], .atLeast, 0, firmness: 9)
      column.system.addRow([Term(height), Term(floors + index, -2)], .equal, 0)
    }
    let solution = column.system.solve()
    #expect(solution.isReliable && solution.conflicts.count <= 4)
  }

  @Test func aSizeThatCanTakeUpTheGapGivesWayBeforeALaterOneThatCannot() {
    var column = Column(count: 2)
    column.system.addRow([Term(column.total)], .equal, 80, firmness: 8)
    let sizes = zip(column.heights, [90.0, 10]).map { column.system.addRow([Term($0)], .equal, $1) }
    #expect(column.system.solve().conflicts.map(\.yieldingRow) == [sizes[0]])
  }

  @Test func everyIndependentConflictIsListed() {
    var column = Column(count: 3000)
    for height in column.heights { column.system.addRow([Term(height)], .equal, 10, firmness: 1) }
    let wrong = stride(from: 0, to: 2990, by: 10).map {
      column.system.addRow([Term(column.tops[$0 + 2]), Term(column.tops[$0], -1)], .equal, 25)
    }
    let solution = column.system.solve()
    #expect(solution.isReliable && solution.conflicts.map(\.yieldingRow) == wrong)
    #expect(solution.conflicts.allSatisfy { $0.rows.count == 5 && $0.gap == 5 })
  }

  @Test func hundredsOfPrioritiesAreKeptInOrder() {
    var column = Column(count: 400)
    column.system.addRow([Term(column.total)], .equal, 2005)
    for (index, height) in column.heights.enumerated() {
      column.system.addRow([Term(height)], .equal, 10, priority: Double(index + 1))
    }
    let values = column.system.solve().values
    #expect(
      column.heights.map { values[$0] } == (0..<400).map { $0 < 199 ? 0 : $0 == 199 ? 5 : 10 })
  }

  /// Kept as rows of the simplex, this chain would be dense and run into the limit on work.
  @Test func aLongChainOfOptionalEqualitiesIsSolved() {
    var column = Column(count: 3000)
    for (above, below) in zip(column.heights, column.heights.dropFirst()) {
      column.system.addRow([Term(above), Term(below, -1)], .equal, 0, priority: 999)
      column.system.addRow([Term(below)], .atLeast, Double(below % 9), priority: 750)
      column.system.addRow([Term(below)], .atMost, 0, priority: 250)
    }
    let solution = column.system.solve()
    #expect(solution.isReliable && solution.values[column.total] == 8 * 3000)
  }

  /// The chain does not hold where the search starts, with every height at 0.
  @Test(arguments: [1.0, -1]) func aLongChainOfGrowingHeightsIsSolved(direction: Double) {
    var column = Column(count: 4000)
    for (above, below) in zip(column.heights, column.heights.dropFirst()) {
      column.system.addRow([Term(below, direction), Term(above, -direction)], .atLeast, 1)
    }
    for height in column.heights {
      column.system.addRow([Term(height)], .atMost, 0, priority: 250)
    }
    let solution = column.system.solve()
    #expect(solution.isReliable && solution.values[column.total] == 4000 * 3999 / 2)
  }

  @Test func aChainOfGrowingHeightsThatPassesItsLimitIsAConflict() {
    var column = Column(count: 40)
    for (above, below) in zip(column.heights, column.heights.dropFirst()) {
      column.system.addRow([Term(below), Term(above, -1)], .atLeast, 1)
    }
    column.system.addRow([Term(column.heights[39])], .atMost, 30)
    #expect(column.system.solve().conflicts.map(\.gap) == [9])
  }

  /// The shared gap is in every spacing row and in the long row of the total, which must never be
  /// multiplied out.
  @Test(arguments: [true, false])
  func thousandsOfEqualGapsStaySparse(hasFixedHeight: Bool) {
    var column = Column(count: 10_001)
    column.system.addRow(
      [Term(column.total)], .equal, 5001 * 20 + 5000 * 30, priority: hasFixedHeight ? 1000 : 49)
    let gap = column.heights[1]
    for (index, height) in column.heights.enumerated() {
      if index.isMultiple(of: 2) {
        column.system.addRow([Term(height)], .equal, 20, priority: 250)
      } else {
        column.system.addRow([Term(height), Term(gap, -1)], .equal, 0)
        let (above, below) = (column.tops[index - 1], column.tops[index + 1])
        column.system.addRow(
          [Term(below), Term(above, -1), Term(column.heights[index - 1], -1)], .atLeast, 8)
      }
    }
    let solution = column.system.solve()
    #expect(solution.isReliable && isClose(solution.values[gap], 30))
  }

  /// As in a stack that spaces its centres equally, the gaps are equal only if they can be.
  @Test func thousandsOfOptionallyEqualGapsStaySparse() {
    var column = Column(count: 6000)
    column.system.addRow([Term(column.total)], .equal, 6000 * 30)
    for height in column.heights.dropFirst() {
      column.system.addRow([Term(height), Term(column.heights[0], -1)], .equal, 0, priority: 149)
    }
    let solution = column.system.solve()
    #expect(solution.isReliable && column.heights.allSatisfy { isClose(solution.values[$0], 30) })
  }

  @Test func aBoundImpliedByARowThatGivesWayStillHolds() {
    var system = LinearSystem([
      ([1, -1, -1], .equal, 0, 1000), ([0, 0, 1], .atLeast, 0, 1000),
      ([0, 0, 1], .atMost, 1, 1000),
    ])
    let other = system.addVariables()
    system.addRow([Term(0)], .atLeast, 0, firmness: 9)
    system.addRow([Term(other)], .atLeast, 0, firmness: 9)
    system.addRow([Term(1), Term(other)], .atMost, -5, firmness: 9)
    system.addRow([Term(1)], .atLeast, 0)
    let solution = system.solve()
    #expect(solution.isReliable && solution.conflicts.count == 2 && solution.values[0] >= 0)
  }
}
