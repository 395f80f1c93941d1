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

  private static let placed =
    "contentView.addSubview(buy)\nbuy.snp.makeConstraints { $0.left.right.equalToSuperview() }\n"

  @Test(arguments: [
    (
      placed + "buy.snp.makeConstraints { $0.top.equalToSuperview().inset(Metrics.small) }\n"
        + "buy.snp.makeConstraints { $0.top.equalToSuperview().inset(Metrics.large) }",
      "which of its 2 fixes is right"
    ),
    (
      placed + "buy.isHidden = true }\nfunc show(_ item: Item) {\nif item.isSold {\n"
        + "buy.snp.remakeConstraints { $0.top.left.equalToSuperview() }\n} else {\n"
        + "buy.snp.makeConstraints { $0.top.equalToSuperview() }\n}",
      "none of its fixes is ticked"
    ),
  ]) func aCopyThatMayBeNeededStays(lines: String, reason: String) throws {
    let folder = try ScratchFolder()
    try folder.write(cell(lines), to: "Row.swift")
    let outcome = try layoutDoctor("fix", "Row.swift", in: folder.url)
    #expect(outcome.output.isEmpty)
    #expect(outcome.error.contains("twice\n   No patch: \(reason)"))
  }

  @Test func aCustomViewsClassIsNotEditedForOneUser() throws {
    let folder = try ScratchFolder()
    let badge = """
      class Badge: UIView {
        init() {
          super.init(frame: .zero)
          let dot = UIView()
          addSubview(dot)
          dot.snp.makeConstraints { $0.edges.equalToSuperview(); $0.size.equalTo(8) }
        }
      }
      """
    let lines = """
      let badge = Badge()
      contentView.addSubview(badge)
      badge.topAnchor.constraint(equalTo: contentView.topAnchor).isActive = true
      badge.leftAnchor.constraint(equalTo: contentView.leftAnchor).isActive = true
      """
    try folder.write(badge, to: "Badge.swift")
    try folder.write(cell(lines), to: "Row.swift")
    _ = try layoutDoctor("fix", "Row.swift", "--source", ".", "--write", in: folder.url)
    #expect(try folder.text("Badge.swift") == badge)
    #expect(try folder.text("Row.swift").contains("badge.translatesAutoresizingMask"))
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
