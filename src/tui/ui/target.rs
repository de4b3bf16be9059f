//! The parts of the screen that the mouse can point at, and what it can do there.

use ringnim::Problem;
use ringnim::chess::Cell;
use ringnim::sticks::{Move, Stick};

use super::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// The wheel turned by this many notches. Down is positive.
    Wheel(isize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Sticks,
    Chess,
}

impl Tab {
    pub const BOTH: [Tab; 2] = [Tab::Sticks, Tab::Chess];

    pub fn of(problem: &Problem) -> Tab {
        match problem {
            Problem::Sticks(_) => Tab::Sticks,
            Problem::Chess(_) => Tab::Chess,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Tab::Sticks => "Sticks",
            Tab::Chess => "Chess",
        }
    }

    pub fn other(self) -> Tab {
        match self {
            Tab::Sticks => Tab::Chess,
            Tab::Chess => Tab::Sticks,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Tab(Tab),
    /// A key that the footer names.
    Key(Key),
    /// One of the examples that the empty prompt shows.
    Example(usize),
    /// An entry of a menu.
    Choice(usize),
    /// The list of moves or operations, as a whole.
    Steps,
    /// The place after this many of the list's moves or operations.
    Step(usize),

    /// The ring of sticks, as a whole.
    Ring,
    Stick(Stick),
    /// The list of patterns, or the editor's rows, as a whole.
    Patterns,
    /// A pattern in the list, or in the editor the row with this index.
    Pattern(usize),
    /// Another move than the current line's, after this many of its moves.
    Variation(usize, Move),
    /// A row of a table of defenses, with the first of its moves.
    Defense(Move),

    /// The chess board or its table, as a whole.
    Pieces,
    Cell(Cell),
    /// A row of the table, a fold or an arrow, which scrolls the board to a cell.
    Link(Cell),
}
