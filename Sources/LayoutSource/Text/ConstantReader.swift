import CodeSyntax
import LayoutModel

/// Follows an expression through a project's constants and small functions, to a text, the key of
/// one, or a font. Unlike the interpreter, it reads types that have nothing to do with views.
struct ConstantReader {
  /// The work that is left for one view. Code that calls itself would take all the time there is.
  final class Budget {
    private static let steps = 20_000
    private var left = steps

    var isSpent: Bool { left < 0 }

    func renew() { left = Self.steps }

    func spend() -> Bool {
      left -= 1
      return !isSpent
    }
  }

  private static let deepest = 12
  /// These leave text at least as wide as it was.
  private static let recasings: Set = [
    "uppercased", "capitalized", "localizedUppercase", "localizedCapitalized", "uppercaseString",
  ]

  let index: Index
  let declaration: Declaration
  let budget: Budget
  /// Parameters, local constants and `self`.
  var locals: [String: Constant] = [:]
  /// Local constants that are read only when they are used.
  var earlier: ArraySlice<(name: String, value: Expression?)> = []
  var depth = 0

  func read(_ expression: Expression) -> Constant {
    guard depth < Self.deepest, budget.spend() else { return .unknown }
    var inner = self
    inner.depth += 1
    switch expression.kind {
    case .number(let number): return .number(number)
    case .text(let text): return isPlainLiteral(expression) ? .text(text) : .unknown
    case .prefix("@", let operand), .cast(let operand, _): return inner.read(operand)
    case .binary("??", let first, _): return inner.read(first)
    case .name("nil"): return .nothing
    case .name(let name):
      guard let place = earlier.lastIndex(where: { $0.name == name }) else {
        return locals[name] ?? inner.read(expression, arguments: nil)
      }
      inner.earlier = earlier[..<place]
      return earlier[place].value.map(inner.read) ?? .unknown
    case .member: return inner.read(expression, arguments: nil)
    case .call(let callee, let arguments):
      let values = arguments.map { (label: $0.label, value: inner.read($0.value)) }
      return inner.read(callee, arguments: ConstantArguments(all: values))
    default: return .unknown
    }
  }

  /// The parser keeps a long literal's indentation, and decodes no escape by number.
  private func isPlainLiteral(_ literal: Expression) -> Bool {
    let written = declaration.file.text[literal.span]
    return !written.hasPrefix("\"\"\"") && !["\\u", "\\U", "\\t"].contains(where: written.contains)
  }

  /// - Parameter arguments: Nil when it is not called.
  private func read(_ callee: Expression, arguments: ConstantArguments?) -> Constant {
    guard let name = callee.lastName else { return .unknown }
    if let known = arguments?.localizedText(calling: name) ?? arguments?.font(calling: name) {
      return known
    }
    let passed = arguments ?? ConstantArguments(all: [])
    guard case .member(let base?, _) = callee.kind else {
      let isImplicit = if case .member = callee.kind { true } else { false }
      let candidates = isImplicit ? members(name, of: "UIFont") : visible(name)
      if let result = result(of: candidates, passed, receiver: nil) { return result }
      return arguments == nil ? .symbol(name.lowercased()) : .unknown
    }
    if name == "scaledFont" || name == "scaledFontForFont" { return scaled(passed, by: base) }
    guard let path = base.dottedName, locals[path] == nil,
      path.first?.isUppercase == true || path == "self"
    else { return member(name, of: read(base), passed) }
    // R.swift names a table and its key, in a file that is often generated only by the build.
    if let table = path.removing(prefix: "R.string."), passed.all.isEmpty {
      let capitalized = table.prefix(1).uppercased() + table.dropFirst()
      return .localized(TextKey(name, table: capitalized), fallback: nil)
    }
    let candidates = path.lowercased() == "self" ? visible(name) : members(name, of: path)
    if let result = result(of: candidates, passed, receiver: nil) { return result }
    if path.hasPrefix("UIFont.") { return .symbol(name.lowercased()) }
    return member(name, of: read(base), passed)
  }

