//! The sums of the formula and of real play side by side, for a board on which they take different gaps.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::chess::{Board, Rule, Standing};

use super::geometry::Geometry;
use super::part::BoardPart;
use super::sum::{self, others, reason, xor_of_others};
use super::table::{self, decimal};
use crate::tui::chess::hue;
use crate::tui::ui::screen::{Screen, columns, rows};
use crate::tui::ui::text::wrap;

/// A row has a piece, and then for each rule some words and a value.
type Cells = [Line<'static>; 5];
const FORMULA_WORDS: usize = 1;
const FORMULA_VALUE: usize = 2;
const PLAY_WORDS: usize = 3;

/// Returns the area that is left below. Where both sums do not fit, it draws the formula's alone.
pub fn draw(
    board: &Board,
    part: &BoardPart,
    page: Geometry,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let agree = board.winner(Rule::Formula) == board.winner(Rule::Play);
    let below = rows(area, 1 + usize::from(page.air()), usize::MAX);
    let pieces_area = rows(below, 1, usize::MAX);
    let shown = sum::pieces_within(part, &Rule::BOTH, pieces_area);
    let mut table = two_sums(board, part, &shown, screen);
    let width_of = |table: &[Cells]| -> u16 { table::widths(table).iter().sum() };
    if width_of(&table) > area.width {
        table[0][FORMULA_VALUE] = screen.faint(" value").into_right_aligned_line();
        table[0][PLAY_WORDS] = screen.faint("  by color").into();
    }
    // The two sums are worth more than their words only where they name different winners.
    let widths = table::widths(&table);
    let words = if agree {
        0
    } else {
        widths[FORMULA_WORDS] + widths[PLAY_WORDS]
    };
    let rest = if width_of(&table) - words <= area.width && area.height >= sum::ROWS_FOR_TABLE {
        sum::link_pieces(&shown, screen, pieces_area);
        let (height, optional) = (table.len(), [&[FORMULA_WORDS, PLAY_WORDS][..]]);
        let widths = table::draw(table, &optional, area.width, screen, below);
        draw_titles(widths.map(usize::from), screen, area);
        rows(below, height, usize::MAX)
    } else {
        let above_note = rows(area, 0, usize::from(area.height.max(2)) - 1);
        let unused = sum::draw(Rule::Formula, board, part, page, screen, above_note).height;
        rows(area, (above_note.height - unused).into(), usize::MAX)
    };
    let fits = |text: &&str| wrap(text, rest.width.into()).len() <= rest.height.into();
    let note = footnotes(agree).into_iter().find(fits);
    screen.prose(rest, note.unwrap_or_default(), page.theme.faint())
}

/// Each rule's name over its two columns, or only the last word of that.
fn draw_titles(widths: [usize; 5], screen: &mut Screen, area: Rect) {
    const MARGIN: usize = 2;
    for (title, first) in [
        ("Problem's formula", FORMULA_WORDS),
        ("Real play", PLAY_WORDS),
    ] {
        let (start, width): (usize, usize) = (
            widths[..first].iter().sum(),
            widths[first] + widths[first + 1],
        );
        let place = columns(area, start + MARGIN, width.saturating_sub(MARGIN));
        let last_word = title
            .rsplit(' ')
            .next()
            .filter(|_| title.len() > place.width.into());
        screen.heading(place, last_word.unwrap_or(title));
    }
}

/// What is said under the table, from the longest wording to the shortest. A wrong winner has been named under the board already.
fn footnotes(agree: bool) -> [&'static str; 3] {
    match agree {
        true => [
            "Same winner, but other gaps decide the game: each color's last, and every second one before it.",
            "Same winner, but other gaps (■) decide the game.",
            "Same winner, but the ■ gaps decide.",
        ],
        false => [
            "The ■ gaps decide the game: each color's last, and every second one before it.",
            "The ■ gaps decide: a color's last, 3rd last, etc.",
            "The ■ gaps decide the game.",
        ],
    }
}

/// The headings, the `shown` pieces, one row for all others, and the sums.
fn two_sums(board: &Board, part: &BoardPart, shown: &[Standing], screen: &Screen) -> Vec<Cells> {
    let theme = screen.theme;
    let row = |name: Line<'static>, entry: &dyn Fn(Rule) -> (Line<'static>, Option<u64>)| {
        let [[formula, formula_value], [play, play_value]] = Rule::BOTH.map(|rule| {
            let (words, value) = entry(rule);
            [
                words,
                value.map_or(Line::default(), |value| decimal(value, theme)),
            ]
        });
        [name, formula, formula_value, play, play_value]
    };
    let mut table = vec![[
        Line::default(),
        screen.faint("  independent").into(),
        screen.faint(" nim value").into_right_aligned_line(),
        screen.faint("  of its color").into(),
        Line::default(),
    ]];
    for piece in shown {
        table.push(row(hue::piece(piece, theme).into(), &|rule| {
            let value = piece.counts(rule).then(|| piece.gap());
            (reason(piece, rule, part, theme).into(), value)
        }));
    }
    if let Some(others) = others(part, shown, theme) {
        table.push(row(others, &|rule| {
            let rest = xor_of_others(rule, board.nim_sum(rule), shown);
            (screen.faint("  their xor").into(), Some(rest))
        }));
    }
    table.push(row("xor".bold().into(), &|rule| {
        let winner = Span::raw("  ") + screen.name(board.winner(rule)) + Span::raw(" wins");
        (winner, Some(board.nim_sum(rule)))
    }));
    table
}
