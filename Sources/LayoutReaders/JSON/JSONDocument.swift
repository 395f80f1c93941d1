import LayoutModel

/// Parsed JSON that remembers where each value stands. Values are stored flat, so no depth needs
/// recursion.
package final class JSONDocument: Sendable {
  /// One value or key. An object's members follow it as key, value, key, value.
  struct Token {
    /// Where its first byte is.
    var start: UInt32
    /// For an array or object, the index of the token after its contents. Else the offset after its
    /// last byte.
    var end: UInt32
    var line: UInt32
    var kind: JSONNode.Kind
    var hasEscapes = false
  }

  package let path: String
  let bytes: [UInt8]
  let tokens: [Token]

  /// Parses UTF-8. `firstLine` is the number of the first line, for JSON cut from a longer file.
  package init(bytes: [UInt8], path: String, firstLine: Int = 1) throws(InputProblem) {
    guard bytes.count <= Limits.fileBytes else {
      throw InputProblem(
        "the JSON is larger than the limit of \(Limits.fileBytes >> 20) MB",
        at: SourcePosition(path: path))
    }
    var parser = JSONParser(bytes: bytes, path: path, line: UInt32(clamping: firstLine))
    tokens = try parser.parse()
    self.bytes = bytes
    self.path = path
  }

  package var root: JSONNode { JSONNode(document: self, index: 0) }

  /// The index of the token that follows a value and all that is inside it.
  func index(after index: Int) -> Int {
    let token = tokens[index]
    return token.kind == .array || token.kind == .object ? Int(token.end) : index + 1
  }

  /// Lends out the UTF-8 of a string token, which is not copied unless it has escapes.
  @inline(__always)
  func withText<Result>(at index: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    let token = tokens[index]
    guard !token.hasEscapes else {
      return Array(JSONNode(document: self, index: index).decodedString.utf8)
        .withUnsafeBufferPointer(body)
    }
    return bytes.withUnsafeBufferPointer {
      body(UnsafeBufferPointer(rebasing: $0[Int(token.start) + 1..<Int(token.end) - 1]))
    }
  }
}

extension [UInt8] {
  /// The column of a byte, in Unicode scalars from 1.
  func column(at offset: Int) -> Int {
    var column = 1
    var index = Swift.min(offset, count)
    while index > 0, self[index - 1] != UInt8(ascii: "\n") {
      index -= 1
      if self[index] & 0xC0 != 0x80 { column += 1 }
    }
    return column
  }
}
