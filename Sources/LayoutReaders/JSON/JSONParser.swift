import LayoutModel

/// Checks JSON's grammar and lists its tokens, in one pass without recursion.
struct JSONParser {
  private let bytes: [UInt8]
  private let path: String
  private var line: UInt32
  private var offset = 0
  private var tokens: [JSONDocument.Token] = []
  /// The arrays and objects that have not closed yet, by token index.
  private var open: [Int] = []

  init(bytes: [UInt8], path: String, line: UInt32) {
    self.bytes = bytes
    self.path = path
    self.line = line
  }

  mutating func parse() throws(InputProblem) -> [JSONDocument.Token] {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { offset = 3 }
    tokens.reserveCapacity(bytes.count / 6)
    var isFirstInContainer = try readValue()
    while let container = open.last {
      let isObject = tokens[container].kind == .object
      let closer = isObject ? UInt8(ascii: "}") : UInt8(ascii: "]")
      if nextByte() == closer {
        offset += 1
        tokens[open.removeLast()].end = UInt32(tokens.count)
        isFirstInContainer = false
        continue
      }
      if !isFirstInContainer {
        guard nextByte() == UInt8(ascii: ",") else {
          throw expected(isObject ? "',' or '}'" : "',' or ']'")
        }
        offset += 1
        if nextByte() == closer { throw problem("JSON allows no comma after the last entry") }
      }
      guard open.count <= Limits.documentNesting else {
        throw problem(
          "the JSON is nested deeper than the limit of \(Limits.nesting) levels of views")
      }
      guard tokens.count < Limits.jsonValues else {
        throw problem("the JSON has more than the limit of \(Limits.jsonValues) keys and values")
      }
      if isObject { try readKey() }
      isFirstInContainer = try readValue()
    }
    guard nextByte() == nil else { throw expected("the end of the file after the JSON") }
    return tokens
  }

  private mutating func readKey() throws(InputProblem) {
    guard nextByte() == UInt8(ascii: "\"") else { throw expected("a key in double quotes") }
    try readString()
    guard nextByte() == UInt8(ascii: ":") else { throw expected("':' after the key") }
    offset += 1
  }

  /// Returns whether it opened an array or object.
  private mutating func readValue() throws(InputProblem) -> Bool {
    switch nextByte() ?? 0 {
    case UInt8(ascii: "{"), UInt8(ascii: "["):
      open.append(tokens.count)
      offset += 1
      addToken(bytes[offset - 1] == UInt8(ascii: "{") ? .object : .array, from: offset - 1)
      return true
    case UInt8(ascii: "\""): try readString()
    case UInt8(ascii: "t"): try readWord("true", as: .bool)
    case UInt8(ascii: "f"): try readWord("false", as: .bool)
    case UInt8(ascii: "n"): try readWord("null", as: .null)
    default: try readNumber()
    }
    return false
  }

  private mutating func readWord(_ word: String, as kind: JSONNode.Kind) throws(InputProblem) {
    guard bytes[offset...].starts(with: word.utf8) else { throw notAValue(at: offset) }
    offset += word.utf8.count
    addToken(kind, from: offset - word.utf8.count)
  }

  private mutating func readNumber() throws(InputProblem) {
    let start = offset
    skip("-")
    guard skip("0") || skipDigits() else { throw notAValue(at: start) }
    if skip("."), !skipDigits() { throw expected("a digit after the decimal point") }
    if skip("e") || skip("E") {
      if !skip("+") { skip("-") }
      guard skipDigits() else { throw expected("a digit in the exponent") }
    }
    addToken(.number, from: start)
  }

