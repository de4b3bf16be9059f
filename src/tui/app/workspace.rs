//! The open documents, the lessons under them, and which of them is on the screen.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ringnim::text::{printable, quoted};

use crate::phrases::shown;
use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::{Files, Listed};
use crate::tui::disk::results::{ExerciseId, Grade, Results};
use crate::tui::disk::snapshot::Source;
use crate::tui::disk::stamp::Stamp;
use crate::tui::document::Document;
use crate::tui::gallery::{self, Example};
use crate::tui::ui::context::Settings;
use crate::tui::ui::target::Tab;

/// A part of the list of documents. `next` and `previous` go along the part that the current document is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Opened,
    Lessons(Tab),
}

pub struct Entry {
    pub slot: Slot,
    /// The built-in example that this entry is. A document that the user has opened or made is none.
    pub example: Option<&'static Example>,
    /// The folder that tells its file from another of the same name.
    folder_label: Option<String>,
}

pub enum Slot {
    Open(Box<Document>),
    /// A file of a folder, which is read when it is first shown.
    Unread(Listed),
}

impl From<Slot> for Entry {
    fn from(slot: Slot) -> Entry {
        Entry {
            slot,
            example: None,
            folder_label: None,
        }
    }
}

impl From<Document> for Entry {
    fn from(document: Document) -> Entry {
        Slot::Open(Box::new(document)).into()
    }
}

impl Entry {
    fn of_example(example: &'static Example, settings: Settings) -> Entry {
        let (reading, source) = (
            example.reading(),
            Source::Repeatable(example.title.to_owned()),
        );
        let is_lesson = reading.is_study;
        let mut document = Document::read(reading, source, settings);
        document.board.keeps_moves = !is_lesson;
        Entry {
            example: Some(example),
            ..document.into()
        }
    }

    pub fn document(&self) -> Option<&Document> {
        match &self.slot {
            Slot::Open(document) => Some(document),
            Slot::Unread(_) => None,
        }
    }

    pub fn document_mut(&mut self) -> Option<&mut Document> {
        match &mut self.slot {
            Slot::Open(document) => Some(document),
            Slot::Unread(_) => None,
        }
    }

    pub fn tab(&self) -> Tab {
        match &self.slot {
            Slot::Open(document) => document.board.tab(),
            Slot::Unread(listed) => listed.tab,
        }
    }

    pub fn section(&self) -> Section {
        self.example
            .map_or(Section::Opened, |_| Section::Lessons(self.tab()))
    }

    pub fn file(&self) -> Option<&Stamp> {
        match &self.slot {
            Slot::Open(document) => document.file(),
            Slot::Unread(listed) => Some(&listed.file),
        }
    }

    pub fn exercise(&self) -> Option<ExerciseId> {
        match &self.slot {
            Slot::Open(document) => document.board.exercise(),
            Slot::Unread(listed) => listed.exercise,
        }
    }

    /// Its name in the header and in the list.
    pub fn heading(&self) -> String {
        let name = match &self.slot {
            Slot::Open(document) => document.heading(),
            Slot::Unread(Listed {
                title: Some(title), ..
            }) => printable(title).into_owned(),
            Slot::Unread(listed) => listed.file.name(),
        };
        match &self.folder_label {
            Some(folder) => format!("{name} ({folder})"),
            None => name,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.document().is_some_and(Document::has_unsaved_work)
    }
}

/// The entry that each tab starts with. The examples come first, and are never removed.
const FIRST_EXAMPLES: [usize; 2] = [0, gallery::STICKS.len()];

pub struct Workspace {
    pub entries: Vec<Entry>,
    /// The entry on the screen, which always holds a document.
    current: usize,
    /// The entry that each tab leads to.
    on_tab: [usize; 2],
    pub results: Results,
    pub files: Files,
    pub autosave: Arc<Autosave>,
}

impl Workspace {
    /// The lessons, with each game's first example on its tab.
    pub fn new(files: Files, autosave: Arc<Autosave>, settings: Settings) -> Workspace {
        let examples = gallery::STICKS.iter().chain(gallery::CHESS);
        Workspace {
            entries: examples.map(|it| Entry::of_example(it, settings)).collect(),
            current: 0,
            on_tab: FIRST_EXAMPLES,
            results: Results::default(),
            files,
            autosave,
        }
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn document(&self) -> &Document {
        let entry = &self.entries[self.current];
        entry.document().expect("only a document is shown")
    }

    pub fn document_mut(&mut self) -> &mut Document {
        let entry = &mut self.entries[self.current];
        entry.document_mut().expect("only a document is shown")
    }

    pub fn documents_mut(&mut self) -> impl Iterator<Item = &mut Document> {
        self.entries.iter_mut().filter_map(Entry::document_mut)
    }

    /// The indices of the entries in one section.
    pub fn in_section(&self, section: Section) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.entries.len()).filter(move |&index| self.entries[index].section() == section)
    }

