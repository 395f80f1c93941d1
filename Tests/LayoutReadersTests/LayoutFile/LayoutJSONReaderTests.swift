import LayoutModel
import LayoutReaders
import Testing

@Suite struct LayoutJSONReaderTests {
  private func read(_ members: String) -> Input {
    LayoutJSONReader.read(bytes: Array("{\"version\": 1,\n\(members)}".utf8), path: "ui/Cart.json")
  }

  @Test func omittedKeysTakeUIKitsDefaults() throws {
    let input = read(
      """
      "root": {"id": "root", "frame": {"width": 320, "height": 480}, "subviews": [
        {"id": "row", "class": "UIStackView", "subviews": [
          {"id": "title", "class": "UILabel", "frame": {"width": 9, "height": 9},
           "intrinsicContentSize": {"height": 20}}]},
        {"frame": {"width": 9, "height": 9}, "intrinsicContentSize": {"height": 20}}]}
      """)
    let layout = try #require(input.layouts.first)
    #expect(layout.name == "Cart")
    #expect(layout.views.map(\.id) == ["root", "row", "title", "line:6"])
    #expect(layout.views.map(\.line) == [2, 3, 4, 6])
    #expect(
      layout.views.map(\.translatesAutoresizingMaskIntoConstraints) == [true, false, false, true])
    #expect(layout.views.map(\.isUserInteractionEnabled) == [true, true, false, true])
    #expect(layout.views[1].stack == Stack())
    #expect(layout.views[2].intrinsicSize == AxisPair(horizontal: .unknown, vertical: .exact(20)))
    #expect(layout.views[3].intrinsicSize == AxisPair(horizontal: .absent, vertical: .exact(20)))
    #expect(layout.views[3].actions == nil)
    #expect(layout.views[3].gestureRecognizers == [])
  }

  @Test func generatedIDsAvoidGivenOnes() {
    let width = #""firstItem": "a", "firstAttribute": "width""#
    let input = read(
      #""root": {"id": "a"}, "constraints": [{\#(width)}, {\#(width)}, {"id": "line:2.2", \#(width)}]"#
    )
    #expect(input.layouts.first?.constraints.map(\.id) == ["line:2", "line:2.3", "line:2.2"])
  }

  @Test(arguments: [("title", #"t\u0069tle"#), ("caf\u{E9}", "cafe\u{301}")])
  func anIDIsFoundHoweverItIsSpelled(id: String, reference: String) {
    let width = #"{"firstItem": "\#(reference)", "firstAttribute": "width", "constant": -12}"#
    let input = read(#""root": {"id": "\#(id)"}, "constraints": [\#(width)]"#)
    #expect(input.problems == [])
    #expect(input.layouts.first?.constraints.map(\.constant) == [-12])
  }

  @Test func constraintThatUIKitWouldThrowOnIsRead() {
    let input = read(
      #""root": {"id": "a"}, "constraints": [{"firstItem": "a", "firstAttribute": "top", "priority": 1001}]"#
    )
    #expect(input.problems == [])
    #expect(input.layouts.first?.constraints.map(\.priority) == [1001])
  }

  @Test(arguments: [
    (#""name": "x""#, #"1:1: error: the key "root" is missing"#),
    (#""root": {"alpha": "1"}"#, #"2:19: error: "alpha": expected a number, but found a string"#),
    (
      #""root": {"alpha": 1e999}"#,
      #"2:19: error: "alpha": a number must be finite, and this one is too large"#
    ),
    (#""root": {"alpha": 1, "alpha": 0}"#, #"2:22: error: the key "alpha" is given twice"#),
    (#""root": {"frame": {"width": 1}}"#, #"2:19: error: "frame": the key "height" is missing"#),
    (#""root": {"subviews": [3]}"#, "2:23: error: expected an object, but found a number"),
    (
      #""root": {"id": "a", "guides": [{"id": "a"}]}"#,
      #"2:39: error: "id": "a" is already used at line 2"#
    ),
    (
      #""roots": [{}, {}]"#,
      #"2:10: error: a layout has one root, unless its "coverage" is "partial""#
    ),
    (
      #""root": {"stack": {"axis": "verticle"}}"#,
      #"2:28: error: "axis": unknown value "verticle"; did you mean "vertical"?"#
    ),
    (
      #""root": {"id": "a", "stack": {"arrangedSubviews": ["a"]}}"#,
      #"2:52: error: "arrangedSubviews": the stack has no subview with the id "a""#
    ),
    (
      #""root": {"id": "card"}, "constraints": [{"firstItem": "crad", "firstAttribute": "width"}]"#,
      #"2:55: error: no view or guide has the id "crad"; did you mean "card"?"#
    ),
    (
      #""root": {"id": "a"}, "constraints": [{"firstItem": "a", "firstAttribute": "top", "secondItem": "a"}]"#,
      #"2:38: error: the constraint has no "secondAttribute""#
    ),
    (
      #""root": {}, "variations": [{"sizeClasses": {}, "edits": [{"remove": "b"}]}]"#,
      #"2:58: error: nothing has the id "b""#
    ),
  ])
  func errorNamesLineColumnAndCause(members: String, message: String) {
    let input = read(members)
    #expect(input.problems.map(\.description) == ["ui/Cart.json:\(message)"])
    #expect(input.layouts.isEmpty)
  }

  @Test func unknownKeyIsOneWarningWithASuggestion() {
    let input = read(#""root": {"ishidden": true, "subviews": [{"ishidden": true}]}"#)
    #expect(
      input.problems.map(\.description) == [
        #"ui/Cart.json:2:10: warning: unknown key "ishidden"; did you mean "isHidden"?"#
      ])
    #expect(input.layouts.count == 1)
  }

  @Test func badLayoutLeavesTheOthers() {
    let input = read(
      #""layouts": [{"root": {"alpha": [], "text": 1}}, {"name": "good", "root": {}}]"#)
    #expect(input.problems.count == 2)
    #expect(input.layouts.map(\.name) == ["good"])
  }

  @Test func newerVersionIsRefused() {
    let input = InputReader().read(
      bytes: Array(#"{"version": 2, "root": {}}"#.utf8), path: "a.json")
    #expect(
      input.problems.map(\.description) == [
        "a.json:1:13: error: the file has version 2, but this layout-doctor reads up to version 1"
      ])
  }

  @Test func nestingUpToTheLimitIsReadAndWritten() throws {
    func nested(_ depth: Int) -> Input {
      read(
        #""root": "# + String(repeating: #"{"subviews": ["#, count: depth)
          + String(repeating: "]}", count: depth))
    }
    let layouts = nested(Limits.nesting).layouts
    #expect(layouts.first?.depths().max() == Limits.nesting)
    let again = LayoutJSONReader.read(
      bytes: Array(LayoutFile.text(for: layouts).utf8), path: "a.json")
    #expect(again.layouts.map(\.withoutLines) == layouts.map(\.withoutLines))
    #expect(
      nested(Limits.nesting + 1).problems.map(\.message) == [
        "views are nested deeper than the limit of 500 levels"
      ])
  }

  @Test(arguments: [
    (#"{"version": 1, "root": {"id": "a"}}"#, true),
    (#"{"version": 1, "name": "Pla"#, true),
    (#"{"root": {"subviews": []}}"#, true),
    (#"{"version": 1, "rot": {"subviews": []}}"#, true),
    (#"{"images": [], "info": {"author": "xcode", "version": 1}}"#, false),
    (#"{"root": true, "rules": {}}"#, false),
    (#"{"pins": [], "version": 2}"#, false),
    (#"{"version": 1, "layouts": [{"root": "a", "satisfiable": true}]}"#, false),
  ])
  func tellsLayoutsFromOtherJSON(text: String, isLayout: Bool) {
    #expect(
      (InputReader().read(bytes: Array(text.utf8), path: "a.json").format == .layoutJSON)
        == isLayout)
  }
}
