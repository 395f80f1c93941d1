/// One screen, cell, dump or console warning. Views are stored flat, so that no depth needs
/// recursion.
package struct ViewLayout: Hashable, Sendable {
  package enum Platform: String, CaseIterable, Sendable {
    case iOS, macOS
  }

  /// How much of the layout's constraints the input gives.
  package enum Coverage: String, CaseIterable, Sendable {
    /// All that the app made. The engine adds UIKit's own: masks, stacks, guides, intrinsic sizes.
    case whole
    /// Some or none, UIKit's own among them, as in a log or a dump. They are taken literally.
    case partial
  }

  /// How the root follows a device's size.
  package enum Role: String, CaseIterable, Sendable {
    /// It fills the screen.
    case screen
    /// It is as wide as the screen, like a table's cell or header.
    case row
    /// It keeps its own size.
    case freeform
  }

  package var name: String
  /// The input it was read from, and its first line there.
  package var position: SourcePosition
  package var platform = Platform.iOS
  package var coverage = Coverage.whole
  package var role = Role.screen
  /// Whether it comes from a storyboard or XIB, whose fixes are made in Interface Builder.
  package var isInterfaceBuilder = false
  /// The axes on which the root takes the smallest size its content allows, like a self-sizing
  /// cell.
  package var sizesToFit = AxisPair(both: false)
  /// The part of the root's safe-area insets that bars add to the device's.
  package var additionalSafeAreaInsets = Insets.zero
  /// The heights of bars that the root stops at. On those edges it stays out of the device's insets
  /// too.
  package var opaqueBarInsets = Insets.zero
  /// Where Interface Builder drew it, or where its class is taken to be shown. Without this, the
  /// root's insets and margins are as stated.
  package var canvas: Canvas?
  /// The size classes that it was saved or captured in.
  package var sizeClasses: AxisPair<SizeClass>?
  package var isRightToLeft = false
  /// A whole layout's root comes first. A partial one can have several views without a superview.
  package var views: [ViewNode] = []
  package var guides: [Guide] = []
  package var constraints: [Constraint] = []
  /// Applied in order.
  package var variations: [Variation] = []
  /// Set when the layout is one console warning.
  package var warning: LoggedWarning?
  /// Set when a log or a dump was looked up in a project's code.
  package var code: CodeFacts?
  /// Set when a class's code made it, or changed a storyboard's scene into it.
  package var run: CodeRun?
  /// Every state that the code brings about, this one first. Their views, guides and constraints
  /// have the same indices: what a state lacks is not installed or not active there.
  package var states: [ViewLayout] = []

  package init(name: String, position: SourcePosition) {
    self.name = name
    self.position = position
  }

  /// Adds a view in front of its siblings, and returns its index.
  @discardableResult
  package mutating func addView(_ view: consuming ViewNode, to parent: Int?) -> Int {
    let index = views.count
    views.append(view)
    views[index].parent = parent
    views[index].subviews = []
    if let parent { views[parent].subviews.append(index) }
    return index
  }

  /// Gives a view without a superview one, unless that would make a cycle.
  package mutating func adopt(_ child: Int, by parent: Int) {
    guard views[child].parent == nil, !isDescendant(parent, of: child) else { return }
    views[child].parent = parent
    views[parent].subviews.append(child)
  }

  package func id(of item: Item) -> String {
    switch item {
    case .view(let index): views[index].id
    case .guide(let index): guides[index].id
    }
  }

  /// The view itself, or a guide's owner.
  package func view(of item: Item) -> Int? {
    switch item {
    case .view(let index): index
    case .guide(let index): guides[index].owner
    }
  }

  /// A view's superview, or a guide's owner.
  package func container(of item: Item) -> Int? {
    switch item {
    case .view(let index): views[index].parent
    case .guide(let index): guides[index].owner
    }
  }

  package func position(ofLine line: Int?) -> SourcePosition {
    line.map { SourcePosition(path: position.path, line: $0) } ?? position
  }
}
