//! The actions whose time grows with the script or with a text. Each waits for a job.

use std::sync::Arc;

use ringnim::Player;
use ringnim::chess::{self, Answer, Rule, Script, Timeline};
use ringnim::text::{Text, counted};

use super::typing::Typing;
use crate::tui::chess::open_script::OpenScript;
use crate::tui::chess::playout::Playout;
use crate::tui::chess::state::{Check, Next, TabState};
use crate::tui::chess::{line, paste};
use crate::tui::tab::{Game, Paste};
use crate::tui::ui::context::Context;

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

/// The timeline at the document's step, for a job to take. If it is not there yet, the job makes its own.
fn timeline_for_job(state: &TabState) -> impl FnOnce() -> Arc<Timeline> + use<> {
    let OpenScript { script, step, .. } = state.content().clone();
    let current = state
        .follower
        .timeline()
        .filter(|_| state.preview.is_none())
        .cloned();
    move || current.unwrap_or_else(|| Arc::new(Timeline::new(&script, step)))
}

/// Judges a program's answer, and goes to its first fault.
pub fn check(text: Arc<Text>, state: &TabState, context: &mut Context) -> Next {
    let (script, rule) = (state.content().script.clone(), state.rule());
    let job = context.start(move |_| Check {
        answer: Answer::parse(&text),
        fault: chess::check(&script, rule, &text),
        text,
        script,
        rule,
    });
    job.then("Checking", |check, state: &mut TabState, context| {
        state.show_answers_for_check(context);
        if let Some(fault) = &check.fault {
            state.document.go_to(fault.operation);
        }
        state.checked = Some(Arc::new(check));
        Next::Stay
    })
}

/// Applies several pasted operations, all or none.
pub fn apply_paste(pasted: Paste, state: &TabState, context: &mut Context) -> Next {
    let (timeline, old) = (timeline_for_job(state), state.content().clone());
    let job = context.start(move |_| (paste::edit(&pasted.text, &old, &timeline()), pasted));
    job.then(
        "Pasting",
        |(edit, pasted), state: &mut TabState, context| {
            match edit {
                Ok(edit) => {
                    let count = counted(edit.edited.step - state.content().step, "operation");
                    context.say(format!("Applied {count}, as one step for undo."));
                    state.apply(edit, context);
                }
                Err(reason) => pasted.refuse(&reason, context),
            }
            Next::Stay
        },
    )
}

/// Puts an operation that changes the winner in the prompt.
pub fn flip(state: &TabState, context: &mut Context) -> Next {
    let (timeline, rule, color) = (timeline_for_job(state), state.rule(), state.color());
    let job = context.start(move |_| timeline().board().flip(rule, &color));
    job.then("Searching", |operation, _, context| match operation {
        Some(operation) => Next::open(Typing::new(&line::of_operation(&operation))),
        None => {
            context.say("No single insert or delete changes the winner, in any color.");
            Next::Stay
        }
    })
}

/// Sets the board up to be played out, and goes on with it.
pub fn play_out(
    state: &TabState,
    context: &mut Context,
    go_on: impl FnOnce(Playout, &TabState, &mut Context) -> Next + 'static,
) -> Next {
    let timeline = timeline_for_job(state);
    let job = context.start(move |_| Playout::new(timeline().board()));
    job.then("Setting up", |playout, state: &mut TabState, context| {
        if playout.game().is_over() {
            context.warn("No piece can move on this board.");
            return Next::Stay;
        }
        go_on(playout, state, context)
    })
}

pub fn seek(landmark: Landmark, way: Way, state: &TabState, context: &mut Context) -> Next {
    let OpenScript { script, step, .. } = state.content().clone();
    let (rule, check) = (state.rule(), state.check_in_sight().cloned());
    let job = context.start(move |_| {
        let winners = winners_by_step(&script, rule);
        // A landmark is a step whose winner is not the one that this list has for it.
        let compared = match (landmark, check) {
            (Landmark::Change, _) => [&winners[..1], &winners].concat(),
            (Landmark::Disagreement, _) => winners_by_step(&script, rule.other()),
            (Landmark::Fault, Some(check)) => [&winners[..1], &check.answer.winners].concat(),
            (Landmark::Fault, None) => Vec::new(),
        };
        let differs = |&step: &usize| compared.get(step).is_some_and(|&it| it != winners[step]);
        match way {
            Way::Back => (0..step).rfind(differs),
            Way::Forward => (step + 1..winners.len()).find(differs),
        }
    });
    job.then("Searching", move |found, state: &mut TabState, context| {
        match found {
            Some(step) => state.document.go_to(step),
            None => context.warn(none_found(landmark, way)),
        }
        Next::Stay
    })
}

fn winners_by_step(script: &Script, rule: Rule) -> Vec<Player> {
    let at_start = script.board_after(0).winner(rule);
    [vec![at_start], script.winners(rule)].concat()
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
