//! The explorer without a terminal: events go in, and frames are read back as text.

mod chess;
mod contrast;
mod course;
#[cfg(unix)]
mod crashes;
mod documents;
mod exercises;
mod explorer;
mod keeping;
mod keys;
mod lessons;
mod manual;
mod monkey;
mod pictures;
mod prompt;
mod reasons;
mod safety;
mod saving;
mod screens;
mod state_files;
mod sticks;
mod svg;

use std::path::Path;

use self::explorer::Explorer;

/// Compares a generated part of the project with what is there. With `UPDATE=1`, writes it instead.
#[track_caller]
fn assert_current(file: &str, generate: impl FnOnce(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let present = std::fs::read_to_string(&path).unwrap_or_default();
    let generated = generate(&present);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, generated).unwrap();
    } else {
        assert!(
            present == generated,
            "{file} is out of date; run `UPDATE=1 cargo test --bin ringnim is_current`"
        );
    }
}
