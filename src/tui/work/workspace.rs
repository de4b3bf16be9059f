//! The work of one tab, through its edits, opens, saves and undos.
//!
//! A *piece* of work is what the user opened, pasted or started, with all its later edits. Each edit makes a new
//! *version* of it. A version is saved while some file holds it. Each edit is handed to the runtime to be kept, in place
//! of its piece's earlier one. Undo takes nothing away from what is kept, so passing through a piece on the way to
//! another leaves it whole. Only the version that the user stays with, at an open or at the exit, replaces a later one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ringnim::text::printable;

use super::document::Source;
use super::history::{Direction, History};
use super::kept::{Details, Keeping, KeptId, Record};
use crate::tui::ui::file::{FileId, Output, Overwrite, Save, Serial, Stamp};
use crate::tui::ui::shell::Shell;

/// What a tab works on. It is cloned on the screen's thread, so that must be quick.
pub trait Content: Clone {
    /// About how many bytes it holds that it does not share with `next`, the version that replaces it.
    fn bytes_beside(&self, next: &Self) -> usize;

    /// The study or script to keep in the state folder, and what goes with it.
    fn to_keep(&self) -> (Output, Details);
}

struct Version<C> {
    content: C,
    id: Serial,
    piece: Serial,
}

struct Piece {
    name: String,
    /// The file that it was opened from or saved to.
    path: Option<PathBuf>,
    /// Its last save, which the next may replace without a question.
    last_save: Option<Stamp>,
    /// Its first version, if the user can get that again without a file.
    repeatable: Option<Serial>,
    kept: Kept,
}

/// What the state folder holds of a piece.
enum Kept {
    Nothing,
    /// This version, in the file that an earlier run left.
    Resumed(Serial, KeptId),
    /// This version, which this run handed over.
    Written(Serial),
}

impl Kept {
    fn version(&self) -> Option<Serial> {
        match *self {
            Kept::Nothing => None,
            Kept::Resumed(version, _) | Kept::Written(version) => Some(version),
        }
    }
}

pub struct Workspace<C> {
    current: Version<C>,
    history: History<Version<C>>,
    pieces: HashMap<Serial, Piece>,
    /// The files that hold a version whole.
    files: Vec<(FileId, Serial)>,
    keepings: Vec<Keeping>,
}

impl<C: Content> Workspace<C> {
    /// A workspace with a built-in example.
    pub fn new(content: C, name: &str) -> Workspace<C> {
        let mut workspace = Workspace {
            current: Version {
                content,
                id: Serial::next(),
                piece: Serial::next(),
            },
            history: History::default(),
            pieces: HashMap::new(),
            files: Vec::new(),
            keepings: Vec::new(),
        };
        workspace.register(Source::Repeatable(name.to_owned()));
        workspace
    }

    pub fn content(&self) -> &C {
        &self.current.content
    }

    /// The content, for a change that is no edit and cannot be undone, such as going to another place in it.
    pub fn adjust(&mut self) -> &mut C {
        &mut self.current.content
    }

    /// The contents that undo leads to, in that order.
    pub fn past(&self) -> impl Iterator<Item = &C> {
        self.history.past().map(|version| &version.content)
    }

    pub fn name(&self) -> &str {
        &self.piece().name
    }

    pub fn is_saved(&self) -> bool {
        self.is_safe(&self.current)
    }

    /// The name, with a star if there is unsaved work.
    pub fn title(&self) -> String {
        format!("{}{}", self.name(), if self.is_saved() { "" } else { "*" })
    }

    /// Makes a new version of the current piece.
    pub fn edit(&mut self, content: C) {
        self.replace(content, self.current.piece);
        self.keep_current();
    }

    /// Starts another piece under the same name. The current one stays kept, and its file is not replaced unasked.
    pub fn fork(&mut self, content: C) {
        let path = self.piece().path.clone();
        self.open(content, Source::Unsaved(self.name().to_owned()));
        self.piece_mut().path = path;
    }

    /// Starts a piece of work. Undo brings back the current one.
    pub fn open(&mut self, content: C, source: Source) {
        self.keep_place();
        self.replace(content, Serial::next());
        self.register(source);
        self.keep_current();
    }

    /// Undoes or redoes a change, and says so. Returns whether there was one.
    pub fn travel(&mut self, direction: Direction, shell: &mut Shell) -> bool {
        let has_moved = self.history.travel(direction, &mut self.current);
        match (direction, has_moved) {
            (Direction::Undo, true) => shell.say("Undone."),
            (Direction::Redo, true) => shell.say("Redone."),
            (Direction::Undo, false) => shell.warn("There is nothing to undo."),
            (Direction::Redo, false) => shell.warn("There is nothing to redo."),
        }
        let kept = self.piece().kept.version();
        if !self.is_saved() && kept < Some(self.current.id) {
            self.keep_current();
        } else if self.is_saved() && kept.is_some_and(|kept| kept <= self.current.id) {
            self.hand_over(self.current.piece, None);
        }
        has_moved
    }

    /// A save of the whole work, which `output` must hold.
    pub fn save(&self, noun: &'static str, extension: &str, output: Output) -> Save {
        let export = self.export(noun, extension, output);
        let (path, overwrite) = match &self.piece().last_save {
            Some(stamp) => (stamp.path.clone(), Overwrite::Own(stamp.clone())),
            None => (export.path, Overwrite::Never),
        };
        Save {
            path,
            overwrite,
            version: Some(self.current.id),
            ..export
        }
    }

