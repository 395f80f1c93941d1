import TestSupport
import Testing

/// Patches for what is found in Swift, with no log.
@Suite struct CodePatchTests {
  private func cell(_ lines: String) -> String {
    """
    final class Row: UITableViewCell {
        private let buy = UIButton()
        private let terms = UILabel()

        override init(style: CellStyle, reuseIdentifier: String?) {
            super.init(style: style, reuseIdentifier: reuseIdentifier)
            buy.addTarget(self, action: #selector(tapped), for: .touchUpInside)
            \(lines.replacing("\n", with: "\n        "))
        }
    }

    """
  }

  private static let fill = ".snp.makeConstraints { $0.edges.equalToSuperview() }"
  private static let recognized =
    "terms.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped)))\n"

  @Test(arguments: [
    ("addSubview(buy)\nbuy" + fill, "contentView.addSubview(buy)\nbuy" + fill),
    (
      recognized + "contentView.addSubview(terms)\nterms" + fill,
      recognized + "terms.isUserInteractionEnabled = true\ncontentView.addSubview(terms)\nterms"
        + fill
    ),
  ]) func aDeadControlIsMended(faulty: String, mended: String) throws {
    let folder = try ScratchFolder()
    try folder.write(cell(faulty), to: "Row.swift")
    let outcome = try layoutDoctor("fix", "Row.swift", "--write", in: folder.url)
    #expect(try folder.text("Row.swift") == cell(mended), "\(outcome.error)")
    let again = try layoutDoctor("fix", "Row.swift", in: folder.url)
    #expect(again.output.isEmpty && again.error.contains("nothing to fix"))
  }

  @Test func aXIBIsPatchedForAStateOfItsClass() throws {
    let outcome = try layoutDoctor("fix", "Code/Shelf/ShelfCell.xib", "--source", "Code/Shelf")
    let added = outcome.output.split(separator: "\n").filter { $0.hasPrefix("+ ") }
    #expect(added.count == 1 && added[0].hasSuffix(#"priority="999" id="pin-bo-001"/>"#))
  }

  @Test func aSilencedFindingIsNotPatched() throws {
    let folder = try ScratchFolder()
    let text =
      "// layout-doctor:disable all - generated\n" + cell("addSubview(buy)\nbuy" + Self.fill)
    try folder.write(text, to: "Row.swift")
    #expect(try layoutDoctor("fix", "Row.swift", in: folder.url).output.isEmpty)
  }
}
