//! How much room each part of the tab gets, and the parts that both of its screens draw alike.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ringnim::Player;
use ringnim::text::printable;

use super::squares::Squares;
use crate::phrases::chess::RULES;
use crate::tui::game::Remark;
use crate::tui::ui::screen::{Screen, rows};
use crate::tui::ui::text::wrap;
use crate::tui::ui::theme::Theme;

#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    /// It has only the board and the verdict.
    Narrow,
    Small,
    Large,
}

/// The column in the middle of the terminal that a screen stands in. It is as wide as the board, or as the words need.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub room: Room,
    pub area: Rect,
    /// The most columns for a board, and for one of its squares.
    pub widest_board: usize,
    pub widest_square: usize,
    /// The rows above the board, and the most rows for a pawn.
    pub caption_rows: u16,
    pub pawn_rows: u16,
    pub theme: Theme,
}

impl Geometry {
    pub fn new(area: Rect, cells: u64, theme: Theme) -> Geometry {
        const WIDEST: u16 = 140;
        let (room, widest_square, least_width) = match (area.width, area.height) {
            (100.., 31..) => (Room::Large, 9, 96),
            (76.., 19..) => (Room::Small, 7, 76),
            _ => (Room::Narrow, 5, WIDEST),
        };
        let (caption_rows, pawn_rows) = match (room, area.height) {
            (_, ..13) => (2, 2),
            (_, ..21) => (3, 2),
            (Room::Narrow, _) | (Room::Small, 23..) => (4, 3),
            (Room::Small, _) => (3, 3),
            (Room::Large, ..35) => (4, 3),
            (Room::Large, ..56) => (5, 4),
            (Room::Large, _) => (7, 6),
        };
        let inside = area.inner(Margin::new(2, 0));
        let widest_board = inside.width.min(WIDEST).into();
        let board = Squares::whole_width(cells, widest_board, widest_square);
        let width = least_width.max(board.unwrap_or(widest_board) as u16);
        Geometry {
            room,
            area: inside.centered_horizontally(Max(width)),
            widest_board,
            widest_square,
            caption_rows,
            pawn_rows,
            theme,
        }
    }

    /// The rows that a large page puts between its parts, and the others cannot spare.
    pub fn air(self) -> u16 {
        (self.room == Room::Large).into()
    }

    /// The rows for the words under a board.
    pub fn word_rows(self) -> u16 {
        match self.area.height {
            ..13 => 0,
            _ => 2 + self.air(),
        }
    }

    /// Whether a second board fits, with everything else.
    pub fn is_tall(self) -> bool {
        self.room == Room::Large && self.area.height >= 40
    }

    /// The areas for a table or a reason, and for a list that asks for some width beside it.
    pub fn panels(self, area: Rect, list_width: u16) -> [Rect; 2] {
        if self.room == Room::Narrow {
            return Layout::vertical([Fill(1), Length(area.height / 4)]).areas(area);
        }
        let width = list_width.clamp(area.width * 3 / 10, area.width / 2);
        let layout = Layout::horizontal([Fill(1), Length(width)]);
        layout.spacing(3 + self.air()).areas(area)
    }

    /// Draws a heading, and returns the area for what it heads.
    pub fn heading<'t>(self, screen: &mut Screen, area: Rect, title: impl Into<Line<'t>>) -> Rect {
        rows(screen.heading(area, title), self.air().into(), usize::MAX)
    }

    /// Draws what the board says in place of a reason, and returns the area below it.
    pub fn draw_remark(self, remark: &Remark, screen: &mut Screen, area: Rect) -> Rect {
        let below = self.heading(screen, area, self.theme.with_names(&remark.title));
        screen.prose(below, &remark.text, Style::new())
    }
}

/// Draws a text in the middle rows of an area.
pub fn draw_centered(text: &str, style: Style, screen: &mut Screen, area: Rect) {
    let spare = usize::from(area.height).saturating_sub(wrap(text, area.width.into()).len());
    screen.prose(rows(area, spare / 2, usize::MAX), text, style);
}

/// The author's comment, or else what a move is and who wins.
pub fn draw_caption(comment: &str, screen: &mut Screen, area: Rect) {
    if !comment.is_empty() {
        return draw_centered(&printable(comment), Style::new(), screen, area);
    }
    let height = wrap(&RULES.join("\n"), area.width.into()).len();
    let place = rows(
        area,
        usize::from(area.height).saturating_sub(height) / 2,
        usize::MAX,
    );
    let below = screen.prose(place, RULES[0], Style::new().bold());
    screen.prose(below, RULES[1], Style::new());
}

/// Such as "after this slide, Alice wins". A narrow header has no room for the first words.
pub fn wins(lead: &'static str, winner: Player, page: Geometry, screen: &Screen) -> Line<'static> {
    let lead = if page.room == Room::Narrow { "" } else { lead };
    screen.faint(lead) + screen.name(winner) + " wins".bold()
}
