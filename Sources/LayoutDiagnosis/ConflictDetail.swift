import LayoutModel

/// The evidence for a `conflict` finding.
package struct ConflictDetail: Sendable {
  package enum Verdict: String, CaseIterable, Sendable {
    case proved, assumed, unexplained, unreadable
  }

  package enum Cause: String, CaseIterable, Sendable {
    case autoresizingMask = "autoresizing-mask"
    case encapsulatedSize = "encapsulated-size"
    case temporarySize = "temporary-size"
    case stackHiding = "stack-hiding"
    case duplicate
    case overConstrained = "over-constrained"
    case systemOnly = "system-only"
    case unreadable
  }

  /// A constraint of a log's list, or of a whole layout's core.
  package struct Entry: Sendable {
    package var id: String
    /// The constraint in the user's names.
    package var text: String
    package var isInCore: Bool
    /// Whether UIKit made it, so that the app cannot edit it.
    package var isSystem: Bool
    /// Ids of its items.
    package var firstItem: String
    package var secondItem: String?
    package var position: SourcePosition?
    /// Where the project's code makes it, if that was looked up.
    package var site: CodeFacts.Site?
  }

  /// `Σ terms (relation) constant`, with its weight in the sum that gives `0 ≥ gap`.
  package struct ProofRow: Sendable {
    package struct Term: Sendable {
      /// `ID.attribute`.
      package var variable: String
      package var coefficient: Double
    }

    /// Either a constraint's id, or a fact that no listed constraint states.
    package var constraint: String?
    package var fact: String?
    package var terms: [Term]
    package var relation: Relation
    package var constant: Double
    package var weight: Double
  }

  /// The proof as a sum that a person can follow: the steps add up to `total`, which exceeds
  /// `limit`.
  package struct Arithmetic: Sendable {
    package struct Step: Sendable {
      /// Signed, in points.
      package var amount: Double
      package var text: String
      /// The id of the constraint behind it, if any.
      package var constraint: String?
    }

    package var steps: [Step]
    package var total: Double
    /// What the steps are measured against, such as "Cell.height = 44, set by UIKit".
    package var limit: Step
    /// Such as "108 pt too much".
    package var conclusion: String
    package var axis: Axis
  }

  package var verdict: Verdict
  package var cause: Cause
  package var gap: Double?
  /// Those of the conflicts with the same cause, for which the finding stands too.
  package var otherGaps: [Double] = []
  /// Whether it stands for all the rows of a column that pass one edge.
  package var isOverflow = false
  package var gapConstraint: String?
  package var assumptions: [String] = []
  package var broken: String?
  package var constraints: [Entry] = []
  package var proof: [ProofRow] = []
  package var arithmetic: Arithmetic?
}
