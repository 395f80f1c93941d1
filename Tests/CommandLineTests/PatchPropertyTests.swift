import Foundation
import TestSupport
import Testing

/// A fault is planted in a healthy file, and `fix --write` has to give the healthy file back.
@Suite struct PatchPropertyTests {
  @Test(arguments: 0..<8) func aFaultInSwiftIsUndone(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let column = Column(using: &random)
    let victim = Int.random(in: column.heights.indices, using: &random)
    let name = Column.names[victim]
    let height = "\(Column.item(victim)).height == \(column.heights[victim])"
    let others = column.entries.filter { $0 != height }
    let forgetsMask = seed.isMultiple(of: 2)
    let lostLine = forgetsMask ? "\(name).translatesAutoresizing" : "\(name)Height.priority"
    let rowHeight = column.totalHeight - column.heights[victim] / 2
    let entries =
      forgetsMask
      ? [height, "h=--& v=--& \(Column.item(victim)).height == 0"] + others.prefix(victim + 1)
      : [height] + others + [
        "'UIView-Encapsulated-Layout-Height' Column:0xa0.height == \(rowHeight)"
      ]

    let healthy = column.swiftLines(yielding: victim)
    let faulty = healthy.filter { !$0.contains(lostLine) }
    try #require(faulty.count == healthy.count - 1)
    let files = ["Column.swift": faulty.joined(separator: column.ending)]
    let folder = try PatchSample(testDescription: "", files: files, entries: entries).written()
    let outcome = try Executable.shell("$TOOL fix console.log --source App --write", in: folder.url)
    let mended = try folder.text("App/Column.swift").components(separatedBy: column.ending)
    #expect(mended.sorted() == healthy.sorted(), "\(outcome.error)")
  }

  @Test(arguments: 0..<6) func aFaultInSwiftIsUndoneWithoutALog(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let column = Column(using: &random)
    let name = Column.names[Int.random(in: column.heights.indices, using: &random)]
    let healthy = column.swiftLines(yielding: 0)
    var faulty = healthy.filter { !$0.contains("\(name).translatesAutoresizing") }
    if seed.isMultiple(of: 2) {
      faulty = healthy.flatMap { $0.contains("\(name).topAnchor.constraint") ? [$0, $0] : [$0] }
    }
    try #require(faulty != healthy)
    let folder = try ScratchFolder()
    try folder.write(faulty.joined(separator: column.ending), to: "Column.swift")
    let outcome = try Executable.shell(
      "$TOOL fix Column.swift --write && $TOOL check Column.swift --strict", in: folder.url)
    let mended = try folder.text("Column.swift").components(separatedBy: column.ending)
    #expect(mended.sorted() == healthy.sorted() && outcome.exitCode == 0, "\(outcome.error)")
  }

  @Test(arguments: 0..<9) func aFaultInAXIBIsUndone(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let width = Int.random(in: 120...300, using: &random)
    let twin = NibSamples.secondWidth.replacing("230", with: "200")
    let faults = [
      NibSamples.xib(sizes: twin), NibSamples.xib(pins: NibSamples.top), NibSamples.twoWidths,
    ]
    let choice = ["1", "1", "2"][seed % 3]
    let ending = Bool.random(using: &random) ? "\n" : "\r\n"
    let restyle = { (text: String) in
      text.replacing("\"230\"", with: "'\(width + 30)'").replacing("\"200\"", with: "\"\(width)\"")
        .replacing("\n", with: ending)
    }
    let folder = try ScratchFolder()
    _ = try folder.write(restyle(faults[seed % 3]), to: "A.xib")
    let outcome = try Executable.shell(
      "$TOOL fix A.xib --finding 1 --choose \(choice) --write", in: folder.url)
    let lines = { (text: String) in
      text.replacing(/\ id="\w{3}-\w{2}-\w{3}"\/>/, with: "/>").components(separatedBy: ending)
        .sorted()
    }
    #expect(lines(try folder.text("A.xib")) == lines(restyle(NibSamples.xib())), "\(outcome.error)")
    #expect(try layoutDoctor("A.xib", "--format", "json", in: folder.url).findings().isEmpty)
  }

