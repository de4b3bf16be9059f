//! What the mouse can point at.

use ringnim::chess::Cell;

#[derive(Clone)]
pub enum Target {
    /// The board or a table, as a whole.
    Pieces,
    Cell(Cell),
    /// The table's row for the piece on a cell.
    Row(Cell),
    /// A mark that stands for cells out of view, such as this one.
    Beyond(Cell),
    Step(usize),
}
