/// Required rows that cannot all hold, though any fewer of them can, with the proof.
///
/// Multiplied by their weights and added up, the rows read `0 ≥ gap`.
package struct Conflict: Hashable, Sendable {
  /// In ascending order.
  package var rows: [Int]
  /// One for each row: positive on `atLeast` rows, negative on `atMost` rows. The largest magnitude
  /// is 1.
  package var weights: [Double]
  /// The weighted sum of the constants, which is positive.
  package var gap: Double
  /// The row that gives way: the least firm of those that can take up the gap.
  package var yieldingRow: Int
  /// Inequalities like that one, which hold other parts of these rows to the same limit. They give
  /// way with it, as far as they must.
  package var followingRows: [Int] = []

  package var brokenRows: [Int] { [yieldingRow] + followingRows }

  /// Checks the proof by doing its arithmetic. This shares no code with the search that found it.
  package func isCertified(by system: LinearSystem) -> Bool {
    guard rows.count == weights.count, rows.contains(yieldingRow) else { return false }
    var totals: [Int: (sum: Double, magnitude: Double)] = [:]
    var constant = 0.0
    var constantMagnitude = 0.0
    for (index, weight) in zip(rows, weights) {
      guard system.rows.indices.contains(index) else { return false }
      let row = system.rows[index]
      guard row.priority >= LinearSystem.required else { return false }
      guard row.sense != .atLeast || weight >= 0, row.sense != .atMost || weight <= 0 else {
        return false
      }
      for term in system.terms(ofRow: index) {
        let product = weight * term.coefficient
        let total = totals[term.variable] ?? (0, 0)
        totals[term.variable] = (total.sum + product, total.magnitude + abs(product))
      }
      constant += weight * row.constant
      constantMagnitude += abs(weight * row.constant)
    }
    return totals.values.allSatisfy { $0.sum.isFinite && abs($0.sum) <= 1e-9 * $0.magnitude }
      && constant > 1e-14 * constantMagnitude
      && abs(constant - gap) <= 1e-9 * constant + 1e-14 * constantMagnitude
  }
}
