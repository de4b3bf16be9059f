//! The gallery: its list, and the ring and the patterns of the chosen puzzle.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ringnim::Player;
use ringnim::sticks::Puzzle;
use ringnim::text::counted;

use super::caption::Caption;
use super::layout::{LOWEST_COLUMN, split};
use super::patterns;
use super::ring::{self, Ring};
use crate::tui::document::Example;
use crate::tui::sticks::gallery::study_of;
use crate::tui::ui::menu::Menu;
use crate::tui::ui::screen::{BORDER_ROWS, Screen, padded, rows};
use crate::tui::ui::visibility::Visibility;

/// A blurb may tell who wins, so while the answers are hidden the puzzle's own question stands in for it.
pub fn draw(
    menu: &Menu<&'static Example>,
    visibility: Visibility,
    screen: &mut Screen,
    area: Rect,
) {
    let Some(example) = menu.current().map(|entry| entry.choice) else {
        return;
    };
    let study = study_of(example);
    let [ring_area, column] = split(area);
    ring_of(example.title, study.puzzle(), screen).draw(screen, ring_area);
    if column.height < LOWEST_COLUMN {
        return menu.render_entries(screen, padded(column));
    }
    let list_height = (menu.entries.len() as u16 + BORDER_ROWS).min(column.height * 3 / 5);
    let [list, preview] = Layout::vertical([Length(list_height), Fill(1)]).areas(column);
    let inside = screen.panel(list, menu.title);
    menu.render_entries(screen, inside);

    let inside = screen.panel(preview, "Its patterns");
    let count = study.puzzle().patterns().len();
    for (pattern, place) in (0..count).zip(inside.rows()) {
        patterns::draw_pattern(study.puzzle(), pattern, Style::new(), screen, place);
    }
    let about = if visibility == Visibility::Shown {
        example.blurb
    } else {
        study.comment(&[]).unwrap_or_default()
    };
    screen.prose(rows(inside, count + 1, usize::MAX), about, Style::new());
}

fn ring_of(title: &str, puzzle: &Puzzle, screen: &Screen) -> Ring {
    let owns = |player: Player| {
        format!(
            "{player} has {}",
            counted(puzzle.owned(player).len(), "stick")
        )
    };
    let [alice, bob] = [Player::Alice, Player::Bob].map(owns);
    let lines = vec![
        screen.theme.with_names(&alice),
        screen.theme.with_names(&bob),
    ];
    let summary = screen.theme.with_names(&format!("{alice}, {bob}"));
    let looks = ring::standing(puzzle.owned(Player::Alice));
    Ring {
        title: title.to_owned(),
        looks,
        caption: Caption { lines, summary },
        legend: vec![ring::LABEL_LEGEND.to_owned()],
        theme: screen.theme,
    }
}
