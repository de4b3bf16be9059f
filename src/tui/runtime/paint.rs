//! The explorer's ratatui backend.
//!
//! Ratatui's backend for crossterm is not used, for two reasons. It writes the 16 colors as `38;5;N`, which a
//! 16-color terminal does not know. And it trusts the terminal to agree on the width of every symbol, so one emoji
//! shifts or erases the rest of its row.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, MoveToColumn, Show};
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

/// It gathers a frame's changes, and writes them to standard output in one piece when it is flushed.
#[derive(Default)]
pub struct Painter {
    /// What the terminal is to show. A row that changes is painted whole, so that no symbol leaves debris.
    rows: Vec<Vec<Cell>>,
    changed_rows: BTreeSet<u16>,
    must_clear: bool,
    cursor: Position,
    shows_cursor: bool,
}

impl Backend for Painter {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, changes: I) -> io::Result<()> {
        for (x, y, cell) in changes {
            let row_count = self.rows.len().max(usize::from(y) + 1);
            self.rows.resize(row_count, Vec::new());
            let row = &mut self.rows[usize::from(y)];
            let covered = usize::from(x)..usize::from(x + cell.cell_width().max(1));
            row.resize(row.len().max(covered.end), Cell::EMPTY);
            row[covered].fill(Cell::EMPTY);
            row[usize::from(x)] = cell.clone();
            self.changed_rows.insert(y);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = Vec::new();
        queue!(out, BeginSynchronizedUpdate, Hide)?;
        if std::mem::take(&mut self.must_clear) {
            queue!(out, Clear(terminal::ClearType::All))?;
        }
        for y in std::mem::take(&mut self.changed_rows) {
            paint_row(&mut out, y, &self.rows[usize::from(y)])?;
        }
        if self.shows_cursor {
            queue!(out, MoveTo(self.cursor.x, self.cursor.y), Show)?;
        }
        queue!(out, EndSynchronizedUpdate)?;
        io::stdout().write_all(&out)?;
        io::stdout().flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        *self = Painter::default();
        self.must_clear = true;
        Ok(())
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        match region {
            ClearType::All => self.clear(),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.shows_cursor = false;
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.shows_cursor = true;
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.cursor = position.into();
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        /// A serial line, or a container that has just started, reports 0 for a size that it does not know.
        const USUAL: Size = Size::new(80, 24);
        Ok(match terminal::size()? {
            (0, _) | (_, 0) => USUAL,
            size => size.into(),
        })
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

fn paint_row(out: &mut impl Write, y: u16, cells: &[Cell]) -> io::Result<()> {
    let look = |cell: &Cell| (cell.fg, cell.bg, cell.modifier);
    let end = cells
        .iter()
        .rposition(|cell| *cell != Cell::EMPTY)
        .map_or(0, |last| last + 1) as u16;
    let rest_of_row = Clear(terminal::ClearType::UntilNewLine);
    queue!(out, MoveTo(end, y), rest_of_row, MoveToColumn(0))?;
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
    set_look(out, &Cell::EMPTY)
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
