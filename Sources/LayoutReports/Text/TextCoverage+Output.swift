import LayoutDiagnosis
import LayoutEngine
import LayoutModel

extension TextCoverage {
  /// Such as "Measured 40 texts, but not 3 in custom or unknown fonts".
  var sentence: String {
    let parts = ShownText.Obstacle.allCases.compactMap { obstacle in
      skipped[obstacle].map { "\($0) \(obstacle.words)" }
    }
    return "Measured \(counted(measured, "text"))"
      + (parts.isEmpty ? "" : ", but not \(listed(parts))")
  }

  var json: JSONValue {
    let counts = ShownText.Obstacle.allCases.map { ($0.rawValue, JSONValue(skipped[$0] ?? 0)) }
    return ["measured": JSONValue(measured), "skipped": .object(counts)]
  }
}

extension ShownText.Obstacle {
  fileprivate var words: String {
    switch self {
    case .placeholder: "that code may replace"
    case .font: "in custom or unknown fonts"
    case .script: "in scripts without data"
    }
  }
}

extension TruncationDetail {
  var json: JSONValue {
    [
      "kind": .string(kind.rawValue), "text": .string(text), "needed": .number(needed),
      "available": .number(available), "locale": JSONValue(locale),
      "contentSize": JSONValue(contentSize?.rawValue),
    ]
  }
}
