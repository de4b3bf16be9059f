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
mod why;

use ratatui::layout::Constraint::Max;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ringnim::Player;
use ringnim::chess::{Cell, Rule};

use self::position::Position;
use self::squares::Squares;
use crate::phrases::chess::RULES;
use crate::tui::ui::screen::{Screen, rows};
use crate::tui::ui::text::wrap;

/// What the mouse can point at.
#[derive(Clone)]
pub enum Target {
    /// The board or the table, as a whole.
    Pieces,
    Cell(Cell),
    /// The table's row for the piece on a cell.
    Row(Cell),
    /// A fold or an arrow that stands for cells out of view, such as this one.
    Beyond(Cell),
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
}

impl Page {
    fn new(area: Rect, cells: u64) -> Page {
        const WIDEST: u16 = 140;
        let (size, widest_square, least_width) = match (area.width, area.height) {
            (100.., 32..) => (Size::Large, 9, 96),
            (76.., 20..) => (Size::Small, 7, 72),
            _ => (Size::Narrow, 5, WIDEST),
        };
        let inside = area.inner(Margin::new(2, 0));
        let room = inside.width.min(WIDEST).into();
        let board = Squares::whole_width(cells, room, widest_square).unwrap_or(room);
        Page {
            size,
            area: inside.centered_horizontally(Max(least_width.max(board as u16))),
            room,
            widest_square,
        }
    }

    /// The `landing` is a cell that must have a square of its own.
    fn squares(self, position: &Position, landing: Option<Cell>) -> Squares {
        Squares::new(position, landing, self.room, self.widest_square)
    }

    /// The rows above the board, and the most rows for a pawn.
    fn heights(self) -> (u16, u16) {
        match (self.size, self.area.height) {
            (Size::Narrow, ..14) => (2, 2),
            (Size::Narrow | Size::Small, ..22) => (3, 2),
            (Size::Narrow | Size::Small, _) => (4, 3),
            (Size::Large, ..36) => (5, 3),
            (Size::Large, ..44) => (6, 4),
            (Size::Large, _) => (7, 6),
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

/// Draws some words, or else the goal of the game, in the middle rows of an area.
fn draw_caption(words: Option<(&str, Style)>, screen: &mut Screen, area: Rect) {
    let centered = |count: usize| {
        let spare = usize::from(area.height).saturating_sub(count);
        rows(area, spare / 2, usize::MAX)
    };
    let height = |text: &str| wrap(text, area.width.into()).len();
    if let Some((text, style)) = words {
        screen.prose(centered(height(text)), text, style);
    } else {
        let [goal, following] = RULES;
        let place = centered(height(goal) + height(following));
        let below = screen.prose(place, goal, Style::new().bold());
        screen.prose(below, following, Style::new());
    }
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
