import LayoutDiagnosis
import LayoutModel
import Testing

@Suite struct TruncationTests {
  private static let long = "Geschwindigkeit"
  private static let corner = pins("a", "top leading")
  private static let icon =
    #"{"id": "icon", "class": "UIImageView", "intrinsicContentSize": {"width": 20, "height": 20}}"#

  private static func speed(_ more: String = "", font: String = #"{"size": 17}"#) -> String {
    text("a", "Speed", de: long, font: font, more)
  }

  private func findings(
    _ views: [String], _ constraints: [String], in environments: [Environment] = [.german]
  ) throws -> [Finding] {
    try ViewLayout.screen(views.joined(separator: ","), constraints)
      .findings("text-truncated", in: environments)
  }

  struct Case: CustomTestStringConvertible {
    var views: [String]
    var constraints: [String]
    var message: String
    var fix: String

    var testDescription: String { message }
  }

  @Test(arguments: [
    Case(
      views: [speed()], constraints: corner + ["a.width == 90"],
      message: "“Geschwindigkeit” needs 126 pt and has 90, in German",
      fix: "Let a grow: make its width at least 90."),
    Case(
      views: [text("a", "Hi", de: Sample.sentence, #""numberOfLines": 2,"#)],
      constraints: corner + ["a.trailing == root.trailing - 140"],
      message:
        "“Episodes that you download are kept on this p...” needs 3 lines and has 2, in German",
      fix: "Let it take as many lines as it needs."),
    Case(
      views: [text("a", "Hi", de: "Guten Tag", #""numberOfLines": 0,"#)],
      constraints: corner + ["a.width == 60", "a.height == 21"],
      message: "“Guten Tag” needs 41 pt of height and has 21, in German",
      fix: "Let a grow: make its height at least 21."),
    Case(
      views: [speed(), icon],
      constraints: corner + ["icon.top == root.top", "icon.leading == root.leading + 110"],
      message: "“Geschwindigkeit” overlaps icon by 16 pt, in German",
      fix: "Add icon.leading ≥ a.trailing + 8. Let its font shrink to 75% where it must."),
    Case(
      views: [speed(), icon],
      constraints: [
        "a.top == root.top", "a.leading == root.leading + 170", "icon.top == root.top",
        "icon.leading == a.trailing + 8",
      ],
      message: "“Geschwindigkeit” pushes icon 24 pt off the screen, in German",
      fix: "Add root.trailing ≥ icon.trailing + 8. Let its font shrink to 70% where it must."),
    Case(
      views: [text("a", "Hi", de: "Guten Tag und guten Abend")],
      constraints: ["a.top == root.top", "a.leading == root.leading + 150"],
      message: "“Guten Tag und guten Abend” runs 65 pt off the screen, in German",
      fix: "Add root.trailing ≥ a.trailing + 8. Let it take as many lines as it needs."),
  ])
  func eachFaultIsNamedAndMended(sample: Case) throws {
    let found = try findings(sample.views, sample.constraints)
    #expect(found.map(\.message) == [sample.message])
    let fix = try #require(found.first?.fixes.first)
    #expect(fix.summary == sample.fix && fix.isVerified)
    let layout = try ViewLayout.screen(sample.views.joined(separator: ","), sample.constraints)
    #expect(layout.findings("text-truncated").isEmpty)
    var mended = layout
    try mended.apply(fix.edits)
    #expect(mended.findings(in: [.german]).map(\.message) == [])
  }

  private static let fitting: [(String, Double)] = [
    (speed(), 123.0), (speed(#""minimumScaleFactor": 0.6,"#), 90),
    (speed(#""minimumScaleFactor": 0,"#), 20), (speed(#""numberOfLines": 0,"#), 90),
    (speed(#""textUse": "placeholder","#), 90),
    (speed(font: #"{"size": 17, "name": "Avenir"}"#), 90),
    (text("a", "Speed", de: "سرعة التشغيل سرعة التشغيل"), 90),
    (text("a", Sample.sentence, #""hasOutlet": true,"#), 90),
    (text("a", "Title", de: "Überschrift der Zeile", #""hasOutlet": true,"#), 90),
    (speed(), 0),
  ]

  @Test(arguments: fitting)
  func thereIsNoVerdictWhereTheTextMayFit(view: String, width: Double) throws {
    #expect(try findings([view], Self.corner + ["a.width == \(width)"]).map(\.message) == [])
  }

  @Test func textIsJudgedAtItsSmallest() throws {
    let found = try findings(
      [Self.speed(#""minimumScaleFactor": 0.9,"#)], Self.corner + ["a.width == 90"])
    #expect(found.map(\.message) == ["“Geschwindigkeit” needs 115 pt and has 90, in German"])
  }

  @Test(arguments: [("shown", 1), ("placeholder", 0)])
  func aNeighboursPlaceholderTakesNoRoom(use: String, count: Int) throws {
    let value = text(
      "b", "A rather long value to show",
      #""textUse": "\#(use)", "contentCompressionResistancePriority": {"horizontal": 751},"#)
    let row = ["b.top == root.top", "b.leading >= a.trailing + 8", "b.trailing == root.trailing"]
    #expect(try findings([Self.speed(), value], Self.corner + row).count == count)
  }

  @Test func whatOverlapsAsDrawnIsMeantTo() throws {
    #expect(
      try findings([Self.speed(), Self.icon], Self.corner + pins("icon", "top leading")).isEmpty)
  }

  @Test func layersThatTakeTurnsDoNotOverlap() throws {
    let layers = [box("one", subviews: Self.speed()), box("other", subviews: Self.icon)]
    let icon = ["icon.top == root.top", "icon.leading == root.leading + 110"]
    #expect(try findings(layers, pins("one") + pins("other") + Self.corner + icon).isEmpty)
  }

  @Test func aWidthThatCodeHoldsMayChange() throws {
    var layout = try ViewLayout.screen(Self.speed(), Self.corner + ["a.width == 90"])
    layout.constraints[2].hasOutlet = true
    #expect(layout.findings("text-truncated", in: [.german]).isEmpty)
  }

  @Test func aViewHasOneFindingWhereItIsWorst() throws {
    let translations = """
      "translations": {"de": "Geschwindigkeit", "fr": "Vitesse", "nl": "Afspeeltempo"},
      """
    let environments: [Environment] = ["nl", "fr", "de"].flatMap { (code: String) in
      [ContentSize.extraSmall, .large].map {
        Environment().varied(locale: AppLocale(code), contentSize: $0)
      }
    }
    let found = try findings(
      [text("a", "Speed", font: Sample.bodyFont, translations)], Self.corner + ["a.width == 90"],
      in: environments)
    #expect(found.map(\.message) == ["“Geschwindigkeit” needs 126 pt and has 90, in German"])
    #expect(found.first?.environmentSummary == "Also in Dutch. From size XS.")
    #expect(found.first?.environments == ["Dutch, size L", "German, size XS", "German, size L"])
  }

  @Test(arguments: [(false, 1), (true, 0)])
  func growingTextPushesViewsOffAScreenThatDoesNotScroll(scrolls: Bool, count: Int) throws {
    let label = text("a", Sample.sentence, font: Sample.bodyFont, #""numberOfLines": 0,"#)
    let holder = box(
      "holder", scrolls ? #""class": "UIScrollView","# : "", subviews: label + "," + Self.icon)
    let constraints =
      pins("holder") + [
        "a.top == holder.top + 300", "a.leading == holder.leading", "a.width == root.width",
        "icon.top == a.bottom", "icon.leading == a.leading",
      ]
    let found = try findings([holder], constraints, in: [.at(.large), .at(.accessibility5)])
    #expect(found.map(\.views) == Array(repeating: ["a"], count: count))
  }
}
