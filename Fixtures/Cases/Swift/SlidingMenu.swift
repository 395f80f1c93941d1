import UIKit

final class MenuController: UIViewController {
  private let menu = UITableView()
  private var menuTop: NSLayoutConstraint?

  override func viewDidLoad() {
    super.viewDidLoad()
    menu.translatesAutoresizingMaskIntoConstraints = false
    view.addSubview(menu)
    menuTop = menu.topAnchor.constraint(equalTo: view.centerYAnchor, constant: view.bounds.height)
    menuTop?.isActive = true
    menu.leftAnchor.constraint(equalTo: view.leftAnchor).isActive = true
    menu.rightAnchor.constraint(equalTo: view.rightAnchor).isActive = true
    let menuBottom = menu.bottomAnchor.constraint(equalTo: view.bottomAnchor)
    menuBottom.isActive = true
  }

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    menuTop?.constant = 0
    UIView.animate(withDuration: 0.3) { self.view.layoutIfNeeded() }
  }
}
