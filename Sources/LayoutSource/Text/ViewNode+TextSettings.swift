import LayoutModel

/// Where code may set a property in several ways, the text gets the benefit of the doubt.
extension ViewNode {
  /// - Parameter isDrawn: Whether a storyboard or XIB made the view, and not the code.
  mutating func apply(_ settings: TextSurvey.Settings, isDrawn: Bool) {
    applyText(settings, isDrawn: isDrawn)
    applyFont(settings.values, isDrawn: isDrawn)
    applyFitting(settings.values)
  }

  private mutating func applyText(_ settings: TextSurvey.Settings, isDrawn: Bool) {
    // A text field's own text is what a person types, and it scrolls.
    let properties = kind == .textField ? ["placeholder"] : ["text", "title"]
    let written = properties.flatMap { settings.values[$0] ?? [] }
    let texts = written.filter { $0 != .nothing && $0 != .text("") }
    let isStyled = ["attributedText", "attributedPlaceholder"].contains {
      settings.values[$0] != nil
    }
    let isFramedInCode =
      settings.values["frame"] != nil && translatesAutoresizingMaskIntoConstraints == true
    guard !isStyled, !isFramedInCode, !settings.isIncomplete, !isDrawn || textUse != .placeholder
    else {
      textUse = .placeholder
      return
    }
    // Text that is only known at run time may replace the rest before anyone sees it.
    let isKnown = !texts.contains { $0.text == nil && $0.key == nil }
    textKey = isKnown ? texts.lazy.compactMap(\.key).first : nil
    let candidates = texts.filter { isKnown && $0.key == textKey }
    var shown = candidates.compactMap { $0.text ?? $0.fallback }.max { $0.count < $1.count }
    // Of several literals, the run that made this state knows which one it has.
    if !isDrawn, let text, candidates.contains(.text(text)) { shown = text }
    if textKey != nil || shown != nil {
      textUse = .shown
      if !isDrawn { text = shown }
      if isDrawn || textKey != nil { translations[AppLocale.base.code] = shown }
    } else if !written.isEmpty || !isDrawn {
      textUse = .placeholder
    } else if !settings.isExposed, hasOutlet {
      textUse = textUse ?? .shown
    }
  }

  private mutating func applyFont(_ values: [String: [Constant]], isDrawn: Bool) {
    let drawn = font
    let fonts = (values["font"] ?? []) + (values["configuration"] ?? []).map { _ in .unknown }
    if let first = fonts.first {
      let unknown = TextFont(
        size: drawn?.size, textStyle: drawn?.textStyle, name: TextFont.unknownName)
      font = fonts.allSatisfy { $0 == first } ? first.font ?? unknown : unknown
    } else if !isDrawn {
      font = defaultFont
    }
    // The stored size was that of another font.
    guard isDrawn, font != drawn, font?.name == nil, text != nil else { return }
    for axis in Axis.allCases where intrinsicSize[axis] != .absent {
      intrinsicContentSize?[axis] = .unknown
    }
  }

  /// A button's is 15 pt or 18 pt, by its type. The smaller is never too wide.
  private var defaultFont: TextFont {
    switch kind {
    case .button: TextFont(size: 15)
    case .textView: TextFont(size: 12)
    default: TextFont(size: 17)
    }
  }

  private mutating func applyFitting(_ values: [String: [Constant]]) {
    if let limits = values["numberOfLines"]?.map({ $0.number.flatMap { Int(exactly: $0) } ?? 0 }) {
      numberOfLines = limits.contains { $0 <= 0 } ? 0 : limits.max() ?? 0
    } else if kind == .button, values["lineBreakMode"] != nil {
      numberOfLines = 0
    }
    let shrinks = values["adjustsFontSizeToFitWidth"]?.contains {
      $0 != .symbol("false") && $0 != .symbol("no")
    }
    let factor = values["minimumScaleFactor"]?.map { min(max($0.number ?? 0, 0), 1) }.min()
    if shrinks ?? (minimumScaleFactor < 1) {
      minimumScaleFactor = factor ?? (minimumScaleFactor < 1 ? minimumScaleFactor : 0)
    }
    let alignment: TextAlignment? = values["textAlignment"]?.last?.choice(after: "nstextalignment")
    textAlignment = alignment ?? textAlignment
  }
}
