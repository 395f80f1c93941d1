import LayoutModel

extension Report {
  /// A fault in a factory or a helper is met in every class that calls it, and is one finding.
  package mutating func joinRepeatsOfSharedCode() {
    struct Key: Hashable {
      var rule: String
      var places: Set<SourcePosition>
      var measure: String?
    }
    var firstLayouts: [Key: [Int]] = [:]
    findings.removeAll { [inputs] finding in
      let layout = inputs[finding.inputIndex].layouts[finding.layoutIndex]
      guard layout.isWrittenInCode, finding.position.path != layout.position.path else {
        return false
      }
      let places = finding.related.map(\.position).filter { $0.path == finding.position.path }
      let key = Key(
        rule: finding.rule, places: Set(places + [finding.position]),
        measure: finding.ambiguity?.attribute)
      let own = [finding.inputIndex, finding.layoutIndex]
      defer { firstLayouts[key] = firstLayouts[key] ?? own }
      return firstLayouts[key] ?? own != own
    }
  }
}
