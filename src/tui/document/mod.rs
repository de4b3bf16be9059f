//! An open document of either game: the board with the user's place, the history of its content, and its file.
//!
//! The board changes the content directly, and the document takes note afterwards. It is unsaved while it differs from
//! its file, or has half-typed text. The state folder then holds its latest version.

mod content;
mod history;
mod home;

use std::time::SystemTime;

use ringnim::Reading;
use ringnim::text::printable;

pub use self::content::{Content, Format};
pub use self::history::Direction;
use self::history::History;
use self::home::Home;
use super::board::{Board, EitherGame};
use super::disk::snapshot::{AutosaveUpdate, HalfTyped, Header, KeptId, Snapshot, Source};
use super::disk::stamp::{Output, Save, Serial, Stamp};
use super::game::Refusal;
use super::ui::context::{Context, Settings};

pub struct Document {
    pub board: Board,
    history: History,
    home: Home,
    autosaving: Autosaving,
    /// A comment or a title that is in the prompt, and has not been entered.
    half_typed: Option<HalfTyped>,
    /// Warnings from reading the file. They can give answers away, so they wait until the answers are shown.
    warnings: Vec<String>,
}

/// What the state folder knows of a document.
struct Autosaving {
    id: Serial,
    /// It changes with each edit and each half-typed letter.
    version: Serial,
    /// The file of an earlier run that holds its unsaved work, until this run writes its own.
    resumed_from: Option<KeptId>,
    is_due: bool,
    /// Whether the answers were hidden when the document last took note.
    was_hidden: bool,
    /// Whether any event has come since the last autosave. The user may then be at another step, which is written at
    /// exit.
    has_moved: bool,
}

impl Document {
    /// This is quick, and starts no job: the document may never be shown.
    pub fn new(mut content: Content, source: Source, settings: Settings) -> Document {
        let opened = content.problem();
        let (mut is_hidden, mut starts_exercise) = (opened.is_hidden(), opened.is_exercise());
        let (mut half_typed, mut resumed_from) = (None, None);
        if let Source::Kept(resumed) = &source {
            // Work on an exercise is resumed as it was left, which may be with the answers shown.
            is_hidden = resumed.header.hidden == Some(true);
            starts_exercise &= is_hidden;
            content = content.with_details(&resumed.header.details);
            (half_typed, resumed_from) =
                (resumed.header.half_typed.clone(), Some(resumed.id.clone()));
        }
        let home = Home::new(source, &content);
        let mut board = Board::new(content.into_game(settings.rule), is_hidden || settings.hide);
        board.set_original(home.saved().map_or(opened, Content::problem));
        if starts_exercise {
            board.start_exercise();
        }
        // New unsaved work needs a state file. Resumed work has one, which must go if nothing turns out to be unsaved.
        let has_unsaved_work = !home.is_saved || half_typed.is_some();
        let autosaving = Autosaving {
            id: Serial::next(),
            version: Serial::next(),
            is_due: has_unsaved_work != resumed_from.is_some(),
            resumed_from,
            was_hidden: board.game.is_hidden(),
            has_moved: false,
        };
        Document {
            history: History::new(Content::of(&board.game)),
            board,
            home,
            autosaving,
            half_typed,
            warnings: Vec::new(),
        }
    }

    pub fn read(reading: Reading, source: Source, settings: Settings) -> Document {
        let mut document = Document::new(Content::new(reading.problem.clone()), source, settings);
        document.warnings = reading.warnings.clone();
        if let EitherGame::Sticks(game) = &mut document.board.game {
            game.unverified = Some(reading);
        }
        document
    }

    pub fn content(&self) -> &Content {
        self.history.current()
    }

    pub fn file(&self) -> Option<&Stamp> {
        self.home.file.as_ref()
    }

    /// Its title, or else the name of its file or example, with a star if there is something to save.
    pub fn heading(&self) -> String {
        /// More than a terminal can show. A title may have millions.
        const LONGEST: usize = 500;
        let name = self.content().title().unwrap_or(&self.home.name);
        let star = if self.home.is_saved { "" } else { "*" };
        printable(&name.chars().take(LONGEST).collect::<String>()).into_owned() + star
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.home.is_saved || self.half_typed.is_some()
    }

    pub fn half_typed(&self) -> Option<&HalfTyped> {
        self.half_typed.as_ref()
    }

    pub fn set_half_typed(&mut self, half_typed: Option<HalfTyped>) {
        if self.half_typed != half_typed {
            self.half_typed = half_typed;
            self.note_new_version();
        }
    }

