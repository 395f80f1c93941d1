import LayoutModel

/// How the frameworks and libraries spell layout. The interpreter gives the spellings their effect.
/// Objective-C's selectors are listed by their first part, and Swift 2's names beside today's.
enum Idioms {
  // MARK: Anchors and attributes

  /// Every name under which a view gives one of its anchors.
  static let anchors: [String: Attribute] = {
    var anchors: [String: Attribute] = [:]
    for (name, attribute) in attributes {
      for spelling in [name + "Anchor", "snp_" + name, "mas_" + name] {
        anchors[spelling] = attribute
      }
    }
    return anchors
  }()

  static let attributes: [String: Attribute] = {
    let named = Attribute.allCases.prefix { !$0.isMeasuredInSuperview }.map { ($0.rawValue, $0) }
    return Dictionary(uniqueKeysWithValues: named + [("baseline", .lastBaseline)])
  }()

  static let guides: [String: Guide.Kind] = [
    "safeAreaLayoutGuide": .safeArea, "layoutMarginsGuide": .layoutMargins,
    "readableContentGuide": .readableContent, "contentLayoutGuide": .contentLayout,
    "frameLayoutGuide": .frameLayout, "keyboardLayoutGuide": .keyboard,
    "topLayoutGuide": .topLayout,
    "bottomLayoutGuide": .bottomLayout, "mas_safeAreaLayoutGuide": .safeArea,
  ]

  /// Masonry's names for one edge of a guide.
  static let guideEdges: [String: (Guide.Kind, Attribute)] = [
    "mas_topLayoutGuide": (.topLayout, .bottom), "mas_topLayoutGuideBottom": (.topLayout, .bottom),
    "mas_bottomLayoutGuide": (.bottomLayout, .top),
    "mas_bottomLayoutGuideTop": (.bottomLayout, .top),
    "mas_safeAreaLayoutGuideTop": (.safeArea, .top),
    "mas_safeAreaLayoutGuideBottom": (.safeArea, .bottom),
    "mas_safeAreaLayoutGuideLeft": (.safeArea, .left),
    "mas_safeAreaLayoutGuideRight": (.safeArea, .right),
  ]

  /// By the start of an argument's label, of what follows `constraint` in a selector, or of a
  /// case's name.
  static let relations: [(prefix: String, relation: Relation)] = [
    ("equal", .equal), ("greaterThanOrEqual", .atLeast), ("lessThanOrEqual", .atMost),
  ]

  static func relation(_ word: String) -> Relation? {
    relations.first { word.hasPrefix($0.prefix) }?.relation
  }

  /// What C puts before the names of cases. Swift 2 only capitalised them.
  private static let casePrefixes = [
    "NSLayoutAttribute", "NSLayoutRelation", "NSLayoutFormat", "UILayoutPriority",
    "NSLayoutPriority",
    "MASLayoutPriority", "UILayoutConstraintAxis", "UIStackViewAlignment",
    "UIStackViewDistribution",
  ]

  /// The case that a constant stands for, as today's Swift spells it; nil for any other name.
  static func caseName(ofConstant name: String) -> String? {
    let rest = casePrefixes.lazy.compactMap(name.removing(prefix:)).first
    return rest?.isEmpty == false ? rest?.lowercasingFirst : nil
  }

  static let numbers: [String: Double] = [
    "required": 1000, "defaultHigh": 750, "defaultLow": 250, "fittingSizeLevel": 50, "high": 750,
    "medium": 500, "low": 250, "zero": 0,
  ]

  static let standardSpacing = 8.0

  // MARK: SnapKit and Masonry

  enum MakerMode: Sendable {
    case make, remake, update, prepare
  }

  static let makers: [String: (syntax: Syntax, mode: MakerMode)] = {
    let modes: [(String, MakerMode)] = [
      ("makeConstraints", .make), ("remakeConstraints", .remake), ("updateConstraints", .update),
      ("prepareConstraints", .prepare), ("removeConstraints", .remake),
    ]
    var makers: [String: (Syntax, MakerMode)] = [:]
    for (name, mode) in modes {
      makers["snp_" + name] = (.snapKit, mode)
      makers["mas_" + name] = (.masonry, mode)
    }
    return makers
  }()

