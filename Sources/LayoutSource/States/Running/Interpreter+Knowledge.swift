import CodeSyntax
import LayoutModel

/// What a run knows of properties and of the screen, and what it must leave unknown.
extension Interpreter {
  /// The screen that code is taken to run on when none is asked for.
  static let usualScreen = (device: "retina6_12", size: Extent(width: 393, height: 852))

  /// Code that the run does not see may have set a property that is open to it.
  func knownContents(of variable: Variable, _ property: Declaration, receiver: Value, in run: Run)
    -> Value
  {
    let traits = property.member.traits
    let object = property.isStatic ? nil : receiver.objects.first
    let isFollowed = object?.isInitialized == true
    if !isFollowed {
      for held in variable.value.objects where held.isItem { held.hasEscaped = true }
    }
    let isOpenToCallers =
      (object === run.subject || object?.nibItem != nil) && !run.isInitializing
      && traits.isDisjoint(with: [.private, .privateSetter])
    guard !traits.contains(.constant), !variable.isSettled, !isFollowed || isOpenToCallers,
      !(isFollowed && property.holdsConstraints)
    else { return variable.value }
    variable.isSettled = true
    switch variable.value {
    case .null:
      variable.value = within(CallFrame(property, receiver: receiver)) {
        unknownValue(of: property.member.type, named: property.member.name, at: property.place)
      }
      hold(variable.value, in: property, of: object)
    case .flag, .symbol: variable.value = plainStandIn()
    case .number, .text, .list: variable.value = variable.value.opened
    case .object(let held) where !held.isItem && !held.isStandIn: held.isInitialized = false
    default: break
    }
    return variable.value
  }

  /// Whether a property without an initial value is still nil.
  func startsAsNil(_ property: Declaration, of receiver: Value) -> Bool {
    let member = property.member
    return run != nil && property.file.isSwift && member.value == nil && member.body == nil
      && member.traits.isDisjoint(with: [.constant, .attributed, .static])
      && property.owner?.kind == .class && receiver.objects.first?.isInitialized == true
  }

  /// An unknown flag, number or case, which is the same wherever it goes.
  func plainStandIn() -> Value {
    let object = standIn(ClassName("Any"), named: nil)
    object.isPlain = true
    return .object(object)
  }

  /// Answers `traitCollection.horizontalSizeClass`, `UIScreen.main.bounds` and their like.
  func screenFact(_ name: String, of base: Expression) -> Value? {
    guard let run, Idioms.screenFacts.contains(name) else { return nil }
    let holder = frame.file.text[base.span]
    if holder.hasPrefix("UIScreen.main") {
      if name == "scale" { return Value.number(3).opened }
      return name == "bounds" ? rectangle(of: nil, size: screenSize(in: run)) : nil
    }
    guard holder.hasSuffix("traitCollection") || holder.hasPrefix("UIDevice.current") else {
      return nil
    }
    let usual = AxisPair(horizontal: SizeClass.compact, vertical: .regular)
    let classes = run.screen.sizeClasses ?? run.nib?.sizeClasses ?? usual
    let size = screenSize(in: run)
    switch name {
    case "horizontalSizeClass": return .symbol(classes.horizontal.rawValue)
    case "verticalSizeClass": return .symbol(classes.vertical.rawValue)
    case "userInterfaceIdiom":
      let family = Device.all.first { $0.size == size }?.family
      return .symbol(family == .iPad || family == .splitView ? "pad" : "phone")
    default: return nil
    }
  }

  private func screenSize(in run: Run) -> Extent {
    run.hasAskedAboutScreen = true
    return run.screen.size ?? run.nib?.canvas?.screenSize ?? Self.usualScreen.size
  }

  /// A view's frame or bounds, or the screen's.
  func rectangle(of view: Object?, size: Extent? = nil) -> Value {
    let rectangle = newObject(ClassName("CGRect"))
    (rectangle.base, rectangle.isRectangle) = (view, true)
    if let size { fill(rectangle, with: size) }
    return .object(rectangle)
  }

  /// Only a controller's own view has a size that is known: the screen's.
  func part(_ name: String, ofRectangle rectangle: Object) -> Value {
    if name == "size" || name == "origin" { return .object(rectangle) }
    if let run, rectangle.fields.isEmpty, run.subject?.className?.isController == true,
      rectangle.base?.resolved === rootView(in: run), run.nib?.role ?? .screen == .screen
    {
      fill(rectangle, with: screenSize(in: run))
    }
    return rectangle.fields[name]?.value ?? .unknown
  }

  private func fill(_ rectangle: Object, with size: Extent) {
    for (letter, length, name) in [("X", size.width, "width"), ("Y", size.height, "height")] {
      let parts = [
        (name, length), ("max" + letter, length), ("mid" + letter, length / 2), ("min" + letter, 0),
      ]
      for (name, number) in parts { rectangle.fields[name] = Variable(.number(number)) }
    }
  }

  /// The one orientation that a controller supports, if it says so.
  func onlyOrientation(in run: Run) -> CodeRun.Orientation? {
    guard let subject = run.subject,
      let getter = declarations("supportedInterfaceOrientations", of: .object(subject)).first
    else { return nil }
    // The answer matters only on a phone, so that the question about the device can be forgotten.
    let hadAsked = run.hasAskedAboutScreen
    defer { run.hasAskedAboutScreen = hadAsked }
    let names = invoke(getter, on: .object(subject), nil, at: nil).symbols
    guard !names.isEmpty else { return nil }
    if names.allSatisfy({ $0.hasPrefix("portrait") }) { return .portrait }
    return names.allSatisfy { $0.hasPrefix("landscape") } ? .landscape : nil
  }
}

extension Declaration {
  /// Other classes seldom replace these.
  fileprivate var holdsConstraints: Bool {
    let written = member.type?.name ?? member.value.map { file.text[$0] } ?? ""
    return written.contains("Constraint")
  }
}
