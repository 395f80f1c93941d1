import LayoutModel

extension ScreenDrawing {
  private static let textHeight = 9.0

  /// The view's name, if it fits and nothing runs through it. `frames` are those of all that is
  /// drawn over it.
  mutating func label(_ placed: PlacedView, isLeaf: Bool, behind frames: ArraySlice<Frame>) {
    let view = subject.layout.views[placed.index]
    let isMarked = subject.marks(on: placed.index).contains {
      // The names of all that move with an ambiguous view would bury it.
      $0.finding.culprit == view.id || $0.finding.views.prefix(3).contains(view.id)
    }
    var name = subject.names[view: placed.index]
    // A cell inside its table has no title, so it goes by its own name.
    if subject.layout.canvas?.seat != nil, view.parent == nil || name == "contentView" {
      name = subject.layout.name.split(separator: "/").last.map(String.init) ?? name
    }
    guard isMarked || !name.hasPrefix("_"),
      isLeaf || view.parent != nil && (isMarked || !name.hasPrefix("UI"))
    else { return }
    // A label's words say more than its class, where there is room for only one.
    if view.name == nil, let quote = name.firstIndex(of: "“") { name = String(name[quote...]) }
    let frame = Frame(around: scaled(placed.outline))
    func isClear(_ box: Frame) -> Bool { !frames.contains { $0.touches(box) && !$0.encloses(box) } }
    drawing.tag = .view(placed.index)
    if isLeaf, frame.height > Self.textHeight {
      let ink = isControl(view) ? Ink.accent : .text
      if write(
        name, ink: ink, centredIn: frame, isBacked: isMarked, where: { isMarked || isClear($0) })
      {
        return
      }
    }
    // A container's name goes in its corner. One that a finding mentions goes below, rather than
    // nowhere.
    let width = Drawing.Label(text: name.shortened(to: 40), size: Self.textHeight).width + 4
    let corner = Frame(
      x: frame.x + 1, y: frame.y + 1, width: min(width, frame.width - 2), height: 12)
    if frame.encloses(corner), write(name, ink: .muted, centredIn: corner, where: isClear) {
      return
    }
    let below = Frame(x: frame.x, y: frame.maxY + 2, width: width, height: 12)
    let above = Frame(
      x: max(frame.x, frame.maxX - width), y: frame.y - 13, width: width, height: 12)
    for place in [below, above] where isMarked && place.y >= 0 && place.maxY <= drawing.size.height
    {
      // The subviews of a collapsed view hang below it.
      if place == below, frame.height < 1, !isLeaf { continue }
      if write(name, ink: .text, centredIn: place, isBacked: true) { return }
    }
  }

  /// Shortens the text to fit. Returns false, and writes nothing, if it cannot or if the place is
  /// taken.
  @discardableResult
  mutating func write(
    _ text: String, ink: Ink, centredIn frame: Frame, isBacked: Bool = false,
    where isClear: (Frame) -> Bool = { _ in true }
  ) -> Bool {
    var label = Drawing.Label(text: text, size: Self.textHeight, ink: ink, alignment: .center)
    var length = min(text.count, 60)
    while length > 6, label.width > frame.width - 3 {
      length -= 1
      label.text = text.shortened(to: length)
    }
    let box = Frame(
      x: frame.x + (frame.width - label.width) / 2,
      y: frame.y + (frame.height - Self.textHeight) / 2,
      width: label.width,
      height: Self.textHeight)
    guard label.width <= frame.width - 3, !taken.contains(where: box.touches), isClear(box) else {
      return false
    }
    taken.append(box)
    // Over hatching, text needs paper behind it.
    if isBacked { drawing.box(box.grown(by: 1), .init(fill: .paper, opacity: 0.9)) }
    drawing.text(label, x: box.x + box.width / 2, y: box.y + 7.7)
    return true
  }
}
