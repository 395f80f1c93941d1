import Foundation
import TestSupport
import Testing

struct WireframeTests {
  private static let nested = "Storyboards/Nested.storyboard"

  private func wireframe(_ arguments: String..., input: String? = nil) throws -> String {
    let outcome = try Executable.run(
      ["graph", "--kind", "wireframe"] + arguments, input: input ?? "")
    #expect(outcome.exitCode == 0, "\(outcome.error)")
    return outcome.output
  }

  private func place(of text: String, in svg: String) throws -> (x: Double, y: Double) {
    let labels = svg.matches(of: /<text x="([\d.]+)" y="([\d.]+)"[^>]*>([^<]*)</)
    let label = try #require(labels.first { $0.3 == text })
    return (Double(label.1) ?? 0, Double(label.2) ?? 0)
  }

  private func screen(in svg: String) throws -> (x: Double, y: Double) {
    let corner = try #require(svg.firstMatch(of: /points="([\d.]+),([\d.]+) [^>]*#f2f4f7/))
    return (Double(corner.1) ?? 0, Double(corner.2) ?? 0)
  }

  @Test func cellsAreInTheirTableAndTheTableInItsContainer() throws {
    let svg = try wireframe(Self.nested)
    let screen = try screen(in: svg)
    for (name, middle) in [("Orders", 260.0), ("Returns", 340)] {
      let label = try place(of: name, in: svg)
      #expect(label.x - screen.x == 160 && abs(label.y - screen.y - middle) < 5)
    }
    // The third row ends below the table, so it goes on outside the screen.
    let rest = try place(of: "Help", in: svg)
    #expect(rest.x - screen.x > 320 || rest.y - screen.y > 480)
    #expect(svg.contains(">continued<") && !svg.contains(">MenuController<"))
  }

  @Test func aConvertedStoryboardAndOneOfItsScenesKeepTheirCells() throws {
    let converted = try layoutDoctor("convert", Self.nested).output
    #expect(try wireframe(input: converted) == wireframe(Self.nested))
    let menu = try wireframe(Self.nested, "--layout", "MenuController")
    #expect(menu.contains(">Orders<") && !menu.contains("HomeController"))
  }

  @Test func layoutsThatShowEachOtherAreDrawnOnce() throws {
    let layouts = [("a", "b"), ("b", "a")].map { id, host in
      """
      {"name": "\(id)", "root": {"id": "\(id)", "frame": {"width": 300, "height": 300}},
       "canvas": {"toolsVersion": 1, "seat": {"view": "\(host)", "origin": {"x": 0, "y": 0}}}}
      """
    }
    let svg = try wireframe(
      input: #"{"version": 1, "layouts": [\#(layouts.joined(separator: ","))]}"#)
    #expect(svg.ranges(of: "#f2f4f7").count == 2)
  }

  @Test(arguments: [4, 9, 30]) func manyScenesMakeAWideSheet(count: Int) throws {
    let scene = """
      {"root": {"frame": {"width": 414, "height": 896}, "subviews": [
        {"frame": {"width": 90, "height": 40}}, {"frame": {"y": 50, "width": 90, "height": 40}}]}}
      """
    let scenes = Array(repeating: scene, count: count).joined(separator: ",")
    let svg = try wireframe(input: #"{"version": 1, "layouts": [\#(scenes)]}"#)
    let size = try #require(svg.firstMatch(of: /width="(\d+)" height="(\d+)"/))
    let (width, height) = (Double(size.1) ?? 0, Double(size.2) ?? 0)
    #expect(width > height && width < 2_600 && height < 1_700)
  }

  @Test func aConflictIsTwoLengthsToScale() throws {
    let svg = try wireframe(
      input: """
        {"version": 1, "root": {"id": "card", "frame": {"width": 320, "height": 240},
          "subviews": [{"id": "photo"}]},
         "constraints": [
          {"firstItem": "photo", "firstAttribute": "top",
           "secondItem": "card", "secondAttribute": "top"},
          {"firstItem": "photo", "firstAttribute": "bottom",
           "secondItem": "card", "secondAttribute": "bottom"},
          {"firstItem": "photo", "firstAttribute": "left",
           "secondItem": "card", "secondAttribute": "left"},
          {"firstItem": "photo", "firstAttribute": "width", "constant": 100},
          {"firstItem": "photo", "firstAttribute": "height", "constant": 270}]}
        """)
    #expect(svg.contains(">has 240<") && svg.contains(">needs 270<"))
    let lines = svg.matches(of: /d="M[\d.]+,([\d.]+) [\d.]+,([\d.]+)"[^>]*stroke-width="1.8"/)
    let lengths = lines.map { ((Double($0.2) ?? 0) - (Double($0.1) ?? 0)).rounded() }
    #expect(lengths.filter { $0 != 0 } == [240, 270])
  }
}
