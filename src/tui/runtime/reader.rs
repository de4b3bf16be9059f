//! The jobs that read: a file, a paste, a folder's names, and kept work.

use std::path::Path;

use ringnim::Problem;
use ringnim::text::Text;

use super::files;
use super::keeper::Keeper;
use super::store;
use crate::tui::app::{Found, Read};
use crate::tui::document::{Incoming, Source};
use crate::tui::ui::paths;

pub fn read(job: Read, keeper: &Keeper) -> Found {
    // A large input can use up the memory, so unsaved work goes to the disk first.
    keeper.flush();
    match job {
        Read::Problem(path) => open(&path),
        Read::Answer(path) => files::read(&path).map_or_else(cannot_open, Found::Answer),
        Read::Paste(pasted) => paste(pasted),
        Read::Names(partial) => {
            let names = files::names(&partial.folder);
            Found::Names(partial.matches(names))
        }
        Read::KeptList => Found::KeptList(keeper.list()),
        Read::Kept(id) => match store::read(&id) {
            Ok(incoming) => Found::Problem(Box::new(incoming)),
            Err(error) => cannot_open(format!("{error:#}")),
        },
    }
}

fn open(path: &Path) -> Found {
    let text = match files::read(path) {
        Ok(text) => text,
        Err(message) => return cannot_open(message),
    };
    match Incoming::parse(&text, Source::File(files::stamp(path))) {
        Ok(incoming) => Found::Problem(Box::new(incoming)),
        Err(error) => cannot_open(error.in_file(&path.to_string_lossy()).to_string()),
    }
}

/// A terminal pastes the path of a file that is dragged into it.
fn paste(pasted: String) -> Found {
    const LONGEST_PATH: usize = 4096;
    if pasted.len() <= LONGEST_PATH {
        let path = paths::typed(&paths::pasted(&pasted));
        if path.is_absolute() && path.exists() {
            return open(&path);
        }
    }
    let text = Text::from(pasted.as_str());
    match Incoming::parse(&text, Source::Unsaved("pasted".to_owned())) {
        Ok(incoming) => Found::Problem(Box::new(incoming)),
        Err(error) if Problem::resembles(&text) => {
            Found::Refusal("Cannot paste", error.to_string())
        }
        Err(_) => Found::OtherPaste(pasted),
    }
}

fn cannot_open(text: String) -> Found {
    Found::Refusal("Cannot open", text)
}
