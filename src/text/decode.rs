//! Reads bytes, within a limit, and decodes them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::error::{InputError, InputErrorKind};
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
        if path.is_dir() {
            return Err(InputError::new(
                InputErrorKind::Unreadable,
                "this is a directory",
                "a text file",
            ));
        }
        let file = File::open(path).map_err(unreadable)?;
        if file
            .metadata()
            .is_ok_and(|metadata| metadata.len() > MAX_BYTES as u64)
        {
            return Err(too_large());
        }
        Text::read(file)
    }

    /// Reads and decodes a stream. An endless one is refused once it passes [`MAX_BYTES`].
    pub fn read(source: impl Read) -> Result<Text, InputError> {
        let mut bytes = Vec::new();
        source
            .take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        Text::decode(bytes)
    }

    /// Decodes UTF-8 or UTF-16 of either byte order, with or without a byte-order mark.
    pub fn decode(bytes: Vec<u8>) -> Result<Text, InputError> {
        if bytes.len() > MAX_BYTES {
            return Err(too_large());
        }
        let mut text = match bytes[..] {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, _, ..] => utf16(&bytes, u16::from_be_bytes)?,
            _ if bytes.contains(&0) => {
                // Without a mark or an ASCII start, the line ends show the byte order.
                let has_lines = |unit: &fn([u8; 2]) -> u16| {
                    bytes
                        .as_chunks()
                        .0
                        .iter()
                        .filter(|&&pair| unit(pair) == u16::from(b'\n'))
                        .nth(1)
                        .is_some()
                };
                let order = [u16::from_le_bytes, u16::from_be_bytes]
                    .into_iter()
                    .find(has_lines);
                order
                    .and_then(|unit| utf16(&bytes, unit).ok())
                    .ok_or_else(binary)?
            }
            _ => String::from_utf8(bytes).map_err(|error| {
                let valid =
                    String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
                undecodable(&valid, "UTF-8")
            })?,
        };
        if text.contains('\0') {
            return Err(binary());
        }
        // DOS tools end a file with Ctrl-Z.
        if text.ends_with('\x1a') {
            text.pop();
        }
        if text.starts_with('\u{feff}') {
            text.remove(0);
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

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, InputError> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| undecodable(&text, "UTF-16"))?);
    }
    if odd_byte.is_empty() {
        Ok(text)
    } else {
        Err(undecodable(&text, "UTF-16"))
    }
}

/// The error for the character that follows the decodable text `valid`.
fn undecodable(valid: &str, encoding: &str) -> InputError {
    let line = 1 + valid.matches(['\n', '\r']).count() - valid.matches("\r\n").count();
    let start = valid.rsplit(['\n', '\r']).next().unwrap_or_default();
    let shown = format!("{start}\u{fffd}");
    let cause = format!("this is not valid {encoding}: the file is binary, or in another encoding");
    InputError::new(InputErrorKind::NotText, cause, ENCODINGS).at(
        line,
        &shown,
        start.len()..shown.len(),
    )
}

const ENCODINGS: &str = "text saved as UTF-8 or UTF-16";

fn binary() -> InputError {
    InputError::new(
        InputErrorKind::NotText,
        "this is binary data: it holds NUL bytes",
        ENCODINGS,
    )
}

fn unreadable(error: io::Error) -> InputError {
    InputError::new(
        InputErrorKind::Unreadable,
        format!("cannot be read: {error}"),
        "a readable text file",
    )
}

fn too_large() -> InputError {
    InputError::new(
        InputErrorKind::TooLarge,
        "the input is too large",
        format!("at most {} MiB", MAX_BYTES >> 20),
    )
}
