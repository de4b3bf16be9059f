//! The Sticks tab's layout and its verdict. Each panel has a file of its own.

mod caption;
pub mod editor;
pub mod gallery;
mod geometry;
mod line;
mod patterns;
mod ring;
mod scene;
mod stick;
mod why;

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Rect};
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span};

pub use self::scene::{Answers, Focus, Remark, Scene, Screen, Target};
use super::{lesson, words};
use crate::tui::ui::page::Row;
use crate::tui::ui::screen::{padded, rows};
use crate::tui::ui::shell::Notice;
use crate::tui::ui::text::wrap;
use crate::tui::ui::theme::Theme;

/// The rows of a panel's border, and the columns of its border and margins.
const BORDER_ROWS: u16 = 2;
const BORDER_COLUMNS: u16 = 4;
/// The narrowest column of panels beside the ring.
const NARROWEST_COLUMN: u16 = 35;
/// The width of the column at 80×24, which the panels are designed for, and the most that they can use.
const USUAL_COLUMN: u16 = 38;
const WIDEST_COLUMN: u16 = 90;
/// With fewer rows than this, the column has no room for borders.
const LOWEST_COLUMN: u16 = 9;

/// The areas of the ring and of the column of panels: side by side, one above the other, or with the ring unrolled.
fn split(area: Rect) -> [Rect; 2] {
    let least = geometry::SMALLEST_PANEL;
    if area.width >= least.width + NARROWEST_COLUMN && area.height >= least.height {
        let wanted = geometry::panel_width(area.height)
            .min(area.width - USUAL_COLUMN.max(area.width * 2 / 5));
        let width = wanted
            .max(least.width)
            .max(area.width.saturating_sub(WIDEST_COLUMN));
        Layout::horizontal([Length(width), Fill(1)]).areas(area)
    } else if area.height >= least.height + LOWEST_COLUMN {
        let height = (area.width / 2).min(area.height * 3 / 5).max(least.height);
        Layout::vertical([Length(height), Fill(1)]).areas(area)
    } else {
        Layout::vertical([Length(geometry::UNROLLED_HEIGHT), Fill(1)]).areas(area)
    }
}

/// Draws the ring and the panels about a position, and returns the verdict for the header.
pub fn draw(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) -> Line<'static> {
    let [ring_area, column] = split(area);
    ring::draw(
        &ring::of_position(scene, focus, screen.theme),
        screen,
        ring_area,
    );
    if column.height < LOWEST_COLUMN {
        let below = patterns::draw_without_border(scene, focus, screen, column);
        why::draw_without_border(scene, focus, screen, below);
    } else {
        draw_column(scene, focus, screen, column);
    }
    verdict(scene, scene.position, scene.played.len(), screen)
}

