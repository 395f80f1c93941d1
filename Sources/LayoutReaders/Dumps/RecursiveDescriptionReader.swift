import LayoutModel

/// Reads `recursiveDescription`, with addresses or, as snapshot tests record it, without.
struct RecursiveDescriptionReader: DumpReader {
  static let format = Input.Format.recursiveDescription
  private static let longestContinuation = 40

  private(set) var hierarchy: HierarchyBuilder
  private let problems: ProblemList
  /// The last row, which more lines may belong to: text is printed with its line breaks.
  private var pending: (row: DumpRow, line: Int, description: ViewDescription, continuations: Int)?
  private var layerIndent: Int?

  init(hierarchy: HierarchyBuilder, problems: ProblemList) {
    self.hierarchy = hierarchy
    self.problems = problems
  }

  static func rows(in line: Bytes) -> [DumpRow] {
    guard line.includes("<") else { return [] }
    return DumpRow.piped(line) {
      guard let head = ViewDescription.head(of: $0) else { return false }
      // An old trace prints a plain view as `<UIView:0x…>`.
      return head.rest.begins(";") || !$0.has(":0x", at: head.className.endIndex)
    } root: { lead in
      // Chisel's `pviews --medium` prints no fields.
      if let head = ViewDescription.head(of: line), head.rest.trimmed.equals(">"),
        line.has(": 0x", at: head.className.endIndex), !head.className.ends("Layer")
      {
        return line.startIndex
      }
      guard
        let start = lead.places(of: "<", limit: 4).first(where: {
          ViewDescription.head(of: lead[$0...])?.rest.begins(";") == true
        })
      else { return nil }
      // The wrapped tail of a row can start with the description of a colour or of another view.
      let before = lead[..<start].trimmed
      let fields = lead[start...].drop { $0 != ";" }.prefix(200)
      let isView = fields.includes("frame") || fields.includes("baseClass") || fields.count < 8
      let isValue = (before.ends("=") || before.ends("dataSource:")) && !before.includes("$")
      return isView && !isValue && !before.includes(";") ? start : nil
    }
  }

  /// Whether the last row still lacks its closing bracket.
  private var isInsideRow: Bool {
    pending.map { !$0.description.isClosed && $0.continuations < Self.longestContinuation } ?? false
  }

  var isInsideValue: Bool { isInsideRow && pending?.row.text.last?.isOne(of: "=:") == true }

  mutating func read(_ row: DumpRow, line: Int) throws(ReadFailure) {
    try finish()
    pending = ViewDescription(row.text).map { (row, line, $0, 0) }
  }

  mutating func readOther(_ line: Bytes) -> Bool {
    guard isInsideRow, var row = pending?.row, row.text.count < 1 << 14 else { return true }
    row.text = (Array(row.text) + [10] + line.trimmed)[...]
    if let description = ViewDescription(row.text) { pending?.description = description }
    pending?.row = row
    pending?.continuations += 1
    return true
  }

  mutating func finish() throws(ReadFailure) {
    guard let (row, line, description, _) = pending else { return }
    pending = nil
    if description.isLayer {
      layerIndent = max(layerIndent ?? 0, row.indent)
      return
    }
    let path = hierarchy.layout.position.path
    var view = description.view(id: hierarchy.claimID(description.address, line: line), line: line)
    if let last = hierarchy.lastIndent, row.indent > max(last, layerIndent ?? 0) + 1,
      hierarchy.layout.views.count > 1
    {
      problems.warn(
        "rows seem to be missing above this one, so its place is not known", path: path, line: line)
      view.frame = nil
    } else if !description.isClosed, hierarchy.lastIndent != nil {
      problems.warn("the view's description is cut short", path: path, line: line)
    }
    layerIndent = nil
    let index = try hierarchy.add(view, indent: row.indent)
    // A button's title is printed only on its label.
    if view.className == "UIButtonLabel", let button = hierarchy.layout.views[index].parent {
      hierarchy.layout.views[button].text = hierarchy.layout.views[button].text ?? view.text
    }
  }
}
