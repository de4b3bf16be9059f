//! Reads bytes, within a limit, and decodes them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::error::{InputError, InputErrorKind};
use super::line::Lines;

/// The most input that is read: 256 MiB.
pub const MAX_BYTES: usize = 256 << 20;

/// How many bytes are looked at to choose an encoding.
const SAMPLE: usize = 64 << 10;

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
        // A byte-order mark overrides this choice. Without one, UTF-16 shows by the NUL half of each ASCII character.
        let nuls = |first| {
            bytes
                .iter()
                .take(SAMPLE)
                .skip(first)
                .step_by(2)
                .filter(|&&byte| byte == 0)
                .count()
        };
        let default = match (nuls(0), nuls(1)) {
            (even, odd) if odd > even + 1 => UTF_16LE,
            (even, odd) if even > odd + 1 => UTF_16BE,
            _ => UTF_8,
        };
        let (text, encoding, malformed) = default.decode(&bytes);
        if text.contains('\0') {
            return Err(binary());
        }
        if malformed {
            return Err(undecodable(&text, encoding.name()));
        }
        // DOS tools end a file with Ctrl-Z.
        Ok(Text(text.strip_suffix('\x1a').unwrap_or(&text).to_owned()))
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

/// The error for the first character that decoding had to replace.
fn undecodable(text: &str, encoding: &str) -> InputError {
    let valid = text.split('\u{fffd}').next().unwrap_or_default();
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
