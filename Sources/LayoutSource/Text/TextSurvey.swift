import CodeSyntax

/// Finds all that a project's code sets on a view, wherever the view is handed.
final class TextSurvey {
  /// Every value that each property may be given.
  struct Settings {
    var values: [String: [Constant]] = [:]
    /// Whether code that cannot be followed may give it text.
    var isExposed = false
    /// Whether a limit on the work was reached.
    var isIncomplete = false
  }

  /// How many calls deep a view is followed.
  private static let deepest = 3

  private let index: Index
  private let budget = ConstantReader.Budget()
  private var collected: [ObjectIdentifier: TextWriteCollector] = [:]
  private var writesByName: [String: [TextWrite]] = [:]
  /// By a property's name: the classes whose view there is also put in another variable.
  private var storedElsewhere: [String: [String]] = [:]
  private var membersByName: [String: [Declaration]] = [:]

  /// Only code that mentions one of the names is read.
  init(_ index: Index, names: Set<String>) {
    self.index = index
    let words = WordSet(names.flatMap { [$0, "_" + $0] })
    for declaration in index.types.lazy.flatMap(\.declarations)
    where names.contains(declaration.member.name) || declaration.mentions(words) {
      for write in collector(of: declaration).writes {
        if case .holds(.property(let name, let owner?)) = write.effect {
          storedElsewhere[name, default: []].append(owner)
        }
        guard case .property(let name, _) = write.target, names.contains(name) else { continue }
        writesByName[name, default: []].append(write)
      }
    }
  }

  private func members(named name: String) -> [Declaration] {
    if let known = membersByName[name] { return known }
    let word = Word(name)
    let found =
      index.types.flatMap { $0.declarations(named: name, word) }
      + index.globals.filter { $0.member.name == name }
    membersByName[name] = found
    return found
  }

  /// For the view in a property of a class.
  func addSettings(
    ofProperty name: String, in holder: DeclaredType, class viewClass: ClassName,
    to settings: inout Settings
  ) {
    let declared = holder.lineage.lazy.compactMap { $0.declarations(named: name).first }.first
    let isPrivate = declared?.isPrivate == true
    lazy var isOnlyOfItsName = members(named: name).count == 1
    let isOwn = { (owner: String) in
      holder.lineage.contains { $0.shortName == owner }
        || self.index.classes(named: owner).contains { $0.classes.contains(holder.shortName) }
    }
    for write in writesByName[name] ?? [] {
      guard case .property(_, let owner) = write.target else { continue }
      if owner.map(isOwn) ?? isOnlyOfItsName {
        add(write, of: viewClass, to: &settings, given: [:], depth: 0)
      } else if owner == nil, !isPrivate, case .sets = write.effect {
        settings.isExposed = true
      }
    }
    if storedElsewhere[name]?.contains(where: isOwn) == true { settings.isExposed = true }
  }

  /// For a view that only a variable holds. One that a shared function made is found by the
  /// variable's name, if the class has no other of that name.
  func settings(
    ofLocal name: String, in user: DeclaredType?, madeAt offset: Int, by maker: Declaration,
    class viewClass: ClassName
  ) -> Settings {
    var settings = ownSettings(of: viewClass)
    var (target, declaration) = (
      TextWrite.Target.made(path: maker.file.path, offset: offset), maker
    )
    let namesakes = (user?.declarations ?? []).flatMap { declaration in
      collector(of: declaration).madeLocals[name, default: []].map { ($0, declaration) }
    }
    if namesakes.count == 1, collector(of: maker).returned.contains(target) {
      (target, declaration) = namesakes[0]
    }
    add(writesTo: [target], in: declaration, of: viewClass, to: &settings, given: [:], depth: 0)
    return settings
  }

