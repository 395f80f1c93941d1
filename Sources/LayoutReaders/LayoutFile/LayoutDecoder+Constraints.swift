import LayoutModel

extension LayoutDecoder {
  private static let constraintKeys = JSONVocabulary<LayoutFile.ConstraintKey>()
  private static let attributes = JSONVocabulary<Attribute>()

  mutating func readConstraints(_ list: JSONNode?) throws(InputProblem) {
    guard let list else { return }
    let count = try list.elements().reduce(0) { count, _ in count + 1 }
    let limit = layout.warning == nil ? Limits.constraints : Limits.constraintsInWarning
    guard count <= limit else {
      let holder = layout.warning == nil ? "layout" : "warning"
      throw list.problem("the \(holder) has more than the limit of \(limit) constraints")
    }
    layout.constraints.reserveCapacity(count)
    ids.reserveCapacity(ids.count + count)
    for object in try list.elements() where !decoder.problems.isFull {
      do {
        layout.constraints.append(try constraint(object))
      } catch {
        decoder.problems.add(error)
      }
    }
  }

  /// One that UIKit would throw on is read as it is, for the rules to report.
  private mutating func constraint(_ object: JSONNode) throws(InputProblem) -> Constraint {
    var constraint = Constraint(id: "", Anchor(.view(0), .unknown), line: object.line)
    var first: (item: JSONNode?, attribute: JSONNode?)
    var second: (item: JSONNode?, attribute: JSONNode?)
    let decoder = decoder
    try decoder.forEachMember(of: object, in: Self.constraintKeys) {
      key, node throws(InputProblem) in
      guard !node.isNull else { return }
      switch key {
      case .id: constraint.id = try claimID(node, for: nil)
      case .firstItem: first.item = node
      case .firstAttribute: first.attribute = node
      case .relation: constraint.relation = try node.choice()
      case .secondItem: second.item = node
      case .secondAttribute: second.attribute = node
      case .multiplier: constraint.multiplier = try node.number()
      case .constant: constraint.constant = try node.number()
      case .priority: constraint.priority = try node.number()
      case .identifier: constraint.identifier = try node.string()
      case .isActive: constraint.isActive = try node.bool()
      case .isPlaceholder: constraint.isPlaceholder = try node.bool()
      case .hasOutlet: constraint.hasOutlet = try node.bool()
      case .hasUnknownConstant: constraint.hasUnknownConstant = try node.bool()
      case .isActivatedApart: constraint.isActivatedApart = try node.bool()
      case .class: constraint.className = try node.string()
      case .maskFlags: constraint.maskFlags = try node.string()
      case .codePosition:
        constraint.printedPlace = SourceRange(from: try decoder.sourcePosition(node))
      }
    }
    constraint.first = try anchor(first, side: "first", in: object)
    let hasSecondAttribute =
      second.attribute.map { (try? $0.string()) != "notAnAttribute" } ?? false
    if second.item != nil || hasSecondAttribute {
      constraint.second = try anchor(second, side: "second", in: object)
    }
    return constraint
  }

  private func anchor(
    _ nodes: (item: JSONNode?, attribute: JSONNode?), side: String, in object: JSONNode
  ) throws(InputProblem) -> Anchor {
    guard let name = nodes.item else {
      throw object.problem("the constraint has no \"\(side)Item\"")
    }
    guard let attribute = nodes.attribute else {
      throw object.problem("the constraint has no \"\(side)Attribute\"")
    }
    if let known = Self.attributes.word(for: attribute) {
      return Anchor(try item(named: name), known)
    }
    throw attribute.unknownValue(try attribute.string(), known: Attribute.allCases.map(\.rawValue))
  }
}
