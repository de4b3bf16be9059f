//! A whole frame: the tabs and the verdict, the active tab, the footer, and any dialog.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::input::HELP;
use super::{App, Game};
use crate::tui::ui::key::{Key, key};
use crate::tui::ui::keymap::{FooterEntry, Guide};
use crate::tui::ui::pointer::Regions;
use crate::tui::ui::screen::{self, Frame, padded, rows};
use crate::tui::ui::text::{line_width, width};

/// Below this there is no panel left to drop.
const SMALLEST: Size = Size::new(40, 12);
const NOTICE_ROWS: usize = 2;
/// The columns between two entries of the footer.
const FOOTER_GAP: usize = 2;

/// What the mouse can point at outside the tab.
#[derive(Clone)]
pub enum Target {
    Tab(Game),
    /// An entry of the footer, which presses these keys.
    Keys(Vec<Key>),
    /// The entry of a dialog's list with this index.
    Entry(usize),
}

pub type Targets = Regions<Target>;
pub type Screen<'a> = screen::Screen<'a, Target>;

impl App {
    pub fn draw(&mut self, terminal_frame: &mut ratatui::Frame) {
        let area = terminal_frame.area();
        let size = area.as_size();
        let mut frame = Frame {
            buffer: terminal_frame.buffer_mut(),
            theme: self.theme,
            cursor: None,
        };
        if size.width < SMALLEST.width || size.height < SMALLEST.height {
            let text = format!("Needs {SMALLEST}, and 80x24 to show it all. This is {size}.");
            self.targets = frame.layer(|screen| {
                screen.prose(area, &text, Style::new());
            });
        } else {
            self.draw_parts(&mut frame, area);
        }
        self.theme.finish(frame.buffer);
        if let Some(cursor) = frame.cursor {
            terminal_frame.set_cursor_position(cursor);
        }
    }

    fn draw_parts(&mut self, frame: &mut Frame, area: Rect) {
        let [top, body, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let verdict = self.with_tab(|tab, shell| tab.draw(frame, body, shell));
        let guide = self.guide();
        self.targets = frame.layer(|screen| {
            draw_header(self.game, verdict, screen, padded(top));
            // A notice stands in the last rows of the tab, and stays in sight.
            let notice_rows = if self.shell.notice.is_some() {
                NOTICE_ROWS
            } else {
                0
            };
            let above_notice = rows(body, 0, usize::from(body.height) - notice_rows);
            if let Some(dialog) = self.dialogs.last_mut() {
                dialog.draw(screen, above_notice);
            }
            draw_footer(&guide, screen, padded(bottom));
        });
    }
}

fn draw_header(active: Game, verdict: Line, screen: &mut Screen, area: Rect) {
    let mut column = 0;
    for game in Game::BOTH {
        let label = if game == active {
            Span::styled(format!("[{}]", game.name()), screen.theme.selected())
        } else {
            screen.faint(format!(" {} ", game.name()))
        };
        let place = screen.put(area, column, label);
        screen.target(place, Target::Tab(game));
        column += usize::from(place.width) + 1;
    }
    let verdict_column = usize::from(area.width).saturating_sub(line_width(&verdict));
    let reminder = "(tab switches)";
    if column + reminder.len() < verdict_column {
        screen.put(area, column, screen.faint(reminder));
    }
    screen.put(area, verdict_column.max(column), verdict);
}

/// As many of the mode's entries as fit, and always the way to the help.
fn draw_footer(guide: &Guide, screen: &mut Screen, area: Rect) {
    let help_key = if guide.types(key('?')) {
        HELP
    } else {
        key('?')
    };
    let help = FooterEntry {
        names: vec![(help_key.name(), vec![help_key])],
        label: "help",
    };
    let room = usize::from(area.width).saturating_sub(entry_width(&help));
    let mut column = 0;
    for entry in &guide.footer {
        let end = column + entry_width(entry) + FOOTER_GAP;
        if end > room {
            break;
        }
        draw_entry(entry, screen, area, column);
        column = end;
    }
    draw_entry(&help, screen, area, column);
}

/// A pair of arrows stands together, and other names apart.
fn gap_before(name: &str) -> &'static str {
    if name.is_ascii() { " " } else { "" }
}

fn entry_width(entry: &FooterEntry) -> usize {
    let names: usize = entry.names.iter().map(|(name, _)| width(name)).sum();
    let gaps: usize = entry
        .names
        .iter()
        .skip(1)
        .map(|(name, _)| gap_before(name).len())
        .sum();
    let label = if entry.label.is_empty() {
        0
    } else {
        1 + width(entry.label)
    };
    names + gaps + label
}

fn draw_entry(entry: &FooterEntry, screen: &mut Screen, area: Rect, mut column: usize) {
    for (index, (name, presses)) in entry.names.iter().enumerate() {
        let gap = if index == 0 { "" } else { gap_before(name) };
        let mut spans = vec![Span::styled(format!("{gap}{name}"), screen.theme.key())];
        if index + 1 == entry.names.len() && !entry.label.is_empty() {
            spans.push(screen.faint(format!(" {}", entry.label)));
        }
        let place = screen.put(area, column, spans);
        screen.target(place, Target::Keys(presses.clone()));
        column += usize::from(place.width);
    }
}
