import CodeSyntax

/// A function or property, with where it is declared.
final class Declaration: Sendable {
  let member: Member
  let file: SourceFile
  unowned let owner: DeclaredType?

  init(_ member: Member, in file: SourceFile, of owner: DeclaredType?) {
    self.member = member
    self.file = file
    self.owner = owner
  }

  var place: Place { Place(file: file, span: member.span) }
  var isStatic: Bool { member.traits.contains(.static) || member.kind == .enumCase }

  var isPrivate: Bool { member.traits.contains(.private) }

  /// A superclass's private property of the same name is another property.
  var storageName: String {
    let word = Word(member.name)
    let hasNamesake = owner?.lineage.dropFirst().contains {
      $0.declarations(named: member.name, word).contains(where: \.isPrivate)
    }
    guard let owner, hasNamesake == true else { return member.name }
    return owner.name + "." + member.name
  }

  /// Whether it is the initializer that a storyboard uses.
  var isDecoding: Bool {
    member.name == "initWithCoder" || member.parameters.first?.label == "coder"
  }

  /// Whether it serves any caller's views, and has none of its own.
  var isShared: Bool {
    guard let owner else { return true }
    return isStatic || owner.kind != .class
  }

  /// Whether it belongs to a model or a service, which at most holds numbers that a layout uses.
  var isApartFromViews: Bool { owner.map { !$0.handlesViews } ?? false }

  func mentions(_ words: WordSet) -> Bool {
    file.outline.words[member.words].contains(where: words.contains)
  }
}

/// A type with all its extensions. One that the project only extends has the kind `extension`.
/// It changes only while the index is built.
final class DeclaredType: @unchecked Sendable {
  let name: String
  let shortName: String
  let kind: TypeDeclaration.Kind
  let place: Place
  var inherited: [String] = []
  /// In the order written.
  private(set) var declarations: [Declaration] = []
  /// One for each declaration. A dictionary would cost more to build, for every patch that is tried,
  /// than it saves.
  private(set) var memberWords: [Word] = []
  private var filter = WordFilter()
  /// Where its members are looked up: itself, its superclasses, then its protocols.
  var lineage: [DeclaredType] = []
  /// The short names of itself and its superclasses, as far as they are known.
  var classes: [String] = []
  /// Whether it is a view or a controller, or has code that builds a layout.
  var handlesViews = false

  init(_ declaration: TypeDeclaration, named name: String, in file: SourceFile) {
    self.name = name
    shortName = name.lastComponent
    kind = declaration.kind
    place = Place(file: file, span: declaration.span)
  }

  var isDeclared: Bool { kind != .extension }

  func add(_ part: TypeDeclaration, from file: SourceFile) {
    inherited += part.inherited
    declarations.reserveCapacity(part.members.count)
    memberWords.reserveCapacity(part.members.count)
    for member in part.members {
      let word = Word(member.name)
      declarations.append(Declaration(member, in: file, of: self))
      memberWords.append(word)
      filter.insert(word)
    }
  }

  /// - Parameter word: The name's own, from a caller that asks many types.
  func declarations(named name: String, _ word: Word? = nil) -> [Declaration] {
    let word = word ?? Word(name)
    guard filter.contains(word) else { return [] }
    var found: [Declaration] = []
    for (place, other) in memberWords.enumerated()
    where other.hash == word.hash && declarations[place].member.name == name {
      found.append(declarations[place])
    }
    return found
  }
}

/// A set of identifiers that may hold a few more than were put in.
struct WordSet: Sendable {
  private static let mask: UInt32 = (1 << 22) - 1
  private var bits = [UInt64](repeating: 0, count: Int(mask + 1) / 64)

  init(_ names: some Sequence<String>) {
    for name in names { insert(Word(name)) }
  }

  mutating func insert(_ word: Word) {
    let bit = Int(word.hash & Self.mask)
    bits[bit / 64] |= 1 << UInt64(bit % 64)
  }

  func contains(_ word: Word) -> Bool {
    let bit = Int(word.hash & Self.mask)
    return bits[bit / 64] & (1 << UInt64(bit % 64)) != 0
  }
}

/// A much smaller such set, for one type's members.
struct WordFilter: Sendable {
  private var bits = SIMD8<UInt64>()

  mutating func insert(_ word: Word) {
    bits[Int(word.hash / 64 % 8)] |= 1 << UInt64(word.hash % 64)
  }

  func contains(_ word: Word) -> Bool {
    bits[Int(word.hash / 64 % 8)] & (1 << UInt64(word.hash % 64)) != 0
  }
}

extension String {
  /// `Inner` of `Outer.Inner`.
  var lastComponent: String {
    utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[utf8.index(after: $0)...]) } ?? self
  }

  /// `Outer` of `Outer.Inner`.
  var outerComponents: String? {
    utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[..<$0]) }
  }

  var startsInUpperCase: Bool { utf8.first.map { (0x41...0x5A).contains($0) } ?? false }
  var lowercasingFirst: String { prefix(1).lowercased() + dropFirst() }

  func removing(prefix: String) -> String? {
    utf8.starts(with: prefix.utf8) ? String(dropFirst(prefix.count)) : nil
  }
}
