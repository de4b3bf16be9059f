//! The one prompt, and what its tests share.

mod before_enter;
mod keys;
mod lines;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::tui::app::Meaning;
use crate::tui::tests::Explorer;
use crate::tui::ui::target::Tab;
use crate::tui::words::Verb;

const BOARD: &str = "12 2 1\n3 red\n7 red\n1 10 blue\n";
const EXERCISE: &str = "5 2 0\n2 a\n5 b\n# rule: play\n# exercise\n";
const STUDY: &str = "ringnim study 2\ntitle Lesson one\nABABABABABABABABABABABAB\n2\n\
    110000000000000000000001\n101000000000000000000010\ncomment 0 Who wins here?\n\
    line 1 0 1 23 1 6 1 22 0 11 1 21 1 16\nline 1 0 0 5\nplace 0 0\n";

/// An explorer that was started with a file.
fn with_file(name: &str, text: &str) -> Explorer {
    let explorer = Explorer::new();
    fs::write(explorer.path(name), text).unwrap();
    explorer.opening(&[name])
}

/// The files in the explorer's folder, with their texts. The state folder is not among them.
fn files(explorer: &Explorer) -> BTreeMap<PathBuf, String> {
    let entries = fs::read_dir(explorer.path("")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let with_text = |path: PathBuf| Some((path.clone(), fs::read_to_string(path).ok()?));
    paths.filter_map(with_text).collect()
}

fn text(explorer: &Explorer) -> &str {
    explorer.app.prompt.text()
}

/// The action that Enter would run or complete.
fn verb(explorer: &Explorer) -> Option<Verb> {
    match &explorer.app.prompt.meaning {
        Meaning::Ready(command, _) => Some(command.verb),
        Meaning::Incomplete(word) => Some(word.verb),
        _ => None,
    }
}

/// The lines in the list above the prompt.
fn listed(explorer: &Explorer) -> Vec<&str> {
    let items = explorer.app.prompt.list.iter().flat_map(|list| &list.items);
    items.map(|item| item.choice.as_str()).collect()
}

/// A line as it is, in capitals, and with a capital at the start. The color teal stays as it is.
fn in_letter_cases(line: &str) -> [String; 3] {
    let capitals = line.to_uppercase().replace("TEAL", "teal");
    let sentence = format!("{}{}", &capitals[..1], &line[1..]);
    [line.to_owned(), capitals, sentence]
}

/// A file, and the lines that lead to a state.
type Opening = (&'static str, &'static [&'static str]);

const OPENINGS: [Opening; 19] = [
    (BOARD, &["+1 red"]),
    (STUDY, &["1 6"]),
    (BOARD, &[]),
    (BOARD, &["hide"]),
    (BOARD, &["try"]),
    (BOARD, &["7 to 5", "forward"]),
    (BOARD, &["play bob"]),
    (BOARD, &["autoplay"]),
    (BOARD, &["9 2 1", "4 red"]),
    (BOARD, &["best", "end"]),
    (EXERCISE, &[]),
    (EXERCISE, &["5 3"]),
    (STUDY, &[]),
    (STUDY, &["hide"]),
    (STUDY, &["try"]),
    (STUDY, &["play bob"]),
    (STUDY, &["edit"]),
    (STUDY, &["new"]),
    (STUDY, &["end"]),
];

fn opened((problem, lines): Opening) -> Explorer {
    let mut explorer = with_file("problem", problem);
    for line in lines {
        assert!(!explorer.enter(line).has_warned(), "{line}");
    }
    explorer
}

/// The documents, the user's files and the modes, as a text.
fn state(explorer: &Explorer) -> String {
    let (app, board) = (&explorer.app, explorer.app.board());
    let content = match board.tab() {
        Tab::Sticks => {
            let work = &explorer.sticks_game().work;
            format!("{} {:?}", work.study, work.draft().rows())
        }
        Tab::Chess => format!(
            "{} {:?}",
            explorer.script().annotated(),
            explorer.operation_of()
        ),
    };
    let headings = Vec::from_iter(app.workspace.entries.iter().map(|it| it.heading()));
    let documents = (app.workspace.current(), headings, content, files(explorer));
    let game = &board.game;
    let position = (game.place(), game.activity(), game.aimed_name());
    let modes = (game.is_hidden(), board.is_in_game(), explorer.grade());
    let others = (app.dialogs.len(), app.autoplay, app.context.settings.mouse);
    let effects = (explorer.has_quit, &explorer.clipboard);
    format!("{documents:?} {position:?} {modes:?} {others:?} {effects:?}")
}
