//! A study as a list of moves, in which each variation stands under the move that it replaces.

use ringnim::sticks::{Move, Node, Study};

/// A move of the study.
#[derive(Default)]
pub struct Row {
    /// The moves up to and including this one.
    pub moves: Vec<Move>,
    /// How many moves come before it.
    pub played: usize,
    /// The lines of the tree that are drawn before it.
    pub guides: String,
    pub starts_variation: bool,
}

impl Row {
    /// Whether stepping through the current line plays it.
    pub fn is_on_current_line(&self, study: &Study) -> bool {
        study.line().starts_with(&self.moves)
    }
}

/// The rows to show. A variation that the current line does not enter has only its first move.
pub fn rows(study: &Study) -> Vec<Row> {
    let mut rows = Vec::new();
    add_rows(study.start(), &[], "", Some(study.line()), &mut rows);
    rows
}

/// The row of the next move, or of the last one at the end of the line.
pub fn cursor(study: &Study, rows: &[Row]) -> usize {
    let played = study.turn().min(study.line().len().saturating_sub(1));
    let is_next = |row: &Row| row.played == played && row.is_on_current_line(study);
    rows.iter().position(is_next).unwrap_or(0)
}

/// The first move of every variation, in the order of the list, and the place among them of the current line's.
pub fn variations(study: &Study) -> (Vec<Row>, Option<usize>) {
    let mut rows = Vec::new();
    add_rows(study.start(), &[], "", None, &mut rows);
    rows.retain(|row| row.starts_variation);
    let current = rows.iter().rposition(|row| row.is_on_current_line(study));
    (rows, current)
}

/// Adds the moves after a node. Only the variations that the `unfolded` line enters are listed whole, or else all.
fn add_rows(
    node: &Node,
    before: &[Move],
    guides: &str,
    unfolded: Option<&[Move]>,
    rows: &mut Vec<Row>,
) {
    let count = node.children().len();
    for (index, (next, child)) in node.children().enumerate() {
        let (branch, below) = match index {
            0 => ("", ""),
            _ if index + 1 == count => ("└ ", "  "),
            _ => ("├ ", "│ "),
        };
        let moves = [before, &[next]].concat();
        rows.push(Row {
            moves: moves.clone(),
            played: before.len(),
            guides: format!("{guides}{branch}"),
            starts_variation: index > 0,
        });
        if index > 0 && unfolded.is_none_or(|line| line.starts_with(&moves)) {
            add_rows(child, &moves, &format!("{guides}{below}"), unfolded, rows);
        }
    }
    if let Some((main, child)) = node.children().next() {
        add_rows(child, &[before, &[main]].concat(), guides, unfolded, rows);
    }
}
