//! Writing to standard output and standard error, either of which may be closed.

use std::io::{self, BufWriter, Write};

/// The capacity of a pipe on Linux, so that one write can fill it.
const OUTPUT_BUFFER_BYTES: usize = 64 << 10;
/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "ringnim: {message}");
}

/// Standard output, with a buffer that the caller must flush.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, Stdout(io::stdout().lock()))
}

/// Standard output, for which a reader that has left (`| head -1`) is no error and does not change the exit code.
struct Stdout(io::StdoutLock<'static>);

/// The result of a write, but `otherwise` if the reader has left.
fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    result.or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(otherwise),
        kind => Err(io::Error::new(
            kind,
            format!("cannot write to standard output: {error}"),
        )),
    })
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}
