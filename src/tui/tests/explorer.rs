//! An explorer whose jobs run on the test's thread, with its files and its state folder in one temporary folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use crate::tui::app::{App, Effect, Event, Input};
use crate::tui::board::EitherGame;
use crate::tui::chess::ChessGame;
use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::Files;
use crate::tui::disk::results::Grade;
use crate::tui::runtime::{Given, Options, launch};
use crate::tui::sticks::SticksGame;
use crate::tui::ui::context::Context;
use crate::tui::ui::job::Task;
use crate::tui::ui::key::{self, Key};
use crate::tui::ui::target::Gesture;
use crate::tui::ui::text::width;
use crate::tui::ui::theme::{Background, Palette, Theme};

pub struct Explorer {
    pub app: App,
    /// While this is set, jobs wait in `held`. Otherwise each ends before the next event.
    pub holds_jobs: bool,
    pub held: Vec<Task>,
    pub clipboard: String,
    pub has_quit: bool,
    /// The clock moves only when a test lets it.
    pub now: Instant,
    folder: Arc<TempDir>,
}

/// What the terminal shows.
pub struct Picture {
    pub buffer: Buffer,
    pub cursor: Option<Position>,
}

impl Explorer {
    /// At 80×24, on the Sticks tab.
    pub fn new() -> Explorer {
        Explorer::with(Options::default())
    }

    /// On the Chess tab, with the problem's sample.
    pub fn chess() -> Explorer {
        let mut explorer = Explorer::new();
        explorer.lesson("Chess sample");
        explorer
    }

    /// As started with these options, but without animation.
    pub fn with(options: Options) -> Explorer {
        Explorer::start(Arc::new(tempfile::tempdir().unwrap()), options, false)
    }

    pub fn animated() -> Explorer {
        Explorer::start(
            Arc::new(tempfile::tempdir().unwrap()),
            Options::default(),
            true,
        )
    }

    /// Another explorer with the same files and state folder.
    pub fn another(&self, options: Options) -> Explorer {
        Explorer::start(Arc::clone(&self.folder), options, false)
    }

    /// The same, started with these files and folders.
    pub fn opening<P: AsRef<Path>>(&self, paths: &[P]) -> Explorer {
        let given = |path: &P| match self.app.workspace.files.problem(path.as_ref()) {
            Ok((reading, file)) => Given::Problem(Box::new(reading), Some(file.path)),
            Err(_) => Given::Folder(path.as_ref().to_owned()),
        };
        self.another(Options {
            given: paths.iter().map(given).collect(),
            ..Options::default()
        })
    }

    #[track_caller]
    pub fn sticks_game(&self) -> &SticksGame {
        match &self.app.board().game {
            EitherGame::Sticks(game) => game,
            EitherGame::Chess(_) => panic!("the Chess tab is shown"),
        }
    }

    #[track_caller]
    pub fn chess_game(&self) -> &ChessGame {
        match &self.app.board().game {
            EitherGame::Chess(game) => game,
            EitherGame::Sticks(_) => panic!("the Sticks tab is shown"),
        }
    }

    /// The result of the current document, if it is an exercise.
    pub fn grade(&self) -> Option<Grade> {
        self.app.workspace.grade(self.app.workspace.current())
    }

    /// Whether the last key was answered with a warning.
    pub fn has_warned(&self) -> bool {
        let notice = self.app.context.notice.as_ref();
        notice.is_some_and(|notice| notice.is_warning)
    }

    pub fn autosave(&self) -> &Autosave {
        &self.app.workspace.autosave
    }

    /// Quits, and starts again with `--resume`.
    pub fn resumed(&mut self) -> Explorer {
        self.quit().another(Options {
            resume: true,
            ..Options::default()
        })
    }

    fn start(folder: Arc<TempDir>, mut options: Options, animation: bool) -> Explorer {
        options.no_animation = !animation;
        let theme = Theme {
            palette: Palette::Full,
            background: Background::Dark,
            ascii: options.ascii,
        };
        let now = Instant::now();
        let context = Context::new(options.settings(), theme, 1, now);
        let autosave = Arc::new(Autosave::new(Some(folder.path().join(".state"))));
        let mut explorer = Explorer {
            app: App::new(context, Files(folder.path().to_owned()), autosave),
            holds_jobs: false,
            held: Vec::new(),
            clipboard: String::new(),
            has_quit: false,
            now,
            folder,
        };
        launch::start(&mut explorer.app, options).unwrap();
        explorer.perform();
        explorer
    }

    /// Keeps unsaved work, as at any exit.
    pub fn quit(&mut self) -> &mut Explorer {
        self.app.workspace.autosave_all().unwrap();
        self
    }

    /// The names of the documents in the state folder, in alphabetical order, once the background writes are done.
    pub fn kept(&self) -> Vec<String> {
        self.autosave().flush().unwrap();
        let mut names: Vec<String> = self
            .autosave()
            .list()
            .files
            .into_iter()
            .map(|file| file.name)
            .collect();
        names.sort();
        names
    }

    /// Where a path that the user types leads.
    pub fn path(&self, typed: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(typed)
    }

    pub fn send(&mut self, event: Event) -> &mut Explorer {
        self.app.handle(event, self.now);
        self.perform();
        self
    }

    fn perform(&mut self) {
        for effect in std::mem::take(&mut self.app.effects) {
            match effect {
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit | Effect::QuitAnyway => self.has_quit = true,
                Effect::CaptureMouse(_) | Effect::Repaint | Effect::Suspend => {}
            }
        }
        self.held.append(&mut self.app.context.tasks);
        if !self.holds_jobs && !self.held.is_empty() {
            self.finish_oldest_job();
        }
    }

