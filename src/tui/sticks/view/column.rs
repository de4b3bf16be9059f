//! The column of panels beside the ring, and how it shares its rows among them.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};

use super::picture::{self, Picture};
use super::scene::{Focus, Scene};
use super::{moves, patterns, why};
use crate::tui::ui::screen::{BORDER_COLUMNS, BORDER_ROWS, Screen};

/// From this height on, there is room for every panel at once.
const TALL: u16 = 30;
/// The fewest rows in which each panel is worth drawing.
const LOWEST_PATTERNS: u16 = BORDER_ROWS + 2;
const LOWEST_MOVES: u16 = BORDER_ROWS + 3;
/// Enough for most explanations, so that the panels seldom change their size from one turn to the next.
const USUAL_WHY: u16 = BORDER_ROWS + 6;

/// From the top: the patterns, the move as a picture, the list of moves, and the explanation. A low column has the
/// patterns only where a move is chosen or there is no picture, and the list only where a line or a game is followed.
pub fn draw(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) {
    let is_tall = area.height >= TALL;
    let pictures = pictures(scene, focus, is_tall);
    let patterns = patterns::Panel::new(scene, focus, area);
    let why = why::Panel::new(scene, focus, area.width.saturating_sub(BORDER_COLUMNS));
    let (wants_patterns, wants_moves) = match focus {
        Focus::Stepping => (is_tall || pictures.is_empty(), true),
        Focus::Choosing(_) => (true, is_tall || scene.remark.is_some()),
        Focus::Walking(_) => (is_tall, false),
    };
    let moves = wants_moves.then(|| moves::Panel::new(scene));

    let mut rows = Rows { left: area.height };
    let mut why_height = match scene.wrong_answer(focus) {
        Some(_) => rows.take(0, why.height()),
        None => rows.take(0, USUAL_WHY),
    };
    let patterns_share = patterns
        .height()
        .min((area.height * 3 / 8).max(LOWEST_PATTERNS));
    let patterns_height = rows.take(
        LOWEST_PATTERNS.min(patterns_share),
        u16::from(wants_patterns) * patterns_share,
    );
    let first_picture = rows.take(
        picture::HEIGHT,
        pictures.first().map_or(0, |_| picture::HEIGHT),
    );
    let mut moves_height = rows.take(LOWEST_MOVES, u16::from(wants_moves) * LOWEST_MOVES);
    why_height += rows.take(0, why.height().saturating_sub(why_height));
    let second_picture = rows.take(
        picture::HEIGHT,
        pictures.get(1).map_or(0, |_| picture::HEIGHT),
    );
    if let Some(moves) = moves.as_ref().filter(|_| moves_height > 0) {
        moves_height += rows.take(0, moves.height().saturating_sub(moves_height));
        moves_height += rows.take(0, rows.left / 2);
    }
    why_height += rows.left;

    let heights = [
        patterns_height,
        first_picture,
        second_picture,
        moves_height,
        why_height,
    ];
    let [patterns_area, first_area, second_area, moves_area, why_area] =
        Layout::vertical(heights.map(Length)).areas(area);
    if !patterns_area.is_empty() {
        patterns.draw(screen, patterns_area);
    }
    for (picture, place) in pictures.into_iter().zip([first_area, second_area]) {
        if !place.is_empty() {
            picture.draw(screen, place);
        }
    }
    if let Some(moves) = moves.filter(|_| !moves_area.is_empty()) {
        moves.draw(screen, moves_area);
    }
    why.draw(screen, why_area);
}

/// The marked move and its answer, or else the chosen move of a plan.
fn pictures<'a>(scene: &Scene<'a>, focus: Focus, is_tall: bool) -> Vec<Picture<'a>> {
    let marked = scene.marked_move(focus);
    let (first, second) = match (focus, scene.plan()) {
        (Focus::Walking(selection), Some(plan)) => (plan.moves.get(selection.row).copied(), None),
        (Focus::Walking(_), None) => (marked, scene.marked_answer(focus)),
        _ => (marked, scene.marked_answer(focus).filter(|_| is_tall)),
    };
    let (puzzle, mut position, mut pictures) = (scene.puzzle, scene.position, Vec::new());
    for pair in first.into_iter().chain(second) {
        let plan = scene.plan().filter(|_| matches!(focus, Focus::Walking(_)));
        let player = plan.map_or(position.mover(), |plan| plan.player);
        pictures.push(Picture {
            puzzle,
            position,
            player,
            pair,
        });
        position = scene.after(pair);
    }
    pictures
}

/// The rows that no panel has yet.
struct Rows {
    left: u16,
}

impl Rows {
    /// Takes none if fewer than `least` are left.
    fn take(&mut self, least: u16, wanted: u16) -> u16 {
        let taken = if self.left < least {
            0
        } else {
            wanted.min(self.left)
        };
        self.left -= taken;
        taken
    }
}
