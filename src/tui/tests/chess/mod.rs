//! The Chess tab, used by its keys, its prompt and the mouse.

mod board;
mod checking;
mod editing;
mod gallery;
mod hiding;
mod jobs;
mod playing;
mod prompt;
mod rules;
mod screens;
mod why;
mod work;

use super::explorer::Explorer;

/// Five pieces of two colors.
const FIVE_PIECES: &str = "15 5 0\n3 red\n6 red\n8 blue\n12 blue\n14 red\n";

/// The Chess tab, with a script pasted into it.
fn with_script(script: &str) -> Explorer {
    let mut explorer = Explorer::chess();
    explorer.paste(script);
    explorer
}

/// The words of the first row on the screen that holds a text.
#[track_caller]
fn row_with(explorer: &mut Explorer, text: &str) -> String {
    let screen = explorer.screen();
    let Some(row) = screen.lines().find(|line| line.contains(text)) else {
        panic!("no {text:?} in\n{screen}")
    };
    row.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// The sizes in the brackets above the first board on the screen.
fn bracketed(explorer: &mut Explorer) -> Vec<u64> {
    let screen = explorer.screen();
    let row = screen.lines().find(|line| line.contains('╭'));
    let numbers = row.unwrap_or_default().split(|c: char| !c.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).collect()
}
