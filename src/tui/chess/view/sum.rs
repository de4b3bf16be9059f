//! The table of a board's pieces under one rule: which gaps it takes and why, and their XOR.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ringnim::chess::{Board, Rule, Standing};

use super::geometry::{Geometry, Room};
use super::part::BoardPart;
use super::table::{self, MOST_COUNTERS, binary, binary_heading, decimal};
use crate::phrases::chess::{grouped, place, why_counted};
use crate::tui::chess::hue;
use crate::tui::ui::screen::{Screen, rows, window};
use crate::tui::ui::target::Target;
use crate::tui::ui::text::{line_width, width};
use crate::tui::ui::theme::Theme;

/// A narrow page with fewer rows than this has only the sums.
pub const ROWS_FOR_TABLE: u16 = 5;

/// Draws one rule's table, and returns the area below it. It says no more than the board needs: in play, two gaps are
/// compared without any XOR, and where no color repeats, every gap counts.
pub fn draw(
    rule: Rule,
    board: &Board,
    part: &BoardPart,
    page: Geometry,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let conclusion = conclusion(rule, board, part, screen);
    if page.room == Room::Narrow && area.height < ROWS_FOR_TABLE {
        match rule {
            Rule::Formula => draw_formula_in_one_row(board, part, screen, area),
            Rule::Play => drop(screen.line(area, conclusion)),
        }
        return Rect::default();
    }
    let (title, which) = headings(rule, part, area);
    let mut area = page.heading(screen, area, title);
    if !which.is_empty() && page.room != Room::Narrow {
        screen.line(area, screen.faint(which));
        area = rows(area, 1, usize::MAX);
    }
    if part.piece_count > 0 {
        let shown = pieces_within(part, &[rule], rows(area, 1, usize::MAX));
        link_pieces(&shown, screen, rows(area, 1, usize::MAX));
        let mut table = sum_table(rule, board.nim_sum(rule), part, &shown, page.theme);
        // The conclusion runs across the first two columns of the last row.
        let names = table.iter().map(|cells| line_width(&cells[0])).max();
        let beyond_names = line_width(&conclusion).saturating_sub(names.unwrap_or(0));
        let last = table.len() - 1;
        if rule == Rule::Formula || !part.is_simple() {
            table[last][REASON] = " ".repeat(beyond_names + 1).into();
        }
        let widths = table::draw(table, &[&[BINARY], &[REASON]], area.width, screen, area);
        // Where long numbers leave it no room there, it gets a row of its own.
        let covers_sum = widths[0] + widths[REASON] < line_width(&conclusion) as u16;
        let has_sum = rule == Rule::Formula || !part.is_simple();
        area = rows(area, last + usize::from(has_sum && covers_sum), usize::MAX);
    }
    screen.line(area, conclusion);
    rows(area, 1, usize::MAX)
}

/// The table's title, and a line that says which gaps the rule takes.
fn headings(rule: Rule, part: &BoardPart, area: Rect) -> (&'static str, &'static str) {
    let fitting = |[long, short]: [&'static str; 2]| match width(long) <= area.width.into() {
        true => long,
        false => short,
    };
    match (rule, part.most_of_a_color()) {
        (Rule::Formula, _) => (
            fitting([
                "The problem's formula, which can be wrong",
                "The problem's formula",
            ]),
            fitting([
                "Independent: leftmost, or after its own color",
                "Its independent pieces",
            ]),
        ),
        (Rule::Play, ..=1) => ("The gaps", ""),
        (Rule::Play, 2) => (
            "The gaps that count",
            "Of two of a color, only the right one's",
        ),
        (Rule::Play, _) => (
            "The gaps that count",
            "Each color's last, 3rd last, 5th last…",
        ),
    }
}

/// Such as "formula: 6 xor 2 = 4", or only the sum if the nim values do not fit.
fn draw_formula_in_one_row(board: &Board, part: &BoardPart, screen: &mut Screen, area: Rect) {
    let independent = part.pieces.iter().filter(|piece| piece.independent);
    let values: Vec<String> = independent.map(|piece| grouped(piece.gap())).collect();
    let nim_sum = grouped(board.nim_sum(Rule::Formula));
    let in_full = format!("formula: {} = {nim_sum}", values.join(" xor "));
    match part.is_whole() && values.len() > 1 && in_full.len() <= area.width.into() {
        true => screen.line(area, in_full),
        false => screen.line(area, format!("formula: the xor is {nim_sum}")),
    };
}

/// Of the columns of one rule's table: the piece, why it is taken or not, its gap, and that in binary or as counters.
const REASON: usize = 1;
const BINARY: usize = 3;

