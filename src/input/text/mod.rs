//! Bytes to numbered lines of fields, and errors that point into them.
//!
//! Every file, pipe and paste passes through [`Text`], so all of them tolerate the same encodings, line ends,
//! separators and comments.

mod decode;
mod error;
mod line;
mod notes;
mod show;

pub use decode::{MAX_BYTES, Text, read_bytes, read_file};
pub use error::InputError;
pub(crate) use line::{Field, Line, Lines, Parts, separates};
pub(crate) use notes::{Remarks, find_title, one_line};
pub(crate) use show::is_invisible;
pub use show::{counted, printable, quoted};
