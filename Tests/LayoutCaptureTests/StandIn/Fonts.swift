import Foundation

enum NSTextAlignment: Int {
  case left, center, right, justified, natural
}

struct UIFontDescriptor {
  enum AttributeName { case traits, textStyle }
  enum TraitKey { case weight }

  var attributes: [AttributeName: Any] = [:]

  func object(forKey key: AttributeName) -> Any? { attributes[key] }
}

struct UIFont {
  var pointSize: CGFloat
  var familyName = ".AppleSystemUIFont"
  var fontName = ".SFUI-Regular"
  var fontDescriptor = UIFontDescriptor()

  static func systemFont(ofSize size: CGFloat) -> UIFont { UIFont(pointSize: size) }
}

enum UIContentSizeCategory {
  case large, accessibilityLarge
}
