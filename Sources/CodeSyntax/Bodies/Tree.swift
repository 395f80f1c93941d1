/// An expression of either language. A message `[a b:x c:y]` is the call `a.b(x, c: y)`.
/// Optional chaining, `try`, `await` and plain parentheses leave no trace.
package struct Expression: Sendable {
  package indirect enum Kind: Sendable {
    /// Anything that was not understood.
    case unknown
    case name(String)
    case number(Double)
    case text(String)
    /// The pieces of an interpolated string.
    case interpolation([Expression])
    /// With no base for `.top`.
    case member(Expression?, String)
    /// Trailing closures are the last arguments.
    case call(Expression, [Argument])
    case index(Expression, [Argument])
    case array([Expression])
    case dictionary([(key: Expression, value: Expression)])
    case tuple([Argument])
    case prefix(String, Expression)
    case binary(String, Expression, Expression)
    /// With the operator of `+=` and the like, and nil for `=`.
    case assignment(String?, Expression, Expression)
    case conditional(Expression, Expression, Expression)
    case cast(Expression, TypeName)
    case closure([Parameter], [Statement])
    /// An `if` or a `switch` used for its value.
    case statement(Statement)
  }

  package var kind: Kind
  package var span: Span

  /// The closure that a function's name stands for: `{ stack.add($0) }` for `stack.add`.
  package var asClosure: Expression? {
    switch kind {
    case .name, .member(_?, _):
      let element = Argument(value: Expression(kind: .name("$0"), span: span), span: span)
      let call = Expression(kind: .call(self, [element]), span: span)
      return Expression(
        kind: .closure([], [Statement(kind: .expression(call), span: span)]), span: span)
    default: return nil
    }
  }
}

package struct Argument: Sendable {
  package var label: String?
  package var value: Expression
  /// The value as written, with any parentheses and marks around it.
  package var span: Span
}

package struct Statement: Sendable {
  package indirect enum Kind: Sendable {
    case expression(Expression)
    case variables([Binding])
    case function(String, [Parameter], [Statement])
    /// Also a `guard`, whose first block is empty, and an `#if`, whose condition is unknown.
    case branch([Condition], then: [Statement], else: [Statement])
    case selection(Expression, [Case])
    /// With the names that each element is bound to. A loop of another kind has an unknown
    /// sequence.
    case loop(Binding, [Statement])
    case block([Statement])
    case deferred([Statement])
    /// Also a `throw`.
    case exit(Expression?)
    /// `break` or `continue`.
    case jump
  }

  package var kind: Kind
  package var span: Span
}

package struct Binding: Sendable {
  /// Several for a tuple.
  package var names: [String]
  package var type: TypeName?
  package var value: Expression?
  package var span: Span
}

package enum Condition: Sendable {
  case test(Expression)
  /// `if let`.
  case unwrap(Binding)
  /// `if case`, with the names that its pattern binds.
  case match([String], Expression)
}

package struct Case: Sendable {
  /// Empty for `default`. A pattern that binds or filters is unknown.
  package var patterns: [Expression]
  package var bound: [String] = []
  /// The `T` of `case let name as T`.
  package var type: TypeName?
  package var body: [Statement]
  package var span: Span
}

extension SourceText {
  package func statements(in span: Span) -> [Statement] {
    var parser = BodyParser(self, in: span)
    return parser.statements()
  }

  package func expression(in span: Span) -> Expression {
    var parser = BodyParser(self, in: span)
    return parser.expression()
  }
}

extension Expression {
  /// The `b` of `a.b`, of `.b` and of `b`.
  package var lastName: String? {
    switch kind {
    case .name(let name), .member(_, let name): name
    default: nil
    }
  }
}
