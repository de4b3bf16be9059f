//! A game of chess against the solver.

use fastrand::Rng;
use ratatui::layout::Rect;
use ringnim::Player;
use ringnim::chess::{Cell, Slide};

use super::aim::Aim;
use super::line::{number, refusal};
use super::open_script::OpenScript;
use super::playout::Playout;
use super::state::{Next, TabState};
use super::view::game::GameView;
use crate::exercise::Level;
use crate::phrases::chess::{from_to, grouped};
use crate::tui::play::{Hint, Judgment, LeftMatch, Playable, Remark, Situation};
use crate::tui::tab::Tab;
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::screen::Screen;

impl Playable for Playout {
    type State = TabState;
    type Move = Slide;
    type Aim = Aim;

    fn left_match(state: &mut TabState) -> &mut Option<LeftMatch<TabState>> {
        &mut state.left_match
    }

    fn deal(level: Level, context: &mut Context) -> Next {
        context.level = level;
        let mut script = level.deal(&mut context.rng);
        script.set_exercise(true);
        let name = format!("{} exercise", level.name());
        Tab::<TabState>::open_exercise(OpenScript::new(script), name, context);
        Next::Stay
    }

    fn moves_played(&self) -> usize {
        self.turns().len()
    }

    fn winner(&self) -> Option<Player> {
        self.game().is_over().then(|| self.game().winner())
    }

    fn play(&mut self, slide: Slide) {
        self.slide(slide);
    }

    fn take_back(&mut self) {
        self.undo();
    }

    fn aim_keys() -> Keymap<Aim> {
        Aim::keys()
    }

    fn aim(&self, aim: Aim, chosen: Slide) -> Slide {
        aim.apply(chosen, self)
    }

    fn first_choice(&self) -> Option<Slide> {
        self.nearest_slide()
    }

    fn read_move(&self, typed: &str) -> Result<Slide, String> {
        let [cell, distance] = typed.split_whitespace().collect::<Vec<&str>>()[..] else {
            return Err("A slide is typed as CELL DISTANCE.".to_owned());
        };
        let (cell, distance) = (Cell(number(cell)?), number(distance)?);
        let slide = Slide { cell, distance };
        self.game().block_end(slide).map(|_| slide).map_err(refusal)
    }

    fn name(slide: Slide) -> String {
        format!("the slide from {}", from_to(slide))
    }

    fn reply(&self, mistake_seed: Option<u64>, _: &mut TabState) -> Option<Slide> {
        let mistake = mistake_seed.and_then(|seed| self.find_mistake(&mut Rng::with_seed(seed)));
        mistake.or_else(|| self.best_slide())
    }

    fn judge(&self, slide: Slide, _: &mut TabState) -> Option<Judgment> {
        Some(Judgment {
            wins: self.game().nim_sum_after(slide) == Ok(0),
            is_best: !self.gives_win_away(slide),
        })
    }

    fn hint(&self, hint: Hint, chosen: Slide, _: &TabState) -> Option<(String, Slide)> {
        let Some(winning) = self.winning_slide() else {
            let words = "The nim sum is 0 now, so no slide wins. Play on, and hope for a mistake.";
            return Some((words.to_owned(), chosen));
        };
        let (nim_sum, cell) = (self.game().nim_sum(), winning.cell);
        let gap = self.movable_from(cell).next()?.gap();
        let [sum, old_gap, new_gap] = [nim_sum, gap, gap - winning.distance].map(grouped);
        let slide = from_to(winning);
        let words = match hint {
            Hint::Clue => {
                format!("The gaps that count XOR to {sum}. A winning slide makes that 0.")
            }
            Hint::Part => format!(
                "Slide the piece on {cell}: in binary, its gap of {old_gap} has a 1 where {sum} has its first."
            ),
            Hint::Move => format!("Slide {slide}, as {old_gap} xor {sum} = {new_gap}."),
        };
        let chosen = match hint {
            Hint::Clue => chosen,
            Hint::Part => Slide { cell, distance: 1 },
            Hint::Move => winning,
        };
        Some((words, chosen))
    }

    fn task(&self, state: &TabState) -> String {
        let opponent = self.game().mover().opponent();
        match (self.turns().last(), state.document.question()) {
            (Some(turn), _) => format!("{opponent} slid {}.", from_to(turn.shift.slide)),
            (None, Some(question)) => question,
            (None, None) => "Choose a piece, and how far it slides.".to_owned(),
        }
    }

    fn explain(&self, best: Slide, mistake: Option<Slide>, _: &TabState) -> String {
        let left = |slide: Slide| grouped(self.game().nim_sum_after(slide).unwrap_or_default());
        let cost = mistake.map(|slide| format!("Your slide left a nim sum of {}. ", left(slide)));
        let cost = cost.unwrap_or_default();
        format!("{cost}Sliding {} leaves {}.", from_to(best), left(best))
    }

    fn show(&mut self, _: Situation<Slide>, state: &mut TabState, context: &mut Context) -> bool {
        context.animate(state.document.id(), self.turns().len());
        true
    }

    fn render(
        &self,
        situation: Situation<Slide>,
        remark: Remark,
        _: &TabState,
        screen: &mut Screen,
        area: Rect,
    ) {
        let view = GameView {
            playout: self,
            visibility: situation.visibility,
            chosen: situation.chosen,
            remark: Some(remark),
            script: None,
        };
        view.draw(screen, area);
    }
}
