//! What the tab's document holds: a script, and the user's place in it.

use ringnim::Problem;
use ringnim::chess::{Cell, Color, Operation, Rule, Script};

use crate::export::{self, Key};
use crate::tui::document::{Content, Details, Format, TabName};
use crate::tui::ui::visibility::Visibility;

#[derive(Clone)]
pub struct OpenScript {
    pub script: Script,
    /// How many of its operations the board has had.
    pub step: usize,
    pub announced: Announced,
    /// The color that the user has asked the what-if row about, until they change the board.
    pub chosen_color: Option<Color>,
    /// The cell that the user has scrolled to, until they go to another step.
    pub scrolled_to: Option<Cell>,
}

/// How many lines a typed header has announced.
#[derive(Clone, Copy)]
pub struct Announced {
    pub pieces: usize,
    /// In the contest layout, this number is yet to come after the pieces.
    pub operations: Option<usize>,
}

/// A script that was read whole announces nothing more.
pub const COMPLETE: Announced = Announced {
    pieces: 0,
    operations: Some(0),
};

/// The line that comes next in a script that is being typed as it is printed. Numbers start at 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    Piece { number: usize, of: usize },
    Count,
    Operation { number: usize, of: usize },
    Anything,
}

impl OpenScript {
    pub fn new(script: Script) -> OpenScript {
        OpenScript {
            script,
            step: 0,
            announced: COMPLETE,
            chosen_color: None,
            scrolled_to: None,
        }
    }

    /// With another version of its script, at a step of that.
    pub fn with_script(&self, script: Script, step: usize) -> OpenScript {
        OpenScript {
            step,
            announced: self.announced,
            ..OpenScript::new(script)
        }
    }

    /// The operation that leads to the step, unless that is the start.
    pub fn operation(&self) -> Option<&Operation> {
        self.script.operation(self.step)
    }

    /// The cell that the board and the table keep in view.
    pub fn focus(&self) -> Cell {
        /// It is no cell, and shows the start of the board.
        const LEFT_END: Cell = Cell(0);
        let edited = || self.operation().map(Operation::cell);
        self.scrolled_to.or_else(edited).unwrap_or(LEFT_END)
    }

    pub fn expected(&self) -> Expected {
        let (piece, step) = (self.script.pieces().len() + 1, self.last_step() + 1);
        match (self.announced.pieces, self.announced.operations) {
            (of, _) if piece <= of => Expected::Piece { number: piece, of },
            (_, None) => Expected::Count,
            (_, Some(of)) if step <= of => Expected::Operation { number: step, of },
            (_, Some(_)) => Expected::Anything,
        }
    }
}

impl Content for OpenScript {
    const NOUN: &'static str = "script";
    const EXTENSION: &'static str = "in";
    const STEP: &'static str = "operation";
    const TAB: TabName = TabName::Chess;

    fn of(problem: Problem) -> Option<OpenScript> {
        match problem {
            Problem::Chess(script) => Some(OpenScript::new(script)),
            Problem::Sticks(_) => None,
        }
    }

    fn step(&self) -> usize {
        self.step
    }

    fn last_step(&self) -> usize {
        self.script.last_step()
    }

    fn go_to(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.scrolled_to = None;
    }

    fn title(&self) -> Option<&str> {
        self.script.title()
    }

    fn set_title(&mut self, title: &str) {
        self.script.set_title(title);
    }

    fn comment(&self, step: usize, longest: usize) -> String {
        let lines = self.script.comments(step);
        let joined = lines.flat_map(|line| std::iter::once(' ').chain(line.chars()));
        joined.skip(1).take(longest).collect()
    }

    fn set_comment(&mut self, comment: &str) {
        self.script.set_comment(self.step, comment);
    }

    fn is_same_work(&self, other: &OpenScript) -> bool {
        self.script == other.script
    }

    fn is_long(&self) -> bool {
        /// So many are written in some 50 ms.
        const MOST_LINES: usize = 200_000;
        self.script.pieces().len() + self.last_step() > MOST_LINES
    }

    fn details(&self) -> Details {
        let (step, rule) = (self.step, self.script.rule().name().to_owned());
        Details::Chess { step, rule }
    }

    fn restore(&mut self, details: Details) {
        if let Details::Chess { step, rule } = details {
            let rule = Rule::named(&rule).unwrap_or(self.script.rule());
            self.script.set_rule(rule);
            self.go_to(step);
        }
    }

    fn write(&self, format: Format, name: &str, visibility: Visibility) -> anyhow::Result<String> {
        let (script, rule) = (&self.script, self.script.rule());
        let is_hidden = visibility == Visibility::Hidden;
        match format {
            Format::Document => Ok(script.annotated().to_string()),
            Format::Homework => Ok(script.homework().to_string()),
            Format::Handout => export::chess_handout(script, name, rule, Key::folded_if(is_hidden)),
            Format::Diagram => export::chess_diagram(script, self.step, rule, is_hidden),
            Format::Input => Ok(script.input().to_string()),
            Format::Output => {
                let winners = script.winners(rule).into_iter();
                Ok(winners.flat_map(|winner| [winner.name(), "\n"]).collect())
            }
        }
    }
}
