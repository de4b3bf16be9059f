//! Everything that a user can ask for. Keys, clicks, menu entries and typed commands all become an [`Action`].

use ringnim::Player;
use ringnim::chess::{Cell, Rule, Slide};
use ringnim::sticks::{Move, Stick};
use tui_input::InputRequest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Sticks,
    Chess,
}

/// Signed amounts count forward in time, down a list, or clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Quit,
    Suspend,
    Help,
    SwitchTab,
    ShowTab(Tab),
    ToggleMouse,
    Ask(Question),

    // What these mean depends on the tab, mode or dialog.
    Confirm,
    Back,
    Step(isize),
    GoTo(usize),
    Select(isize),
    Scroll(isize),
    Pick(usize),
    Type(InputRequest),
    Complete,
    Autoplay,
    Pace(isize),
    Undo,
    Redo,
    Hide,
    Hint,
    Examples,
    Example(usize),
    PlayAs(Player),

    // Sticks.
    Rotate(isize),
    Choose(Move),
    MainLine,
    Branch(isize),
    ShowLine(usize),
    Prune,
    Variations,
    Sides,
    Exports,
    Copy(Format),
    Random,
    Edit,
    Flip(Stick),
    AddPattern,
    ClearPattern,

    // Chess.
    New(u64),
    UseRule(Option<Rule>),
    Focus(Cell),
    NextChange(isize),
    NextDisagreement(isize),
    Scale(isize),
    Slide(Slide),
}

/// What a line of text is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Open,
    Save(Format),
    Answer,
    Moves,
}

/// What can be written to a file or the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Study,
    Puzzle,
    Line,
    Script,
}

impl Format {
    /// Whether writing this saves all of its tab's work.
    pub fn holds_all(self) -> bool {
        matches!(self, Format::Study | Format::Script)
    }

    pub fn noun(self) -> &'static str {
        match self {
            Format::Study => "study",
            Format::Puzzle => "puzzle",
            Format::Line => "line",
            Format::Script => "script",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Format::Study => "study",
            Format::Puzzle | Format::Script => "in",
            Format::Line => "out",
        }
    }
}
