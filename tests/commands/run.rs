//! Runs the real binary, and holds the samples that the tests share.

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Alice wins in 7 turns.
pub const STICKS: &str = include_str!("../cases/sticks/sample-1.in");
/// Bob wins in 2 turns, which is found at once.
pub const SHORT_STICKS: &str = include_str!("../cases/sticks/sample-2.in");
pub const CHESS: &str = include_str!("../cases/chess/sample.in");
pub const CONTEST: &str = include_str!("../cases/chess/contest-layout.in");
pub const STUDY: &str = include_str!("../fixtures/study-v1.txt");

/// What a finished command left behind.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run {
            code: output.status.code().expect("no signal ends a command"),
            out,
            err,
        }
    }
}

impl Run {
    /// The output of a command that must succeed with nothing to remark.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    /// The message of a command that must refuse its input.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        self.err
    }
}

/// The binary, with a pipe on each stream.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringnim"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs a command with this on its standard input.
pub fn piped(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    // A command may refuse its arguments and leave before it has read anything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

/// Runs a command in a new folder that holds these files.
pub fn with_files(arguments: &[&str], files: &[(&str, &[u8])]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    command(arguments)
        .current_dir(&folder)
        .output()
        .unwrap()
        .into()
}

/// Solves a file named `input.txt`.
pub fn solve(content: impl AsRef<[u8]>) -> Run {
    with_files(&["solve", "input.txt"], &[("input.txt", content.as_ref())])
}

#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
}
