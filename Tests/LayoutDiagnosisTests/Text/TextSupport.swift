import LayoutModel

/// A view with text in the 17 pt system font, unless `font` says otherwise.
func text(
  _ id: String, _ string: String, de: String? = nil, className: String = "UILabel",
  font: String = #"{"size": 17}"#, _ more: String = ""
) -> String {
  let translations = de.map { #""translations": {"de": "\#($0)"},"# } ?? ""
  return """
    {"id": "\(id)", "class": "\(className)", "text": "\(string)", \(translations) \(more)
    "font": \(font)}
    """
}

extension Environment {
  static let german = Environment().varied(locale: AppLocale("de"), contentSize: nil)

  static func at(_ size: ContentSize) -> Environment {
    Environment().varied(locale: nil, contentSize: size)
  }
}

enum Sample {
  static let sentence = "Episodes that you download are kept on this phone"
  static let bodyFont = #"{"textStyle": "body"}"#
}
