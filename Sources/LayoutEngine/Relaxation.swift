import LinearSolver

/// A system solved with no more required rows giving way than its independent conflicts need.
///
/// The solver breaks rows as it meets conflicts, so one fault can cost several rows: an early one
/// gives way in vain, and a later one would have been enough alone. That shows as a core which
/// holds another's broken row.
struct Relaxation {
  /// Above every optional priority.
  private static let brokenPriority = 999.9999
  private static let mostRounds = 4

  /// With the broken rows made optional.
  private(set) var system: LinearSystem
  private(set) var solution: Solution

  init(_ system: LinearSystem) {
    self.system = system
    solution = system.solve()
    guard !solution.conflicts.isEmpty else { return }
    var kept: [Conflict] = []
    for _ in 0..<Self.mostRounds {
      let broken = Set(solution.conflicts.flatMap(\.brokenRows))
      let decisive = solution.conflicts.filter { conflict in
        !conflict.rows.contains { $0 != conflict.yieldingRow && broken.contains($0) }
      }
      guard decisive.count < solution.conflicts.count, !decisive.isEmpty else { break }
      kept += Self.widest(for: decisive, among: solution.conflicts)
      for row in decisive.flatMap(\.brokenRows) {
        self.system.rows[row].priority = Self.brokenPriority
      }
      solution = self.system.solve()
    }
    for row in solution.conflicts.flatMap(\.brokenRows) {
      self.system.rows[row].priority = Self.brokenPriority
    }
    let all = (kept + solution.conflicts).sorted { $0.yieldingRow < $1.yieldingRow }
    solution.conflicts = all.map { [solution] conflict in
      var conflict = conflict
      conflict.followingRows.removeAll { solution.error(ofRow: $0) < 1e-6 }
      return conflict
    }
  }

  /// For each decisive conflict, the one that moves its broken row furthest, and so shows the whole
  /// shortage.
  private static func widest(for decisive: [Conflict], among all: [Conflict]) -> [Conflict] {
    var widest = decisive
    let places = Dictionary(
      uniqueKeysWithValues: zip(decisive.map(\.yieldingRow), decisive.indices))
    for var conflict in all where places[conflict.yieldingRow] == nil {
      let shared = conflict.rows.compactMap { places[$0] }
      guard shared.count == 1 else { continue }
      conflict.yieldingRow = decisive[shared[0]].yieldingRow
      conflict.followingRows = decisive[shared[0]].followingRows
      if conflict.shift > widest[shared[0]].shift + 1e-6 { widest[shared[0]] = conflict }
    }
    return widest
  }
}

extension Conflict {
  /// How far the broken row's constant must move.
  fileprivate var shift: Double {
    gap / abs(rows.firstIndex(of: yieldingRow).map { weights[$0] } ?? 1)
  }
}
