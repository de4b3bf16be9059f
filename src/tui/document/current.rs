//! The document that a tab has open, and the edits and opens that led to it.
//!
//! A document is unsaved while it differs from its file, or has half-typed text. The state folder then holds its
//! latest version, in one file. Opening another document leaves that file there.

use ringnim::Problem;
use ringnim::text::printable;

use super::content::{Content, Example, Format};
use super::history::{Direction, History};
use super::origin::{Kept, Origin, Version};
use super::snapshot::{HalfTyped, Snapshot, StoreUpdate, Summary};
use super::source::Source;
use crate::tui::ui::file::{Output, Overwrite, Save, Serial, Stamp};
use crate::tui::ui::visibility::Visibility;

/// More characters of a comment than any panel has room for.
pub const LONGEST_COMMENT: usize = 1000;

/// What undo or redo brings back: a version, and its origin if it is of another document.
struct Step<C> {
    version: Version<C>,
    origin: Option<Origin<C>>,
}

pub struct Document<C> {
    current: Version<C>,
    origin: Origin<C>,
    /// Whether the origin holds the current version. Finding that out can take as long as an edit.
    is_saved: bool,
    history: History<Step<C>>,
    /// How every document opens at least, as `--hide` asks.
    opening_visibility: Visibility,
    updates: Vec<StoreUpdate>,
}

impl<C: Content> Document<C> {
    pub fn new(example: &Example, visibility: Visibility) -> Document<C> {
        let content = C::of(example.problem()).expect("a test opens every example");
        let mut current = Version::new(content);
        let source = Source::Repeatable(example.title.to_owned());
        Document {
            origin: Origin::new(&mut current, source, visibility),
            current,
            is_saved: true,
            history: History::default(),
            opening_visibility: visibility,
            updates: Vec::new(),
        }
    }

    pub fn content(&self) -> &C {
        &self.current.content
    }

    /// The content, for a change that is no work of the user's and cannot be undone, such as going to another place.
    pub fn adjust(&mut self) -> &mut C {
        &mut self.current.content
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Its title, or else the name of its file or example.
    pub fn name(&self) -> String {
        /// More than a terminal can show. A title may have millions.
        const LONGEST: usize = 500;
        let title = self.content().title().unwrap_or(&self.origin.name);
        printable(&title.chars().take(LONGEST).collect::<String>()).into_owned()
    }

    /// The name, with a star for unsaved work, unless that would give a hidden answer away.
    pub fn heading(&self, visibility: Visibility) -> String {
        let is_secret = C::STAR_IS_AN_ANSWER && visibility == Visibility::Hidden;
        let has_star = !self.is_saved && !is_secret;
        self.name() + if has_star { "*" } else { "" }
    }

    pub fn visibility(&self) -> Visibility {
        self.origin.visibility
    }

    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.origin.visibility = visibility;
        self.keep_settings();
    }

    /// Has unsaved work kept with a setting that has changed, such as its hiding or its rule.
    pub fn keep_settings(&mut self) {
        if self.origin.kept != Kept::Nothing {
            self.update_store();
        }
    }

    /// The comment to show, as far as this many characters. The start's comment is the question, and stays in sight
    /// while the answers are hidden. The others are hidden with them.
    pub fn comment(&self, visibility: Visibility, longest: usize) -> Option<String> {
        let step = visibility.allow(|| self.content().step()).unwrap_or(0);
        Some(self.content().comment(step, longest)).filter(|comment| !comment.is_empty())
    }

    pub fn half_typed(&self) -> Option<&HalfTyped> {
        self.origin.half_typed.as_ref()
    }

    pub fn set_half_typed(&mut self, half_typed: Option<HalfTyped>) {
        if self.origin.half_typed != half_typed {
            self.origin.half_typed = half_typed;
            self.origin.last_change = Serial::next();
            self.update_store();
        }
    }

    /// Makes a new version, which undo takes back, unless no work differs.
    pub fn edit(&mut self, content: C) {
        if content.is_same_work(self.content()) {
            self.current.content = content;
        } else {
            self.replace(Version::new(content), None);
            self.note_change();
        }
    }

    /// Starts another document. Undo brings back the current one. Opening never shows answers that are hidden.
    pub fn open(&mut self, problem: Problem, source: Source) {
        let is_homework = problem.is_hidden();
        let Some(content) = C::of(problem) else {
            return;
        };
        let visibility = match self.visibility() {
            Visibility::Shown if !is_homework => self.opening_visibility,
            _ => Visibility::Hidden,
        };
        // The resumed file may be this document's own, which must then keep its name.
        if !matches!(source, Source::Kept(_)) {
            self.keep_place();
        }
        let mut first = Version::new(content);
        let origin = Origin::new(&mut first, source, visibility);
        self.replace(first, Some(origin));
        self.arrive();
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        self.history.has_step(direction)
    }

    /// Undoes or redoes an edit or an open. Like opening, it never shows answers that are hidden.
    pub fn travel(&mut self, direction: Direction) {
        let Some(step) = self.history.travel(direction) else {
            return;
        };
        std::mem::swap(&mut self.current, &mut step.version);
        if let Some(origin) = &mut step.origin {
            std::mem::swap(&mut self.origin, origin);
            if origin.visibility == Visibility::Hidden {
                self.origin.visibility = Visibility::Hidden;
            }
            self.arrive();
        } else {
            self.current.content.keep_settings_of(&step.version.content);
            self.note_change();
        }
    }

