import LayoutDiagnosis
import LayoutEngine
import LayoutModel
import Testing

@Suite struct MeasuringTests {
  private let corner = pins("a", "top leading")

  private func size(
    _ view: String, _ constraints: [String] = [], in environment: Environment = Environment()
  ) throws -> [Double] {
    let frames = try ViewLayout.screen(view, corner + constraints).solvedFrames(in: environment)
    return Array(try #require(frames["a"]).suffix(2))
  }

  @Test(arguments: [
    ("UILabel", "", [41.5, 20.5]),
    ("UIButton", #""decoration": {"padding": 20},"#, [61.5, 32.5]),
    ("UITextField", #""decoration": {"hasBorder": true},"#, [69.5, 34]),
    ("UITextView", #""isScrollEnabled": false,"#, [51.5, 36.5]),
    ("UILabel", #""intrinsicContentSize": {"width": 70, "height": 9},"#, [70, 9]),
  ])
  func aViewIsAsLargeAsItsText(className: String, more: String, expected: [Double]) throws {
    #expect(try size(text("a", "Label", className: className, more)) == expected)
  }

  @Test(arguments: [(0, 61.0), (2, 41), (1, 20.5)])
  func textWrapsAtItsSolvedWidthUpToItsLimit(limit: Int, height: Double) throws {
    let label = text("a", Sample.sentence, #""numberOfLines": \#(limit),"#)
    #expect(try size(label, ["a.trailing == root.trailing - 140"]) == [160, height])
  }

  @Test func aWrappedLabelIsAsWideAsItsLongestLine() throws {
    let label = text("a", "Label Label", #""numberOfLines": 0,"#)
    #expect(try size(label, ["a.width <= 70"]) == [41.5, 41])
    let preferring = text(
      "a", "Label Label", #""numberOfLines": 0, "preferredMaxLayoutWidth": 70,"#)
    #expect(try size(preferring) == [41.5, 41])
  }

  @Test(arguments: [
    (Sample.bodyFont, ContentSize.large, 42.5), (Sample.bodyFont, .accessibility3, 96),
    (#"{"size": 34, "textStyle": "body"}"#, .accessibility3, 191.5),
    (#"{"size": 17}"#, .accessibility3, 41),
  ])
  func onlyATextStyleFollowsDynamicType(font: String, size: ContentSize, height: Double) throws {
    let label = text("a", #"A\nB"#, font: font, #""numberOfLines": 0,"#)
    #expect(try self.size(label, in: .at(size))[1] == height)
  }

  @Test func baselinesFollowTheFont() throws {
    let layout = try ViewLayout.screen(
      text("a", "Big", font: Sample.bodyFont) + "," + text("b", "small"),
      corner + ["b.leading == a.trailing", "b.firstBaseline == a.firstBaseline"])
    #expect(try layout.solvedFrames()["b"]?[1] == 0)
    #expect(try layout.solvedFrames(in: .at(.accessibility3))["b"]?[1] == 21.9)
  }

  @Test(arguments: [(38.0, Severity.error), (41, .warning), (42, nil)])
  func aConflictWithTextIsAnErrorOnlyBeyondItsTolerance(width: Double, severity: Severity?) throws {
    let label = text(
      "a", "Label", #""contentCompressionResistancePriority": {"horizontal": 1000},"#)
    let layout = try ViewLayout.screen(label, corner + ["a.width == \(width)"])
    let found = layout.findings("conflict").first?.severity
    #expect(severity == .warning ? found != nil && found != .error : found == severity)
  }

  private func cell(table: Canvas.Table? = nil) throws -> ViewLayout {
    let attributes = #"text="\#(Sample.sentence)" numberOfLines="0" adjustsFontSizeToFit="NO""#
    var layout = try Nib().layout(
      Nib.cell(width: 414, height: 21, subviews: [Nib.label("a", [0, 0, 414, 21], attributes)]),
      pins("a", to: "content"))
    layout.canvas?.table = table
    return layout
  }

  @Test func aStoredSizeStandsUntilTheTextWrapsAnotherWay() throws {
    #expect(try cell().solvedFrames()["root"] == [0, 0, 414, 21])
    #expect(try cell().solvedFrames(in: .german)["root"] == [0, 0, 414, 21])
    #expect(try cell().solvedFrames(in: .device("iphone-16-pro-max"))["root"] == [0, 0, 440, 21])
    #expect(try cell().solvedFrames(in: .device("iphone-se-1"))["root"] == [0, 0, 320, 41])
  }

  @Test func aCellGrowsWithScaledTextUnlessItsRowIsFixed() throws {
    let doubled = Environment().varied(isRightToLeft: false, textScale: 2)
    var fixed = Canvas.Table()
    fixed.sizesRows = false
    #expect(try cell().solvedFrames(in: doubled)["root"] == [0, 0, 414, 122])
    #expect(try cell(table: fixed).solvedFrames(in: doubled)["root"] == [0, 0, 414, 21])
  }

  @Test func aRowThatCannotGrowIsStillReportedAtALargerSize() throws {
    let label = Nib.view(
      "a", [0, 0, 414, 44], tag: "label", #"text="Name""#,
      with: #"<fontDescription key="fontDescription" style="UICTFontTextStyleBody"/>"#)
    let layout = try Nib().layout(
      Nib.cell(width: 414, subviews: [label]), pins("a", to: "content") + ["a.height == 44"])
    let rules = layout.findings().map(\.rule)
    #expect(!rules.isEmpty && layout.findings(in: [.at(.extraLarge)]).map(\.rule) == rules)
  }

  @Test(arguments: [
    ("de", "Tempo"), ("de-AT", "Tempo"), ("pt", "Ritmo"), ("pt-PT", "Speed"), ("fr", "Speed"),
    ("pseudo", "Speeeeed"),
  ])
  func aLocaleFallsBackAsOnADevice(code: String, expected: String) {
    var view = ViewNode(id: "a", className: "UILabel")
    (view.text, view.translations) = ("Speed", ["de": "Tempo", "pt-BR": "Ritmo"])
    let environment = Environment().varied(locale: AppLocale(code), contentSize: nil)
    #expect(view.text(in: environment) == expected)
  }

  @Test func arabicIsLaidOutRightToLeft() throws {
    let arabic = Environment().varied(locale: AppLocale("ar"), contentSize: nil)
    let frames = try ViewLayout.screen(text("a", "Label"), corner).solvedFrames(in: arabic)
    #expect(frames["a"] == [258.5, 0, 41.5, 20.5])
  }
}
