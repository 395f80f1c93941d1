import CodeSyntax
import LayoutModel
import LayoutReaders

extension Project {
  /// The inputs with the text, keys and fonts that code gives their views.
  /// - Parameter includingDrawn: Whether storyboards' views get theirs too, in place of those that
  ///   their frames were stored with.
  package func readingText(in inputs: [Input], includingDrawn: Bool) -> [Input] {
    [inputs].parallelMap { inputs in
      var inputs = inputs
      let holdings = inputs.map { $0.layouts.map { self.holdings(in: $0, includingDrawn) } }
      let names = Set(holdings.joined().joined().flatMap(\.properties).map(\.name))
      guard holdings.joined().contains(where: { !$0.isEmpty }) else { return inputs }
      let survey = TextSurvey(index, names: names)
      for input in inputs.indices {
        for (layout, held) in holdings[input].enumerated() {
          for holding in held {
            let settings = holding.settings(by: survey)
            inputs[input].layouts[layout].updateView(holding.view) {
              $0.apply(settings, isDrawn: holding.isDrawn)
            }
          }
        }
      }
      return inputs
    }[0]
  }

  /// How code gets at a view that shows text.
  private struct Holding {
    var view: Int
    var viewClass: ClassName
    var isDrawn: Bool
    var properties: [(name: String, holder: DeclaredType)] = []
    /// Where it is made, if no property holds it.
    var local: (name: String, user: DeclaredType?, offset: Int, maker: Declaration)?

    func settings(by survey: TextSurvey) -> TextSurvey.Settings {
      if let local {
        return survey.settings(
          ofLocal: local.name, in: local.user, madeAt: local.offset, by: local.maker,
          class: viewClass)
      }
      var all = survey.ownSettings(of: viewClass)
      for (name, holder) in properties {
        survey.addSettings(ofProperty: name, in: holder, class: viewClass, to: &all)
      }
      return all
    }
  }

  private func holdings(in layout: ViewLayout, _ includingDrawn: Bool) -> [Holding] {
    guard layout.evidence.hasAllConstraints, layout.platform == .iOS else { return [] }
    let path = layout.position.path
    let nib = includingDrawn && layout.isInterfaceBuilder ? nib(at: path) : nil
    let outlets = Dictionary(grouping: nib?.outlets ?? [], by: \.destinationID)
    return layout.views.indices.compactMap { number in
      let view = layout.views[number]
      guard view.kind.showsText, view.kind != .segmentedControl else { return nil }
      let type = index.classNamed(view.className, near: path)
      let viewClass = ClassName(
        type == nil ? view.baseClass ?? view.className : view.className, type)
      var holding = Holding(view: number, viewClass: viewClass, isDrawn: true)
      if let start = view.origin.range?.start, let file = files[start.path] {
        holding.isDrawn = false
        return hold(view, madeAt: start, in: file, of: layout, as: &holding) ? holding : nil
      }
      guard nib != nil else { return nil }
      for outlet in outlets[view.id] ?? [] {
        // What a collection or an unread class does with it is not known.
        guard !outlet.isCollection, let holder = index.classNamed(outlet.ownerClass, near: path)
        else { return nil }
        holding.properties.append((outlet.property, holder))
      }
      return holding
    }
  }

  /// False when the code that makes it is not found.
  private func hold(
    _ view: ViewNode, madeAt start: SourcePosition, in file: SourceFile, of layout: ViewLayout,
    as holding: inout Holding
  ) -> Bool {
    guard let line = file.lines.span(ofLine: start.line ?? 0) else { return false }
    let offset = line.start + (start.column ?? 1) - 1
    let types = file.outline.types.compactMap { index.type(named: $0.name, near: file.path) }
    let declaration = (types.flatMap(\.declarations) + index.globals)
      .filter { $0.file === file && $0.member.span.start <= offset }
      .max { $0.member.span.start < $1.member.span.start }
    let variables = ([layout] + layout.states).lazy.compactMap { $0.run?.variables[view.id] }
    let variable = variables.first ?? ""
    let name = variable.lastComponent
    // A layout may be named for its class and one of its variables.
    let className = String(layout.name.prefix { $0 != "/" })
    let user = name == variable ? index.classNamed(className.lastComponent, near: file.path) : nil
    let holders = [user, declaration?.owner]
    let holder = holders.compactMap { $0 }.first { holder in
      holder.lineage.contains { $0.declarations(named: name).first?.member.kind == .property }
    }
    if let holder {
      holding.properties = [(name, holder)]
    } else if let declaration {
      holding.local = (name, user, offset, declaration)
    }
    return holder != nil || declaration != nil
  }

  /// The code's folder and the checked one may be spelled differently.
  private func nib(at path: String) -> Nib? {
    if let nib = nibs[path] { return nib }
    let identity = FileStatus(of: path)?.identity
    return nibs.values.first {
      $0.path.fileName == path.fileName && FileStatus(of: $0.path)?.identity == identity
    }
  }
}