    /// The entries of the section that the current one is in.
    pub fn course(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.in_section(self.entries[self.current].section())
    }

    /// The exercises of the current course. Each open folder has its own.
    pub fn exercises(&self) -> Vec<usize> {
        let folder = |index: usize| {
            let entry = &self.entries[index];
            entry
                .file()
                .filter(|_| entry.example.is_none())
                .map(|file| &file.folder)
        };
        let is_exercise = |&index: &usize| self.entries[index].exercise().is_some();
        let exercises = self.course().filter(is_exercise);
        exercises
            .filter(|&index| folder(index) == folder(self.current))
            .collect()
    }

    /// Whether a lesson, a file or a summary follows. The example that a tab starts with leads to the lessons only
    /// once it has been played out.
    pub fn goes_on(&self) -> bool {
        let is_last = self.course().next_back() == Some(self.current);
        let is_played_out = self.document().board.game.winner().is_some();
        (is_played_out || !FIRST_EXAMPLES.contains(&self.current))
            && (!is_last || !self.exercises().is_empty())
    }

    /// How the user did, if the entry is an exercise.
    pub fn grade(&self, index: usize) -> Option<Grade> {
        Some(self.results.grade(self.entries[index].exercise()?))
    }

    /// The sections in the order of the list: the open documents, and then the current game's lessons.
    pub fn sections(&self) -> [Section; 3] {
        let tab = self.document().board.tab();
        [
            Section::Opened,
            Section::Lessons(tab),
            Section::Lessons(tab.other()),
        ]
    }

    /// The entry whose name has these words nearest to its start. The error is a sentence.
    pub fn named(&self, words: &str) -> Result<usize, String> {
        let wanted = words.to_lowercase();
        let indices = self
            .sections()
            .into_iter()
            .flat_map(|it| self.in_section(it));
        let offset = |index: usize| self.entries[index].heading().to_lowercase().find(&wanted);
        let found = indices.filter_map(|index| Some((offset(index)?, index)));
        let nearest = found
            .min_by_key(|&(offset, _)| offset)
            .map(|(_, index)| index);
        nearest.ok_or_else(|| format!("No lesson or document is called {}.", quoted(words)))
    }

    /// The entries of a file. There are several if unsaved work was resumed beside it.
    pub fn of_file(&self, file: &Stamp) -> impl DoubleEndedIterator<Item = usize> {
        let is_its = |&index: &usize| {
            self.entries[index]
                .file()
                .is_some_and(|it| it.id == file.id)
        };
        (0..self.entries.len()).filter(is_its)
    }

