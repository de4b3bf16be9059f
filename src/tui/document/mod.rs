//! An open document of either game: its content, the edits that led to it, its hiding and its file.
//!
//! A document is unsaved while it differs from its file, or has half-typed text. The state folder then holds its
//! latest version.

mod content;
mod snapshot;

pub use self::content::{Content, Format, TabName};
pub use self::snapshot::{
    AutosaveUpdate, Details, HalfTyped, Header, KeptId, Resumed, Snapshot, Source, Topic,
};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ringnim::text::printable;

use crate::tui::ui::file::{Output, Save, Serial, Stamp, is_named_as_input};
use crate::tui::ui::visibility::Visibility;

/// More characters of a comment than any screen has room for.
pub const LONGEST_COMMENT: usize = 1000;
/// How many edits can be undone. Versions share most of their memory.
const MOST_UNDOS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

pub struct Document<C> {
    id: Serial,
    name: String,
    content: C,
    /// It changes with each edit and each half-typed letter.
    version: Serial,
    undos: VecDeque<C>,
    redos: VecDeque<C>,
    half_typed: Option<HalfTyped>,
    /// While the answers are hidden: the content at the furthest place that has been revealed.
    revealed: Option<C>,
    /// The file that it was opened from or saved to, as it was then.
    file: Option<Stamp>,
    was_saved_here: bool,
    /// What its file holds, or what the user can get again without one.
    saved: Option<C>,
    /// Whether `saved` is the same work as the content. Finding that out can take as long as an edit.
    is_saved: bool,
    /// The file of an earlier run that holds its unsaved work, until this run writes its own.
    resumed_from: Option<KeptId>,
    needs_autosave: bool,
    /// Whether the place may have changed since the last autosave. That alone is written only at exit.
    has_moved: bool,
}

impl<C: Content> Document<C> {
    pub fn new(content: C, source: Source, visibility: Visibility) -> Document<C> {
        let mut document = Document {
            id: Serial::next(),
            name: String::new(),
            saved: Some(content.clone()),
            content,
            version: Serial::next(),
            undos: VecDeque::new(),
            redos: VecDeque::new(),
            half_typed: None,
            revealed: None,
            file: None,
            was_saved_here: false,
            is_saved: true,
            resumed_from: None,
            needs_autosave: false,
            has_moved: false,
        };
        match source {
            Source::Repeatable(name) => document.name = name,
            Source::Unsaved(name) => (document.name, document.saved) = (name, None),
            Source::File(file) => (document.name, document.file) = (file.name(), Some(file)),
            Source::Kept(resumed) => {
                let header = resumed.header;
                if resumed.file.is_some() || !header.otherwise_saved {
                    document.saved = resumed.saved.and_then(C::of);
                }
                document.content.restore(header.details);
                document.name = printable(&header.name).into_owned();
                document.file = resumed.file;
                document.half_typed = header.half_typed;
                document.resumed_from = Some(resumed.id);
            }
        }
        document.set_visibility(visibility);
        document.compare_with_file();
        // Resumed work keeps the file that it has, unless that is of no more use.
        document.needs_autosave = match document.resumed_from {
            Some(_) => !document.has_unsaved_work(),
            None => document.has_unsaved_work(),
        };
        document
    }

    pub fn content(&self) -> &C {
        &self.content
    }

    /// The content, for a change that is no work of the user's and cannot be undone, such as going to another place.
    pub fn adjust(&mut self) -> &mut C {
        self.has_moved = true;
        &mut self.content
    }

    /// Its title, or else the name of its file or example.
    pub fn name(&self) -> String {
        /// More than a terminal can show. A title may have millions.
        const LONGEST: usize = 500;
        let title = self.content.title().unwrap_or(&self.name);
        printable(&title.chars().take(LONGEST).collect::<String>()).into_owned()
    }

    pub fn id(&self) -> Serial {
        self.id
    }

    pub fn visibility(&self) -> Visibility {
        match self.revealed {
            Some(_) => Visibility::Hidden,
            None => Visibility::Shown,
        }
    }

