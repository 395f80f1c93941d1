import UIKit

final class SpacingController: UIViewController {
  private let spacer1 = UIView(), spacer2 = UIView(), spacer3 = UIView(), spacer4 = UIView()
  private let box1 = UIView(), box2 = UIView(), box3 = UIView()

  override func viewDidLoad() {
    super.viewDidLoad()
    let views = [
      "s1": spacer1, "b1": box1, "s2": spacer2, "b2": box2, "s3": spacer3, "b3": box3,
      "s4": spacer4,
    ]
    for part in [spacer1, box1, spacer2, box2, spacer3, box3, spacer4] {
      part.translatesAutoresizingMaskIntoConstraints = false
      view.addSubview(part)
      part.topAnchor.constraint(equalTo: view.topAnchor, constant: 100).isActive = true
      part.heightAnchor.constraint(equalToConstant: 60).isActive = true
    }
    let row = "H:|[s1][b1(60)][s2][b2(60)][s3][b3(60)][s4]|"
    view.addConstraints(
      NSLayoutConstraint.constraints(withVisualFormat: row, metrics: nil, views: views))
  }
}
