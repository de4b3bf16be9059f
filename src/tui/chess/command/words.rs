//! The commands' names and help, and completing them.

use ringnim::chess::Rule;
use ringnim::text::printable;

use crate::tui::chess::examples::EXAMPLES;

pub struct Word {
    /// Its name, and then its arguments.
    pub usage: &'static str,
    pub help: &'static str,
}

impl Word {
    fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

const fn word(usage: &'static str, help: &'static str) -> Word {
    Word { usage, help }
}

/// Where two start alike, the first is the one that is completed.
pub static WORDS: &[Word] = &[
    word("insert CELL COLOR", "insert a piece, as in insert 4 red"),
    word("delete CELL", "delete a piece, as in delete 5"),
    word("flip", "find an operation that changes the winner"),
    word("color COLOR", "ask what inserting this color would do"),
    word("undo", "undo a change"),
    word("redo", "redo it"),
    word(
        "rule [formula|play]",
        "switch between the formula and the game played out",
    ),
    word(
        "play [alice|bob]",
        "play this board out, or return to a game",
    ),
    word("train", "find the winning slide on a fresh board"),
    word("hint", "name a winning slide"),
    word("watch", "watch the solver play both sides"),
    word("goto CELL", "show a cell"),
    word("goto op N", "go to an operation"),
    word("new N", "start an empty board of N cells"),
    word(
        "next WHAT",
        "go to the next change (of winner), disagreement (of the rules) or fault (a wrong line of a checked answer)",
    ),
    word("back WHAT", "go back to the last such step"),
    word("example [NAME]", "open a built-in example"),
    word("open [FILE]", "open a file"),
    word("save [FILE]", "save the script, with its comments"),
    word(
        "export",
        "write a diagram or a handout, or write or copy the script without its comments",
    ),
    word(
        "check [FILE]",
        "check a program's Alice and Bob lines, which you can also just paste",
    ),
    word("hide", "hide or show the answers"),
    word("show", "show them again"),
    word("resume", "list unsaved work"),
    word("mouse", "mouse off, to select text, and on again"),
    word("help", "show the help"),
    word("quit", "quit; q is enough"),
];

/// Whether a line starts with the name of a command.
pub fn is_command(line: &str) -> bool {
    let name = line.split_whitespace().next().unwrap_or_default();
    WORDS
        .iter()
        .any(|word| word.name().eq_ignore_ascii_case(name))
}

/// How a command is used, or which one was probably meant.
pub fn complaint(name: &str) -> String {
    let usages: Vec<&str> = WORDS
        .iter()
        .filter(|word| word.name() == name)
        .map(|word| word.usage)
        .collect();
    if !usages.is_empty() {
        return match &arguments_of(name)[..] {
            choices @ [_, ..] if matches!(name, "next" | "back" | "example") => {
                format!("After \"{name}\" comes one of: {}.", choices.join(", "))
            }
            _ => format!("Use: {}", usages.join(", or ")),
        };
    }
    let typos = |known: &&str| {
        if known.starts_with(name) {
            0
        } else {
            strsim::osa_distance(known, name)
        }
    };
    let most_typos = if name.len() < 4 { 1 } else { 2 };
    let nearest = WORDS.iter().map(Word::name).min_by_key(typos);
    let advice = match nearest.filter(|known| typos(known) <= most_typos) {
        Some(known) => format!("Did you mean \"{known}\"?"),
        None => "Type \"help\" for the list.".to_owned(),
    };
    format!("There is no command \"{}\". {advice}", printable(name))
}

fn arguments_of(name: &str) -> Vec<&'static str> {
    match name {
        "rule" => Rule::BOTH.map(Rule::name).to_vec(),
        "goto" => vec!["op"],
        "next" | "back" => vec!["change", "disagreement", "fault"],
        "play" => vec!["alice", "bob"],
        "example" => EXAMPLES.iter().map(|example| example.title).collect(),
        _ => Vec::new(),
    }
}

/// The rest of the word that is being typed, if it begins a command or one of its arguments.
pub fn completion(line: &str) -> &'static str {
    let (candidates, typed) = match line.trim_start().split_once(' ') {
        Some((name, typed)) => (arguments_of(name), typed),
        None => (WORDS.iter().map(Word::name).collect(), line.trim_start()),
    };
    let rest = candidates.iter().find_map(|word| word.strip_prefix(typed));
    rest.filter(|_| !typed.is_empty()).unwrap_or_default()
}

/// The path that is being typed, if the line's command takes one.
pub fn typed_path(line: &str) -> Option<&str> {
    let (name, rest) = line.trim_start().split_once(' ')?;
    let takes_path =
        |word: &Word| word.name().eq_ignore_ascii_case(name) && word.usage.ends_with("[FILE]");
    WORDS.iter().any(takes_path).then_some(rest)
}

/// A reminder of the commands that a line could become.
pub fn reminder(line: &str) -> Option<String> {
    let name = line.split_whitespace().next()?;
    let matching: Vec<&Word> = WORDS
        .iter()
        .filter(|word| word.name().starts_with(name))
        .collect();
    match matching[..] {
        [] => None,
        [word] => Some(format!("{}: {}", word.usage, word.help)),
        _ => Some(
            matching
                .iter()
                .map(|word| word.usage)
                .collect::<Vec<&str>>()
                .join("   "),
        ),
    }
}