  private func member(_ name: String, of value: Constant, _ passed: ConstantArguments) -> Constant {
    switch value {
    case .text, .localized:
      if Self.recasings.contains(name) { return value }
      let candidates = members(name, of: "String") + members(name, of: "NSString")
      return result(of: candidates, passed, receiver: value) ?? .unknown
    default: return .unknown
    }
  }

  private func scaled(_ passed: ConstantArguments, by metrics: Expression) -> Constant {
    guard var font = passed[0].font else { return .unknown }
    // One with a largest size is taken not to grow.
    guard passed.all.count == 1 else { return .font(font) }
    font.textStyle = metrics.lastName?.hasPrefix("default") == true ? .body : nil
    if case .call(_, let arguments) = metrics.kind, let style = arguments.first {
      font.textStyle = read(style.value).choice(after: "uifonttextstyle")
    }
    font.weight = font.weight ?? .regular
    return font.size == nil ? passed[0] : .font(font)
  }

  private func members(_ name: String, of path: String) -> [Declaration] {
    let type = index.resolve(path, in: declaration.owner, file: declaration.file)
    return index.lineage(of: type).flatMap { $0.declarations(named: name) }
  }

  private func visible(_ name: String) -> [Declaration] {
    (declaration.owner?.lineage ?? []).flatMap { $0.declarations(named: name) }
      + index.globals(named: name, near: declaration.file)
  }

  /// Nil when nothing of the project's is called.
  private func result(
    of candidates: [Declaration], _ passed: ConstantArguments, receiver: Constant?
  )
    -> Constant?
  {
    for called in candidates {
      guard var reader = entering(called, passed) else { continue }
      reader.locals["self"] = receiver
      let (member, file) = (called.member, called.file)
      if let body = member.body { return reader.result(of: file.statements(in: body)) }
      guard let span = member.value, member.kind != .enumCase else { return .unknown }
      let value = reader.read(file.expression(in: span))
      // A variable is given other values, unless it only names a translation or a font.
      let isFixed = member.traits.contains(.constant) || (!file.isSwift && called.owner == nil)
      return isFixed || (called.isShared && (value.key != nil || value.font != nil))
        ? value : .unknown
    }
    return nil
  }

  /// Nil when the arguments do not fit.
  func entering(_ called: Declaration, _ passed: ConstantArguments) -> ConstantReader? {
    var reader = ConstantReader(index: index, declaration: called, budget: budget, depth: depth)
    var rest = passed.all[...]
    for parameter in called.member.parameters {
      if let first = rest.first, first.label == parameter.label, !parameter.isVariadic {
        reader.locals[parameter.name] = rest.removeFirst().value
      } else if let span = parameter.defaultValue {
        reader.locals[parameter.name] = reader.read(called.file.expression(in: span))
      } else if parameter.isVariadic {
        reader.locals[parameter.name] = .nothing
      } else {
        return nil
      }
    }
    return rest.isEmpty ? reader : nil
  }

  /// What a body returns. A wrapper's branches only fall back on other bundles or on the key, so
  /// there the first text that it looks up counts, if it was handed the key.
  private func result(of body: [Statement]) -> Constant {
    var reader = self
    var lookedUp: Constant?
    for statement in body {
      switch statement.kind {
      case .variables(let bindings):
        for binding in bindings where binding.names.count == 1 {
          let value = binding.value.map(reader.read) ?? .unknown
          reader.locals[binding.names[0]] = value
          if lookedUp == nil, isHandedKey(of: value) { lookedUp = value }
        }
      case .exit(let value?): return lookedUp ?? reader.read(value)
      case .expression(let value) where body.count == 1: return reader.read(value)
      default: return lookedUp ?? .unknown
      }
    }
    return .unknown
  }

  private func isHandedKey(of value: Constant) -> Bool {
    value.key.map { locals.values.contains(.text($0.key)) } ?? false
  }
}

extension Expression {
  /// Such as `L10n.Player`, for an expression of nothing but names.
  fileprivate var dottedName: String? {
    var (names, current) = ([String](), self)
    while case .member(let base?, let name) = current.kind {
      names.append(name)
      current = base
    }
    guard case .name(let first) = current.kind else { return nil }
    return ([first] + names.reversed()).joined(separator: ".")
  }
}
