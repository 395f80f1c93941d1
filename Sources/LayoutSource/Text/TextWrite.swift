import CodeSyntax

/// A statement that bears on a view's text: an assignment to one of its properties, or a call.
struct TextWrite: Sendable {
  /// Whose property it is.
  enum Target: Hashable, Sendable {
    /// `owner` is nil when the code does not show the class of what holds it.
    case property(String, owner: String?)
    /// What is made by the call that starts here.
    case made(path: String, offset: Int)
    /// `self`, in a subclass or an extension.
    case receiver
    case parameter(String)
  }

  /// What the view is to a call.
  enum Role: Equatable, Sendable {
    case receiver, result
    case argument(position: Int)
  }

  enum Effect: Sendable {
    /// With each value that it may be.
    case sets(String, [Expression])
    case calls(String, [Argument], Role)
    /// The view is this one too.
    case holds(Target)
  }

  var target: Target
  var effect: Effect
  var declaration: Declaration
  /// How many of the declaration's local constants come before it.
  var constantCount: Int
}
