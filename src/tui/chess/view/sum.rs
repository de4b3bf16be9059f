//! The table of a board's pieces: whether each one's gap counts and why, and the XOR of those that do.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::chess::{Rule, Standing};

use super::position::Position;
use super::table::{self, binary, decimal};
use super::{Target, hue};
use crate::phrases::chess::grouped;
use crate::tui::ui::screen::{Screen, row, window};

/// Of the columns: the piece, whether it counts, why, the word "gap", its size, and that in binary.
const REASON: usize = 2;
const NOUN: usize = 3;
const BINARY: usize = 5;

/// Draws the pieces, one row for all others, and the sum. Returns how many rows that takes.
pub fn draw(position: &Position, rule: Rule, screen: &mut Screen, area: Rect) -> usize {
    let (theme, nim_sum) = (screen.theme, position.nim_sum);
    let shown = pieces_within(position, usize::from(area.height).saturating_sub(1));
    let counted = shown.iter().filter(|piece| piece.counts(rule));
    let gaps = counted.map(Standing::gap);
    let largest = gaps.clone().fold(nim_sum, u64::max);
    let columns = |[name, sign, why, noun]: [Span<'static>; 4], value: Option<u64>| {
        let why = why + Span::raw("  ");
        let size = value.map_or(Line::default(), |it| decimal(it, theme));
        let bits = |value: u64| binary(value, largest, |_| theme.heap(), theme);
        let bits = value.map_or(Line::default(), bits);
        [name.into(), sign.into(), why, noun.into(), size, bits]
    };

    let mut table = Vec::new();
    screen.target(area, Target::Pieces);
    for (index, piece) in shown.iter().enumerate() {
        screen.target(row(area, index), Target::Link(piece.cell));
        let (name, why) = (hue::piece(piece, theme), position.reason(piece, rule));
        table.push(if piece.counts(rule) {
            let words = [name, " ✓ ".into(), why.into(), screen.faint("gap ")];
            columns(words, Some(piece.gap()))
        } else {
            let [sign, why] = [" ✗ ".to_owned(), why].map(|it| Span::styled(it, theme.gone()));
            columns([name, sign, why, "".into()], None)
        });
    }
    if let others @ 1.. = position.piece_count - shown.len() {
        let more = screen.faint(format!("{} more", grouped(others as u64)));
        let of_others = Some(gaps.fold(nim_sum, |sum, gap| sum ^ gap));
        let how = screen.faint("their xor");
        table.push(columns([more, "".into(), how, "".into()], of_others));
    }
    let (name, how) = ("nim sum".bold(), screen.faint("xor of these"));
    table.push(columns([name, "".into(), how, "".into()], Some(nim_sum)));

    let (height, room) = (table.len(), area.width);
    table::draw(table, &[&[NOUN], &[BINARY], &[REASON]], room, screen, area);
    height
}

/// All pieces if there is room, or else those that count, or else those around the focus.
fn pieces_within(position: &Position, room: usize) -> Vec<Standing> {
    let pieces = &position.pieces;
    let counted = pieces.iter().filter(|piece| position.counts(piece));
    if position.piece_count <= room {
        pieces.clone()
    } else if position.is_whole() && counted.clone().count() < room {
        counted.cloned().collect()
    } else {
        let focus = position.index_of(position.focus);
        pieces[window(focus, pieces.len(), room.saturating_sub(1))].to_vec()
    }
}
