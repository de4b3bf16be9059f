//! A study as it is handed to a student.

use super::monitor::SolveError;
use super::rules::Move;
use super::solver::Solver;
use super::study::{Spot, Study};
use super::tree::Tree;

impl Study {
    /// The study at its start, without the moves that only the solver of its puzzle has added: each line loses the
    /// optimal moves after its last comment. A variation keeps its first move.
    #[doc(hidden)]
    pub fn without_solutions(&self, solver: &mut Solver) -> Result<Study, SolveError> {
        let mut tree = Tree::new();
        for (index, (line, fork)) in self.lines().iter().zip(self.forks()).enumerate() {
            let shortest = if index == 0 { 0 } else { fork + 1 };
            let mut length = line.len();
            while length > shortest && self.is_solvers_move(&line[..length], solver)? {
                length -= 1;
            }
            tree.follow(&line[..length]);
        }
        let mut notes = self.notes.clone();
        // The `#` lines of moves that are gone stand above the moves that are left of their line.
        for (spot, remarks) in std::mem::take(&mut notes.within) {
            let spot = match spot {
                Spot::Moves(moves) => Spot::Moves(moves[..tree.descend(&moves).0].to_vec()),
                other => other,
            };
            notes.within.entry(spot).or_default().append(&remarks);
        }
        let mut study = Study::with_lines(self.puzzle().clone(), tree.into_lines());
        (study.title, study.comments) = (self.title.clone(), self.comments.clone());
        (study.hidden, study.notes) = (self.hidden, notes);
        Ok(study)
    }

    /// Whether the last of these moves is the optimal one, and has no comment.
    fn is_solvers_move(&self, moves: &[Move], solver: &mut Solver) -> Result<bool, SolveError> {
        let (Some((&last, earlier)), None) = (moves.split_last(), self.comment(moves)) else {
            return Ok(false);
        };
        let best = match self.puzzle().replay(earlier) {
            Ok(position) => solver.best(position)?,
            Err(_) => None,
        };
        Ok(best.is_some_and(|(best, _)| best == last))
    }

    /// Whether it has a variation, or a comment on any place but the start.
    #[doc(hidden)]
    pub fn has_annotations(&self) -> bool {
        self.lines().len() > 1 || self.comments.keys().any(|moves| !moves.is_empty())
    }
}
