import LayoutDiagnosis
import LayoutModel

/// Every layout's wireframe side by side, each with its findings, over one legend.
enum WireframeSheet {
  /// Up to this many screenfuls are drawn at full size, with their findings at the side.
  private static let few = 2.0
  /// Smaller screens than this have no room for labels.
  private static let leastSide = 460.0
  private static let emptySide = 180.0
  private static let mostFindings = 48
  /// More findings than go below a screen get columns of their own.
  private static let findingsBelow = 4
  private static let findingsInColumn = 12

  static func canDraw(_ subject: Subject) -> Bool {
    subject.layout.warning == nil
      ? Placement(subject).screen != nil
      : subject.marks.contains { dimensions(of: $0.finding) != nil }
  }

  static func drawing(of subjects: [Subject], options: PictureOptions, omissions: inout Omissions)
    -> Drawing
  {
    let screenfuls = subjects.reduce(0) { $0 + self.screenfuls(of: $1) }
    let side =
      screenfuls > few
      ? max(leastSide, 1_500 / screenfuls.squareRoot()) : ScreenDrawing.Sizing.fullSide
    let plan = Plan(side: side, budget: max(200, 4_000 / subjects.count), depth: options.depth)
    let panels = subjects.flatMap { subject in
      var plan = plan
      // A scene that code fills, such as a bare table, has nothing to show in a large picture.
      if subjects.count > 1, isEmpty(subject) { plan.side = emptySide }
      return self.panels(of: subject, plan: plan, omissions: &omissions)
    }
    var sheet = Drawing(packing: panels)
    sheet.size.height += 14
    if subjects.contains(where: { $0.layout.warning == nil }) {
      sheet.place(legend, x: 0, y: sheet.size.height)
    }
    for sentence in omissions.sentences {
      sheet.paragraph(
        .init(text: sentence, size: 10, ink: .muted), width: max(420, sheet.size.width))
    }
    return sheet.mounted(margin: 16)
  }

  static func dimensions(of finding: Finding) -> Drawing? {
    finding.conflict?.placedArithmetic.flatMap {
      DimensionDrawing($0, broken: finding.conflict?.broken)
    }?
    .drawing
  }

  private struct Plan {
    /// The longest that a screen's side is drawn.
    var side: Double
    var budget: Int
    var depth: Int?
  }

  private static func isEmpty(_ subject: Subject) -> Bool {
    subject.layout.views.count <= 2 && subject.guests.isEmpty && subject.marks.isEmpty
  }

  /// How many screens of a phone its picture fills, with the rows that run on beyond the first.
  private static func screenfuls(of subject: Subject) -> Double {
    func area(_ subject: Subject) -> Double {
      let frame = subject.layout.views.first?.frame ?? .zero
      return min(abs(frame.width * frame.height) / (414 * 896), 1.5)
    }
    return isEmpty(subject)
      ? 0 : max(area(subject), subject.guests.reduce(0) { $0 + area($1.subject) })
  }

  private static func panels(of subject: Subject, plan: Plan, omissions: inout Omissions)
    -> [Drawing]
  {
    guard subject.layout.warning == nil else {
      return subject.marks.compactMap { mark in
        dimensions(of: mark.finding).map { titled(mark.finding.message, $0, width: 480) }
      }
    }
    guard
      let screen = ScreenDrawing(
        subject, sizing: .within(side: plan.side), depth: plan.depth, budget: plan.budget,
        omissions: &omissions)
    else { return [] }
    let isCrowded = plan.side < ScreenDrawing.Sizing.fullSide
    let picture = screen.picture
    let width = max(isCrowded ? 200 : 390, picture.size.width)
    var panel = titled(subject.title, caption: screen.caption, picture, width: width)
    var sequels = screen.continuations(budget: plan.budget, omissions: &omissions).map {
      let caption = $0.name == nil ? "continued" : "embedded in " + subject.title.shortened(to: 26)
      let width = max(200, $0.drawing.size.width)
      return titled($0.name ?? subject.title, caption: caption, $0.drawing, width: width)
    }

    let marks = screen.marks + subject.guests.flatMap(\.subject.allMarks)
    let listed = marks.sorted { $0.number < $1.number }.prefix(mostFindings)
    omissions.add(marks.count - listed.count, .findings)
    let isTall = picture.size.height > picture.size.width
    if listed.count > (isCrowded ? findingsBelow : findingsInColumn) {
      sequels += stride(from: 0, to: listed.count, by: findingsInColumn).map { start in
        let part = list(of: listed[start...].prefix(findingsInColumn), in: subject, width: 280)
        return titled(subject.title, caption: "findings", part, width: 280)
      }
    } else if !isCrowded, isTall, !listed.isEmpty {
      let top = panel.size.height - picture.size.height
      panel.place(list(of: listed, in: subject, width: 300), x: picture.size.width + 18, y: top)
    } else if !listed.isEmpty {
      panel.place(list(of: listed, in: subject, width: width), x: 0, y: panel.size.height + 10)
    }
    return [panel] + sequels
  }

  private static func list(of marks: ArraySlice<Subject.Mark>, in subject: Subject, width: Double)
    -> Drawing
  {
    var list = Drawing()
    for mark in marks {
      let finding = mark.finding
      ScreenDrawing.badge(for: mark, at: Coordinate(x: 0, y: list.size.height), in: &list)
      var text = "\(finding.severity.rawValue): \(finding.message) [\(finding.rule)]"
      let blamed = finding.culprit ?? finding.views.first ?? ""
      if let place = subject.layout.code?.declarations[blamed]?.position {
        text += " · " + place.shortText
      }
      list.paragraph(.init(text: text, size: width < 300 ? 9.5 : 11), x: 28, width: width - 28)
      list.size.height += 7
    }
    return list
  }

  private static func titled(
    _ title: String, caption: String? = nil, _ content: Drawing, width: Double
  ) -> Drawing {
    var panel = Drawing()
    var label = Drawing.Label(text: title, size: width < 390 ? 11 : 13, isBold: true)
    // A class's name has no space to wrap at, and must not widen its column.
    let columns = Int(width / (0.6 * label.size))
    if label.width > width {
      let words = title.replacing("/", with: "/ ").split(separator: " ")
      label.text = words.map { String($0).shortened(to: columns) }.joined(separator: " ")
    }
    panel.paragraph(label, width: max(width, content.size.width))
    if let caption { panel.paragraph(.init(text: caption, size: 10, ink: .muted), width: width) }
    panel.place(content, x: 0, y: panel.size.height + 5)
    return panel
  }

  static var legend: Drawing {
    let keys: [(String, Drawing.Style)] = [
      ("control", ScreenDrawing.controlStyle), ("takes no taps", .init(stroke: .error)),
      ("to blame", .init(stroke: .error, isDashed: true)),
      ("equally valid frame", ScreenDrawing.ghostStyle),
      ("overflows or hidden", .init(stroke: .muted, isDashed: true)),
    ]
    var legend = Drawing()
    for (index, (meaning, style)) in keys.enumerated() {
      let swatch = Frame(x: index == 0 ? 0 : legend.size.width + 10, y: 2, width: 18, height: 12)
      legend.box(swatch, style)
      if style.stroke == .error, !style.isDashed { legend.hatch(swatch.cornerPoints, .error) }
      legend.text(.init(text: meaning, size: 10, ink: .muted), x: swatch.maxX + 5, y: 12)
    }
    legend.size.height = 20
    return legend
  }
}
