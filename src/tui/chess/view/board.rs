//! The board: the gaps that count, the pieces, the cells' numbers, and what the chosen slide would do.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::chess::{Cell, Color, Slide};

use super::board_rows::{GUTTER, OUTLOOK, Rows};
use super::scene::{Answers, Event, Position, Tally};
use super::slots::Slots;
use super::target::Target;
use super::what_if;
use crate::phrases::chess::grouped;
use crate::tui::chess::chip;
use crate::tui::ui::screen::{Screen, columns, row};
use crate::tui::ui::text::{line_width, width};

const BRACKETS: usize = 0;
const PIECES: usize = 1;
const NUMBERS: usize = 2;
/// With its border and one row of outlook.
pub const HEIGHT: usize = 6;
/// From this width on, the rows have names.
const WIDE: u16 = 60;

pub fn draw(screen: &mut Screen, area: Rect, position: &Position, answers: Option<&Answers>) {
    let inside = screen.panel(area, &position.title());
    screen.target(area, Target::Pieces);
    let gutter = if inside.width >= WIDE { GUTTER } else { 0 };
    let cells = columns(inside, gutter, usize::MAX);
    let rows = Rows {
        names: columns(inside, 0, gutter),
        cells,
        slots: Slots::lay_out(position, cells.width.into()),
    };
    draw_cells(screen, &rows, position);
    draw_edges(screen, &rows, position);
    if let Some(answers) = answers {
        draw_brackets(screen, &rows, &answers.tally);
        if let Some(script) = &answers.script {
            what_if::draw(screen, area, &rows, script, answers.tally.rule);
        }
    }
    if let Event::Chosen { slide, block_end } = position.event {
        draw_slide(screen, &rows, position, slide, block_end);
        if block_end != slide.cell {
            screen.legend(
                area,
                "◀ goes along: it stands before the next piece of the sliding color",
            );
        }
    }
}

fn draw_cells(screen: &mut Screen, rows: &Rows, position: &Position) {
    rows.name(screen, PIECES, screen.faint("piece"));
    rows.name(screen, NUMBERS, screen.faint("cell"));
    let marked = match &position.event {
        Event::Nothing => None,
        Event::Inserted(piece) | Event::Deleted(piece) => Some(piece.cell),
        Event::Chosen { slide, .. } => Some(slide.cell),
    };
    for slot in &rows.slots.all {
        let whole_column = columns(rows.cells, slot.column, slot.width + 1);
        let Some(cell) = slot.cell() else {
            rows.center(screen, PIECES, slot, screen.faint("·".repeat(slot.width)));
            rows.center(screen, NUMBERS, slot, screen.faint("…"));
            screen.target(
                whole_column,
                Target::Beyond(Cell(slot.cells.start().midpoint(*slot.cells.end()))),
            );
            continue;
        };
        let piece = position.piece_on(cell);
        match piece {
            Some(piece) => draw_piece(screen, rows.place(PIECES, slot), &piece.color),
            None => rows.center(screen, PIECES, slot, screen.faint("·")),
        }
        let style = match piece {
            _ if marked == Some(cell) => screen.theme.key().underlined(),
            Some(_) => Style::new(),
            None => screen.theme.faint(),
        };
        let number = if rows.slots.groups_numbers {
            grouped(cell.0)
        } else {
            cell.to_string()
        };
        rows.center(
            screen,
            NUMBERS,
            slot,
            Span::styled(last_digits(&number, slot.width), style),
        );
        screen.target(whole_column, Target::Cell(cell));
    }
}

/// A name that is one column wider than its cell takes the space before the cell, and a longer one is cut to the cell.
/// All cells are equally wide, so all the pieces of a color look alike.
fn draw_piece(screen: &mut Screen, mut place: Rect, color: &Color) {
    if width(&chip::label(color)) == usize::from(place.width) + 1 {
        place.x = place.x.saturating_sub(1);
        place.width += 1;
    }
    screen.line(
        place,
        chip::filling(color, place.width.into(), screen.theme),
    );
}