    pub fn is_shown(&self) -> bool {
        self.revealed.is_none()
    }

    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.revealed = (visibility == Visibility::Hidden).then(|| self.content.clone());
        self.needs_autosave |= self.has_unsaved_work();
    }

    /// The furthest step that can be gone to without revealing anything.
    pub fn last_step(&self) -> usize {
        self.last_revealed_step().max(self.content.step())
    }

    fn last_revealed_step(&self) -> usize {
        match &self.revealed {
            Some(revealed) => self.content.last_step_seen_in(revealed),
            None => self.content.last_step(),
        }
    }

    /// Goes to a step, or to the last one that is revealed.
    pub fn go_to(&mut self, step: usize) {
        if self.content.step() > self.last_revealed_step() {
            self.revealed = Some(self.content.clone());
        }
        let step = step.min(self.last_step());
        self.adjust().go_to(step);
    }

    /// The step whose comment is in sight. The start's comment is the question, and stays while the answers are hidden.
    pub fn commented_step(&self, visibility: Visibility) -> usize {
        visibility.allow(|| self.content.step()).unwrap_or(0)
    }

    /// The comment to show, as far as this many characters.
    pub fn comment(&self, visibility: Visibility, longest: usize) -> Option<String> {
        let step = self.commented_step(visibility);
        Some(self.content.comment(step, longest)).filter(|comment| !comment.is_empty())
    }

    /// The comment on the start, ready to be drawn.
    pub fn question(&self) -> Option<String> {
        let comment = self.comment(Visibility::Hidden, LONGEST_COMMENT)?;
        Some(printable(&comment).into_owned())
    }

    pub fn half_typed(&self) -> Option<&HalfTyped> {
        self.half_typed.as_ref()
    }

    pub fn set_half_typed(&mut self, half_typed: Option<HalfTyped>) {
        if self.half_typed != half_typed {
            self.half_typed = half_typed;
            self.note_change();
        }
    }

    /// Makes a new version, which undo takes back, unless no work differs.
    pub fn edit(&mut self, content: C) {
        let earlier = std::mem::replace(&mut self.content, content);
        if !earlier.is_same_work(&self.content) {
            if self.undos.len() == MOST_UNDOS {
                self.undos.pop_front();
            }
            self.undos.push_back(earlier);
            self.redos.clear();
            self.note_change();
        }
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.undos.is_empty(),
            Direction::Redo => !self.redos.is_empty(),
        }
    }

    /// Undoes or redoes an edit. It goes to the place of that edit, as far as that is revealed.
    pub fn travel(&mut self, direction: Direction) {
        self.go_to(self.content.step());
        let (from, to) = match direction {
            Direction::Undo => (&mut self.undos, &mut self.redos),
            Direction::Redo => (&mut self.redos, &mut self.undos),
        };
        if let Some(other) = from.pop_back() {
            to.push_back(std::mem::replace(&mut self.content, other));
            if self.content.step() > self.last_revealed_step() {
                self.content.go_to(self.last_revealed_step());
            }
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        self.version = Serial::next();
        self.needs_autosave = true;
        self.compare_with_file();
    }

    fn compare_with_file(&mut self) {
        let saved = self.saved.as_ref();
        self.is_saved = saved.is_some_and(|saved| saved.is_same_work(&self.content));
    }

    /// The document as a text, which a job makes.
    pub fn output(&self, format: Format, visibility: Visibility) -> Output {
        let (content, name) = (self.content.clone(), self.name.clone());
        Output::new(move || content.write(format, &name, visibility))
    }

    /// A write after which the document is no more saved than before.
    pub fn export(&self, noun: &str, extension: &str, output: Output) -> Save {
        Save {
            noun: noun.to_owned(),
            output,
            bare_puzzle: None,
            path: self.path_with(extension),
            replaces: None,
            unedited_input: None,
            version: None,
        }
    }

    /// A write of the whole document. It offers the document's own file, unless that is a puzzle which would become a
    /// study.
    pub fn save(&self) -> Save {
        let output = self.output(Format::Document, self.visibility());
        if let Some(part) = self.content.unsavable_part() {
            return self.export(&format!("{} without {part}", C::NOUN), C::EXTENSION, output);
        }
        let bare_puzzle = self.content.bare_puzzle();
        let holds_it = |file: &&Stamp| {
            let stays_a_puzzle = bare_puzzle.is_some() && is_named_as_input(&file.path);
            !C::NEEDS_A_STUDY || file.holds_study || stays_a_puzzle
        };
        let export = self.export(C::NOUN, C::EXTENSION, output);
        let own_file = self.file.as_ref().filter(holds_it);
        let is_unedited_input = |file: &&Stamp| {
            self.is_saved
                && file.backup_warning.is_none()
                && !(C::NEEDS_A_STUDY && file.holds_study)
        };
        Save {
            unedited_input: own_file.filter(is_unedited_input).cloned(),
            path: own_file.map_or(export.path, |file| file.path.clone()),
            replaces: own_file.cloned(),
            bare_puzzle,
            version: Some(self.version),
            ..export
        }
    }

    /// A path beside its file, or one that is made from its name.
    fn path_with(&self, extension: &str) -> PathBuf {
        let from_name = self.name.to_lowercase().replace([' ', '/', '\\'], "-");
        let file = self.file.as_ref().map(|file| file.path.as_path());
        file.unwrap_or(Path::new(&from_name))
            .with_extension(extension)
    }

    fn snapshot(&self) -> Snapshot {
        let mut header = Header::new(self.name.clone(), SystemTime::now(), self.content.details());
        (header.half_typed, header.otherwise_saved) = (self.half_typed.clone(), self.is_saved);
        header.hidden = Some(!self.is_shown());
        if let Some(file) = &self.file {
            header.set_path(&file.id);
        }
        Snapshot {
            version: self.version,
            header,
            text: self.output(Format::Document, self.visibility()),
        }
    }
}

