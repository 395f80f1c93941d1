import TestSupport
import Testing
import TextMetrics

@Suite struct TextBlockTests {
  private static let body = Typeface(size: 17)

  private func block(_ text: String, _ typeface: Typeface = body) throws -> TextBlock {
    try #require(TextBlock(text, in: typeface))
  }

  private func width(_ text: String, _ typeface: Typeface = body) throws -> Double {
    try #require(try block(text, typeface).lines().first).width
  }

  /// The sizes that Xcode gives a new label, a new button's title and a new cell's labels.
  @Test(arguments: [
    ("Label", 17.0, 41.5), ("Button", 15, 46), ("Title", 17, 33), ("Subtitle", 12, 44),
    ("Detail", 17, 43.5),
  ])
  func widthsAreXcodes(text: String, size: Double, stored: Double) throws {
    #expect(abs(try width(text, Typeface(size: size)) - stored) <= 1)
  }

  @Test func heavierAndLargerTextIsWider() throws {
    let byWeight = try (0...8).map { try width("Playback speed", Typeface(size: 17, weight: $0)) }
    let bySize = try (4...90).map { try width("Playback speed", Typeface(size: Double($0))) }
    #expect(byWeight == byWeight.sorted() && Set(byWeight).count == 9)
    #expect(bySize == bySize.sorted())
  }

  @Test func pairsAreKernedAndAccentsTakeNoRoom() throws {
    #expect(try width("AV") < width("A") + width("V") - 0.5)
    #expect(try width("Tête") == width("Tete"))
    #expect(try width("e\u{301}") == width("é"))
    #expect(try width("👩‍👩‍👧") == width("👩🏽"))
  }

  @Test(arguments: ["مرحبا", "שלום", "สวัสดี", "नमस्ते", "Play مرحبا"])
  func aScriptWithoutDataIsNotMeasured(text: String) {
    #expect(TextBlock(text, in: Self.body) == nil)
  }

  @Test func typicalWidthsAreLessCertainThanFittedOnes() throws {
    #expect(try block("Speed").plausibleWidths(100).upperBound == 104)
    #expect(try block("速度").plausibleWidths(100).upperBound > 115)
  }

  @Test(arguments: [
    ("one two three", 70.0, ["one two", "three"]),
    ("one\ntwo\u{2028}three", 500, ["one", "two", "three"]),
    ("one\r\ntwo\n", 500, ["one\r", "two", ""]),
    ("built-in and/or", 45, ["built-", "in", "and/", "or"]),
    ("at 10\u{A0}km", 55, ["at", "10\u{A0}km"]),
    ("one      two", 30, ["one", "two"]),
    ("mmmmm", 45, ["mmm", "mm"]),
    ("再生速度。変更", 72, ["再生速", "度。変更"]),
    ("ab", 0, ["a", "b"]),
    ("", 100, []),
  ])
  func linesBreakWhereUIKitsDo(text: String, width: Double, expected: [String]) throws {
    let block = try block(text)
    #expect(block.lines(within: width).map(block.text) == expected)
  }

  @Test(arguments: 0..<40) func wrappingLosesNoLetterAndOverfillsNoLine(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let pieces = ["a", "Wave", "é", "Скорость", "速度", " ", " ", "-", "\n", "\u{A0}", "1,5"]
    let text = (0..<30).compactMap { _ in pieces.randomElement(using: &random) }.joined()
    let (block, limit) = (try block(text), Double.random(in: 20...300, using: &random))
    let lines = block.lines(within: limit)
    let isInk = { (character: Character) in character != " " && character != "\n" }
    #expect(lines.map(block.text).joined().filter(isInk) == text.filter(isInk))
    #expect(lines.allSatisfy { $0.width <= limit + 1e-6 })
    #expect(block.lines(within: limit * 1.5).count <= lines.count)
    #expect(block.lines(within: lines.map(\.width).max() ?? 0).count == lines.count)
  }
}
