// The stand-in's constraints, values, application objects and Objective-C runtime.
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#else
  struct CGAffineTransform {
    var a, b, c, d, tx, ty: CGFloat
  }
#endif

@MainActor
class NSLayoutConstraint {
  enum Axis: Int {
    case horizontal, vertical
  }

  enum Relation: Int {
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual
  }

  enum Attribute: Int, CaseIterable {
    case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX,
      centerY
    case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin,
      leadingMargin
    case trailingMargin, centerXWithinMargins, centerYWithinMargins
  }

  private(set) weak var firstItem: AnyObject?
  private(set) weak var secondItem: AnyObject?
  let firstAttribute: Attribute
  let secondAttribute: Attribute
  let relation: Relation
  let multiplier: CGFloat
  var constant: CGFloat
  var priority = UILayoutPriority(1000)
  var identifier: String?

  required init(
    item: AnyObject, attribute: Attribute, relatedBy relation: Relation, toItem other: AnyObject?,
    attribute otherAttribute: Attribute, multiplier: CGFloat, constant: CGFloat
  ) {
    (firstItem, firstAttribute, secondItem, secondAttribute) = (
      item, attribute, other, otherAttribute
    )
    (self.relation, self.multiplier, self.constant) = (relation, multiplier, constant)
  }
}

class NSContentSizeLayoutConstraint: NSLayoutConstraint {}
class NSAutoresizingMaskLayoutConstraint: NSLayoutConstraint {}

@MainActor
class UILayoutGuide {
  var identifier = ""
  weak var owningView: UIView?
}

struct UILayoutPriority {
  let rawValue: Float

  init(_ rawValue: Float) { self.rawValue = rawValue }
}

struct UIEdgeInsets {
  var top: CGFloat = 0
  var left: CGFloat = 0
  var bottom: CGFloat = 0
  var right: CGFloat = 0
}

enum UIUserInterfaceLayoutDirection {
  case leftToRight, rightToLeft
}

enum UIUserInterfaceSizeClass {
  case unspecified, compact, regular
}

struct UITraitCollection {
  var horizontalSizeClass = UIUserInterfaceSizeClass.unspecified
  var verticalSizeClass = UIUserInterfaceSizeClass.unspecified
  var preferredContentSizeCategory = UIContentSizeCategory.large
}

struct CGColor {
  let alpha: CGFloat
}

struct UIColor {
  static let white = UIColor(cgColor: CGColor(alpha: 1))
  let cgColor: CGColor
}

class CALayer {
  var anchorPoint = CGPoint(x: 0.5, y: 0.5)
}

class UIAction {}

@MainActor
class UIGestureRecognizer {
  var isEnabled = true
  var cancelsTouchesInView = true
  weak var delegate: AnyObject?
}

class UITapGestureRecognizer: UIGestureRecognizer {}

class UIViewController: UIResponder {
  var view: UIView = UIView() { didSet { view.controller = self } }
}

class UIScene: NSObject {
  enum ActivationState {
    case unattached, foregroundActive, foregroundInactive, background
  }

  var activationState = ActivationState.foregroundActive
}

class UIWindowScene: UIScene {
  var keyWindow: UIWindow?
}

class UIApplication: UIResponder {
  static let shared = UIApplication()
  var connectedScenes: Set<UIScene> = []
}

// A second `Selector` beside the runtime's would make these functions ambiguous.
#if !canImport(ObjectiveC)
  struct Selector {
    let name: String
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  func NSSelectorFromString(_ name: String) -> Selector { Selector(name: name) }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  func NSStringFromSelector(_ selector: Selector) -> String { selector.name }
#endif

// swift-format-ignore: AlwaysUseLowerCamelCase
func class_getSuperclass(_ someClass: AnyClass?) -> AnyClass? {
  someClass.flatMap { _getSuperclass($0) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
func class_getImageName(_ someClass: AnyClass?) -> UnsafePointer<CChar>? {
  let name = someClass.map { String(describing: $0) } ?? ""
  let path: StaticString =
    if name.hasPrefix("UI") || name == "FloatingBarContainerView" {
      "/System/Library/PrivateFrameworks/UIKitCore.framework/UIKitCore"
    } else if name.hasPrefix("_UIHostingView") {
      "/System/Library/Frameworks/SwiftUI.framework/SwiftUI"
    } else {
      "/Apps/Shop.app/Shop"
    }
  return UnsafeRawPointer(path.utf8Start).assumingMemoryBound(to: CChar.self)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
func class_getMethodImplementation(_ someClass: AnyClass?, _ selector: Selector) -> OpaquePointer? {
  let overridden = (someClass as? UIView.Type)?.overriddenSelectors ?? []
  let isOverridden = overridden.contains(NSStringFromSelector(selector))
  return OpaquePointer(bitPattern: isOverridden ? 2 : 1)
}
