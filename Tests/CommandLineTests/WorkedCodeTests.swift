import Foundation
import TestSupport
import Testing

/// Each everyday layout gives the same answer in Swift as in JSON.
@Suite struct WorkedCodeTests {
  struct Pair: CustomTestStringConvertible {
    var swift: String
    var json: String
    var flags: String
    /// Views whose sizes are compared.
    var views: [String] = []
    /// For the JSON alone, to bring it into the state that the code picks by itself.
    var edits = ""

    var testDescription: String { "\(swift) \(flags)" }
  }

  private static let phone = "--size 375x667"
  private static let turned =
    "--set outer.stack.axis=horizontal --set inner.stack.axis=vertical"

  static let pairs = [
    Pair(swift: "CollapsedContainer", json: "Cases/collapsed-container", flags: phone),
    Pair(
      swift: "CollapsedContainer", json: "Cases/collapsed-container",
      flags: phone + " --set containerHeight.constant=100", views: ["container", "footer"]),
    Pair(swift: "SlidingMenu", json: "Cases/sliding-menu", flags: phone),
    Pair(
      swift: "SlidingMenu", json: "Cases/sliding-menu",
      flags: phone + " --set menuBottom.priority=750", views: ["menu"]),
    Pair(swift: "Spacers", json: "Cases/spacers", flags: "--size 320x568", views: ["box1"]),
    Pair(swift: "RevealedPanel", json: "Cases/revealed-panel", flags: ""),
    Pair(swift: "FadedButton", json: "Cases/faded-button", flags: "", views: ["record", "play"]),
    Pair(
      swift: "NestedStacks", json: "Cases/nested-stacks", flags: "--size 360x600",
      views: ["blue", "yellow"]),
    Pair(
      swift: "NestedStacks", json: "Cases/nested-stacks",
      flags: "--size 360x600 --set red.isHidden=true", views: ["blue", "yellow"]),
    Pair(
      swift: "NestedStacks", json: "Cases/nested-stacks", flags: "--size 600x360",
      views: ["blue", "yellow"], edits: turned),
    Pair(swift: "PlayerBar", json: "Taps/player-bar", flags: phone, views: ["container", "play"]),
    Pair(swift: "ParallaxHeader", json: "Cases/parallax-header", flags: phone, views: ["content"]),
    Pair(
      swift: "ParallaxHeader", json: "Cases/parallax-header",
      flags: phone + " --set contentTop.constant=-55", views: ["back"]),
  ]

  private func run(_ command: String, _ pair: Pair) throws -> [Outcome] {
    try ["Cases/Swift/\(pair.swift).swift", "\(pair.json).json \(pair.edits)"].map {
      try Executable.shell("$TOOL \(command) \($0) \(pair.flags) --format json")
    }
  }

  /// The rule, the severity, the figure and whether a fix is ticked.
  private func gist(of finding: [String: Any]) -> String {
    let detail = { (name: String) in finding[name] as? [String: Any] }
    let controls = detail("touch")?["controls"] as? [[String: Any]]
    let figure =
      detail("conflict")?["gap"] ?? detail("ambiguity")?["attribute"]
      ?? controls?.first?["deadShare"]
    let isMended = (finding["fixes"] as? [[String: Any]])?.first?["verified"]
    return [finding["rule"], finding["severity"], figure, isMended].map { "\($0 ?? "-")" }
      .joined(separator: " ")
  }

  @Test(arguments: pairs) func findingsAgree(pair: Pair) throws {
    let gists = try run("diagnose", pair).map { try $0.findings().map(gist) }
    #expect(gists[0] == gists[1])
  }

  @Test(arguments: pairs.filter { !$0.views.isEmpty }) func sizesAgree(pair: Pair) throws {
    let sizes = try run("solve", pair).map { outcome in
      let layout = try #require((try outcome.json()["layouts"] as? [[String: Any]])?.first)
      let frames = try #require(layout["frames"] as? [String: [String: Double]])
      return try pair.views.map { view in
        let frame = try #require(frames[view])
        return [frame["width"], frame["height"]]
      }
    }
    #expect(sizes[0] == sizes[1])
  }

  @Test(arguments: [
    ("CollapsedContainer", "containerHeight", "44"), ("SlidingMenu", "menuTop", "333.5"),
  ]) func rangesGoByTheCodesNames(file: String, name: String, bound: String) throws {
    let outcome = try layoutDoctor(
      "range", "Cases/Swift/\(file).swift", "--constant", name, "--size", "375x667")
    #expect(outcome.output.contains(bound), "\(outcome.error)")
  }
}
