//! The problems in a folder, for a course and for a worksheet.

use std::cmp::Ordering;
use std::io;
use std::path::{Path, PathBuf};

use ringnim::Problem;
use ringnim::text::Text;

/// The `.in` and `.study` files of a folder, in the order of their names, in which 2 comes before 10.
///
/// `a.study` stands for the `a.in` beside it if both hold the same problem. Only such pairs are read.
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
    let studies: Vec<PathBuf> = files
        .iter()
        .filter(|path| has_extension(path, "study"))
        .cloned()
        .collect();
    files.retain(|path| !studies.iter().any(|study| stands_for(study, path)));
    Ok(files)
}

/// The folder that a path names a file in, which is the same however that was spelled.
pub fn folder_of(path: &Path) -> PathBuf {
    let folder = path.with_file_name(".");
    folder.canonicalize().unwrap_or(folder)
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
fn stands_for(study: &Path, input: &Path) -> bool {
    let read = |path: &Path| Problem::parse(&Text::open(path).ok()?).ok();
    study.file_stem() == input.file_stem()
        && has_extension(input, "in")
        && read(study)
            .zip(read(input))
            .is_some_and(|(study, input)| study.same_problem(&input))
}
