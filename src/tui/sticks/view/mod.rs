//! The Sticks tab's screens. Each is a [`ring`] and a [`mod@column`] of sections, drawn from a [`scene`].

mod column;
mod editor;
mod help;
mod lists;
mod position;
mod ring;
mod scene;
mod why;

use ratatui::layout::Rect;

pub use self::help::help;
use self::scene::Scene;
use super::state::SticksGame;
use crate::tui::game::Overlay;
use crate::tui::ui::screen::Screen;

pub fn draw(game: &SticksGame, overlay: Overlay, screen: &mut Screen, area: Rect) {
    let scene = Scene::of(game, overlay, screen.now);
    match &game.editor {
        Some(open) => editor::draw(&game.shown_draft(), open.cursor, &scene, screen, area),
        None => position::draw(&scene, screen, area),
    }
}
