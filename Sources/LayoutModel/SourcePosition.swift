/// A place in an input file or in the user's code. Lines and columns count from 1.
package struct SourcePosition: Hashable, Sendable, CustomStringConvertible {
  package var path: String
  package var line: Int?
  package var column: Int?

  package init(path: String, line: Int? = nil, column: Int? = nil) {
    self.path = path
    self.line = line
    self.column = column
  }

  package var withoutColumn: SourcePosition { SourcePosition(path: path, line: line) }

  package var description: String {
    guard let line else { return path }
    return column.map { "\(path):\(line):\($0)" } ?? "\(path):\(line)"
  }
}
