//! Lines that come from outside: one that is typed or pasted, and a program's answer that is checked.

use ringnim::sticks::{Answer, Fault, Line, Misreading, Move, Position, SolveError, Solver};
use ringnim::text::{InputError, Text, counted};

use super::state::{Next, TabState};
use crate::form::FormFault;
use crate::phrases::capitalized;
use crate::tui::tab::Game;
use crate::tui::ui::context::Context;

/// The line that was last checked or replayed. Only there does the tie-break matter.
#[derive(Default)]
pub struct Judged {
    pub moves: Vec<Move>,
    /// For an answer that is wrong: how many moves come before its first fault, and the words for that.
    pub fault: Option<(usize, String)>,
}

/// Makes the moves the current line, and goes to its start. Bare pairs are the user's variation, and a judge's line is
/// an answer, which is only looked at.
pub fn replay(text: &Text, state: &mut TabState, context: &mut Context) -> Result<(), InputError> {
    let moves = state.puzzle().parse_moves(Position::START, text)?;
    let claim = Answer::parse(state.puzzle(), text).ok();
    if !state.add_line(&moves, claim.is_none(), context) {
        return Ok(());
    }
    let (winner, length) = (state.position().winner(), counted(moves.len(), "move"));
    let verdict = match winner {
        Some(winner) => format!("After this line's {length}, {winner} wins"),
        None => format!("After this line's {length}, the game goes on"),
    };
    match claim.map(|claim| (claim.winner, claim.turns)) {
        Some((claimed, turns)) if (Some(claimed), turns) != (winner, moves.len() as u64) => {
            context.warn(format!("{verdict}, though it says \"{claimed} {turns}\"."));
        }
        _ => context.say(format!("{verdict}. Press → to step through it.")),
    }
    state.document.go_to(0);
    state.judged = Judged { moves, fault: None };
    Ok(())
}

/// Judges a program's answer, and goes to its first fault.
pub fn check(answer: Text, state: &TabState, context: &mut Context) -> Next {
    let job = context.start(
        state
            .analysis
            .with_solver(move |solver, _| judge(solver, &answer)),
    );
    job.then("Checking", |verdict, state: &mut TabState, context| {
        state.show_answers_for_check(context);
        state.judged = Judged::default();
        match verdict {
            Ok(None) => context.say("The answer is right."),
            Ok(Some((Some(Fault { moves, turn, .. }), words)))
                if state.add_line(&moves, false, context) =>
            {
                state.document.go_to(turn);
                let fault = Some((turn, words));
                state.judged = Judged { moves, fault };
            }
            Ok(Some((_, words))) => context.report("The answer is wrong", words),
            Err(error) => context.report("Cannot solve", error),
        }
        Next::Stay
    })
}

/// The first fault, with words that add the right answer and the misreadings under which this one would be right.
/// A fault of form has only words.
fn judge(
    solver: &mut Solver,
    answer: &Text,
) -> Result<Option<(Option<Fault>, String)>, SolveError> {
    let right: Line = solver.line(Position::START)?;
    let Some(fault) = solver.check(answer)? else {
        let fault = FormFault::in_sticks(answer, &right);
        return Ok(fault.map(|fault| (None, capitalized(&fault.to_string()))));
    };
    let mut words = format!(
        "{}\nThe right answer is: {right}",
        capitalized(&fault.to_string())
    );
    for cause in Misreading::all_that_give(solver, answer) {
        words += &format!("\nPossible cause: {cause}");
    }
    Ok(Some((Some(fault), words)))
}
