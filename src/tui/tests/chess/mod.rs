//! The Chess tab, used by its keys, its prompt and the mouse.

mod board;
mod checking;
mod editing;
mod hiding;
mod jobs;
mod line;
mod playing;
mod rules;
mod typing;
mod work;

use std::fs;

use ringnim::chess::{Board, Cell, Script, Slide};

use super::explorer::Explorer;
use crate::tui::app::Dialog;
use crate::tui::game::Activity;

/// Five pieces of two colors.
pub const FIVE_PIECES: &str = "15 5 0\n3 red\n6 red\n8 blue\n12 blue\n14 red\n";

/// The Chess tab, with a script pasted into it.
pub fn with_script(script: &str) -> Explorer {
    let mut explorer = Explorer::chess();
    explorer.paste(script);
    // A paste of one short line waits in the prompt.
    if !explorer.app.prompt.is_empty() {
        explorer.press("enter");
    }
    explorer
}

/// The Chess tab as it starts, with pieces on 7, 8, 10 and 13, and no operation.
pub fn first_board() -> Explorer {
    let mut explorer = Explorer::new();
    explorer.press("tab");
    explorer
}

impl Explorer {
    /// The document's script, without what is only typed.
    pub fn script(&self) -> &Script {
        &self.chess_game().open.script
    }

    /// The script's operations, as the problem writes them.
    pub fn operations(&self) -> Vec<String> {
        let operations = self.script().operations();
        operations.map(ToString::to_string).collect()
    }

    /// How many operations lead to the script's board, and how many there are.
    pub fn operation_of(&self) -> (usize, usize) {
        (self.chess_game().open.step, self.script().last_step())
    }

    /// The script's board that is shown, which may be the result of what is typed.
    pub fn shown_board(&self) -> &Board {
        self.chess_game().timeline().unwrap().board()
    }

    /// The slides that lead to the position, each from and to.
    pub fn slides_played(&self) -> Vec<(u64, u64)> {
        let line = self.chess_game().shown_line();
        let slides = line.into_iter().flat_map(|line| line.game().history());
        slides.map(from_and_to).collect()
    }

    /// The slide that is typed or aimed, from and to.
    pub fn aimed_slide(&self) -> Option<(u64, u64)> {
        self.chess_game().shown_slide().map(from_and_to)
    }
}

fn from_and_to(
    Slide {
        cell: Cell(from),
        distance,
    }: Slide,
) -> (u64, u64) {
    (from, from - distance)
}

fn activity(explorer: &Explorer) -> Activity {
    explorer.app.board().game.activity()
}

fn is_hidden(explorer: &Explorer) -> bool {
    explorer.app.board().game.is_hidden()
}

fn has_unsaved_work(explorer: &Explorer) -> bool {
    explorer.app.document().has_unsaved_work()
}

/// Whether a message that has to be closed is on the screen.
fn has_report(explorer: &Explorer) -> bool {
    matches!(explorer.app.dialogs.last(), Some(Dialog::Article(_)))
}

/// The text that saving writes.
fn saved(explorer: &mut Explorer) -> String {
    fs::read_to_string(explorer.enter("save a.in").path("a.in")).unwrap()
}

/// The text that an export of some kind writes.
fn exported(explorer: &mut Explorer, kind: &str) -> String {
    let _ = fs::remove_file(explorer.path("exported"));
    explorer.enter(&format!("export {kind} exported"));
    fs::read_to_string(explorer.path("exported")).unwrap()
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
pub fn bracketed(explorer: &mut Explorer) -> Vec<u64> {
    let screen = explorer.screen();
    let row = screen.lines().find(|line| line.contains('╭'));
    let numbers = row.unwrap_or_default().split(|c: char| !c.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).collect()
}
