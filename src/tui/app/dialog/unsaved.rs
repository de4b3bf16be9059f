//! The list of unsaved work, from which a document is opened or discarded.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;
use ringnim::text::{counted, printable};

use super::confirm::confirm;
use crate::tui::app::files;
use crate::tui::app::workspace::{Next, Workspace};
use crate::tui::disk::store::{KeptFile, KeptList};
use crate::tui::document::KeptId;
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::key::{DELETE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, MenuAction};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::text::clip;

pub fn list(workspace: &Workspace, context: &mut Context) -> Next {
    let autosave = Arc::clone(&workspace.autosave);
    let show = |list: KeptList, _: &mut Workspace, context: &mut Context| {
        if !list.complaints.is_empty() {
            context.report("Cannot resume from every file", list.complaints.join("\n"));
        }
        if list.files.is_empty() {
            context.say("There is no unsaved work.");
            return Next::Stay;
        }
        Next::open(UnsavedWork::new(list.files))
    };
    let job = workspace.read(context, move |_| autosave.list());
    job.then("Reading unsaved work", show)
}

struct UnsavedWork(Menu<KeptId>);

#[derive(Clone, Copy)]
enum Action {
    Choose(MenuAction),
    Discard,
}

impl UnsavedWork {
    fn new(files: Vec<KeptFile>) -> UnsavedWork {
        /// Leaves room for the game and the age.
        const NAME_WIDTH: usize = 40;
        let entry = |file: KeptFile| {
            let detail = format!("{:<6}  {}", file.tab.text(), ago(file.age));
            Entry::new(clip(&printable(&file.name), NAME_WIDTH), detail, file.id)
        };
        UnsavedWork(Menu::new("Unsaved work", files.into_iter().map(entry)))
    }
}

fn ago(age: Duration) -> String {
    const UNITS: [(u64, &str); 3] = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    let mut units = UNITS.into_iter();
    match units.find(|&(seconds, _)| age.as_secs() >= seconds) {
        Some((seconds, unit)) => format!("{} ago", counted(age.as_secs() / seconds, unit)),
        None => "just now".to_owned(),
    }
}

impl Mode<Workspace> for UnsavedWork {
    type Action = Action;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &Workspace) -> Keymap<Action> {
        Keymap::new()
            .include(MenuAction::keys(), Action::Choose)
            .action("discard", "discard this work for good", Action::Discard)
            .on(&[key('x'), DELETE])
            .main(&[key('x')], "discard")
    }

    fn update(&mut self, action: Action, workspace: &mut Workspace, context: &mut Context) -> Next {
        match (action, self.0.current()) {
            (Action::Choose(action), _) => self.0.update(action, |id| {
                files::resume(id.clone(), workspace, context).after_closing()
            }),
            (Action::Discard, Some(entry)) => {
                let question = format!("{} cannot be brought back. Discard it?", entry.label);
                let id = entry.choice.clone();
                confirm("Discard the work?", question, move |workspace, context| {
                    workspace.autosave.queue_discard(id.clone());
                    context.request(Request::Run("resume", String::new()));
                    Next::Stay
                })
            }
            (Action::Discard, None) => Next::Stay,
        }
    }

    fn render(&self, _: &Workspace, screen: &mut Screen, area: Rect) {
        self.0.render(screen, area);
    }
}
