import LayoutModel

/// What is modelled of a view, besides its place and its constraints.
enum ViewProperty: Hashable, Sendable {
  case text, identifier, translatesMask, isHidden, isInteractive, numberOfLines
  case axis, spacing, alignment, distribution, customSpacing, marginsArrange, baselinesArrange
  case frame, autoresizingMask, transform, intrinsicSize
  case margins, preservesMargins, insetsMarginsFromSafeArea
  case horizontalHugging, verticalHugging, horizontalResistance, verticalResistance
  case alpha, isEnabled, isScrollEnabled, background, clips, action, recognizer

  /// Whether setting it can make another layout, or change where taps go.
  var isWorthARun: Bool {
    switch self {
    case .text, .identifier, .background, .clips, .isEnabled, .numberOfLines, .frame, .action: false
    default: true
    }
  }
}

extension Idioms {
  /// Properties of a view that matter to layout, or tell it in a log, under one name each.
  static let viewProperties: [String: ViewProperty] = [
    "text": .text, "stringValue": .text, "title": .text, "setTitle": .text,
    "accessibilityIdentifier": .identifier, "identifier": .identifier, "mas_key": .identifier,
    "translatesAutoresizingMaskIntoConstraints": .translatesMask,
    "isHidden": .isHidden, "hidden": .isHidden, "alpha": .alpha,
    "isUserInteractionEnabled": .isInteractive, "userInteractionEnabled": .isInteractive,
    "axis": .axis, "orientation": .axis, "spacing": .spacing, "alignment": .alignment,
    "distribution": .distribution, "isLayoutMarginsRelativeArrangement": .marginsArrange,
    "isBaselineRelativeArrangement": .baselinesArrange, "numberOfLines": .numberOfLines,
    "frame": .frame, "bounds": .frame, "center": .frame, "autoresizingMask": .autoresizingMask,
    "transform": .transform, "layoutMargins": .margins, "directionalLayoutMargins": .margins,
    "preservesSuperviewLayoutMargins": .preservesMargins,
    "insetsLayoutMarginsFromSafeArea": .insetsMarginsFromSafeArea,
    "isEnabled": .isEnabled, "enabled": .isEnabled, "isScrollEnabled": .isScrollEnabled,
    "scrollEnabled": .isScrollEnabled, "backgroundColor": .background, "clipsToBounds": .clips,
    "menu": .action,
  ]

  static let setters: [String: ViewProperty] = [
    "setTitle": .text, "addTarget": .action, "addAction": .action, "sizeToFit": .frame,
    "addGestureRecognizer": .recognizer,
  ]

  static let prioritySetters: [String: AxisPair<ViewProperty>] = [
    "setContentHuggingPriority": AxisPair(
      horizontal: .horizontalHugging, vertical: .verticalHugging),
    "setContentCompressionResistancePriority": AxisPair(
      horizontal: .horizontalResistance, vertical: .verticalResistance),
  ]

  static let maskParts: [String: AutoresizingMask] = [
    "flexibleLeftMargin": .flexibleLeftMargin, "flexibleWidth": .flexibleWidth,
    "flexibleRightMargin": .flexibleRightMargin, "flexibleTopMargin": .flexibleTopMargin,
    "flexibleHeight": .flexibleHeight, "flexibleBottomMargin": .flexibleBottomMargin,
  ]

  /// The classes whose `contentView` fills them.
  static let contentHolders = reusableClasses.union(["UIVisualEffectView"])

  /// Words of code that changes a view's settings in a way that can change a verdict.
  static let settingWords =
    prioritySetters.keys + [
      "isUserInteractionEnabled", "axis", "distribution", "isScrollEnabled",
      "setNeedsUpdateConstraints",
    ]
  /// Words of code that supplies what a view may lack. Its callers are of no interest.
  static let supplyingWords = [
    "addTarget", "addAction", "addGestureRecognizer", "frame", "sizeToFit", "alpha", "isEnabled",
  ]

  /// The flags that are tried both ways when their value is unknown, with the way to try first.
  static let switches = ["isHidden": false, "hidden": false, "isActive": true, "active": true]
  static let touchOverrides = ["hitTest", "point", "touchesBegan", "touchesEnded"]
  static let updateRequests: Set = ["setNeedsUpdateConstraints", "updateViewConstraints"]
  static let screenFacts: Set = [
    "bounds", "scale", "horizontalSizeClass", "verticalSizeClass", "userInterfaceIdiom",
  ]

