//! Stepping through a script, and rewriting its end.

use std::ops::Range;

use super::board::Board;
use super::piece::{BoardError, Operation, Rule};
use super::script::Script;
use crate::player::Player;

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
}

impl Timeline {
    /// The timeline of a script, at step 0.
    pub fn new(script: Script) -> Timeline {
        let start = script.board_after(0);
        let mut timeline = Timeline {
            script,
            board: start.clone(),
            step: 0,
            inverses: Vec::new(),
            alice_wins: vec![[0; 2]],
        };
        timeline.record_winners();
        for index in 0..timeline.last_step() {
            timeline.inverses.push(
                timeline
                    .board
                    .apply_legal(&timeline.script.operations[index]),
            );
            timeline.record_winners();
        }
        Timeline {
            board: start,
            ..timeline
        }
    }

    fn record_winners(&mut self) {
        let so_far = self.alice_wins.last().copied().unwrap_or_default();
        self.alice_wins.push(
            Rule::BOTH.map(|rule| so_far[rule as usize] + u32::from(self.board.nim_sum(rule) != 0)),
        );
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
        self.script.operations.len()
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
        let step = step.min(self.last_step());
        let forward = &self.script.operations[self.step.min(step)..step];
        for operation in forward
            .iter()
            .chain(self.inverses[step.min(self.step)..self.step].iter().rev())
        {
            self.board.apply_legal(operation);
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

    /// Replaces the operations after the current step, goes to the new end, and returns those that were replaced.
    /// Their comments go with them. If one of the new operations is illegal, nothing changes.
    pub fn rewrite(&mut self, operations: Vec<Operation>) -> Result<Vec<Operation>, BoardError> {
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
            self.record_winners();
        }
        self.step += operations.len();
        Ok(self.script.replace_operations(start, operations))
    }
}