    /// Lists entries, and returns their indices. A folder may have thousands, so files are looked up in a map.
    pub fn add_all(&mut self, entries: Vec<Entry>) -> Vec<usize> {
        let id = |entry: &Entry| entry.file().map(|file| file.id.clone());
        let mut by_file: HashMap<Option<PathBuf>, Vec<usize>> = HashMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            by_file.entry(id(entry)).or_default().push(index);
        }
        let add = |entry: Entry| {
            let same_file = by_file.entry(id(&entry)).or_default();
            let index = self.add(entry, same_file);
            same_file.push(index);
            index
        };
        let indices = entries.into_iter().map(add).collect();
        self.label_namesakes();
        indices
    }

    /// Adds an entry, or reuses one of the same file. The old one is replaced if it is unread, or if its file has
    /// changed and it has no unsaved work. Resumed work is added beside the old entry.
    fn add(&mut self, entry: Entry, same_file: &[usize]) -> usize {
        let is_stale = |index: usize| {
            let files = self.entries[index].file().zip(entry.file());
            files.is_some_and(|(old, new)| !old.is_unchanged_in(new))
        };
        let known = same_file
            .iter()
            .copied()
            .min_by_key(|&index| is_stale(index));
        let Some(index) = known.filter(|_| entry.file().is_some()) else {
            return self.push(entry);
        };
        let known = &self.entries[index];
        match (known.document(), entry.document()) {
            (None, _) => self.entries[index].slot = entry.slot,
            (Some(_), Some(_)) if is_stale(index) && !known.has_unsaved_work() => {
                self.entries[index].slot = entry.slot;
            }
            (Some(_), Some(_)) if entry.has_unsaved_work() => return self.push(entry),
            (Some(_), _) => {}
        }
        index
    }

    pub fn push(&mut self, entry: Entry) -> usize {
        self.entries.push(entry);
        self.entries.len() - 1
    }

    /// Takes an entry off the list, or makes an example as it was. A tab that led to it leads to its first example.
    pub fn remove(&mut self, index: usize, settings: Settings) {
        let (tab, example) = (self.document().board.tab(), self.entries[index].example);
        match example {
            Some(example) => self.entries[index] = Entry::of_example(example, settings),
            None => drop(self.entries.remove(index)),
        }
        let moved = |place: usize, tab: Tab| match place == index {
            true => FIRST_EXAMPLES[tab as usize],
            false => place - usize::from(place > index && example.is_none()),
        };
        self.current = moved(self.current, tab);
        self.on_tab = Tab::BOTH.map(|tab| moved(self.on_tab[tab as usize], tab));
        self.label_namesakes();
    }

    /// Labels files of the same name with their folder's name, or with its whole path if the folders' names match too.
    pub fn label_namesakes(&mut self) {
        let mut by_name: HashMap<OsString, Vec<(usize, PathBuf)>> = HashMap::new();
        for (index, entry) in self.entries.iter_mut().enumerate() {
            entry.folder_label = None;
            if let Some((name, file)) = entry.file().and_then(|it| Some((it.path.file_name()?, it)))
            {
                by_name
                    .entry(name.to_owned())
                    .or_default()
                    .push((index, file.folder.clone()));
            }
        }
        for namesakes in by_name.values() {
            for (index, folder) in namesakes {
                let mut others = namesakes
                    .iter()
                    .map(|(_, other)| other)
                    .filter(|&other| other != folder);
                if others.clone().next().is_some() {
                    let end = folder
                        .file_name()
                        .filter(|&end| others.all(|it| it.file_name() != Some(end)));
                    self.entries[*index].folder_label = Some(shown(end.map_or(folder, Path::new)));
                }
            }
        }
    }

    /// The entry that the other tab leads to, and the one to show there if that cannot be read.
    pub fn behind(&self) -> [usize; 2] {
        let other = self.document().board.tab().other() as usize;
        [self.on_tab[other], FIRST_EXAMPLES[other]]
    }

    /// Makes an entry the one that its game's tab leads to.
    pub fn put_on_tab(&mut self, index: usize) {
        let tab = self.entries[index].tab();
        let replaced = std::mem::replace(&mut self.on_tab[tab as usize], index);
        if let Some(document) = self.entries[replaced]
            .document_mut()
            .filter(|_| replaced != index)
        {
            document.board.game.put_away();
        }
        // A file that has just been read may be of another game than was thought.
        let other = tab.other() as usize;
        if self.on_tab[other] == index {
            self.on_tab[other] = FIRST_EXAMPLES[other];
        }
    }

    /// The entry must hold a document.
    pub fn show(&mut self, index: usize) {
        self.put_on_tab(index);
        self.current = index;
    }

    /// Hands what has changed to the autosave, which writes it a moment later.
    pub fn queue_autosave(&mut self) {
        let autosave = Arc::clone(&self.autosave);
        for update in self.documents_mut().filter_map(Document::take_autosave) {
            autosave.queue(update);
        }
    }

    /// Writes all unsaved work before the process ends. The error says why some is kept nowhere.
    pub fn autosave_all(&mut self) -> Result<(), String> {
        let files = self.files.clone();
        let is_written_over = |saved: &Stamp| saved.has_changed_in(&files.stamp(&saved.id));
        for document in self.documents_mut() {
            document.prepare_for_exit(is_written_over);
        }
        self.queue_autosave();
        self.autosave.flush_for_exit()
    }
}
