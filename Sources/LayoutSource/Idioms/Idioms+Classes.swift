extension Idioms {
  /// Apple's classes that take part in layout.
  static let superclasses: [String: String] = {
    let subclasses = [
      "UIView": [
        "UILabel", "UIImageView", "UIControl", "UIScrollView", "UIStackView", "UITableViewCell",
        "UICollectionReusableView", "UITableViewHeaderFooterView", "UIActivityIndicatorView",
        "UIProgressView",
        "UIVisualEffectView", "UIPickerView", "UINavigationBar", "UITabBar", "UIToolbar",
        "UISearchBar",
        "UIWindow", "UIInputView", "UIWebView", "WKWebView", "MKMapView", "MKAnnotationView",
        "UITableViewCellContentView",
      ],
      "UIControl": [
        "UIButton", "UITextField", "UISwitch", "UISlider", "UIStepper", "UISegmentedControl",
        "UIPageControl",
        "UIDatePicker", "UIRefreshControl",
      ],
      "UIButton": ["UIRoundedRectButton"],
      "UILabel": ["UIButtonLabel", "UITableViewLabel"],
      "UITextField": ["UISearchTextField"],
      "UIScrollView": ["UITableView", "UICollectionView", "UITextView"],
      "UICollectionReusableView": ["UICollectionViewCell"],
      "UICollectionViewCell": ["UICollectionViewListCell"],
      "UIViewController": [
        "UITableViewController", "UICollectionViewController", "UINavigationController",
        "UITabBarController",
        "UIPageViewController", "UISplitViewController", "UIInputViewController",
        "UIHostingController",
        "UIAlertController",
      ],
      "NSView": [
        "NSControl", "NSStackView", "NSScrollView", "NSClipView", "NSBox", "NSVisualEffectView",
        "NSSplitView",
        "NSTabView", "NSTableCellView", "NSTextView", "NSProgressIndicator", "NSGridView",
        "NSCollectionView",
      ],
      "NSControl": [
        "NSButton", "NSTextField", "NSImageView", "NSSlider", "NSSegmentedControl", "NSTableView",
        "NSStepper",
      ],
      "NSButton": ["NSPopUpButton"],
      "NSTextField": ["NSSearchField", "NSSecureTextField", "NSComboBox"],
      "NSLayoutAnchor": ["NSLayoutXAxisAnchor", "NSLayoutYAxisAnchor", "NSLayoutDimension"],
      "Collection": ["Array"],
      "Sequence": ["Collection"],
    ]
    return Dictionary(
      uniqueKeysWithValues: subclasses.flatMap { base, names in names.map { ($0, base) } })
  }()

  private static let viewEndings = ["View", "Button", "Label", "Cell", "Control", "Field", "Bar"]
  static let classesByEnding = ["UIButton", "UIScrollView", "UITableView", "UICollectionView"]
  static let rootViewClasses = ["UIView", "NSView"]

  static func isFrameworkName(_ name: String) -> Bool {
    name.hasPrefix("UI") || name.hasPrefix("NS")
  }

  /// A class and those above it, as far as Apple's are listed.
  static func classes(above name: String) -> [String] {
    Array(sequence(first: name) { superclasses[$0] })
  }

  /// Whether a line of superclasses is a view's. Where it ends in a dependency, the last name must
  /// tell.
  static func isView(_ classes: [String]) -> Bool {
    guard let last = classes.last else { return false }
    return last == "UIView" || viewEndings.contains(where: last.hasSuffix)
  }

  /// Whether a type that the project does not declare is a view, an anchor, a constraint or a
  /// measure.
  static func isLayoutType(_ classes: [String]) -> Bool {
    let endings = [
      "Anchor", "Dimension", "Guide", "Constraint", "Insets", "CGSize", "CGRect", "CGPoint",
      "Attribute",
      "Relation", "Axis", "Self",
    ]
    // SwiftUI's `View` is none.
    return (isView(classes) && classes[0] != "View")
      || endings.contains(where: classes[0].hasSuffix)
  }

  /// The views that Apple's classes come with, by property and then by owner. A part lies inside
  /// its owner.
  static let builtInViews: [String: [(owner: String, className: String, isPart: Bool)]] = [
    "view": [
      ("UITableViewController", "UITableView", false), ("UIViewController", "UIView", false),
      ("NSViewController", "NSView", false),
    ],
    "contentView": [
      ("UITableViewCell", "UITableViewCellContentView", true), ("UIView", "UIView", true),
      ("NSWindow", "NSView", false),
    ],
    "tableView": [("UITableViewController", "UITableView", false)],
    "collectionView": [("UICollectionViewController", "UICollectionView", false)],
    "navigationBar": [("UINavigationController", "UINavigationBar", false)],
    "tabBar": [("UITabBarController", "UITabBar", false)],
    "titleLabel": [("UIButton", "UILabel", true)],
    "textLabel": [("UITableViewCell", "UILabel", false)],
    "detailTextLabel": [("UITableViewCell", "UILabel", false)],
    "imageView": [("UIButton", "UIImageView", true), ("UITableViewCell", "UIImageView", false)],
  ]

  /// Types whose values are plain numbers, and whose initializers only convert.
  static let numberTypes = [
    "CGFloat", "Double", "Float", "Int", "UILayoutPriority", "Priority", "NSInteger", "NSUInteger",
    "NSNumber",
    "UInt", "float", "double", "int", "ConstraintPriority",
  ]

  /// Types whose values have no identity worth tracking.
  static let plainTypes = Set(numberTypes + ["Bool", "BOOL", "String", "NSString"])

  /// C's constructors, with the fields that their arguments fill.
  static let structureFields: [String: [String]] = [
    "CGSizeMake": ["width", "height"], "NSMakeSize": ["width", "height"],
    "CGPointMake": ["x", "y"],
    "CGRectMake": ["x", "y", "width", "height"], "NSMakeRect": ["x", "y", "width", "height"],
    "UIEdgeInsetsMake": ["top", "left", "bottom", "right"],
    "NSEdgeInsetsMake": ["top", "left", "bottom", "right"],
  ]

  static let arithmetic: [String: @Sendable (Double, Double) -> Double] = [
    "+": { $0 + $1 }, "-": { $0 - $1 }, "*": { $0 * $1 }, "/": { $0 / $1 }, "max": { max($0, $1) },
    "min": { min($0, $1) }, "MAX": { max($0, $1) }, "MIN": { min($0, $1) },
  ]

  static let roundings: [String: @Sendable (Double) -> Double] = [
    "ceil": { $0.rounded(.up) }, "floor": { $0.rounded(.down) }, "round": { $0.rounded() },
    "abs": { abs($0) },
  ]
}
