import UIKit

final class DrawerController: UIViewController {
  private let container = UIView()
  private let header = UIView()
  private let table = UITableView()
  private let footer = UIView()
  private lazy var containerHeight = container.heightAnchor.constraint(equalToConstant: 0)

  override func viewDidLoad() {
    super.viewDidLoad()
    span(container, in: view)
    var edge = container.topAnchor
    for part in [header, table, footer] {
      span(part, in: container)
      part.topAnchor.constraint(equalTo: edge).isActive = true
      edge = part.bottomAnchor
    }
    let footerHeight = footer.heightAnchor.constraint(equalToConstant: 44)
    NSLayoutConstraint.activate([
      container.topAnchor.constraint(equalTo: view.topAnchor),
      edge.constraint(equalTo: container.bottomAnchor),
      containerHeight, footerHeight,
    ])
  }

  private func span(_ inner: UIView, in outer: UIView) {
    inner.translatesAutoresizingMaskIntoConstraints = false
    outer.addSubview(inner)
    inner.leadingAnchor.constraint(equalTo: outer.leadingAnchor).isActive = true
    inner.trailingAnchor.constraint(equalTo: outer.trailingAnchor).isActive = true
  }
}
