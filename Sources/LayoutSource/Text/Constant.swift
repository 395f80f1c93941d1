import LayoutModel

/// What an expression comes to whenever it runs, as far as text and fonts go.
enum Constant: Equatable, Sendable {
  case unknown
  case nothing
  case number(Double)
  case text(String)
  /// With the text that is shown where no table has the key.
  case localized(TextKey, fallback: String?)
  case font(TextFont)
  /// `true`, an enum's case or a framework's constant, in lower case.
  case symbol(String)

  var text: String? { if case .text(let text) = self { text } else { nil } }
  var key: TextKey? { if case .localized(let key, _) = self { key } else { nil } }
  var fallback: String? { if case .localized(_, let text) = self { text } else { nil } }
  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var font: TextFont? { if case .font(let font) = self { font } else { nil } }

  /// The case that a symbol names, as `.semibold` and `UIFontWeightSemibold` do.
  func choice<Choice: RawRepresentable<String> & CaseIterable>(after prefix: String) -> Choice? {
    guard case .symbol(let name) = self else { return nil }
    return Choice.allCases.first { $0.rawValue.lowercased() == name.trimmingPrefix(prefix) }
  }
}

/// The arguments of a call, as constants.
struct ConstantArguments {
  var all: [(label: String?, value: Constant)]

  subscript(position: Int) -> Constant { position < all.count ? all[position].value : .nothing }
  subscript(label: String) -> Constant { all.first { $0.label == label }?.value ?? .nothing }

  /// The result of one of the frameworks' calls that look text up, or of SwiftGen's.
  func localizedText(calling name: String) -> Constant? {
    let unlabelled = all.count { $0.label == nil }
    switch name {
    case "NSLocalizedString": return localized(self[0], self["tableName"], self["value"])
    case "NSLocalizedStringFromTable", "NSLocalizedStringFromTableInBundle":
      return localized(self[0], self[1], .nothing)
    case "NSLocalizedStringWithDefaultValue": return localized(self[0], self[1], self[3])
    case "String" where all.first?.label == "localized":
      return localized(self[0], self["table"], self["defaultValue"])
    case "localizedString" where all.first?.label == "forKey", "localizedStringForKey":
      return localized(self[0], self["table"], self["value"])
    // Any further arguments are formatted into the text.
    case "tr" where unlabelled >= 2:
      return unlabelled == 2 ? localized(self[1], self[0], self["fallback"]) : .unknown
    default: return nil
    }
  }

  private func localized(_ key: Constant, _ table: Constant, _ value: Constant) -> Constant {
    guard let key = key.text, table.text != nil || table == .nothing else { return .unknown }
    // A key such as `player.speed` is never meant to be seen.
    let readsAsText =
      key.contains(" ")
      || (key.first?.isUppercase == true && key.dropFirst().allSatisfy(\.isLowercase))
    let given = value.text.flatMap { $0.isEmpty ? nil : $0 }
    return .localized(
      TextKey(key, table: table.text ?? TextKey.defaultTable),
      fallback: given ?? (readsAsText ? key : nil))
  }

  /// The result of one of `UIFont`'s calls.
  func font(calling name: String) -> Constant? {
    switch name.hasSuffix("OfSize") ? String(name.dropLast("OfSize".count)) : name {
    case "systemFont", "italicSystemFont", "monospacedDigitSystemFont":
      let weight: TextFont.Weight? = self["weight"].choice(after: "uifontweight")
      let isPlain = all.count == (weight == nil ? 1 : 2)
      return self[0].number.flatMap { isPlain ? .font(TextFont(size: $0, weight: weight)) : nil }
    case "boldSystemFont": return self[0].number.map { .font(TextFont(size: $0, weight: .bold)) }
    case "preferredFont" where all.count == 1, "preferredFontForTextStyle" where all.count == 1:
      return self[0].choice(after: "uifonttextstyle").map { .font(TextFont(textStyle: $0)) }
    case "UIFont" where all.first?.label == "name", "fontWithName":
      return .font(TextFont(size: self["size"].number, name: self[0].text ?? TextFont.unknownName))
    default: return nil
    }
  }
}

extension TextFont {
  /// For a font that code chooses in a way that cannot be followed.
  static let unknownName = "unknown"
}
