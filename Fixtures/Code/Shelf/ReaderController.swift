import UIKit

final class ReaderController: UIViewController {
  private let bar = UIView()
  private lazy var shown = bar.bottomAnchor.constraint(equalTo: view.bottomAnchor)
  private lazy var parked = bar.topAnchor.constraint(equalTo: view.bottomAnchor)

  override func viewDidLoad() {
    super.viewDidLoad()
    bar.translatesAutoresizingMaskIntoConstraints = false
    view.addSubview(bar)
    NSLayoutConstraint.activate([
      bar.leadingAnchor.constraint(equalTo: view.leadingAnchor),
      bar.trailingAnchor.constraint(equalTo: view.trailingAnchor),
      bar.heightAnchor.constraint(equalToConstant: 50),
      parked,
    ])
  }

  func setBar(visible: Bool) {
    shown.isActive = visible
    parked.isActive = !visible
  }
}
