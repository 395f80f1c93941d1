import LayoutModel

/// How one tool writes a tree of views as JSON.
struct TreeDialect: Sendable {
  var format: Input.Format
  /// What a message calls its files.
  var title: String
  /// Keys that only this tool writes. One is enough.
  var telltales: [StaticString]
  /// Whether an object is a view, and not a wrapper around the tree.
  var isView: @Sendable (JSONNode) -> Bool
  /// Nil for a marker that stands where the tool left views out.
  var view: @Sendable (JSONNode) -> ExportedView?
  /// The system that the tree is of, if that is not iOS. It gets the whole document and a root.
  var otherSystem: @Sendable (_ document: JSONNode, _ root: JSONNode) -> String? = { _, _ in nil }
}

extension DocumentFormat {
  init(_ dialect: TreeDialect) {
    self.init(
      titles: [dialect.title],
      recognizes: { JSONTreeReader.head($0, hasKeyAmong: dialect.telltales) },
      read: { JSONTreeReader(dialect: dialect, path: $1).read($0) })
  }
}

/// Reads the JSON of any tool that nests views under `children`.
struct JSONTreeReader {
  /// A command-line tool may print a line or two before its JSON.
  private static let mostLinesBefore = 5

  let dialect: TreeDialect
  let path: String
  private let problems = ProblemList()

  init(dialect: TreeDialect, path: String) {
    self.dialect = dialect
    self.path = path
  }

  /// Whether the text is JSON with one of these keys, each given with its quotes.
  static func head(_ head: [UInt8], hasKeyAmong keys: [StaticString]) -> Bool {
    guard let json = start(ofJSONIn: head).map({ head[$0.offset...] }) else { return false }
    return keys.contains { json.after($0)?.drop(while: \.isBlank).begins(":") == true }
  }

  private static func start(ofJSONIn bytes: [UInt8]) -> (offset: Int, line: Int)? {
    var rest = bytes[...]
    for line in 1...mostLinesBefore + 1 {
      var opening = rest.prefix(256).filter { $0 > 0x20 }[...]
      _ = opening.take("[")
      if opening.begins("{\"") { return (rest.startIndex, line) }
      rest = rest.drop { $0 != 10 }.dropFirst()
    }
    return nil
  }

  func read(_ bytes: [UInt8]) -> Input {
    var input = Input(path: path, format: dialect.format)
    do {
      let start = Self.start(ofJSONIn: bytes) ?? (0, 1)
      let document = try JSONDocument(
        bytes: Array(bytes[start.offset...]), path: path, firstLine: start.line)
      let views = try views(in: document.root)
      do {
        input.layouts = try views.layouts(path: path)
      } catch {
        problems.add(error.problem(in: path))
      }
    } catch {
      problems.add(error)
    }
    input.problems = problems.all
    return input
  }

  private func views(in document: JSONNode) throws(InputProblem) -> [ExportedView] {
    let roots = roots(in: document)
    guard let first = roots.first else {
      throw document.problem("this looks like \(dialect.title), but it holds no view")
    }
    if let system = dialect.otherSystem(document, first) {
      throw first.problem("this hierarchy is of \(JSONNode.quoted(system)), and only iOS is read")
    }
    var views: [ExportedView] = []
    for root in roots {
      // A flat list starts with the application, which holds all the rest.
      let isHeld = views.first?.isApplication == true && dialect.view(root)?.isApplication == false
      append(root, at: isHeld ? 1 : 0, to: &views)
    }
    if views.count == 1, views[0].isApplication, views[0].frame?.width == 0 {
      throw first.problem("the application has no frame and no elements, so the capture failed")
    }
    return views
  }

  /// The outermost views, in whatever the tool or its client has wrapped them.
  private func roots(in document: JSONNode) -> [JSONNode] {
    var roots: [JSONNode] = []
    var pending = [document]
    while let node = pending.popLast() {
      if node.kind == .object, dialect.isView(node) {
        roots.append(node)
      } else {
        pending += node.children.filter { $0.kind == .object || $0.kind == .array }.reversed()
      }
    }
    return roots
  }

  private func append(_ root: JSONNode, at level: Int, to views: inout [ExportedView]) {
    var pending = [(node: root, level: level)]
    while let (node, level) = pending.popLast() {
      guard node.kind == .object, dialect.isView(node) else {
        warn("skipped an entry that is not a view", at: node)
        continue
      }
      guard var view = dialect.view(node) else {
        warn("the tool left out the views from here down", at: node)
        continue
      }
      if view.frame == nil, level > 0 {
        warn("the view's frame is missing or unreadable", at: node)
      }
      view.level = level
      views.append(view)
      guard let children = node["children"], !children.isNull else { continue }
      if children.kind == .array {
        pending += children.children.reversed().map { ($0, level + 1) }
      } else {
        warn("skipped \"children\", which is not an array", at: children)
      }
    }
  }

  private func warn(_ message: String, at node: JSONNode) {
    problems.add(isError: false, node.problem(message))
  }
}

extension ExportedView {
  fileprivate var isApplication: Bool { className == ViewNode.elementPrefix + "Application" }
}

/// Tools and their versions write one value as a number, a Boolean or a string.
extension JSONNode {
  /// Nil for an empty string too.
  var looseText: String? {
    let text = kind == .number ? looseNumber?.pointText : try? string()
    return text?.isEmpty == false ? text : nil
  }

  var looseNumber: Double? {
    if kind == .string { return stringBytes.number }
    return kind == .number ? try? number() : nil
  }

  var looseFlag: Bool? {
    if kind == .bool { return try? bool() }
    return looseText.flatMap { ["1": true, "true": true, "0": false, "false": false][$0] }
  }

  /// An object with `x`, `y`, `width` and `height`, or a string such as `{{0, 0}, {8, 8}}`.
  var looseFrame: Frame? {
    if kind == .string { return stringBytes.frame }
    guard let width = self["width"]?.looseNumber, let height = self["height"]?.looseNumber,
      let x = self["x"]?.looseNumber, let y = self["y"]?.looseNumber
    else { return nil }
    return Frame(x: x, y: y, width: width, height: height)
  }
}
