import LayoutModel

/// Builds a layout from views that come one after another, each with its indentation.
struct HierarchyBuilder {
  var layout: ViewLayout
  private var ids = IDPool()
  private var open: [(indent: Int, view: Int)] = []

  init(path: String, line: Int) {
    layout = ViewLayout(name: "", position: SourcePosition(path: path, line: line))
    layout.coverage = .partial
    layout.role = .freeform
  }

  /// The layout, named after its first view.
  var finished: ViewLayout {
    var result = layout
    result.name = layout.views.first.map { Names.shortClassName($0.className) } ?? "Dump"
    // From iOS 16 a dump prints backgrounds, so a view without one is then known to be clear.
    if layout.hasView(where: { $0.hasVisibleBackground != nil }) {
      for index in layout.views.indices where layout.views[index].hasVisibleBackground == nil {
        result.views[index].hasVisibleBackground = false
      }
    }
    result.assignOrigins()
    return result
  }

  var lastIndent: Int? { open.last?.indent }

  mutating func claimID(_ address: String?, line: Int) -> String { ids.claim(address, line: line) }

  /// The view that something at this indentation belongs to.
  func parent(at indent: Int) -> Int? { open.last { $0.indent < indent }?.view }

  @discardableResult
  mutating func add(_ view: ViewNode, indent: Int) throws(ReadFailure) -> Int {
    while let last = open.last, last.indent >= indent { open.removeLast() }
    guard open.count < Limits.nesting else {
      throw ReadFailure(
        message: "the views nest deeper than the limit of \(Limits.nesting)", line: view.line)
    }
    guard layout.views.count < Limits.views else { throw .tooManyViews(line: view.line) }
    let index = layout.addView(view, to: open.last?.view)
    open.append((indent, index))
    return index
  }
}

extension ReadFailure {
  static func tooManyViews(line: Int?) -> ReadFailure {
    ReadFailure(message: "the dump has more than the limit of \(Limits.views) views", line: line)
  }
}
