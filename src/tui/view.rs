//! A whole frame: the tabs and the verdict, the active tab, the footer, and any dialog.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::action::{Action, Tab};
use super::app::App;
use super::screen::{Regions, Screen, padded};
use super::theme::Theme;
use super::{chess, keymap, sticks};

/// Below this there is no panel left to drop.
const SMALLEST: Size = Size::new(40, 12);

pub fn draw(app: &App, theme: Theme, frame: &mut Frame) -> Regions {
    let area = frame.area();
    let mut screen = Screen {
        buffer: frame.buffer_mut(),
        theme,
        regions: Regions::default(),
        cursor: None,
    };
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let Size { width, height } = SMALLEST;
        screen.prose(
            area,
            format!(
                "Needs {width}x{height}, and 80x24 to show it all. This is {}x{}.",
                area.width, area.height
            ),
        );
    } else {
        let [top, body, bottom] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ])
        .areas(area);
        let notice = app
            .shell
            .notice
            .as_ref()
            .map(|notice| match notice.is_warning {
                true => Line::styled(notice.text.as_str(), theme.warning()),
                false => Line::raw(notice.text.as_str()),
            });
        let verdict = match app.tab {
            Tab::Sticks => sticks::draw(&app.sticks, notice, &mut screen, body),
            Tab::Chess => chess::draw(&app.chess, notice, &mut screen, body),
        };
        header(app.tab, verdict, &mut screen, padded(top));
        if let Some(dialog) = &app.shell.dialog {
            dialog.draw(&mut screen, body);
        }
        footer(app, &mut screen, padded(bottom));
    }
    let Screen {
        buffer,
        regions,
        cursor,
        ..
    } = screen;
    theme.finish(buffer);
    if let Some(cursor) = cursor {
        frame.set_cursor_position(cursor);
    }
    regions
}

fn header(active: Tab, verdict: Line, screen: &mut Screen, area: Rect) {
    let mut column = 0;
    for (tab, name) in [(Tab::Sticks, "Sticks"), (Tab::Chess, "Chess")] {
        let label = if tab == active {
            Span::styled(format!("[{name}]"), screen.theme.selected())
        } else {
            screen.faint(format!(" {name} "))
        };
        let place = screen.put(area, column, label);
        screen.on_click(place, Action::ShowTab(tab));
        column += usize::from(place.width) + 1;
    }
    let key = keymap::name_of(&[&keymap::ALWAYS], Action::SwitchTab).unwrap_or_default();
    let reminder = screen.faint(format!("({key} switches)"));
    if column + reminder.width() + verdict.width() < area.width.into() {
        screen.put(area, column, reminder);
    }
    screen.put(
        area,
        usize::from(area.width)
            .saturating_sub(verdict.width())
            .max(column),
        verdict,
    );
}

/// As many of the keys that apply as fit, and always the way to help.
fn footer(app: &App, screen: &mut Screen, area: Rect) {
    type Entry = (String, &'static str, Option<Action>);
    let (mut entries, mut last): (Vec<Entry>, Vec<Entry>) = Default::default();
    let keys = app.keys();
    entries.extend(
        keymap::footer(&keys)
            .iter()
            .map(|binding| (binding.short_name(), binding.label, Some(binding.action()))),
    );
    if app.shell.dialog.is_none() {
        if app.tab == Tab::Chess {
            entries.extend(
                app.chess
                    .words()
                    .iter()
                    .map(|&(word, label)| (word.to_owned(), label, None)),
            );
        }
        last.extend(
            keymap::name_of(&keys, Action::Help).map(|name| (name, "help", Some(Action::Help))),
        );
    }
    let line = |screen: &Screen, (key, label, _): &Entry| {
        let label = if label.is_empty() {
            String::new()
        } else {
            format!(" {label}")
        };
        Line::from(vec![
            Span::styled(key.clone(), screen.theme.key()),
            screen.faint(label),
        ])
    };
    let mut room = (usize::from(area.width) + 2).saturating_sub(
        last.iter()
            .map(|entry| line(screen, entry).width() + 2)
            .sum(),
    );
    let fitting = entries
        .iter()
        .take_while(|entry| {
            room.checked_sub(line(screen, entry).width() + 2)
                .inspect(|&left| room = left)
                .is_some()
        })
        .count();
    let mut column = 0;
    for entry in entries[..fitting].iter().chain(&last) {
        let place = screen.put(area, column, line(screen, entry));
        entry.2.inspect(|&action| screen.on_click(place, action));
        column += usize::from(place.width) + 2;
    }
}
