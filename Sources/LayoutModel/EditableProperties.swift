/// The properties that an edit can set, by their names in the layout file.
package enum EditableProperties {
  package static let names: [String] =
    (Array(ofView.keys) + ofConstraint.keys + ["superview", "subviewIndex"]).sorted()

  // A function value with a typed error needs a newer runtime than the package's platforms have.
  typealias Setter<Owner> = @Sendable (inout Owner, Edit.Value, String) throws -> Void
  private typealias Path<Owner, Value> = WritableKeyPath<Owner, Value> & Sendable

  static let ofConstraint: [String: Setter<Constraint>] = [
    "constant": number(\.constant), "multiplier": number(\.multiplier),
    "priority": priority(\.priority),
    "relation": choice(\.relation), "isActive": flag(\.isActive),
  ]

  static let ofView: [String: Setter<ViewNode>] = {
    var setters: [String: Setter<ViewNode>] = [
      "isInstalled": flag(\.isInstalled), "isHidden": knownFlag(\.isHidden),
      "isEnabled": knownFlag(\.isEnabled),
      "isUserInteractionEnabled": knownFlag(\.isUserInteractionEnabled),
      "translatesAutoresizingMaskIntoConstraints": knownFlag(
        \.translatesAutoresizingMaskIntoConstraints),
      "clipsToBounds": flag(\.clipsToBounds), "isScrollEnabled": flag(\.isScrollEnabled),
      "semanticContentAttribute": choice(\.editedDirection),
      "overridesHitTest": knownFlag(\.overridesHitTest),
      "preservesSuperviewLayoutMargins": flag(\.preservesSuperviewLayoutMargins),
      "insetsLayoutMarginsFromSafeArea": flag(\.insetsLayoutMarginsFromSafeArea),
      "alpha": number(\.editedAlpha), "cancelsTouchesInView": flag(\.recognizersCancelTouches),
      "frame.x": number(\.editedFrame.x), "frame.y": number(\.editedFrame.y),
      "frame.width": number(\.editedFrame.width), "frame.height": number(\.editedFrame.height),
      "intrinsicContentSize.width": number(\.[editedIntrinsicLength: .horizontal]),
      "intrinsicContentSize.height": number(\.[editedIntrinsicLength: .vertical]),
      "stack.axis": choice(\.editedStack.axis),
      "stack.distribution": choice(\.editedStack.distribution),
      "stack.alignment": choice(\.editedStack.alignment),
      "stack.spacing": number(\.editedStack.spacing),
      "stack.isLayoutMarginsRelativeArrangement": flag(
        \.editedStack.isLayoutMarginsRelativeArrangement),
      "stack.isBaselineRelativeArrangement": flag(\.editedStack.isBaselineRelativeArrangement),
    ]
    setters["numberOfLines"] = { view, value, name in
      guard let lines = Int(exactly: try value.number(for: name)), (0...10_000).contains(lines)
      else { throw EditError("\(name) must be a whole number from 0 to 10000") }
      view.numberOfLines = lines
    }
    setters["minimumScaleFactor"] = { view, value, name in
      let factor = try value.number(for: name)
      guard (0...1).contains(factor) else { throw EditError("\(name) must be from 0 to 1") }
      view.minimumScaleFactor = factor
    }
    setters["actions"] = { view, value, name in
      if case .list(let actions) = value {
        view.actions = actions
      } else {
        view.actions = [try value.text(for: name)]
      }
    }
    for axis in Axis.allCases {
      setters["contentHuggingPriority.\(axis)"] = priority(\.contentHuggingPriority[axis])
      setters["contentCompressionResistancePriority.\(axis)"] = priority(
        \.contentCompressionResistancePriority[axis])
      let (start, end) = axis == .horizontal ? ("left", "right") : ("top", "bottom")
      setters["layoutMargins.\(start)"] = number(\.editedMargins[start: axis])
      setters["layoutMargins.\(end)"] = number(\.editedMargins[end: axis])
      setters["safeAreaInsets.\(start)"] = number(\.editedSafeArea[start: axis])
      setters["safeAreaInsets.\(end)"] = number(\.editedSafeArea[end: axis])
    }
    return setters
  }()

  private static func number<Owner>(_ path: Path<Owner, Double>) -> Setter<Owner> {
    { owner, value, name in owner[keyPath: path] = try value.number(for: name) }
  }

  private static func priority<Owner>(_ path: Path<Owner, Double>) -> Setter<Owner> {
    { owner, value, name in
      let priority = try value.number(for: name)
      guard priority > 0, priority <= Constraint.requiredPriority else {
        throw EditError("\(name) must be above 0 and at most 1000")
      }
      owner[keyPath: path] = priority
    }
  }

  private static func flag<Owner>(_ path: Path<Owner, Bool>) -> Setter<Owner> {
    { owner, value, name in owner[keyPath: path] = try value.flag(for: name) }
  }

  private static func knownFlag<Owner>(_ path: Path<Owner, Bool?>) -> Setter<Owner> {
    { owner, value, name in owner[keyPath: path] = try value.flag(for: name) }
  }

  private static func choice<Owner, Choice: RawRepresentable<String> & CaseIterable & Sendable>(
    _ path: Path<Owner, Choice>
  ) -> Setter<Owner> {
    { owner, value, name in
      guard case .text(let text) = value, let choice = Choice(rawValue: text) else {
        throw EditError(
          "\(name) must be one of \(Choice.allCases.map(\.rawValue).joined(separator: ", "))")
      }
      owner[keyPath: path] = choice
    }
  }

  fileprivate static func set<Owner>(
    _ property: String, of owner: inout Owner, called name: String, to value: Edit.Value,
    using setters: [String: Setter<Owner>]
  ) throws(EditError) {
    guard let setter = setters[property] else {
      let hint =
        nearestMatch(to: property, in: setters.keys.sorted()).map { "; did you mean '\($0)'?" }
        ?? ""
      throw EditError("\(name) has no property '\(property)'\(hint)")
    }
    do {
      try setter(&owner, value, property)
    } catch {
      throw EditError("\(error)")
    }
  }
}

