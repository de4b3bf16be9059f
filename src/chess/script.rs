//! A board and the operations that edit it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;

use super::board::{Board, Checker};
use super::body::Body;
use super::piece::{BoardError, Cell, Color, Operation, Piece, Rule};
use super::replay;
use super::steps::{Step, Steps};
use crate::player::Player;
use crate::text::Remarks;

/// The two ways in which a script is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The header is `N M Q`.
    Standard,
    /// The header is `N M`, and Q follows the pieces.
    Contest,
}

impl Layout {
    /// The rule that this layout's judge uses.
    pub fn rule(self) -> Rule {
        match self {
            Layout::Standard => Rule::Formula,
            Layout::Contest => Rule::Play,
        }
    }
}

/// A starting board and a list of steps, each legal in its turn. Step 0 is the start, and step `i` follows the `i`th
/// operation. A clone shares the pieces and the steps, and so does an edited version.
///
/// It parses from, and displays as, the judge's input format. [`Script::annotated`] also writes its title, its
/// comments and its marks.
///
/// ```
/// use ringnim::Player::{Alice, Bob};
/// use ringnim::chess::{Rule, Script};
///
/// let script: Script = "3 1 1\n1 red\n1 3 blue".parse()?;
/// assert_eq!((script.winners(Rule::Formula), script.winners(Rule::Play)), (vec![Bob], vec![Alice]));
/// # Ok::<(), ringnim::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub(super) cells: u64,
    pub(super) layout: Layout,
    pub(super) rule: Rule,
    pub(super) is_hidden: bool,
    pub(super) is_exercise: bool,
    pub(super) title: Option<Arc<str>>,
    pub(super) body: Arc<Body>,
    pub(super) margins: Arc<Margins>,
}

/// The comment lines of a script that belong to no operation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Margins {
    pub(super) above: Remarks,
    /// Those above each piece, by its index. The index past the last is the contest layout's number of operations.
    pub(super) among_pieces: BTreeMap<usize, Remarks>,
    pub(super) below: Remarks,
}

/// A script after an edit.
#[derive(Clone, Debug)]
pub struct Edited {
    /// The new version.
    pub script: Script,
    /// The later steps of the old version that the edit has made illegal, and that the new one lacks.
    pub dropped: Vec<usize>,
}

impl Script {
    /// A board with these pieces, which keep their order, and no operations.
    pub fn with_pieces(
        cells: u64,
        pieces: Vec<Piece>,
        layout: Layout,
    ) -> Result<Script, BoardError> {
        Script::new(cells, layout, pieces, Vec::new())
    }

    /// The script with these parts, if they are legal.
    pub fn new(
        cells: u64,
        layout: Layout,
        pieces: Vec<Piece>,
        operations: Vec<Operation>,
    ) -> Result<Script, BoardError> {
        BoardError::check_sizes(cells, pieces.len() as u64, operations.len() as u64)?;
        let empty = Board::new(cells)?;
        let mut checker = Checker::new(&empty);
        for piece in &pieces {
            checker.check(&Operation::Insert(piece.clone()))?;
        }
        operations.iter().try_for_each(|it| checker.check(it))?;
        let steps = operations.into_iter().map(Step::from).collect();
        Ok(Script::of_legal(cells, layout, pieces, steps))
    }

    /// From parts that have been checked. The vectors are kept as they are, and not copied.
    pub(super) fn of_legal(
        cells: u64,
        layout: Layout,
        pieces: Vec<Piece>,
        steps: Vec<Step>,
    ) -> Script {
        Script {
            cells,
            layout,
            rule: layout.rule(),
            is_hidden: false,
            is_exercise: false,
            title: None,
            body: Body::of_lists(Arc::new(pieces), Steps::new(steps)),
            margins: Arc::default(),
        }
    }

    /// The number of cells.
    pub fn cells(&self) -> u64 {
        self.cells
    }

    /// How it is written.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The rule that its line `# rule:` names, or else its layout's.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Sets the rule, which is written only where the layout implies the other.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// Whether it has the line `# hidden`, and so opens with its answers hidden.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Adds or removes the line `# hidden`.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    /// Whether the line `# exercise` stands above or below it.
    pub fn is_exercise(&self) -> bool {
        self.is_exercise
    }

    /// Adds or removes the line `# exercise`, which is written last.
    pub fn set_exercise(&mut self, is_exercise: bool) {
        self.is_exercise = is_exercise;
    }

    /// The pieces of the starting board, in the order in which they are written.
    pub fn pieces(&self) -> &[Piece] {
        &self.body.lists.pieces
    }

    pub(super) fn steps(&self) -> &Steps {
        &self.body.lists.steps
    }

    /// The last step, which is the number of operations.
    pub fn last_step(&self) -> usize {
        let as_read = self.body.as_read.as_ref();
        as_read.map_or_else(|| self.steps().len(), |ranked| ranked.operations.len())
    }

