import LayoutModel

extension TreeDialect {
  static let all = [sentry, idb, maestro, webDriverAgent]

  /// An event's `view-hierarchy.json`: real views, with no text, interaction or scroll offset.
  static let sentry = TreeDialect(
    format: .sentry, title: "Sentry's view-hierarchy.json", telltales: [#""rendering_system""#],
    isView: { $0["type"]?.kind == .string && $0["windows"] == nil },
    view: { node in
      guard let type = node["type"]?.looseText, type != "SentryTruncatedViewHierarchy" else {
        return nil
      }
      var view = ExportedView(className: type, line: node.line)
      let controller = node["view_controller"]?.looseText.map(Names.shortClassName)
      view.name = node["identifier"]?.looseText ?? controller.map { $0 + ".view" }
      view.frame = node.looseFrame
      view.alpha = node["alpha"]?.looseNumber
      view.isHidden = node["visible"]?.looseFlag.map(!)
      return view
    },
    otherSystem: { document, _ in
      document["rendering_system"]?.looseText.flatMap { $0.uppercased() == "UIKIT" ? nil : $0 }
    })

  /// `idb ui describe-all` and `axe describe-ui`.
  static let idb = TreeDialect(
    format: .idb, title: "idb's or AXe's JSON", telltales: [#""AXFrame""#, #""AXUniqueId""#],
    isView: { ($0["AXFrame"] ?? $0["AXUniqueId"] ?? $0["AXLabel"]) != nil },
    view: { node in
      let role = node["role"]?.looseText.map { String($0.trimmingPrefix("AX")) }
      var view = ExportedView(
        elementType: node["type"]?.looseText ?? role ?? "Other", line: node.line)
      view.name = node["AXUniqueId"]?.looseText
      view.text = node["AXLabel"]?.looseText ?? node["title"]?.looseText
      view.frame = node["frame"]?.looseFrame ?? node["AXFrame"]?.looseFrame
      view.isEnabled = node["enabled"]?.looseFlag
      return view
    })

  /// `maestro hierarchy`. It gives no types, so no element is known to be a control.
  static let maestro = TreeDialect(
    format: .maestro, title: "Maestro's JSON",
    telltales: [#""accessibilityText""#, #""resource-id""#],
    isView: { $0["attributes"]?.kind == .object },
    view: { node in
      let attributes = node["attributes"]
      var view = ExportedView(elementType: "Any", line: node.line)
      view.name = attributes?["resource-id"]?.looseText
      view.text =
        ["accessibilityText", "text", "hintText"].lazy
        .compactMap { attributes?[$0]?.looseText }.first
      // Its bounds are two corners.
      view.frame = attributes?["bounds"]?.looseText.flatMap { Bytes($0.utf8).numbers(4) }.map {
        Frame(x: $0[0], y: $0[1], width: $0[2] - $0[0], height: $0[3] - $0[1])
      }
      // The placeholder at the root is empty and says that it is disabled.
      if view.frame != .zero { view.isEnabled = attributes?["enabled"]?.looseFlag }
      return view
    },
    otherSystem: { _, root in
      let line = sequence(first: root) { $0["children"]?.children.first { _ in true } }
      let classes = line.prefix(4).compactMap { $0["attributes"]?["class"]?.looseText }
      return classes.contains { $0.hasPrefix("android.") } ? "Android" : nil
    })

  /// `GET /source?format=json`. Its `isVisible` is also false for what is scrolled away, so it
  /// does not tell what is hidden.
  static let webDriverAgent = TreeDialect(
    format: .webDriverAgent, title: "WebDriverAgent's JSON",
    telltales: [#""rawIdentifier""#, #""rawIndentifier""#],
    isView: { $0["type"]?.kind == .string && ($0["rect"] ?? $0["frame"]) != nil },
    view: { node in
      let type = node["type"]?.looseText?.trimmingPrefix(ViewNode.elementPrefix)
      var view = ExportedView(elementType: String(type ?? "Other"), line: node.line)
      view.name = (node["rawIdentifier"] ?? node["rawIndentifier"])?.looseText
      view.text = node["label"]?.looseText
      // `rect` is rounded to whole points.
      view.frame = node["frame"]?.looseFrame ?? node["rect"]?.looseFrame
      view.isEnabled = node["isEnabled"]?.looseFlag
      return view
    })
}
