import LayoutDiagnosis
import LayoutModel

/// The HTML report's menus of languages and of Dynamic Type's sizes.
enum TextSwitch {
  /// One state of a layout, which stands for all that differ only in what its text does not follow.
  struct State {
    var subject: Subject
    var environments: [Environment]

    /// The script shows the states that list both menus' values, and opens a finding where it is
    /// worst.
    var attributes: String {
      let locales = environments.compactMap(\.locale?.code).uniqued().joined(separator: " ")
      let sizes = environments.compactMap(\.contentSize?.rawValue).uniqued().joined(separator: " ")
      let settings = subject.layout.withoutIdleTextSettings(environments[0])
      let worst = subject.marks.filter { mark in
        guard let truncation = mark.finding.truncation else { return false }
        return truncation.locale ?? AppLocale.base.code == (settings.locale ?? .base).code
          && truncation.contentSize ?? .large == settings.contentSize ?? .large
      }
      let numbers = worst.map { String($0.number) }.joined(separator: " ")
      return
        "data-locale=\"\(locales.markupEscaped)\" data-size=\"\(sizes)\" data-worst=\"\(numbers)\""
    }

    /// Without what the menus say.
    var label: String {
      let name = subject.stateName ?? ""
      guard let own = environments[0].textName else { return name }
      return name.replacing(", " + own, with: "").replacing(own, with: "")
    }
  }

  static func states(of subjects: [Subject]) -> [State] {
    var states: [State] = []
    var places: [Environment: Int] = [:]
    for subject in subjects {
      let environment = subject.examination.environment
      var effect = subject.layout.withoutIdleTextSettings(environment)
      effect.name = environment.screenName
      if environment.variesText, let place = places[effect] {
        states[place].environments.append(environment)
      } else {
        places[effect] = states.count
        states.append(State(subject: subject, environments: [environment]))
      }
    }
    return states
  }

  static func menus(for environments: [Environment]) -> String {
    let locales = environments.compactMap(\.locale).uniqued().map { ($0.code, $0.name) }
    let sizes = environments.compactMap(\.contentSize).uniqued().map {
      ($0.rawValue, "Size \($0.rawValue)")
    }
    return menu("locale", title: "Language", locales) + menu("size", title: "Text size", sizes)
  }

  private static func menu(_ id: String, title: String, _ choices: [(String, String)]) -> String {
    guard !choices.isEmpty else { return "" }
    let options = choices.map {
      "<option value=\"\($0.markupEscaped)\">\($1.markupEscaped)</option>"
    }
    return
      "<select id=\"\(id)\" class=\"text\" aria-label=\"\(title)\">\(options.joined())</select>\n"
  }
}
