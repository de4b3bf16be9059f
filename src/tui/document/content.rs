//! What a document needs of a game's study or script.

use ringnim::Problem;

use super::snapshot::Details;
use crate::tui::ui::visibility::Visibility;

/// A built-in example, which is a file of `assets/` embedded in the binary.
pub struct Example {
    pub title: &'static str,
    /// What makes it worth seeing.
    pub blurb: &'static str,
    pub text: &'static str,
}

impl Example {
    pub fn problem(&self) -> Problem {
        Problem::parse(&self.text.into()).expect("a test opens every example")
    }
}

/// A kind of text that a document can be written as.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// The study or the script, whole.
    Document,
    /// The same for a student, without any solution that its author did not write.
    Homework,
    Handout,
    Diagram,
    /// What a judge reads.
    Input,
    /// What a judge expects.
    Output,
}

/// A study or a script, and the user's place in it. It is cloned on the screen's thread, so that must be quick.
pub trait Content: Clone + Send + Sync + 'static {
    /// What it is called in messages.
    const NOUN: &'static str;
    const EXTENSION: &'static str;
    /// Whether the star for unsaved work can tell a good move from a bad one.
    const STAR_IS_AN_ANSWER: bool = false;

    /// Nothing, if the problem is of the other game.
    fn of(problem: Problem) -> Option<Self>;

    /// Whether the file that it was read from is of the kind that a save writes. Otherwise a save offers another.
    fn belongs_in_its_file(&self) -> bool {
        true
    }

    /// How many moves or operations lead to the place.
    fn step(&self) -> usize;

    fn last_step(&self) -> usize;

    /// Goes to a step, or to the last one.
    fn go_to(&mut self, step: usize);

    /// The place in a sentence, such as "turn 1, Alice's (1,0)".
    fn place_name(&self) -> String;

    fn title(&self) -> Option<&str>;

    fn set_title(&mut self, title: &str);

    /// The comment on a step, as far as this many characters. It is empty if there is none.
    fn comment(&self, step: usize, longest: usize) -> String;

    /// Replaces the comment on the place.
    fn set_comment(&mut self, comment: &str);

    /// Whether the two differ in nothing that the user has made. The place does not count.
    fn is_same_work(&self, other: &Self) -> bool;

    /// About how many bytes it holds that it does not share with `next`, the version that replaces it.
    fn bytes_beside(&self, next: &Self) -> usize;

    /// Takes over what undo leaves alone from the version that the user has just left.
    fn keep_settings_of(&mut self, _left: &Self) {}

    /// Whether its author has written something that hiding covers, and that homework therefore holds.
    fn has_hidden_words(&self) -> bool;

    /// What its file cannot hold, if it has such a part.
    fn unsavable_part(&self) -> Option<&'static str> {
        None
    }

    /// What is kept beside its text as unsaved work.
    fn details(&self) -> Details;

    fn restore(&mut self, details: Details);

    /// This may take long, and runs on a worker. `name` stands in for a missing title.
    fn write(&self, format: Format, name: &str, visibility: Visibility) -> anyhow::Result<String>;
}
