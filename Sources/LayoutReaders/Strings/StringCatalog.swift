import LayoutModel

/// Reads an `.xcstrings` file.
package enum StringCatalog {
  /// By locale, then by key. The source language's text is under `Base` too.
  package static func entries(in bytes: [UInt8], path: String) throws(InputProblem)
    -> [String: [String: String]]
  {
    let root = try JSONDocument(bytes: bytes, path: path).root
    try root.expect(.object)
    let source = AppLocale(try root.required("sourceLanguage").string()).code
    var entries: [String: [String: String]] = [:]
    for (key, entry) in try root.required("strings").members() {
      try entry.expect(.object)
      entries[source, default: [:]][key] = key
      guard let localizations = entry["localizations"] else { continue }
      for (code, localization) in try localizations.members() {
        entries[AppLocale(code).code, default: [:]][key] = try text(of: localization)
      }
    }
    entries[AppLocale.base.code] = entries[source]
    return entries
  }

  /// Nil for text that varies by a number, which is only known when the app runs.
  private static func text(of localization: JSONNode) throws(InputProblem) -> String? {
    try localization.expect(.object)
    let devices = localization["variations"]?["device"]
    let unit = (devices?["iphone"] ?? devices?["other"] ?? localization)["stringUnit"]
    let text = try unit?.required("value").string()
    return text?.isEmpty == true ? nil : text
  }
}
