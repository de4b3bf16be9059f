//! The tables of a board's pieces: which gaps a rule takes and why, and their XOR.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::chess::{Board, Rule, Standing};

use super::geometry::{Geometry, Room};
use super::part::BoardPart;
use super::table::{self, MOST_COUNTERS, binary, binary_heading, decimal};
use crate::phrases::chess::{grouped, place, why_counted};
use crate::tui::chess::hue;
use crate::tui::ui::screen::{Screen, columns, row, rows, window};
use crate::tui::ui::target::Target;
use crate::tui::ui::text::line_width;
use crate::tui::ui::theme::Theme;

/// A narrow page with fewer rows than this has only the sums.
const ROWS_FOR_TABLE: u16 = 5;

/// Draws one rule's table, and returns the area below it. It says no more than the board needs: in play, two heaps are
/// compared without any XOR, and where no color repeats, every gap counts.
pub fn draw(
    rule: Rule,
    board: &Board,
    part: &BoardPart,
    page: Geometry,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    /// Of the columns: the piece, why it is taken or not, its gap, and that in binary or as counters.
    const REASON: usize = 1;
    const BINARY: usize = 3;
    let (nim_sum, theme) = (board.nim_sum(rule), page.theme);
    let is_simple = rule == Rule::Play && part.is_simple();
    let has_reasons = rule == Rule::Formula || part.repeats_a_color();
    let conclusion = conclusion(rule, board, part, screen);
    if page.room == Room::Narrow && area.height < ROWS_FOR_TABLE {
        screen.line(area, conclusion);
        return Rect::default();
    }
    let (title, which, noun) = match (rule, has_reasons) {
        (Rule::Formula, _) => (
            "The problem's formula: independent pieces",
            "leftmost, or after own color",
            "nim value",
        ),
        (Rule::Play, true) => ("The gaps that count", "last of a color, 3rd last…", "gap"),
        (Rule::Play, false) => ("The gaps", "", "gap"),
    };
    let area = page.heading(screen, area, title);
    let shown = pieces_within(part, &[rule], screen, rows(area, 1, usize::MAX));
    let gaps = shown.iter().filter(|it| it.counts(rule)).map(Standing::gap);
    let largest = gaps.clone().fold(nim_sum, u64::max);
    let with_value = |name: Line<'static>, reason: Span<'static>, value: u64| {
        let picture = match is_simple {
            true if largest <= MOST_COUNTERS => {
                Line::styled(" ■".repeat(value as usize), theme.heap())
            }
            true => Line::default(),
            false => binary(value, largest, |_| theme.heap(), theme),
        };
        [name, reason.into(), decimal(value, theme), picture]
    };

    let noun = screen.faint(noun).into_right_aligned_line();
    let bits = (!is_simple).then(|| binary_heading(largest, theme));
    let mut table = vec![[
        Line::default(),
        Line::default(),
        noun,
        bits.unwrap_or_default(),
    ]];
    for piece in &shown {
        let name = hue::piece(piece, theme).into();
        let reason = has_reasons.then(|| reason(piece, rule, part, theme));
        let reason = reason.unwrap_or("  ".into());
        table.push(match piece.counts(rule) {
            true => with_value(name, reason, piece.gap()),
            false => [name, reason.into(), Line::default(), Line::default()],
        });
    }
    if let Some(others) = others(part, &shown, screen) {
        table.push(with_value(
            others,
            screen.faint("  their xor "),
            gaps.fold(nim_sum, |sum, gap| sum ^ gap),
        ));
    }
    table.push(match is_simple {
        true => Default::default(),
        false => with_value(Line::default(), Span::default(), nim_sum),
    });

    // The first and the last row have words that run across the first two columns.
    let (which, height) = (Line::from(screen.faint(which)), table.len());
    let across = line_width(&which).max(line_width(&conclusion) * usize::from(!is_simple)) + 1;
    let names = table.iter().map(|cells| line_width(&cells[0])).max();
    table[0][REASON] = " ".repeat(across.saturating_sub(names.unwrap_or(0))).into();
    let room = if shown.is_empty() {
        Rect::default()
    } else {
        area
    };
    table::draw(table, &[&[BINARY], &[REASON]], area.width, screen, room);
    screen.line(room, which);
    screen.line(
        row(area, if shown.is_empty() { 0 } else { height - 1 }),
        conclusion,
    );
    rows(area, height, usize::MAX)
}