  @Test func patchedSwiftTypeChecksAgainstTheStandIn() throws {
    var classes = "import Foundation\n"
    for (index, sample) in PatchSample.inSwift.enumerated() {
      let folder = try sample.written()
      let flags = sample.flags.joined(separator: " ")
      _ = try Executable.shell(
        "$TOOL fix console.log --source App --write \(flags)", in: folder.url)
      let text = try folder.text("App/TicketView.swift")
      #expect(text != sample.files["TicketView.swift"])
      classes += text.replacing("import UIKit", with: "").replacing(
        "TicketView", with: "Ticket\(index)")
    }
    let folder = try ScratchFolder()
    let file = try folder.write(classes, to: "Patched.swift")
    let standIn = "../Tests/LayoutCaptureTests/StandIn/*.swift StandIn/Anchors.swift"
    let outcome = try Executable.shell("swiftc -typecheck -wmo \(standIn) '\(file.path)'")
    #expect(outcome.exitCode == 0, "\(outcome.error)")
    withExtendedLifetime(folder) {}
  }
}

/// A view as short as a row, whose subviews stand one below the other, in a random style of code.
private struct Column {
  static let names = ["banner", "portrait", "chart", "footer"]
  let heights: [Int]
  let gap: Int
  let indent: String
  let ending: String

  init(using random: inout SeededGenerator) {
    let count = Int.random(in: 2...4, using: &random)
    heights = Array((21...45).shuffled(using: &random).prefix(count))
    gap = Int.random(in: 5...12, using: &random)
    indent = ["  ", "    ", "\t"][Int.random(in: 0...2, using: &random)]
    ending = Bool.random(using: &random) ? "\n" : "\r\n"
  }

  var totalHeight: Int { heights.reduce(gap) { $0 + $1 + gap } }

  static func item(_ index: Int) -> String { "UIImageView:0xb\(index)" }

  /// The constraints as a log lists them: the pins from the top down, then the heights.
  var entries: [String] {
    let pins = heights.indices.map { index in
      let above = index == 0 ? "Column:0xa0.top" : Self.item(index - 1) + ".bottom"
      return "\(Self.item(index)).top == \(above) + \(gap)"
    }
    let last = "\(Self.item(heights.count - 1)).bottom == Column:0xa0.bottom - \(gap)"
    return pins + [last] + heights.enumerated().map { "\(Self.item($0)).height == \($1)" }
  }

  /// One view's height gives way while the row is too short.
  func swiftLines(yielding: Int) -> [String] {
    let names = Self.names.prefix(heights.count)
    var body: [String] = []
    for (index, name) in names.enumerated() {
      let above = index == 0 ? "topAnchor" : names[index - 1] + ".bottomAnchor"
      body.append("addSubview(\(name))")
      body.append("\(name).translatesAutoresizingMaskIntoConstraints = false")
      body.append(
        "\(name).topAnchor.constraint(equalTo: \(above), constant: \(gap)).isActive = true")
      body.append(
        "let \(name)Height = \(name).heightAnchor.constraint(equalToConstant: \(heights[index]))")
      if index == yielding { body.append("\(name)Height.priority = UILayoutPriority(999)") }
      body.append("\(name)Height.isActive = true")
      body.append("\(name).leadingAnchor.constraint(equalTo: leadingAnchor).isActive = true")
    }
    let lastPin =
      "bottomAnchor.constraint(equalTo: bottomAnchor, constant: -\(gap)).isActive = true"
    body.append("\(names[heights.count - 1]).\(lastPin)")
    let members =
      names.map { "let \($0) = UIImageView()" } + ["func setUp() {"] + body.map { indent + $0 } + [
        "}"
      ]
    return ["import UIKit", "final class Column: UIView {"] + members.map { indent + $0 } + [
      "}", "",
    ]
  }
}
