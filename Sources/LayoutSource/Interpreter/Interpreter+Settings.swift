import CodeSyntax
import LayoutModel

/// A view's own properties, and the methods that set them.
extension Interpreter {
  func record(_ property: ViewProperty, _ value: Value, on view: Object, at span: Span) {
    view.settings.append((property, value, step))
    if property.isWorthARun, view.isExact || view.owner?.nameDepth == -1 { noteEffect() }
    guard let run else { return }
    let name = view.name ?? "the view"
    let place = callersPlace(of: span)
    switch property {
    case .isHidden where value.truth == true:
      view.hidingCauses = presentCauses.union([run.addCause(.change, "hides \(name)", at: place)])
    case .isHidden: view.hidingCauses = []
    case .axis, .alignment, .distribution, .spacing:
      view.causes.formUnion(presentCauses)
      guard run.leg > 0, view.entry != step.entry else { break }
      view.causes.insert(run.addCause(.change, "changes the \(property) of \(name)", at: place))
    default: break
    }
  }

  /// False when the method sets nothing that is modelled.
  func callSetter(_ name: String, on view: Object, _ arguments: [Passed], at span: Span) -> Bool {
    let first = arguments.first?.value ?? .unknown
    if let properties = Idioms.prioritySetters[name], arguments.count == 2 {
      let axis = arguments[1].value.symbols.first.flatMap(Axis.init(rawValue:))
      guard let axis else {
        view.hasUnknownMeasures = true
        return true
      }
      record(properties[axis], first, on: view, at: span)
    } else if name == "setCustomSpacing", arguments.count == 2 {
      record(.customSpacing, .list([first, arguments[1].value]), on: view, at: span)
    } else if let property = Idioms.setters[name] {
      record(property, first, on: view, at: span)
      _ = callUnknown(arguments.filter { $0.value.objects.isEmpty })
    } else if Idioms.updateRequests.contains(name) {
      view.needsConstraintsUpdated = true
    } else {
      return false
    }
    return true
  }

  /// What a property that is modelled holds at this moment of a run. Nil where that is not known.
  func presentValue(of property: ViewProperty, on view: Object, in run: Run) -> Value? {
    if let value = view.setting(property) { return value }
    // Unread code may hide a view, but a state that no line of the app shows grounds nothing.
    guard view.isExact, view !== run.subject, !view.hasEscaped || property == .isHidden else {
      return nil
    }
    let drawn = view.nibItem?.viewIndex.flatMap { run.nib?.views[$0] }
    switch property {
    case .isHidden: return .flag(drawn?.isHidden ?? false)
    case .axis: return .symbol((drawn?.stack?.axis ?? .horizontal).rawValue)
    case .spacing: return .number(drawn?.stack?.spacing ?? 0)
    default: return nil
    }
  }

  /// `subviews` and `constraints`, which a run can list.
  func listedMember(_ name: String, of view: Object) -> Value? {
    let isWhole = view.isExact && !view.hasEscaped && !view.hasUnknownMeasures
    switch name {
    case "subviews", "arrangedSubviews":
      let views = name == "subviews" ? view.subviews.filter { !$0.isGuide } : view.arranged
      let list = Value.list(views.map(Value.object))
      return isWhole ? list : list.opened
    case "constraints" where view.isItem:
      // Code searches these by tests that cannot be followed.
      let held = constraints.filter { made in
        made.isActive && made.items.allSatisfy { $0.isInside(view) }
          && (made.second != nil || made.first.item.resolved === view)
      }
      escape(.list(held.map(Value.constraint)))
      return .unknown
    default: return nil
    }
  }
}

extension Object {
  /// The value that was set last.
  func setting(_ property: ViewProperty) -> Value? {
    settings.last { $0.property == property }?.value
  }
}
