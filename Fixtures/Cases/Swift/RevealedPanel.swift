import SnapKit
import UIKit

final class PanelController: UIViewController {
  private let panel = UIView()

  override func viewDidLoad() {
    super.viewDidLoad()
    let parent = UIView(frame: CGRect(x: 0, y: 0, width: 375, height: 282))
    view.addSubview(parent)
    parent.addSubview(panel)
    panel.snp.makeConstraints { make in
      make.directionalEdges.equalToSuperview()
      make.height.equalTo(0)
    }
  }
}
