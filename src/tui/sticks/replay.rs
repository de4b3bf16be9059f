//! Lines that come from outside: one that is typed or pasted, and a program's answer that is checked.

use ringnim::sticks::{Answer, Misreading, Position, SolveError, Solver};
use ringnim::text::{Text, counted};

use super::answers::{Judgment, Replayed};
use super::state::SticksGame;
use crate::form::FormFault;
use crate::phrases::capitalized;
use crate::tui::game::Refusal;
use crate::tui::ui::context::Context;
use crate::tui::ui::waiting::Waiting;

impl SticksGame {
    /// Makes the moves the current line, and goes to its start. Plain moves become a variation if the document keeps
    /// moves. A judge's answer, which starts with a winner and a count, never goes into the document.
    pub(super) fn replay(&mut self, text: &Text, context: &mut Context) -> Result<(), Refusal> {
        let moves = self.puzzle().parse_moves(Position::START, text);
        let moves = moves.map_err(Refusal::of_input)?;
        let claim = Answer::parse(self.puzzle(), text).ok();
        let optimal = self.best_play(Position::START)?;
        let study = &mut self.work.study;
        let _ = study.add_optimal_line(&optimal);
        let added = match claim.is_none() && self.cover.keeps_moves {
            true => study.follow(&moves),
            false => study.look_at(&moves),
        };
        added.map_err(Refusal::of_error)?;
        let (winner, length) = (study.position().winner(), counted(moves.len(), "move"));
        let result = match winner {
            Some(winner) => format!("After this line's {length}, {winner} wins"),
            None => format!("After this line's {length}, the game goes on"),
        };
        match claim.map(|claim| (claim.winner, claim.turns)) {
            Some((claimed, turns)) if (Some(claimed), turns) != (winner, moves.len() as u64) => {
                context.warn(format!("{result}, though it says \"{claimed} {turns}\"."));
            }
            _ => context.say(format!("{result}. → steps through it.")),
        }
        study.go_to(0);
        self.cover.cut_at(moves.len());
        (self.aimed, self.replayed) = (None, Replayed { moves, fault: None });
        Ok(())
    }

    pub(super) fn start_check(&mut self, answer: Text, context: &mut Context) {
        let work = self.analysis.with_solver(move |it| judge(it, &answer));
        self.waiting = Some(Waiting::new("Checking", context, work));
    }

    pub(super) fn finish_check(
        &mut self,
        verdict: Result<Judgment, SolveError>,
        context: &mut Context,
    ) {
        (self.aimed, self.replayed) = (None, Replayed::default());
        match verdict {
            Ok(Judgment::Right) => context.say("The answer is right."),
            Ok(Judgment::WrongForm(words)) => context.report("The answer is wrong", words),
            Ok(Judgment::Wrong(replayed, optimal)) => {
                let (study, (turn, words)) = (
                    &mut self.work.study,
                    replayed.fault.clone().unwrap_or_default(),
                );
                let _ = study.add_optimal_line(&optimal.moves);
                if study.look_at(&replayed.moves).is_err() {
                    return context.report("The answer is wrong", words);
                }
                study.go_to(turn);
                self.replayed = replayed;
            }
            Err(error) => context.report("Cannot solve", error),
        }
    }
}

/// The words for a fault add the right answer, and the misreadings under which this one would be right.
fn judge(solver: &mut Solver, answer: &Text) -> Result<Judgment, SolveError> {
    let optimal = solver.line(Position::START)?;
    let Some(fault) = solver.check(answer)? else {
        return Ok(match FormFault::in_sticks(answer, &optimal) {
            Some(fault) => Judgment::WrongForm(capitalized(&fault.to_string())),
            None => Judgment::Right,
        });
    };
    let mut words = capitalized(&format!("{fault}\nThe right answer is: {optimal}"));
    for cause in Misreading::all_that_give(solver, answer) {
        words += &format!("\nPossible cause: {cause}");
    }
    let (moves, fault) = (fault.moves, Some((fault.turn, words)));
    Ok(Judgment::Wrong(Replayed { moves, fault }, optimal))
}
