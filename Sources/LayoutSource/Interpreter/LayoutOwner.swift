import CodeSyntax
import LayoutModel
import LayoutReaders

/// What is interpreted into one layout.
enum LayoutOwner: Sendable {
  case type(DeclaredType)
  /// A scene, cell or top-level view, with the classes whose outlets lead into it.
  case scene(ViewLayout, outlets: [Outlet], isDependency: Bool)
  /// The functions of one file that belong to no class: wrappers, factories and free functions.
  case shared([Declaration])

  static func all(in index: Index, nibs: [Nib]) -> [LayoutOwner] {
    var owners: [LayoutOwner] = []
    var joined: Set<ObjectIdentifier> = []
    for nib in nibs {
      let byDestination = Dictionary(grouping: nib.outlets, by: \.destinationID)
      for layout in nib.layouts {
        let ids = layout.views.map(\.id) + layout.guides.map(\.id) + layout.constraints.map(\.id)
        let outlets = ids.flatMap { byDestination[$0] ?? [] }.sorted { $0.line < $1.line }
        joined.formUnion(
          outlets.compactMap { index.classNamed($0.ownerClass, near: nib.path) }.map(
            ObjectIdentifier.init))
        owners.append(.scene(layout, outlets: outlets, isDependency: nib.isDependency))
      }
    }
    var shared = index.globals.filter { $0.mentions(index.buildingWords) }
    for type in index.types where type.handlesViews {
      let building = type.declarations.filter { $0.mentions(index.buildingWords) }
      shared += building.filter(\.isShared)
      let setsConstants = { type.declarations.contains { $0.mentions(index.constantWords) } }
      guard type.kind == .class, !joined.contains(ObjectIdentifier(type)) else { continue }
      if building.contains(where: { !$0.isShared }) || setsConstants() || type.place.file.isFragment
      {
        owners.append(.type(type))
      }
    }
    let byFile = Dictionary(grouping: shared, by: \.file.path)
    return owners + byFile.sorted { $0.key < $1.key }.map { .shared($0.value) }
  }

  /// An interpreter in which no code has run, and the instances whose code is to run.
  func start(with index: Index, run: Run? = nil) -> (interpreter: Interpreter, owners: [Object]) {
    switch self {
    case .type(let type):
      let interpreter = Interpreter(index: index, file: type.place.file, run: run)
      interpreter.ownTypes = [type]
      return (interpreter, [interpreter.newObject(ClassName(type.shortName, type), at: type.place)])
    case .scene(let layout, let outlets, _):
      let nowhere = SourceFile(
        SourceText([], language: .swift), path: layout.position.path, isDependency: false)
      let interpreter = Interpreter(index: index, file: nowhere, run: run)
      run?.nib = layout
      return (interpreter, interpreter.load(layout, outlets: outlets))
    case .shared(let declarations):
      return (Interpreter(index: index, file: declarations[0].file), [])
    }
  }

  func interpret(with index: Index) -> CodeLayout {
    switch self {
    case .type(let type):
      let (interpreter, objects) = start(with: index)
      interpreter.runEntries(of: objects[0], isFromNib: false)
      let empty = ViewLayout(name: type.name, position: type.place.range.start)
      return CodeLayout(interpreter, addingTo: empty, isDependency: type.place.file.isDependency)
    case .scene(let layout, let outlets, let isDependency):
      let (interpreter, owners) = start(with: index)
      for owner in owners { interpreter.runEntries(of: owner, isFromNib: true) }
      var joined = CodeLayout(interpreter, addingTo: layout, isDependency: isDependency)
      for outlet in outlets.reversed() where !outlet.isCollection {
        guard let view = layout.views.firstIndex(where: { $0.id == outlet.destinationID }) else {
          continue
        }
        let range = SourceRange(from: layout.position(ofLine: outlet.line))
        joined.outlets[view] = SceneMatcher.Match(range: range, outlet: outlet.property)
      }
      return joined
    case .shared(let declarations):
      let file = declarations[0].file
      let interpreter = start(with: index).interpreter
      for declaration in declarations { interpreter.runShared(declaration) }
      let empty = ViewLayout(
        name: String(file.path.fileName), position: SourcePosition(path: file.path))
      return CodeLayout(interpreter, addingTo: empty, isDependency: file.isDependency)
    }
  }
}
