//! Questions to the timeline whose time grows with the script or with a text, and their findings.

use std::sync::Arc;

use ringnim::chess::{self, Answer, Color, Fault, Game, Operation, Rule, Slide, Timeline};
use ringnim::text::Text;

use super::paste;
use crate::phrases::chess as phrases;
use crate::tui::ui::coach::Pairing;

pub enum Task {
    /// Reads several pasted lines as operations, or as an answer.
    ReadPaste(String),
    Check(Arc<Text>),
    /// Finds an operation that changes the winner, in this color if it can.
    Flip(Color),
    Advise,
    Play(Pairing),
    Watch,
}

pub enum Finding {
    Operations(Vec<Operation>),
    RefusedPaste(String),
    Checked(Check),
    Flip(Option<Operation>),
    /// A sentence, and the winning slide that it names.
    Advice(String, Option<Slide>),
    Play(Game, Pairing),
    Watch(Game),
}

/// A program's answer, judged under one rule.
pub struct Check {
    pub text: Arc<Text>,
    pub answer: Answer,
    pub fault: Option<Fault>,
}

impl Task {
    /// At most about how many operations could be applied in the time that it takes.
    pub fn effort(&self, timeline: &Timeline) -> usize {
        let script = timeline.script().pieces().len() + timeline.last_step();
        match self {
            Task::ReadPaste(pasted) => script + pasted.len(),
            Task::Check(answer) => script + answer.as_str().len(),
            Task::Flip(_) | Task::Advise | Task::Play(_) | Task::Watch => {
                timeline.board().piece_count()
            }
        }
    }

    pub fn run(self, timeline: &Timeline, rule: Rule) -> Finding {
        let board = timeline.board();
        match self {
            Task::ReadPaste(pasted) if paste::is_answer(&pasted) => {
                check(Text::from(pasted.as_str()).into(), timeline, rule)
            }
            Task::ReadPaste(pasted) => paste::read_operations(&pasted, board)
                .map_or_else(Finding::RefusedPaste, Finding::Operations),
            Task::Check(answer) => check(answer, timeline, rule),
            Task::Flip(color) => Finding::Flip(board.flip(rule, &color)),
            Task::Advise => advise(&Game::new(board)),
            Task::Play(pairing) => Finding::Play(Game::new(board), pairing),
            Task::Watch => Finding::Watch(Game::new(board)),
        }
    }
}

fn check(text: Arc<Text>, timeline: &Timeline, rule: Rule) -> Finding {
    let fault = chess::check(timeline.script(), rule, &text);
    Finding::Checked(Check {
        answer: Answer::parse(&text),
        fault,
        text,
    })
}

fn advise(game: &Game) -> Finding {
    let slide = game.winning_move();
    let sentence = match slide {
        Some(slide) => format!("Alice wins by sliding {}.", phrases::slide(slide)),
        None if game.is_over() => "Alice cannot move at all, and has lost.".to_owned(),
        None => "Alice has no winning slide: played out, the nim sum is 0.".to_owned(),
    };
    Finding::Advice(sentence, slide)
}
