import UIKit

final class RecorderController: UIViewController {
  private let record = UIButton(type: .system)
  private let play = UIButton(type: .system)

  override func viewDidLoad() {
    super.viewDidLoad()
    let buttons = UIStackView(frame: CGRect(x: 0, y: 0, width: 300, height: 230))
    buttons.axis = .vertical
    buttons.distribution = .fillEqually
    buttons.spacing = 30
    for button in [record, play] {
      button.addTarget(self, action: #selector(tapped), for: .touchUpInside)
      buttons.addArrangedSubview(button)
    }
    play.alpha = 0
    view.addSubview(buttons)
  }

  @objc private func tapped() {}
}
