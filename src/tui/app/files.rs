//! Opening, checking, saving and resuming: from a request, through its job, to the result.

use std::path::{Path, PathBuf};

use ringnim::text::Text;
use ringnim::{Problem, Reading};

use super::course;
use super::dialog::confirm::Confirm;
use super::workspace::{AfterWrite, Effect, Entry, Held, Next, Workspace};
use crate::phrases::shown;
use crate::tui::disk::files::{Files, Listed, WriteError};
use crate::tui::disk::store;
use crate::tui::document::{KeptId, Source};
use crate::tui::tab::Paste;
use crate::tui::ui::context::Context;
use crate::tui::ui::file::{Output, Save, Stamp};
use crate::tui::ui::paths;
use crate::tui::ui::waiting::wait_for;

/// What the user has asked to open.
pub enum Found {
    Problem(Box<Reading>, Source),
    Folder(Vec<Listed>),
    /// A paste that is neither a path nor an attempt at a problem.
    OtherPaste(String),
}

impl Found {
    pub fn at(path: &Path, files: &Files) -> anyhow::Result<Found> {
        if files.is_folder(path) {
            return Ok(Found::Folder(files.course(path)?));
        }
        let (reading, stamp) = files.problem(path)?;
        Ok(Found::Problem(Box::new(reading), Source::File(stamp)))
    }

    /// A terminal pastes the path of a file that is dragged into it.
    fn in_paste(pasted: String, files: &Files) -> anyhow::Result<Found> {
        const LONGEST_PATH: usize = 4096;
        if pasted.len() <= LONGEST_PATH {
            let path = paths::typed(&paths::pasted(&pasted));
            if path.is_absolute() && path.exists() {
                return Found::at(&path, files);
            }
        }
        let text = Text::from(pasted.as_str());
        match Problem::read(&text) {
            Ok(reading) => Ok(Found::Problem(
                Box::new(reading),
                Source::Unsaved("pasted".to_owned()),
            )),
            Err(error) if Problem::resembles(&text) => Err(error.into()),
            Err(_) => Ok(Found::OtherPaste(pasted)),
        }
    }

    /// Lists its documents, and returns their indices.
    pub fn add_to(self, workspace: &mut Workspace, context: &mut Context) -> Vec<usize> {
        let entries = match self {
            Found::Problem(reading, source) => vec![Entry::read(*reading, source, context)],
            Found::Folder(files) => files
                .into_iter()
                .map(Held::Unread)
                .map(Entry::new)
                .collect(),
            Found::OtherPaste(_) => Vec::new(),
        };
        let indices = entries.into_iter().map(|entry| workspace.add(entry));
        indices.collect()
    }
}

/// Reads something in a job, and shows it. `refusal` is the title over the reason why it cannot be read.
fn open_found(
    activity: String,
    refusal: &'static str,
    workspace: &Workspace,
    context: &mut Context,
    find: impl FnOnce(&Files) -> anyhow::Result<Found> + Send + 'static,
) -> Next {
    course::read(
        activity,
        workspace,
        context,
        find,
        move |found, workspace, context| {
            match found {
                Err(error) => context.report(refusal, format!("{error:#}")),
                Ok(Found::OtherPaste(pasted)) => paste_on_tab(pasted, workspace, context),
                Ok(found) => {
                    let read_now = match &found {
                        Found::Problem(_, Source::File(stamp)) => Some(stamp.clone()),
                        _ => None,
                    };
                    let indices = found.add_to(workspace, context);
                    let known = workspace.entries[indices[0]].file();
                    if read_now
                        .zip(known)
                        .is_some_and(|(now, known)| known.has_changed_in(&now))
                    {
                        context.warn("The file has changed on disk. This is your unsaved version.");
                    }
                    return course::begin(indices, workspace, context);
                }
            }
            Next::Stay
        },
    )
}

/// Opens a file, or a folder as a course.
pub fn open(path: PathBuf, workspace: &Workspace, context: &mut Context) -> Next {
    let activity = format!("Opening {}", shown(&path));
    let find = move |files: &Files| Found::at(&path, files);
    open_found(activity, "Cannot open", workspace, context, find)
}

