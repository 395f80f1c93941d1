import LayoutModel

/// A format that is read whole, unlike console text, which is streamed.
package struct DocumentFormat: Sendable {
  /// Tried in order. Text that none recognizes is searched for warnings and dumps.
  package static let all: [DocumentFormat] = [
    .layoutFile,
    .interfaceBuilder,
  ]

  /// Other tools' hierarchies, tried after those.
  static let exports = [.viewDebugger] + TreeDialect.all.map(DocumentFormat.init)

  /// What a message calls its files, such as "a storyboard".
  package var titles: [String]
  /// File names that settle the format, since a file that is cut off early no longer shows it.
  package var suffixes: [String]
  /// Judges by up to the first megabyte, as UTF-8 without a byte-order mark.
  package var recognizes: @Sendable (_ head: [UInt8]) -> Bool
  /// Gets the whole document, as UTF-8 without a byte-order mark.
  package var read: @Sendable (_ bytes: [UInt8], _ path: String) -> Input

  package init(
    titles: [String], suffixes: [String] = [],
    recognizes: @escaping @Sendable ([UInt8]) -> Bool,
    read: @escaping @Sendable ([UInt8], String) -> Input
  ) {
    self.titles = titles
    self.suffixes = suffixes
    self.recognizes = recognizes
    self.read = read
  }
}
