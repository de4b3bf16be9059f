//! The question for a file's path, and its completion.

use std::path::{Path, PathBuf, is_separator};

use ringnim::text::printable;

use crate::tui::app::workspace::{Next, Workspace};
use crate::tui::disk::files::Files;
use crate::tui::ui::context::{Context, Purpose, Request};
use crate::tui::ui::paths;
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::question::{Question, Reply};

/// Asks with what has been `typed` so far in the line, or else with the path that a save offers.
pub fn ask(purpose: Purpose, typed: Option<String>) -> Next {
    let (title, help) = match &purpose {
        Purpose::Open => ("Open".into(), "A puzzle, a study, a script, or a folder."),
        Purpose::Check => ("Check an answer".into(), "A program's output."),
        Purpose::Save(save) => (format!("Save the {}", save.noun), ""),
    };
    let offered = match &purpose {
        Purpose::Save(save) => save.path.clone(),
        Purpose::Open | Purpose::Check => PathBuf::new(),
    };
    Next::open(Question {
        title,
        help,
        prompt: Prompt::new(typed.unwrap_or_else(|| offered.to_string_lossy().into())),
        is_path: true,
        on_reply: Box::new(move |reply, text, workspace, context| match reply {
            Reply::Complete => complete(purpose.clone(), text.to_owned(), workspace, context),
            Reply::Confirm if !text.trim().is_empty() => {
                let path = paths::replied(text, &offered);
                context.request(Request::File(purpose.clone(), Some(path)));
                Next::Close
            }
            Reply::Confirm | Reply::Edit(_) => Next::Stay,
            Reply::Cancel => Next::Close,
        }),
    })
}

/// Lists the folder in a job, and asks again with the path completed as far as the names agree.
fn complete(purpose: Purpose, typed: String, workspace: &Workspace, context: &mut Context) -> Next {
    /// More than any dialog has room for.
    const LISTED: usize = 100;
    let name_start = typed.rfind(is_separator).map_or(0, |at| at + 1);
    let (folder, start) = (
        typed[..name_start].to_owned(),
        typed[name_start..].to_owned(),
    );
    let path = Path::new(".").join(paths::typed(&folder));
    let job = workspace.read(context, move |files| {
        names(&path, start.trim_start(), files)
    });
    let next = job.then("Listing the folder", move |names, _, context| {
        let (Some(first), Some(last)) = (names.first(), names.last()) else {
            context.say("No name starts like that.");
            return ask(purpose, Some(typed));
        };
        if names.len() > 1 {
            let listed = names[..names.len().min(LISTED)].join("  ");
            context.say(format!("{} names:  {}", names.len(), printable(&listed)));
        }
        let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
        ask(
            purpose,
            Some(folder + &String::from_iter(shared.map(|(it, _)| it))),
        )
    });
    next.after_closing()
}

/// The names in a folder that start so, in order. Hidden names need their dot.
fn names(folder: &Path, start: &str, files: &Files) -> Vec<String> {
    let fits =
        |name: &String| name.starts_with(start) && name.starts_with('.') == start.starts_with('.');
    let mut names: Vec<String> = files.names(folder).filter(fits).collect();
    names.sort_unstable();
    names
}