/// Takes a paste as the path of a file, as a problem, or else as something for the document in sight.
pub fn paste(pasted: String, workspace: &mut Workspace, context: &mut Context) -> Next {
    if workspace.tab().claims(&pasted) {
        paste_on_tab(pasted, workspace, context);
        return Next::Stay;
    }
    let activity = "Reading the paste".to_owned();
    let find = move |files: &Files| Found::in_paste(pasted, files);
    open_found(activity, "Cannot paste", workspace, context, find)
}

fn paste_on_tab(text: String, workspace: &mut Workspace, context: &mut Context) {
    let other = workspace.entries[workspace.behind()[0]].tab();
    let other = other.filter(|tab| tab.claims(&text));
    let suits = other.map(|tab| tab.tab_name().text());
    workspace.tab_mut().paste(Paste { text, suits }, context);
}

/// Opens unsaved work from the state folder, or goes to its document if that is open.
pub fn resume(id: KeptId, workspace: &mut Workspace, context: &mut Context) -> Next {
    let writer = workspace.autosave.writer_of(&id);
    let is_its_document = |entry: &Entry| {
        entry
            .tab()
            .map(|tab| tab.document())
            .is_some_and(|document| {
                Some(document.id()) == writer || document.resumed_from() == Some(&id)
            })
    };
    if let Some(index) = workspace.entries.iter().position(is_its_document) {
        workspace.show(index);
        return Next::Stay;
    }
    let find = move |_: &Files| {
        let (reading, source) = store::read(&id)?;
        Ok(Found::Problem(Box::new(reading), source))
    };
    let activity = "Reading unsaved work".to_owned();
    open_found(activity, "Cannot open", workspace, context, find)
}

/// Has the document in sight judge a program's answer.
pub fn check(path: PathBuf, workspace: &Workspace, context: &mut Context) -> Next {
    let activity = format!("Opening {}", shown(&path));
    let read = move |files: &Files| files.text(&path);
    course::read(
        activity,
        workspace,
        context,
        read,
        |answer, workspace, context| {
            match answer {
                Ok(answer) => workspace.tab_mut().check(answer, context),
                Err(error) => context.report("Cannot open", format!("{error:#}")),
            }
            Next::Stay
        },
    )
}

/// Copies an output, which has this name in messages.
pub fn copy(noun: &'static str, output: Output, context: &mut Context) -> Next {
    let then =
        move |text: anyhow::Result<String>, workspace: &mut Workspace, context: &mut Context| {
            match text {
                Ok(text) => {
                    workspace.effects.push(Effect::Copy(text));
                    // A terminal never says whether it took the text.
                    context.say(format!("Sent the {noun} to the terminal's clipboard."));
                }
                Err(error) => context.report("Cannot copy", format!("{error:#}")),
            }
            Next::Stay
        };
    wait_for("Copying", context, move |_| output.text(), then)
}

pub fn save(save: Save, workspace: &mut Workspace, context: &mut Context) -> Next {
    context.say(format!("Writing {}…", shown(&save.path)));
    let files = workspace.files.clone();
    workspace.writes.push(context.start(move |_| -> AfterWrite {
        let result = files.save(&save);
        Box::new(move |workspace, context| written(save, result, workspace, context))
    }));
    Next::Stay
}

fn written(
    mut attempt: Save,
    result: Result<Stamp, WriteError>,
    workspace: &mut Workspace,
    context: &mut Context,
) -> Next {
    let path = shown(&attempt.path);
    context.notice = None;
    match result {
        Ok(stamp) => {
            context.say(format!("Saved the {} to {path}.", attempt.noun));
            for document in workspace.documents_mut() {
                document.file_written(&stamp, attempt.version);
            }
        }
        Err(WriteError::Exists(found)) => {
            let known = attempt.replaces.replace(found.clone());
            let fact = match known.is_some_and(|known| known.has_changed_in(&found)) {
                true => "has changed on disk since it was read",
                false => "already exists",
            };
            let question = format!("{path} {fact}. Replace it?");
            let replace = move |workspace: &mut Workspace, context: &mut Context| {
                save(attempt, workspace, context)
            };
            return Confirm::ask("Replace the file?", question, "replace it", replace);
        }
        Err(WriteError::Failed(error)) => context.report(
            "Cannot save",
            format!("{path}: {error:#}\nNothing was written, and your work is still open."),
        ),
    }
    Next::Stay
}
