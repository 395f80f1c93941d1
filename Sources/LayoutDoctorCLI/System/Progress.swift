/// A counter on standard error, shown only on a terminal.
struct Progress: Sendable {
  private let verb: String
  private let noun: String
  private let isShown = Stream.error.isTerminal && environmentValue("TERM") != "dumb"

  init(_ verb: String, _ noun: String) {
    (self.verb, self.noun) = (verb, noun)
  }

  @Sendable func show(_ done: Int, of total: Int) {
    if isShown, total > 1 { try? Stream.error.write("\r\(verb) \(done) of \(total) \(noun)") }
  }

  func clear() {
    if isShown { try? Stream.error.write("\r\u{1B}[K") }
  }
}
