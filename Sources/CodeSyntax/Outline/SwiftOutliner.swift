/// Finds the declarations in Swift of any version. Both arms of an `#if` count.
struct SwiftOutliner: TokenReader {
  private static let modifiers: [String: Member.Traits] = [
    "static": .static, "class": .static, "private": .private, "fileprivate": .private,
    "lazy": .lazy,
    "override": .override, "convenience": .convenience, "public": [], "internal": [], "open": [],
    "package": [], "final": [], "weak": [], "unowned": [], "required": [], "dynamic": [],
    "mutating": [],
    "nonmutating": [], "nonisolated": [], "indirect": [], "optional": [], "prefix": [],
    "postfix": [],
    "infix": [], "distributed": [],
  ]
  private static let typeKinds: [String: TypeDeclaration.Kind] = [
    "class": .class, "actor": .class, "struct": .struct, "enum": .enum, "protocol": .protocol,
    "extension": .extension, "typealias": .alias,
  ]
  private static let memberKeywords: Set = [
    "func", "init", "var", "let", "case", "subscript", "deinit", "import", "associatedtype",
  ]

  var cursor: Cursor
  var outline: Outline

  consuming func read() -> Outline {
    let globals = members(of: nil)
    outline.globals = globals
    return outline
  }

  private mutating func members(of owner: String?) -> [Member] {
    var members: [Member] = []
    var traits: Member.Traits = []
    while !cursor.isAtEnd {
      guard cursor.kind == .word else {
        guard cursor.kind == .at else {
          cursor.skip()
          continue
        }
        traits.formUnion(cursor.isAt("IBOutlet", 1) ? [.attributed, .outlet] : .attributed)
        cursor.skipAttribute()
        continue
      }
      let word = cursor.text
      let namesType =
        word == "extension" || (cursor.peek(1).kind == .word && !startsDeclaration(at: 1))
      if let kind = Self.typeKinds[word], namesType {
        readType(kind, in: owner, isPrivate: traits.contains(.private))
      } else if let trait = Self.modifiers[word] {
        cursor.skip()
        // `private(set)` leaves reading open.
        let isForSetter = cursor.take(.openParen)
        traits.formUnion(isForSetter && trait == .private ? .privateSetter : trait)
        continue
      } else if word == "func" || (word == "init" && owner != nil) {
        members.append(function(traits: traits))
      } else if word == "var" || word == "let" || (word == "case" && owner != nil) {
        members += properties(traits: traits)
      } else {
        cursor.skip()
        if word == "import", Self.typeKinds[cursor.text] != nil || cursor.isAt("func") {
          cursor.skip()
        }
      }
      traits = []
    }
    return members
  }

  private func startsDeclaration(at distance: Int) -> Bool {
    let token = cursor.peek(distance)
    guard token.kind == .word else { return token.kind == .at || token.kind == .directive }
    let word = cursor.text(at: distance)
    return Self.memberKeywords.contains(word) || Self.modifiers[word] != nil
      || Self.typeKinds[word] != nil
  }

  private mutating func readType(_ kind: TypeDeclaration.Kind, in owner: String?, isPrivate: Bool) {
    cursor.skip()
    let span = cursor.token.span
    let written = cursor.takeSwiftType()
    let name = written.isArray ? "Array" : written.name
    var type = TypeDeclaration(kind: kind, name: owner.map { "\($0).\(name)" } ?? name, span: span)
    cursor.skipGenerics(afterSpace: true)
    if cursor.take(.colon) || cursor.take(spelled: "=") {
      repeat { type.inherited.append(cursor.takeSwiftType().name) } while cursor.take(.comma)
    }
    while kind != .alias, !cursor.isAtEnd, cursor.kind != .openBrace {
      if cursor.take(spelled: "Self"), cursor.take(.colon) {
        type.inherited.append(cursor.takeSwiftType().name)
      } else if cursor.kind != .openBrace {
        cursor.skip()
      }
    }
    if kind != .alias, cursor.kind == .openBrace {
      let name = type.name
      type.members = inside { $0.members(of: name) }
    }
    if kind == .extension, isPrivate {
      for index in type.members.indices { type.members[index].traits.insert(.private) }
    }
    outline.types.append(type)
  }

