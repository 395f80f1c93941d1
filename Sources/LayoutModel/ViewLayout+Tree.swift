extension ViewLayout {
  package var roots: [Int] { views.indices.filter { views[$0].parent == nil } }

  /// The installed views, each before its subviews, back to front.
  package func preorder() -> [Int] {
    preorder(from: roots)
  }

  package func preorder(from starts: [Int]) -> [Int] {
    var order: [Int] = []
    var pending = Array(starts.reversed())
    while let view = pending.popLast() {
      guard views[view].isInstalled else { continue }
      order.append(view)
      pending.append(contentsOf: views[view].subviews.reversed())
    }
    return order
  }

  /// Each view's level, with a root at 1; 0 for a view that is not installed.
  package func depths() -> [Int] {
    var depths = [Int](repeating: 0, count: views.count)
    for view in preorder() { depths[view] = (views[view].parent.map { depths[$0] } ?? 0) + 1 }
    return depths
  }

  /// The superview, its superview and so on.
  package func ancestors(of view: Int) -> some Sequence<Int> {
    sequence(first: view) { views[$0].parent }.dropFirst()
  }

  /// As in UIKit, a view counts as its own descendant.
  package func isDescendant(_ view: Int, of ancestor: Int) -> Bool {
    view == ancestor || ancestors(of: view).contains(ancestor)
  }

  package func commonAncestor(_ first: Int, _ second: Int) -> Int? {
    if first == second || views[second].parent == first { return first }
    if views[first].parent == second { return second }
    if let parent = views[first].parent, parent == views[second].parent { return parent }
    let above = Set(ancestors(of: first)).union([first])
    return above.contains(second) ? second : ancestors(of: second).first(where: above.contains)
  }

  /// `views.contains` would copy each view, and views are large.
  @inlinable
  package func hasView(where isWanted: (borrowing ViewNode) -> Bool) -> Bool {
    views.indices.contains { isWanted(views[$0]) }
  }

  /// The installed views that a stack arranges, in order.
  package func arrangedSubviews(of view: Int) -> [Int] {
    guard let stack = views[view].stack else { return [] }
    return (stack.arrangedSubviews ?? views[view].subviews).filter { views[$0].isInstalled }
  }

  package func isArranged(_ view: Int) -> Bool {
    guard let parent = views[view].parent, views[parent].stack != nil else { return false }
    return views[parent].stack?.arrangedSubviews?.contains(view) ?? true
  }
}