  /// What a subclass does to itself, from which every view's settings start.
  func ownSettings(of viewClass: ClassName) -> Settings {
    budget.renew()
    var settings = Settings()
    for type in index.lineage(of: viewClass) where type.kind == .class {
      for declaration in type.declarations {
        add(
          writesTo: [.receiver], in: declaration, of: viewClass, to: &settings, given: [:],
          depth: Self.deepest - 1)
      }
    }
    // Its own setters only pass on the text that they are given.
    for property in ["text", "title", "frame"] {
      settings.values[property]?.removeAll { $0 == .unknown }
      settings.isExposed = settings.isExposed || settings.values[property] != nil
    }
    return settings
  }

  private func add(
    writesTo targets: [TextWrite.Target], in declaration: Declaration, of viewClass: ClassName,
    to settings: inout Settings, given: [String: Constant], depth: Int
  ) {
    guard depth <= Self.deepest else { return }
    let writes = collector(of: declaration).writesByTarget
    for write in targets.flatMap({ writes[$0] ?? [] }) {
      add(write, of: viewClass, to: &settings, given: given, depth: depth)
    }
  }

  private func add(
    _ write: TextWrite, of viewClass: ClassName, to settings: inout Settings,
    given: [String: Constant], depth: Int
  ) {
    guard budget.spend() else {
      settings.isIncomplete = true
      return
    }
    switch write.effect {
    case .sets(let property, let values):
      let reader = reader(for: write, given: given)
      settings.values[property, default: []] +=
        values.isEmpty ? [.unknown] : values.map(reader.read)
    case .holds(let held):
      guard case .made = held else { return }
      add(
        writesTo: [held], in: write.declaration, of: viewClass, to: &settings, given: given,
        depth: depth + 1)
    case .calls(let name, let arguments, let role):
      let candidates =
        role == .receiver
        ? index.lineage(of: viewClass).flatMap { $0.declarations(named: name) }
        : functions(named: name, from: write.declaration)
      guard !candidates.isEmpty else { return }
      let reader = reader(for: write, given: given)
      let passed = ConstantArguments(all: arguments.map { ($0.label, reader.read($0.value)) })
      for called in candidates {
        guard let inner = reader.entering(called, passed) else { continue }
        add(
          writesTo: targets(for: role, in: called, arguments: arguments), in: called, of: viewClass,
          to: &settings, given: inner.locals, depth: depth + 1)
      }
    }
  }

  /// What the view is to a function that is called.
  private func targets(for role: TextWrite.Role, in called: Declaration, arguments: [Argument])
    -> [TextWrite.Target]
  {
    switch role {
    case .receiver: return [.receiver]
    case .result:
      return called.member.kind == .initializer ? [.receiver] : collector(of: called).returned
    case .argument(let position):
      let label = arguments[position].label
      let earlier = arguments[..<position].count { $0.label == label }
      let parameter = called.member.parameters.filter { $0.label == label }.dropFirst(earlier).first
      return parameter.map { [.parameter($0.name)] } ?? []
    }
  }

  /// The caller's own, or else any that belong to no instance.
  private func functions(named name: String, from caller: Declaration) -> [Declaration] {
    if name.startsInUpperCase,
      let type = index.resolve(name, in: caller.owner, file: caller.file).type
    {
      return type.declarations.filter { $0.member.kind == .initializer }
    }
    let own = (caller.owner?.lineage ?? []).flatMap { $0.declarations(named: name) }
    return own.isEmpty ? members(named: name).filter(\.isShared) : own
  }

  private func reader(for write: TextWrite, given: [String: Constant]) -> ConstantReader {
    var reader = ConstantReader(index: index, declaration: write.declaration, budget: budget)
    for parameter in write.declaration.member.parameters {
      reader.locals[parameter.name] = given[parameter.name] ?? .unknown
    }
    reader.earlier = collector(of: write.declaration).constants[..<write.constantCount]
    return reader
  }

  private func collector(of declaration: Declaration) -> TextWriteCollector {
    let collector = collected[ObjectIdentifier(declaration)] ?? TextWriteCollector(declaration)
    collected[ObjectIdentifier(declaration)] = collector
    return collector
  }
}
