//! What can be typed at the prompt: operations, and commands that are words.

use ringnim::Player;
use ringnim::chess::{Board, Cell, Operation, Rule, Slide};
use ringnim::text::{Text, printable};

use crate::tui::action::{Action, Format, Question};
use crate::tui::example;

#[derive(Debug, PartialEq)]
pub enum Command {
    Edit(Operation),
    Do(Action),
    /// A question about a file, with its reply already given.
    File(Question, String),
}

pub struct Word {
    name: &'static str,
    arguments: &'static str,
    pub help: &'static str,
}

impl Word {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments)
            .trim_end()
            .to_owned()
    }
}

macro_rules! words {
    ($($name:literal $arguments:literal $help:literal)+) => {
        &[$(Word { name: $name, arguments: $arguments, help: $help }),+]
    };
}

pub static COMMANDS: &[Word] = words! {
    "insert" "CELL COLOR" "insert a piece"
    "delete" "CELL" "delete a piece"
    "undo" "" "undo a change, or take a move back"
    "redo" "" "redo it"
    "rule" "[formula|play]" "switch the rule that the table explains"
    "goto" "CELL" "show a cell"
    "goto" "op N" "go to an operation"
    "goto" "change" "go to the next change of winner"
    "goto" "disagreement" "go to the next disagreement of the rules"
    "play" "[alice|bob]" "play this board against the solver"
    "move" "CELL DISTANCE" "in a game: slide a piece; \"move\" may be left out"
    "hint" "" "show a winning move"
    "watch" "" "watch the solver play both sides"
    "leave" "" "in a game: return to the script"
    "hide" "" "hide or show the answers"
    "new" "N" "start an empty board of N cells"
    "example" "[NAME]" "open a built-in example"
    "open" "[FILE]" "open a file"
    "save" "[FILE]" "save the script in the judge's format"
    "check" "[FILE]" "check a program's answer, and go to its first fault"
    "mouse" "" "mouse off, to select text, and on again"
    "help" "" "show the help"
    "quit" "" "quit; q is enough"
};

