import CodeSyntax

/// A project's declarations by name. It changes only while it is built.
final class Index: @unchecked Sendable {
  private static let longestLineage = 40

  private(set) var types: [DeclaredType] = []
  private(set) var globals: [Declaration] = []
  private var typesByName: [String: [DeclaredType]] = [:]
  private var classesByShortName: [String: [DeclaredType]] = [:]
  private var frameworkLineages: [String: [DeclaredType]] = [:]
  private var shortNames: Set<String> = []
  /// The short names of the types inside others. Only these need a search of the enclosing types.
  private var nestedNames: Set<String> = []
  private var globalsByName: [String: [Declaration]] = [:]
  /// Words that show a body to make constraints or place views, itself or through a wrapper.
  private(set) var buildingWords = WordSet(Idioms.buildingWords)
  /// Words that show a body to change a layout, or to lead to one that does.
  private(set) var layoutWords = WordSet(
    Idioms.buildingWords + Idioms.changingWords + Idioms.settingWords)

  let activationWords = WordSet(Idioms.activations.keys + ["isActive"])
  private(set) var memberNames = WordSet([])
  let stackWords = WordSet(["axis", "alignment", "spacing"])
  let constantWords = WordSet(["constant", "setConstant"])

  init(_ files: [SourceFile]) {
    for file in files {
      for part in file.outline.types where part.kind != .extension {
        newType(part, named: part.name, in: file).add(part, from: file)
      }
      globals += file.outline.globals.map { Declaration($0, in: file, of: nil) }
    }
    for file in files {
      for part in file.outline.types where part.kind == .extension {
        let name = resolvingAlias(part.name, near: file)
        let extended = type(named: name, near: file.path) ?? newType(part, named: name, in: file)
        extended.add(part, from: file)
      }
    }
    for type in types {
      for word in type.memberWords { memberNames.insert(word) }
    }
    globalsByName = Dictionary(grouping: globals, by: \.member.name)
    for type in types { traceLineage(of: type) }
    for name in Set(Idioms.superclasses.keys).union(types.filter { !$0.isDeclared }.map(\.name)) {
      frameworkLineages[name] =
        Idioms.classes(above: name).lazy.compactMap { self.typesByName[$0]?.first }.first?.lineage
    }
    spreadWords()
  }

  deinit {
    for type in types { type.lineage = [] }
  }

  private func newType(_ part: TypeDeclaration, named name: String, in file: SourceFile)
    -> DeclaredType
  {
    let type = DeclaredType(part, named: name, in: file)
    types.append(type)
    typesByName[name, default: []].append(type)
    shortNames.insert(type.shortName)
    if type.shortName != name { nestedNames.insert(type.shortName) }
    if part.kind == .class { classesByShortName[type.shortName, default: []].append(type) }
    return type
  }

  private func resolvingAlias(_ name: String, near file: SourceFile) -> String {
    guard let alias = type(named: name, near: file.path), alias.kind == .alias else { return name }
    return alias.inherited.first ?? name
  }

  func type(named name: String, near path: String) -> DeclaredType? {
    typesByName[name].flatMap { Self.nearest(of: $0, to: path) }
  }

  /// The class that a log or a storyboard means, which names no enclosing type.
  func classNamed(_ shortName: String, near path: String = "") -> DeclaredType? {
    classesByShortName[shortName].flatMap { Self.nearest(of: $0, to: path) }
  }

  func classes(named shortName: String) -> [DeclaredType] { classesByShortName[shortName] ?? [] }

  private static func nearest(of types: [DeclaredType], to path: String) -> DeclaredType? {
    guard types.count > 1 else { return types.first }
    return types.max { $0.place.file.nearness(to: path) < $1.place.file.nearness(to: path) }
  }

