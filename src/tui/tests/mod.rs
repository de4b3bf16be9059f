//! The explorer without a terminal: events go in, and frames are read back as text.

mod chess;
#[cfg(unix)]
mod crashes;
mod manual;
mod monkey;
mod pictures;
mod saving;
mod screens;
mod sticks;

use std::path::{Path, PathBuf};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::dialog::Dialog;
use super::effect::{Effect, Event, FileEffect, Solve, Write};
use super::theme::{Palette, Theme};
use super::view;

/// An explorer whose effects run on the test's thread, with its files confined to one temporary folder.
struct Explorer {
    app: App,
    terminal: Terminal<TestBackend>,
    theme: Theme,
    folder: tempfile::TempDir,
    /// Unless this is set, a solve finishes before the next event.
    holds_solves: bool,
    held: Vec<Solve>,
    clipboard: String,
    has_quit: bool,
}

impl Explorer {
    /// At 80×24, with the first sample solved.
    fn new() -> Explorer {
        let mut explorer = Explorer::unsolved();
        explorer.holds_solves = false;
        explorer.finish_solves();
        explorer
    }

    fn unsolved() -> Explorer {
        let mut explorer = Explorer {
            app: App::new(1),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
            theme: Theme {
                palette: Palette::Full,
                ascii: false,
            },
            folder: tempfile::tempdir().unwrap(),
            holds_solves: true,
            held: Vec::new(),
            clipboard: String::new(),
            has_quit: false,
        };
        explorer.perform();
        explorer
    }

    /// On the Chess tab.
    fn chess() -> Explorer {
        let mut explorer = Explorer::unsolved();
        explorer.press("tab");
        explorer
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder
            .path()
            .join(name.as_ref().file_name().unwrap_or_default())
    }

    fn send(&mut self, event: Event) -> &mut Explorer {
        self.app.handle(event);
        self.perform();
        self
    }

    fn perform(&mut self) {
        for effect in std::mem::take(&mut self.app.shell.effects) {
            match effect {
                Effect::Solve(solve) => self.held.push(solve),
                Effect::File(effect) => {
                    let confined = match effect {
                        FileEffect::Open(path) => {
                            self.app.shell.dialog = Some(Dialog::Opening(self.path(&path)));
                            FileEffect::Open(self.path(path))
                        }
                        FileEffect::ReadAnswer(path) => FileEffect::ReadAnswer(self.path(path)),
                        FileEffect::Write(write) => FileEffect::Write(Write {
                            path: self.path(&write.path),
                            ..write
                        }),
                        FileEffect::Complete(mut partial) => {
                            partial.folder = self.path(&partial.folder);
                            FileEffect::Complete(partial)
                        }
                    };
                    self.send(confined.run());
                }
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit => self.has_quit = true,
                Effect::CaptureMouse(_) | Effect::Suspend => {}
            }
        }
        if !self.holds_solves {
            self.finish_solves();
        }
    }

    fn finish_solves(&mut self) {
        for solve in std::mem::take(&mut self.held) {
            solve.run(|event| {
                self.app.handle(event);
            });
        }
    }

    fn key(&mut self, code: KeyCode, modifiers: KeyModifiers) -> &mut Explorer {
        self.send(Event::Terminal(event::Event::Key(KeyEvent::new(
            code, modifiers,
        ))))
    }

    /// Presses keys, named as in the help and separated by spaces.
    fn press(&mut self, names: &str) -> &mut Explorer {
        for name in names.split(' ') {
            let (modifiers, name) = match name.split_once('-') {
                Some(("ctrl", name)) => (KeyModifiers::CONTROL, name),
                Some(("shift", name)) => (KeyModifiers::SHIFT, name),
                _ => (KeyModifiers::NONE, name),
            };
            let code = match name {
                "←" => KeyCode::Left,
                "→" => KeyCode::Right,
                "↑" => KeyCode::Up,
                "↓" => KeyCode::Down,
                "home" => KeyCode::Home,
                "end" => KeyCode::End,
                "pgup" => KeyCode::PageUp,
                "pgdn" => KeyCode::PageDown,
                "enter" => KeyCode::Enter,
                "esc" => KeyCode::Esc,
                "tab" => KeyCode::Tab,
                "backspace" => KeyCode::Backspace,
                "space" => KeyCode::Char(' '),
                _ => KeyCode::Char(name.parse().expect("a key's name")),
            };
            self.key(code, modifiers);
        }
        self
    }

    fn write(&mut self, text: &str) -> &mut Explorer {
        for c in text.chars() {
            self.key(KeyCode::Char(c), KeyModifiers::NONE);
        }
        self
    }

    fn enter(&mut self, line: &str) -> &mut Explorer {
        self.write(line).press("enter")
    }

    fn paste(&mut self, text: &str) -> &mut Explorer {
        self.send(Event::Terminal(event::Event::Paste(text.to_owned())))
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Explorer {
        self.send(Event::Terminal(event::Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        })))
    }

    /// Uses the mouse on the first place that shows a text.
    #[track_caller]
    fn mouse_on(&mut self, kind: MouseEventKind, text: &str) -> &mut Explorer {
        let screen = self.screen();
        let found = screen
            .lines()
            .enumerate()
            .find_map(|(row, line)| Some((line[..line.find(text)?].width(), row)));
        let (column, row) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.mouse(kind, column as u16, row as u16)
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Explorer {
        self.mouse_on(MouseEventKind::Down(MouseButton::Left), text)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Explorer {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Terminal(event::Event::Resize(width, height)))
    }

    fn draw(&mut self) -> &Buffer {
        self.terminal
            .draw(|frame| self.app.regions = view::draw(&self.app, self.theme, frame))
            .unwrap()
            .buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.draw();
        let line = |cells: &[ratatui::buffer::Cell]| {
            let (mut text, mut cells) = (String::new(), cells.iter());
            while let Some(cell) = cells.next() {
                text += cell.symbol();
                cells
                    .by_ref()
                    .take(cell.symbol().width().saturating_sub(1))
                    .for_each(drop);
            }
            text.trim_end().to_owned() + "\n"
        };
        buffer
            .content
            .chunks(buffer.area.width.into())
            .map(line)
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Explorer {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Explorer {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    /// Like [`Explorer::shows`], for a sentence that may wrap in the rightmost panel.
    #[track_caller]
    fn says(&mut self, sentence: &str) -> &mut Explorer {
        let screen = self.screen();
        let words: Vec<&str> = screen
            .lines()
            .filter_map(|line| line.rsplit('│').nth(1))
            .flat_map(str::split_whitespace)
            .collect();
        assert!(
            words.join(" ").contains(sentence),
            "no {sentence:?} in\n{screen}"
        );
        self
    }
}

/// Compares a generated part of the project with what is there. With `UPDATE=1`, writes it instead.
#[track_caller]
fn assert_current(file: &str, generate: impl FnOnce(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let present = std::fs::read_to_string(&path).unwrap_or_default();
    let generated = generate(&present);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, generated).unwrap();
    } else {
        assert!(
            present == generated,
            "{file} is out of date; run `UPDATE=1 cargo test --bin ringnim is_current`"
        );
    }
}