/// The patterns and the explanation get what they need first, then the line, and the rules and the keys take what is left.
fn draw_column(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) {
    /// Borders and one move; and borders and a move with its neighbors.
    const LOWEST_LINE: u16 = 3;
    const SHORT_LINE: u16 = 5;
    const LOWEST_KEYS: u16 = 5;
    let room = area.width.saturating_sub(BORDER_COLUMNS);
    let share = if matches!(focus, Focus::Choosing(_)) {
        area.height * 2 / 5
    } else {
        area.height / 4
    };
    let patterns = patterns::Panel::new(scene, focus, area);
    let patterns_height = patterns.height().min(share.max(BORDER_ROWS + 2));
    let below = area.height - patterns_height;

    let why_wish = why::height(scene, focus, room, screen.theme);
    let why_height = why_wish
        .min(below.saturating_sub(SHORT_LINE))
        .max(why::USUAL_HEIGHT.min(below));
    let line_height = match line::height(scene, room).min(below - why_height) {
        ..LOWEST_LINE => 0,
        height => height,
    };

    let spare = below - why_height - line_height;
    let rules = rules_within(room, spare.saturating_sub(BORDER_ROWS), screen.theme);
    let rules_height = if rules.is_empty() {
        0
    } else {
        rules.len() as u16 + BORDER_ROWS
    };
    // A list that scrolls is a better use of the rest than empty rows.
    let more_patterns = (patterns.height() - patterns_height).min(spare - rules_height);

    // While a plan is listed, the explanation has its own use for the rest.
    let lists_plan = focus == Focus::Stepping
        && scene.remark.is_none()
        && scene.outcome().is_some_and(|outcome| outcome.turns > 0);
    let keys_height = Some(spare - rules_height - more_patterns)
        .filter(|&rest| rest >= LOWEST_KEYS && !lists_plan)
        .unwrap_or(0);

    let heights = [
        Length(patterns_height + more_patterns),
        Length(line_height),
        Fill(1),
        Length(keys_height),
        Length(rules_height),
    ];
    let [patterns_area, line_area, why_area, keys_area, rules_area] =
        Layout::vertical(heights).areas(area);
    patterns.draw(screen, patterns_area);
    why::draw(scene, focus, screen, why_area);
    if !line_area.is_empty() {
        line::draw(scene, screen, line_area);
    }
    if !keys_area.is_empty() {
        draw_keys(scene, screen, keys_area);
    }
    if !rules_area.is_empty() {
        let inside = screen.panel(rules_area, "The rules");
        screen.lines(inside, rules);
    }
}

/// As many of the mode's keys as fit, with what they do.
fn draw_keys(scene: &Scene, screen: &mut Screen, area: Rect) {
    let inside = screen.panel(area, "Keys");
    let mut lines = Vec::new();
    for (keys, meaning) in scene
        .guide
        .sections
        .iter()
        .flat_map(|section| &section.rows)
    {
        let entry = Row::Term(keys.clone(), meaning).lay_out(inside.width.into(), screen.theme);
        if lines.len() + entry.len() > inside.height.into() {
            break;
        }
        lines.extend(entry);
    }
    screen.lines(inside, lines);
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

/// The result of the whole game, with perfect play from a position after `played` turns.
fn verdict(
    scene: &Scene,
    position: ringnim::sticks::Position,
    played: usize,
    screen: &Screen,
) -> Line<'static> {
    /// A narrower header has room only for the result.
    const ROOM_FOR_CONDITION: u16 = 60;
    let result = match (position.winner(), scene.answers) {
        (Some(winner), _) => screen
            .theme
            .with_names(&format!("{winner} has won on turn {played}"))
            .bold(),
        (None, None) => screen.faint("answers hidden").into(),
        (None, Some(answers)) => match answers.facts.outcome(position) {
            Some(outcome) => {
                let mut result = screen
                    .theme
                    .with_names(&words::result(outcome, played))
                    .bold();
                if screen.buffer.area.width >= ROOM_FOR_CONDITION {
                    result
                        .spans
                        .insert(0, screen.faint("best play: ").not_bold());
                }
                result
            }
            None => Line::default(),
        },
    };
    let mut spans = Vec::new();
    if let Some(share) = scene.progress {
        spans = screen.theme.progress("solving", share);
        spans.push("  ".into());
    }
    spans.extend(
        result
            .spans
            .into_iter()
            .map(|span| Span::styled(span.content, result.style.patch(span.style))),
    );
    Line::from(spans)
}

/// Draws a notice over the bottom of the tab.
pub fn draw_notice(notice: &Notice, screen: &mut Screen, area: Rect) {
    let lines = wrap(notice.text(), padded(area).width.into());
    let bottom = rows(
        area,
        usize::from(area.height).saturating_sub(lines.len()),
        usize::MAX,
    );
    for (text, place) in lines.into_iter().zip(bottom.rows()) {
        screen.line(
            place,
            Span::styled(" ".repeat(place.width.into()), Style::reset()),
        );
        screen.line(
            padded(place),
            Span::styled(text, notice.style(screen.theme)),
        );
    }
}
