//! The open documents, the gallery under them, and which of them is on the screen.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use ringnim::Reading;

use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::{Files, Listed};
use crate::tui::disk::results::{ExerciseId, Results};
use crate::tui::document::{AnyDocument, Source, TabName};
use crate::tui::gallery::{self, Example};
use crate::tui::tab::{AnyTab, Tab};
use crate::tui::ui::context::Context;
use crate::tui::ui::file::Stamp;
use crate::tui::ui::job::Job;
use crate::tui::ui::mode;
use crate::tui::ui::visibility::Visibility;
use crate::tui::{chess, sticks};

/// Where a dialog leads.
pub type Next = mode::Next<Workspace>;
/// What is left to do on the screen's thread when a write has ended.
pub type AfterWrite = Box<dyn FnOnce(&mut Workspace, &mut Context) -> Next + Send>;

/// What only the runtime can do.
pub enum Effect {
    Copy(String),
    CaptureMouse(bool),
    Repaint,
    Suspend,
    /// Quits, once all unsaved work is autosaved.
    Quit,
    QuitAnyway,
}

/// A part of the list. `N` and `P` go along the part that the document on the screen is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Opened,
    Gallery(TabName),
}

pub struct Entry {
    pub shelf: Shelf,
    pub exercise: Option<ExerciseId>,
    /// What the list says about an example.
    pub blurb: &'static str,
    pub held: Held,
}

pub enum Held {
    Document(Box<dyn AnyTab>),
    /// A file of a folder, which is read when it is first shown.
    Unread(Listed),
}

impl Entry {
    pub fn read(reading: Reading, source: Source, context: &mut Context) -> Entry {
        if let Source::File(file) = &source
            && let Some(warning) = &file.backup_warning
        {
            context.report("Warning", warning);
        }
        let exercise = ExerciseId::of(&reading.problem);
        let document: Box<dyn AnyTab> = match TabName::of(&reading.problem) {
            TabName::Sticks => {
                let mut tab = Tab::<sticks::TabState>::read(reading.clone(), source, context);
                tab.state.unverified = Some(reading);
                Box::new(tab)
            }
            TabName::Chess => Box::new(Tab::<chess::TabState>::read(reading, source, context)),
        };
        Entry {
            exercise,
            ..Entry::new(Held::Document(document))
        }
    }

    pub fn new(held: Held) -> Entry {
        Entry {
            shelf: Shelf::Opened,
            exercise: match &held {
                Held::Unread(listed) => listed.exercise,
                Held::Document(_) => None,
            },
            blurb: "",
            held,
        }
    }

    fn of_example(example: &Example, context: &mut Context) -> Entry {
        let source = Source::Repeatable(example.title.to_owned());
        let entry = Entry::read(example.reading(), source, context);
        Entry {
            shelf: Shelf::Gallery(entry.tab_name()),
            blurb: example.blurb,
            ..entry
        }
    }

    pub fn tab(&self) -> Option<&dyn AnyTab> {
        match &self.held {
            Held::Document(tab) => Some(tab.as_ref()),
            Held::Unread(_) => None,
        }
    }

    pub fn tab_mut(&mut self) -> Option<&mut dyn AnyTab> {
        match &mut self.held {
            Held::Document(tab) => Some(tab.as_mut()),
            Held::Unread(_) => None,
        }
    }

    pub fn tab_name(&self) -> TabName {
        match &self.held {
            Held::Document(tab) => tab.tab_name(),
            Held::Unread(listed) => listed.tab,
        }
    }

    pub fn file(&self) -> Option<&Stamp> {
        match &self.held {
            Held::Document(tab) => tab.document().file(),
            Held::Unread(listed) => Some(&listed.file),
        }
    }

    pub fn heading(&self) -> String {
        match &self.held {
            Held::Document(tab) => tab.document().heading(Visibility::Shown),
            Held::Unread(listed) => listed.title.clone().unwrap_or_else(|| listed.file.name()),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.tab()
            .is_some_and(|tab| tab.document().has_unsaved_work())
    }
}

/// The entry that each tab starts with.
pub const FIRST_EXAMPLES: [usize; 2] = [0, gallery::STICKS.len()];

pub struct Workspace {
    /// Entries are never removed, so their indices last.
    pub entries: Vec<Entry>,
    /// The entry on the screen, which always holds a document.
    current: usize,
    /// The entry that each tab leads to.
    on_tab: [usize; 2],
    pub results: Results,
    pub files: Files,
    pub autosave: Arc<Autosave>,
    /// Unlike other jobs, these are never given up.
    pub writes: Vec<Job<AfterWrite>>,
    pub effects: Vec<Effect>,
}

impl Workspace {
    /// The gallery, with each game's first example on its tab.
    pub fn new(files: Files, autosave: Arc<Autosave>, context: &mut Context) -> Workspace {
        let examples = gallery::STICKS.iter().chain(gallery::CHESS);
        Workspace {
            entries: examples.map(|it| Entry::of_example(it, context)).collect(),
            current: 0,
            on_tab: FIRST_EXAMPLES,
            results: Results::default(),
            files,
            autosave,
            writes: Vec::new(),
            effects: Vec::new(),
        }
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn tab(&self) -> &dyn AnyTab {
        let entry = &self.entries[self.current];
        entry.tab().expect("only a document is shown")
    }

    pub fn tab_mut(&mut self) -> &mut dyn AnyTab {
        let entry = &mut self.entries[self.current];
        entry.tab_mut().expect("only a document is shown")
    }

    pub fn documents_mut(&mut self) -> impl Iterator<Item = &mut dyn AnyDocument> {
        let tabs = self.entries.iter_mut().filter_map(Entry::tab_mut);
        tabs.map(|tab| tab.document_mut())
    }

    /// The indices of the entries on one shelf.
    pub fn on_shelf(&self, shelf: Shelf) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.entries.len()).filter(move |&index| self.entries[index].shelf == shelf)
    }

