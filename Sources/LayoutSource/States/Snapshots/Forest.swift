import LayoutModel

/// The hierarchies that a run has at one moment, each with its constraints.
struct Forest {
  struct Tree {
    /// Each before its subviews, back to front.
    var views: [(object: Object, parent: Object?)] = []
    var constraints: [MadeConstraint] = []

    var top: Object { views[0].object }
  }

  /// The subject's own comes first, if it has a view.
  private(set) var trees: [Tree] = []
  let root: Object?
  /// The views of which a constraint could not be kept, and those whose superview is a guess.
  private(set) var incomplete: Set<Int> = []
  /// The numbers of the constraints that were surely activated between two hierarchies.
  private(set) var apart: Set<Int> = []
  private var guessedParents: [Int: Object] = [:]

  init(_ interpreter: Interpreter, in run: Run, treatments: Treatments) {
    root = interpreter.rootView(in: run)
    let kept = interpreter.constraints.filter { keeps($0, in: run, treatments: treatments) }
    for made in kept where made.isActive { join(made) }

    var children: [Int: [Object]] = [:]
    var tops: [Object] = root.map { [$0] } ?? []
    for object in interpreter.objects where object !== root && isView(object) {
      if let parent = container(of: object) {
        children[parent.number, default: []].append(object)
      } else if !isAroundRoot(object), object.nibItem == nil {
        tops.append(object)
      }
    }
    trees = tops.map { Self.tree(from: $0, children: children) }
    let numbers = Dictionary(uniqueKeysWithValues: tops.enumerated().map { ($1.number, $0) })
    for made in kept {
      let homes = made.items.map { numbers[top(of: $0).number] }
      guard let home = homes[0], homes.last == home else { continue }
      trees[home].constraints.append(made)
    }
  }

  func container(of object: Object) -> Object? {
    object === root ? nil : guessedParents[object.number] ?? object.container
  }

  private func top(of object: Object) -> Object {
    sequence(first: object, next: container).prefix(Limits.nesting).reduce(object) { $1 }
  }

  private func isAroundRoot(_ object: Object) -> Bool {
    object !== root && root?.isInside(object) == true
  }

  /// UIKit's parts of a view are left out until the code lays something out by them.
  private func isView(_ object: Object) -> Bool {
    guard object.successor == nil, !object.isGuide else { return false }
    if object.isConstrained || object.ownsGuide || object.nibItem != nil { return true }
    guard object.subviews.isEmpty else { return true }
    guard let parent = object.parent else { return false }
    return object.base?.resolved !== parent || object.fillsItsOwner
  }

  private mutating func keeps(_ made: MadeConstraint, in run: Run, treatments: Treatments) -> Bool {
    guard !made.isOnlyAnUpdate else { return false }
    var isKept = !made.isUnsure && !made.items.contains { isAroundRoot(top(of: $0)) }
    if isKept, made.isActive, let loose = made.looseItem?.resolved {
      isKept = isSurelyApart(made, loose, in: run, treatment: treatments.of(loose))
      if isKept { apart.insert(made.number) }
      // The method that adds the view must be one that the app calls first.
      if !isKept, made.causes.contains(where: { $0 == run.entryCause }) { run.isImpossible = true }
    }
    if !isKept { incomplete.formUnion(made.items.map(\.number)) }
    return isKept
  }

  /// Either no code adds the view, or the set-up does so too late on every path.
  private func isSurelyApart(
    _ made: MadeConstraint, _ loose: Object, in run: Run, treatment: Treatment
  ) -> Bool {
    guard loose.parent == nil else { return made.causes.isEmpty && loose.causes.isEmpty }
    return loose.isFollowedWhole && !loose.wasRemoved && !treatment.isInserted
      && !treatment.hasEscaped
  }

  /// A constraint shows that its items are in one hierarchy, though not who put them there.
  private mutating func join(_ made: MadeConstraint) {
    guard let second = made.second else { return }
    var (joining, staying) = (made.first.item.resolved, second.item.resolved)
    guard top(of: joining) !== top(of: staying) else { return }
    let outranks = top(of: joining).isExact && !top(of: staying).isExact
    if top(of: joining) === root || (outranks && top(of: staying) !== root) {
      swap(&joining, &staying)
    }
    // Like edges are most often those of a view and its superview.
    let isPinned = made.first.attribute.withoutMargin == second.attribute.withoutMargin
    let inside = isPinned && !staying.isGuide ? staying : container(of: staying) ?? staying
    let loose = top(of: joining)
    guard !inside.isGuide, loose.nibItem == nil else { return }
    guessedParents[loose.number] = inside
    incomplete.insert(loose.number)
  }

  private static func tree(from top: Object, children: [Int: [Object]]) -> Tree {
    var tree = Tree()
    var pending: [(object: Object, parent: Object?)] = [(top, nil)]
    while let next = pending.popLast() {
      tree.views.append(next)
      let order = next.object.subviews
      let subviews = (children[next.object.number] ?? []).map { view in
        (view: view, place: order.firstIndex { $0.resolved === view } ?? order.count + view.number)
      }
      pending += subviews.sorted { $0.place > $1.place }.map { ($0.view, next.object) }
    }
    return tree
  }
}

extension Object {
  /// Whether it is the content view of a cell or of an effect view.
  var fillsItsOwner: Bool {
    guard isStandIn, let owner = base?.resolved,
      owner.fields["contentView"]?.value.objects.first === self
    else { return false }
    return owner.className?.classes.contains(where: Idioms.contentHolders.contains) == true
  }
}
