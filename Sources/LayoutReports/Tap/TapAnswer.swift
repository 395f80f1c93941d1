import LayoutDiagnosis
import LayoutModel

/// The checklist for one view with the fixes of its findings, as `tap --view` prints it.
package struct TapAnswer: TapReport {
  private let examination: Examination
  private let report: Report
  private let checklist: TapChecklist
  private let findings: [Finding]

  /// Nil unless the subject is focused on a view.
  package init?(_ subject: Subject, in report: Report) {
    guard let view = subject.focus else { return nil }
    self.report = report
    examination = subject.examination
    checklist = TapChecklist(view: view, in: examination)
    let id = examination.layout.views[view].id
    findings = subject.marks.map(\.finding).filter { $0.isAboutTaps && $0.views.contains(id) }
  }

  package var json: JSONValue {
    let checks = checklist.checks.map { check -> JSONValue in
      [
        "check": .string(check.id), "answer": .string(check.answer.rawValue),
        "text": .string(check.text),
        "culprits": JSONValue(check.culprits),
      ]
    }
    return [
      "name": .string(examination.layout.name),
      "environment": JSONValue(examination.environment.name),
      "view": .string(examination.layout.views[checklist.view].id),
      "liveShare": JSONValue(checklist.liveShare),
      "checks": .array(checks), "findings": .array(findings.map(\.json)),
    ]
  }

  package func text(style: TextStyle) -> String {
    let column = checklist.checks.map(\.id.count).max() ?? 0
    let lines = checklist.checks.flatMap { check in
      check.text.wrapped(to: style.width - column - 6).enumerated().map { index, line in
        let label = check.answer.mark(style) + " " + check.id.padded(to: column)
        return "  " + (index == 0 ? label : "".padded(to: column + 2)) + "  " + line
      }
    }
    let details = findings.map { FindingText($0, in: report, style: style).text }
    return ([style(headline.printable, .bold), lines.joined(separator: "\n")] + details).joined(
      separator: "\n\n") + "\n"
  }

  private var headline: String {
    let subject = "\(examination.names[view: checklist.view]) in \(examination.title)"
    let answers = checklist.checks.map(\.answer)
    if answers.contains(.fail) || checklist.liveShare == 0 {
      return "\(subject) does not respond to taps."
    }
    if let share = checklist.liveShare, share < 0.9995 {
      return "Only \(TapChecklist.percent(share)) of \(subject) takes taps."
    }
    let open = answers.count { $0 == .unknown }
    return open == 0
      ? "Nothing keeps taps from \(subject)."
      : "Nothing in the input keeps taps from \(subject), but it cannot answer "
        + "\(counted(open, "check"))."
  }
}

extension TapChecklist.Answer {
  fileprivate func mark(_ style: TextStyle) -> String {
    switch self {
    case .pass: style("✓", .good)
    case .fail: style("✗", .error)
    case .partly: style("!", .warning)
    case .unknown: style("?", .note)
    }
  }
}
