//! Whether a screen gives the answers away.

/// The refusal of an action that needs the answers shown.
pub const WOULD_REVEAL: &str = "That would show the answers. Press a to show them.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Shown,
    Hidden,
}

impl Visibility {
    pub fn toggled(self) -> Visibility {
        match self {
            Visibility::Shown => Visibility::Hidden,
            Visibility::Hidden => Visibility::Shown,
        }
    }

    /// The answers that a view may have.
    pub fn allow<T>(self, answers: impl FnOnce() -> T) -> Option<T> {
        (self == Visibility::Shown).then(answers)
    }

    /// The name of the action that toggles it, and its help.
    pub fn toggle_action(self) -> (&'static str, &'static str) {
        match self {
            Visibility::Shown => ("hide", "hide the answers"),
            Visibility::Hidden => ("show", "show the answers"),
        }
    }
}
