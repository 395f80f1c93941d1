import LayoutModel

/// Names a run's objects so that another run gives the same names to the same things.
final class Identities {
  private static let longestPath = 4

  private let run: Run
  private var objects: [Int: String] = [:]
  private var constraints: [Int: String] = [:]
  private var counts: [String: Int] = [:]

  init(_ run: Run) { self.run = run }

  func of(_ object: Object) -> String {
    if let known = objects[object.number] { return known }
    let place = object.place.map { "\($0.file.pathWord.hash):\($0.span.start)" } ?? ""
    let identity = numbered(
      "\(place) \(variable(of: object) ?? "") \(object.className?.name ?? "")")
    objects[object.number] = identity
    return identity
  }

  func of(_ made: MadeConstraint, at site: Site, between anchors: [Anchor]) -> String {
    if let known = constraints[made.number] { return known }
    let ends = anchors.map { anchor in
      switch anchor.item {
      case .view(let index): " v\(index).\(anchor.attribute)"
      case .guide(let index): " g\(index).\(anchor.attribute)"
      }
    }
    let place = "\(site.file.hash):\(site.offset):\(site.part)"
    let identity = numbered(place + made.relation.rawValue + ends.joined())
    constraints[made.number] = identity
    return identity
  }

  /// How the subject's code would spell it, such as `header.title`.
  func variable(of object: Object) -> String? {
    if object === run.subject { return "self" }
    let holders = sequence(first: object) { ($0.owner ?? ($0.isStandIn ? $0.base : nil))?.resolved }
    let named = holders.prefix(Self.longestPath).prefix { $0 !== run.subject && $0.name != nil }
    return named.isEmpty ? nil : named.reversed().compactMap(\.name).joined(separator: ".")
  }

  private func numbered(_ stem: String) -> String {
    counts[stem, default: 0] += 1
    return "\(stem) \(counts[stem, default: 0])"
  }
}
