import CodeSyntax

/// Making objects.
extension Interpreter {
  func send(_ name: String, toType className: ClassName, _ arguments: [Passed], at span: Span)
    -> Value
  {
    switch name {
    case "init", "new": return construct(className, arguments, at: span)
    case "alloc": return .object(instance(of: className, at: span))
    case "class": return .type(className)
    case "array", "arrayWithCapacity": return .list([])
    case "arrayWithObjects", "arrayWithArray": return .flatList(arguments.flatMap(\.value.leaves))
    case "stringWithFormat":
      return text(format: arguments.first?.value ?? .unknown, arguments.dropFirst().map(\.value))
    default: break
    }
    if name.hasPrefix("numberWith") { return arguments.first?.value ?? .unknown }
    if name.startsInUpperCase,
      case .type(let nested) = member(name, of: .type(className), at: span)
    {
      return construct(nested, arguments, at: span)
    }
    // Objective-C names a class's factories after it: `buttonWithType:`.
    let isFactory =
      className.isView && className.name.lowercased().hasSuffix(name.prefix { $0.isLowercase })
    if isFactory { return .object(instance(of: className, at: span)) }
    if arguments.isEmpty, !frame.file.isSwift {
      return member(name, of: .type(className), at: span)
    }
    return callUnknown(name, on: .unknown, arguments)
  }

  private func instance(of className: ClassName, at span: Span) -> Object {
    let object = newObject(className, at: place(span))
    object.isExact = true
    return object
  }

  func construct(_ className: ClassName, _ arguments: [Passed], at span: Span) -> Value {
    if let made = layoutCall("init", on: .type(className), arguments, at: span) { return made }
    if Idioms.numberTypes.contains(className.name) {
      return amount(arguments.first?.value ?? .unknown).value
    }
    if className.name == "String" {
      guard let format = arguments["format"] else { return text(joining: arguments.map(\.value)) }
      return text(format: format.value, arguments.dropFirst().map(\.value))
    }
    if className.name == "NSMutableArray" || className.name == "Array" {
      return arguments.first?.value ?? .list([])
    }
    if className.type?.kind == .enum { return .unknown }
    // A publisher or a binder that is given a control wires it.
    for control in arguments.flatMap(\.value.objects) where !className.isView {
      guard control.className?.classes.contains("UIControl") == true else { continue }
      control.settings.append((.action, .unknown, step))
    }
    let object = instance(of: className, at: span)
    let initializers = declarations("init", of: .object(object))
    if let initializer = best(of: initializers, for: arguments)
      ?? importedInitializer(of: object, arguments)
    {
      initialize(object, with: initializer, arguments, at: span)
    } else {
      initializeByDefault(object, arguments, at: span)
    }
    return .object(object)
  }

  /// Swift calls `initWithFrame:` as `init(frame:)`.
  private func importedInitializer(of object: Object, _ arguments: [Passed]) -> Declaration? {
    guard let label = arguments.first?.label else { return nil }
    return declarations(
      "initWith" + label.prefix(1).uppercased() + label.dropFirst(), of: .object(object)
    ).first
  }

  /// A controller or a model that a class merely makes is not part of its layout.
  private func initialize(
    _ object: Object, with initializer: Declaration, _ arguments: [Passed], at span: Span
  ) {
    let isView = object.className?.isView == true
    let getsViews = arguments.contains { $0.value.objects.contains(where: \.isItem) }
    let getsMeasures = initializer.member.parameters.allSatisfy {
      $0.type.map { bearsOnLayout($0, of: initializer) } ?? true
    }
    // A struct of known cases is a set of options, by which a helper may choose its anchors.
    let getsOptions =
      initializer.owner?.kind == .struct && arguments.allSatisfy { !$0.value.symbols.isEmpty }
    let holdsMeasures =
      initializer.member.words.count < 60 && object.className?.isController != true
      && (getsMeasures || getsOptions)
    guard isView ? nestedViews < Limit.nestedViews : getsViews || holdsMeasures else {
      if isView { _ = callUnknown(arguments) }
      return
    }
    object.isInitialized = true
    nestedViews += isView ? 1 : 0
    _ = invoke(initializer, on: .object(object), arguments, at: span)
    if isView, !innerViews.contains(where: { $0 === object }) { innerViews.append(object) }
    nestedViews -= isView ? 1 : 0
  }

  /// For a call that fits none of the project's initializers. A view's all lead to `init(frame:)`.
  func initializeByDefault(_ object: Object, _ arguments: [Passed], at span: Span) {
    keep(arguments, in: object, at: span)
    let own = declarations("init", of: .object(object)).filter { !$0.isShared }
    if !own.contains(where: { $0.mentions(index.layoutWords) }) { object.isInitialized = true }
    guard object.className?.isView == true else {
      // A struct of the project's only stores what it is given.
      let isStored = object.className?.type?.kind == .struct
      let others = arguments.filter { $0.value.objects.isEmpty && $0.value.constraints.isEmpty }
      _ = callUnknown(isStored ? others : arguments)
      return
    }
    _ = callUnknown(arguments.filter { !["arrangedSubviews", "views"].contains($0.label) })
    if arguments["primaryAction"] != nil { record(.action, .unknown, on: object, at: span) }
    let frame = [arguments["frame"] ?? Passed(label: "frame", value: .symbol("zero"), span: span)]
    let designated = best(of: declarations("init", of: .object(object)), for: frame)
    if let initializer = designated ?? importedInitializer(of: object, frame) {
      initialize(object, with: initializer, frame, at: span)
    } else if run != nil, object.className?.type?.kind == .class {
      innerViews.append(object)
    }
  }

  /// Takes an initializer that cannot be read to store each argument under its label.
  func keep(_ arguments: [Passed], in object: Object, at span: Span) {
    for argument in arguments {
      guard let label = argument.label else { continue }
      if label == "arrangedSubviews" || label == "views" {
        insert([argument], into: object, isArranged: true, at: argument.span)
      }
      if label == "frame", object.className?.isView == true {
        let isFirst = object.setting(.frame) == nil && !argument.value.isEmptyRectangle
        if isFirst { record(.frame, argument.value, on: object, at: span) }
        continue
      }
      object.fields[label] = Variable(argument.value, isField: true)
    }
    if let size = arguments["size"]?.value.objects.first {
      object.fields.merge(size.fields) { own, _ in own }
    }
  }

  func structure(_ className: ClassName?, _ arguments: [Passed], at span: Span) -> Value {
    let object = newObject(className, at: place(span))
    keep(arguments, in: object, at: span)
    return .object(object)
  }
}

extension Value {
  /// `.zero` or `CGRect()`.
  fileprivate var isEmptyRectangle: Bool {
    if case .object(let object) = self { return object.isExact && object.fields.isEmpty }
    if case .type(let className) = self { return className.name == "CGRectZero" }
    return symbols == ["zero"]
  }
}
