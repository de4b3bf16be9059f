//! A whole frame: the tabs and the verdict, the game, the prompt or a dialog, and the footer.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Clear;

use super::footer;
use super::prompt::Meaning;
use super::state::App;
use crate::tui::board::EitherGame;
use crate::tui::game::{Activity, Refusal};
use crate::tui::ui::screen::{Screen, columns, padded};
use crate::tui::ui::target::{Tab, Target};
use crate::tui::ui::text::{clip, line_width, width, wrap};
use crate::tui::words::Verb;
use crate::tui::{chess, sticks};

/// Below this there is no panel left to drop.
const SMALLEST: Size = Size::new(40, 12);

impl App {
    pub fn draw(&self, frame: &mut Frame) {
        let cursor = self.render(frame.buffer_mut()).cursor;
        self.context.theme.finish(frame.buffer_mut());
        if let Some(cursor) = cursor {
            frame.set_cursor_position(cursor);
        }
    }

    /// What a frame has under the mouse, the topmost first. Drawing keeps nothing, so one is drawn to find out.
    pub(super) fn targets(&self, position: Position) -> Vec<Target> {
        let mut buffer = Buffer::empty(self.context.size.into());
        let targets = self.render(&mut buffer).targets.into_iter().rev();
        let under = targets.filter(|(area, _)| area.contains(position));
        under.map(|(_, target)| target).collect()
    }

    /// All rows between the header and the footer.
    pub(super) fn dialog_area(&self) -> Rect {
        Rect::from(self.context.size).inner(Margin::new(0, 1))
    }

