//! One version of a document: a study or a script, with the user's place in it. Undo and jobs hold clones, which share
//! most of their memory.

use ringnim::Problem;
use ringnim::chess::{Rule, Script};
use ringnim::sticks::{Monitor, Study, solve};

use crate::export::{self, AnswerKey};
use crate::tui::board::EitherGame;
use crate::tui::chess::{ChessGame, OpenScript};
use crate::tui::disk::snapshot::Details;
use crate::tui::sticks::{Draft, SticksGame, StudyAndDraft};

#[derive(Clone)]
pub enum Content {
    Sticks(StudyAndDraft),
    Chess(OpenScript),
}

/// A kind of text that a document can be written as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// The study or the script, whole, and with the mark `hidden` only if it came with that.
    Document,
    /// The title, the question and the problem, and nothing else. It opens hidden.
    Homework,
    Handout,
    /// A handout whose solution is folded away.
    Folded,
    Diagram,
    /// What a judge reads.
    Input,
    /// What a judge expects.
    Output,
}

impl Content {
    pub fn new(problem: Problem) -> Content {
        match problem {
            Problem::Sticks(study) => Content::Sticks(StudyAndDraft::new(study)),
            Problem::Chess(script) => Content::Chess(OpenScript::new(script)),
        }
    }

    /// What a game holds now.
    pub fn of(game: &EitherGame) -> Content {
        match game {
            EitherGame::Sticks(game) => Content::Sticks(game.work.clone()),
            EitherGame::Chess(game) => Content::Chess(game.open.clone()),
        }
    }

    /// `asked_rule` is the one that the command line has asked for.
    pub fn into_game(self, asked_rule: Option<Rule>) -> EitherGame {
        match self {
            Content::Sticks(work) => EitherGame::Sticks(Box::new(SticksGame::new(work))),
            Content::Chess(open) => EitherGame::Chess(Box::new(ChessGame::new(open, asked_rule))),
        }
    }

    /// Makes this version the one that the document's game holds.
    pub fn put_into(self, game: &mut EitherGame) {
        match (self, game) {
            (Content::Sticks(work), EitherGame::Sticks(game)) => game.restore(work),
            (Content::Chess(open), EitherGame::Chess(game)) => game.restore(open),
            _ => {}
        }
    }

    pub fn problem(&self) -> Problem {
        match self {
            Content::Sticks(work) => Problem::Sticks(work.study.clone()),
            Content::Chess(open) => Problem::Chess(open.script.clone()),
        }
    }

    /// What it is called in messages, and the extension of its own kind of file.
    pub fn noun_and_extension(&self) -> (&'static str, &'static str) {
        match self {
            Content::Sticks(_) => ("study", "study"),
            Content::Chess(_) => ("script", "in"),
        }
    }

    pub fn title(&self) -> Option<&str> {
        match self {
            Content::Sticks(work) => work.study.title(),
            Content::Chess(open) => open.script.title(),
        }
    }

    /// Whether the two differ in nothing that the user has made. The place does not count.
    pub fn is_same_work(&self, other: &Content) -> bool {
        match (self, other) {
            (Content::Sticks(one), Content::Sticks(other)) => {
                one.invalid_draft == other.invalid_draft && one.study.has_same_work(&other.study)
            }
            (Content::Chess(one), Content::Chess(other)) => one.script == other.script,
            _ => false,
        }
    }

    /// Whether writing it takes long enough to be noticed.
    pub fn is_long(&self) -> bool {
        /// So many are written in some 50 ms.
        const MOST_LINES: usize = 200_000;
        let lines = |script: &Script| script.pieces().len() + script.last_step();
        matches!(self, Content::Chess(open) if lines(&open.script) > MOST_LINES)
    }

    /// What is autosaved beside its text.
    pub fn details(&self) -> Details {
        match self {
            Content::Sticks(work) => Details::Sticks {
                draft: work.invalid_draft.as_ref().map(Draft::rows),
            },
            Content::Chess(open) => Details::Chess {
                step: open.step,
                rule: open.script.rule().name().to_owned(),
            },
        }
    }

    pub fn with_details(mut self, details: &Details) -> Content {
        match (&mut self, details) {
            (Content::Sticks(work), Details::Sticks { draft: Some(rows) }) => {
                work.invalid_draft = Some(Draft::from_rows(rows, work.study.puzzle()));
            }
            (Content::Chess(open), Details::Chess { step, rule }) => {
                open.script
                    .set_rule(Rule::named(rule).unwrap_or(open.script.rule()));
                open.step = open.script.last_step().min(*step);
            }
            _ => {}
        }
        self
    }

    /// This may take long, and runs in a job. `name` stands in for a missing title. A diagram that `is_hidden` has no
    /// solution.
    pub fn write(&self, format: Format, name: &str, is_hidden: bool) -> anyhow::Result<String> {
        match self {
            Content::Sticks(work) => write_study(work.study.clone(), format, name, is_hidden),
            Content::Chess(open) => write_script(open, format, name, is_hidden),
        }
    }
}

fn write_study(
    mut study: Study,
    format: Format,
    name: &str,
    is_hidden: bool,
) -> anyhow::Result<String> {
    match format {
        Format::Document => study.forget_looked_at(),
        _ => study.set_hidden(is_hidden),
    }
    match format {
        Format::Document => Ok(study.to_string()),
        Format::Homework => Ok(study.homework().to_string()),
        Format::Handout | Format::Folded => {
            export::sticks_handout(&study, name, AnswerKey::folded_if(format == Format::Folded))
        }
        Format::Diagram => export::sticks_diagram(&study),
        Format::Input => Ok(study.puzzle().to_string()),
        Format::Output => Ok(format!("{}\n", solve(study.puzzle(), &Monitor::new())?)),
    }
}

fn write_script(
    open: &OpenScript,
    format: Format,
    name: &str,
    is_hidden: bool,
) -> anyhow::Result<String> {
    let (script, rule) = (&open.script, open.script.rule());
    match format {
        Format::Document => Ok(script.annotated().to_string()),
        Format::Homework => Ok(script.homework().to_string()),
        Format::Handout | Format::Folded => export::chess_handout(
            script,
            name,
            rule,
            AnswerKey::folded_if(format == Format::Folded),
        ),
        Format::Diagram => export::chess_diagram(script, open.step, rule, is_hidden),
        Format::Input => Ok(script.input().to_string()),
        Format::Output => {
            let winners = script.winners(rule).into_iter();
            Ok(winners.flat_map(|winner| [winner.name(), "\n"]).collect())
        }
    }
}
