//! Editing the puzzle, by flips or by typed rows. Each valid edit has a study of its own.

use ringnim::sticks::{MAX_PATTERNS, Move, Stick, Sticks, Study};

use super::aim::{row_after, stick_after};
use super::draft::{Change, Draft, Row, Spot, StudyAndDraft, marked};
use crate::tui::game::{Aim, Refusal, require};

pub struct Editor {
    /// It may be on the empty row below the last pattern.
    pub cursor: Spot,
    /// The study before this run of edits. Each edit carries its lines over afresh, so that a line which one flip cuts
    /// short is whole again when the flip is taken back.
    base: Study,
    /// The optimal line of that study, if it is known.
    optimal: Vec<Move>,
    /// For each pattern of the present study, its number in that one, unless it is new.
    origins: Vec<Option<usize>>,
}

/// A row as far as it has been typed.
pub struct TypedRow {
    /// There is none for the number of patterns, which a file has and the editor does not need.
    pub change: Option<Change>,
    /// What Enter does with it, or why it cannot be entered yet.
    pub effect: Result<String, Refusal>,
}

impl Editor {
    /// A cursor below the draft's rows comes up to them.
    pub fn new(work: &StudyAndDraft, optimal: Vec<Move>, cursor: Spot) -> Editor {
        let mut editor = Editor {
            cursor,
            base: work.study.clone(),
            optimal,
            origins: Draft::of(work.study.puzzle()).origins,
        };
        editor.move_cursor(Aim::Choose(0), &work.draft());
        editor
    }

    pub fn move_cursor(&mut self, aim: Aim, draft: &Draft) {
        let last_row = (draft.patterns.len() + 1).min(MAX_PATTERNS);
        self.cursor = Spot {
            row: Row::at(row_after(aim, self.cursor.row.index(), last_row)),
            stick: stick_after(aim, self.cursor.stick),
        };
    }

    /// Makes a draft the present one. Returns false if moves or comments had to be dropped.
    pub fn commit(&mut self, draft: Draft, work: &mut StudyAndDraft) -> bool {
        self.move_cursor(Aim::Choose(0), &draft);
        let Ok(puzzle) = draft.puzzle() else {
            work.invalid_draft = Some(draft);
            return true;
        };
        let in_base = |&origin: &Option<usize>| self.origins[origin?];
        self.origins = draft.origins.iter().map(in_base).collect();
        let is_base = &puzzle == self.base.puzzle() && self.origins == Draft::of(&puzzle).origins;
        let (study, is_whole) = match is_base {
            true => (self.base.clone(), true),
            false => self.base.carried_over(puzzle, &self.origins, &self.optimal),
        };
        *work = StudyAndDraft::new(study);
        is_whole
    }

    /// Reads owners or a pattern. A pattern goes into the cursor's row, or from the owners' row to the end of the list.
    pub fn read_row(&self, text: &str, draft: &Draft) -> Result<TypedRow, Refusal> {
        let symbols = symbols_of(text);
        let is_all = |allowed: &str| symbols.chars().all(|symbol| allowed.contains(symbol));
        // A file with one pattern has a 1 before it. Other numbers of 1s and 0s are far likelier to be patterns.
        let is_count_of_one = symbols == "1" && draft.patterns.is_empty();
        if is_count_of_one || is_pattern_count(&symbols) && !is_all("01") {
            let effect = Ok("skips the number of patterns, which you need not type".to_owned());
            let change = None;
            return Ok(TypedRow { change, effect });
        }
        let form = "A row has the owners, as A and B, or a pattern, as 1 and 0.";
        require(is_all("ABab") || is_all("01"), form)?;
        let (count, all, sticks) = (symbols.len(), Stick::COUNT, marked(symbols.chars()));
        require(count <= all, &format!("That is {count} of {all} sticks."))?;
        if is_all("ABab") {
            let untyped: Sticks = Stick::all().skip(count).collect();
            let change = Some(Change::Set(Row::Owners, sticks | (draft.alice & untyped)));
            let whole = require(count == all, &format!("That is {count} of {all} owners."));
            let effect = whole.map(|()| "sets the owners".to_owned());
            return Ok(TypedRow { change, effect });
        }
        require(!sticks.is_empty(), "A pattern needs at least one 1.")?;
        let pattern = match self.cursor.row {
            Row::Pattern(pattern) => pattern,
            Row::Owners => draft.patterns.len(),
        };
        let too_many = format!("A puzzle has at most {MAX_PATTERNS} patterns.");
        require(pattern < MAX_PATTERNS, &too_many)?;
        let padding = if count < all { ", padded with 0s" } else { "" };
        Ok(TypedRow {
            change: Some(Change::Set(Row::Pattern(pattern), sticks)),
            effect: Ok(format!("sets pattern {pattern}{padding}")),
        })
    }
}

fn symbols_of(text: &str) -> String {
    text.replace(
        |symbol: char| symbol.is_whitespace() || ",;".contains(symbol),
        "",
    )
}

fn is_pattern_count(symbols: &str) -> bool {
    let count = symbols.parse::<usize>();
    count.is_ok_and(|count| count <= MAX_PATTERNS)
}

/// Whether a line has nothing but owners, or nothing but digits.
pub fn looks_like_row(text: &str) -> bool {
    let symbols = symbols_of(text);
    let are_owners = symbols.chars().all(|symbol| "ABab".contains(symbol));
    are_owners || symbols.chars().all(|symbol| symbol.is_ascii_digit())
}