  static let attributeGroups: [String: [Attribute]] = [
    "edges": [.left, .top, .right, .bottom],
    "directionalEdges": [.leading, .top, .trailing, .bottom],
    "horizontalEdges": [.left, .right], "verticalEdges": [.top, .bottom],
    "directionalHorizontalEdges": [.leading, .trailing],
    "directionalVerticalEdges": [.top, .bottom],
    "size": [.width, .height], "center": [.centerX, .centerY],
    "margins": [.leftMargin, .topMargin, .rightMargin, .bottomMargin],
    "directionalMargins": [.leadingMargin, .topMargin, .trailingMargin, .bottomMargin],
    "centerWithinMargins": [.centerXWithinMargins, .centerYWithinMargins],
  ]

  enum Modifier {
    case offset, inset, multiply, divide, priority, label, activate, deactivate
    case fixedPriority(Double)
  }

  static let modifiers: [String: Modifier] = [
    "offset": .offset, "mas_offset": .offset, "valueOffset": .offset, "sizeOffset": .offset,
    "centerOffset": .offset, "updateOffset": .offset, "setOffset": .offset, "inset": .inset,
    "insets": .inset,
    "updateInsets": .inset, "multipliedBy": .multiply, "dividedBy": .divide, "priority": .priority,
    "labeled": .label, "key": .label, "activate": .activate, "install": .activate,
    "deactivate": .deactivate,
    "uninstall": .deactivate, "priorityRequired": .fixedPriority(1000),
    "priorityHigh": .fixedPriority(750),
    "priorityMedium": .fixedPriority(500), "priorityLow": .fixedPriority(250),
  ]

  // MARK: Activation and hierarchy

  /// Calls that switch the constraints in their argument on or off.
  static let activations: [String: Bool] = [
    "activate": true, "activateConstraints": true, "addConstraint": true, "addConstraints": true,
    "deactivate": false, "deactivateConstraints": false, "removeConstraint": false,
    "removeConstraints": false,
  ]

  /// Calls that put their first argument into the receiver, and whether they arrange it.
  static let insertions: [String: Bool] = [
    "addSubview": false, "insertSubview": false, "addLayoutGuide": false,
    "addArrangedSubview": true,
    "insertArrangedSubview": true, "addView": true,
  ]

  /// Methods from small libraries that hand their receiver to a closure and return it.
  static let configurers: Set = ["then", "with", "do", "apply", "also"]

  // MARK: Words

  /// Words that a body must have, unless it calls a wrapper, to make a constraint or place a view.
  static let buildingWords: [String] =
    ["constraint", "NSLayoutConstraint", "snp", "arrangedSubviews"] + makers.keys + insertions.keys
    + ["Equal", "GreaterThanOrEqual", "LessThanOrEqual"].flatMap {
      ["constraint\($0)ToAnchor", "constraint\($0)ToConstant"]
    }

  /// Calls that make a constraint, each with how the word after it must start, if that matters.
  static let makingWords: [String: [String]] = {
    var words = [
      "constraint": relations.map(\.prefix), "NSLayoutConstraint": ["item"],
      "constraints": ["withVisualFormat"], "constraintsWithVisualFormat": [],
    ]
    for (relation, _) in relations {
      let selector = "constraint" + relation.prefix(1).uppercased() + relation.dropFirst()
      for name in [
        relation + "To", relation + "ToSuperview", selector + "ToAnchor", selector + "ToConstant",
      ] {
        words[name] = []
      }
    }
    return words
  }()

  static let changingWords: [String] =
    activations.keys + [
      "constant", "setConstant", "isActive", "active", "setActive", "priority", "offset",
      "updateOffset",
      "removeFromSuperview", "accessibilityIdentifier", "isHidden", "hidden",
      "translatesAutoresizingMaskIntoConstraints",
    ]
}