/// The headings, the `shown` pieces, one row for all others, and the sum.
fn sum_table(
    rule: Rule,
    nim_sum: u64,
    part: &BoardPart,
    shown: &[Standing],
    theme: Theme,
) -> Vec<[Line<'static>; 4]> {
    let is_simple = rule == Rule::Play && part.is_simple();
    let gaps = shown.iter().filter(|it| it.counts(rule)).map(Standing::gap);
    let largest = gaps.fold(nim_sum, u64::max);
    let row = |name: Line<'static>, reason: Span<'static>, value: Option<u64>| {
        let picture = value.map(|value| match is_simple {
            true if largest <= MOST_COUNTERS => {
                Line::styled(" ■".repeat(value as usize), theme.heap())
            }
            true => Line::default(),
            false => binary(value, largest, |_| theme.heap(), theme),
        });
        let value = value.map(|value| decimal(value, theme));
        [
            name,
            reason.into(),
            value.unwrap_or_default(),
            picture.unwrap_or_default(),
        ]
    };
    let noun = if rule == Rule::Play {
        "gap"
    } else {
        "nim value"
    };
    let bits = (!is_simple).then(|| binary_heading(largest, theme));
    let noun = Line::styled(noun, theme.faint()).right_aligned();
    let mut table = vec![[Line::default(), "  ".into(), noun, bits.unwrap_or_default()]];
    let has_reasons = rule == Rule::Formula || part.most_of_a_color() > 1;
    for piece in shown {
        let reason = has_reasons.then(|| reason(piece, rule, part, theme));
        let value = piece.counts(rule).then(|| piece.gap());
        table.push(row(
            hue::piece(piece, theme).into(),
            reason.unwrap_or_default(),
            value,
        ));
    }
    if let Some(others) = others(part, shown, theme) {
        let rest = xor_of_others(rule, nim_sum, shown);
        table.push(match is_simple || rest == 0 && part.is_whole() {
            true => row(others, Span::default(), None),
            false => row(
                others,
                Span::styled("  their xor ", theme.faint()),
                Some(rest),
            ),
        });
    }
    table.push(match is_simple {
        true => Default::default(),
        false => row("xor".into(), Span::default(), Some(nim_sum)),
    });
    table
}

/// The XOR of the gaps that a rule takes from the pieces which are not `shown`.
pub fn xor_of_others(rule: Rule, nim_sum: u64, shown: &[Standing]) -> u64 {
    let taken = shown.iter().filter(|piece| piece.counts(rule));
    taken.fold(nim_sum, |sum, piece| sum ^ piece.gap())
}

/// Such as "✓ leftmost", or "✗ 2nd last".
pub fn reason(piece: &Standing, rule: Rule, part: &BoardPart, theme: Theme) -> Span<'static> {
    let words = match (rule, piece.place) {
        (Rule::Formula, _) => {
            let before = part.color_before(piece.cell).map(hue::name);
            why_counted(piece, before.as_deref().unwrap_or("another"), rule)
        }
        (Rule::Play, 1) => "last".to_owned(),
        (Rule::Play, _) => format!("{} last", place(piece)),
    };
    match piece.counts(rule) {
        true => format!("  ✓ {words}").into(),
        false => Span::styled(format!("  ✗ {words}"), theme.faint()),
    }
}

/// Such as "xor is not 0: Alice wins".
fn conclusion(rule: Rule, board: &Board, part: &BoardPart, screen: &Screen) -> Line<'static> {
    let is_zero = board.nim_sum(rule) == 0;
    let fact = match (
        rule == Rule::Play && part.is_simple(),
        part.heaps().len(),
        is_zero,
    ) {
        _ if part.piece_count == 0 => "no pieces",
        (true, 0, _) => "no gap is open",
        (true, 1, _) => "one gap is open",
        (true, _, true) => "two equal gaps",
        (true, _, false) => "two unequal gaps",
        (false, _, true) => "xor is 0",
        (false, _, false) => "xor is not 0",
    };
    Span::raw(format!("{fact}: ")) + screen.name(board.winner(rule)) + Span::raw(" wins")
}

/// The pieces for the rows of an area, which keeps its last row for the sum: all if there is room, or else those that
/// the rules take, or else those around the focus.
pub fn pieces_within(part: &BoardPart, rules: &[Rule], area: Rect) -> Vec<Standing> {
    let (pieces, room) = (&part.pieces, usize::from(area.height).saturating_sub(1));
    let taken = pieces
        .iter()
        .filter(|piece| rules.iter().any(|&rule| piece.counts(rule)));
    if part.piece_count <= room {
        pieces.clone()
    } else if part.is_whole() && taken.clone().count() < room {
        taken.cloned().collect()
    } else {
        pieces[window(
            part.index_of(part.focus),
            pieces.len(),
            room.saturating_sub(1),
        )]
        .to_vec()
    }
}

/// Lets a click on a row scroll to its piece.
pub fn link_pieces(shown: &[Standing], screen: &mut Screen, area: Rect) {
    screen.target(area, Target::Pieces);
    for (piece, place) in shown.iter().zip(area.rows()) {
        screen.target(place, Target::Link(piece.cell));
    }
}

/// The name of the row that stands for all pieces which have none of their own.
pub fn others(part: &BoardPart, shown: &[Standing], theme: Theme) -> Option<Line<'static>> {
    let count = (part.piece_count - shown.len()) as u64;
    (count > 0).then(|| Line::styled(format!("{} more", grouped(count)), theme.faint()))
}
