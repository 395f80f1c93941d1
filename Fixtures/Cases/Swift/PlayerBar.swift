import UIKit

final class PlayerBar: UIView {
  private let title = UILabel()
  private let container = UIView()
  private let play = UIButton(type: .system)

  init() {
    super.init(frame: .zero)
    title.text = "Night Drive"
    play.addTarget(self, action: #selector(togglePlayback), for: .touchUpInside)
    let row = UIStackView(arrangedSubviews: [title, container])
    row.alignment = .center
    addSubview(row)
    container.addSubview(play)
    row.translatesAutoresizingMaskIntoConstraints = false
    play.translatesAutoresizingMaskIntoConstraints = false
    NSLayoutConstraint.activate([
      row.topAnchor.constraint(equalTo: topAnchor),
      row.bottomAnchor.constraint(equalTo: bottomAnchor),
      row.leadingAnchor.constraint(equalTo: leadingAnchor),
      row.trailingAnchor.constraint(equalTo: trailingAnchor),
      row.heightAnchor.constraint(equalToConstant: 60),
      container.widthAnchor.constraint(equalToConstant: 44),
      play.centerXAnchor.constraint(equalTo: container.centerXAnchor),
      play.centerYAnchor.constraint(equalTo: container.centerYAnchor),
      play.widthAnchor.constraint(equalToConstant: 44),
      play.heightAnchor.constraint(equalToConstant: 44),
    ])
  }

  required init?(coder: NSCoder) { nil }

  @objc private func togglePlayback() {}
}
