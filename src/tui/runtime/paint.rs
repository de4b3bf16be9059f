//! A frame as the bytes that make a terminal show it.
//!
//! Ratatui's backend for crossterm is not used, for two reasons. It writes the 16 colors as `38;5;N`, which a
//! 16-color terminal does not know. And it trusts the terminal to agree on the width of every symbol, so one emoji
//! shifts or erases the rest of its row.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, MoveToColumn, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui_core::buffer::{Buffer, Cell, CellWidth};
use ratatui_core::style::{Color, Modifier};

use crate::tui::ui::screen::Frame;

/// Paints each row that differs from what the terminal shows, or all of them if that is not known.
pub fn paint(out: &mut impl Write, frame: &Frame, shown: Option<&Buffer>) -> io::Result<()> {
    let width = usize::from(frame.buffer.area.width).max(1);
    let shown = shown.filter(|shown| shown.area == frame.buffer.area);
    let mut shown_rows = shown
        .into_iter()
        .flat_map(|shown| shown.content.chunks(width));
    queue!(out, BeginSynchronizedUpdate, Hide)?;
    for (row, cells) in (0..).zip(frame.buffer.content.chunks(width)) {
        if shown_rows.next() != Some(cells) {
            queue!(out, MoveTo(0, row))?;
            paint_row(out, cells)?;
        }
    }
    if let Some(cursor) = frame.cursor {
        queue!(out, MoveTo(cursor.x, cursor.y), Show)?;
    }
    queue!(out, EndSynchronizedUpdate)
}

fn paint_row(out: &mut impl Write, cells: &[Cell]) -> io::Result<()> {
    let look = |cell: &Cell| (cell.fg, cell.bg, cell.modifier);
    let end = cells
        .iter()
        .rposition(|cell| *cell != Cell::EMPTY)
        .map_or(0, |last| last + 1) as u16;
    let mut last_look = look(&Cell::EMPTY);
    let mut column = 0;
    while column < end {
        let cell = &cells[usize::from(column)];
        if look(cell) != last_look {
            set_look(out, cell)?;
            last_look = look(cell);
        }
        let width = cell.cell_width().max(1);
        paint_symbol(out, cell.symbol(), column, width)?;
        column += width;
    }
    set_look(out, &Cell::EMPTY)?;
    if usize::from(column) < cells.len() {
        queue!(out, Clear(ClearType::UntilNewLine))?;
    }
    Ok(())
}

/// Terminals disagree on the width of wide and composed symbols. Such a symbol's cells are blanked first, and the
/// cursor is placed after them, so that it disturbs nothing however wide it is drawn.
fn paint_symbol(out: &mut impl Write, symbol: &str, column: u16, width: u16) -> io::Result<()> {
    if width == 1 && symbol.chars().count() == 1 {
        return out.write_all(symbol.as_bytes());
    }
    out.write_all(" ".repeat(width.into()).as_bytes())?;
    queue!(out, MoveToColumn(column))?;
    out.write_all(symbol.as_bytes())?;
    queue!(out, MoveToColumn(column + width))
}

/// Writes one "select graphic rendition" sequence, which starts from the terminal's defaults.
fn set_look(out: &mut impl Write, cell: &Cell) -> io::Result<()> {
    const MODIFIERS: [(Modifier, u8); 5] = [
        (Modifier::BOLD, 1),
        (Modifier::DIM, 2),
        (Modifier::ITALIC, 3),
        (Modifier::UNDERLINED, 4),
        (Modifier::REVERSED, 7),
    ];
    /// The first code for the text's color and for the background's.
    const FOREGROUND: u8 = 30;
    const BACKGROUND: u8 = 40;
    out.write_all(b"\x1b[0")?;
    for (modifier, code) in MODIFIERS {
        if cell.modifier.contains(modifier) {
            write!(out, ";{code}")?;
        }
    }
    set_color(out, cell.fg, FOREGROUND)?;
    set_color(out, cell.bg, BACKGROUND)?;
    out.write_all(b"m")
}

fn set_color(out: &mut impl Write, color: Color, first_code: u8) -> io::Result<()> {
    use Color::*;
    const NORMAL: [Color; 8] = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    const BRIGHT: [Color; 8] = [
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    const TO_BRIGHT: u8 = 60;
    const TO_INDEXED: u8 = 8;
    if let Indexed(index) = color {
        return write!(out, ";{};5;{index}", first_code + TO_INDEXED);
    }
    let mut codes = NORMAL
        .into_iter()
        .zip(first_code..)
        .chain(BRIGHT.into_iter().zip(first_code + TO_BRIGHT..));
    match codes.find(|&(known, _)| known == color) {
        Some((_, code)) => write!(out, ";{code}"),
        None => Ok(()),
    }
}
