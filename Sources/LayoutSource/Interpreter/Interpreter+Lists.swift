/// The standard library's collections, as far as layout code leans on them.
extension Interpreter {
  func element(of collection: Value, at key: Value) -> Value {
    collection.map { option in
      switch (option, key) {
      case (.list(let elements), .number(let position)):
        let index = Int(exactly: position).flatMap { elements.indices.contains($0) ? $0 : nil }
        return index.map { elements[$0] } ?? .unknown
      case (.list(let elements), _): return elements.reduce(.unknown) { $1.joined(with: $0) }
      case (.table(let pairs), _): return pairs.first { $0.key.isSame(as: key) }?.value ?? .unknown
      default: return .unknown
      }
    }
  }

  func property(_ name: String, ofList elements: [Value]) -> Value {
    switch name {
    case "first", "firstObject": return elements.first ?? .null
    case "last", "lastObject": return elements.last ?? .null
    case "count": return .number(Double(elements.count))
    case "isEmpty": return .flag(elements.isEmpty)
    case "indices": return .list(elements.indices.map { .number(Double($0)) })
    // SnapKit's way from a statement to its constraints.
    case "lazy", "copy", "mutableCopy", "constraint", "layoutConstraints", "with", "and":
      return .list(elements)
    default: return .unknown
    }
  }

  /// The list after a call that changes it; nil for any other call.
  func changedList(_ list: Value, by name: String, _ arguments: [Passed]) -> Value? {
    let addsMany =
      name == "appendContentsOf" || name == "addObjectsFromArray" || arguments["contentsOf"] != nil
    let adds = addsMany || name == "append" || name == "addObject" || name == "insert"
    guard adds || name == "removeAll" || name == "removeAllObjects" else { return nil }
    let isList = list.options.contains(where: \.isList)
    guard isList || list.options.isEmpty else { return nil }
    guard adds else { return arguments.isEmpty ? .list([]) : nil }
    let added = arguments.first?.value ?? .unknown
    let changed = Value.flatList(elements(of: list) + (addsMany ? elements(of: added) : [added]))
    return list.isList ? changed : changed.opened
  }

  func call(_ name: String, onList elements: [Value], _ arguments: [Passed]) -> Value? {
    switch name {
    case "forEach", "map", "compactMap", "flatMap", "enumerateObjectsUsingBlock":
      guard let function = arguments.first?.value else { return nil }
      var results: [Value] = []
      forEachElement(of: .list(elements)) { element, _ in
        guard case .closure(let closure) = function else { return results.append(.unknown) }
        results.append(call(closure, [element]))
      }
      guard name != "map" else { return .flatList(results) }
      return .flatList(
        results.filter { $0.isPresent != false }.flatMap {
          $0.isList ? self.elements(of: $0) : [$0]
        })
    case "enumerated", "enumerate":
      return .list(
        elements.enumerated().map { tuple([("offset", .number(Double($0))), ("element", $1)]) })
    case "reversed", "reverse": return .list(elements.reversed())
    case "dropFirst" where arguments.isEmpty: return .list(Array(elements.dropFirst()))
    case "dropLast" where arguments.isEmpty: return .list(elements.dropLast())
    case "filter", "sorted": return Value.list(elements).opened
    case "joined": return .flatList(elements.flatMap(\.leaves))
    case "objectAtIndex":
      return element(of: .list(elements), at: arguments.first?.value ?? .unknown)
    case "arrayByAddingObjectsFromArray", "arrayByAddingObject":
      return .flatList(elements + (arguments.first?.value.leaves ?? []))
    case "firstIndex", "lastIndex", "index":
      guard run != nil, let sought = arguments["of"]?.value, sought.objects.first?.isItem == true
      else { return nil }
      let answers = elements.map { equality($0, sought) }
      guard !answers.contains(nil) else { return .unknown }
      let place = name == "lastIndex" ? answers.lastIndex(of: true) : answers.firstIndex(of: true)
      return place.map { .number(Double($0)) } ?? .null
    case "contains":
      let answers = elements.map { equality($0, arguments.first?.value ?? .unknown) }
      let isView = arguments.first?.value.objects.first?.isItem == true
      if run != nil, isView, answers.allSatisfy({ $0 == false }) { return .flag(false) }
      // An option set's member may stand for several others, as `.all` does.
      return answers.contains(true) ? .flag(true) : .unknown
    default: return nil
    }
  }
}
