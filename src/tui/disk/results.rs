//! How the user did in each exercise. The state folder's file `results` has a line for each thing that they did:
//!
//! ```text
//! ringnim results 1
//! 5b0c7e1f9a3d2c48 missed
//! 5b0c7e1f9a3d2c48 solved
//! ```
//!
//! Lines are only ever appended, so that two explorers lose none of each other's. A line that cannot be read, such as
//! one that a full disk has cut short, is skipped.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use ringnim::Problem;

use super::stamp::left_in_place;
use crate::state_folder;

const FILE: &str = "results";
const HEADER: &str = "ringnim results ";
const VERSION: u64 = 1;
const WORDS: [(Attempt, &str); 4] = [
    (Attempt::Solved, "solved"),
    (Attempt::Missed, "missed"),
    (Attempt::Helped, "helped"),
    (Attempt::Reset, "reset"),
];

/// What the user did about an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Solved,
    Missed,
    /// They took a hint, or saw an answer.
    Helped,
    /// They had its result forgotten.
    Reset,
}

/// An exercise is known by its problem alone, so that its file can be moved, renamed or commented.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExerciseId(u64);

impl ExerciseId {
    /// The hash of the problem as a judge reads it.
    pub fn of(problem: &Problem) -> Option<ExerciseId> {
        let text = problem.is_exercise().then(|| match problem {
            Problem::Sticks(study) => study.puzzle().to_string(),
            Problem::Chess(script) => script.to_string(),
        })?;
        Some(ExerciseId(state_folder::lasting_hash(text.as_bytes())))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grade {
    #[default]
    NotTried,
    /// No move was tried yet, but one that wins now counts as solved with help.
    Helped,
    Missed,
    Solved,
    SolvedWithHelp,
}

impl Grade {
    pub fn after(self, attempt: Attempt) -> Grade {
        match (self, attempt) {
            (_, Attempt::Reset) => Grade::NotTried,
            (Grade::Solved | Grade::SolvedWithHelp, _) => self,
            (Grade::NotTried, Attempt::Solved) => Grade::Solved,
            (_, Attempt::Solved) => Grade::SolvedWithHelp,
            (Grade::Missed, _) | (_, Attempt::Missed) => Grade::Missed,
            (_, Attempt::Helped) => Grade::Helped,
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Grade::Solved | Grade::SolvedWithHelp)
    }

    pub fn name(self) -> &'static str {
        match self {
            Grade::NotTried => "not tried",
            Grade::Helped => "not tried, but help was taken",
            Grade::Missed => "missed",
            Grade::Solved => "solved",
            Grade::SolvedWithHelp => "solved with help",
        }
    }
}

#[derive(Default)]
pub struct Results(HashMap<ExerciseId, Grade>);

impl Results {
    pub fn grade(&self, exercise: ExerciseId) -> Grade {
        self.0.get(&exercise).copied().unwrap_or_default()
    }

    pub fn note(&mut self, exercise: ExerciseId, attempt: Attempt) {
        self.0.insert(exercise, self.grade(exercise).after(attempt));
    }

    pub fn read(folder: &Path) -> anyhow::Result<Results> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Results::default());
        }
        let bytes = fs::read(&path).context("it cannot be read");
        bytes
            .and_then(|bytes| Results::parse(&String::from_utf8_lossy(&bytes)))
            .with_context(|| left_in_place(&path))
    }

    fn parse(text: &str) -> anyhow::Result<Results> {
        const DIGITS: usize = 16;
        let header = text
            .lines()
            .next()
            .and_then(|line| line.strip_prefix(HEADER));
        let version: Option<u64> = header.and_then(|version| version.parse().ok());
        ensure!(
            version.is_none_or(|version| version <= VERSION),
            "it is from a newer version of ringnim"
        );
        let parse_line = |line: &str| {
            let (digits, word) = line
                .split_once(' ')
                .filter(|(digits, _)| digits.len() == DIGITS)?;
            let (attempt, _) = WORDS.into_iter().find(|&(_, known)| known == word)?;
            Some((ExerciseId(u64::from_str_radix(digits, 16).ok()?), attempt))
        };
        let mut results = Results::default();
        for (exercise, attempt) in text.lines().filter_map(parse_line) {
            results.note(exercise, attempt);
        }
        Ok(results)
    }

    /// Adds an attempt at some exercises, and returns all results, those of other explorers included. A newer version's
    /// file is not touched.
    pub fn append(
        folder: &Path,
        exercises: &[ExerciseId],
        attempt: Attempt,
    ) -> anyhow::Result<Results> {
        Results::read(folder)?;
        let words = WORDS.iter().filter(|&&(known, _)| known == attempt);
        let word: String = words.map(|&(_, word)| word).collect();
        let line = |ExerciseId(hash): &ExerciseId| format!("{hash:016x} {word}\n");
        append_lines(folder, &exercises.iter().map(line).collect::<String>())
            .with_context(|| format!("cannot write to {}", folder.display()))?;
        Results::read(folder)
    }
}

fn append_lines(folder: &Path, lines: &str) -> io::Result<()> {
    let path = folder.join(FILE);
    state_folder::create(folder)?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.append(true).create(true).open(&path)?;
    let start = match fs::read(&path)?.last() {
        None => format!("{HEADER}{VERSION}\n"),
        Some(b'\n') => String::new(),
        Some(_) => "\n".to_owned(),
    };
    file.write_all((start + lines).as_bytes())
}
