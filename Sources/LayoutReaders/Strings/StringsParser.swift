import Foundation
import LayoutModel

/// Reads a `.strings` file: `"key" = "text";` entries among C comments.
package struct StringsParser {
  private let bytes: [UInt8]
  private let path: String
  private var offset = 0
  private var line = 1

  /// As in Foundation, the last entry for a key wins.
  package static func entries(in bytes: [UInt8], path: String) throws(InputProblem)
    -> [String: String]
  {
    // Some translation services export the same table as a property list.
    guard !bytes.starts(with: "<?xml".utf8), !bytes.starts(with: "bplist".utf8) else {
      let list = try? PropertyListSerialization.propertyList(from: Data(bytes), format: nil)
      if let entries = list as? [String: String] { return entries }
      throw InputProblem("this is no property list of strings", at: SourcePosition(path: path))
    }
    var parser = StringsParser(bytes: bytes, path: path)
    return try parser.entries()
  }

  private var next: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  private mutating func entries() throws(InputProblem) -> [String: String] {
    var entries: [String: String] = [:]
    while try skipBlanks() {
      if take(";") { continue }
      let key = try string(expected: "a key")
      _ = try skipBlanks()
      // A key alone is its own text.
      var text = key
      if next != UInt8(ascii: ";") {
        guard take("=") else { throw problem("expected '=' after \(JSONNode.quoted(key))") }
        _ = try skipBlanks()
        text = try string(expected: "the text of \(JSONNode.quoted(key))")
      }
      let lastLine = line
      guard try skipBlanks(), take(";") else {
        throw problem("expected ';' after the text of \(JSONNode.quoted(key))", line: lastLine)
      }
      entries[key] = text
    }
    return entries
  }

  /// Returns false at the end of the file.
  private mutating func skipBlanks() throws(InputProblem) -> Bool {
    while let byte = next {
      if byte <= UInt8(ascii: " ") {
        advance()
      } else if byte == UInt8(ascii: "/"), take("//") {
        while let byte = next, byte != 0x0A, byte != 0x0D { advance() }
      } else if byte == UInt8(ascii: "/"), take("/*") {
        let start = line
        while next != UInt8(ascii: "*") || !take("*/") {
          guard next != nil else { throw problem("this comment is never closed", line: start) }
          advance()
        }
      } else if byte == 0xEF, take("\u{FEFF}") {
        // Files that were joined keep each one's byte-order mark.
        continue
      } else {
        return true
      }
    }
    return false
  }

  private mutating func string(expected: @autoclosure () -> String) throws(InputProblem) -> String {
    if take("<<<<<<<") { throw problem("a merge-conflict marker is left in the file") }
    let start = line
    var text: [UInt8] = []
    guard let quote = next, quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else {
      while let byte = next, Self.isInBareWord(byte) {
        text.append(byte)
        advance()
      }
      guard !text.isEmpty else { throw problem("expected \(expected()) in straight quotes") }
      return String(decoding: text, as: UTF8.self)
    }
    advance()
    while let byte = next {
      advance()
      if byte == quote {
        guard let string = String(bytes: text, encoding: .utf8) else {
          throw problem("the text is neither UTF-8 nor UTF-16", line: start)
        }
        return string
      }
      if byte == UInt8(ascii: "\\") { text += escaped() } else { text.append(byte) }
    }
    throw problem("this string is never closed", line: start)
  }

  private mutating func escaped() -> [UInt8] {
    guard let byte = next else { return [] }
    advance()
    switch Unicode.Scalar(byte) {
    case "n": return [0x0A]
    case "r": return [0x0D]
    case "t": return [0x09]
    case "U", "u":
      var units = [codeUnit()]
      if UTF16.isLeadSurrogate(units[0]), take("\\U") || take("\\u") { units.append(codeUnit()) }
      return Array(String(decoding: units, as: UTF16.self).utf8)
    default: return [byte]
    }
  }

  private mutating func codeUnit() -> UInt16 {
    let digits = bytes[offset...].prefix(4).prefix { Character(Unicode.Scalar($0)).isHexDigit }
    offset += digits.count
    return UInt16(String(decoding: digits, as: UTF8.self), radix: 16) ?? 0
  }

  private static func isInBareWord(_ byte: UInt8) -> Bool {
    let character = Character(Unicode.Scalar(byte))
    return character.isASCII
      && (character.isLetter || character.isNumber || "_$/:.-".contains(character))
  }

  private mutating func take(_ text: String) -> Bool {
    guard bytes[offset...].starts(with: text.utf8) else { return false }
    offset += text.utf8.count
    return true
  }

  private mutating func advance() {
    let byte = bytes[offset]
    offset += 1
    if byte == 0x0A || (byte == 0x0D && next != 0x0A) { line += 1 }
  }

  private func problem(_ message: String, line: Int? = nil) -> InputProblem {
    InputProblem(message, at: SourcePosition(path: path, line: line ?? self.line))
  }
}
