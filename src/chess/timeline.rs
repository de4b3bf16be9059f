//! Stepping through a script, and rewriting its end.

use std::ops::Range;

use super::board::Board;
use super::piece::{BoardError, Operation, Piece, Rule};
use super::script::Script;
use crate::player::Player;

/// Applying one operation to a large board takes about as long as building a board from this many pieces and
/// operations. A jump does whichever is quicker.
const ENTRIES_PER_OPERATION: usize = 8;

/// A script with a current step, the board there, and the winners at every step.
///
/// Step 0 is the starting board, and step `i` follows the `i`th operation.
///
/// ```
/// use ringnim::chess::{Script, Timeline};
///
/// let mut timeline = Timeline::new("10 0 2\n1 4 red\n2 4".parse::<Script>()?);
/// timeline.go_to(1);
/// let typed = timeline.board().parse_operations(&"+9 blue".into())?;
/// let replaced = timeline.rewrite(typed)?;
/// assert_eq!((replaced[0].to_string(), timeline.board().piece_count()), ("2 4".into(), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    script: Script,
    board: Board,
    step: usize,
    /// For each operation, the one that undoes it.
    inverses: Vec<Operation>,
    /// By rule, how many of the steps before each one Alice wins. There is an entry past the last step.
    alice_wins: Vec<[u32; 2]>,
    /// What undoes the operation that the board is supposed to have had.
    supposed_inverse: Option<Operation>,
}

impl Timeline {
    /// The timeline of a script, at step 0.
    pub fn new(script: Script) -> Timeline {
        let board = script.board_after(0);
        let mut deleted = Vec::new();
        script.replay_to(script.last_step(), |color| deleted.push(color.clone()));
        let mut deleted = deleted.into_iter();
        let inverse = |operation: &Operation| match *operation {
            Operation::Insert(Piece { cell, .. }) => Some(Operation::Delete(cell)),
            Operation::Delete(cell) => deleted
                .next()
                .map(|color| Operation::Insert(Piece { cell, color })),
        };
        let inverses = script.operations().filter_map(inverse).collect();
        let by_formula = script.winners(Rule::Formula);
        let in_play = script.winners(Rule::Play);
        let mut timeline = Timeline {
            script,
            board,
            step: 0,
            inverses,
            alice_wins: vec![[0; 2]],
            supposed_inverse: None,
        };
        timeline.record_current_winners();
        for winners in by_formula.into_iter().zip(in_play) {
            timeline.record_winners(winners.into());
        }
        timeline
    }

    fn record_current_winners(&mut self) {
        self.record_winners(Rule::BOTH.map(|rule| self.board.winner(rule)));
    }

    /// Adds a step with these winners, by rule.
    fn record_winners(&mut self, winners: [Player; 2]) {
        let mut wins = self.alice_wins.last().copied().unwrap_or_default();
        for (wins, winner) in wins.iter_mut().zip(winners) {
            *wins += u32::from(winner == Player::Alice);
        }
        self.alice_wins.push(wins);
    }

    /// The whole script, whatever the step.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The board at the current step.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The current step.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The operation that would lead back to the step before, unless this is step 0.
    pub fn inverse(&self) -> Option<&Operation> {
        self.inverses.get(self.step.checked_sub(1)?)
    }

    /// The last step, which is the number of operations.
    pub fn last_step(&self) -> usize {
        self.script.last_step()
    }

    /// The winner at a step, or at the last one.
    pub fn winner(&self, step: usize, rule: Rule) -> Player {
        let step = step.min(self.last_step());
        if self.alice_wins(step..step + 1, rule) == 1 {
            Player::Alice
        } else {
            Player::Bob
        }
    }

    /// At how many of these steps Alice wins, in constant time.
    pub fn alice_wins(&self, steps: Range<usize>, rule: Rule) -> usize {
        let before = |step: usize| self.alice_wins[step.min(self.last_step() + 1)][rule as usize];
        before(steps.end).saturating_sub(before(steps.start)) as usize
    }

    /// Goes to a step, or to the last one.
    pub fn go_to(&mut self, step: usize) {
        self.stop_supposing();
        let step = step.min(self.last_step());
        let entries = self.script.pieces.len() + step;
        if self.step.abs_diff(step) * ENTRIES_PER_OPERATION > entries {
            self.board = self.script.board_after(step);
        } else if step > self.step {
            for done in self.script.steps.range(self.step..step) {
                self.board.apply_legal(&done.operation);
            }
        } else {
            for inverse in self.inverses[step..self.step].iter().rev() {
                self.board.apply_legal(inverse);
            }
        }
        self.step = step;
    }

    /// Shows `look` the board that an operation would give, and changes nothing.
    pub fn preview<T>(
        &mut self,
        operation: &Operation,
        look: impl FnOnce(&Board) -> T,
    ) -> Result<T, BoardError> {
        let inverse = self.board.apply(operation)?;
        let seen = look(&self.board);
        self.board.apply_legal(&inverse);
        Ok(seen)
    }

    /// Like [`Timeline::preview`], but the board keeps the operation until the next supposition, jump or rewrite.
    /// Returns the operation that would undo it.
    pub fn suppose(&mut self, operation: &Operation) -> Result<&Operation, BoardError> {
        self.stop_supposing();
        Ok(self.supposed_inverse.insert(self.board.apply(operation)?))
    }

    /// Brings the board back to the current step.
    pub fn stop_supposing(&mut self) {
        if let Some(inverse) = self.supposed_inverse.take() {
            self.board.apply_legal(&inverse);
        }
    }

    /// Replaces the operations after the current step, goes to the new end, and returns those that were replaced.
    /// Their comments go with them. If one of the new operations is illegal, nothing changes.
    pub fn rewrite(&mut self, operations: Vec<Operation>) -> Result<Vec<Operation>, BoardError> {
        self.stop_supposing();
        let (start, board) = (self.step, &self.board);
        BoardError::check_sizes(
            board.cells(),
            self.script.pieces.len() as u64,
            (start + operations.len()) as u64,
        )?;
        let (old_inverses, old_wins) = (
            self.inverses.split_off(start),
            self.alice_wins.split_off(start + 2),
        );
        for operation in &operations {
            match self.board.apply(operation) {
                Ok(inverse) => self.inverses.push(inverse),
                Err(error) => {
                    for inverse in self.inverses.splice(start.., old_inverses).rev() {
                        self.board.apply_legal(&inverse);
                    }
                    self.alice_wins.splice(start + 2.., old_wins);
                    return Err(error);
                }
            }
            self.record_current_winners();
        }
        self.step += operations.len();
        let replaced = self.script.operations().skip(start).cloned().collect();
        let steps = operations.into_iter().map(Into::into).collect();
        self.script = self
            .script
            .spliced(start..self.script.last_step(), steps)
            .script;
        Ok(replaced)
    }
}
