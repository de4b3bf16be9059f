//! The column of panels beside the ring, and how it shares its rows among them.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::scene::{Focus, Scene};
use super::{line, patterns, why};
use crate::tui::sticks::lesson;
use crate::tui::ui::page::Row;
use crate::tui::ui::screen::{BORDER_COLUMNS, BORDER_ROWS, Screen};
use crate::tui::ui::theme::Theme;

/// The fewest rows in which a panel is worth drawing.
const LOWEST_PATTERNS: u16 = BORDER_ROWS + 2;
const LOWEST_LINE: u16 = BORDER_ROWS + 1;
/// A long explanation leaves the line this much: a move with its neighbors.
const SHORT_LINE: u16 = BORDER_ROWS + 3;

/// The patterns and the explanation get what they need first, and then the line. What is left goes to the rules, then
/// to more patterns, and the last of it to the explanation.
pub fn draw(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) {
    let room = area.width.saturating_sub(BORDER_COLUMNS);
    let patterns = patterns::Panel::new(scene, focus, area);
    let patterns_share = match focus {
        Focus::Stepping => area.height / 4,
        Focus::Choosing(_) => area.height * 2 / 5,
    };
    let mut rows = Rows { left: area.height };
    let mut patterns_height = rows.take(patterns.height().min(patterns_share.max(LOWEST_PATTERNS)));
    let why_wish =
        why::height(scene, focus, room, screen.theme).min(rows.left.saturating_sub(SHORT_LINE));
    let why_height = rows.take(why_wish.max(why::USUAL_HEIGHT));
    let line_height = rows.take_at_least(LOWEST_LINE, line::height(scene, room));

    let rules = rules_within(room, rows.left.saturating_sub(BORDER_ROWS), screen.theme);
    let rules_height = if rules.is_empty() {
        0
    } else {
        rows.take(rules.len() as u16 + BORDER_ROWS)
    };
    patterns_height += rows.take(patterns.height() - patterns_height);

    let heights = [
        patterns_height,
        line_height,
        why_height + rows.left,
        rules_height,
    ];
    let [patterns_area, line_area, why_area, rules_area] =
        Layout::vertical(heights.map(Length)).areas(area);
    patterns.draw(screen, patterns_area);
    why::draw(scene, focus, screen, why_area);
    if !line_area.is_empty() {
        line::draw(scene, screen, line_area);
    }
    if !rules_area.is_empty() {
        let inside = screen.panel(rules_area, "The rules");
        screen.lines(inside, rules);
    }
}

/// The rows that no panel has yet.
struct Rows {
    left: u16,
}

impl Rows {
    fn take(&mut self, wanted: u16) -> u16 {
        self.take_at_least(0, wanted)
    }

    /// Takes none if fewer than `least` are left.
    fn take_at_least(&mut self, least: u16, wanted: u16) -> u16 {
        let taken = if self.left < least {
            0
        } else {
            wanted.min(self.left)
        };
        self.left -= taken;
        taken
    }
}

/// The longest account of the rules that fits, which may be none.
fn rules_within(width: u16, height: u16, theme: Theme) -> Vec<Line<'static>> {
    let lay_out = |rows: Vec<Row>| {
        rows.iter()
            .flat_map(|row| row.lay_out(width.into(), theme))
            .collect()
    };
    let accounts: [Vec<Line>; 2] = [lesson::rules(theme), lesson::rules_in_short()].map(lay_out);
    accounts
        .into_iter()
        .find(|lines| lines.len() <= height.into())
        .unwrap_or_default()
}
