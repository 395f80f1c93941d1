import Foundation
import TestSupport
import Testing

/// A baseline is written for one version of a file, and then checks the next.
struct BaselineChangeTests {
  struct Change: Sendable, CustomTestStringConvertible {
    var testDescription: String
    var before: String
    var after: String
    var flags: [String] = []

    init(_ description: String, _ before: String, _ after: String, flags: [String] = []) {
      (testDescription, self.before, self.after, self.flags) = (description, before, after, flags)
    }
  }

  static let harmless = [
    Change("a gap grows a little", card(width: 400), card(width: 410)),
    Change("a gap shrinks", card(width: 900), card(width: 400)),
    Change("fewer screens have it", card(width: 900), card(width: 340), flags: phones),
    Change("sides are swapped", card(width: 400), card(width: 400, isSwapped: true)),
    Change("one button is mended", buttons([100, 150, 200]), buttons([100, 150, 0])),
    Change(
      "one unnamed button is mended", buttons([100, 150], ids: false),
      buttons([0, 150], ids: false)),
    Change("a collapsed bar gets some height", buttons([100, 0], height: 0), buttons([100, 0])),
    Change("unnamed siblings are reordered", bars([0, 30, 100]), bars([100, 0, 30])),
    Change("lookalikes trade their gaps", lookalikes([45, 300]), lookalikes([300, 45])),
    Change("a stack is reordered", column(["a": 300, "b": 400]), column(["b": 400, "a": 300])),
    Change("a stack's smaller gap is mended", row(["a": 52, "b": 400]), row(["a": 50, "b": 400])),
    Change("views that move together are reordered", adrift(["a", "b"]), adrift(["b", "a"])),
    Change("a logged constant is halfway mended", log(40, 90), log(40, 60)),
    Change(
      "logged sides are swapped", pinned("A:0xa1.top == B:0xa2.top + 8"),
      pinned("B:0xa2.top == A:0xa1.top - 8")),
    Change("fewer warnings are redacted", redacted(3), redacted(2)),
  ]

  static let grown = Change("a gap grows tenfold", card(width: 400), card(width: 800))
  static let spread = Change(
    "it spreads to most screens", card(width: 360), card(width: 380), flags: narrow)
  static let moreRedacted = Change("one more warning is redacted", redacted(1), redacted(2))

  static let harmful = [
    grown, spread, moreRedacted,
    Change("one more button is dead", buttons([100, 0]), buttons([100, 150])),
    Change("another button is dead", buttons([100, 0]), buttons([0, 150])),
    Change("most of a button is now dead", buttons([20]), buttons([42])),
    Change("one more lookalike has it", bars([100, 0]), bars([100, 100])),
    Change("the other lookalike grows", lookalikes([45, 300]), lookalikes([300, 300])),
    Change("a stack's second gap grows", row(["a": 60, "b": 62]), row(["a": 60, "b": 400])),
    Change("another conflict takes its place", card(width: 400), card(width: 361, or: 350)),
    Change("a logged constant grows", log(40, 60), log(40, 200)),
    Change("a like warning joins it", log(40, 90), log(40, 90) + log(40, 60)),
    Change("a like warning replaces it", log(40, 90), log(10, 20)),
  ]

  @Test(arguments: harmless) func isNotNew(change: Change) throws {
    let outcome = try check(change)
    #expect(outcome.exitCode == 0, "\(outcome.output)")
    #expect(outcome.output.contains("in the baseline") && !outcome.output.contains(" 0 in the"))
  }

  @Test(arguments: harmful) func isNew(change: Change) throws {
    let outcome = try check(change)
    #expect(outcome.exitCode == 1, "\(outcome.output)")
  }

