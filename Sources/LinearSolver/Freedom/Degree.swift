/// One independent way to move. `leader` and `followers` are indices into the expressions that were
/// asked about.
package struct Degree: Hashable, Sendable {
  /// An expression that can move with all earlier ones held.
  package var leader: Int
  /// The other movable expressions for which this is the last leader that they depend on, in
  /// ascending order.
  package var followers: [Int]
  /// Equal for degrees that rows tie together. Parts are numbered from 0 in order of appearance.
  package var part: Int
  /// On the first degree of a part, the optional rows whose error varies over the part, in
  /// ascending order.
  package var tiedRows: [Int]
}

extension Freedom {
  /// Sorts the expressions that can move into leaders and their followers. Nil if the limit on work
  /// is reached.
  package func degrees(among expressions: [[Term]]) -> [Degree]? {
    guard !isCutShort else { return nil }
    guard !isFullyDetermined else { return [] }
    let movable = expressions.indices.filter { canMove(expressions[$0]) }
    let asked = movable.map { index in
      expressions[index].compactMap { term in
        face.coordinate(of: term.variable).map { Term($0, term.coefficient) }
      }
    }
    // The bounded coordinates come last, to learn which leaders move each component.
    let echelon = Echelon(asked + (0..<face.boundedCount).map { [Term($0)] }, on: face)
    guard let leaders = echelon.lastLeaders() else { return nil }

    var degrees: [Degree] = []
    var degreeOfLeader = [Int](repeating: -1, count: leaders.count)
    for (place, index) in movable.enumerated() {
      if leaders[place] == place {
        degreeOfLeader[place] = degrees.count
        degrees.append(Degree(leader: index, followers: [], part: 0, tiedRows: []))
      } else if let leader = leaders[place] {
        degrees[degreeOfLeader[leader]].followers.append(index)
      }
    }

    // A set's lowest member is its first degree, if it has any, because the components are numbered
    // after them.
    var sets = DisjointSets(count: degrees.count + face.parameterCount)
    for coordinate in 0..<face.boundedCount {
      guard let leader = leaders[movable.count + coordinate], degreeOfLeader[leader] >= 0 else {
        continue
      }
      sets.join(degreeOfLeader[leader], degrees.count + Int(components[coordinate]))
    }
    var partCount = 0
    for index in degrees.indices {
      let first = sets.find(index)
      degrees[index].part = first == index ? partCount : degrees[first].part
      if first == index { partCount += 1 }
    }
    for (row, component) in tiedRows.sorted(by: { $0.row < $1.row }) {
      let first = sets.find(degrees.count + component)
      if first < degrees.count { degrees[first].tiedRows.append(row) }
    }
    return degrees
  }
}