    /// The document as a text, which a worker makes.
    pub fn output(&self, format: Format, visibility: Visibility) -> Output {
        let (content, name) = (self.content().clone(), self.origin.name.clone());
        Output::new(move || content.write(format, &name, visibility))
    }

    /// A write after which the document is no more saved than before.
    pub fn export(
        &self,
        noun: &str,
        extension: &str,
        format: Format,
        visibility: Visibility,
    ) -> Save {
        const COMMENTS_STAY: &str =
            " What you wrote on later steps is still in the file, in plain text.";
        let has_secrets = format == Format::Homework && self.content().has_hidden_words();
        Save {
            noun: noun.to_owned(),
            caveat: if has_secrets { COMMENTS_STAY } else { "" },
            output: self.output(format, visibility),
            path: self.origin.path_with(extension),
            overwrite: Overwrite::Never,
            version: None,
        }
    }

    /// A write of the whole document. While the answers are hidden, it is homework.
    pub fn save(&self) -> Save {
        let (noun, format) = match self.visibility() {
            Visibility::Shown => (C::NOUN.to_owned(), Format::Document),
            Visibility::Hidden => (format!("{} as homework", C::NOUN), Format::Homework),
        };
        let export = |noun: &str| self.export(noun, C::EXTENSION, format, self.visibility());
        if let Some(part) = self.content().unsavable_part() {
            return export(&format!("{} without {part}", C::NOUN));
        }
        Save {
            path: self.origin.save_path(),
            overwrite: self
                .own_file()
                .cloned()
                .map_or(Overwrite::Never, Overwrite::Own),
            version: Some(self.current.id),
            ..export(&noun)
        }
    }

    /// The file of its last save, as it was left.
    pub fn own_file(&self) -> Option<&Stamp> {
        self.origin
            .file
            .as_ref()
            .filter(|_| self.origin.is_own_file)
    }

    /// Makes the next save ask before it replaces the last one.
    pub fn disown_file(&mut self) {
        self.origin.is_own_file = false;
    }

    /// Takes note that a file was written, by either tab. It now holds `version`, and nothing that it held before.
    pub fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {
        let others = self.history.all_mut().flat_map(|step| &mut step.origin);
        for origin in others.chain([&mut self.origin]) {
            if origin.file.as_ref().is_some_and(|file| file.id == stamp.id) {
                origin.saved = None;
            }
        }
        if version == Some(self.current.id) {
            self.origin.set_file(stamp.clone());
            self.origin.is_own_file = true;
            self.origin.saved = Some(self.current.clone());
        }
        self.arrive();
    }

    /// Has unsaved work kept at the place that the user has gone to since the last edit.
    pub fn keep_place(&mut self) {
        if self.origin.kept == Kept::Written {
            self.update_store();
        }
    }

    /// What the state folder is to hold, since this was last asked.
    pub fn take_updates(&mut self) -> Vec<StoreUpdate> {
        std::mem::take(&mut self.updates)
    }

    fn replace(&mut self, version: Version<C>, origin: Option<Origin<C>>) {
        let bytes = size_of::<Step<C>>() + self.content().bytes_beside(&version.content);
        let step = Step {
            version: std::mem::replace(&mut self.current, version),
            origin: origin.map(|origin| std::mem::replace(&mut self.origin, origin)),
        };
        self.history.record(step, bytes);
    }

    fn note_change(&mut self) {
        self.is_saved = self.origin.holds(&self.current);
        self.origin.last_change = Serial::next();
        self.update_store();
    }

    /// For a document that has not changed itself. The state folder is left alone if it holds what it should.
    fn arrive(&mut self) {
        self.is_saved = self.origin.holds(&self.current);
        if self.has_unsaved_work() == (self.origin.kept == Kept::Nothing) {
            self.update_store();
        }
    }

    fn has_unsaved_work(&self) -> bool {
        !self.is_saved || self.origin.half_typed.is_some()
    }

    fn update_store(&mut self) {
        let snapshot = self.has_unsaved_work().then(|| self.snapshot());
        let kept = snapshot.as_ref().map_or(Kept::Nothing, |_| Kept::Written);
        let resumed_from = match std::mem::replace(&mut self.origin.kept, kept) {
            Kept::Resumed(file) => Some(file),
            Kept::Nothing | Kept::Written => None,
        };
        self.updates.push(StoreUpdate {
            document: self.origin.id,
            resumed_from,
            snapshot,
        });
    }

    fn snapshot(&self) -> Snapshot {
        let summary = Summary {
            name: self.origin.name.clone(),
            path: self.origin.file.as_ref().map(|file| file.id.0.clone()),
            half_typed: self.origin.half_typed.clone(),
            is_otherwise_saved: self.is_saved,
            details: self.content().details(),
        };
        Snapshot {
            change: self.origin.last_change,
            summary,
            text: self.output(Format::Document, self.visibility()),
        }
    }
}