/// What the list of documents needs of one, whichever its game.
pub trait AnyDocument {
    fn visibility(&self) -> Visibility;

    /// The name, with a star for unsaved work. Where moves are answers, the star would tell that one has left the
    /// optimal line, so it is hidden with them, be that by the document or by the mode in sight.
    fn heading(&self, of_mode: Visibility) -> String;

    fn has_unsaved_work(&self) -> bool;

    fn file(&self) -> Option<&Stamp>;

    /// Takes note that a file was written, for any document. It now holds `version`, and nothing that it held before.
    fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>);

    /// Takes note that a write has touched a file and failed. A retry need not ask, but what the file holds is unknown.
    fn write_failed(&mut self, before: &Stamp, after: &Stamp);

    /// Before the process ends, has unsaved work autosaved at the place that the user has gone to since the last edit,
    /// unless that would hold up the exit. So is a save that another program has written over.
    fn prepare_for_exit(&mut self, is_written_over: &dyn Fn(&Stamp) -> bool);

    /// Whether a state file, which this run may have written for a document, holds its unsaved work.
    fn is_kept_in(&self, file: &KeptId, writer: Option<Serial>) -> bool;

    /// What the state folder is to hold, if that has changed since this was last asked.
    fn take_autosave(&mut self) -> Option<AutosaveUpdate>;
}

impl<C: Content> AnyDocument for Document<C> {
    fn visibility(&self) -> Visibility {
        self.visibility()
    }

    fn heading(&self, of_mode: Visibility) -> String {
        let is_hidden = [of_mode, self.visibility()].contains(&Visibility::Hidden);
        let is_secret = C::MOVES_ARE_ANSWERS && is_hidden;
        self.name() + if self.is_saved || is_secret { "" } else { "*" }
    }

    fn has_unsaved_work(&self) -> bool {
        !self.is_saved || self.half_typed.is_some()
    }

    fn file(&self) -> Option<&Stamp> {
        self.file.as_ref()
    }

    fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {
        if version == Some(self.version) {
            (self.name, self.file) = (stamp.name(), Some(stamp.clone()));
            self.saved = Some(self.content.clone());
            self.was_saved_here = true;
        } else if self.file.as_ref().is_some_and(|file| file.id == stamp.id) {
            self.saved = None;
        } else {
            return;
        }
        self.needs_autosave = true;
        self.compare_with_file();
    }

    fn write_failed(&mut self, before: &Stamp, after: &Stamp) {
        if let Some(file) = self
            .file
            .as_mut()
            .filter(|file| file.is_unchanged_in(before))
        {
            file.change = after.change;
        }
        self.file_written(after, None);
    }

    fn prepare_for_exit(&mut self, is_written_over: &dyn Fn(&Stamp) -> bool) {
        if self.was_saved_here && self.file.as_ref().is_some_and(is_written_over) {
            (self.saved, self.is_saved, self.needs_autosave) = (None, false, true);
        }
        let is_worth_a_write = self.has_moved && !self.content.is_long();
        self.needs_autosave |=
            is_worth_a_write && self.has_unsaved_work() && self.resumed_from.is_none();
    }

    fn is_kept_in(&self, file: &KeptId, writer: Option<Serial>) -> bool {
        writer == Some(self.id) || self.resumed_from.as_ref() == Some(file)
    }

    fn take_autosave(&mut self) -> Option<AutosaveUpdate> {
        self.has_moved &= !self.needs_autosave;
        std::mem::take(&mut self.needs_autosave).then(|| AutosaveUpdate {
            document: self.id,
            resumed_from: self.resumed_from.take(),
            snapshot: self.has_unsaved_work().then(|| self.snapshot()),
        })
    }
}
