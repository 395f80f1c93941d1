import LayoutModel
import LayoutReaders
import TestSupport
import Testing

struct ExportTests {
  /// Each fixture shows one screen: a button `pay` in a bar near the bottom.
  static let screens: [(file: String, format: String, views: Int)] = [
    ("sentry.json", "sentry", 5), ("axe.json", "idb-axe", 3), ("maestro.txt", "maestro", 4),
    ("webdriveragent.json", "webdriveragent", 3), ("xcode-capture.txt", "xcode-capture", 4),
    ("detox.xml", "detox", 4), ("earlgrey.txt", "earlgrey", 5),
  ]

  private func read(_ text: String) -> Input {
    InputReader().read(bytes: Array(text.utf8), path: "export")
  }

  private func text(_ file: String) throws -> String { try Fixtures.text("Exports/" + file) }

  private func view(named name: String, in input: Input) throws -> ViewNode {
    try #require(input.layouts.flatMap(\.views).first { $0.name == name })
  }

  @Test(arguments: screens) func theButtonIsInItsPlace(file: String, format: String, views: Int)
    throws
  {
    let original = try text(file)
    for text in [original, "\u{FEFF}" + original.replacing("\n", with: "\r\n")] {
      let input = read(text)
      #expect(input.problems == [] && input.format.rawValue == format)
      #expect(input.layouts.map(\.views.count) == [views])
      let layout = try #require(input.layouts.first)
      let button = try #require(layout.views.firstIndex { $0.name == "pay" })
      var frame = try #require(layout.views[button].frame)
      for outer in layout.ancestors(of: button).map({ layout.views[$0] }) {
        frame.x += (outer.frame?.x ?? 0) - outer.boundsOrigin.x
        frame.y += (outer.frame?.y ?? 0) - outer.boundsOrigin.y
      }
      #expect(frame == Frame(x: 16, y: 710, width: 120, height: 44))
    }
  }

  @Test(arguments: screens.map(\.file) + ["not-hittable.txt"])
  func aLayoutFileKeepsAllOfIt(file: String) throws {
    let layouts = read(try text(file)).layouts
    let again = read(LayoutFile.text(for: layouts)).layouts
    #expect(again.map(\.withoutLines) == layouts.map(\.withoutLines))
  }

  @Test(arguments: ["xcode-capture.txt", "detox.xml", "earlgrey.txt", "not-hittable.txt"])
  func itIsFoundDeepInALogWithPrefixes(file: String) throws {
    let noise = String(repeating: "Compiling Checkout.swift\n", count: 8_000)
    let lines = try text(file).split(separator: "\n").map { "[12:00:01] \($0)\n" }
    let classes = { (input: Input) in input.layouts.map { $0.views.map(\.className) } }
    #expect(try classes(read(noise + lines.joined() + noise)) == classes(read(text(file))))
  }

  @Test(arguments: ["axe.json", "webdriveragent.json", "xcode-capture.txt"])
  func anAccessibilityTreeShowsWhatIsDisabled(file: String) throws {
    let button = try view(named: "pay", in: read(text(file)))
    #expect(button.kind == .button && button.isEnabled == false && button.text == "Pay")
    #expect(button.isUserInteractionEnabled == nil && button.isHidden == nil)
  }

  @Test func aViewsKindIsToldByItsParts() throws {
    let input = read(try text("sentry.json"))
    #expect(try view(named: "pay", in: input).kind == .button)
    #expect(try view(named: "BarController.view", in: input).className == "Shop.PayBar")
  }

  @Test func aFlatListLiesInItsApplication() {
    let input = read(
      """
      {"elements": [{"AXFrame": "{{0, 0}, {390, 844}}", "role": "AXApplication"},
                    {"AXFrame": "{{8, 8}, {90, 44}}", "role": "AXButton", "AXUniqueId": 7}]}
      """)
    #expect(input.layouts.map { $0.views.map(\.parent) } == [[nil, 0]])
    #expect(input.layouts.first?.views.last?.name == "7")
  }

