import CodeSyntax
import LayoutModel
import LayoutReaders

extension SourceFile {
  private static let mark: StaticString = "layout-doctor:"

  /// Reads comments in SwiftLint's style, such as `disable:next conflict - the reason` after the
  /// mark. The problems are for those that it does not understand.
  var silences: (found: [Silence], problems: [InputProblem]) {
    var (found, problems) = ([Silence](), [InputProblem]())
    var open: [Int] = []
    var offset = 0
    while let start = text.bytes[offset...].find(Self.mark) {
      offset = start + Self.mark.utf8CodeUnitCount
      let number = lines.position(of: offset).line
      guard let line = lines.span(ofLine: number),
        ["//", "/*"].contains(where: text[Span(line.start, offset)].contains)
      else { continue }
      let position = SourcePosition(path: path, line: number)
      let command = Command(text[Span(offset, line.end)])
      if command.verb == "enable" {
        let ending = open.filter { command.names(found[$0].rule) }
        for index in ending { found[index].lines = found[index].lines.lowerBound...number }
        open.removeAll(where: ending.contains)
      } else if let range = command.lines(from: number), !command.rules.isEmpty {
        for rule in command.rules {
          if command.verb == "disable" { open.append(found.count) }
          found.append(Silence(rule, lines: range, hasReason: command.hasReason, at: position))
        }
      } else {
        let message =
          "this comment silences nothing. Write 'layout-doctor:disable:next RULE - WHY'."
        problems.append(InputProblem(message, at: position, isError: false))
      }
    }
    return (found, problems)
  }

  private struct Command {
    let verb: Substring
    let rules: [String]
    let hasReason: Bool

    init(_ text: String) {
      let words = text.split { $0.isWhitespace || $0 == "," }.prefix { $0 != "*/" }
      let named = words.dropFirst().prefix { !["-", "–", "—", "--"].contains($0) }
      verb = words.first ?? ""
      rules = named.map(String.init)
      hasReason = words.count > named.count + 2
    }

    func names(_ rule: String) -> Bool { rules.contains(rule) || rules.contains(Silence.allRules) }

    func lines(from line: Int) -> ClosedRange<Int>? {
      switch verb {
      case "disable": line...Int.max
      case "disable:this": line...line
      case "disable:next": line + 1...line + 1
      case "disable:previous": line - 1...line - 1
      default: nil
      }
    }
  }
}