  private mutating func readString() throws(InputProblem) {
    let start = offset
    var hasEscapes = false
    offset += 1
    while true {
      offset = endOfPlainText(from: offset)
      if skip("\"") { break }
      guard skip("\\") else { throw expected("the string's closing quote") }
      hasEscapes = true
      if skip("u") {
        let digits = bytes[offset...].prefix(4)
        guard digits.count == 4, digits.allSatisfy({ Character(Unicode.Scalar($0)).isHexDigit })
        else {
          throw problem("expected four hexadecimal digits after \\u")
        }
      } else {
        guard offset < bytes.count, #""\/bfnrt"#.utf8.contains(bytes[offset]) else {
          throw expected("an escape such as \\n or \\\\ after the backslash")
        }
        offset += 1
      }
    }
    addToken(.string, from: start, hasEscapes: hasEscapes)
  }

  /// The offset of the next quote, backslash or control character, sought 8 bytes at a time.
  private func endOfPlainText(from start: Int) -> Int {
    let ones: UInt64 = 0x0101_0101_0101_0101
    // Sets the top bit of the first byte that is below a limit, and of none before it.
    func below(_ limit: UInt64, in word: UInt64) -> UInt64 { (word &- ones &* limit) & ~word }
    return bytes.withUnsafeBytes { bytes in
      var index = start
      while index + 8 <= bytes.count {
        let word = bytes.loadUnaligned(fromByteOffset: index, as: UInt64.self).littleEndian
        let marks =
          below(0x20, in: word) | below(1, in: word ^ (ones &* 0x22))
          | below(1, in: word ^ (ones &* 0x5C))
        let found = marks & (ones &* 0x80)
        if found != 0 { return index + found.trailingZeroBitCount / 8 }
        index += 8
      }
      while index < bytes.count, bytes[index] >= 0x20, bytes[index] != 0x22, bytes[index] != 0x5C {
        index += 1
      }
      return index
    }
  }

  @inline(__always)
  private mutating func addToken(_ kind: JSONNode.Kind, from start: Int, hasEscapes: Bool = false) {
    tokens.append(
      .init(
        start: UInt32(start), end: UInt32(offset), line: line, kind: kind, hasEscapes: hasEscapes))
  }

  /// Passes white space, and returns the byte after it without taking it.
  @inline(__always)
  private mutating func nextByte() -> UInt8? {
    var index = offset
    defer { offset = index }
    while index < bytes.count {
      switch bytes[index] {
      case 0x0A: line &+= 1
      case 0x20, 0x09, 0x0D: break
      case let byte: return byte
      }
      index += 1
    }
    return nil
  }

  @discardableResult
  private mutating func skip(_ character: Unicode.Scalar) -> Bool {
    guard offset < bytes.count, bytes[offset] == UInt8(ascii: character) else { return false }
    offset += 1
    return true
  }

  private mutating func skipDigits() -> Bool {
    let start = offset
    while offset < bytes.count, bytes[offset] &- 0x30 < 10 { offset += 1 }
    return offset > start
  }

  private mutating func notAValue(at start: Int) -> InputProblem {
    offset = start
    let word = String(decoding: bytes[start...].prefix(4), as: UTF8.self).lowercased()
    let isNonFinite = ["nan", "inf", "-inf", "-nan"].contains { word.hasPrefix($0) }
    return isNonFinite ? problem("a number must be finite") : expected("a value")
  }

  private func expected(_ what: String) -> InputProblem {
    guard offset < bytes.count else {
      let container = open.last.map {
        let noun = tokens[$0].kind == .object ? "object" : "array"
        return " (the \(noun) at line \(tokens[$0].line) is still open)"
      }
      return problem("expected \(what), but the file ends\(container ?? "")")
    }
    let markers = ["<<<<<<<", "=======", ">>>>>>>"]
    if markers.contains(where: { bytes[offset...].starts(with: $0.utf8) }) {
      return problem("a merge-conflict marker is left in the file")
    }
    if ["//", "/*", "#"].contains(where: { bytes[offset...].starts(with: $0.utf8) }) {
      return problem("JSON allows no comments")
    }
    if bytes[offset...].starts(with: "```".utf8) {
      return problem("a Markdown fence is left in the file")
    }
    if ["“", "”"].contains(where: { bytes[offset...].starts(with: $0.utf8) }) {
      return problem("JSON needs straight quotes, and this one is curly")
    }
    let found: String
    switch bytes[offset] {
    case 0x0A, 0x0D: found = "the end of the line"
    case 0..<0x20, 0x7F: found = "a control character"
    default: found = "'\(String(decoding: bytes[offset...].prefix(4), as: UTF8.self).prefix(1))'"
    }
    return problem("expected \(what), but found \(found)")
  }

  private func problem(_ message: String) -> InputProblem {
    InputProblem(
      message, at: SourcePosition(path: path, line: Int(line), column: bytes.column(at: offset)))
  }
}
