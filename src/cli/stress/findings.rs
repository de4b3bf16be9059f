//! What a stress test reports: a summary of the runs that passed, or a failure with files that show it again.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use ringnim::Problem;
use ringnim::text::{counted, printable};

use super::causes::likely_causes;
use super::inputs::judges_input;
use super::process::{Program, Run};
use super::shrink::{lines_of, repeats, shrink};
use crate::atomic::{self, Existing};
use crate::phrases::shown;

/// The most lines of an input, and of the program's errors, that are printed.
const SHOWN_LINES: usize = 20;

/// What the runs that passed have shown.
#[derive(Default)]
pub struct Seen {
    runs: u64,
    /// Each with the run on which it was seen.
    slowest: (Duration, String),
    peak_memory: (u64, String),
    /// How many runs have shown each, and a sentence about the first.
    errors: (u64, String),
    form_faults: (u64, String),
}

impl Seen {
    pub fn add(&mut self, run: &Run, input_name: &str) {
        self.runs += 1;
        let name = format!("run {} ({input_name})", self.runs);
        let errors = error_lines(&run.errors.start);
        if !errors.is_empty() {
            let start = errors[..errors.len().min(SHOWN_LINES)].concat();
            let sentence = format!("On {name}, that starts with:\n\n{start}");
            tally(&mut self.errors, sentence);
        }
        if !run.explanation.is_empty() {
            let sentence = format!("On {name}, {}", run.explanation);
            tally(&mut self.form_faults, sentence);
        }
        if run.time >= self.slowest.0 {
            self.slowest = (run.time, name.clone());
        }
        if run.peak_memory >= self.peak_memory.0 {
            self.peak_memory = (run.peak_memory, name);
        }
    }

    pub fn report(&self, out: &mut impl Write) -> io::Result<()> {
        const MIB: u64 = 1 << 20;
        writeln!(out, "No fault found in {}.", counted(self.runs, "run"))?;
        let (time, run) = &self.slowest;
        writeln!(out, "Slowest run: {:.3} s, on {run}.", time.as_secs_f64())?;
        let (bytes, run) = &self.peak_memory;
        writeln!(out, "Peak memory: {} MiB, on {run}.", bytes.div_ceil(MIB))?;
        if let &(count @ 1.., ref first) = &self.form_faults {
            let answers = counted(count, "answer");
            write!(out, "\nBut a judge would refuse the form of {answers}, ")?;
            writeln!(out, "which only --loose lets pass. {first}")?;
        }
        if let &(count @ 1.., ref first) = &self.errors {
            let runs = counted(count, "run");
            write!(out, "\nThe program wrote to standard error in {runs}. ")?;
            write!(out, "{first}")?;
        }
        Ok(())
    }
}

fn tally((count, first): &mut (u64, String), sentence: String) {
    if *count == 0 {
        *first = sentence;
    }
    *count += 1;
}

/// Shrinks a failure if it repeats, looks for its cause, and reports it.
pub fn report(program: &Program, mut failure: Run, out: &mut impl Write) -> anyhow::Result<()> {
    let (heading, causes) = if repeats(program, &failure)? {
        let heading = shrink(program, &mut failure)?;
        (heading, likely_causes(program, &failure)?)
    } else {
        let heading = format!(
            "The fault did not repeat: the program failed on these {}, and then passed them. It may depend on \
             uninitialized memory, timing or randomness.",
            lines_of(&failure)
        );
        (heading, Vec::new())
    };
    let input = judges_input(&failure.problem);
    let saved = save_input(&input, program.args.out.as_deref());
    // An input that could not be saved is printed whole, so that it is not lost.
    let count = input.lines().count();
    let shown_lines = if saved.is_ok() { SHOWN_LINES } else { count };
    writeln!(out, "{heading}\n")?;
    for line in input.lines().take(shown_lines) {
        write!(out, "{}", indented(line))?;
    }
    if count > shown_lines {
        let more = counted(count - shown_lines, "more line");
        writeln!(out, "    ... and {more}")?;
    }
    writeln!(out, "\n{}", failure.explanation)?;
    for cause in causes {
        writeln!(out, "\nLikely cause, which other inputs bear out: {cause}")?;
    }
    let errors = error_lines(&failure.errors.end);
    if !errors.is_empty() {
        let end = errors[errors.len().saturating_sub(SHOWN_LINES)..].concat();
        write!(out, "\nIts standard error ends with:\n\n{end}")?;
    }
    out.flush()?;

    let input_path = saved?;
    let mut command = format!("ringnim {}", shell_word(&input_path));
    write!(out, "\nThe input is in {}", shown(&input_path))?;
    if let Some(answer_path) = save_answer(&failure, &input_path) {
        write!(out, ", and the program's answer in {}", shown(&answer_path))?;
        command += &format!(" --answer {}", shell_word(&answer_path));
    }
    if let Problem::Chess(script) = &failure.problem
        && script.rule() != script.layout().rule()
    {
        command += &format!(" --rule {}", script.rule());
    }
    Ok(writeln!(out, ". To explore it:\n\n    {command}")?)
}

/// What a program wrote to standard error, as it is shown.
fn error_lines(errors: &[u8]) -> Vec<String> {
    let errors = String::from_utf8_lossy(errors).replace('\t', "    ");
    errors.trim().lines().map(indented).collect()
}

/// A line that is shown in a report, and cannot steer the terminal.
fn indented(line: &str) -> String {
    format!("    {}\n", printable(line))
}

fn save_input(input: &str, asked_path: Option<&Path>) -> anyhow::Result<PathBuf> {
    let Some(path) = asked_path else {
        return save_as_new(Path::new("stress"), "in", input)
            .context("cannot write the input to this folder");
    };
    // A device or a pipe, such as /dev/null, cannot be replaced.
    let written = if path.exists() && !path.is_file() {
        fs::write(path, input)
    } else {
        atomic::write(path, input, Existing::Replace)
    };
    written.with_context(|| format!("cannot write {}", shown(path)))?;
    Ok(path.to_owned())
}

/// Saves a wrong answer beside its input, if that is an ordinary file. The input alone is enough to go on, so a
/// failure to save is no error.
fn save_answer(failure: &Run, input_path: &Path) -> Option<PathBuf> {
    let answer = failure.answer()?;
    if !input_path.symlink_metadata().ok()?.is_file() {
        return None;
    }
    save_as_new(&input_path.with_extension(""), "out", answer.as_str()).ok()
}

/// Writes `STEM.EXTENSION`, or if that exists `STEM-2.EXTENSION`, and so on.
fn save_as_new(stem: &Path, extension: &str, content: &str) -> io::Result<PathBuf> {
    let mut number: u64 = 0;
    loop {
        number += 1;
        let mut name = stem.as_os_str().to_owned();
        if number > 1 {
            name.push(format!("-{number}"));
        }
        name.push(format!(".{extension}"));
        let path = PathBuf::from(name);
        // Another stress test may take the name between this test and the write.
        if path.symlink_metadata().is_err() {
            match atomic::write(&path, content, Existing::Keep) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                written => return written.map(|()| path),
            }
        }
    }
}

/// A path as one word of a command line, which cannot be taken for an option or a command.
fn shell_word(path: &Path) -> String {
    let mut word = shown(path);
    if word.starts_with('-') || !word.contains(['.', '/']) {
        word.insert_str(0, "./");
    }
    shlex::try_quote(&word).map_or(word.clone(), String::from)
}