/// Such as "✓ leftmost", or "✗ 2nd last pink".
fn reason(piece: &Standing, rule: Rule, part: &BoardPart, theme: Theme) -> Span<'static> {
    let words = match (rule, piece.place) {
        (Rule::Formula, _) => {
            let before = part.color_before(piece.cell).map(hue::name);
            why_counted(piece, before.as_deref().unwrap_or("another"), rule)
        }
        (Rule::Play, 1) => format!("last {}", hue::name(&piece.color)),
        (Rule::Play, _) => format!("{} last", place(piece)),
    };
    match piece.counts(rule) {
        true => format!("  ✓ {words} ").into(),
        false => Span::styled(format!("  ✗ {words} "), theme.faint()),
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

/// Draws both rules' sums side by side, and returns the area below them.
pub fn draw_both(
    board: &Board,
    part: &BoardPart,
    page: Geometry,
    screen: &mut Screen,
    area: Rect,
) -> Rect {
    let theme = page.theme;
    let [formula, play] = Rule::BOTH.map(|rule| board.nim_sum(rule));
    if page.room == Room::Narrow && area.height < ROWS_FOR_TABLE {
        let [formula, play] = [formula, play].map(grouped);
        screen.line(area, format!("xor: formula {formula}, real play {play}"));
        return Rect::default();
    }
    let below = rows(area, 1 + usize::from(page.air()), usize::MAX);
    let shown = pieces_within(part, &Rule::BOTH, screen, below);
    let entry = |words: Line<'static>, value: Option<u64>| {
        let value = value.map(|value| decimal(value, theme));
        [
            Line::from_iter(["  ".into()].into_iter().chain(words)) + Span::raw(" "),
            value.unwrap_or_default(),
        ]
    };
    let joined = |name: Line<'static>,
                  [[first, second], [third, fourth]]: [[Line<'static>; 2]; 2]| {
        [name, first, second, third, fourth]
    };
    let mut table = Vec::new();
    for piece in &shown {
        let entries = Rule::BOTH.map(|rule| {
            let words = match (rule, piece.counts(rule)) {
                (Rule::Formula, true) => "independent".into(),
                (Rule::Play, true) => "gap counts".into(),
                (_, false) => screen.faint("·"),
            };
            entry(words.into(), piece.counts(rule).then(|| piece.gap()))
        });
        table.push(joined(hue::piece(piece, theme).into(), entries));
    }
    if let Some(others) = others(part, &shown, screen) {
        let of_others = Rule::BOTH.map(|rule| {
            let gaps = shown.iter().filter(|it| it.counts(rule)).map(Standing::gap);
            entry(
                screen.faint("their xor").into(),
                Some(gaps.fold(board.nim_sum(rule), |sum, gap| sum ^ gap)),
            )
        });
        table.push(joined(others, of_others));
    }
    let sums = Rule::BOTH.map(|rule| {
        entry(
            screen.name(board.winner(rule)) + Span::raw(" wins"),
            Some(board.nim_sum(rule)),
        )
    });
    table.push(joined("xor".bold().into(), sums));

    let width = |column: usize| {
        table
            .iter()
            .map(|cells| line_width(&cells[column]))
            .max()
            .unwrap_or(0)
    };
    let (names, first_half, height) = (width(0), width(1) + width(2), table.len());
    let start = (names + 2)
        .min(usize::from(area.width).saturating_sub(first_half + width(3) + width(4)) + 2);
    let title = if first_half >= "Problem's formula  ".len() {
        "Problem's formula"
    } else {
        "Formula"
    };
    screen.heading(columns(area, start, first_half - 2), title);
    screen.heading(
        columns(area, start + first_half, width(3) + width(4) - 2),
        "Real play",
    );
    table::draw(table, &[], area.width, screen, below);
    rows(below, height, usize::MAX)
}

/// The pieces for the rows of an area, which keeps its last row for the sum: all if there is room, or else those that
/// the rules take, or else those around the focus. A click on a row scrolls to its piece.
fn pieces_within(
    part: &BoardPart,
    rules: &[Rule],
    screen: &mut Screen,
    area: Rect,
) -> Vec<Standing> {
    let (pieces, room) = (&part.pieces, usize::from(area.height).saturating_sub(1));
    let taken = pieces
        .iter()
        .filter(|piece| rules.iter().any(|&rule| piece.counts(rule)));
    let shown = if part.piece_count <= room {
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
    };
    screen.target(area, Target::Pieces);
    for (piece, place) in shown.iter().zip(area.rows()) {
        screen.target(place, Target::Link(piece.cell));
    }
    shown
}

/// The name of the row that stands for all pieces which have none of their own.
fn others(part: &BoardPart, shown: &[Standing], screen: &Screen) -> Option<Line<'static>> {
    let count = (part.piece_count - shown.len()) as u64;
    (count > 0).then(|| screen.faint(format!("{} more", grouped(count))).into())
}
