//! What a line at the prompt means: a line of a script, or a command.

mod run;
mod words;

use std::path::PathBuf;

use ringnim::Player;
use ringnim::chess::{
    Board, BoardError, Cell, Color, Layout, MAX_ENTRIES, Operation, Piece, Rule, Script,
};
use ringnim::text::{Text, printable};

pub use self::words::{WORDS, completion, is_command, reminder, typed_path};
use super::examples::EXAMPLES;
use super::work::{Count, Expected, Promise, Work};
use crate::tui::ui::example::Example;
use crate::tui::ui::paths;
use crate::tui::work::Direction;

#[derive(Clone)]
pub enum Command {
    Apply(Operation),
    /// Adds a piece to the starting board of a script that is being typed.
    AddPiece(Piece),
    /// Gives such a script its number of operations.
    Announce(usize),
    /// Starts an empty board, which expects the promised lines.
    Start(Box<Script>, Promise),
    Flip,
    UseColor(Color),
    Travel(Direction),
    SwitchRule,
    UseRule(Rule),
    ShowCell(Cell),
    GoToStep(usize),
    Seek(Landmark, Way),
    ChoosePairing,
    PlayAs(Player),
    Train,
    Advise,
    Watch,
    ToggleAnswers,
    ShowAnswers,
    ChooseExample,
    OpenExample(&'static Example),
    Open(Option<PathBuf>),
    Save(Option<PathBuf>),
    Check(Option<PathBuf>),
    Export,
    Resume,
    ToggleMouse,
    Help,
    Quit,
}

/// A kind of step that is worth going to.
#[derive(Clone, Copy)]
pub enum Landmark {
    Change,
    Disagreement,
    Fault,
}

#[derive(Clone, Copy)]
pub enum Way {
    Back,
    Forward,
}

/// Why a line gives no command.
pub enum Unread {
    /// A sentence for the user.
    Refused(String),
    /// It must be checked against the board, which a job has.
    NeedsBoard,
}

impl From<String> for Unread {
    fn from(reason: String) -> Unread {
        Unread::Refused(reason)
    }
}

impl From<BoardError> for Unread {
    fn from(error: BoardError) -> Unread {
        Unread::Refused(format!("Refused: {error}."))
    }
}

/// Whether a line is meant as an operation rather than as a command or the header of a script.
pub fn is_operation(line: &str) -> bool {
    let first = line
        .trim_start()
        .split([' ', '\t', ',', ';'])
        .next()
        .unwrap_or_default();
    ["1", "2", "insert", "delete"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(first))
        || first.starts_with(['+', '-'])
}

pub fn read(line: &str, work: &Work, board: Option<&Board>) -> Result<Command, Unread> {
    let line = line.trim();
    let is_word = line.starts_with(char::is_alphabetic);
    if is_word && !is_operation(line) {
        return read_command(line, work);
    }
    let numbers: Option<Vec<u64>> = line
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect();
    match (work.expected(), numbers.as_deref()) {
        (Expected::Piece { .. }, _) => read_piece(line, board),
        (Expected::Count, Some(&[count])) => Ok(Command::Announce(entry_count(count)?)),
        (Expected::Count, _) => Err("The number of operations comes next, alone on its line."
            .to_owned()
            .into()),
        (Expected::Anything, Some(sizes @ ([_, _] | [_, _, _]))) if !is_operation(line) => {
            start(sizes)
        }
        (Expected::Operation { .. } | Expected::Anything, _) => {
            read_operation(line, board).map(Command::Apply)
        }
    }
}

fn read_operation(line: &str, board: Option<&Board>) -> Result<Operation, Unread> {
    let operations = board
        .ok_or(Unread::NeedsBoard)?
        .parse_operations(&Text::from(line));
    let mut operations =
        operations.map_err(|error| format!("{}; expected {}", error.cause(), error.expected()))?;
    Ok(operations
        .pop()
        .ok_or_else(|| "That is no operation.".to_owned())?)
}

fn read_piece(line: &str, board: Option<&Board>) -> Result<Command, Unread> {
    let refusal = || {
        "A piece comes next, as CELL COLOR. Esc on an empty line stops expecting it."
            .to_owned()
            .into()
    };
    if line.split_whitespace().count() != 2 {
        return Err(refusal());
    }
    match read_operation(&format!("1 {line}"), board)? {
        Operation::Insert(piece) => Ok(Command::AddPiece(piece)),
        Operation::Delete(_) => Err(refusal()),
    }
}

/// From `N`, `N M` or `N M Q`.
fn start(sizes: &[u64]) -> Result<Command, Unread> {
    let (cells, pieces, layout, operations) = match *sizes {
        [cells] => (cells, 0, Layout::Standard, Count::Known(0)),
        [cells, pieces] => (cells, pieces, Layout::Contest, Count::ToCome),
        [cells, pieces, count] => (
            cells,
            pieces,
            Layout::Standard,
            Count::Known(entry_count(count)?),
        ),
        _ => return Err(words::complaint("new").into()),
    };
    let script = Script::with_pieces(cells, Vec::new(), layout)?;
    if pieces > cells {
        let crowded = BoardError::Crowded { pieces, cells };
        return Err(format!(
            "That is no operation, which starts with 1 or 2, and no header: {crowded}."
        )
        .into());
    }
    Ok(Command::Start(
        Box::new(script),
        Promise {
            pieces: entry_count(pieces)?,
            operations,
        },
    ))
}

fn entry_count(count: u64) -> Result<usize, BoardError> {
    usize::try_from(count)
        .ok()
        .filter(|&count| count <= MAX_ENTRIES)
        .ok_or(BoardError::TooLong)
}

fn read_command(line: &str, work: &Work) -> Result<Command, Unread> {
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (name, rest) = (name.to_lowercase(), rest.trim());
    let path = (!rest.is_empty()).then(|| paths::typed(rest));
    let lower_case = rest.to_lowercase();
    let arguments: Vec<&str> = lower_case.split_whitespace().collect();
    let usage = || words::complaint(&name);
    Ok(match (name.as_str(), &arguments[..]) {
        ("open", _) => Command::Open(path),
        ("save", _) => Command::Save(path),
        ("check", _) => Command::Check(path),
        ("flip", []) => Command::Flip,
        ("color", [_]) => Command::UseColor(rest.parse().map_err(|_| usage())?),
        ("undo", []) => Command::Travel(Direction::Undo),
        ("redo", []) => Command::Travel(Direction::Redo),
        ("rule", []) => Command::SwitchRule,
        ("rule", [rule]) => Command::UseRule(Rule::named(rule).ok_or_else(usage)?),
        ("goto", ["op" | "operation", step]) => go_to_step(number(step)?, work)?,
        ("goto" | "next", [what]) if landmark(what).is_some() => {
            Command::Seek(landmark(what).ok_or_else(usage)?, Way::Forward)
        }
        ("back", [what]) => Command::Seek(landmark(what).ok_or_else(usage)?, Way::Back),
        ("goto", [cell] | ["cell", cell]) => show_cell(number(cell).map_err(|_| usage())?, work)?,
        ("play", []) => Command::ChoosePairing,
        ("play", [side]) => Command::PlayAs(Player::named(side).ok_or_else(usage)?),
        ("train", []) => Command::Train,
        ("hint", []) => Command::Advise,
        ("watch", []) => Command::Watch,
        ("hide", []) => Command::ToggleAnswers,
        ("show", []) => Command::ShowAnswers,
        ("new", sizes) => start(
            &sizes
                .iter()
                .map(|size| number(size))
                .collect::<Result<Vec<u64>, String>>()?,
        )?,
        ("example", []) => Command::ChooseExample,
        ("example", [title]) => Command::OpenExample(
            EXAMPLES
                .iter()
                .find(|example| example.title == *title)
                .ok_or_else(usage)?,
        ),
        ("export", []) => Command::Export,
        ("resume", []) => Command::Resume,
        ("mouse", []) => Command::ToggleMouse,
        ("help", []) => Command::Help,
        ("quit" | "q" | "exit", []) => Command::Quit,
        _ => return Err(usage().into()),
    })
}

pub fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| {
        format!(
            "\"{}\" is not a number in plain digits, up to 10^18.",
            printable(word)
        )
    })
}

fn landmark(word: &str) -> Option<Landmark> {
    match word {
        "change" => Some(Landmark::Change),
        "disagreement" => Some(Landmark::Disagreement),
        "fault" => Some(Landmark::Fault),
        _ => None,
    }
}

fn go_to_step(step: u64, work: &Work) -> Result<Command, String> {
    let last = work.revision.last_step();
    let step = usize::try_from(step).ok().filter(|&step| step <= last);
    step.map(Command::GoToStep)
        .ok_or_else(|| format!("The operations go up to {last}."))
}

fn show_cell(cell: u64, work: &Work) -> Result<Command, String> {
    let cells = work.revision.opened().cells();
    if (1..=cells).contains(&cell) {
        Ok(Command::ShowCell(Cell(cell)))
    } else {
        Err(format!("Cell {cell} is outside 1..{cells}."))
    }
}
