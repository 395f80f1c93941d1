import CodeSyntax
import LayoutModel

/// What Apple's frameworks do with views.
extension Interpreter {
  /// A view's anchors, guides and superview.
  func layoutMember(_ name: String, of object: Object) -> Value? {
    // A project's own holder of anchors may use these names for its properties.
    if object.className?.type?.kind == .struct { return nil }
    if let attribute = Idioms.anchors[name] { return .anchor(object, attribute) }
    if let kind = Idioms.guides[name] { return .object(guide(kind, of: object)) }
    if let (kind, attribute) = Idioms.guideEdges[name] {
      return .anchor(guide(kind, of: object), attribute)
    }
    if name == "superview", !declarations(name, of: .object(object)).isEmpty { return nil }
    if let run {
      if name == "superview", let known = knownSuperview(of: object, in: run) { return known }
      if let listed = listedMember(name, of: object) { return listed }
    }
    switch name {
    case "snp": return .maker(MakerChain(item: object, syntax: .snapKit))
    case "superview", "owningView": return .object(superview(of: object))
    case "arrangedSubviews": return Value.list(object.arranged.map(Value.object)).opened
    default: return nil
    }
  }

  func guide(_ kind: Guide.Kind, of object: Object) -> Object {
    let isController = object.className?.isController == true
    let view =
      isController ? member("view", of: .object(object), at: Span(0, 0)).objects.first : nil
    let owner = view ?? object
    if let known = owner.fields[kind.rawValue + " guide"]?.value.objects.first { return known }
    let guide = newObject(ClassName("UILayoutGuide"))
    (guide.guideKind, guide.base, guide.parents, guide.nameDepth) = (kind, owner, [owner], 0)
    owner.ownsGuide = true
    owner.fields[kind.rawValue + " guide"] = Variable(.object(guide), isField: true)
    return guide
  }

  /// Until a view is seen to be added, its superview is a stand-in.
  func superview(of object: Object) -> Object {
    if let parent = object.parents.last { return parent.resolved }
    // A view that was never added has none, and a constraint to the root shows that.
    if let run, knownSuperview(of: object, in: run) != nil, let root = rootView(in: run) {
      return root
    }
    let parent = standIn(nil, named: nil)
    parent.base = object
    object.parents = [parent]
    return parent
  }

  /// The first argument gives the views, and any other says where among the rest they go.
  func insert(_ arguments: [Passed], into parent: Object, isArranged: Bool, at span: Span) {
    guard let added = arguments.first?.value else { return }
    noteEffect()
    guard let run else {
      for view in added.objects { insert(view, into: parent, isArranged: isArranged, at: span) }
      return
    }
    var views = added.objects
    let isWhole = !added.isOpen && !elements(of: added).contains(where: \.isOpen)
    if !isWhole {
      views.append(standIn(nil, named: nil, at: place(span)))
      if isArranged { parent.hasUnknownMeasures = true }
    }
    for view in views { move(view, into: parent, isArranged: isArranged, arguments, in: run) }
  }

  private func insert(_ view: Object, into parent: Object, isArranged: Bool, at span: Span) {
    guard view !== parent else { return }
    let latest = view.parents.last?.resolved
    if let guessed = latest, guessed.isStandIn, guessed.base?.resolved === view {
      guessed.become(parent)
    } else if latest !== parent {
      view.parents.append(parent)
    }
    if isArranged, !parent.arranged.contains(where: { $0.resolved === view }) {
      parent.arranged.append(view)
    }
    happenings.append((.insertion(view, into: parent), callersPlace(of: span), step))
  }

  /// Nil when the call is none of the frameworks' layout calls.
  func layoutCall(_ name: String, on receiver: Value, _ arguments: [Passed], at span: Span)
    -> Value?
  {
    if let made = constraintCall(name, on: receiver, arguments, at: span) { return made }
    if let isActive = Idioms.activations[name], let list = arguments.first?.value {
      // Of a list that was filtered, nothing says which constraints are left.
      let isSure = run == nil || !isActive || !list.isOpen
      setActive(isSure ? isActive : nil, list.constraints, at: span)
      return .unknown
    }
    guard case .object(let held) = receiver else { return nil }
    let object = held.resolved
    if let isArranged = Idioms.insertions[name], !arguments.isEmpty {
      insert(arguments, into: object, isArranged: isArranged, at: span)
    } else if name == "removeFromSuperview" {
      noteEffect()
      happenings.append((.removal(object), callersPlace(of: span), step))
      if run != nil { detach(object, at: span) }
    } else if name.hasPrefix("bringSubview") || name.hasPrefix("sendSubview") {
      for view in arguments.flatMap(\.value.objects) where run != nil {
        reorder(view, toFront: name.hasPrefix("bring"))
      }
    } else if name == "isDescendant", run != nil, let other = arguments.first?.value.objects.first {
      if object.isInside(other) { return .flag(true) }
      return object.isExact && object.isFollowedWhole ? .flag(false) : .unknown
    } else if name == "removeArrangedSubview", run != nil {
      for view in arguments.flatMap(\.value.objects) where view.parent === object {
        object.arranged.removeAll { $0 === view }
        view.hasEscaped = true
      }
    } else if !callSetter(name, on: object, arguments, at: span) {
      return nil
    }
    return .unknown
  }

  /// Where the code in hand was asked for by a class's own code.
  func callersPlace(of span: Span) -> Place {
    var (current, span) = (frame, span)
    while current.declaration?.isShared == true, let caller = current.caller {
      (current, span) = caller
    }
    return Place(file: current.file, span: span, method: current.declaration?.member.name)
  }
}
