/// What a storyboard or XIB says about where a root was drawn. It states no inset and few margins,
/// so the engine infers them from this.
package struct Canvas: Hashable, Sendable {
  /// What the root is to the file.
  package enum Host: String, CaseIterable, Sendable {
    case controller, window, tableCell, collectionCell
    /// A top-level view.
    case view
    /// A XIB's top-level view that its owner, a controller, takes as its `view`.
    case ownedView
    /// A header, a footer, or the view of a bar item.
    case other
  }

  package enum Bar: String, CaseIterable, Sendable {
    case translucent, opaque
  }

  /// What gives a controller or a top-level view its size on the canvas.
  package enum Presentation: String, CaseIterable, Sendable {
    case screen, freeform, popover, embedded
  }

  /// What is around a controller or a top-level view.
  package struct Surroundings: Hashable, Sendable {
    package var presentation = Presentation.screen
    package var navigationBar: Bar?
    /// As the navigation controller's own scene stores it.
    package var navigationBarFrame: Frame?
    package var tabBar: Bar?
    package var toolbar: Bar?
    package var hasStatusBar = true
    package var hasPrompt = false
    package var hasLargeTitle = false
    package var extendsUnderTopBars = true
    package var extendsUnderBottomBars = true
    package var extendsUnderOpaqueBars = false
    package var respectsMinimumMargins = true

    package init() {}
  }

  /// The scene in whose container view a controller is embedded.
  package struct Container: Hashable, Sendable {
    /// The distance of an edge that no constraint pins. It is beyond any inset.
    package static let unpinned = 10_000.0

    package var surroundings: Surroundings
    package var size: Extent
    /// From the edges of that scene's root to the container view's.
    package var distances: Insets

    package init(surroundings: Surroundings, size: Extent, distances: Insets) {
      self.surroundings = surroundings
      self.size = size
      self.distances = distances
    }
  }

  /// The table that a row is drawn in.
  package struct Table: Hashable, Sendable {
    package var width: Double?
    package var isInsetGrouped = false
    package var hasSeparators = true
    /// Whether its rows take the heights that their constraints ask for.
    package var sizesRows = true

    package init() {}
  }

  /// Where another layout of the file shows this one: in a list, or in a container view.
  package struct Seat: Hashable, Sendable {
    /// The id of that list or container view.
    package var view: String
    /// From its top left corner.
    package var origin: Coordinate

    package init(view: String, origin: Coordinate) {
      self.view = view
      self.origin = origin
    }
  }

  /// Of the Xcode that saved the file.
  package var toolsVersion: Int
  /// Interface Builder's id for it, such as `retina6_1`.
  package var device: String?
  package var isLandscape = false
  package var usesSafeAreas = false
  package var isStoryboard = false
  package var host = Host.other
  package var surroundings = Surroundings()
  package var container: Container?
  package var table: Table?
  /// Whether a table's cell shows an accessory.
  package var hasAccessory = false
  package var seat: Seat?

  package init(toolsVersion: Int) { self.toolsVersion = toolsVersion }
}
