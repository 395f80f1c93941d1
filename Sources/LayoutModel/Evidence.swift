/// What an input can show. Rules ask this, and never which format a layout came in.
package struct Evidence: Hashable, Sendable {
  package enum Frames: Sendable {
    /// There are none.
    case absent
    /// The system printed them at one moment, with all its own views and repeated cells among them.
    case observed
    /// An author or an export gave them, for the layout as it runs.
    case stated
    /// An editor's canvas stored them, and they need not hold at run time.
    case stored
  }

  /// Whether every constraint that the app makes is there, so that what is missing is missing in
  /// the app. If not, those that are there include UIKit's own, and are taken literally.
  package var hasAllConstraints: Bool
  /// Whether the framework has said that these constraints conflict. Their numbers are rounded in
  /// print.
  package var isReportedConflict: Bool
  package var frames: Frames
  /// Whether it shows the layout before the app's code has run, which may change or complete it.
  package var precedesCode: Bool
  /// Whether it comes from following code, parts of which may not have been readable.
  package var followsCode: Bool
  /// Whether the layout's name is the same from one run to the next, and holds no address or line.
  package var hasLastingName: Bool
  /// Whether an editor keeps the ids, which then outlast even a new name.
  package var hasLastingIDs: Bool

  /// Whether it leaves out what the app's code does about touches, so that an oddity may be
  /// deliberate.
  package var lacksBehaviour: Bool { frames == .observed || precedesCode || followsCode }
}

extension ViewLayout {
  /// Whether code alone made it.
  package var isWrittenInCode: Bool { run != nil && !isInterfaceBuilder }

  package var evidence: Evidence {
    let isWhole = coverage == .whole
    return Evidence(
      hasAllConstraints: isWhole, isReportedConflict: warning != nil, frames: framesEvidence,
      precedesCode: isInterfaceBuilder, followsCode: run != nil, hasLastingName: isWhole,
      hasLastingIDs: isWhole && isInterfaceBuilder)
  }

  private var framesEvidence: Evidence.Frames {
    if warning != nil { return .absent }
    if coverage == .partial { return .observed }
    return isInterfaceBuilder ? .stored : .stated
  }
}
