//! What a paste is: a line for the prompt, several operations, or an answer.

use ringnim::chess::{Excerpt, Timeline};
use ringnim::text::Text;
use ringnim::{Player, Problem};

use super::line;
use super::open_script::OpenScript;
use super::state::Edit;

/// Its first line that is neither blank, nor a comment, nor the fence of a code block. The start of a paste is enough
/// to tell its kind.
fn first_line(pasted: &str) -> Option<&str> {
    const BYTES: usize = 4096;
    let pasted = pasted.trim_start();
    let mut ends = (0..=pasted.len().min(BYTES)).rev();
    let head = ends.find_map(|end| pasted.get(..end))?;
    let mut lines = head.split(['\n', '\r']).map(str::trim);
    lines.find(|line| line.starts_with(|first| !"#`~".contains(first)))
}

/// Whether it is one line that could have been typed.
pub fn is_for_prompt(pasted: &str) -> bool {
    const MOST_FIELDS: usize = 3;
    let line = pasted.trim();
    line.starts_with(|first| line::SIGNS_AND_DIGITS.contains(first) || "id".contains(first))
        && line.split_whitespace().nth(MOST_FIELDS).is_none()
        && !line.contains(['\n', '\r'])
}

/// Whether it starts with `Alice` or `Bob` lines.
pub fn is_answer(pasted: &str) -> bool {
    let is_name = |word: &str| Player::named(word).is_some();
    first_line(pasted).is_some_and(|line| line.split_whitespace().take(2).all(is_name))
}

/// Whether it can be neither a path nor a whole problem.
pub fn is_surely_ours(pasted: &str) -> bool {
    let first = first_line(pasted).unwrap_or_default();
    is_answer(pasted)
        || starts_no_script(first)
        || line::is_operation(first) && is_for_prompt(pasted)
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

/// The script with a paste's operations, their comments and its rule, if all are legal. The error is a text for the user.
pub fn edit(pasted: &str, old: &OpenScript, timeline: &Timeline) -> Result<Edit, String> {
    let text = Text::from(pasted);
    let starts_as_operations = first_line(pasted).is_some_and(line::is_operation);
    let Excerpt { steps, rule } = match timeline.board().parse_excerpt(&text) {
        Ok(excerpt) if excerpt.steps.is_empty() => Err("The paste holds no operation.".to_owned()),
        Ok(excerpt) => Ok(excerpt),
        Err(error) if starts_as_operations => Err(error.to_string()),
        Err(error) => Err(Problem::parse(&text).err().unwrap_or(error).to_string()),
    }?;
    let end = old.step + steps.len();
    let mut edited = timeline.edited(0, steps).map_err(line::refusal)?;
    edited.script.set_rule(rule.unwrap_or(old.script.rule()));
    Ok(Edit::new(old, edited, end))
}
