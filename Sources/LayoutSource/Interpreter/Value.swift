import CodeSyntax
import LayoutModel

/// What an expression may come to, as far as the code tells.
enum Value {
  /// Known only when the app runs, or made by code that cannot be read.
  case unknown
  /// A variable before its first assignment.
  case unset
  case null
  case flag(Bool)
  case number(Double)
  /// With `Value.gap` for each part that is unknown.
  case text(String)
  /// An enum's case or a framework's constant, by its last name.
  case symbol(String)
  case list([Value])
  case table([(key: Value, value: Value)])
  case object(Object)
  case type(ClassName)
  case anchor(Object, Attribute)
  case constraint(MadeConstraint)
  case closure(Closure)
  case maker(MakerChain)
  /// A flag that a run has yet to settle.
  case question(Question)
  /// One of several, none of them a choice. With `unknown` among them, it may be anything else too.
  case choice([Value])

  static let gap = "\u{FFFC}"
  private static let mostOptions = 8

  /// What it may be, besides nil and the unknown.
  var options: [Value] {
    switch self {
    case .unknown, .unset, .null: []
    case .choice(let values): values.flatMap(\.options)
    default: [self]
    }
  }

  var isOpen: Bool {
    switch self {
    case .unknown, .unset: true
    case .choice(let values): values.contains(where: \.isOpen)
    default: false
    }
  }

  /// The same, or anything else: other code may have changed it.
  var opened: Value { joined(with: .unknown) }

  /// Itself, or the elements of the lists that it may be, at any depth.
  var leaves: [Value] {
    options.flatMap { option in
      guard case .list(let elements) = option else { return [option] }
      return elements.flatMap(\.leaves)
    }
  }

  var objects: [Object] {
    leaves.compactMap { if case .object(let object) = $0 { object.resolved } else { nil } }
  }

  var constraints: [MadeConstraint] {
    leaves.compactMap { if case .constraint(let made) = $0 { made } else { nil } }
  }

  var texts: [String] { options.compactMap { if case .text(let text) = $0 { text } else { nil } } }

  var symbols: [String] {
    leaves.compactMap { if case .symbol(let name) = $0 { name.lowercasingFirst } else { nil } }
  }

  /// Nil when it may go either way. As in C, an object is true and nil is false.
  var truth: Bool? {
    switch self {
    case .flag(let flag): return flag
    case .number(let number): return number != 0
    case .null: return false
    case .unknown, .unset, .symbol, .question: return nil
    case .object(let object): return object.resolved.isStandIn ? nil : true
    case .choice(let values): return Self.agreed(values.map(\.truth))
    default: return true
    }
  }

  /// Whether it is other than nil; nil when it may go either way.
  var isPresent: Bool? {
    switch self {
    case .flag, .number, .symbol, .question: true
    case .choice(let values): Self.agreed(values.map(\.isPresent))
    default: truth
    }
  }

  private static func agreed(_ answers: [Bool?]) -> Bool? {
    answers.allSatisfy { $0 == answers[0] } ? answers[0] : nil
  }

  /// Whether both are surely the same value.
  func isSame(as other: Value) -> Bool {
    switch (self, other) {
    case (.unknown, .unknown), (.unset, .unset), (.null, .null): true
    case (.flag(let one), .flag(let other)): one == other
    case (.number(let one), .number(let other)): one == other
    case (.text(let one), .text(let other)), (.symbol(let one), .symbol(let other)): one == other
    case (.object(let one), .object(let other)): one.resolved === other.resolved
    case (.type(let one), .type(let other)): one.name == other.name
    case (.constraint(let one), .constraint(let other)): one === other
    case (.closure(let one), .closure(let other)): one === other
    case (.anchor(let one, let first), .anchor(let other, let second)):
      one.resolved === other.resolved && first == second
    case (.choice(let one), .choice(let other)): one.elementsEqual(other) { $0.isSame(as: $1) }
    default: false
    }
  }

