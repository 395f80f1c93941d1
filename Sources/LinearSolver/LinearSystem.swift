/// One variable of a linear expression, with its coefficient.
package struct Term: Hashable, Sendable {
  package var variable: Int
  package var coefficient: Double

  package init(_ variable: Int, _ coefficient: Double = 1) {
    self.variable = variable
    self.coefficient = coefficient
  }
}

/// How the sum of a row's terms compares with its constant.
package enum Sense: Hashable, Sendable {
  case equal, atMost, atLeast
}

/// Rows of the form `Σ terms (sense) constant` over unbounded variables, each with a priority.
package struct LinearSystem: Sendable {
  /// The priority of a row that must hold. Lower priorities are settled from the highest down.
  package static let required = 1000.0

  package struct Row: Sendable {
    package var constant: Double
    package var priority: Double
    package var sense: Sense
    /// Of the required rows in a conflict, the lowest is first in line to give way; the last among
    /// equals.
    package var firmness: UInt8
    fileprivate var firstTerm, termCount: Int32

    var termRange: Range<Int> { Int(firstTerm)..<Int(firstTerm) + Int(termCount) }
  }

  package private(set) var variableCount = 0
  package var rows: [Row] = []
  /// All rows' terms end to end, so that adding a row allocates nothing.
  private(set) var allTerms: [Term] = []

  package init() {}

  /// Adds `count` consecutive variables and returns the first.
  package mutating func addVariables(_ count: Int = 1) -> Int {
    variableCount += count
    return variableCount - count
  }

  /// Makes room for rows, so that adding them moves nothing.
  package mutating func reserve(rows rowCount: Int, terms termCount: Int) {
    rows.reserveCapacity(rowCount)
    allTerms.reserveCapacity(termCount)
  }

  /// Adds a row and returns its index. A variable may repeat, and the terms may be empty or cancel.
  @discardableResult
  package mutating func addRow(
    _ terms: [Term], _ sense: Sense, _ constant: Double, priority: Double = required,
    firmness: UInt8 = 0
  ) -> Int {
    let start = allTerms.count
    for term in terms { allTerms.append(term) }
    rows.append(
      Row(
        constant: constant, priority: priority, sense: sense, firmness: firmness,
        firstTerm: Int32(start), termCount: Int32(terms.count)))
    return rows.count - 1
  }

  package func terms(ofRow row: Int) -> ArraySlice<Term> {
    allTerms[rows[row].termRange]
  }
}
