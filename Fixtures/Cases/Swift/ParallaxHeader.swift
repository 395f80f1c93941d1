import UIKit

final class StoryController: UIViewController {
  private let banner = UIView(), navigation = UIView(), content = UIView()
  private let back = UIButton(frame: CGRect(x: 8, y: 20, width: 44, height: 44))
  private let story = UITextView()
  private lazy var contentTop = content.topAnchor.constraint(
    equalTo: navigation.bottomAnchor, constant: 9)

  override func viewDidLoad() {
    super.viewDidLoad()
    banner.backgroundColor = .red
    add(banner, height: 180)
    add(navigation, height: 64)
    add(content, height: 45)
    add(story, inset: 30)
    back.addTarget(self, action: #selector(goBack), for: .touchUpInside)
    navigation.addSubview(back)
    NSLayoutConstraint.activate([
      banner.topAnchor.constraint(equalTo: view.topAnchor),
      navigation.topAnchor.constraint(equalTo: view.topAnchor),
      story.topAnchor.constraint(equalTo: content.bottomAnchor, constant: 20),
      contentTop,
    ])
  }

  private func add(_ part: UIView, inset: CGFloat = 0, height: CGFloat? = nil) {
    part.translatesAutoresizingMaskIntoConstraints = false
    view.addSubview(part)
    part.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: inset).isActive = true
    part.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -inset).isActive = true
    if let height { part.heightAnchor.constraint(equalToConstant: height).isActive = true }
  }

  @objc private func goBack() {}
}