/// Whether a line is meant as an operation rather than as a command or the header of a script.
pub fn is_operation(line: &str) -> bool {
    let first = line
        .trim_start()
        .split([' ', '\t', ',', ';'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    ["1", "2", "insert", "delete"].contains(&first.as_str()) || first.starts_with(['+', '-'])
}

/// Reads a line. While a game is being played, two numbers are a slide. The error is a sentence for the user.
pub fn parse(line: &str, board: &Board, playing: bool) -> Result<Command, String> {
    let line = line.trim();
    let (name, rest) = line
        .split_once(char::is_whitespace)
        .map_or((line, ""), |(name, rest)| (name, rest.trim()));
    let name = name.to_lowercase();
    if playing && name.starts_with(|c: char| c.is_ascii_digit()) {
        return parse(&format!("move {line}"), board, playing);
    }
    if is_operation(line) || !name.starts_with(char::is_alphabetic) {
        if playing {
            return Err("A game is on. Type \"leave\" to edit the script.".to_owned());
        }
        let operations = board.parse_operations(&Text::from(line));
        let operation = operations
            .map_err(|error| format!("{}; expected {}", error.cause(), error.expected()))?
            .pop();
        return operation
            .map(Command::Edit)
            .ok_or_else(|| "That is no operation.".to_owned());
    }

    let file = |question| {
        if rest.is_empty() {
            Command::Do(Action::Ask(question))
        } else {
            Command::File(question, rest.to_owned())
        }
    };
    let lower = rest.to_lowercase();
    let arguments: Vec<&str> = lower.split_whitespace().collect();
    let number = |word: &str| {
        word.parse::<u64>().map_err(|_| {
            format!(
                "\"{}\" is not a number in plain digits, up to 10^18.",
                printable(word)
            )
        })
    };
    let usage = || complaint(&name);
    Ok(Command::Do(match (name.as_str(), &arguments[..]) {
        ("open", _) => return Ok(file(Question::Open)),
        ("save", _) => return Ok(file(Question::Save(Format::Script))),
        ("check", _) => return Ok(file(Question::Answer)),
        ("undo", []) => Action::Undo,
        ("redo", []) => Action::Redo,
        ("rule", []) => Action::UseRule(None),
        ("rule", [rule]) => Action::UseRule(Some(Rule::named(rule).ok_or_else(usage)?)),
        ("goto", ["change"]) => Action::NextChange(1),
        ("goto", ["disagreement"]) => Action::NextDisagreement(1),
        ("goto", ["op" | "operation", step]) => {
            Action::GoTo(usize::try_from(number(step)?).unwrap_or(usize::MAX))
        }
        ("goto", [cell] | ["cell", cell]) => match number(cell).map_err(|_| usage())? {
            cell if (1..=board.cells()).contains(&cell) => Action::Focus(Cell(cell)),
            cell => return Err(format!("Cell {cell} is outside 1..{}.", board.cells())),
        },
        ("play", []) => Action::PlayAs(Player::Alice),
        ("play", [side]) => Action::PlayAs(Player::named(side).ok_or_else(usage)?),
        ("move" | "leave", _) if !playing => {
            return Err("No game is on. Type \"play\" to start one.".to_owned());
        }
        ("move", [cell, distance]) => Action::Slide(Slide {
            cell: Cell(number(cell)?),
            distance: number(distance)?,
        }),
        ("leave", []) => Action::Back,
        ("hint", []) => Action::Hint,
        ("watch", []) => Action::Autoplay,
        ("hide", []) => Action::Hide,
        ("new", [cells]) => Action::New(
            Board::new(number(cells)?)
                .map_err(|error| format!("Refused: {error}."))?
                .cells(),
        ),
        ("example", []) => Action::Examples,
        ("example", [title]) => match example::CHESS
            .iter()
            .position(|example| example.title == *title)
        {
            Some(index) => Action::Example(index),
            None => {
                return Err(format!(
                    "The examples are: {}.",
                    arguments_of("example").join(", ")
                ));
            }
        },
        ("mouse", []) => Action::ToggleMouse,
        ("help", []) => Action::Help,
        ("quit" | "q" | "exit", []) => Action::Quit,
        _ => return Err(usage()),
    }))
}

/// How a command is used, or which one was probably meant.
fn complaint(name: &str) -> String {
    let usages: Vec<String> = COMMANDS
        .iter()
        .filter(|word| word.name == name)
        .map(Word::usage)
        .collect();
    let distance = |word: &&Word| {
        if word.name.starts_with(name) {
            0
        } else {
            strsim::osa_distance(word.name, name)
        }
    };
    match COMMANDS
        .iter()
        .min_by_key(distance)
        .filter(|word| distance(word) <= 1 + name.len().min(4) / 4)
    {
        _ if !usages.is_empty() => format!("Use: {}", usages.join(", or ")),
        Some(word) => format!(
            "There is no command \"{}\". Did you mean \"{}\"?",
            printable(name),
            word.name
        ),
        None => format!(
            "There is no command \"{}\". Type \"help\" for the list.",
            printable(name)
        ),
    }
}

fn arguments_of(name: &str) -> Vec<&'static str> {
    match name {
        "rule" => Rule::BOTH.map(Rule::name).to_vec(),
        "goto" => vec!["op", "change", "disagreement"],
        "play" => vec!["alice", "bob"],
        "example" => example::CHESS.iter().map(|example| example.title).collect(),
        _ => Vec::new(),
    }
}

/// The rest of the word that is being typed, if it begins a command or one of its arguments.
pub fn completion(line: &str) -> &'static str {
    let (candidates, typed) = match line.trim_start().split_once(' ') {
        Some((name, typed)) => (arguments_of(name), typed),
        None => (
            COMMANDS.iter().map(|word| word.name).collect(),
            line.trim_start(),
        ),
    };
    candidates
        .iter()
        .find_map(|word| word.strip_prefix(typed))
        .filter(|_| !typed.is_empty())
        .unwrap_or_default()
}

/// The path that is being typed, if the line's command takes one.
pub fn path(line: &str) -> Option<&str> {
    let (name, rest) = line.trim_start().split_once(' ')?;
    COMMANDS
        .iter()
        .any(|word| word.name.eq_ignore_ascii_case(name) && word.arguments == "[FILE]")
        .then_some(rest)
}

/// A reminder of the commands that a line could become.
pub fn hint(line: &str) -> Option<String> {
    let name = line.split_whitespace().next()?;
    let matching: Vec<&Word> = COMMANDS
        .iter()
        .filter(|word| word.name.starts_with(name))
        .collect();
    match matching[..] {
        [] => None,
        [word] => Some(format!("{}: {}", word.usage(), word.help)),
        _ => Some(
            matching
                .iter()
                .map(|word| word.usage())
                .collect::<Vec<_>>()
                .join("   "),
        ),
    }
}