  /// What a variable may hold after one path gave it this value, and another that one.
  /// Lists are pooled: each element remembers its own path.
  func joined(with other: Value) -> Value {
    if case .unset = self { return other }
    var values = alternatives
    for value in other.alternatives where !values.contains(where: value.isSame) {
      if case .list(let added) = value, let index = values.firstIndex(where: \.isList) {
        values[index] = Self.pooled(values[index], added)
      } else if values.count < Self.mostOptions {
        values.append(value)
      } else if !values.contains(where: \.isOpen) {
        values.append(.unknown)
      }
    }
    return values.count == 1 ? values[0] : .choice(values)
  }

  private var alternatives: [Value] {
    switch self {
    case .choice(let values): values
    case .unset: []
    default: [self]
    }
  }

  var isList: Bool { if case .list = self { true } else { false } }

  private static func pooled(_ list: Value, _ added: [Value]) -> Value {
    guard case .list(let elements) = list else { return list }
    let shared = zip(elements, added).prefix { $0.isSame(as: $1) }.count
    return .flatList(elements + added.dropFirst(shared))
  }

  /// A list of bounded length and depth, however often code doubles or wraps it.
  static func flatList(_ elements: [Value]) -> Value {
    let longest = 400
    var budget = longest
    func trimmed(_ value: Value, depth: Int) -> Value {
      budget -= 1
      switch value {
      case .list(let inner) where depth < 3:
        return .list(inner.compactMap { budget > 0 ? trimmed($0, depth: depth + 1) : nil })
      case .choice(let values): return .choice(values.map { trimmed($0, depth: depth) })
      case .list, .table: return .unknown
      default: return value
      }
    }
    return trimmed(.list(elements), depth: 0)
  }

  /// Applies `transform` to each thing that it may be.
  func map(_ transform: (Value) -> Value) -> Value {
    switch self {
    case .unknown, .unset: .unknown
    case .null: .null
    case .choice(let values): values.reduce(.unset) { $0.joined(with: $1.map(transform)) }
    default: transform(self)
    }
  }
}

/// The numbers that a constant may be.
struct Amount: Sendable {
  var known: [Double]
  /// Whether it may be any other too.
  var isOpen = false

  static let unknown = Amount(known: [], isOpen: true)

  init(known: [Double], isOpen: Bool) {
    self.known = known
    self.isOpen = isOpen
  }

  init(_ number: Double) { known = [number] }

  /// Nil unless it is sure to be one number.
  var exact: Double? { isOpen || known.count != 1 ? nil : known[0] }

  var value: Value {
    known.reduce(isOpen ? Value.unknown : .unset) { Value.number($1).joined(with: $0) }
  }

  func combined(with other: Amount, by operation: (Double, Double) -> Double) -> Amount {
    let most = 8
    let results = known.flatMap { first in other.known.map { operation(first, $0) } }
    let kept = Array(results.filter(\.isFinite).prefix(most))
    return Amount(known: kept, isOpen: isOpen || other.isOpen || kept.count < results.count)
  }

  var negated: Amount { Amount(known: known.map { 0 - $0 }, isOpen: isOpen) }
}

final class Variable {
  var value: Value
  let isField: Bool
  /// Whether a run has allowed for what other code may have put in it.
  var isSettled = false

  init(_ value: Value, isField: Bool = false) {
    self.value = value
    self.isField = isField
  }
}

/// The local variables of one block.
final class Scope {
  var variables: [String: Variable] = [:]
  let parent: Scope?

  init(in parent: Scope?) { self.parent = parent }

  func variable(_ name: String) -> Variable? { variables[name] ?? parent?.variable(name) }
}

final class Closure {
  let parameters: [Parameter]
  let body: [Statement]
  let scope: Scope
  let frame: CallFrame

  init(_ parameters: [Parameter], _ body: [Statement], scope: Scope, frame: CallFrame) {
    self.parameters = parameters
    self.body = body
    self.scope = scope
    self.frame = frame
  }
}

/// A view's `snp`, or the `make` of its closure with the attributes that a statement has named so
/// far.
struct MakerChain {
  var item: Object
  var syntax: Syntax
  /// Nil outside a closure.
  var mode: Idioms.MakerMode?
  var attributes: [Attribute] = []
}

/// An argument that has been evaluated.
struct Passed {
  var label: String?
  var value: Value
  var span: Span
}

extension [Passed] {
  subscript(label: String) -> Passed? { first { $0.label == label } }
}
