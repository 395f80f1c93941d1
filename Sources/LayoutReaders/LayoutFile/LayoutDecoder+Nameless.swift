import LayoutModel

extension LayoutDecoder {
  /// Gives `line:N` to what has no id. It comes last, as a converted log has such ids of its own.
  mutating func nameTheNameless(hasVariations: Bool) {
    // Recording each new id is most of the cost, and is needless unless it could clash or be
    // referred to.
    let recordsIDs = hasVariations || ids.hasLineIDs
    func newID(line: Int, count: inout Int, for item: Item?) -> String {
      while true {
        count += 1
        var id = "line:" + String(line)
        if count > 1 { id += "." + String(count) }
        if !recordsIDs || ids.insert(id, for: item, line: line) == nil { return id }
      }
    }
    var counts: [Int: Int] = [:]
    for index in layout.views.indices where layout.views[index].id.isEmpty {
      let line = layout.views[index].line ?? 0
      layout.views[index].id = newID(
        line: line, count: &counts[line, default: 0], for: .view(index))
    }
    for index in layout.guides.indices where layout.guides[index].id.isEmpty {
      let line = layout.guides[index].line ?? 0
      layout.guides[index].id = newID(
        line: line, count: &counts[line, default: 0], for: .guide(index))
    }
    // Constraints come in the order of their lines, so only the present line's count is needed.
    var present = (line: -1, count: 0)
    for index in layout.constraints.indices where layout.constraints[index].id.isEmpty {
      let line = layout.constraints[index].line ?? 0
      if line != present.line { present = (line, counts[line] ?? 0) }
      layout.constraints[index].id = newID(line: line, count: &present.count, for: nil)
    }
  }
}
