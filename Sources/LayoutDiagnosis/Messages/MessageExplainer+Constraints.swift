import LayoutModel

/// Exceptions from making or changing a constraint.
extension MessageExplainer {
  var noCommonAncestor: Explanation {
    var result = Explanation("A constraint ties two views that have no common ancestor")
    if let first = anchor(0), let second = anchor(1), layout.views.count == 2 {
      result.headline = "\(first) is tied to \(second), but the two have no common ancestor"
    }
    let both = layout.views.count == 2 ? [name(0), name(1)].compactMap { $0 }.listed : "both views"
    result.note(
      "Cause",
      "The constraint was activated while the two were in different view trees. Usually one had "
        + "not been added yet. It may also have been removed, or sit in a cell or another window.")
    if layout.views.count == 2, let index = onlyViewWithoutSize, let name = name(index) {
      result.note("Hint", "\(name) still has no size, so it is likelier to be the one not added.")
    }
    let hasGuide = layout.hasView { $0.className.hasSuffix("LayoutGuide") }
    let calls = hasGuide ? "addSubview or addLayoutGuide" : "addSubview"
    result.advise("Add \(both) to one hierarchy, with \(calls), before activating the constraint.")
    result.advise(
      "If one is removed or replaced at run time, make its constraints again after it is added.")
    return result
  }

  private var onlyViewWithoutSize: Int? {
    let empty = layout.views.indices.filter { index in
      layout.views[index].frame.map { $0.width == 0 && $0.height == 0 } ?? false
    }
    return empty.count == 1 ? empty[0] : nil
  }

  var hierarchyNotPrepared: Explanation {
    let constraint = message.facts[.constraint] ?? "A constraint"
    let owner = message.facts[.owner].map(Names.shortClassName)
    let receiver = owner.map { $0 + ", which" } ?? "a view that"
    let stray = layout.views.firstIndex { $0.id == message.facts[.strayView] }.flatMap(name)
    let items = layout.views.count == 1 ? name(0) : nil
    var result = Explanation(
      "\(constraint) was added to \(receiver) does not contain "
        + (stray ?? items ?? "both of its items"))
    if message.facts[.hasNoSuperview] != nil {
      result.note("Cause", "\(stray ?? "One item") had no superview yet when addConstraint ran.")
    } else {
      result.note(
        "Cause",
        "addConstraint needs a view that is or contains every item. It was called on another, "
          + "often the child itself, or before addSubview.")
    }
    result.advise(
      "Add \(stray ?? "the views") first. Then activate the constraint in place of adding it, "
        + "which picks the right owner.",
      code: layout.warning?.dialect == .apple ? "constraint.isActive = true" : nil)
    return result
  }

  var unpairedLocation: Explanation {
    var result = Explanation("A position of \(name(0) ?? "a view") is tied to nothing but a number")
    result.note(
      "Cause",
      "An edge or a centre needs a second item and a multiplier other than 0. Either that item "
        + "was nil, such as a missing superview or an absent controller's view, or a computed "
        + "multiplier reached 0.")
    result.advise(
      "Make sure that the other item exists: add \(name(0) ?? "the view") to its superview first, "
        + "and unwrap an optional item before using it.")
    result.advise("Where the multiplier can be 0, pin to the leading or top edge in that case.")
    return result
  }

  var priorityMutated: Explanation {
    var result = Explanation("An active constraint's priority was changed to or from required")
    if let new = message.facts[.value], let old = message.facts[.oldValue] {
      result.headline = "An active constraint's priority was changed from \(old) to \(new)"
    }
    result.note("Cause", "While a constraint is active, its priority cannot go to or from 1000.")
    let new = message.facts[.value].flatMap(Double.init) ?? 999
    result.advise(
      "If it switches at run time, keep both priorities at 999 or below, in a storyboard too.")
    result.advise(
      "Otherwise set the priority while the constraint is inactive.",
      code: """
        constraint.isActive = false
        constraint.priority = UILayoutPriority(\(new.pointText))
        constraint.isActive = true
        """)
    return result
  }

  var notFinite: Explanation {
    let part = message.facts[.property] == "multiplier" ? "multiplier" : "constant"
    let isInfinite = message.facts[.value]?.hasSuffix("inf")
    let value = isInfinite.map { $0 ? "infinite" : "NaN" } ?? "not finite"
    var subject = "A constraint's \(part)"
    if let first = anchor(0) {
      let second = message.facts[.secondAttribute] == nil ? nil : anchor(1)
      subject = "The \(part) of " + (second.map { "\(first) to \($0)" } ?? first)
    }
    var result = Explanation("\(subject) is \(value)")
    let source =
      isInfinite == true
      ? "a number divided by 0, .infinity, or the origin of a null rectangle"
      : "0 divided by 0, such as the ratio of an empty image or of a view that has no size yet"
    result.note("Cause", "The usual source is \(source).")
    result.advise("Guard the divisor, and set the \(part) once the size is known.")
    if isInfinite == true, part == "constant" {
      result.advise("If it means no limit, deactivate the constraint instead.")
    }
    return result
  }

  var snapKitUpdate: Explanation {
    let constraint = message.facts[.constraint] ?? "the constraint"
    var result = Explanation("SnapKit cannot update \(constraint), since it never made one like it")
    result.note(
      "Cause",
      "updateConstraints changes only constants. The items, attributes, relation, multiplier and "
        + "priority must be those of a constraint that SnapKit made earlier on this view.")
    result.advise(
      "To change anything but the constant, remake. That removes all of the view's SnapKit "
        + "constraints, so list each again.",
      code: "\(codeName(0, or: "view")).snp.remakeConstraints { make in … }")
    result.advise(
      "If only the constant changes, make the same constraint first, in makeConstraints.")
    return result
  }
}
