import LayoutModel
import LayoutReaders
import Testing

@Suite struct TextSettingsTests {
  private func view(_ tag: String, _ attributes: String, _ children: String = "") throws -> ViewNode
  {
    let text = """
      <document targetRuntime="iOS.CocoaTouch"><objects><view id="root"><subviews>
      <\(tag) id="a" \(attributes)>\(children)</\(tag)></subviews></view></objects></document>
      """
    let input = InterfaceBuilderReader.read(bytes: Array(text.utf8), path: "a.xib")
    return try #require(input.layouts.first?.views.last)
  }

  @Test(arguments: [
    (#"type="boldSystem" pointSize="12""#, TextFont(size: 12, weight: .bold)),
    (#"type="system" weight="light" pointSize="12""#, TextFont(size: 12, weight: .light)),
    (#"type="system" size="button""#, TextFont(size: 18)),
    (#"name="Avenir-Book" pointSize="12""#, TextFont(size: 12, name: "Avenir-Book")),
    (#"style="UICTFontTextStyleSubhead""#, TextFont(textStyle: .subheadline)),
    (#"style="UICTFontTextStyleTitle0""#, TextFont(textStyle: .largeTitle)),
  ])
  func aFontIsRead(attributes: String, expected: TextFont) throws {
    let font = #"<fontDescription key="fontDescription" \#(attributes)/>"#
    #expect(try view("label", "", font).font == expected)
  }

  @Test(arguments: [(14, TextFont(size: 14, weight: .bold)), (20, nil)])
  func attributedTextHasAFontIfItHasOnlyOne(secondSize: Int, expected: TextFont?) throws {
    let fragments = [14, secondSize].map {
      #"<fragment content="a"><attributes><font metaFont="systemBold" size="\#($0)"/></attributes></fragment>"#
    }
    let text = #"<attributedString key="attributedText">\#(fragments.joined())</attributedString>"#
    #expect(try view("label", "", text).font == expected)
  }

  @Test(arguments: [
    (#"adjustsFontSizeToFit="NO" minimumScaleFactor="0.5""#, 1.0),
    (#"minimumScaleFactor="0.5""#, 0.5), (#"minimumFontSize="8.5""#, 0.5), ("", 0),
  ])
  func aLabelShrinksUnlessItIsToldNotTo(attributes: String, factor: Double) throws {
    #expect(try view("label", attributes).minimumScaleFactor == factor)
  }

  @Test(arguments: [
    ("label", #"text="a""#, nil), ("label", #"text="a" tag="3""#, TextUse.replaceable),
    ("textField", #"text="a""#, .placeholder), ("textField", #"placeholder="a""#, nil),
  ])
  func textThatCodeCanReachIsMarked(tag: String, attributes: String, use: TextUse?) throws {
    #expect(try view(tag, attributes).textUse == use)
  }
}
