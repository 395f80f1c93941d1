import UIKit

final class BoxesController: UIViewController {
  private let red = UIView(), green = UIView(), blue = UIView()
  private let cyan = UIView(), magenta = UIView(), yellow = UIView()
  private lazy var inner = UIStackView(arrangedSubviews: [cyan, magenta, yellow])
  private lazy var outer = UIStackView(arrangedSubviews: [red, green, blue, inner])

  override func viewDidLoad() {
    super.viewDidLoad()
    outer.distribution = .fillEqually
    inner.distribution = .fillEqually
    outer.frame = view.bounds
    outer.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.addSubview(outer)
  }

  override func viewWillLayoutSubviews() {
    let isWide = view.bounds.width > view.bounds.height
    outer.axis = isWide ? .horizontal : .vertical
    inner.axis = isWide ? .vertical : .horizontal
  }

  @objc private func toggleRed() { red.isHidden.toggle() }
}