    pub fn finish_oldest_job(&mut self) -> &mut Explorer {
        self.held.remove(0)();
        self.send(Event::Wake)
    }

    /// Runs the held jobs, and those that they lead to.
    pub fn finish_jobs(&mut self) -> &mut Explorer {
        while !self.held.is_empty() {
            self.finish_oldest_job();
        }
        self
    }

    /// Lets the clock run to the next thing that is due. Returns false if nothing is.
    pub fn tick(&mut self) -> bool {
        let Some(due) = self.app.wake_at(self.now) else {
            return false;
        };
        self.now = due;
        self.send(Event::Wake);
        true
    }

    pub fn key(&mut self, key: Key) -> &mut Explorer {
        self.send(Event::Input(Input::Key(key)))
    }

    /// Presses keys, named as in the help and separated by spaces.
    pub fn press(&mut self, names: &str) -> &mut Explorer {
        for name in names.split(' ') {
            self.key(key_named(name));
        }
        self
    }

    pub fn write(&mut self, text: &str) -> &mut Explorer {
        for character in text.chars() {
            self.key(key::key(character));
        }
        self
    }

    /// Types a line at the prompt, and presses Enter.
    pub fn enter(&mut self, line: &str) -> &mut Explorer {
        self.write(line).press("enter")
    }

    /// Goes to the lesson or the document with this name.
    #[track_caller]
    pub fn lesson(&mut self, name: &str) -> &mut Explorer {
        self.enter(&format!("lessons {name}")).is_at(name)
    }

    pub fn paste(&mut self, text: &str) -> &mut Explorer {
        self.send(Event::Input(Input::Paste(text.to_owned())))
    }

    pub fn point(&mut self, position: Position, gesture: Gesture) -> &mut Explorer {
        self.send(Event::Input(Input::Pointer(position, gesture)))
    }

    /// Uses the mouse on the first place that shows a text.
    #[track_caller]
    pub fn point_at(&mut self, text: &str, gesture: Gesture) -> &mut Explorer {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((width(&line[..line.find(text)?]), row)));
        let Some((column, row)) = found else {
            panic!("no {text:?} in\n{screen}")
        };
        self.point(Position::new(column as u16, row), gesture)
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Explorer {
        self.point_at(text, Gesture::Click)
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Explorer {
        self.app.context.size = Size::new(width, height);
        self
    }

    pub fn draw(&mut self) -> Picture {
        let Size { width, height } = self.app.context.size;
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| self.app.draw(frame)).unwrap();
        let buffer = frame.buffer.clone();
        let backend = terminal.backend();
        Picture {
            buffer,
            cursor: backend.cursor_visible().then(|| backend.cursor_position()),
        }
    }

    pub fn screen(&mut self) -> String {
        let buffer = self.draw().buffer;
        buffer
            .content
            .chunks(buffer.area.width.into())
            .map(row_text)
            .collect()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Explorer {
        let screen = self.screen();
        // A text that ends in a space may stand at the end of its row.
        let padded = screen.replace('\n', " \n");
        assert!(
            screen.contains(text) || padded.contains(text),
            "no {text:?} in\n{screen}"
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Explorer {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    /// Asserts that the name of the current document starts so.
    #[track_caller]
    pub fn is_at(&mut self, name: &str) -> &mut Explorer {
        let heading = self.app.document().heading();
        assert!(heading.starts_with(name), "at {heading:?}, not {name:?}");
        self
    }

    /// Like [`Explorer::shows`], for a sentence that may wrap in any column of the screen.
    #[track_caller]
    pub fn says(&mut self, sentence: &str) -> &mut Explorer {
        let screen = self.screen();
        let rows: Vec<&str> = screen.lines().collect();
        let is_found = (0..rows.len()).any(|first| flows_through(sentence, &rows[first..]));
        assert!(is_found, "no {sentence:?} in\n{screen}");
        self
    }
}

/// Whether the first row has the sentence, or some words of it with the rest in the rows that follow.
fn flows_through(sentence: &str, rows: &[&str]) -> bool {
    let Some((row, below)) = rows.split_first() else {
        return false;
    };
    let breaks_at = |(space, _): (usize, &str)| {
        row.contains(&sentence[..space]) && flows_through(&sentence[space + 1..], below)
    };
    row.contains(sentence) || sentence.match_indices(' ').any(breaks_at)
}

fn row_text(cells: &[Cell]) -> String {
    let (mut text, mut column) = (String::new(), 0);
    while let Some(cell) = cells.get(column) {
        text += cell.symbol();
        column += usize::from(cell.cell_width().max(1));
    }
    text.trim_end().to_owned() + "\n"
}

fn key_named(name: &str) -> Key {
    use key::{
        BACKSPACE, DELETE, DOWN, END, ENTER, ESC, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SPACE,
        TAB, UP,
    };
    let special = [
        LEFT, RIGHT, UP, DOWN, HOME, END, PAGE_UP, PAGE_DOWN, ENTER, ESC, TAB, BACKSPACE, DELETE,
        SPACE,
    ];
    let functions = [1, 2].map(|number| Key::Plain(KeyCode::F(number)));
    let code = |name: &str| match special
        .iter()
        .chain(&functions)
        .find(|key| key.name() == name)
    {
        Some(Key::Plain(code)) => *code,
        _ => KeyCode::Char(name.parse().expect("a key's name")),
    };
    match name.split_once('-') {
        Some(("ctrl", rest)) => Key::Ctrl(code(rest)),
        Some(("shift", rest)) => Key::Shift(code(rest)),
        Some(("alt", rest)) => Key::Alt(code(rest)),
        _ => Key::Plain(code(name)),
    }
}
