import CodeSyntax
import Foundation
import LayoutModel

/// One file of code. Its bodies are parsed when first asked for, from any thread.
final class SourceFile: @unchecked Sendable {
  let path: String
  let pathWord: Word
  let isDependency: Bool
  /// Whether it is a part of a class, around which one was made up.
  let isFragment: Bool
  let text: SourceText
  let outline: Outline

  private let lock = NSLock()
  private var lineTable: LineTable?
  /// By their offsets.
  private var bodies: [Int: [Statement]] = [:]
  private var values: [Int: CodeSyntax.Expression] = [:]

  init(_ text: SourceText, path: String, isDependency: Bool, mayBeFragment: Bool = false) {
    self.path = path
    pathWord = Word(path)
    self.isDependency = isDependency
    self.text = text
    let read = Outline(text)
    let completed = mayBeFragment ? read.completingFragment(of: text) : nil
    (outline, isFragment) = (completed ?? read, completed != nil)
  }

  var isSwift: Bool { text.language == .swift }

  var lines: LineTable {
    lock.withLock {
      let table = lineTable ?? LineTable(text.bytes)
      lineTable = table
      return table
    }
  }

  func statements(in span: Span) -> [Statement] {
    lock.withLock {
      let body = bodies[span.start] ?? text.statements(in: span)
      bodies[span.start] = body
      return body
    }
  }

  func expression(in span: Span) -> CodeSyntax.Expression {
    lock.withLock {
      let value = values[span.start] ?? text.expression(in: span)
      values[span.start] = value
      return value
    }
  }

  /// How much of its path it shares with another file. Of two declarations with one name, the
  /// nearer is meant.
  func nearness(to path: String) -> Int {
    zip(self.path.utf8, path.utf8).prefix { $0 == $1 }.count
  }
}

/// A stretch of code.
struct Place {
  let file: SourceFile
  var span: Span
  /// The function or property that it is in, where that matters.
  var method: String?

  var range: SourceRange {
    let lines = file.lines
    let (start, end) = (lines.position(of: span.start), lines.position(of: span.end))
    return SourceRange(
      from: SourcePosition(path: file.path, line: start.line, column: start.column),
      to: SourcePosition(path: file.path, line: end.line, column: end.column))
  }
}
