//! Trying slides for both sides, to see what each does to the nim sum. The script is not touched.

use ratatui::layout::Rect;
use ringnim::chess::Slide;

use crate::tui::chess::aim::Aim;
use crate::tui::chess::playout::Playout;
use crate::tui::chess::state::{Next, TabState};
use crate::tui::chess::view::game::GameView;
use crate::tui::play::Remark;
use crate::tui::tab::{FORWARD, Shared};
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::key::{ENTER, ESC, SPACE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

pub struct Trying {
    playout: Playout,
    /// There is none once the game is over.
    chosen: Option<Slide>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aim),
    PlayChosenSlide,
    Autoplay,
    TakeBack,
    ToggleAnswers,
    Cancel,
}

impl Trying {
    pub fn new(playout: Playout, state: &TabState) -> Trying {
        let chosen = first_choice(&playout, state);
        Trying { playout, chosen }
    }
}

/// The best slide, unless that would give it away. Where every first slide loses, they are tried from the left.
fn first_choice(playout: &Playout, state: &TabState) -> Option<Slide> {
    let is_lost_start = playout.turns().is_empty() && playout.game().nim_sum() == 0;
    let best = state.document.visibility().allow(|| playout.best_slide());
    best.filter(|_| !is_lost_start)
        .unwrap_or_else(|| playout.nearest_slide())
}

impl Mode<TabState> for Trying {
    type Action = Action;

    fn keys(&self, state: &TabState) -> Keymap<Action> {
        let (toggle, toggle_help) = state.document.visibility().toggle_action();
        Keymap::new()
            .include(Aim::keys(), Action::Aim)
            .action(FORWARD, "play the chosen slide", Action::PlayChosenSlide)
            .on(&[ENTER])
            .only_if(self.chosen.is_some())
            .action("autoplay", "play on for both sides", Action::Autoplay)
            .on(&[SPACE])
            .only_if(self.chosen.is_some())
            .action("undo", "take the last slide back", Action::TakeBack)
            .on(&[key('u')])
            .only_if(!self.playout.turns().is_empty())
            .action(toggle, toggle_help, Action::ToggleAnswers)
            .on(&[key('a')])
            .action("cancel", "back to the script", Action::Cancel)
            .on(&[ESC])
            .main(&[ENTER], "play it")
            .main(&[ESC], "back")
            .main(&[SPACE], "autoplay")
            .main(&[key('u')], "undo")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match (action, self.chosen) {
            (Action::Cancel, _) => return Next::Close,
            (Action::ToggleAnswers, _) => return Shared::ToggleAnswers.run(state, context),
            (Action::TakeBack, chosen) => self.chosen = self.playout.undo().or(chosen),
            (_, None) => context.warn("The game is over. Press u to go back, or Esc."),
            (Action::Aim(aim), Some(chosen)) => {
                self.chosen = Some(aim.apply(chosen, &self.playout))
            }
            (Action::Autoplay, Some(_)) => context.request(Request::Autoplay(usize::MAX)),
            (Action::PlayChosenSlide, Some(chosen)) => {
                self.playout.slide(chosen);
                self.chosen = first_choice(&self.playout, state);
            }
        }
        Next::Stay
    }

    fn advance(&mut self, state: &mut TabState, context: &mut Context) -> Next {
        context.animate(state.document.id(), self.playout.turns().len());
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        let (mover, visibility) = (self.playout.game().mover(), state.visibility());
        let remark = match (self.chosen, visibility) {
            (None, _) => Some(Remark::new(
                "The end",
                format!("{mover} cannot move, so {} wins.", mover.opponent()),
            )),
            (Some(_), Visibility::Hidden) => Some(Remark::new(
                format!("{mover} is to move"),
                "You try slides for both sides.",
            )),
            (Some(_), Visibility::Shown) => None,
        };
        let view = GameView {
            playout: &self.playout,
            visibility,
            chosen: self.chosen,
            remark,
            script: Some(state),
        };
        view.draw(screen, area);
    }
}
