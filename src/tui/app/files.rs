//! Opening, checking, saving and resuming: from a request, through its job, to the result.

use std::path::{Path, PathBuf};

use ringnim::text::Text;
use ringnim::{Problem, Reading};

use super::course;
use super::dialog::confirm::confirm;
use super::workspace::{AfterWrite, Effect, Entry, Held, Next, Workspace};
use crate::phrases::shown;
use crate::tui::disk::files::{Files, Listed, WriteError};
use crate::tui::document::{KeptId, Source};
use crate::tui::tab::{AnyTab, Paste};
use crate::tui::ui::context::Context;
use crate::tui::ui::file::{Output, Save, Stamp};
use crate::tui::ui::paths;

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
        let source = Source::Unsaved("pasted".to_owned());
        match Problem::read(&text) {
            Ok(reading) => Ok(Found::Problem(Box::new(reading), source)),
            Err(error) if Problem::resembles(&text) => Err(error.into()),
            Err(_) => Ok(Found::OtherPaste(pasted)),
        }
    }

    /// Lists its documents, and returns their indices.
    pub fn add_to(self, workspace: &mut Workspace, context: &mut Context) -> Vec<usize> {
        workspace.add_all(self.entries(context))
    }

    pub fn entries(self, context: &mut Context) -> Vec<Entry> {
        match self {
            Found::Problem(reading, source) => vec![Entry::read(*reading, source, context)],
            Found::Folder(files) => files
                .into_iter()
                .map(Held::Unread)
                .map(Entry::new)
                .collect(),
            Found::OtherPaste(_) => Vec::new(),
        }
    }
}

/// Shows what a job has found, or why it cannot be read.
fn show(found: anyhow::Result<Found>, workspace: &mut Workspace, context: &mut Context) -> Next {
    let found = match found {
        Ok(Found::OtherPaste(pasted)) => return paste_on_tab(pasted, workspace, context),
        Ok(found) => found,
        Err(error) => return refuse("Cannot open", error, context),
    };
    if let Found::Problem(_, Source::File(now)) = &found
        && let Some(known) = workspace.find(now).map(|index| &workspace.entries[index])
        && known.has_unsaved_work()
        && known.file().is_some_and(|then| then.has_changed_in(now))
    {
        context.warn("The file has changed on disk. This is your unsaved version.");
    }
    course::begin(found.add_to(workspace, context), workspace, context)
}

fn refuse(title: &'static str, error: anyhow::Error, context: &mut Context) -> Next {
    context.report(title, format!("{error:#}"));
    Next::Stay
}

/// Opens a file, or a folder as a course.
pub fn open(path: PathBuf, workspace: &Workspace, context: &mut Context) -> Next {
    let activity = format!("Opening {}", shown(&path));
    let job = workspace.read(context, move |files| Found::at(&path, files));
    job.then(&activity, show)
}

/// Takes a paste as the path of a file, as a problem, or else as something for the document in sight.
pub fn paste(pasted: String, workspace: &mut Workspace, context: &mut Context) -> Next {
    if workspace.tab().claims(&pasted) {
        return paste_on_tab(pasted, workspace, context);
    }
    let job = workspace.read(context, move |files| Found::in_paste(pasted, files));
    job.then(
        "Reading the paste",
        |found, workspace, context| match found {
            Err(error) => refuse("Cannot paste", error, context),
            found => show(found, workspace, context),
        },
    )
}

fn paste_on_tab(text: String, workspace: &mut Workspace, context: &mut Context) -> Next {
    let other = workspace.entries[workspace.behind()[0]].tab();
    let other = other.filter(|tab| tab.claims(&text));
    let suits = other.map(|tab| tab.tab_name().text());
    workspace.tab_mut().paste(Paste { text, suits }, context);
    Next::Stay
}

/// Opens unsaved work from the state folder, or goes to its document if that is open.
pub fn resume(id: KeptId, workspace: &mut Workspace, context: &mut Context) -> Next {
    let writer = workspace.autosave.writer_of(&id);
    let is_its_document = |entry: &Entry| {
        let document = entry.tab().map(AnyTab::document);
        document.is_some_and(|document| document.is_kept_in(&id, writer))
    };
    if let Some(index) = workspace.entries.iter().position(is_its_document) {
        workspace.show(index);
        return Next::Stay;
    }
    let autosave = workspace.autosave.clone();
    let job = workspace.read(context, move |_| {
        let (reading, source) = autosave.resume(&id)?;
        Ok(Found::Problem(Box::new(reading), source))
    });
    job.then("Reading unsaved work", show)
}

/// Has the document in sight judge a program's answer.
pub fn check(path: PathBuf, workspace: &Workspace, context: &mut Context) -> Next {
    let activity = format!("Opening {}", shown(&path));
    let job = workspace.read(context, move |files| files.text(&path));
    job.then(&activity, |answer, workspace: &mut Workspace, context| {
        match answer {
            Ok(answer) => workspace.tab_mut().check(answer, context),
            Err(error) => return refuse("Cannot open", error, context),
        }
        Next::Stay
    })
}

/// Copies an output, which has this name in messages.
pub fn copy(noun: String, output: Output, context: &mut Context) -> Next {
    let job = context.start(move |_| output.text());
    job.then(
        "Copying",
        move |text, workspace: &mut Workspace, context| {
            match text {
                Ok(text) => workspace.effects.push(Effect::Copy(text)),
                Err(error) => return refuse("Cannot copy", error, context),
            }
            // A terminal never says whether it took the text.
            context.say(format!("Sent the {noun} to the terminal's clipboard."));
            Next::Stay
        },
    )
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
            let noun = if stamp.holds_study {
                &attempt.noun
            } else {
                "puzzle"
            };
            context.say(format!("Saved the {noun} to {path}."));
            for document in workspace.documents_mut() {
                document.file_written(&stamp, attempt.version);
            }
        }
        Err(WriteError::Exists(found)) => {
            let known = attempt.replaces.replace(Stamp::clone(&found));
            let fact = match known.filter(|known| known.id == found.id) {
                Some(own) if own.change.is_some() => "has changed on disk since it was read",
                Some(_) => "may have changed on disk since this work began",
                None => "already exists",
            };
            let question = format!("{path} {fact}. Replace it?");
            return confirm("Replace the file?", question, move |workspace, context| {
                save(attempt.clone(), workspace, context)
            });
        }
        Err(WriteError::Failed(error, touched)) => {
            if let Some((before, after)) = attempt.replaces.zip(touched) {
                for document in workspace.documents_mut() {
                    document.write_failed(&before, &after);
                }
            }
            context.report(
                "Cannot save",
                format!("{path}: {error:#}\nYour work is still open."),
            );
        }
    }
    Next::Stay
}