extension Constraint {
  mutating func set(_ property: String, to value: Edit.Value) throws(EditError) {
    try EditableProperties.set(
      property, of: &self, called: "the constraint '\(id)'", to: value,
      using: EditableProperties.ofConstraint
    )
  }
}

extension ViewNode {
  mutating func set(_ property: String, to value: Edit.Value) throws(EditError) {
    if property.hasPrefix("stack."), stack == nil { throw EditError("'\(id)' is not a stack view") }
    try EditableProperties.set(
      property, of: &self, called: "the view '\(id)'", to: value, using: EditableProperties.ofView)
  }

  // Setting part of a value that is absent starts from its default.

  fileprivate var editedAlpha: Double {
    get { alpha ?? 1 }
    set { alpha = newValue }
  }

  fileprivate var editedDirection: LayoutFile.ContentDirection {
    get { isRightToLeft.map { $0 ? .forceRightToLeft : .forceLeftToRight } ?? .unspecified }
    set { isRightToLeft = newValue.isRightToLeft }
  }

  fileprivate var editedFrame: Frame {
    get { frame ?? .zero }
    set { frame = newValue }
  }

  fileprivate var editedStack: Stack {
    get { stack ?? Stack() }
    set { stack = newValue }
  }

  fileprivate var editedMargins: Insets {
    get { layoutMargins ?? defaultMargins }
    set { layoutMargins = newValue }
  }

  fileprivate var editedSafeArea: Insets {
    get { safeAreaInsets ?? .zero }
    set { safeAreaInsets = newValue }
  }

  fileprivate subscript(editedIntrinsicLength axis: Axis) -> Double {
    get { intrinsicSize[axis].points ?? -1 }
    set {
      var size = intrinsicSize
      size[axis] = newValue < 0 ? .absent : .exact(newValue)
      intrinsicContentSize = size
    }
  }

  fileprivate var recognizersCancelTouches: Bool {
    get { gestureRecognizers?.contains(where: \.cancelsTouchesInView) ?? false }
    set {
      for index in (gestureRecognizers ?? []).indices {
        gestureRecognizers?[index].cancelsTouchesInView = newValue
      }
    }
  }
}

extension Edit.Value {
  func number(for property: String) throws(EditError) -> Double {
    guard case .number(let number) = self, number.isFinite else {
      throw EditError("\(property) must be a finite number")
    }
    return number
  }

  func flag(for property: String) throws(EditError) -> Bool {
    guard case .flag(let flag) = self else { throw EditError("\(property) must be true or false") }
    return flag
  }

  func text(for property: String) throws(EditError) -> String {
    guard case .text(let text) = self else { throw EditError("\(property) must be text") }
    return text
  }
}
