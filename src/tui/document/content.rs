//! What a document needs of a game's study or script.

use ringnim::Problem;

use super::snapshot::Details;
use crate::tui::ui::visibility::Visibility;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabName {
    Sticks,
    Chess,
}

impl TabName {
    pub const BOTH: [TabName; 2] = [TabName::Sticks, TabName::Chess];

    pub fn of(problem: &Problem) -> TabName {
        match problem {
            Problem::Sticks(_) => TabName::Sticks,
            Problem::Chess(_) => TabName::Chess,
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            TabName::Sticks => "Sticks",
            TabName::Chess => "Chess",
        }
    }

    pub fn other(self) -> TabName {
        match self {
            TabName::Sticks => TabName::Chess,
            TabName::Chess => TabName::Sticks,
        }
    }
}

/// A kind of text that a document can be written as. Messages call it by its name here.
#[derive(Clone, Copy, Debug)]
pub enum Format {
    /// The study or the script, whole, and with the mark `hidden` only if it came with that.
    Document,
    /// The title, the question and the problem, and nothing else. It opens hidden.
    Homework,
    Handout,
    Diagram,
    /// What a judge reads.
    Input,
    /// What a judge expects.
    Output,
}

/// A study or a script, and the user's place in it. Undo and jobs hold clones of it, so cloning must be quick.
pub trait Content: Clone + Send + Sync + 'static {
    /// What it is called in messages.
    const NOUN: &'static str;
    const EXTENSION: &'static str;
    /// What one of its steps is called.
    const STEP: &'static str;
    const TAB: TabName;
    /// Whether its steps are the solver's moves, which hiding covers.
    const MOVES_ARE_ANSWERS: bool = false;
    /// Whether the judge's format cannot hold it in general.
    const NEEDS_A_STUDY: bool = false;

    /// Nothing, if the problem is of the other game.
    fn of(problem: Problem) -> Option<Self>;

    /// Its text in the judge's format, if it needs a study in general, but has nothing that this would lose.
    fn bare_puzzle(&self) -> Option<String> {
        None
    }

    /// How many moves or operations lead to the place.
    fn step(&self) -> usize;

    fn last_step(&self) -> usize;

    /// The furthest step that shows no move beyond those that `revealed` has played.
    fn last_step_seen_in(&self, _revealed: &Self) -> usize {
        self.last_step()
    }

    /// Goes to a step, or to the last one.
    fn go_to(&mut self, step: usize);

    fn title(&self) -> Option<&str>;

    fn set_title(&mut self, title: &str);

    /// The comment on a step, as far as this many characters. It is empty if there is none.
    fn comment(&self, step: usize, longest: usize) -> String;

    /// Replaces the comment on the place.
    fn set_comment(&mut self, comment: &str);

    /// Whether the two differ in nothing that the user has made. The place does not count.
    fn is_same_work(&self, other: &Self) -> bool;

    /// What its file cannot hold, if it has such a part.
    fn unsavable_part(&self) -> Option<&'static str> {
        None
    }

    /// Whether writing it takes long enough to be noticed.
    fn is_long(&self) -> bool {
        false
    }

    /// What is kept beside its text as unsaved work.
    fn details(&self) -> Details;

    fn restore(&mut self, details: Details);

    /// This may take long, and runs in a job. `name` stands in for a missing title.
    fn write(&self, format: Format, name: &str, visibility: Visibility) -> anyhow::Result<String>;
}
