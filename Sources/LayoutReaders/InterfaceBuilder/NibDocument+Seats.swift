import LayoutModel

/// Where the canvas shows one scene inside another, so that a picture can too.
extension NibDocument {
  /// By the index of each scene's root element.
  func seats(of scenes: [Scene]) -> [Int: Canvas.Seat] {
    var seats: [Int: Canvas.Seat] = [:]
    var rowsByList: [String: [Element]] = [:]
    for scene in scenes {
      if let list = list(holding: scene.root)?.id {
        rowsByList[list, default: []].append(scene.root)
      } else if scene.kind == .content, let container = containerView(showing: scene.root)?.id {
        seats[scene.root.index] = Canvas.Seat(view: container, origin: .zero)
      }
    }
    for (list, rows) in rowsByList {
      // The file has headers and footers on either side of the cells.
      let headers = rows.filter { $0.key?.hasSuffix("HeaderView") == true }
      let footers = rows.filter { $0.key?.hasSuffix("FooterView") == true }
      var bottom = 0.0
      for row in headers + rows.filter({ $0.key == nil }) + footers {
        let frame = row.storedFrame ?? Frame(x: 0, y: 0, width: 0, height: row.rowHeight)
        // Old files give every row the same origin. A UIKit table has no cells side by side.
        let isBeside = row.key == nil && row.tag != "tableViewCell" && frame.x > 1
        let y = isBeside ? frame.y : max(frame.y, bottom)
        seats[row.index] = Canvas.Seat(view: list, origin: Coordinate(x: frame.x, y: y))
        bottom = max(bottom, y + frame.height)
      }
    }
    return seats
  }

  private func list(holding root: Element) -> Element? {
    sequence(first: root, next: \.parent).dropFirst().first {
      ["tableView", "collectionView", "outlineView"].contains($0.tag)
    }
  }

  /// Looks past a navigation or tab controller, which has no view of its own in the file.
  private func containerView(showing root: Element) -> Element? {
    guard let controller = root.parent else { return nil }
    let segues = controller.id.flatMap { incomingSegues[$0] } ?? []
    if let embedding = segues.first(where: { $0["kind"] == "embed" }) {
      return embedding.parent?.parent
    }
    let isHeld = segues.contains { $0["kind"] == "relationship" }
    return isHeld ? bars(around: controller).container : nil
  }
}

extension XMLTree.Element {
  /// The height of a row that has no stored frame.
  var rowHeight: Double {
    let heights = [number("rowHeight"), enclosingTable?.number("rowHeight")]
    return heights.compactMap { $0 }.first { $0 > 0 } ?? 44
  }
}
