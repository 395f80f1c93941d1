import Foundation

extension Array where Element: Sendable {
  /// `map` on every core, with results in order. Parsing and interpreting recurse, and a pool's
  /// threads have only 512 KB of stack on macOS, so these threads are its own.
  package func parallelMap<Result: Sendable>(
    progress: @escaping @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in },
    _ transform: @escaping @Sendable (Element) -> Result
  ) -> [Result] {
    let lock = NSLock()
    let group = DispatchGroup()
    nonisolated(unsafe) var pending = indices.makeIterator()
    nonisolated(unsafe) var results = [Result?](repeating: nil, count: count)
    nonisolated(unsafe) var done = 0
    for _ in 0..<Swift.min(count, ProcessInfo.processInfo.activeProcessorCount) {
      group.enter()
      let thread = Thread {
        while let index = lock.withLock({ pending.next() }) {
          let result = transform(self[index])
          lock.withLock {
            results[index] = result
            done += 1
            progress(done, count)
          }
        }
        group.leave()
      }
      thread.stackSize = 64 << 20
      thread.start()
    }
    group.wait()
    return results.compactMap { $0 }
  }
}
