//! Reads bytes, within a limit, and decodes them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{DecoderResult, UTF_8};

use super::error::InputError;
use super::line::Lines;

/// The most input that is read: 256 MiB.
pub const MAX_BYTES: usize = 256 << 20;

/// Decoded input.
///
/// ```
/// use ringnim::text::Text;
///
/// let from_powershell = b"\xff\xfeB\0o\0b\0".to_vec();
/// assert_eq!(Text::decode(from_powershell)?, Text::from("Bob"));
/// # Ok::<(), ringnim::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(String);

impl Text {
    /// Reads and decodes a file.
    pub fn open(path: &Path) -> Result<Text, InputError> {
        Text::decode(read_file(path)?)
    }

    /// Decodes UTF-8, or UTF-16 that starts with a byte-order mark.
    pub fn decode(bytes: Vec<u8>) -> Result<Text, InputError> {
        // Plain UTF-8 is taken as it is, since a large script would be slow to copy.
        let mut text = match String::from_utf8(bytes) {
            Ok(text) if !text.starts_with('\u{feff}') => text,
            Ok(marked) => transcode(marked.as_bytes())?,
            Err(other) => transcode(other.as_bytes())?,
        };
        if text.contains('\0') {
            return Err(binary());
        }
        // DOS tools end a file with Ctrl-Z.
        if text.ends_with('\x1a') {
            text.pop();
        }
        Ok(Text(text))
    }

    /// The whole text, blank lines and comments included.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The lines that say something: no blanks, comments or Markdown fences.
    pub(crate) fn lines(&self) -> Lines<'_> {
        Lines::new(&self.0)
    }
}

impl From<&str> for Text {
    /// Takes text that is already decoded, such as a paste. A NUL, which no file may hold, is replaced.
    fn from(text: &str) -> Text {
        Text(text.replace('\0', "\u{fffd}"))
    }
}

/// The bytes of a file, unless they are more than [`MAX_BYTES`].
pub fn read_file(path: &Path) -> Result<Vec<u8>, InputError> {
    if path.is_dir() {
        return Err(InputError::new("this is a directory", "a text file"));
    }
    read_bytes(File::open(path).map_err(unreadable)?)
}

/// The bytes of a stream. An endless one is refused once it passes [`MAX_BYTES`].
pub fn read_bytes(source: impl Read) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(unreadable)? > MAX_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Decodes by the byte-order mark, or as UTF-8 if there is none.
fn transcode(bytes: &[u8]) -> Result<String, InputError> {
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.ok_or_else(too_large)?);
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::InputEmpty, _) => Ok(text),
        _ if text.contains('\0') => Err(binary()),
        _ => Err(undecodable(&text, decoder.encoding().name())),
    }
}

/// The error for the byte that follows the `valid` text.
fn undecodable(valid: &str, encoding: &str) -> InputError {
    let line = 1 + valid.matches(['\n', '\r']).count() - valid.matches("\r\n").count();
    let start = valid.rsplit(['\n', '\r']).next().unwrap_or_default();
    let shown = format!("{start}\u{fffd}");
    let cause = format!("this is not valid {encoding}: the file is binary, or in another encoding");
    InputError::new(cause, ENCODINGS).at(line, &shown, start.len()..shown.len())
}

const ENCODINGS: &str = "text saved as UTF-8, or as UTF-16 with a byte-order mark";

fn binary() -> InputError {
    InputError::new(
        "this is binary data, or UTF-16 without a byte-order mark: it holds NUL bytes",
        ENCODINGS,
    )
}

fn unreadable(error: io::Error) -> InputError {
    InputError::new(format!("cannot be read: {error}"), "a readable text file")
}

fn too_large() -> InputError {
    InputError::new(
        "the input is too large",
        format!("at most {} MiB", MAX_BYTES >> 20),
    )
}
