#if os(iOS) || UIKIT_STAND_IN
  import Foundation
  import LayoutModel

  #if os(iOS)
    import UIKit
  #endif

  /// What it takes to measure a view's text again, at another width or size.
  @MainActor
  extension ViewNode {
    mutating func readTextSettings(of view: UIView) {
      guard text != nil else { return }
      let button = view as? UIButton
      let label = view as? UILabel ?? button?.titleLabel
      let isDefaultSize = view.traitCollection.preferredContentSizeCategory == .large
      let native: UIFont? = label?.font ?? (view as? UITextField)?.font
      font = native.map { TextFont($0, isDefaultSize: isDefaultSize) }
      guard let label else { return }
      numberOfLines = max(0, label.numberOfLines)
      if label.adjustsFontSizeToFitWidth {
        minimumScaleFactor = min(max(Double(label.minimumScaleFactor), 0), 1)
      }
      if let button {
        let around = button.intrinsicContentSize.width - label.intrinsicContentSize.width
        decoration.padding = max(0, Double(around))
      } else {
        textAlignment = [0: .left, 1: .center, 2: .right][label.textAlignment.rawValue] ?? .natural
      }
    }
  }

  extension TextFont {
    /// `UIFont.Weight`'s raw values, lightest first.
    private static let rawWeights = [-0.8, -0.6, -0.4, 0, 0.23, 0.3, 0.4, 0.56, 0.62]

    /// - Parameter isDefaultSize: Only then is its size the one that a text style scales from.
    fileprivate init(_ font: UIFont, isDefaultSize: Bool) {
      let descriptor = font.fontDescriptor
      let traits = descriptor.object(forKey: .traits) as? [UIFontDescriptor.TraitKey: Any]
      let raw = Double(traits?[.weight] as? CGFloat ?? 0)
      let weight = zip(Weight.allCases, Self.rawWeights).min { abs($0.1 - raw) < abs($1.1 - raw) }
      let style = (descriptor.object(forKey: .textStyle) as? String).flatMap(
        Style.init(coreTextName:))
      let isSystem = font.familyName == UIFont.systemFont(ofSize: font.pointSize).familyName
      self.init(
        size: Double(font.pointSize), textStyle: isDefaultSize ? style : nil, weight: weight?.0,
        name: isSystem ? nil : font.fontName)
    }
  }
#endif
