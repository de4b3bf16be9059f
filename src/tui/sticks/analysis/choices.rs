//! What the moves of a position have in common: which of them win, and a clue that is not the move.

use std::collections::HashSet;

use ringnim::sticks::{Move, Outcome, Position, SolveError, Solver, Stick, Sticks};
use ringnim::text::counted;

/// Moves that fell the same sticks count as one.
pub struct Choices {
    /// The first of the moves that win, the fastest first.
    pub wins: Vec<Move>,
    pub win_count: usize,
    /// How many moves are as good as the optimal one.
    best_count: usize,
    clue: Option<Clue>,
}

/// Something that is true of every move that is as good as the optimal one.
#[derive(Clone, Copy)]
enum Clue {
    Falls(Stick),
    Stays(Stick),
}

impl Clue {
    fn fits(self, felled: Sticks) -> bool {
        match self {
            Clue::Falls(stick) => felled.contains(stick),
            Clue::Stays(stick) => !felled.contains(stick),
        }
    }
}

impl Choices {
    pub fn find(solver: &mut Solver, position: Position) -> Result<Choices, SolveError> {
        /// More than anyone goes through by key.
        const MOST_LISTED: usize = 200;
        let mut ranked: Vec<(Move, Outcome)> = solver.ranked(position)?;
        let felled = |each: Move| solver.puzzle().fells(position, each);
        let mut seen = HashSet::new();
        ranked.retain(|&(each, _)| seen.insert(felled(each)));
        let win_count = ranked.partition_point(|(_, value)| value.winner == position.mover());
        let best_count = ranked.partition_point(|&(_, value)| value == ranked[0].1);
        let sets: Vec<Sticks> = ranked.iter().map(|&(each, _)| felled(each)).collect();
        let (best, others) = sets.split_at(best_count);
        let wins = ranked[..win_count.min(MOST_LISTED)].iter();
        Ok(Choices {
            wins: wins.map(|&(each, _)| each).collect(),
            win_count,
            best_count,
            clue: strongest_clue(!position.down(), best, others),
        })
    }

    /// Something true and useful about the best moves, which does not name one.
    pub fn clue(&self) -> String {
        let wins = format!("{} win.", counted(self.win_count, "move"));
        let (count, best) = match self.win_count {
            0 => (
                "Every move loses against best play.",
                "Each longest defense",
            ),
            1 => ("Exactly one move wins.", "It"),
            count if count == self.best_count => (&wins[..], "Each"),
            _ => (&wins[..], "Each of the fastest"),
        };
        match self.clue {
            Some(Clue::Falls(stick)) => {
                format!("{count} {best} knocks down stick {}.", stick.number())
            }
            Some(Clue::Stays(stick)) => {
                format!("{count} {best} leaves stick {} standing.", stick.number())
            }
            None => count.to_owned(),
        }
    }
}

/// The clue that rules out the most of the other moves, but not all, which would give the answer away.
fn strongest_clue(standing: Sticks, best: &[Sticks], others: &[Sticks]) -> Option<Clue> {
    let clues = standing
        .iter()
        .flat_map(|stick| [Clue::Falls(stick), Clue::Stays(stick)]);
    let true_clues = clues.filter(|clue| best.iter().all(|&felled| clue.fits(felled)));
    // Nobody would weigh a move that fells nothing.
    let weighed = || others.iter().filter(|felled| !felled.is_empty());
    let left_in = |clue: Clue| weighed().filter(|&&felled| clue.fits(felled)).count();
    let useful = 1..weighed().count();
    let weighted = true_clues.map(|clue| (clue, left_in(clue)));
    let strongest = weighted
        .filter(|(_, left)| useful.contains(left))
        .min_by_key(|&(_, left)| left);
    strongest.map(|(clue, _)| clue)
}
