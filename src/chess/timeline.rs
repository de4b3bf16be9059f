//! The board at one step of a script, which follows the user through its steps and its edits.

use std::ops::RangeInclusive;

use super::board::{Board, Checker};
use super::piece::{BoardError, Color, Operation, Piece, Rule};
use super::script::{Edited, Script};
use super::steps::Step;
use crate::player::Player;

/// Applying one operation to a large board takes about as long as building a board from this many pieces and
/// operations.
const ENTRIES_PER_OPERATION: usize = 8;

/// A script with a current step, and the board there.
///
/// ```
/// use ringnim::chess::{Script, Timeline};
///
/// let script: Script = "10 0 2\n1 4 red\n2 4".parse()?;
/// let mut timeline = Timeline::new(&script, 1);
/// let typed = timeline.board().parse_excerpt(&"+9 blue".into())?;
/// let edited = timeline.edited(0, typed.steps)?.script;
/// timeline.go_to(&edited, edited.last_step());
/// assert_eq!((timeline.step(), timeline.board().piece_count()), (3, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    script: Script,
    step: usize,
    board: Board,
    /// The color that each delete so far has taken off the board, for going back.
    deleted: Vec<Color>,
}

impl Timeline {
    /// At a step of a script, or at its last.
    pub fn new(script: &Script, step: usize) -> Timeline {
        let (pieces, deleted) = script.body.ranked(step).after(step);
        Timeline {
            script: script.clone(),
            step: step.min(script.last_step()),
            board: Board::with_pieces(script.cells, pieces),
            deleted,
        }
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

    /// The color that the current step has inserted or deleted, unless it is the start.
    pub fn edited_color(&self) -> Option<&Color> {
        match self.script.operation(self.step)? {
            Operation::Insert(piece) => Some(&piece.color),
            Operation::Delete(_) => self.deleted.last(),
        }
    }

    /// How long [`Timeline::go_to`] would take, as a number of operations applied to the board.
    pub fn distance(&self, script: &Script, step: usize) -> usize {
        match self.turning_point(script, step) {
            Some(turn) => self.step - turn + step - turn,
            None => Timeline::distance_from_nothing(script, step),
        }
    }

    /// The same for [`Timeline::new`].
    pub fn distance_from_nothing(script: &Script, step: usize) -> usize {
        (script.pieces().len() + step).div_ceil(ENTRIES_PER_OPERATION)
    }

    /// Goes to a step of any script, or to its last. That is quickest for a nearby step of a version of its own.
    pub fn go_to(&mut self, script: &Script, step: usize) {
        let step = step.min(script.last_step());
        if let Some(turn) = self.turning_point(script, step) {
            self.walk_to(turn);
            self.script = script.clone();
            self.walk_to(step);
        } else {
            // Two large boards need not be in memory at once.
            (self.board, self.deleted) = (Board::with_pieces(script.cells, Vec::new()), Vec::new());
            *self = Timeline::new(script, step);
        }
    }

    /// The winners at some nearby steps, under each of [`Rule::BOTH`]. It walks there and back.
    pub fn winners(&mut self, steps: RangeInclusive<usize>) -> Vec<[Player; 2]> {
        let (home, last) = (self.step, self.script.last_step());
        let mut winners = Vec::new();
        for step in steps.take_while(|&step| step <= last) {
            self.walk_to(step);
            winners.push(Rule::BOTH.map(|rule| self.board.winner(rule)));
        }
        self.walk_to(home);
        winners
    }

    /// The script with some steps after the current one, in place of the next `replaced`, if they are legal here.
    pub fn edited(&self, replaced: usize, added: Vec<Step>) -> Result<Edited, BoardError> {
        let mut checker = Checker::new(&self.board);
        for step in &added {
            checker.check(&step.operation)?;
        }
        let end = self.script.last_step().min(self.step + replaced);
        let edited = self.script.spliced(self.step..end, added);
        let (pieces, operations) = (self.script.pieces().len(), edited.script.last_step());
        BoardError::check_sizes(self.script.cells, pieces as u64, operations as u64)?;
        Ok(edited)
    }

    /// The step to go back to on the way to a step of a script, unless building its board anew is quicker.
    fn turning_point(&self, script: &Script, step: usize) -> Option<usize> {
        let ours = &self.script;
        if ours.cells != script.cells || !std::ptr::eq(ours.pieces(), script.pieces()) {
            return None;
        }
        let common = ours.steps().common_start(script.steps(), Step::does_same);
        let turn = common.min(self.step).min(step);
        let walk = self.step - turn + step - turn;
        (walk <= Timeline::distance_from_nothing(script, step)).then_some(turn)
    }

    fn walk_to(&mut self, step: usize) {
        let steps = self.script.steps();
        for undone in steps.range(step.min(self.step)..self.step).rev() {
            let cell = undone.operation.cell();
            let inverse = match undone.operation.piece() {
                Some(_) => Operation::Delete(cell),
                None => {
                    let color = self.deleted.pop().expect("each delete has left a color");
                    Operation::Insert(Piece { cell, color })
                }
            };
            self.board.apply(&inverse).expect("a step can be undone");
        }
        for done in steps.range(self.step.min(step)..step) {
            if let Ok(Operation::Insert(deleted)) = self.board.apply(&done.operation) {
                self.deleted.push(deleted.color);
            }
        }
        self.step = step;
    }
}
