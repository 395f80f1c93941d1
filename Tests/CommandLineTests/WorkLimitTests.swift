import Foundation
import TestSupport
import Testing

struct WorkLimitTests {
  /// Every row of a column is tied to one hub, and so is the column's end. One pivot would multiply
  /// the two out, and the solver refuses it before doing the work.
  private func tangle(rows count: Int) -> String {
    func tie(_ first: String, _ relation: String, _ second: String?, _ rest: String = "") -> String
    {
      let sides = zip(["first", "second"], [first, second].compactMap { $0 }).map { side, anchor in
        let parts = anchor.split(separator: ".")
        return #""\#(side)Item": "\#(parts[0])", "\#(side)Attribute": "\#(parts[1])""#
      }
      return #"{\#(sides.joined(separator: ", ")), "relation": "\#(relation)"\#(rest)}"#
    }
    let rows = (0..<count).map { "v\($0)" }
    let above = ["root.top"] + rows.map { "\($0).bottom" }
    var constraints = zip(rows + ["hub"], above).map { tie("\($0).top", "==", $1) }
    for row in rows {
      constraints.append(tie("\(row).width", ">=", nil, #", "constant": 900"#))
      constraints.append(tie("\(row).width", ">=", "hub.height"))
      constraints.append(tie("\(row).width", ">=", "\(row).height"))
    }
    constraints.append(tie("hub.bottom", "<=", "root.bottom"))
    constraints.append(tie("hub.height", "==", nil, #", "constant": 850, "priority": 500"#))
    let views = (rows + ["hub"]).map { #"{"id": "\#($0)"}"# }.joined(separator: ",\n")
    return """
      {"version": 1, "constraints": [\(constraints.joined(separator: ",\n"))],
       "root": {"id": "root", "frame": {"width": 400, "height": 800}, "subviews": [\(views)]}}
      """
  }

  @Test func checkFailsWhenTheSolverReachesItsLimit() throws {
    let project = try ScratchFolder()
    try project.write(tangle(rows: 4200), to: "tangle.json")
    let outcome = try Executable.run(["check", "tangle.json"], in: project.url)
    #expect(outcome.exitCode == 1)
    #expect(outcome.output.contains("error: The solver reached its limit on work"))
  }
}
