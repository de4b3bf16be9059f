//! What a paste is: a line for the prompt, operations, an answer, or something for the other tab.

use ringnim::chess::{Board, Operation};
use ringnim::sticks::Stick;
use ringnim::text::Text;
use ringnim::{Player, Problem};

use super::command;
use crate::tui::ui::prompt::Prompt;

pub const STICKS_MOVES: &str = "That looks like a list of sticks moves, as pairs of pattern and rotation. Press Tab, and paste it on Sticks.";

/// The start of a paste, which is enough to tell its kind.
fn head(pasted: &str) -> &str {
    let pasted = pasted.trim_start();
    let mut ends = (0..=pasted.len().min(Prompt::LONGEST)).rev();
    ends.find_map(|end| pasted.get(..end)).unwrap_or_default()
}

/// The lines of its start that are neither blank, nor comments, nor the fence of a code block.
fn first_lines(pasted: &str) -> impl Iterator<Item = &str> {
    let lines = head(pasted).split(['\n', '\r']).map(str::trim);
    lines.filter(|line| line.starts_with(|first| !"#`~".contains(first)))
}

pub fn is_one_line(pasted: &str) -> bool {
    !pasted.trim().contains(['\n', '\r'])
}

/// Whether it starts with `Alice` or `Bob` lines.
pub fn is_answer(pasted: &str) -> bool {
    let first = first_lines(pasted).next();
    first.is_some_and(|line| {
        line.split_whitespace()
            .take(2)
            .all(|word| Player::named(word).is_some())
    })
}

/// Whether it can be neither a path nor a whole problem.
pub fn is_surely_ours(pasted: &str) -> bool {
    let Some(first) = first_lines(pasted).next() else {
        return false;
    };
    let is_short_line = pasted.len() <= Prompt::LONGEST && is_one_line(pasted);
    is_answer(pasted)
        || starts_no_script(first)
        || is_short_line && (command::is_operation(first) || command::is_command(first))
}

/// Whether a line is an operation that no script starts with. `1 1 5` may be the header of a board of one cell.
fn starts_no_script(line: &str) -> bool {
    let number = |word: &str| word.parse::<u64>().ok();
    match line.split_whitespace().collect::<Vec<&str>>()[..] {
        ["1", cell, _] => number(cell).is_some_and(|cell| cell > 1),
        ["2", cell] => number(cell).is_some_and(|cell| cell > 2),
        ["insert", cell, _] | ["delete", cell] => number(cell).is_some(),
        [signed] | [signed, _] => signed.strip_prefix(['+', '-']).and_then(number).is_some(),
        _ => false,
    }
}

/// Whether it is pairs of a pattern and a rotation, as in `(1,0) (1,23)` or `Alice 2 1 0 1 23`.
pub fn looks_like_sticks_moves(pasted: &str) -> bool {
    const ROTATIONS: u64 = Stick::COUNT as u64;
    let head = head(pasted);
    let words = head.split(|c: char| c.is_whitespace() || "(),;".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let (moves, is_marked) = match &words[..] {
        [name, _turns, moves @ ..] if Player::named(name).is_some() => (moves, true),
        moves => (moves, head.starts_with('(')),
    };
    let is_pair = |pair: &[&str]| match pair {
        [pattern, rotation] => {
            pattern.parse::<u64>().is_ok()
                && rotation
                    .parse()
                    .is_ok_and(|rotation: u64| rotation < ROTATIONS)
        }
        _ => false,
    };
    // A few bare numbers are more likely a mistyped operation.
    let fewest_numbers = if is_marked { 2 } else { 6 };
    let is_operation = |line: &str| {
        matches!(
            line.split_whitespace().collect::<Vec<&str>>()[..],
            ["1", _, _] | ["2", _]
        )
    };
    moves.len() >= fewest_numbers
        && moves.chunks(2).all(is_pair)
        && !first_lines(pasted).all(is_operation)
}

/// The operations in a paste, if all are legal on the board. The error is a text for the user.
pub fn read_operations(pasted: &str, board: &Board) -> Result<Vec<Operation>, String> {
    let text = Text::from(pasted);
    let mut error = match board.parse_operations(&text) {
        Ok(operations) if operations.is_empty() => {
            return Err("The paste holds no operation.".to_owned());
        }
        Ok(operations) => return Ok(operations),
        Err(error) => error,
    };
    if !first_lines(pasted)
        .next()
        .is_some_and(command::is_operation)
    {
        error = Problem::parse(&text).err().unwrap_or(error);
    }
    Err(if looks_like_sticks_moves(pasted) {
        format!("{STICKS_MOVES}\n\nRead as chess: {error}")
    } else {
        error.to_string()
    })
}