    /// The step with this number, from 1.
    pub fn step(&self, step: usize) -> Option<&Step> {
        self.steps().get(step.checked_sub(1)?)
    }

    /// The operation that leads to a step, unless that is the start.
    pub fn operation(&self, step: usize) -> Option<&Operation> {
        self.step(step).map(|step| &step.operation)
    }

    /// The operations, in order.
    pub fn operations(&self) -> impl Iterator<Item = &Operation> + Clone {
        self.steps().iter().map(|step| &step.operation)
    }

    /// Whether the two differ at most in their words, their marks and their rule.
    pub fn has_same_boards(&self, other: &Script) -> bool {
        (self.cells, self.last_step()) == (other.cells, other.last_step())
            && self.body.lists.pieces == other.body.lists.pieces
            && self.steps().common_start(other.steps(), Step::does_same) == self.last_step()
    }

    /// The board after this many operations, or after all of them.
    pub fn board_after(&self, operations: usize) -> Board {
        let (pieces, _) = self.body.ranked(operations).after(operations);
        Board::with_pieces(self.cells, pieces)
    }

    /// With one more piece on its starting board, if its operations stay legal.
    pub fn with_piece(&self, piece: Piece) -> Result<Script, BoardError> {
        let pieces = self.pieces().iter().cloned().chain([piece]).collect();
        let operations = self.operations().cloned().collect();
        let checked = Script::new(self.cells, self.layout, pieces, operations)?;
        Ok(Script {
            body: Body::of_lists(checked.body.lists.pieces.clone(), self.steps().clone()),
            ..self.clone()
        })
    }

    /// Without a step, unless it has no such step.
    pub fn without(&self, step: usize) -> Option<Edited> {
        self.step(step)?;
        Some(self.spliced(step - 1..step, Vec::new()))
    }

    /// With `added`, which must be legal there, in place of the steps with the `replaced` indices.
    pub(super) fn spliced(&self, replaced: Range<usize>, added: Vec<Step>) -> Edited {
        let dropped = self.made_illegal(replaced.clone(), &added);
        let mut steps = Steps::default();
        steps.push_from(self.steps(), 0..replaced.start);
        steps.push_from(&Steps::new(added), 0..usize::MAX);
        let mut next = replaced.end;
        for &step in dropped.iter().chain([&(self.last_step() + 1)]) {
            steps.push_from(self.steps(), next..step - 1);
            next = step;
        }
        let script = Script {
            body: Body::of_lists(self.body.lists.pieces.clone(), steps),
            ..self.clone()
        };
        Edited { script, dropped }
    }

    /// The operations on one cell fill it and empty it in turn. If an edit leaves a cell full that was empty, or the
    /// reverse, the next operation on it is illegal. Without that one the cell is as it was, so all the others are legal.
    fn made_illegal(&self, replaced: Range<usize>, added: &[Step]) -> Vec<usize> {
        let mut changed: HashSet<Cell> = HashSet::default();
        for step in self.steps().range(replaced.clone()).chain(added) {
            if !changed.remove(&step.operation.cell()) {
                changed.insert(step.operation.cell());
            }
        }
        let mut illegal = Vec::new();
        let later = self.steps().range(replaced.end..self.last_step());
        for (number, step) in (replaced.end + 1..).zip(later) {
            if changed.is_empty() {
                break;
            }
            if changed.remove(&step.operation.cell()) {
                illegal.push(number);
            }
        }
        illegal
    }

    /// The winner after each operation: the judge's answer.
    pub fn winners(&self, rule: Rule) -> Vec<Player> {
        replay::winners(&self.body.ranked(self.last_step()), rule)
    }

    /// The color of each piece and each insert.
    pub fn colors(&self) -> impl Iterator<Item = &Color> + Clone {
        let inserted = self.operations().filter_map(Operation::piece);
        self.pieces()
            .iter()
            .chain(inserted)
            .map(|piece| &piece.color)
    }

    /// Its colors in the order of their first use. A color may come again, but need not.
    pub(crate) fn palette(&self) -> Vec<&Color> {
        match &self.body.as_read {
            Some(ranked) => ranked.colors.iter().collect(),
            None => self.colors().collect(),
        }
    }

    /// The color that is not a number, if it is used once and several numbers are.
    pub(crate) fn only_word_among_numbers(&self) -> Option<&Color> {
        let is_word = |color: &&Color| !color.is_number();
        // The palette rules out most scripts, without a look at each of their pieces.
        let palette = self.palette();
        if palette.len() == 1 || palette.into_iter().filter(is_word).count() != 1 {
            return None;
        }
        let mut words = self.colors().filter(is_word);
        let word = words.next()?;
        let has_several_others = self.colors().nth(2).is_some();
        (words.next().is_none() && has_several_others).then_some(word)
    }
}
