// A row that bounds the difference of two variables is an edge of a graph. Along a chain of them
// the simplex method would write each variable in terms of all before it, which is quadratic.
// Shortest paths find the same limits, and mostly the optimum too, without a pivot.

extension Tableau {
  /// The values at which a nonbasic variable's cost is least, were nothing else to hold it.
  struct Preference {
    var variable: Int
    var lower: Double
    var upper: Double
  }

  /// From a feasible point, narrows the bounds along each long chain to what the chain implies, and
  /// moves it to where all preferences are best met, if they do not compete. It stays feasible.
  mutating func settleChains(toward preferences: [Preference]) {
    guard preferences.count > Self.denseColumn else { return }
    var places = [Int32](repeating: -1, count: variables.count)
    let graph = DifferenceGraph(around: preferences.map(\.variable), in: self, places: &places)
    guard !graph.members.isEmpty else { return }

    // All of these are displacements from the present point.
    let highest = graph.greatest(atMost: graph.room.map(\.upper))
    let lowest = graph.least(atLeast: graph.room.map(\.lower))
    var floors = graph.members.map { _ in 0.0 }
    var ceilings = highest
    for preference in preferences where places[preference.variable] >= 0 {
      let place = Int(places[preference.variable])
      let value = variables[preference.variable].value
      floors[place] = max(0, min(preference.lower - value, highest[place]))
      ceilings[place] = max(preference.upper - value, lowest[place])
    }
    let raised = graph.least(atLeast: floors)
    let moves = graph.greatest(atMost: zip(raised, ceilings).map { min($0, $1) })

    for (place, index) in graph.members.enumerated() {
      let old = variables[index]
      if old.value + lowest[place] > old.lower + Tolerance.step {
        variables[index].lower = min(old.value + lowest[place], old.upper)
      }
      if old.value + highest[place] < old.upper - Tolerance.step {
        variables[index].upper = max(old.value + highest[place], variables[index].lower)
      }
      let (lower, upper) = (variables[index].lower, variables[index].upper)
      var value = old.value + moves[place]
      if value < lower + Tolerance.step { value = lower }
      if value > upper - Tolerance.step { value = upper }
      move(index, by: value - old.value)
      variables[index].value = value
    }
    workLeft -= 8 * graph.members.count
  }
}

/// The large groups of nonbasic variables that only bounds and differences hold.
private struct DifferenceGraph {
  /// A variable can move by up to `rise` more than its neighbour, and by up to `fall` less.
  private struct Edge: Sendable {
    var neighbour: Int
    var rise: Double
    var fall: Double
  }

  private struct Label: Comparable {
    var distance: Double
    var place: Int

    static func < (first: Label, second: Label) -> Bool { first.distance < second.distance }
  }

  private static let unseen: Int32 = -1
  private static let leftOut: Int32 = -2

  private(set) var members: [Int] = []
  /// How far each member can move, its neighbours aside.
  private(set) var room: [(lower: Double, upper: Double)] = []
  private var edges = Lists<Edge>()

  /// Leaves each member's place in `places`, and a negative number for other variables.
  init(around seeds: [Int], in tableau: Tableau, places: inout [Int32]) {
    for seed in seeds where places[seed] == Self.unseen {
      let first = members.count
      let isPure = gather(from: seed, in: tableau, places: &places)
      if isPure, members.count - first > Tableau.denseColumn { continue }
      for member in members[first...] { places[member] = Self.leftOut }
      members.removeLast(members.count - first)
    }
    for member in members { addEdges(of: member, in: tableau, places: places) }
  }

  /// The greatest displacements that keep every difference and are within the limits.
  func greatest(atMost limits: [Double]) -> [Double] {
    shortestPaths(from: limits, length: \.fall)
  }

  func least(atLeast limits: [Double]) -> [Double] {
    shortestPaths(from: limits.map { -$0 }, length: \.rise).map { -$0 }
  }

  /// Dijkstra's method. The present point is feasible, so no length is negative.
  private func shortestPaths(from starts: [Double], length: (Edge) -> Double) -> [Double] {
    var distances = starts
    var pending = Heap<Label>()
    for place in starts.indices where starts[place].isFinite {
      pending.insert(Label(distance: starts[place], place: place))
    }
    while let label = pending.popLeast() {
      guard label.distance == distances[label.place] else { continue }
      for edge in edges[label.place] {
        let distance = label.distance + length(edge)
        guard distance < distances[edge.neighbour] else { continue }
        distances[edge.neighbour] = distance
        pending.insert(Label(distance: distance, place: edge.neighbour))
      }
    }
    return distances
  }

  /// Adds what differences connect with a variable. Returns false at a row of another kind.
  private mutating func gather(from seed: Int, in tableau: Tableau, places: inout [Int32]) -> Bool {
    var next = members.count
    places[seed] = Int32(next)
    members.append(seed)
    while next < members.count {
      var entry = Int(tableau.variables[members[next]].firstEntry)
      next += 1
      while entry >= 0 {
        let own = tableau.entries[entry]
        entry = Int(own.nextInColumn)
        guard tableau.rows[Int(own.row)].entryCount <= 2 else { return false }
        guard let other = Self.partner(of: own, in: tableau) else { continue }
        let variable = Int(other.variable)
        guard other.coefficient == -own.coefficient, places[variable] != Self.leftOut else {
          return false
        }
        guard places[variable] == Self.unseen else { continue }
        places[variable] = Int32(members.count)
        members.append(variable)
      }
    }
    return true
  }

  private mutating func addEdges(of member: Int, in tableau: Tableau, places: [Int32]) {
    let variable = tableau.variables[member]
    var lower = min(0, variable.lower - variable.value)
    var upper = max(0, variable.upper - variable.value)
    var list: [Edge] = []
    var entry = Int(variable.firstEntry)
    while entry >= 0 {
      let own = tableau.entries[entry]
      entry = Int(own.nextInColumn)
      let row = tableau.rows[Int(own.row)]
      let basic = tableau.variables[Int(row.basic)]
      let speed = -own.coefficient / row.basicCoefficient
      let above = max(0, basic.upper - basic.value) / abs(speed)
      let below = max(0, basic.value - basic.lower) / abs(speed)
      let (rise, fall) = speed > 0 ? (above, below) : (below, above)
      if let other = Self.partner(of: own, in: tableau) {
        list.append(Edge(neighbour: Int(places[Int(other.variable)]), rise: rise, fall: fall))
      } else {
        (lower, upper) = (max(lower, -fall), min(upper, rise))
      }
    }
    edges.append(list)
    room.append((lower, upper))
  }

  /// The other entry of a row that has at most two.
  private static func partner(of entry: Tableau.Entry, in tableau: Tableau) -> Tableau.Entry? {
    let other = max(entry.nextInRow, entry.previousInRow)
    return other < 0 ? nil : tableau.entries[Int(other)]
  }
}
