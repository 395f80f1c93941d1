/// What is known of characters that the fitted table lacks.
extension Unicode.Scalar {
  /// As a share of the point size. Nil for Arabic, Hebrew, Thai, Indic and other scripts whose
  /// letters join or stack, so that no width is typical.
  var roughWidth: Double? {
    switch value {
    case 0x09: 1
    case 0..<0x20, 0x7F...0x9F, 0xAD, 0x300...0x36F, 0x200B...0x200F, 0x2028...0x202E: 0
    // Joiners, direction marks, keycaps, variation selectors, skin tones and tags.
    case 0x2060...0x206F, 0x20E3, 0xFE00...0xFE0F, 0xFEFF, 0x1F3FB...0x1F3FF, 0xE0000...0xE01EF: 0
    case 0x2000...0x200A, 0x202F, 0x205F: 0.2
    // Rarer Latin, Greek and Cyrillic letters.
    case 0xA0...0x52F, 0x1E00...0x1FFF: 0.55
    case 0xFF61...0xFF9F: 0.5
    case 0xAC00...0xD7A3: 0.87
    case _ where isIdeographic: 1.02
    // Two make a flag.
    case 0x1F1E6...0x1F1FF: 0.65
    case 0x1F000...0x1FAFF: 1.3
    case 0x2010...0x2BFF: properties.isEmojiPresentation ? 1.3 : 0.9
    default: nil
    }
  }

  /// Chinese and Japanese, in which a line can end after any character.
  var isIdeographic: Bool {
    switch value {
    case 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFF00...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x323AF: true
    default: false
    }
  }

  var endsParagraph: Bool { self == "\n" || self == "\u{2028}" || self == "\u{2029}" }

  /// Whether a line can end between this character and the next.
  func allowsBreak(before next: Unicode.Scalar) -> Bool {
    if next == " " || "、。，．！？：；）」』ー".unicodeScalars.contains(next) { return false }
    if self == " " || self == "\u{200B}" || isIdeographic || next.isIdeographic { return true }
    let isDash = self == "-" || self == "/" || self == "–" || self == "—"
    return isDash && next.properties.isAlphabetic
  }
}