    /// Takes note of what the board has done since this was last called.
    pub fn take_note(&mut self, context: &mut Context) {
        if self.history.record(Content::of(&self.board.game)) {
            self.board.note_edit();
            self.note_new_version();
        }
        let is_hidden = self.board.game.is_hidden();
        let was_hidden = std::mem::replace(&mut self.autosaving.was_hidden, is_hidden);
        self.autosaving.is_due |= was_hidden != is_hidden && self.has_unsaved_work();
        self.autosaving.has_moved = true;
        if !is_hidden && !self.warnings.is_empty() {
            context.report("Warning", std::mem::take(&mut self.warnings).join("\n"));
        }
    }

    /// Has the autosave write the document again, even if the user has discarded its last version.
    pub fn note_new_version(&mut self) {
        (self.autosaving.version, self.autosaving.is_due) = (Serial::next(), true);
        self.home.compare_with(self.history.current());
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        self.history.can_travel(direction)
    }

    /// Undoes or redoes an edit. A game ends with it, since its position may be gone.
    pub fn travel(&mut self, direction: Direction, context: &mut Context) -> Result<(), Refusal> {
        self.board.end_game(context)?;
        self.history.travel(direction);
        self.content().clone().put_into(&mut self.board.game);
        self.note_new_version();
        Ok(())
    }

    /// The document as a text, which a job makes.
    pub fn output(&self, format: Format) -> Output {
        let (content, name) = (self.content().clone(), self.home.name.clone());
        let is_hidden = self.board.game.is_hidden();
        Output::new(move || content.write(format, &name, is_hidden))
    }

    pub fn export(&self, format: Format, noun: &str, extension: &str) -> Save {
        self.home.export(noun, extension, self.output(format))
    }

    pub fn save(&self) -> Save {
        Save {
            version: Some(self.autosaving.version),
            ..self
                .home
                .save(self.content(), self.output(Format::Document))
        }
    }

    /// Is called on every document after any write. If `version` is this document's current one, the document is now
    /// saved in that file. If something else was written over its file, it is now unsaved.
    pub fn file_written(&mut self, file: &Stamp, version: Option<Serial>) {
        if version == Some(self.autosaving.version) {
            self.home.move_to(file, self.history.current());
            self.board.set_original(self.content().problem());
            // A lesson that has been saved is the user's own document.
            self.board.keeps_moves = true;
        } else if self.file().is_some_and(|own| own.id == file.id) {
            self.home.lose_saved();
        } else {
            return;
        }
        self.autosaving.is_due = true;
    }

    /// Takes note that a failed write has changed the file. The document counts as unsaved, and keeps the file's new
    /// stamp so that a second attempt does not ask before replacing it.
    pub fn write_failed(&mut self, before: &Stamp, after: &Stamp) {
        if let Some(file) = self
            .home
            .file
            .as_mut()
            .filter(|it| it.is_unchanged_in(before))
        {
            file.change = after.change;
        }
        self.file_written(after, None);
    }

    /// Before the process ends, makes two more things due for the autosave. One is the place that the user has gone to
    /// since the last edit, unless writing it would hold up the exit. The other is a save that another program has
    /// written over.
    pub fn prepare_for_exit(&mut self, is_written_over: impl Fn(&Stamp) -> bool) {
        if self.home.was_saved_here && self.file().is_some_and(is_written_over) {
            self.home.lose_saved();
            self.autosaving.is_due = true;
        }
        let Autosaving {
            has_moved,
            resumed_from,
            ..
        } = &self.autosaving;
        let is_worth_a_write = *has_moved && resumed_from.is_none() && !self.content().is_long();
        self.autosaving.is_due |= is_worth_a_write && self.has_unsaved_work();
    }

    /// Whether a state file, which this run may have written for a document, holds its unsaved work.
    pub fn is_kept_in(&self, file: &KeptId, writer: Option<Serial>) -> bool {
        writer == Some(self.autosaving.id) || self.autosaving.resumed_from.as_ref() == Some(file)
    }

    /// What the state folder is to hold, if that has changed since this was last asked.
    pub fn take_autosave(&mut self) -> Option<AutosaveUpdate> {
        if !std::mem::take(&mut self.autosaving.is_due) {
            return None;
        }
        self.autosaving.has_moved = false;
        Some(AutosaveUpdate {
            snapshot: self.has_unsaved_work().then(|| self.snapshot()),
            ..self.abandon()
        })
    }

    /// The update that has the state folder hold nothing of the document.
    pub fn abandon(&mut self) -> AutosaveUpdate {
        AutosaveUpdate {
            document: self.autosaving.id,
            resumed_from: self.autosaving.resumed_from.take(),
            snapshot: None,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let (name, details) = (self.home.name.clone(), self.content().details());
        let mut header = Header::new(name, SystemTime::now(), details);
        header.half_typed = self.half_typed.clone();
        header.otherwise_saved = self.home.is_saved;
        header.hidden = Some(self.board.game.is_hidden());
        if let Some(file) = self.file() {
            header.set_path(&file.id);
        }
        Snapshot {
            version: self.autosaving.version,
            header,
            text: self.output(Format::Document),
        }
    }
}
