//! The actions whose time grows with the script or with a text. Each waits for a job.

use std::sync::Arc;

use ringnim::chess::{self, Answer, Rule, Timeline};
use ringnim::text::{Text, counted};

use super::trying::Trying;
use super::typing::Typing;
use crate::form::FormFault;
use crate::tui::chess::open_script::OpenScript;
use crate::tui::chess::playout::Playout;
use crate::tui::chess::state::{Check, Next, TabState};
use crate::tui::chess::{line, paste};
use crate::tui::play::{Match, Pairing};
use crate::tui::tab::{Game, Paste};
use crate::tui::ui::context::Context;

/// A kind of step that is worth going to.
enum Landmark {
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
    let current = state.follower.timeline().cloned();
    let current = current.filter(|_| state.preview.is_none());
    move || current.unwrap_or_else(|| Arc::new(Timeline::new(&script, step)))
}

/// Judges a program's answer, and goes to its first fault.
pub fn check(text: Arc<Text>, state: &TabState, context: &mut Context) -> Next {
    let (script, rule) = (state.content().script.clone(), state.rule());
    let job = context.start(move |_| {
        let fault = chess::check(&script, rule, &text);
        Check {
            answer: Answer::parse(&text),
            form_fault: fault
                .is_none()
                .then(|| FormFault::in_chess(&text))
                .flatten(),
            fault,
            text,
            script,
            rule,
        }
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
    job.then("Pasting", |result, state: &mut TabState, context| {
        match result {
            (Ok(edit), _) => {
                let count = counted(edit.edited.step - state.content().step, "operation");
                context.say(format!("Applied {count}, as one step for undo."));
                state.apply(edit, context);
            }
            (Err(reason), pasted) => pasted.refuse(&reason, context),
        }
        Next::Stay
    })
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

/// Sets the board up to be played out: against the solver, or without a pairing for both sides.
pub fn play_out(pairing: Option<Pairing>, state: &TabState, context: &mut Context) -> Next {
    let timeline = timeline_for_job(state);
    let job = context.start(move |_| Playout::new(timeline().board()));
    job.then("Setting up", move |playout, state, context| match pairing {
        _ if playout.game().is_over() => {
            context.warn("No piece can move on this board.");
            Next::Stay
        }
        Some(pairing) => Match::start(playout, pairing, context),
        None => Next::open(Trying::new(playout, state)),
    })
}

/// Without a name, it seeks a fault while a wrong answer is in sight, and otherwise a change of winner.
pub fn seek(name: &str, way: Way, state: &TabState, context: &mut Context) -> Result<Next, String> {
    let OpenScript { script, step, .. } = state.content().clone();
    let (rule, check) = (state.rule(), state.check_in_sight().cloned());
    let has_fault = check.as_ref().is_some_and(|check| check.fault.is_some());
    let (landmark, what) = match name {
        "" if has_fault => (Landmark::Fault, "wrong winner"),
        _ if "change".starts_with(name) => (Landmark::Change, "change of winner"),
        _ if "disagreement".starts_with(name) => (Landmark::Disagreement, "disagreement"),
        _ if "fault".starts_with(name) => (Landmark::Fault, "wrong winner in a checked answer"),
        _ => return Err("After it comes one of: change, disagreement, fault.".to_owned()),
    };
    let job = context.start(move |_| {
        let at_start = |rule: Rule| script.board_after(0).winner(rule);
        let by_step = |rule: Rule| [vec![at_start(rule)], script.winners(rule)].concat();
        let winners = by_step(rule);
        // A landmark is a step whose winner is not the one that this list has for it.
        let compared = match (landmark, check) {
            (Landmark::Change, _) => [&winners[..1], &winners].concat(),
            (Landmark::Disagreement, _) => by_step(rule.other()),
            (Landmark::Fault, Some(check)) => [&winners[..1], &check.answer.winners].concat(),
            (Landmark::Fault, None) => Vec::new(),
        };
        let differs = |&step: &usize| compared.get(step).is_some_and(|&it| it != winners[step]);
        match way {
            Way::Back => (0..step).rfind(differs).ok_or("earlier"),
            Way::Forward => (step + 1..winners.len()).find(differs).ok_or("later"),
        }
    });
    let go = move |found, state: &mut TabState, context: &mut Context| {
        match found {
            Ok(step) => state.document.go_to(step),
            Err(side) => context.warn(format!("There is no {side} {what}.")),
        }
        Next::Stay
    };
    Ok(job.then("Searching", go))
}
