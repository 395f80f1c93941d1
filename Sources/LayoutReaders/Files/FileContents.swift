import LayoutModel

/// The whole of a file such as a config or a baseline, read as any input is.
package func fileContents(at path: String) throws(InputProblem) -> [UInt8] {
  try fileContents(at: path) { () throws(ReadFailure) in try FileSource(path: path) }
}

/// The whole of a source. `path` is what a problem calls it.
package func fileContents(at path: String, from open: () throws(ReadFailure) -> any ByteSource)
  throws(InputProblem) -> [UInt8]
{
  do {
    var source = TextSource(try open(), isInterrupted: { false })
    return try source.readWhole()
  } catch {
    throw error.problem(in: path)
  }
}
