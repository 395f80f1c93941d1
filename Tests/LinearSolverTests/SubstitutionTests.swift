import Testing

@testable import LinearSolver

struct SubstitutionTests {
  /// Three equal widths add up to 300. No equation settles a variable by itself.
  private var row: LinearSystem {
    var system = LinearSystem()
    _ = system.addVariables(3)
    system.addRow([Term(0), Term(1), Term(2)], .equal, 300)
    system.addRow([Term(1), Term(0, -1)], .equal, 0)
    system.addRow([Term(2), Term(1, -1)], .equal, 0)
    return system
  }

  @Test func equationsThatLeaveNoChoiceOutrankEveryPriority() {
    var system = row
    system.addRow([Term(0)], .equal, 50, priority: 999)
    #expect(Substitution.onlyPoint(of: system) == [100, 100, 100])
    #expect(system.solve().freedom().isFullyDetermined)
  }

  @Test(arguments: [Sense.equal, .atMost]) func aConflictIsLeftToTheTableau(sense: Sense) {
    var system = row
    system.addRow([Term(0)], sense, 50)
    #expect(Substitution.onlyPoint(of: system) == nil && system.solve().conflicts.count == 1)
  }

  @Test func anEquationThatIsRepeatedSettlesNothingMore() {
    var system = LinearSystem()
    _ = system.addVariables(2)
    system.addRow([Term(0, 0.1), Term(1, -0.3)], .equal, 0)
    system.addRow([Term(0, 0.7), Term(1, -2.1)], .equal, 0)
    #expect(Substitution.onlyPoint(of: system) == nil)
  }
}
