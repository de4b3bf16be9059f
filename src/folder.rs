//! The problems in a folder, for a course and for a worksheet.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use ringnim::Problem;
use ringnim::text::Text;

/// The `.in` and `.study` files of a folder, in the order of their names, in which 2 comes before 10.
/// A study may [stand for an input](without_repeats).
pub fn problem_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let is_problem = has_extension(&path, "in") || has_extension(&path, "study");
        // A name that starts with a dot is some program's own file.
        if is_problem && !stem(&path).starts_with('.') && path.is_file() {
            files.push(path);
        }
    }
    files.sort_by(|first, second| by_name(first, second));
    Ok(without_repeats(files, |path| Some(path.clone())))
}

/// Leaves out each `a.in` for which the list has the `a.study` beside it, if both hold the same problem. The study takes
/// the earlier of their places. Only such pairs are read.
pub fn without_repeats<T>(items: Vec<T>, path_of: impl Fn(&T) -> Option<PathBuf>) -> Vec<T> {
    let paths: Vec<Option<PathBuf>> = items.iter().map(path_of).collect();
    let ending_in = |extension: &'static str| {
        let numbered = paths.iter().enumerate();
        let numbered = numbered.filter_map(|(place, path)| Some((place, path.as_deref()?)));
        numbered.filter(move |(_, path)| has_extension(path, extension) && path.is_file())
    };
    let key = |path: &Path| (folder_of(path), path.file_stem().map(OsStr::to_owned));
    let mut studies: HashMap<_, (usize, &Path)> = ending_in("study")
        .map(|study| (key(study.1), study))
        .collect();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    for (input_place, input) in ending_in("in") {
        if let Some((place, study)) = studies.get_mut(&key(input))
            && hold_same_problem(study, input)
        {
            let study = items[*place].take();
            items[input_place] = None;
            *place = input_place.min(*place);
            items[*place] = study;
        }
    }
    items.into_iter().flatten().collect()
}

/// The folder that a path names a file in, which is the same however that was spelled.
pub fn folder_of(path: &Path) -> PathBuf {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}

/// The extension is left out at first, so that `2.in` comes before `2.5.in`.
fn by_name(first: &Path, second: &Path) -> Ordering {
    alphanumeric_sort::compare_str(stem(first), stem(second)).then_with(|| first.cmp(second))
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// A file that cannot be read stands for no other, so that it is reported when it is opened.
fn hold_same_problem(study: &Path, input: &Path) -> bool {
    let read = |path: &Path| Problem::parse(&Text::open(path).ok()?).ok();
    read(study)
        .zip(read(input))
        .is_some_and(|(study, input)| study.same_problem(&input))
}
