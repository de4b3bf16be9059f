//! The tab's two screens, the edited [`script`] and a [`mod@line`] of play, and the widgets that they place.

mod board;
mod both_sums;
mod geometry;
mod help;
mod line;
mod lists;
mod part;
mod script;
mod squares;
mod sum;
mod table;
mod why;

use ratatui::layout::Rect;

use self::geometry::Geometry;
pub use self::help::help;
use super::state::ChessGame;
use crate::tui::game::Overlay;
use crate::tui::ui::screen::Screen;

pub fn draw(game: &ChessGame, overlay: Overlay, screen: &mut Screen, area: Rect) {
    let page = Geometry::new(area, game.shown().script.cells(), screen.theme);
    match game.shown_line() {
        Some(playout) => line::draw(game, playout, &overlay, page, screen),
        None => script::draw(game, &overlay, page, screen),
    }
}