  // MARK: When code runs

  /// Called once after the initializer, in this order.
  static let setUpMethods = ["awakeFromNib", "loadView", "viewDidLoad", "windowDidLoad"]
  /// What UIKit calls on every view that is shown.
  static let layoutCallbacks = ["didMoveToSuperview", "updateConstraints", "layoutSubviews"]
  static let appearanceCallbacks = ["viewWillAppear"]
  static let movingCallbacks = ["willMove", "didMoveToSuperview", "didMoveToWindow"]
  static let updateCallbacks = ["updateViewConstraints", "updateConstraints"]
  static let framingCallbacks = [
    "viewWillLayoutSubviews", "layoutSubviews", "viewDidLayoutSubviews",
  ]
  static let repeatedCallbacks = Set(
    appearanceCallbacks + updateCallbacks + framingCallbacks + [
      "viewDidAppear", "traitCollectionDidChange", "viewWillTransition", "willTransition",
      "viewSafeAreaInsetsDidChange", "safeAreaInsetsDidChange", "prepareForReuse",
    ])
  static let reusableClasses: Set = [
    "UITableViewCell", "UICollectionReusableView", "UITableViewHeaderFooterView",
  ]

  /// Functions that run their first closure before the next layout.
  static let immediateCallers: Set = [
    "animate", "animateWithDuration", "performWithoutAnimation", "transition", "animateKeyframes",
    "addKeyframe", "performBatchUpdates", "runAnimationGroup", "runningPropertyAnimator",
  ]
  static let loopingCallers: Set = ["forEach", "map", "compactMap", "flatMap"]
  static let traps: Set = ["fatalError", "preconditionFailure", "assertionFailure"]

  // MARK: What leaves a layout alone

  /// Arguments that name an object to be called back.
  static let harmlessLabels: Set = ["target", "delegate", "dataSource", "observer", "sender"]

  /// Any other method of a view may be a library's way to constrain it.
  static func isHarmless(method name: String) -> Bool {
    harmlessMethods.contains(name) || harmlessMethodStarts.contains(where: name.hasPrefix)
  }

  /// Any other property of a view may be a library's door to it, as `snp` is.
  static func isHarmless(property name: String) -> Bool {
    harmlessProperties.contains(name) || builtInViews[name] != nil || viewProperties[name] != nil
      || ["is", "accessibility", "content", "selected"].contains(where: name.hasPrefix)
      || ["Color", "Insets", "Text", "Value", "Image"].contains(where: name.hasSuffix)
  }

  private static let harmlessMethods: Set = [
    "print", "post", "convert", "register", "layoutIfNeeded", "becomeFirstResponder",
    "resignFirstResponder", "endEditing", "startAnimating", "stopAnimating", "sizeThatFits",
    "systemLayoutSizeFitting", "invalidateIntrinsicContentSize", "addObserver", "removeObserver",
    "removeTarget", "removeGestureRecognizer", "addInteraction", "insertSegment", "isDescendant",
    "beginUpdates", "endUpdates", "flashScrollIndicators", "sendActions", "load", "title", "image",
    "updateConstraintsIfNeeded", "removeArrangedSubview", "setOn", "setProgress", "setValue",
    "setSelected", "setHighlighted", "setEditing", "setItems", "setContentOffset", "addChild",
  ]
  private static let harmlessMethodStarts = [
    "setNeeds", "setTitle", "setImage", "setBackgroundImage", "setAttributed", "reload", "scroll",
    "select", "deselect", "dequeue", "cellFor", "indexPath", "numberOf", "insertRows", "deleteRows",
  ]
  private static let harmlessProperties: Set = [
    "layer", "font", "image", "tag", "window", "traitCollection", "delegate", "configuration",
    "value", "placeholder", "textContainer", "textAlignment", "intrinsicContentSize", "state",
    "effectiveUserInterfaceLayoutDirection", "collectionViewLayout", "visibleCells", "scrollView",
    "panGestureRecognizer", "refreshControl", "accessoryView", "backgroundView", "currentTitle",
  ]
}