  /// The type that a name means inside `context`, or the bare name of one that the project lacks.
  func resolve(_ name: String, in context: DeclaredType?, file: SourceFile) -> ClassName {
    let shortName = name.lastComponent
    guard shortNames.contains(shortName) else { return ClassName(shortName) }
    var found: DeclaredType?
    let mayBeNested = nestedNames.contains(shortName)
    var outer = mayBeNested ? context?.name : nil
    while found == nil, let prefix = outer {
      found = type(named: "\(prefix).\(name)", near: file.path)
      outer = prefix.outerComponents
    }
    let ancestors = mayBeNested ? context?.lineage.dropFirst() : nil
    for ancestor in ancestors ?? [] where found == nil {
      found = type(named: "\(ancestor.name).\(name)", near: file.path)
    }
    found = found ?? type(named: name, near: file.path) ?? type(named: shortName, near: file.path)
    guard let alias = found, alias.kind == .alias else { return ClassName(shortName, found) }
    let target = alias.inherited.first ?? ""
    let aliased = type(named: target, near: file.path)
    return ClassName(target.lastComponent, aliased?.kind == .alias ? nil : aliased)
  }

  func globals(named name: String, near file: SourceFile) -> [Declaration] {
    let visible = globalsByName[name]?.filter {
      $0.file === file || !$0.isPrivate
    }
    return (visible ?? []).sorted {
      $0.file.nearness(to: file.path) > $1.file.nearness(to: file.path)
    }
  }

  /// The project's types that give members to a class, which it may not declare or extend itself.
  func lineage(of name: ClassName) -> [DeclaredType] {
    name.type?.lineage ?? frameworkLineages[name.name] ?? []
  }

  private func traceLineage(of type: DeclaredType) {
    var current = ClassName(type.shortName, type)
    var protocols: [DeclaredType] = []
    while type.classes.count < Self.longestLineage, !type.classes.contains(current.name) {
      type.classes.append(current.name)
      var superclass = Idioms.superclasses[current.name].map {
        ClassName($0, typesByName[$0]?.first)
      }
      if let known = current.type {
        type.lineage.append(known)
        let outer = known.name.outerComponents.flatMap {
          self.type(named: $0, near: known.place.file.path)
        }
        let parents = known.inherited.map { resolve($0, in: outer, file: known.place.file) }
        protocols += parents.compactMap(\.type).filter { $0.kind == .protocol }
        if known.kind == .class { superclass = parents.first { $0.type?.kind != .protocol } }
        if known.kind == .protocol {
          superclass = parents.first { Idioms.superclasses[$0.name] != nil }
        }
      }
      guard let superclass else { break }
      current = superclass
    }
    while type.lineage.count < Self.longestLineage, !protocols.isEmpty {
      let next = protocols.removeFirst()
      guard !type.lineage.contains(where: { $0 === next }) else { continue }
      type.lineage.append(next)
      protocols += next.inherited.compactMap { self.type(named: $0, near: next.place.file.path) }
        .filter { $0.kind == .protocol }
    }
  }

  /// A caller of a wrapper is as telling as the wrapper's body. Names only choose what is read.
  private func spreadWords() {
    let rounds = 3
    let direct = buildingWords
    for type in types {
      let className = ClassName(type.shortName, type)
      type.handlesViews =
        className.isView || className.isController
        || type.declarations.contains { $0.mentions(direct) }
    }
    let functions = (types.filter(\.handlesViews).flatMap(\.declarations) + globals).filter {
      $0.member.kind != .initializer && ($0.member.body != nil || !$0.member.observers.isEmpty)
    }
    for _ in 0..<rounds {
      let leading = functions.filter { $0.mentions(layoutWords) }
      let wrappers = leading.filter {
        $0.isShared && $0.member.kind == .function && $0.mentions(buildingWords)
      }
      for function in leading { layoutWords.insert(Word(function.member.name)) }
      for wrapper in wrappers { buildingWords.insert(Word(wrapper.member.name)) }
    }
    for word in Idioms.supplyingWords { layoutWords.insert(Word(word)) }
  }
}

/// A type's short name, with its declaration if the project has or extends it.
struct ClassName {
  var name: String
  var type: DeclaredType?

  init(_ name: String, _ type: DeclaredType? = nil) {
    self.name = name
    self.type = type
  }

  /// Itself and its superclasses, as far as they are known.
  var classes: [String] { type?.classes ?? Idioms.classes(above: name) }
  var isView: Bool { Idioms.isView(classes) }
  var isGuide: Bool { classes.last?.hasSuffix("LayoutGuide") == true }
  var isController: Bool { classes.last?.hasSuffix("Controller") == true }
}
