//! The actions whose time grows with the script or with a text. Each runs on the worker.

use std::sync::Arc;

use ringnim::chess::{self, Answer, Timeline};
use ringnim::text::{Text, counted};

use super::typing::Typing;
use super::working::on_worker;
use crate::tui::chess::playout::Playout;
use crate::tui::chess::state::{Check, Next, TabState};
use crate::tui::chess::{line, paste};
use crate::tui::document::{Content, LONGEST_COMMENT};
use crate::tui::tab::{Game, Paste};
use crate::tui::ui::context::Context;
use crate::tui::ui::visibility::Visibility;

/// A kind of step that is worth going to.
#[derive(Clone, Copy)]
pub enum Landmark {
    Change,
    Disagreement,
    Fault,
}

#[derive(Clone, Copy)]
pub enum Way {
    Back,
    Forward,
}

/// Judges a program's answer, and goes to its first fault.
pub fn check(text: Arc<Text>, state: &mut TabState) -> Next {
    let (revision, rule) = (state.work().revision.clone(), state.work().rule);
    let judge = move |timeline: &Timeline| Check {
        answer: Answer::parse(&text),
        fault: chess::check(timeline.script(), rule, &text),
        text,
        revision,
        rule,
    };
    on_worker(state, judge, |check, state, context| {
        if let Some(fault) = &check.fault {
            state.document.adjust().go_to(fault.operation);
        }
        state.show_answers_for_check(context);
        state.checked = Some(Arc::new(check));
        Next::Stay
    })
}

/// Applies several pasted operations, all or none.
pub fn apply_paste(pasted: Paste, state: &mut TabState) -> Next {
    let read = |timeline: &Timeline| {
        (
            paste::read_operations(&pasted.text, timeline.board()),
            pasted,
        )
    };
    on_worker(state, read, |(excerpt, pasted), state, context| {
        let applied = excerpt.and_then(|excerpt| {
            let (count, step) = (counted(excerpt.steps.len(), "operation"), state.work().step);
            state
                .splice(step..step, excerpt, context)
                .map_err(line::refusal)?;
            Ok(count)
        });
        match applied {
            Ok(_) if context.notice.is_some() => {}
            Ok(count) => context.say(format!("Applied {count}, as one step for undo.")),
            Err(reason) => pasted.refuse(&reason, context),
        }
        Next::Stay
    })
}

/// Puts an operation that changes the winner in the prompt.
pub fn flip(state: &mut TabState) -> Next {
    let (rule, color) = (state.work().rule, state.color());
    let find = move |timeline: &Timeline| timeline.board().flip(rule, &color);
    on_worker(state, find, |operation, _, context| match operation {
        Some(operation) => Next::open(Typing::new(&line::of_operation(&operation))),
        None => {
            context.say("No single insert or delete changes the winner, in any color.");
            Next::Stay
        }
    })
}

/// Sets the board up to be played out, and goes on with it.
pub fn play_out(
    state: &mut TabState,
    go_on: impl Fn(Playout, &TabState, &mut Context) -> Next + 'static,
) -> Next {
    let name = state.document.name();
    let question = state.document.comment(Visibility::Hidden, LONGEST_COMMENT);
    let set_up = |timeline: &Timeline| Playout::new(name, question, timeline.board());
    on_worker(state, set_up, move |playout, state, context| {
        if playout.game().is_over() {
            context.warn("No piece can move on this board: Alice has lost already.");
            return Next::Stay;
        }
        go_on(playout, state, context)
    })
}

pub fn seek(landmark: Landmark, way: Way, state: &mut TabState) -> Next {
    let (rule, check) = (state.work().rule, state.check_in_sight().cloned());
    let find = move |timeline: &Timeline| {
        let given = check
            .as_ref()
            .map_or(&[][..], |check| &check.answer.winners);
        let is_landmark = |&step: &usize| {
            let (winner, before) = (timeline.winner(step, rule), step.checked_sub(1));
            let compared = match landmark {
                Landmark::Change => before.map(|before| timeline.winner(before, rule)),
                Landmark::Disagreement => Some(timeline.winner(step, rule.other())),
                Landmark::Fault => before.and_then(|index| given.get(index).copied()),
            };
            compared.is_some_and(|compared| compared != winner)
        };
        match way {
            Way::Back => (0..timeline.step()).rfind(is_landmark),
            Way::Forward => (timeline.step() + 1..=timeline.last_step()).find(is_landmark),
        }
    };
    on_worker(state, find, move |found, state, context| {
        match found {
            Some(step) => state.document.adjust().go_to(step),
            None => context.warn(none_found(landmark, way)),
        }
        Next::Stay
    })
}

fn none_found(landmark: Landmark, way: Way) -> String {
    let side = match way {
        Way::Back => "earlier",
        Way::Forward => "later",
    };
    let what = match landmark {
        Landmark::Change => "change of winner",
        Landmark::Disagreement => "disagreement of the rules",
        Landmark::Fault => "wrong winner in a checked answer",
    };
    format!("There is no {side} {what}.")
}
