//! The tab's two screens, [`script`] and [`game`], and the widgets that they place. The answers reach a widget as an
//! `Option`, so it cannot draw what is hidden.

mod board;
pub mod game;
pub mod hue;
pub mod lesson;
mod operations;
mod position;
pub mod script;
mod squares;
mod sum;
mod table;
mod why;

use ratatui::layout::Constraint::Max;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ringnim::Player;
use ringnim::chess::{Cell, Rule};

use self::squares::Squares;
use crate::phrases::chess::RULES;
use crate::tui::ui::screen::{Screen, rows};
use crate::tui::ui::text::wrap;
use crate::tui::ui::theme::Theme;

/// What the mouse can point at.
#[derive(Clone)]
pub enum Target {
    /// The board or the table, as a whole.
    Pieces,
    Cell(Cell),
    /// A row of the table, a fold or an arrow, which leads to a cell.
    Link(Cell),
    Step(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// It has only the board and the verdict.
    Narrow,
    Small,
    Large,
}

/// The column in the middle of the terminal that a screen stands in. It is as wide as the board, or as the words need.
#[derive(Clone, Copy)]
struct Page {
    size: Size,
    area: Rect,
    /// The most columns for a board, and for one of its squares.
    room: usize,
    widest_square: usize,
    /// The rows above the board, and the most rows for a pawn.
    caption_rows: u16,
    pawn_rows: u16,
    theme: Theme,
}

impl Page {
    fn new(area: Rect, cells: u64, theme: Theme) -> Page {
        const WIDEST: u16 = 140;
        let (size, widest_square, least_width) = match (area.width, area.height) {
            (100.., 32..) => (Size::Large, 9, 96),
            (76.., 20..) => (Size::Small, 7, 72),
            _ => (Size::Narrow, 5, WIDEST),
        };
        let (caption_rows, pawn_rows) = match (size, area.height) {
            (_, ..14) => (2, 2),
            (_, ..22) => (3, 2),
            (Size::Narrow | Size::Small, _) => (4, 3),
            (Size::Large, ..36) => (5, 3),
            (Size::Large, ..44) => (6, 4),
            (Size::Large, _) => (7, 6),
        };
        let inside = area.inner(Margin::new(2, 0));
        let room = inside.width.min(WIDEST).into();
        let board = Squares::whole_width(cells, room, widest_square).unwrap_or(room);
        Page {
            size,
            area: inside.centered_horizontally(Max(least_width.max(board as u16))),
            room,
            widest_square,
            caption_rows,
            pawn_rows,
            theme,
        }
    }

    /// The rows that a large page puts between its parts, and the others cannot spare.
    fn air(self) -> u16 {
        (self.size == Size::Large).into()
    }

    /// Draws a heading, and returns the area for what it heads.
    fn heading<'t>(self, screen: &mut Screen, area: Rect, title: impl Into<Line<'t>>) -> Rect {
        rows(screen.heading(area, title), self.air().into(), usize::MAX)
    }
}

/// The rows of an area from which a text stands in its middle.
fn middle_rows(area: Rect, text: &str) -> Rect {
    let spare = usize::from(area.height).saturating_sub(wrap(text, area.width.into()).len());
    rows(area, spare / 2, usize::MAX)
}

/// What a move is, and who wins.
fn draw_goal(screen: &mut Screen, area: Rect) {
    let place = middle_rows(area, &RULES.join("\n"));
    let below = screen.prose(place, RULES[0], Style::new().bold());
    screen.prose(below, RULES[1], Style::new());
}

fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Formula => "formula",
        Rule::Play => "played out",
    }
}

/// Such as "after this move, Alice wins".
fn wins(lead: &'static str, winner: Player, screen: &Screen) -> Line<'static> {
    screen.faint(lead) + screen.name(winner) + " wins".bold()
}
