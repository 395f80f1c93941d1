import LayoutModel

/// Reads the text that Xcode 27 saves beside a screenshot: XCUI's tree, without addresses.
struct XcodeCaptureReader: DumpReader {
  static let format = Input.Format.xcodeCapture
  static let clues = ["Application, pid"]

  private var elements: AccessibilityReader

  var hierarchy: HierarchyBuilder { elements.hierarchy }

  init(hierarchy: HierarchyBuilder, problems: ProblemList) {
    elements = AccessibilityReader(hierarchy: hierarchy, problems: problems)
  }

  static func rows(in line: Bytes) -> [DumpRow] {
    guard !line.includes(", 0x") else { return [] }
    let commas = (line.places(of: ", {{") + line.places(of: ", pid: ")).sorted()
    let starts = commas.compactMap { comma -> Int? in
      var head = line[..<comma]
      _ = head.takeLast("(Main)")
      let lead = head.droppingLast(while: \.isAlphabetic)
      let type = head[lead.endIndex...]
      guard type.first?.isCapital == true, lead.last?.isBlank != false,
        line.has(", {{", at: comma) || type.equals("Application")
      else { return nil }
      return type.startIndex
    }
    return DumpRow.spaced(line, at: starts).map { row in
      DumpRow(indent: row.indent, text: row.text, isRoot: row.text.begins("Application,"))
    }
  }

  static func isComplete(_ row: Bytes) -> Bool { AccessibilityReader.isComplete(row) }

  mutating func read(_ row: DumpRow, line: Int) throws(ReadFailure) {
    try elements.read(row, line: line)
  }
}
