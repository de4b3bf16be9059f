//! Typing or pasting the editor's rows as they stand in a file: the owners, and then each pattern.

use ringnim::sticks::{MAX_PATTERNS, Puzzle, Stick, Sticks};

use crate::tui::sticks::draft::{Change, Draft, Row, marked};
use crate::tui::ui::context::Context;
use crate::tui::ui::prompt::{LineEdit, Prompt, complaint};

pub struct Typing {
    pub prompt: Prompt,
}

#[derive(Clone)]
pub enum Typed {
    Edit(LineEdit),
    Enter,
    Stop,
}

impl Typing {
    pub fn new(text: &str) -> Typing {
        Typing {
            prompt: Prompt::new(text),
        }
    }

    /// What the text makes of a row so far. Sticks that it has not reached keep their owner, and are in no pattern.
    pub fn change(&self, draft: &Draft, row: Row) -> Option<Change> {
        let symbols = self.prompt.text().chars().filter(|it| it.is_alphanumeric());
        let count = symbols.clone().count();
        let kept = match row {
            Row::Owners => draft.alice & Stick::all().skip(count).collect(),
            Row::Pattern(_) => Sticks::NONE,
        };
        let sticks = kept | marked(symbols);
        (!sticks.is_empty() && count > 0).then_some(Change::Set(row, sticks))
    }

    /// Puts each finished row into the draft, and goes on to the next. Returns nothing once the typing has ended.
    pub fn update(
        mut self,
        typed: Typed,
        draft: &mut Draft,
        row: &mut Row,
        context: &mut Context,
    ) -> Option<Typing> {
        let rows = match typed {
            Typed::Edit(LineEdit::Paste(text)) if text.contains(['\n', '\r']) => {
                self.prompt.text().to_owned() + &text
            }
            Typed::Edit(edit) => {
                self.prompt.edit(edit, context);
                return Some(self);
            }
            Typed::Enter if !self.prompt.text().trim().is_empty() => self.prompt.text().to_owned(),
            Typed::Enter | Typed::Stop => return None,
        };
        for text in rows.split(['\n', '\r']) {
            match read(text, *row, context) {
                Ok(None) => {}
                Ok(Some(sticks)) => {
                    *draft = std::mem::take(draft).changed(Change::Set(*row, sticks));
                    *row = Row::at(row.index() + 1);
                }
                Err(cause) => {
                    context.warn(cause);
                    return Some(Typing::new(text));
                }
            }
        }
        Some(Typing::new(""))
    }
}

/// The sticks of a row. A blank line, a `#` line and the number of patterns give none. The error is a sentence.
fn read(text: &str, row: Row, context: &mut Context) -> Result<Option<Sticks>, String> {
    let digits = Some(text.trim()).filter(|digits| !digits.starts_with('0'));
    let count = digits.and_then(|digits| digits.parse::<usize>().ok());
    let sticks = match (row, count) {
        (Row::Owners, _) => Puzzle::parse_owners(text),
        (Row::Pattern(0), Some(count @ ..=MAX_PATTERNS)) => {
            context.say(format!(
                "{count} was taken for the number of patterns, which you need not type."
            ));
            Ok(None)
        }
        (Row::Pattern(MAX_PATTERNS..), _) if !text.trim().is_empty() => {
            return Err(format!("A puzzle has at most {MAX_PATTERNS} patterns."));
        }
        (Row::Pattern(number), _) => Puzzle::parse_pattern(text, number),
    };
    sticks.map_err(|error| complaint(&error))
}