/// A number, or its end after an ellipsis. The table has it in full.
fn last_digits(number: &str, room: usize) -> String {
    match number.len().checked_sub(room) {
        None | Some(0) => number.to_owned(),
        Some(excess) => format!("…{}", number.get(excess + 1..).unwrap_or_default()),
    }
}

/// Arrows in the margins, where the board goes on.
fn draw_edges(screen: &mut Screen, rows: &Rows, position: &Position) {
    let (Some(first), Some(last)) = (rows.slots.all.first(), rows.slots.all.last()) else {
        return;
    };
    let pieces = row(rows.cells, PIECES);
    let mut mark = |x: u16, arrow: &'static str, beyond: u64| {
        if (1..=position.cells).contains(&beyond) {
            let place = screen.line(
                Rect {
                    x,
                    width: 1,
                    ..pieces
                },
                Span::styled(arrow, screen.theme.key()),
            );
            screen.target(place, Target::Beyond(Cell(beyond)));
        }
    };
    mark(pieces.x.saturating_sub(1), "◀", first.cells.start() - 1);
    mark(pieces.right(), "▶", last.cells.end() + 1);
}

/// A bracket over each gap that counts. A gap of no cells has only its 0, over its piece.
fn draw_brackets(screen: &mut Screen, rows: &Rows, tally: &Tally) {
    rows.name(screen, BRACKETS, screen.faint("nim value"));
    for piece in tally.counted() {
        let (cell, gap) = (piece.cell.0, piece.gap());
        let gap_cells = cell - gap..=cell - 1;
        if let Some((first, last)) = rows.slots.ends_of(gap_cells.clone()) {
            let left = if first.cells.start() == gap_cells.start() {
                '╭'
            } else {
                '─'
            };
            let right = if last.cells.end() == gap_cells.end() {
                '╮'
            } else {
                '─'
            };
            let room = last.column + last.width - first.column;
            let bracket = bracket(left, &grouped(gap), right, room);
            // Over one narrow cell, it borrows the space on its left.
            let column = first
                .column
                .saturating_sub(line_width(&bracket).saturating_sub(room));
            screen.put(row(rows.cells, BRACKETS), column, bracket);
        } else if let Some((slot, _)) = rows.slots.ends_of(cell..=cell).filter(|_| gap == 0) {
            rows.center(screen, BRACKETS, slot, "0".bold());
        }
    }
}

/// Such as `╭── 3 ──╮`. It may be one column wider than `room`, and cuts the value if that is not enough.
fn bracket(left: char, value: &str, right: char, room: usize) -> Line<'static> {
    let between = room.saturating_sub(2);
    let label = match width(value) {
        digits if digits + 2 <= between => format!(" {value} "),
        digits if digits <= between + 1 => value.to_owned(),
        _ => last_digits(value, between),
    };
    let dashes = between.saturating_sub(width(&label));
    let (before, after) = ("─".repeat(dashes / 2), "─".repeat(dashes - dashes / 2));
    Line::from(vec![
        format!("{left}{before}").into(),
        label.bold(),
        format!("{after}{right}").into(),
    ])
}

/// An arrow from the chosen piece to where it would land, and a mark under each piece that would go along.
fn draw_slide(
    screen: &mut Screen,
    rows: &Rows,
    position: &Position,
    slide: Slide,
    block_end: Cell,
) {
    rows.name(screen, OUTLOOK, screen.faint("slide"));
    let style = screen.theme.key();
    if let Some((first, last)) = rows
        .slots
        .ends_of(slide.cell.0 - slide.distance..=slide.cell.0)
    {
        let shaft = "─".repeat((last.middle() - first.middle()).saturating_sub(1));
        screen.put(
            row(rows.cells, OUTLOOK),
            first.middle(),
            Span::styled(format!("◀{shaft}╯"), style),
        );
    }
    for slot in &rows.slots.all {
        let carried = slot
            .cell()
            .filter(|&cell| slide.cell < cell && cell <= block_end);
        if carried.is_some_and(|cell| position.piece_on(cell).is_some()) {
            rows.center(screen, OUTLOOK, slot, Span::styled("◀", style));
        }
    }
}
