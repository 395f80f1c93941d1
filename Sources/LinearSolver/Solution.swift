/// The best point of a system, and the conflicts that had to be broken to reach it.
package struct Solution: Sendable {
  /// One for each variable, always finite.
  package var values: [Double]
  /// Every independent conflict, in the order of the rows that gave way.
  package var conflicts: [Conflict]
  /// False when rounding error or a limit on work leaves the answer in doubt.
  package var isReliable: Bool
  /// Whether it was the limit on work.
  package var isCutShort: Bool

  let system: LinearSystem
  let face: Face
  /// The optional rows whose error changes with a variable of the face.
  let slopedRows: [SlopedRow]

  package func value(of terms: [Term]) -> Double {
    terms.sum(at: values)
  }

  /// By how much a row is unmet.
  package func error(ofRow row: Int) -> Double {
    system.rows[row].error(at: system.terms(ofRow: row).sum(at: values))
  }

  /// What can still move with every priority at its optimum.
  package func freedom() -> Freedom {
    Freedom(face: face, values: values, slopedRows: slopedRows)
  }
}

extension LinearSystem {
  /// Minimises each priority's summed error with all higher priorities held at their best.
  ///
  /// While the required rows conflict, one row of each conflict gives way. The rows that gave way
  /// form a priority of their own, above every optional one.
  package func solve() -> Solution {
    if let values = Substitution.onlyPoint(of: self) {
      return Solution(
        values: values, conflicts: [], isReliable: true, isCutShort: false, system: self,
        face: Face(Tableau(variableCount: 0)), slopedRows: [])
    }
    var search = FeasibilitySearch(self, forms: Forms(self))
    var tableau = search.resolveConflicts()
    let levels = Levels(self, forms: search.forms)
    levels.optimise(&tableau)
    tableau.recomputeValues()

    let values = (0..<variableCount).map {
      tableau.variables[$0].value.isFinite ? tableau.variables[$0].value + 0 : 0
    }
    let isReliable =
      search.isReliable && tableau.isReliable
      && isOptimal(values, forms: search.forms, tableau: tableau)
    let face = Face(tableau)
    return Solution(
      values: values, conflicts: search.conflicts.sorted { $0.yieldingRow < $1.yieldingRow },
      isReliable: isReliable, isCutShort: tableau.isExhausted, system: self, face: face,
      slopedRows: levels.slopedRows(on: face, of: tableau))
  }

  /// One irreducible set of required rows that cannot all hold, or nil if none was found.
  package func firstConflict() -> Conflict? {
    var search = FeasibilitySearch(self, forms: Forms(self), stopsAtFirstConflict: true)
    _ = search.resolveConflicts()
    return search.conflicts.first
  }

  /// Whether every row, evaluated afresh, lies in the interval that the priorities left for it.
  private func isOptimal(_ values: [Double], forms: Forms, tableau: Tableau) -> Bool {
    for variable in values.indices
    where !(abs(tableau.variables[variable].value) <= Tolerance.largestValue) {
      return false
    }
    for index in rows.indices where forms.formOfRow[index] >= 0 {
      var sum = 0.0
      for place in rows[index].termRange {
        sum += allTerms[place].coefficient * values[allTerms[place].variable]
      }
      let scale = forms.scaleOfRow[index]
      let form = tableau.variables[Int(forms.formOfRow[index])]
      guard sum / scale >= form.lower - Tolerance.residual,
        sum / scale <= form.upper + Tolerance.residual
      else { return false }
      if forms.isRequired[index],
        rows[index].error(at: sum) > Tolerance.residual * max(1, abs(scale))
      {
        return false
      }
    }
    return true
  }
}

extension LinearSystem.Row {
  func error(at sum: Double) -> Double {
    switch sense {
    case .equal: abs(sum - constant)
    case .atMost: max(0, sum - constant)
    case .atLeast: max(0, constant - sum)
    }
  }
}

extension Sequence<Term> {
  func sum(at values: [Double]) -> Double {
    reduce(0) { $0 + $1.coefficient * values[$1.variable] }
  }
}
