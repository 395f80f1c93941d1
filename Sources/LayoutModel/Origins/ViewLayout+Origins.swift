/// The one place where makers are inferred. Input from a running app does not say who made what, so
/// exact names and the views' classes have to.
extension ViewLayout {
  package static let maskClassName = "NSAutoresizingMaskLayoutConstraint"

  /// A reader's last step, once the views and constraints are all there.
  package mutating func assignOrigins() {
    let base = baseOrigin
    // A layout file or a storyboard is the user's own text. A log or a dump only tells of it.
    let path = coverage == .whole ? position.path : nil
    func origin(_ maker: Maker, line: Int?, known: SourceRange? = nil) -> Origin {
      var origin = base
      origin.maker = maker
      origin.range = known
      if known == nil, let path, let line {
        origin.range = SourceRange(from: SourcePosition(path: path, line: line))
      }
      return origin
    }
    var makersByClass: [String: Maker] = [:]
    for index in views.indices {
      let className = views[index].className
      let known = makersByClass[className]
      let maker = known ?? AppleClasses.maker(of: views[index])
      // A view without a class is judged by its own name.
      if known == nil, !className.isEmpty { makersByClass[className] = maker }
      views[index].origin = origin(maker, line: views[index].line)
    }
    for index in guides.indices {
      let guide = guides[index]
      guides[index].origin = origin(maker(of: guide), line: guide.line)
    }
    for index in constraints.indices {
      var origin = origin(
        .app, line: constraints[index].line, known: constraints[index].printedPlace)
      // One library's constraints in a log say nothing of the others'.
      if origin.syntax?.isLibrary == true { origin.syntax = nil }
      origin.syntax = Self.printedSyntax(of: constraints[index]) ?? origin.syntax
      if origin.syntax == .snapKit { origin.language = .swift }
      constraints[index].origin = origin
    }
    // In a whole layout the engine makes all that is UIKit's, whatever identifiers the rest carry.
    guard coverage == .partial else { return }
    for index in constraints.indices {
      constraints[index].origin.maker = maker(of: constraints[index])
    }
  }

  private var baseOrigin: Origin {
    if isInterfaceBuilder { return Origin(syntax: .interfaceBuilder) }
    switch warning?.dialect {
    case .snapKit: return Origin(syntax: .snapKit)
    // Masonry restyles every constraint in the process, so its style alone says nothing of the
    // app's code.
    case .masonry where constraints.contains(where: { Self.printedSyntax(of: $0) == .masonry }):
      var origin = Origin(syntax: .masonry)
      origin.language = .objectiveC
      return origin
    default: return Origin(syntax: coverage == .whole ? .layoutFile : nil)
    }
  }

  private static func printedSyntax(of constraint: Constraint) -> Syntax? {
    if constraint.maskFlags != nil { return .autoresizingMask }
    guard let name = constraint.className else { return nil }
    switch name {
    case maskClassName: return .autoresizingMask
    case "NSContentSizeLayoutConstraint": return .intrinsicSize
    case "MASLayoutConstraint": return .masonry
    default:
      return name == "LayoutConstraint" || name.hasSuffix(".LayoutConstraint") ? .snapKit : nil
    }
  }

  private func maker(of guide: Guide) -> Maker {
    if guide.kind != .custom { return .guide }
    guard coverage == .partial else { return .app }
    let name = guide.name ?? ""
    if name == AppleIdentifiers.stackSpanner { return .stack(.spanningBoundary) }
    // A navigation bar names its guides after their addresses, as in `TitleView(0x7f8a)`.
    if name.contains("(0x") { return .systemInterface }
    return name.hasPrefix("UI") || guide.className?.hasPrefix("_") == true ? .system : .app
  }

  private func maker(of constraint: Constraint) -> Maker {
    if constraint.isFromLibrary { return .app }
    if let named = maker(byIdentifierOf: constraint) { return named }
    if let view = maskedView(of: constraint) { return maker(ofMask: constraint, on: views[view]) }
    switch constraint.className ?? "" {
    case "NSIBPrototypingLayoutConstraint": return .interfaceBuilder
    case "_UILayoutSupportConstraint": return .guide
    case let name where name.hasPrefix("_UIScrollView"): return .system
    // Only a library or the app has a subclass that is not Apple's.
    case let name where !name.isEmpty && !["NS", "UI", "_"].contains(where: name.hasPrefix):
      return .app
    default: break
    }
    if constraint.isIntrinsicSize || isAmongApplesOwn(constraint) { return .system }
    return isImposedSizeInMasonryLog(constraint) ? .owner : .app
  }

  private func maker(byIdentifierOf constraint: Constraint) -> Maker? {
    guard let identifier = constraint.identifier else { return nil }
    if let exact = AppleIdentifiers.maker(named: identifier) { return exact }
    let isOnApplesOwn = constraint.anchors.contains { anchor in
      origin(of: anchor.item).maker != .app
        || anchor.item.viewIndex.map { AppleClasses.constrainsItsParts(views[$0]) } == true
    }
    return isOnApplesOwn ? AppleIdentifiers.maker(ofFamily: identifier) : nil
  }

  private func maker(ofMask constraint: Constraint, on view: ViewNode) -> Maker {
    // Before iOS 8, rows and the screen imposed their sizes through masks.
    let isOnWindow = constraint.anchors.compactMap(\.item.viewIndex).contains {
      views[$0].kind == .window
    }
    if isOnWindow || view.kind == .cell || view.kind == .cellContent { return .owner }
    // A container of UIKit's that follows its superview only passes a size on, as a guide does.
    let passesOn = constraint.second != nil && view.isApples && !view.isPlacedByTheApp
    return passesOn ? .guide : .mask
  }

  /// Whether it ties only things that an app has no hand in.
  private func isAmongApplesOwn(_ constraint: Constraint) -> Bool {
    let items = constraint.anchors.map(\.item)
    if items.contains(where: { $0.viewIndex == nil && origin(of: $0).maker == .systemInterface }) {
      return true
    }
    let tied = items.compactMap(\.viewIndex).map { views[$0] }
    guard let first = tied.first else {
      return constraint.second == nil && origin(of: constraint.first.item).maker == .guide
    }
    // The Sign in with Apple button limits its own size.
    let isSignInLimit =
      first.className == "ASAuthorizationAppleIDButton" && constraint.second == nil
      && constraint.relation != .equal
    return isSignInLimit || tied.allSatisfy { $0.origin.maker == .systemInterface }
  }

  /// Masonry prints no identifiers. A plain size on a cell, or on the outermost view, is most
  /// likely UIKit's.
  private func isImposedSizeInMasonryLog(_ constraint: Constraint) -> Bool {
    guard warning?.dialect == .masonry, constraint.second == nil, constraint.relation == .equal,
      constraint.first.attribute.isSize, let view = constraint.first.item.viewIndex
    else { return false }
    if views[view].isCell { return true }
    let own = constraints.filter(\.isFromLibrary)
    return own.contains { $0.second?.item == .view(view) }
      && !own.contains { $0.first.item == .view(view) }
  }
}