  @Test(arguments: [
    (["UINavigationBar", "A", "B"], "", ["B", "A", "UINavigationBar"], true),
    (["_UIBarBackground", "A", "B"], "", ["_UIBarBackground", "A", "B"], true),
    (["A", "B"], "; User Interaction Disabled", ["A", "B"], true),
    (["A", "B"], "; UIE=N", ["A", "B"], false),
  ])
  func earlGreysOrderIsToldFromTheDump(
    printed: [String], flag: String, backToFront: [String], isKnown: Bool
  ) throws {
    let rows = printed.enumerated().map {
      "  |--<\($1):0x\($0 + 2); AX=N; frame={{0, 0}, {9, 9}}\(flag)>"
    }
    let root = "<UIWindow:0x1; AX=N; frame={{0, 0}, {9, 9}}; alpha=1>"
    let layout = try #require(read(([root] + rows).joined(separator: "\n")).layouts.first)
    #expect(layout.views[0].subviews.map { layout.views[$0].className } == backToFront)
    #expect(layout.views[0].isUserInteractionEnabled == (isKnown ? true : nil))
    #expect(layout.views[1].isUserInteractionEnabled == flag.isEmpty)
  }

  private static let window = #""type": "UIWindow", "x": 0, "y": 0, "width": 9, "height": 9"#

  private static func sentry(children: String) -> String {
    #"{"rendering_system": "UIKIT", "windows": [{\#(window), "children": [\#(children)]}]}"#
  }

  @Test(arguments: [
    (sentry(children: "\n3"), "2:1: warning: skipped an entry that is not a view", 1),
    (
      sentry(children: #"{"type": "SentryTruncatedViewHierarchy"}"#), "warning: the tool left out",
      1
    ),
    (sentry(children: #"{"type": "UIView", "x": []}"#), "warning: the view's frame is missing", 2),
    (String(sentry(children: "").dropLast(3)), "error: expected ',' or '}', but the file ends", 0),
    (#"{"rendering_system": "flutter", "windows": [{"type": "A"}]}"#, #"is of "flutter""#, 0),
    (#"{"rendering_system": "UIKIT", "windows": []}"#, "but it holds no view", 0),
    (#"{"attributes": {"resource-id": "", "class": "android.view.View"}}"#, #"is of "Android""#, 0),
    (#"[{"AXFrame": "{{0, 0}, {0, 0}}", "type": "Application"}]"#, "the capture failed", 0),
    ("<ViewHierarchy>\n<A class=\"A\">\n<B class=", "1: warning: the hierarchy is cut off", 1),
    ("Failed to hit view at point {1, 1} with hit-test", "lacks its 'Hit'", 0),
  ])
  func damageIsReported(text: String, message: String, views: Int) {
    let input = read(text)
    #expect(input.problems.count == 1 && input.problems[0].description.contains(message))
    #expect(input.layouts.flatMap(\.views).count == views)
  }

  @Test(
    arguments: [
      #"{"rendering_system": "UIKIT", "windows": ["#
        + String(repeating: #"{\#(window), "children": ["#, count: 501)
        + String(repeating: "]}", count: 502),
      "<ViewHierarchy>\n" + String(repeating: "<A class=\"A\">\n", count: 501) + "</ViewHierarchy>",
      (0...500).map { String(repeating: "|", count: $0) + "<A:0x1; AX=N>\n" }.joined(),
    ].enumerated().map { Nested(number: $0, text: $1) })
  func nestingIsLimited(nested: Nested) {
    #expect(
      read(nested.text).problems.map(\.message) == ["the views nest deeper than the limit of 500"])
  }

  struct Nested: CustomTestStringConvertible {
    var number: Int
    var text: String

    var testDescription: String { "format \(number)" }
  }
}
