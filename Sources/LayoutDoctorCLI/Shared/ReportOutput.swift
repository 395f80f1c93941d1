import LayoutDiagnosis
import LayoutPatch
import LayoutReaders
import LayoutReports

/// Writes findings in the form and to the place that the flags ask for.
struct ReportOutput {
  let destination: Destination
  var options: ReportOptions
  private let reporter: Reporter
  private let opensBrowser: Bool

  init(_ invocation: Invocation) throws(Failure) {
    opensBrowser = invocation.has(.open)
    destination = try Destination(invocation, fallback: opensBrowser ? Browser.newPagePath() : nil)
    let fileExtension = destination.path.map(Paths.fileExtension) ?? ""
    reporter =
      Reporter.all.first { $0.name == invocation.value(of: .reportFormat) }
      ?? (opensBrowser ? .html : Reporter.all.first { $0.fileExtension == fileExtension } ?? .text)
    guard !opensBrowser || reporter.name == Reporter.html.name else {
      throw .usage(
        "--open shows the HTML report, so it does not go with --format \(reporter.name).")
    }
    options = ReportOptions(style: destination.style)
    options.showsNotes = invocation.has(.notes)
    let repository = environmentValue("GITHUB_WORKSPACE") ?? "."
    options.paths = PathStyle(
      absolute: { SourceFiles.resolve($0).flatMap(Files.realPath) ?? $0 },
      inRepository: { SourceFiles.resolve($0).map { Paths.relative($0, to: repository) } ?? $0 })
    options.fileText = { path in
      // A pipe has given what it had, and opening it again would wait for ever.
      guard let file = SourceFiles.resolve(path), FileStatus(of: file)?.isRegular == true else {
        return nil
      }
      return (try? fileContents(at: file)).map { String(decoding: $0, as: UTF8.self) }
    }
  }

  func write(_ report: Report, in scenario: Scenario) throws {
    var options = options
    options.environments = scenario.environments
    // Edits and sweeps are not in the files, so a patch could not be shown to do the same.
    let isOfTheFiles = scenario.originals == nil && report.findings.allSatisfy { $0.course == nil }
    let workspace = Workspace(
      inputs: report.inputs, project: scenario.code.project, diagnoser: scenario.diagnoser)
    var shown =
      reporter.showsPatches && isOfTheFiles ? workspace.previewingPatches(in: report) : report
    shown.textCoverage = TextCoverage(of: report.inputs, in: scenario.environments)
    try destination.write(reporter.render(shown, options))
    guard opensBrowser, let path = destination.path else { return }
    Stream.tell(
      Browser.open(path) ? "Opened \(path)" : "Could not start a browser. The report is \(path)")
  }
}