    /// A write of a part or a picture of the work, after which it is no more saved than before.
    pub fn export(&self, noun: &'static str, extension: &str, output: Output) -> Save {
        let named = || PathBuf::from(self.name().to_lowercase().replace([' ', '/', '\\'], "-"));
        let path = self
            .piece()
            .path
            .clone()
            .unwrap_or_else(named)
            .with_extension(extension);
        Save {
            noun,
            output,
            path,
            overwrite: Overwrite::Never,
            version: None,
        }
    }

    /// Takes note that a file was written, by either tab. It now holds `version`, and nothing that it held before.
    pub fn file_written(&mut self, stamp: &Stamp, version: Option<Serial>) {
        let overwritten: Vec<Serial> = self
            .files
            .extract_if(.., |(file, _)| *file == stamp.id)
            .map(|(_, id)| id)
            .collect();
        self.files
            .extend(version.map(|version| (stamp.id.clone(), version)));
        if version == Some(self.current.id) {
            let piece = self.piece_mut();
            piece.name = file_name(&stamp.path);
            piece.path = Some(stamp.path.clone());
            piece.last_save = Some(stamp.clone());
            self.hand_over(self.current.piece, None);
        } else if overwritten.contains(&self.current.id) {
            self.keep_current();
        }
        for id in overwritten {
            self.keep_overwritten(id);
        }
    }

    /// The file of the current piece's last save, as it was left.
    pub fn last_save(&self) -> Option<&Stamp> {
        self.piece().last_save.as_ref()
    }

    /// Keeps the place that the user has gone to since the last edit.
    pub fn keep_place(&mut self) {
        if matches!(self.piece().kept, Kept::Written(_)) {
            self.keep_current();
        }
    }

    /// What the state folder is to hold, since this was last asked.
    pub fn take_keepings(&mut self) -> Vec<Keeping> {
        std::mem::take(&mut self.keepings)
    }

    fn piece(&self) -> &Piece {
        &self.pieces[&self.current.piece]
    }

    fn piece_mut(&mut self) -> &mut Piece {
        self.pieces
            .get_mut(&self.current.piece)
            .expect("every piece is registered")
    }

    fn is_safe(&self, version: &Version<C>) -> bool {
        let is_in_file = self.files.iter().any(|&(_, held)| held == version.id);
        is_in_file || self.pieces[&version.piece].repeatable == Some(version.id)
    }

    fn replace(&mut self, content: C, piece: Serial) {
        let bytes = size_of::<Version<C>>() + self.content().bytes_beside(&content);
        let version = Version {
            content,
            id: Serial::next(),
            piece,
        };
        self.history
            .record(std::mem::replace(&mut self.current, version), bytes);
    }

    /// Records where the current version, the first of its piece, came from.
    fn register(&mut self, source: Source) {
        let first = self.current.id;
        let named = |name: &str| Piece {
            name: printable(name).into_owned(),
            path: None,
            last_save: None,
            repeatable: None,
            kept: Kept::Nothing,
        };
        let piece = match source {
            Source::Repeatable(name) => Piece {
                repeatable: Some(first),
                ..named(&name)
            },
            Source::Unsaved(name) => named(&name),
            Source::Kept { id, name } => Piece {
                kept: Kept::Resumed(first, id),
                ..named(&name)
            },
            Source::File(Stamp { path, id, .. }) => {
                self.files.push((id, first));
                let name = file_name(&path);
                Piece {
                    path: Some(path),
                    ..named(&name)
                }
            }
        };
        self.pieces.insert(self.current.piece, piece);
    }

    fn keep_current(&mut self) {
        let is_as_resumed =
            matches!(self.piece().kept, Kept::Resumed(version, _) if version == self.current.id);
        if !self.is_saved() && !is_as_resumed {
            self.hand_over(self.current.piece, Some(self.record(&self.current)));
        }
    }

    /// Keeps a version whose file was written over, unless its piece lives on in a later version.
    fn keep_overwritten(&mut self, id: Serial) {
        let Some(version) = self.history.all().find(|version| version.id == id) else {
            return;
        };
        let is_superseded = version.piece == self.current.piece
            || self.pieces[&version.piece].kept.version() > Some(id);
        if !is_superseded && !self.is_safe(version) {
            self.hand_over(version.piece, Some(self.record(version)));
        }
    }

    fn record(&self, version: &Version<C>) -> Record {
        let (text, details) = version.content.to_keep();
        Record {
            version: version.id,
            name: self.pieces[&version.piece].name.clone(),
            details,
            text,
        }
    }

    fn hand_over(&mut self, piece: Serial, record: Option<Record>) {
        let Some(Piece { kept, .. }) = self.pieces.get_mut(&piece) else {
            return;
        };
        let now_kept = record
            .as_ref()
            .map_or(Kept::Nothing, |record| Kept::Written(record.version));
        let resumed_from = match std::mem::replace(kept, now_kept) {
            Kept::Resumed(_, file) => Some(file),
            Kept::Nothing | Kept::Written(_) => None,
        };
        self.keepings.push(Keeping {
            piece,
            resumed_from,
            record,
        });
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    printable(&name.to_string_lossy()).into_owned()
}
