//! The border between the state, which does no I/O, and the world: effects go out, and events come in.

use std::io;
use std::path::PathBuf;

use ringnim::Problem;
use ringnim::sticks::{self, Line, Monitor, Puzzle, SolveError, Table};
use ringnim::text::Text;

use super::action::Format;
use super::document::Document;
use super::files::{self, Overwrite, Stamp};
use super::paths::{Matches, Partial};

pub enum Effect {
    Solve(Solve),
    File(FileEffect),
    Copy(String),
    CaptureMouse(bool),
    Suspend,
    Quit,
}

pub enum Event {
    Terminal(crossterm::event::Event),
    /// Autoplay's interval has passed.
    Tick,
    /// News from the solve with this number.
    Solver(u64, Solved),
    /// These two carry the message to show if the file was refused.
    Opened(PathBuf, Result<Document, String>),
    Answer(Result<Text, String>),
    Written(Write, io::Result<Stamp>),
    Completed(Matches),
}

pub struct Solve {
    pub number: u64,
    pub puzzle: Puzzle,
    pub monitor: Monitor,
}

pub enum Solved {
    Line(Line),
    Table(Result<Table, SolveError>),
}

impl Solve {
    /// Reports the line as soon as search has it, and then the table.
    pub fn run(self, mut report: impl FnMut(Event)) {
        if let Some(line) = sticks::search(&self.puzzle, &self.monitor) {
            report(Event::Solver(self.number, Solved::Line(line)));
        }
        report(Event::Solver(
            self.number,
            Solved::Table(Table::build(&self.puzzle, &self.monitor)),
        ));
    }
}

pub enum FileEffect {
    Open(PathBuf),
    ReadAnswer(PathBuf),
    Write(Write),
    Complete(Partial),
}

pub struct Write {
    pub path: PathBuf,
    pub format: Format,
    pub text: String,
    pub overwrite: Overwrite,
}

impl FileEffect {
    pub fn run(self) -> Event {
        match self {
            FileEffect::Open(path) => {
                let parse = |text: Text| {
                    Problem::parse(&text)
                        .map_err(|error| error.in_file(&path.to_string_lossy()).to_string())
                };
                let document = files::read(&path).and_then(parse).map(Document::from);
                Event::Opened(path, document)
            }
            FileEffect::ReadAnswer(path) => Event::Answer(files::read(&path)),
            FileEffect::Write(write) => {
                let result = files::write(&write.path, &write.text, &write.overwrite);
                Event::Written(write, result)
            }
            FileEffect::Complete(partial) => Event::Completed(partial.matches()),
        }
    }
}