    fn render<'a>(&self, buffer: &'a mut Buffer) -> Screen<'a> {
        let (area, size) = (buffer.area, buffer.area.as_size());
        let mut screen = Screen::new(buffer, &self.context);
        if size.width < SMALLEST.width || size.height < SMALLEST.height {
            let text = format!("Needs {SMALLEST}, and 80x24 to show it all. This is {size}.");
            screen.prose(area, &text, Style::new());
            return screen;
        }
        let layout = Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]);
        let [header, body, prompt, foot] = layout.areas(area);
        let overlay = self.board().overlay();
        match &self.board().game {
            EitherGame::Sticks(game) => sticks::view::draw(game, overlay, &mut screen, body),
            EitherGame::Chess(game) => chess::view::draw(game, overlay, &mut screen, body),
        }
        match self.dialogs.last() {
            Some(dialog) => {
                dialog.render(&mut screen, body.union(prompt));
                self.render_notice(&mut screen, body, prompt);
            }
            None => self.render_prompt(&mut screen, body, padded(prompt)),
        }
        for band in [header, foot] {
            screen.buffer.set_style(band, screen.theme.band());
        }
        self.render_header(&mut screen, header);
        footer::draw(self.footer(), &mut screen, padded(foot));
        screen
    }

    /// The tabs, the document's name, and the verdict. A narrow header loses the name first, and then the other tab.
    fn render_header(&self, screen: &mut Screen, area: Rect) {
        const SHORTEST_NAME: usize = 4;
        const BOTH_TABS: usize = " Sticks  Chess ".len();
        let hidden = self
            .board()
            .game
            .is_hidden()
            .then(|| screen.faint("answers hidden").into());
        let verdict = screen.verdict.take().or(hidden).unwrap_or_default();
        let room = usize::from(area.width).saturating_sub(line_width(&verdict) + 2);
        let mut column = 0;
        for tab in Tab::BOTH {
            let style = match tab == self.board().tab() {
                true => screen.theme.selected(),
                false if room < BOTH_TABS => continue,
                false => screen.theme.faint(),
            };
            let place = screen.put(
                area,
                column,
                Span::styled(format!(" {} ", tab.name()), style),
            );
            screen.target(place, Target::Tab(tab));
            column += usize::from(place.width);
        }
        let (name, start) = (
            self.workspace.entries[self.workspace.current()].heading(),
            column + 2,
        );
        if room >= start + SHORTEST_NAME {
            screen.put(area, start, clip(&name, room - start));
        }
        screen.put(area, column.max(room) + 1, verdict);
    }

    /// The line, and after it a notice, or what Enter will do, or else some examples.
    fn render_prompt(&self, screen: &mut Screen, body: Rect, area: Rect) {
        const GAP: usize = 2;
        if let Some(list) = &self.prompt.list {
            list.render("", screen, body);
        }
        let sign = screen.line(area, Span::styled("> ", screen.theme.key()));
        let rest = self
            .prompt
            .editor
            .render(screen, columns(area, sign.width.into(), usize::MAX));
        let rest = columns(rest, GAP, usize::MAX);
        if self.context.notice.is_some() {
            self.render_notice(screen, body, rest);
        } else if let Some(hint) = self.hint() {
            render_message(&hint, screen.theme.placeholder(), screen, body, rest);
        } else if self.prompt.is_empty() {
            render_examples(&self.examples(), screen, rest);
        }
    }

    fn render_notice(&self, screen: &mut Screen, body: Rect, beside_prompt: Rect) {
        if let Some(notice) = &self.context.notice {
            let style = if notice.is_warning {
                screen.theme.warning()
            } else {
                Style::new()
            };
            render_message(&notice.text, style, screen, body, beside_prompt);
        }
    }

    /// What the prompt says about its text.
    pub fn hint(&self) -> Option<String> {
        if let Some(activity) = self.waiting_for() {
            return Some(format!("{activity}…"));
        }
        match (&self.prompt.meaning, &self.board().game) {
            (Meaning::Ready(_, effect), _) => Some(format!("Enter {effect}")),
            (Meaning::Incomplete(word), _) if self.prompt.list.is_none() => {
                Some(format!("{} {}", word.usage(), word.help))
            }
            (Meaning::Refused(Refusal::Because(reason)), _) => Some(reason.clone()),
            (Meaning::Nothing, EitherGame::Chess(game)) => game.invitation(),
            _ => None,
        }
    }

    /// Lines that fit the moment. A click on one puts it into the prompt.
    pub fn examples(&self) -> Vec<String> {
        let mut examples = self.board().examples();
        if self.board().game.activity() != Activity::Editing {
            let has_work = self.document().has_unsaved_work();
            let words = [
                (has_work && self.allows(Verb::Undo).is_ok(), "undo"),
                (has_work, "save"),
                (self.workspace.goes_on(), "next"),
            ];
            let words = words
                .into_iter()
                .filter_map(|(fits, word)| fits.then_some(word));
            examples.extend(words.chain(["lessons", "quit"]).map(String::from));
        }
        examples
    }
}

/// A message stands beside the prompt's text if it fits there, and otherwise over the last rows of the body.
fn render_message(text: &str, style: Style, screen: &mut Screen, body: Rect, beside_prompt: Rect) {
    const MOST_ROWS: usize = 4;
    if width(text) <= beside_prompt.width.into() {
        screen.line(beside_prompt, Span::styled(text, style));
        return;
    }
    let height = wrap(text, padded(body).width.into()).len().min(MOST_ROWS);
    let [_, foot] = Layout::vertical([Fill(1), Length(height as u16)]).areas(body);
    screen.render(Clear, foot);
    screen.prose(padded(foot), text, style);
}

/// As many examples as fit. The last one, which says how to quit, is never left out.
fn render_examples(examples: &[String], screen: &mut Screen, area: Rect) {
    const SEPARATOR: &str = ", ";
    let style = screen.theme.placeholder();
    let (last, mut column) = (examples.len().saturating_sub(1), 0);
    let room = usize::from(area.width).saturating_sub(examples.last().map_or(0, |it| width(it)));
    for (index, example) in examples.iter().enumerate() {
        if index == last || column + width(example) + SEPARATOR.len() <= room {
            let place = screen.put(area, column, Span::styled(example, style));
            screen.target(place, Target::Example(index));
            column += width(example);
            if index < last {
                column += usize::from(
                    screen
                        .put(area, column, Span::styled(SEPARATOR, style))
                        .width,
                );
            }
        }
    }
}