  @Test(arguments: [
    (grown, "from 39 pt to 439 pt"), (spread, "from 25% of the screens to 100% of the screens"),
    (moreRedacted, "from 1 such warning to 2 such warnings"),
  ])
  func aGrownFaultSaysHowAndIsNotStale(change: Change, words: String) throws {
    let outcome = try check(change)
    #expect(
      outcome.output.split(whereSeparator: \.isWhitespace).joined(separator: " ").contains(words))
    #expect(!outcome.error.contains("stale"))
  }

  @Test(arguments: [grown, spread, moreRedacted])
  func anEntryOfTheFirstReleaseAcceptsAnySize(change: Change) throws {
    let outcome = try check(change) {
      $0.replacing(/, "(gap|dead|screens|count|parts)":.*\]\}/, with: "}")
    }
    #expect(outcome.exitCode == 0, "\(outcome.output)")
  }

  @Test func checkingOtherScreensSpreadsNothing() throws {
    let project = try ScratchFolder()
    try project.write(Self.card(width: 300), to: "a.json")
    func run(_ flags: String) throws -> Int32 {
      let arguments = "check a.json \(flags)".split(separator: " ").map(String.init)
      return try Executable.run(arguments, in: project.url).exitCode
    }
    #expect(try run("--device iphones") == 1)
    #expect(try run("--device iphones --write-baseline known.json") == 0)
    #expect(try run("--device iphone-se-1 --device iphone-se --baseline known.json") == 0)
    #expect(try run("--device all --baseline known.json") == 0)
  }

  @Test func redactedWarningsAreCountedAcrossLogs() throws {
    let project = try ScratchFolder()
    try project.write(Self.redacted(2), to: "a.log")
    try layoutDoctor("check", ".", "--write-baseline", "known.json", in: project.url)
    let arguments = ["check", ".", "--baseline", "known.json"]
    #expect(try Executable.run(arguments + ["--no-group"], in: project.url).exitCode == 0)
    try project.write(Self.redacted(1), to: "b.log")
    #expect(try Executable.run(arguments, in: project.url).exitCode == 1)
  }

  /// A release wrote this baseline, with an entry for each row past the edge.
  @Test(arguments: [(12, Int32(0)), (400, 1)])
  func entriesForEachRowAcceptTheWholeOverflow(gap: Int, exitCode: Int32) throws {
    let project = try ScratchFolder()
    let layout = try Fixtures.text("Baselines/overflow.json")
    try project.write(
      layout.replacing(#""constant": 12}"#, with: #""constant": \#(gap)}"#), to: "overflow.json")
    try project.write(Fixtures.text("Baselines/overflow-baseline.json"), to: "known.json")
    let outcome = try Executable.run(
      ["check", "overflow.json", "--baseline", "known.json"], in: project.url)
    #expect(outcome.exitCode == exitCode, "\(outcome.output)")
  }

  /// Users' baselines hold the parts, as they do the fingerprints.
  @Test func partsStayAsTheyAre() throws {
    let folder = try ScratchFolder()
    let path = folder.url("known.json").path
    try layoutDoctor("check", "Release/Inputs", "--write-baseline", path)
    let lines = try folder.text("known.json").matches(
      of: /"fingerprint": "(\w+)".*"parts": \[(.*)\]/)
    let text = lines.map { "\($0.1): \($0.2.filter { $0 != "\"" })\n" }.sorted().joined()
    try expectGolden(text, named: "baseline-parts.txt")
  }

  private func check(
    _ change: Change, editing edit: (String) -> String = { $0 }
  ) throws -> Outcome {
    let project = try ScratchFolder()
    func run(_ flag: String) throws -> Outcome {
      try Executable.run(
        ["check", "input", "--strict", flag, "known.json"] + change.flags, in: project.url)
    }
    try project.write(change.before, to: "input")
    #expect(try run("--write-baseline").exitCode == 0)
    try project.write(edit(project.text("known.json")), to: "known.json")
    try project.write(change.after, to: "input")
    return try run("--baseline")
  }
}

extension BaselineChangeTests {
  private static let phones = ["--device", "iphones"]
  private static let narrow = [340, 395, 400, 405].flatMap { ["--size", "\($0)x800"] }

  private static func screen(_ views: [String], _ constraints: [String] = []) -> String {
    """
    {"version": 1, "name": "Screen", "root": {"id": "root", "frame": {"width": 393, "height": 852},
    "subviews": [\(views.joined(separator: ",\n"))]},
    "constraints": [\(constraints.joined(separator: ",\n"))]}
    """
  }

