import LayoutModel
import Testing

/// Users' baselines hold these. If one changes, their accepted findings come back as new.
@Suite struct FingerprintTests {
  @Test(arguments: [
    ("collapsed-container.log", ["113774d3fa653beb"]),
    ("collapsed-container.json", ["1fd885aa1372ca16"]),
    // Releases gave one for each spacer, and this is the first.
    ("spacers.json", ["1777bd7a76f5a5dd"]),
    ("faded-button.json", ["a6f83975419aa0ad", "51168add07163399"]),
    ("sliding-menu-from-web.log", ["b2558c47387ed50a"]),
  ])
  func fingerprintsStayAsReleased(file: String, fingerprints: [String]) throws {
    #expect(try ViewLayout.worked(file).findings().map(\.fingerprint) == fingerprints)
  }
}
