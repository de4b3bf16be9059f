//! The list of unsaved work, from which a document is opened or discarded.

use std::sync::Arc;
use std::time::Duration;

use ringnim::text::{counted, printable};

use super::dialog::{Deed, Dialog};
use super::files::Found;
use super::state::App;
use super::workspace::Entry;
use crate::tui::disk::snapshot::KeptId;
use crate::tui::disk::store::KeptFile;
use crate::tui::ui::menu::{Item, Menu};
use crate::tui::ui::text::clip;

impl App {
    pub(super) fn list_unsaved_work(&mut self) {
        let autosave = Arc::clone(&self.workspace.autosave);
        self.read_then(
            "Reading unsaved work",
            move |_| autosave.list(),
            |list, app| {
                if !list.complaints.is_empty() {
                    app.context
                        .report("Cannot resume from every file", list.complaints.join("\n"));
                }
                if list.files.is_empty() {
                    return app.context.say("There is no unsaved work.");
                }
                let menu = Menu::new("Unsaved work", list.files.into_iter().map(item));
                app.dialogs
                    .push(Dialog::UnsavedWork(menu.selecting(|_| true)));
            },
        );
    }

    /// Opens unsaved work from the state folder, or goes to its document if that is open.
    pub(super) fn resume(&mut self, id: KeptId) {
        let autosave = Arc::clone(&self.workspace.autosave);
        let writer = autosave.writer_of(&id);
        let is_its = |entry: &Entry| {
            entry
                .document()
                .is_some_and(|it| it.is_kept_in(&id, writer))
        };
        if let Some(index) = self.workspace.entries.iter().position(is_its) {
            return self.go_to(vec![index]);
        }
        let read = move |_: &_| {
            let (reading, source) = autosave.resume(&id)?;
            Ok(Found::Problem(Box::new(reading), source))
        };
        self.read_then("Reading unsaved work", read, |found, app| {
            app.show_found(found)
        });
    }

    pub(super) fn ask_to_discard(&mut self) {
        if let Some(Dialog::UnsavedWork(menu)) = self.dialogs.last()
            && let Some(item) = menu.current()
        {
            let question = format!("{} cannot be brought back. Discard it?", item.label);
            let deed = Deed::Discard(item.choice.clone());
            self.dialogs
                .push(Dialog::confirm("Discard the work?", question, deed));
        }
    }

    pub(super) fn discard(&mut self, id: KeptId) {
        self.workspace.autosave.queue_discard(id);
        self.dialogs.clear();
        self.list_unsaved_work();
    }
}

fn item(file: KeptFile) -> Item<KeptId> {
    /// Leaves room for the game and the age.
    const NAME_WIDTH: usize = 40;
    let detail = format!("{:<6}  {}", file.tab.name(), ago(file.age));
    Item::new(clip(&printable(&file.name), NAME_WIDTH), detail, file.id)
}

fn ago(age: Duration) -> String {
    const UNITS: [(u64, &str); 3] = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    let mut units = UNITS.into_iter();
    match units.find(|&(seconds, _)| age.as_secs() >= seconds) {
        Some((seconds, unit)) => format!("{} ago", counted(age.as_secs() / seconds, unit)),
        None => "just now".to_owned(),
    }
}
