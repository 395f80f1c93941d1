import LayoutDiagnosis
import LayoutModel
import Testing

/// A fault that shows in every view of a column is one finding, and its fix mends them all.
@Suite struct OneCauseTests {
  private func ids(_ count: Int) -> [String] { (0..<count).map { "v\($0)" } }

  /// Plain views, one below the other. `each` gives a view's further constraints.
  private func column(
    _ count: Int, gaps relation: String = "==", end: String? = nil,
    each: (String) -> [String] = { _ in [] }
  ) throws -> ViewLayout {
    let above = ["root.top"] + ids(count).map { "\($0).bottom" }
    let constraints = zip(ids(count), above).flatMap { view, edge in
      ["\(view).top \(relation) \(edge) + 8"] + pins(view, "leading trailing") + each(view)
    }
    let last = end.map { ["v\(count - 1).bottom \($0) root.bottom"] } ?? []
    return try .screen(ids(count).map { box($0) }.joined(separator: ","), constraints + last)
  }

  private func expectMended(_ layout: ViewLayout, by fix: Fix?, saying summary: String) throws {
    let fix = try #require(fix)
    var mended = layout
    try mended.apply(fix.edits)
    #expect(fix.summary.hasPrefix(summary) && fix.isVerified && mended.findings().isEmpty)
  }

  @Test func aPinnedColumnWithoutHeights() throws {
    let layout = try column(50, end: "==")
    let finding = try layout.onlyFinding()
    #expect(finding.message == "Nothing settles the heights of v0, v1, v2, v3, v4 and 45 more")
    #expect(finding.views == ids(50))
    try expectMended(layout, by: finding.fixes.first, saying: "Give v1, v2, v3, v4, v5 and 44 more")
  }

  @Test func anOpenColumnWithoutHeights() throws {
    let layout = try column(4)
    let finding = try layout.onlyFinding()
    #expect(finding.views == ids(4))
    try expectMended(layout, by: finding.fixes.first, saying: "Give each of them the height")
  }

  @Test func spacersThatNothingMakesEqual() throws {
    let layout = try column(5, end: "==") {
      ["v1", "v3"].contains($0) ? ["\($0).height == 44"] : []
    }
    let finding = try layout.onlyFinding()
    #expect(finding.message == "Nothing settles the heights of v0, v2 and v4")
    try expectMended(layout, by: finding.fixes.first, saying: "Give v2 and v4 the same height")
  }

  @Test func gapsThatAreAllInequalities() throws {
    let layout = try column(12, gaps: ">=", end: "<=") { ["\($0).height == 20"] }
    let finding = try layout.onlyFinding()
    #expect(finding.rule == "ambiguous-position" && finding.views == ids(12))
    try expectMended(layout, by: finding.fixes.first, saying: "Make the gap before each")
  }

  @Test func viewsThatHaveNothingToDoWithEachOtherStayApart() throws {
    let constraints = ids(3).flatMap { pins($0, "top leading trailing") }
    let layout = try ViewLayout.screen(ids(3).map { box($0) }.joined(separator: ","), constraints)
    #expect(layout.findings("ambiguous").map(\.views) == ids(3).map { [$0] })
  }

  @Test(arguments: [8, 40]) func aColumnThatOverflows(count: Int) throws {
    let layout = try column(count) { ["\($0).height == 92", "\($0).bottom <= root.bottom"] }
    let finding = try layout.onlyFinding()
    let past = ids(count).dropFirst(5).map { "\($0).bottom <= root.bottom" }
    #expect(finding.conflict?.gap == Double(100 * count - 500))
    #expect(finding.constraints.filter { $0.contains("<=") }.sorted() == past.sorted())
    var mended = layout
    try mended.apply(try #require(finding.fixes.first { !$0.edits.isEmpty }).edits)
    #expect(mended.findings("conflict").isEmpty)
  }

  @Test func theRowsOfAColumnThatOverflowsALittleShareTheRoom() throws {
    let layout = try column(14) { ["\($0).height == 36", "\($0).bottom <= root.bottom"] }
    try expectMended(
      layout, by: layout.onlyFinding().fixes.first,
      saying: "If it is not to scroll, let the 14 rows share the room, each about 23% shorter.")
  }

  @Test func rowsThatShareTheRoomStillFillAPinnedColumn() throws {
    let layout = try column(14, end: "==") { ["\($0).height == 36"] }
    try expectMended(layout, by: layout.onlyFinding().fixes.first, saying: "If it is not to scroll")
  }

  @Test func aColumnThatOverflowsFarMustScroll() throws {
    let layout = try column(40) { ["\($0).height == 36", "\($0).bottom <= root.bottom"] }
    let fixes = try layout.onlyFinding().fixes
    #expect(fixes.first?.summary.contains("scroll view") == true)
    #expect(!fixes.contains { $0.isVerified })
  }
}
