//! What the table says of each piece: whether it counts, why, and what the last edit did to it.

use ringnim::chess::{Cell, Color, Rule, Standing};

use super::columns::Needs;
use super::scene::{Event, Placed, Position, Tally, Value};
use crate::phrases::chess::{self as phrases, grouped};
use crate::tui::chess::chip;
use crate::tui::ui::text::width;

pub struct Entry<'a> {
    pub mark: Mark,
    pub cell: Cell,
    pub color: &'a Color,
    pub reason: String,
    /// Its gap, if that counts or if the answers are hidden.
    pub value: Option<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    None,
    Chosen,
    Inserted,
    Deleted,
    Changed,
}

impl Mark {
    pub fn symbol(self) -> &'static str {
        match self {
            Mark::None => "",
            Mark::Chosen => "▸",
            Mark::Inserted => "+",
            Mark::Deleted => "-",
            Mark::Changed => "~",
        }
    }

    pub fn legend(self) -> Option<&'static str> {
        match self {
            Mark::None | Mark::Chosen => None,
            Mark::Inserted => Some("+ inserted"),
            Mark::Deleted => Some("- deleted"),
            Mark::Changed => Some("~ changed"),
        }
    }
}

pub fn reason_heading(rule: Rule) -> &'static str {
    match rule {
        Rule::Formula => "independent?",
        Rule::Play => "from the right",
    }
}

/// An entry for each piece at hand, and for one that has just been deleted.
pub fn entries<'a>(position: &'a Position, tally: Option<Tally>) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for (index, piece) in position.pieces.iter().enumerate() {
        let gap = Value {
            now: piece.gap,
            after: position.gap_after(piece),
        };
        let judged = tally.map(|tally| (&tally.standings[index], tally.rule));
        let before = index
            .checked_sub(1)
            .map(|before| &position.pieces[before].color);
        entries.push(Entry {
            mark: mark(piece, &position.event, tally.map(|tally| tally.rule)),
            cell: piece.cell,
            color: &piece.color,
            reason: judged.map_or(String::new(), |(standing, rule)| {
                reason(standing, before, rule)
            }),
            value: judged
                .is_none_or(|(standing, rule)| standing.counts(rule))
                .then_some(gap),
        });
    }
    if let Event::Deleted(piece) = &position.event {
        let deleted = Entry {
            mark: Mark::Deleted,
            cell: piece.cell,
            color: &piece.color,
            reason: "deleted".to_owned(),
            value: None,
        };
        entries.insert(
            entries.partition_point(|entry| entry.cell < piece.cell),
            deleted,
        );
    }
    entries
}

/// An edit changes the next piece's gap. In play, it also changes the place of each earlier piece of its color.
fn mark(piece: &Placed, event: &Event, rule: Option<Rule>) -> Mark {
    match event {
        Event::Chosen { slide, .. } if slide.cell == piece.cell => Mark::Chosen,
        Event::Inserted(edited) if edited.cell == piece.cell => Mark::Inserted,
        Event::Inserted(edited) | Event::Deleted(edited) => {
            let is_next = edited.cell < piece.cell && piece.cell.0 - piece.gap - 1 <= edited.cell.0;
            let is_moved_on =
                rule == Some(Rule::Play) && piece.cell < edited.cell && piece.color == edited.color;
            if is_next || is_moved_on {
                Mark::Changed
            } else {
                Mark::None
            }
        }
        Event::Chosen { .. } | Event::Nothing => Mark::None,
    }
}

/// Whether a piece counts, and why. `before` is the color of the piece before it, if that is at hand.
fn reason(piece: &Standing, before: Option<&Color>, rule: Rule) -> String {
    match (rule, piece.counts(rule)) {
        (Rule::Formula, true) if piece.before.is_none() => "yes: leftmost".to_owned(),
        (Rule::Formula, true) => format!("yes: after {}", chip::label(&piece.color)),
        (Rule::Formula, false) => format!(
            "no: after {}",
            before.map_or("another color".to_owned(), chip::label)
        ),
        (Rule::Play, true) => format!("{}: counts", phrases::place(piece)),
        (Rule::Play, false) => format!("{}: does not count", phrases::place(piece)),
    }
}

/// The widths that the entries and their sum ask for.
pub fn needs(entries: &[Entry], position: &Position, tally: Option<Tally>) -> Needs {
    /// So that even a small board has the columns 8 4 2 1.
    const FEWEST_BITS: u32 = 4;
    let highest_cell = entries.last().map_or(0, |entry| entry.cell.0);
    let mut needs = Needs {
        plain_cell: "cell".len().max(1 + highest_cell.to_string().len()),
        grouped_cell: "cell".len().max(1 + grouped(highest_cell).len()),
        color: "color".len(),
        ..Needs::default()
    };
    let mut all_bits = 0;
    for entry in entries {
        needs.color = needs.color.max(width(&chip::label(entry.color)));
        if let Some(value) = entry.value {
            needs.reason = needs.reason.max(width(&entry.reason));
            needs.number = needs.number.max(width(&value.text()));
            needs.largest_value = needs.largest_value.max(value.now.max(value.after));
            all_bits |= value.after;
        }
    }
    if let Some(Tally { rule, nim_sum, .. }) = tally {
        all_bits |= nim_sum.after;
        needs.bits =
            (u64::BITS - all_bits.leading_zeros()).max(FEWEST_BITS.min(position.cells.ilog2() + 1));
        needs.nim_sum = nim_sum.after;
        needs.reason = needs.reason.max(reason_heading(rule).len());
        // The row for the pieces out of view may have any value that has no other bits.
        needs.number = needs
            .number
            .max(width(&nim_sum.text()))
            .max(grouped(all_bits).len());
    }
    needs
}
