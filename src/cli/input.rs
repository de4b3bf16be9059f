//! Where a command's input comes from.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use ringnim::text::{InputError, Text, read_bytes, read_file};
use ringnim::{Problem, Reading};

use super::output::tell;
use crate::atomic::backup;
use crate::folder::problem_files;
use crate::phrases::shown;

/// A file, or standard input for `-`.
#[derive(Clone, PartialEq)]
pub enum Source {
    Stdin,
    File(PathBuf),
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Source {
        if argument == "-" {
            Source::Stdin
        } else {
            Source::File(argument.into())
        }
    }
}

/// The sources, with the problem files of each folder in its place.
pub fn with_folders_opened(sources: &[Source]) -> anyhow::Result<Vec<Source>> {
    let mut opened = Vec::new();
    for source in sources {
        let Some(folder) = source.path().filter(|path| path.is_dir()) else {
            opened.push(source.clone());
            continue;
        };
        let name = shown(folder);
        let files = problem_files(folder).with_context(|| format!("cannot read {name}"))?;
        ensure!(
            !files.is_empty(),
            "the folder {name} has no .in or .study file"
        );
        opened.extend(files.into_iter().map(Source::File));
    }
    Ok(opened)
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::Stdin => None,
            Source::File(path) => Some(path),
        }
    }

    /// Whether a path leads to this input, however the two are spelled.
    pub fn is_at(&self, path: &Path) -> bool {
        let own = self.path().unwrap_or(Path::new("/dev/stdin"));
        match (own.canonicalize(), path.canonicalize()) {
            (Ok(own), Ok(other)) => own == other,
            _ => false,
        }
    }

    fn name(&self) -> String {
        self.path().map_or("standard input".to_owned(), shown)
    }

    pub fn text(&self) -> Result<Text, InputError> {
        self.decode(self.bytes()?)
    }

    pub fn decode(&self, bytes: Vec<u8>) -> Result<Text, InputError> {
        Text::decode(bytes).map_err(|error| error.in_file(&self.name()))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, InputError> {
        if *self == Source::Stdin && io::stdin().is_terminal() {
            let end = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            tell(format_args!(
                "reading from the terminal: type or paste the input, then press {end}"
            ));
        }
        if let Some(warning) = self.path().and_then(backup::warning) {
            tell(format_args!("warning: {warning}"));
        }
        let bytes = self
            .path()
            .map_or_else(|| read_bytes(io::stdin()), read_file);
        bytes.map_err(|error| error.in_file(&self.name()))
    }

    /// Reads a problem, and prints its warnings.
    pub fn problem(&self) -> Result<Problem, InputError> {
        Ok(self.reading()?.problem)
    }

    /// Reads a problem, with what its text says besides, and prints its warnings.
    pub fn reading(&self) -> Result<Reading, InputError> {
        let reading = Problem::read(&self.text()?).map_err(|error| error.in_file(&self.name()))?;
        for warning in &reading.warnings {
            tell(format_args!("warning: {warning}"));
        }
        Ok(reading)
    }
}
