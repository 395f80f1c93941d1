import LayoutModel

extension ViewNode {
  /// A view of the class that the code gives it, with UIKit's defaults.
  init(id: String, classes: [String]) {
    let base = classes.first {
      Idioms.superclasses[$0] != nil || Idioms.rootViewClasses.contains($0)
    }
    self.init(id: id, className: classes.first ?? "", baseClass: base == classes.first ? nil : base)
    if kind == .stack { stack = Stack() }
  }

  /// A value that is unknown makes the fact unknown, where the model can say so.
  mutating func apply(_ property: ViewProperty, _ value: Value, amount: (Value) -> Amount) {
    let number = amount(value)
    switch property {
    case .text: text = value.texts.first.flatMap { $0.contains(Value.gap) ? nil : $0 } ?? text
    case .identifier: name = name ?? value.texts.first
    case .translatesMask: translatesAutoresizingMaskIntoConstraints = value.truth
    case .isHidden: isHidden = value.truth
    case .isInteractive: isUserInteractionEnabled = value.truth
    case .isEnabled: isEnabled = value.truth
    case .alpha: alpha = number.exact
    case .clips: clipsToBounds = value.truth ?? clipsToBounds
    case .background: hasVisibleBackground = value.isPresent != false && value.symbols != ["clear"]
    case .numberOfLines: numberOfLines = number.exact.flatMap { Int(exactly: $0) } ?? 0
    case .action: actions = ["action"]
    case .recognizer:
      gestureRecognizers = (gestureRecognizers ?? []) + [GestureRecognizer(value)]
    case .autoresizingMask:
      autoresizingMask = AutoresizingMask(value.symbols.compactMap { Idioms.maskParts[$0] })
    case .intrinsicSize: applyIntrinsicSize(value, amount: amount)
    case .frame, .customSpacing, .transform: break
    default: if !applyMeasure(property, value, amount: amount) { hasUnknownMeasures = true }
    }
  }

  /// False when the value is not known.
  private mutating func applyMeasure(
    _ property: ViewProperty, _ value: Value, amount: (Value) -> Amount
  ) -> Bool {
    func set<Fact>(_ path: WritableKeyPath<ViewNode, Fact>, _ fact: Fact?) -> Bool {
      if let fact { self[keyPath: path] = fact }
      return fact != nil
    }
    let number = amount(value).exact
    switch property {
    case .horizontalHugging: return set(\.contentHuggingPriority.horizontal, number)
    case .verticalHugging: return set(\.contentHuggingPriority.vertical, number)
    case .horizontalResistance:
      return set(\.contentCompressionResistancePriority.horizontal, number)
    case .verticalResistance: return set(\.contentCompressionResistancePriority.vertical, number)
    case .isScrollEnabled: return set(\.isScrollEnabled, value.truth)
    case .preservesMargins: return set(\.preservesSuperviewLayoutMargins, value.truth)
    case .insetsMarginsFromSafeArea: return set(\.insetsLayoutMarginsFromSafeArea, value.truth)
    case .margins:
      hasDirectionalMargins = value.objects.first?.fields["leading"] != nil
      layoutMargins = Insets(value, amount: amount)
      return layoutMargins != nil
    default: return stack?.apply(property, value, amount: amount(value)) ?? true
    }
  }

  private mutating func applyIntrinsicSize(_ size: Value, amount: (Value) -> Amount) {
    var lengths = AxisPair(both: IntrinsicLength.unknown)
    for axis in Axis.allCases {
      let field = size.objects.first?.fields[Attribute.size(axis).rawValue]
      guard let points = field.flatMap({ amount($0.value).exact }) else {
        hasUnknownMeasures = true
        continue
      }
      lengths[axis] = points < 0 ? .absent : .exact(points)
    }
    intrinsicContentSize = lengths
  }
}

extension Stack {
  /// False when the value is not known.
  fileprivate mutating func apply(_ property: ViewProperty, _ value: Value, amount: Amount) -> Bool
  {
    func set<Fact>(_ path: WritableKeyPath<Stack, Fact>, _ fact: Fact?) -> Bool {
      if let fact { self[keyPath: path] = fact }
      return fact != nil && !value.isOpen
    }
    let symbol = value.symbols.first ?? ""
    switch property {
    case .spacing: return set(\.spacing, amount.known.first) && !amount.isOpen
    case .axis: return set(\.axis, Axis(rawValue: symbol))
    case .alignment: return set(\.alignment, Alignment(rawValue: symbol))
    case .distribution: return set(\.distribution, Distribution(rawValue: symbol))
    case .marginsArrange: return set(\.isLayoutMarginsRelativeArrangement, value.truth)
    case .baselinesArrange: return set(\.isBaselineRelativeArrangement, value.truth)
    default: return true
    }
  }
}

extension Insets {
  fileprivate init?(_ value: Value, amount: (Value) -> Amount) {
    guard value.symbols != ["zero"] else {
      self = .zero
      return
    }
    let fields = value.objects.first?.fields ?? [:]
    let sides = [["top"], ["left", "leading"], ["bottom"], ["right", "trailing"]].compactMap {
      names in
      names.lazy.compactMap { fields[$0] }.first.flatMap { amount($0.value).exact }
    }
    guard sides.count == 4 else { return nil }
    self.init(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
  }
}

extension GestureRecognizer {
  fileprivate init(_ value: Value) {
    let object = value.objects.first
    self.init(className: object?.className?.classes.last { $0.hasSuffix("Recognizer") })
    guard let object, object.isExact else { return }
    isEnabled = object.fields["isEnabled"]?.value.truth ?? true
    cancelsTouchesInView =
      object.fields["cancelsTouchesInView"].map { $0.value.truth == true } ?? true
    // A double tap lets single ones through.
    if object.fields["numberOfTapsRequired"].map({ $0.value.isSame(as: .number(1)) }) == false {
      cancelsTouchesInView = false
    }
    hasDelegate = object.fields["delegate"] != nil
  }
}
