import LayoutModel

/// What each id of a layout file names. Every constraint asks twice, so it looks ids up by their
/// bytes, without making and hashing a `String`.
struct IDTable {
  struct Entry {
    /// Nil for a constraint.
    var item: Item?
    var line: Int
  }

  private struct Record {
    var entry: Entry
    /// Where the id lies in `spellings`.
    var start, count: Int32
    var hash: UInt32
  }

  /// It differs from run to run, so that no file's ids can be made to collide.
  private let seed = UInt64(truncatingIfNeeded: 0.hashValue)
  private var spellings: [UInt8] = []
  private var records: [Record] = []
  /// An open-addressing table of indices into `records`, at most half full.
  private var slots = [Int32](repeating: -1, count: 16)
  /// Ids beyond ASCII, which can be equal without having the same bytes.
  private var others: [String: Entry] = [:]
  /// Whether any id looks like those that are given to the nameless.
  private(set) var hasLineIDs = false

  subscript(id: String) -> Entry? {
    var id = id
    return id.withUTF8 { self[bytes: $0] }
  }

  subscript(bytes id: UnsafeBufferPointer<UInt8>) -> Entry? {
    guard let hash = hash(ofASCII: id) else { return others[String(decoding: id, as: UTF8.self)] }
    let index = slots[slot(for: id, hash: hash)]
    return index < 0 ? nil : records[Int(index)].entry
  }

  /// Adds an id, unless it is there. Returns the entry that it already had.
  @discardableResult
  mutating func insert(_ id: String, for item: Item?, line: Int) -> Entry? {
    var copy = id
    return copy.withUTF8 { bytes in
      if bytes.starts(with: "line:".utf8) { hasLineIDs = true }
      let entry = Entry(item: item, line: line)
      guard let hash = hash(ofASCII: bytes) else {
        if let earlier = others[id] { return earlier }
        others[id] = entry
        return nil
      }
      let slot = slot(for: bytes, hash: hash)
      if slots[slot] >= 0 { return records[Int(slots[slot])].entry }
      slots[slot] = Int32(records.count)
      records.append(
        Record(entry: entry, start: Int32(spellings.count), count: Int32(bytes.count), hash: hash))
      spellings += bytes
      if 2 * records.count > slots.count { grow() }
      return nil
    }
  }

  private func hash(ofASCII id: UnsafeBufferPointer<UInt8>) -> UInt32? {
    var hash = seed
    for byte in id {
      guard byte < 0x80 else { return nil }
      hash = (hash ^ hash >> 32 ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15
    }
    return UInt32(hash >> 32)
  }

  /// The slot that holds an id, or else the empty one where it belongs.
  private func slot(for id: UnsafeBufferPointer<UInt8>, hash: UInt32) -> Int {
    var slot = Int(hash) & (slots.count - 1)
    while slots[slot] >= 0 {
      let record = records[Int(slots[slot])]
      if record.hash == hash, record.count == id.count, spellings.holds(id, at: Int(record.start)) {
        break
      }
      slot = (slot + 1) & (slots.count - 1)
    }
    return slot
  }

  private mutating func grow() {
    slots = [Int32](repeating: -1, count: 4 * slots.count)
    for index in records.indices {
      var slot = Int(records[index].hash) & (slots.count - 1)
      while slots[slot] >= 0 { slot = (slot + 1) & (slots.count - 1) }
      slots[slot] = Int32(index)
    }
  }
}