  private mutating func function(traits: Member.Traits) -> Member {
    let kind: Member.Kind = cursor.take(spelled: "func") ? .function : .initializer
    let span = cursor.token.span
    var member = Member(kind: kind, name: cursor.takeName(), span: span, traits: traits)
    if cursor.isAt("?") || cursor.isAt("!") { cursor.skip() }
    cursor.skipGenerics(afterSpace: true)
    if cursor.kind == .openParen { member.parameters = parameters() }
    while !cursor.isAtEnd, cursor.kind != .openBrace, !isAtNextDeclaration {
      if cursor.take(spelled: "->") { member.type = cursor.takeSwiftType() } else { cursor.skip() }
    }
    guard cursor.kind == .openBrace else { return member }
    let start = cursor.index
    member.body = cursor.contents
    cursor.skip()
    member.words = outline.addWords(since: start, of: cursor)
    return member
  }

  private var isAtNextDeclaration: Bool {
    cursor.kind == .semicolon || (cursor.token.startsLine && startsDeclaration(at: 0))
  }

  /// Also reads enum cases, which are written alike.
  private mutating func properties(traits: Member.Traits) -> [Member] {
    let kind: Member.Kind = cursor.isAt("case") ? .enumCase : .property
    let traits = cursor.isAt("let") ? traits.union(.constant) : traits
    var members: [Member] = []
    cursor.skip()
    repeat {
      guard cursor.kind == .word else { break }
      let span = cursor.token.span
      var member = Member(kind: kind, name: cursor.takeName(), span: span, traits: traits)
      if kind == .enumCase { cursor.take(.openParen) }
      if cursor.take(.colon) { member.type = cursor.takeSwiftType() }
      let start = cursor.index
      if cursor.take(spelled: "=") { member.value = value(endsAtAnyComma: kind == .enumCase) }
      if cursor.kind == .openBrace { readAccessors(of: &member) }
      member.words = outline.addWords(since: start, of: cursor)
      members.append(member)
    } while cursor.take(.comma)
    return members
  }

  private mutating func value(endsAtAnyComma: Bool) -> Span {
    let start = cursor.offset
    cursor.skip()
    while !cursor.isAtEnd, !isAtNextDeclaration {
      if cursor.kind == .openBrace, cursor.isAt("didSet", 1) || cursor.isAt("willSet", 1) { break }
      let bindsAnother = cursor.peek(2).kind == .colon || cursor.isAt("=", 2)
      if cursor.kind == .comma, endsAtAnyComma || bindsAnother { break }
      cursor.skip()
    }
    return Span(start, cursor.endOffset)
  }

  private mutating func readAccessors(of member: inout Member) {
    let whole = cursor.contents
    inside { reader in
      while reader.cursor.kind == .at { reader.cursor.skipAttribute() }
      if reader.cursor.isAt("mutating") || reader.cursor.isAt("nonmutating") {
        reader.cursor.skip()
      }
      guard ["get", "set", "didSet", "willSet"].contains(reader.cursor.text) else {
        member.body = whole
        return
      }
      var accessor = ""
      while !reader.cursor.isAtEnd {
        if reader.cursor.isAt("get") || reader.cursor.isAt("willSet") {
          accessor = reader.cursor.text
        }
        if reader.cursor.kind == .openBrace {
          let body = reader.cursor.contents
          if accessor == "get" { member.body = body } else { member.observers.append(body) }
          if accessor == "willSet" { member.willSet = body }
          accessor = ""
        }
        reader.cursor.skip()
      }
    }
  }
}

extension TokenReader {
  /// A Swift function's, at their opening parenthesis.
  mutating func parameters() -> [Parameter] {
    list { reader in
      var names: [String] = []
      while reader.cursor.kind == .at { reader.cursor.skipAttribute() }
      while reader.cursor.kind == .word { names.append(reader.cursor.takeName()) }
      // Swift 2 put these before the name.
      if names.count > 1, ["var", "let", "inout"].contains(names[0]) { names.removeFirst() }
      guard let name = names.last, reader.cursor.take(.colon) else { return nil }
      var parameter = Parameter(label: names[0] == "_" ? nil : names[0], name: name)
      parameter.type = reader.cursor.takeSwiftType()
      parameter.isVariadic = reader.cursor.take(spelled: "...")
      if reader.cursor.take(spelled: "=") {
        let start = reader.cursor.offset
        reader.cursor.skip(until: .comma)
        parameter.defaultValue = Span(start, reader.cursor.endOffset)
      }
      return parameter
    }
  }
}
