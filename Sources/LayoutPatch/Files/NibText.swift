import CodeSyntax

/// A storyboard's or a XIB's text, changed as Xcode would write it.
struct NibText {
  /// The order in which Xcode writes the attributes that a fix can touch, and their neighbours.
  private static let order = """
    key x y width height firstItem firstAttribute relation secondItem secondAttribute multiplier priority \
    constant symbolic placeholder hidden opaque clearsContextBeforeDrawing clipsSubviews multipleTouchEnabled \
    userInteractionEnabled alpha tag contentMode horizontalHuggingPriority verticalHuggingPriority \
    horizontalCompressionResistancePriority verticalCompressionResistancePriority ambiguous misplaced \
    fixedFrame scrollEnabled enabled axis distribution alignment spacing text textAlignment \
    lineBreakMode numberOfLines baselineAdjustment minimumScaleFactor \
    translatesAutoresizingMaskIntoConstraints identifier id
    """.split(separator: " ").map(String.init)
  /// Lists that Xcode leaves out when they are empty.
  private static let lists: Set = ["constraints", "connections", "mask", "variation", "subviews"]

  private(set) var text: FileText
  private(set) var tags: Tags

  init(_ bytes: [UInt8]) {
    text = FileText(bytes)
    tags = Tags(text)
  }

  private mutating func apply(_ splice: Splice) {
    self = NibText(text.applying([splice]) ?? text.bytes)
  }

  /// A nil value is the default, which Xcode does not write.
  mutating func set(_ name: String, of element: Int, to value: String?) {
    let attributes = tags[element].attributes
    let written = value.map { " \(name)=\"\($0)\"" } ?? ""
    if let old = attributes.first(where: { $0.name == name }) {
      return apply(Splice(old.span, written))
    }
    guard value != nil, let rank = Self.order.firstIndex(of: name) else { return }
    // A class's own attributes stand between the common ones and the mask.
    let isLate = name == "translatesAutoresizingMaskIntoConstraints"
    let offset =
      isLate
      ? attributes.first { $0.name == "id" }?.span.start
      : attributes.last { Self.order[..<rank].contains($0.name) }?.span.end
    apply(
      Splice(at: offset ?? tags[element].span.start + 1 + tags[element].name.utf8.count, written))
  }

  /// With the lists around it that it leaves empty.
  mutating func remove(_ element: Int) {
    var outermost = element
    while let parent = tags[outermost].parent, Self.lists.contains(tags[parent].name),
      tags[parent].children.count == 1, tags[parent].attributes.allSatisfy({ $0.name == "key" })
    {
      outermost = parent
    }
    apply(text.removing(tags[outermost].span))
  }

  /// The lines of an element, without its own indentation.
  func lines(of element: Int) -> [String] {
    let span = tags[element].span
    let indentation = text.indentation(at: span.start)
    return text[span].split(whereSeparator: \.isNewline).map {
      String($0.trimmingPrefix(indentation))
    }
  }

  /// Puts lines into one of an element's lists, which is made if need be.
  /// - Parameter follows: Whether the new lines come after an entry.
  mutating func insert(
    _ lines: [String], into list: String, of owner: Int, follows: (Tags.Element) -> Bool
  ) throws(Refusal) {
    guard let existing = tags.child(list, of: owner), let first = tags[existing].children.first
    else {
      return try insert(
        ["<\(list)>"] + lines.map { step + $0 } + ["</\(list)>"], asChildOf: owner, named: list)
    }
    let previous = tags[existing].children.last { follows(tags[$0]) }
    let splice =
      previous.map { text.inserting(lines, after: tags[$0].span) }
      ?? text.inserting(lines, before: tags[first].span)
    guard let splice else { throw Self.unusual }
    apply(splice)
  }

  mutating func insert(_ lines: [String], asChildOf owner: Int, named name: String) throws(Refusal)
  {
    var earlier = ["rect", "autoresizingMask"]
    if name != "subviews" {
      earlier += ["subviews", "viewLayoutGuide", "accessibility", "gestureRecognizers"]
    }
    if name != "subviews", name != "constraints" { earlier.append("constraints") }
    let previous = tags[owner].children.last {
      earlier.contains(tags[$0].name)
        || (name != "subviews" && tags[$0]["key"] == "backgroundColor")
    }
    guard let splice = previous.flatMap({ text.inserting(lines, after: tags[$0].span) }) else {
      throw Self.unusual
    }
    apply(splice)
  }

  /// One level of the file's indentation.
  private var step: String {
    tags.elements.count > 1 ? text.indentation(at: tags[1].span.start) : "    "
  }

  private static let unusual = Refusal("the XML there is not laid out as Xcode writes it")

  /// An unused id in Xcode's form, which is the same for the same seed.
  func newID(seededBy seed: String) -> String {
    let letters = Array("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
    var state = seed.utf8.reduce(UInt64(0)) { $0 &* 31 &+ UInt64($1) }
    while true {
      let groups = [3, 2, 3].map { length in
        String(
          (0..<length).map { _ in
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return letters[Int(state >> 33) % letters.count]
          })
      }
      let id = groups.joined(separator: "-")
      if tags.element(withID: id) == nil { return id }
    }
  }
}