    /// The entry of a file. If several documents came from it, it is the one that it holds now.
    pub fn find(&self, file: &Stamp) -> Option<usize> {
        self.find_among(0..self.entries.len(), file)
    }

    fn find_among(&self, indices: impl Iterator<Item = usize>, file: &Stamp) -> Option<usize> {
        let stamps = indices.filter_map(|index| Some((index, self.entries[index].file()?)));
        let same = stamps.filter(|(_, stamp)| stamp.id == file.id);
        let best = same.min_by_key(|(_, stamp)| !stamp.is_unchanged_in(file));
        best.map(|(index, _)| index)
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
        entries.into_iter().map(add).collect()
    }

    /// An entry of the same file stays instead, unless the file has changed and that entry has nothing to lose.
    fn add(&mut self, entry: Entry, same_file: &[usize]) -> usize {
        let find = |file| Some((self.find_among(same_file.iter().copied(), file)?, file));
        let Some((index, file)) = entry.file().and_then(find) else {
            return self.push(entry);
        };
        let known = &self.entries[index];
        let is_stale = known.file().is_some_and(|old| !old.is_unchanged_in(file));
        match (known.tab(), entry.tab()) {
            (None, _) => self.replace(index, entry),
            (Some(_), Some(_)) if is_stale && !known.has_unsaved_work() => {
                self.replace(index, entry);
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

    pub fn replace(&mut self, index: usize, entry: Entry) {
        let old = &mut self.entries[index];
        (old.held, old.exercise) = (entry.held, entry.exercise);
    }

    /// The entry that the other tab leads to, and the one to show there if that cannot be read.
    pub fn behind(&self) -> [usize; 2] {
        let other = self.tab().tab_name().other() as usize;
        [self.on_tab[other], FIRST_EXAMPLES[other]]
    }

    /// Makes an entry the one that its game's tab leads to.
    pub fn put_on_tab(&mut self, index: usize) {
        let tab_name = self.entries[index].tab_name();
        let replaced = std::mem::replace(&mut self.on_tab[tab_name as usize], index);
        if replaced != index
            && let Some(tab) = self.entries[replaced].tab_mut()
        {
            tab.put_away();
        }
        // A file that has just been read may be of another game than was thought.
        let other = tab_name.other() as usize;
        if self.on_tab[other] == index {
            self.on_tab[other] = FIRST_EXAMPLES[other];
        }
    }

    /// The entry must hold a document.
    pub fn show(&mut self, index: usize) {
        self.put_on_tab(index);
        self.current = index;
    }

    /// Starts a job that reads files. A large input can use up the memory, so unsaved work goes to the disk first.
    pub fn read<T: Send + 'static>(
        &self,
        context: &mut Context,
        read: impl FnOnce(&Files) -> T + Send + 'static,
    ) -> Job<T> {
        let (files, autosave) = (self.files.clone(), Arc::clone(&self.autosave));
        context.start(move |_| {
            let _ = autosave.flush();
            read(&files)
        })
    }

    /// Hands what has changed to the autosave, which writes it a moment later.
    pub fn queue_autosave(&mut self) {
        let autosave = Arc::clone(&self.autosave);
        for update in self.documents_mut().filter_map(AnyDocument::take_autosave) {
            autosave.queue(update);
        }
    }

    /// Writes all unsaved work before the process ends. The error says why some is kept nowhere.
    pub fn autosave_all(&mut self) -> Result<(), String> {
        let files = self.files.clone();
        let is_written_over = |saved: &Stamp| saved.has_changed_in(&files.stamp(&saved.id));
        for document in self.documents_mut() {
            document.prepare_for_exit(&is_written_over);
        }
        self.queue_autosave();
        self.autosave.flush_for_exit()
    }
}