  private static func tie(_ first: String, _ edge: String, _ second: String?, _ constant: Int)
    -> String
  {
    let other = second.map { #""secondItem": "\#($0)", "secondAttribute": "\#(edge)", "# } ?? ""
    let own = #""firstItem": "\#(first)", "firstAttribute": "\#(edge)""#
    return #"{\#(own), \#(other)"constant": \#(constant)}"#
  }

  private static func corner(_ view: String) -> [String] {
    [tie(view, "top", "root", 0), tie(view, "leading", "root", 16)]
  }

  /// There is room for 361 pt.
  private static func card(width: Int, or other: Int? = nil, isSwapped: Bool = false) -> String {
    let trailing =
      isSwapped ? tie("root", "trailing", "card", 16) : tie("card", "trailing", "root", -16)
    let limit = trailing.replacing("{", with: #"{"relation": "\#(isSwapped ? ">=" : "<=")", "#)
    let widths = [width, other].compactMap { $0 }.map { tie("card", "width", nil, $0) }
    return screen(
      [#"{"id": "card"}"#], corner("card") + [tie("card", "height", nil, 40), limit] + widths)
  }

  private static func bar(_ tops: [Int], at y: Int = 0, height: Int = 50, ids: Bool) -> String {
    let buttons = tops.enumerated().map { index, top in
      let id = ids ? #""id": "b\#(index)", "# : ""
      let frame = #"{"x": \#(90 * index), "y": \#(top), "width": 80, "height": 44}"#
      return #"{\#(id)"class": "UIButton", "frame": \#(frame)}"#
    }
    let frame = #"{"x": 0, "y": \#(y), "width": 300, "height": \#(height)}"#
    return #"{"frame": \#(frame), "subviews": [\#(buttons.joined(separator: ",\n"))]}"#
  }

  private static func buttons(_ tops: [Int], height: Int = 50, ids: Bool = true) -> String {
    screen([bar(tops, height: height, ids: ids)])
  }

  private static func bars(_ tops: [Int]) -> String {
    screen(tops.enumerated().map { bar([$1], at: 200 * $0, ids: false) })
  }

  /// As captured views do, they have addresses for ids.
  private static func lookalikes(_ heights: [Int]) -> String {
    let constraints = heights.enumerated().flatMap { index, height in
      let id = "0x\(index)"
      return corner(id) + [
        tie(id, "width", nil, 9), tie(id, "height", nil, 40), tie(id, "height", nil, height),
      ]
    }
    return screen(heights.indices.map { #"{"id": "0x\#($0)"}"# }, constraints)
  }

  private static func stack(_ axis: String, _ heights: KeyValuePairs<String, Int>) -> String {
    let views = heights.map { #"{"id": "\#($0.key)"}"# }.joined(separator: ", ")
    let settings = #""class": "UIStackView", "stack": {"axis": "\#(axis)"}"#
    let stack = #"{"id": "s", \#(settings), "subviews": [\#(views)]}"#
    let sizes = heights.flatMap {
      [tie($0.key, "height", nil, $0.value), tie($0.key, "width", nil, 30)]
    }
    return screen([stack], corner("s") + [tie("s", "height", nil, 50)] + sizes)
  }

  private static func column(_ heights: KeyValuePairs<String, Int>) -> String {
    stack("vertical", heights)
  }
  private static func row(_ heights: KeyValuePairs<String, Int>) -> String {
    stack("horizontal", heights)
  }

  private static func adrift(_ ids: [String]) -> String {
    let sizes = ids.flatMap {
      [tie($0, "leading", "root", 0), tie($0, "width", nil, 9), tie($0, "height", nil, 9)]
    }
    return screen(ids.map { #"{"id": "\#($0)"}"# }, sizes + [tie("a", "top", "b", 20)])
  }

  private static func log(_ first: Int, _ second: Int) -> String {
    Samples.warning(address: second).replacing("== 60", with: "== \(second)").replacing(
      "== 40", with: "== \(first)")
  }

  private static func pinned(_ text: String) -> String {
    """
    Unable to simultaneously satisfy constraints.
    (
        "<NSLayoutConstraint:0xc1 \(text)   (active)>",
        "<NSLayoutConstraint:0xc2 A:0xa1.top == B:0xa2.top + 30   (active)>"
    )

    """
  }

  private static func redacted(_ count: Int) -> String {
    let warning = """
      Unable to simultaneously satisfy constraints.
      <private>

      Will attempt to recover by breaking constraint
      <private>

      """
    return String(repeating: warning, count: count)
  }
}
