//! The stages of a match, and the actions at each.
//!
//! ```text
//! playing ──the game ends──▶ over ──Enter──▶ retry of the first mistake ──a best move, or `a`──▶ explained
//!    ▲                                                                                              │
//!    └──────────────────────────────────────────Enter───────────────────────────────────────────────┘
//! ```
//!
//! The first move of an exercise is judged at once. A win leads to the explanation, and a miss to its refutation and
//! from there to the retry.

use crate::tui::tab::Shared;
use crate::tui::ui::key::{ENTER, ESC, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::visibility::Visibility;

/// `M` is a move.
#[derive(Clone, Copy)]
pub enum Stage<M> {
    Playing,
    Over,
    /// An exercise after a miss. The chosen move is the answer that beats it.
    Refuted,
    /// The game is back before this mistake.
    Retry(M),
    /// The game is still there, and the chosen move is a best one.
    Explained {
        mistake: Option<M>,
        was_found: bool,
    },
}

/// `A` changes the chosen move.
#[derive(Clone)]
pub enum Action<A> {
    Aim(A),
    /// Plays or tries the chosen move, or goes on to the next stage.
    Proceed,
    StartTyping(char),
    ProceedWithTyped(String),
    Hint,
    ToggleAnswers,
    /// Shows the answer, which counts as all the hints.
    GiveUp,
    TakeBack,
    NextExercise,
    /// Leaves the match, and shows the answers.
    Analyze,
    Shared(Shared),
    Leave,
}

impl<A: Clone + 'static> Action<A> {
    /// `aim` has the keys that choose a move.
    pub fn playing_keys(aim: Keymap<A>, visibility: Visibility) -> Keymap<Action<A>> {
        Action::choosing_keys(aim, "play")
            .with_ways_out()
            .with_take_back(visibility)
    }

    pub fn retry_keys(aim: Keymap<A>) -> Keymap<Action<A>> {
        Action::choosing_keys(aim, "try")
            .action("show", "give up, and see the answer", Action::GiveUp)
            .on(&[key('a')])
            .with_ways_out()
            .main(&[key('a')], "see the answer")
    }

    pub fn over_keys(has_mistake: bool, visibility: Visibility) -> Keymap<Action<A>> {
        Keymap::new()
            .action("retry", "go back to your first mistake", Action::Proceed)
            .on(&[ENTER])
            .only_if(has_mistake)
            .main(&[ENTER], "retry your mistake")
            .with_ways_out()
            .with_take_back(visibility)
            .main(&[key('n')], "exercise")
    }

    pub fn explained_keys() -> Keymap<Action<A>> {
        Keymap::new()
            .action("continue", "play this move, and go on", Action::Proceed)
            .on(&[ENTER])
            .main(&[ENTER], "play on")
            .action("show", "open the analysis", Action::Analyze)
            .on(&[key('a')])
            .main(&[key('a')], "analysis")
            .main(&[key('n')], "fresh exercise")
            .with_ways_out()
    }

    pub fn refuted_keys() -> Keymap<Action<A>> {
        Keymap::new()
            .action("retry", "try another move", Action::Proceed)
            .on(&[ENTER, key('u')])
            .main(&[ENTER], "try again")
            .with_ways_out()
    }

    fn choosing_keys(aim: Keymap<A>, verb: &'static str) -> Keymap<Action<A>> {
        let keys = Keymap::new()
            .include(aim, Action::Aim)
            .action(verb, "confirm the chosen move", Action::Proceed)
            .on(&[ENTER])
            .action_with("move N N", "type a move", Action::ProceedWithTyped)
            .action("hint", "a clue, then the move in steps", Action::Hint)
            .on(&[key('h')])
            .main(&[ENTER], verb)
            .main(&[key('h')], "hint");
        ('0'..='9').fold(keys, |keys, digit| {
            keys.bind(&[key(digit)], Action::StartTyping(digit))
        })
    }
}

impl<A: Clone + 'static> Keymap<Action<A>> {
    fn with_take_back(self, visibility: Visibility) -> Self {
        let (toggle, toggle_help) = visibility.toggle_action();
        self.action("undo", "take your last move back", Action::TakeBack)
            .on(&[key('u')])
            .action(toggle, toggle_help, Action::ToggleAnswers)
            .on(&[key('a')])
            .main(&[key('u')], "undo")
    }

    fn with_ways_out(self) -> Self {
        self.action("exercise", "a fresh exercise", Action::NextExercise)
            .on(&[key('n')])
            .action("leave", "leave the game", Action::Leave)
            .on(&[ESC])
            .include(Shared::match_keys(), Action::Shared)
            .include(Shared::saving_keys(), Action::Shared)
            .main(&[ESC], "leave")
    }
}
