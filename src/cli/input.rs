//! Where a command's input comes from.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use ringnim::text::{InputError, Text, printable};
use ringnim::{Problem, Reading};

use super::tell;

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

/// The sources, with the problems of each folder in its place: its `.in` and `.study` files, in the order of their
/// names, in which 2 comes before 10.
pub fn with_folders_opened(sources: &[Source]) -> anyhow::Result<Vec<Source>> {
    let mut opened = Vec::new();
    for source in sources {
        let Some(folder) = source.path().filter(|path| path.is_dir()) else {
            opened.push(source.clone());
            continue;
        };
        let name = printable(&source.name()).into_owned();
        let entries = folder
            .read_dir()
            .with_context(|| format!("cannot read {name}"))?;
        let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        files.retain(|path| is_problem_file(path));
        ensure!(
            !files.is_empty(),
            "the folder {name} has no .in or .study file"
        );
        files.sort_by_cached_key(|path| (natural_order(path), path.clone()));
        opened.extend(files.into_iter().map(Source::File));
    }
    Ok(opened)
}

/// A name that starts with a dot is some program's own file.
fn is_problem_file(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    !name.starts_with('.') && (name.ends_with(".in") || name.ends_with(".study")) && path.is_file()
}

/// A file's name as runs of digits and of other characters. A run of digits sorts by its length first.
fn natural_order(path: &Path) -> Vec<(usize, String)> {
    let name: Vec<char> = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .chars()
        .collect();
    let key = |run: &[char]| {
        let text = String::from_iter(run).trim_start_matches('0').to_owned();
        (
            if run[0].is_ascii_digit() {
                text.len()
            } else {
                usize::MAX
            },
            text,
        )
    };
    name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(key)
        .collect()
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
        self.path().map_or("standard input".to_owned(), |path| {
            path.display().to_string()
        })
    }

    pub fn text(&self) -> Result<Text, InputError> {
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
        let text = self
            .path()
            .map_or_else(|| Text::read(io::stdin().lock()), Text::open);
        text.map_err(|error| error.in_file(&self.name()))
    }

    /// Reads a problem, and prints its warnings.
    pub fn problem(&self) -> Result<Problem, InputError> {
        Ok(self.reading()?.problem)
    }

    /// Reads a problem with what its text says besides, and prints its warnings.
    pub fn reading(&self) -> Result<Reading, InputError> {
        let reading = Problem::read(&self.text()?).map_err(|error| error.in_file(&self.name()))?;
        for warning in &reading.warnings {
            tell(format_args!("warning: {warning}"));
        }
        Ok(reading)
    }
}
