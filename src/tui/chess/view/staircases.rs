//! The `play` rule as it really is: each color a staircase, with a piece's gap as the heap on its step.
//!
//! ```text
//! red    ●● 2
//!     ── cell 3 ─╮  ○○○ 3
//!                ╰─ cell 7 ─╮  ●●●● 4
//!                           ╰─ cell 12 ─╮ off the board
//! ```

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ringnim::chess::{Rule, Standing};

use super::layout::{BORDER_COLUMNS, BORDER_ROWS};
use super::scene::Position;
use crate::phrases::chess::grouped;
use crate::tui::chess::chip;
use crate::tui::ui::screen::{Screen, rows};
use crate::tui::ui::text::{line_width, width};
use crate::tui::ui::theme::Theme;

/// A larger gap is a number alone.
const TALLEST_HEAP: u64 = 8;
/// The columns between two staircases.
const APART: usize = 3;

pub struct Staircases {
    /// Each drawing, with its first row and column.
    drawings: Vec<(usize, usize, Vec<Line<'static>>)>,
    rows: usize,
}

impl Staircases {
    /// For a panel of this width, if the board has pieces, all of them are at hand, and each staircase fits.
    pub fn new(
        position: &Position,
        standings: &[Standing],
        panel_width: usize,
        theme: Theme,
    ) -> Option<Staircases> {
        if !position.is_whole() || standings.is_empty() {
            return None;
        }
        let room = panel_width.saturating_sub(BORDER_COLUMNS);
        let mut staircases = Staircases {
            drawings: Vec::new(),
            rows: 0,
        };
        let (mut top, mut column) = (0, 0);
        for (index, first) in standings.iter().enumerate() {
            if standings[..index]
                .iter()
                .any(|earlier| earlier.color == first.color)
            {
                continue;
            }
            let steps: Vec<&Standing> = standings
                .iter()
                .filter(|piece| piece.color == first.color)
                .collect();
            let lines = staircase(&steps, theme);
            let needed = lines
                .iter()
                .map(line_width)
                .max()
                .filter(|&needed| needed <= room)?;
            if column + needed > room {
                (top, column) = (staircases.rows, 0);
            }
            staircases.rows = staircases.rows.max(top + lines.len());
            staircases.drawings.push((top, column, lines));
            column += needed + APART;
        }
        Some(staircases)
    }

    pub fn height(&self) -> usize {
        self.rows + BORDER_ROWS
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let inside = screen.panel(area, "In play, each color is a staircase");
        for (top, column, lines) in &self.drawings {
            for (line, place) in lines.iter().zip(rows(inside, *top, usize::MAX).rows()) {
                screen.put(place, *column, line.clone());
            }
        }
        screen.legend(
            area,
            "a slide moves cells one step down; ● counts, and ○ does not",
        );
    }
}

/// The pieces of one color, from left to right and so from the top step down.
fn staircase(steps: &[&Standing], theme: Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    if let Some(first) = steps.first() {
        line.extend([chip::tight(&first.color, theme), " ".into()]);
    }
    let mut indent = line_width(&line);
    for (index, piece) in steps.iter().enumerate() {
        let heap = heap(piece, theme);
        let corner = if index == 0 { "─" } else { "╰" };
        let name = format!("─ cell {} ─", grouped(piece.cell.0));
        let tread = format!("{corner}{name:─<0$}╮", width(&heap.content) + 3);
        line.extend([if index == 0 { "   " } else { "  " }.into(), heap]);
        let next = Line::from(vec![
            " ".repeat(indent).into(),
            Span::styled(tread, theme.faint()),
        ]);
        indent = line_width(&next) - 1;
        lines.push(std::mem::replace(&mut line, next));
    }
    line.push_span(Span::styled(" off the board", theme.faint()));
    lines.push(line);
    lines
}

fn heap(piece: &Standing, theme: Theme) -> Span<'static> {
    let (stone, style) = if piece.counts(Rule::Play) {
        ("●", Style::new())
    } else {
        ("○", theme.faint())
    };
    let text = match piece.gap() {
        0 => "0".to_owned(),
        gap @ ..=TALLEST_HEAP => format!("{} {gap}", stone.repeat(gap as usize)),
        gap => format!("{stone}…{stone} {}", grouped(gap)),
    };
    Span::styled(text, style)
}
