//! How a slide is chosen, played and judged, in a game against the solver and while slides are tried.

use crossterm::event::KeyCode;
use fastrand::Rng;
use ratatui::layout::Rect;
use ringnim::Player;
use ringnim::chess::{Cell, Slide};

use super::line::{numbers, refusal};
use super::open_script::OpenScript;
use super::playout::{Playout, Turn};
use super::state::{Next, TabState};
use super::view::{Target, game::GameView};
use crate::exercise::Level;
use crate::phrases::chess::{from_to, grouped};
use crate::tui::play::{Hint, Judgment, LeftMatch, Playable, Remark, Situation};
use crate::tui::tab::Tab;
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{DOWN, END, HOME, Key, LEFT, RIGHT, UP};
use crate::tui::ui::keymap::{Gesture, Keymap};
use crate::tui::ui::screen::Screen;

#[derive(Clone, Copy)]
pub enum Aim {
    /// Chooses the piece this many further right, or left if negative.
    ChangePiece(isize),
    /// Changes the distance, as far as the gap allows.
    Distance(fn(u64) -> u64),
    /// Chooses the piece on a cell, or the slide that ends on it.
    At(Cell),
}

fn pointed(target: &Target, gesture: Gesture) -> Option<Aim> {
    match (target, gesture) {
        (&Target::Cell(cell), Gesture::Click) => Some(Aim::At(cell)),
        (Target::Pieces, Gesture::Wheel(notches)) => Some(Aim::ChangePiece(notches)),
        _ => None,
    }
}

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
        self.turns.len()
    }

    fn winner(&self) -> Option<Player> {
        self.game.is_over().then(|| self.game.winner())
    }

    /// An illegal slide changes nothing.
    fn play(&mut self, slide: Slide) {
        let (is_mistake, answer) = (self.gives_win_away(slide), self.answer_to(slide));
        if let Some(shift) = self.shift(slide)
            && self.game.play(slide).is_ok()
        {
            self.turns.push(Turn {
                shift,
                is_mistake,
                answer,
            });
        }
    }

    fn take_back(&mut self) {
        self.turns.pop();
        self.game.take_back();
    }

    fn aim_keys() -> Keymap<Aim> {
        use Aim::Distance;
        Keymap::new()
            .bind(&[UP], Aim::ChangePiece(-1))
            .bind(&[DOWN], Aim::ChangePiece(1))
            .bind(&[LEFT], Distance(|cells| cells + 1))
            .bind(&[RIGHT], Distance(|cells| cells - 1))
            .action("double", "double the distance", Distance(|it| it * 2))
            .on(&[Key::Shift(KeyCode::Left)])
            .action("halve", "halve the distance", Distance(|it| it / 2))
            .on(&[Key::Shift(KeyCode::Right)])
            .action("farthest", "slide it all the way", Distance(|_| u64::MAX))
            .on(&[HOME])
            .action("nearest", "slide it one cell", Distance(|_| 1))
            .on(&[END])
            .pointer(pointed)
            .main(&[UP, DOWN], "piece")
            .main(&[LEFT, RIGHT], "distance")
    }

    fn aim(&self, aim: Aim, chosen: Slide) -> Slide {
        let Slide { cell, distance } = chosen;
        let (earlier, mut from) = (self.movable_before(cell), self.movable_from(cell));
        let (piece, distance) = match aim {
            Aim::ChangePiece(by @ ..0) => (earlier.take(by.unsigned_abs()).last(), 1),
            Aim::ChangePiece(by) => (from.skip(1).take(by.unsigned_abs()).last(), 1),
            Aim::At(aim) => {
                let piece = self.game.pieces_from(aim).next();
                let distance = piece.as_ref().map_or(0, |piece| piece.cell.0 - aim.0);
                (piece.filter(|piece| piece.gap() > 0), distance)
            }
            Aim::Distance(change) => (from.next(), change(distance)),
        };
        piece.map_or(chosen, |piece| Slide {
            cell: piece.cell,
            distance: distance.clamp(1, piece.gap()),
        })
    }

    /// The shortest slide of a piece near the last one.
    fn first_choice(&self) -> Option<Slide> {
        let near = self.last_landing();
        let mut pieces = self.movable_from(near).chain(self.movable_before(near));
        let cell = pieces.next()?.cell;
        Some(Slide { cell, distance: 1 })
    }

    fn read_move(&self, typed: &str) -> Result<Slide, String> {
        let [cell, distance] = numbers(typed)?[..] else {
            return Err("A slide is typed as CELL DISTANCE.".to_owned());
        };
        let cell = Cell(cell);
        let slide = Slide { cell, distance };
        self.game.block_end(slide).map(|_| slide).map_err(refusal)
    }

    fn name(slide: Slide) -> String {
        format!("the slide from {}", from_to(slide))
    }

    /// Each piece has at most one slide that wins, so two distances of each are enough to find a mistake.
    fn reply(&self, mistake_seed: Option<u64>, _: &mut TabState) -> Option<Slide> {
        const PIECES_TRIED: usize = 8;
        let Some(mut rng) = mistake_seed.map(Rng::with_seed) else {
            return self.best_slide();
        };
        let mut slides = Vec::new();
        for piece in self.movable_from(Cell(0)).take(PIECES_TRIED) {
            let (cell, distance) = (piece.cell, rng.u64(1..=piece.gap()));
            let another = distance % piece.gap() + 1;
            slides.extend([distance, another].map(|distance| Slide { cell, distance }));
        }
        slides.retain(|&slide| self.gives_win_away(slide));
        rng.choice(slides).or_else(|| self.best_slide())
    }

    fn judge(&self, slide: Slide, _: &mut TabState) -> Option<Judgment> {
        Some(Judgment {
            wins: self.game.nim_sum_after(slide) == Ok(0),
            is_best: !self.gives_win_away(slide),
        })
    }

    fn hint(&self, hint: Hint, chosen: Slide, _: &TabState) -> Option<(String, Slide)> {
        let Some(winning) = self.winning_slide() else {
            let words = "The nim sum is 0 now, so no slide wins. Play on, and hope for a mistake.";
            return Some((words.to_owned(), chosen));
        };
        let (nim_sum, cell) = (self.game.nim_sum(), winning.cell);
        let gap = self.movable_from(cell).next()?.gap();
        let [sum, old_gap, new_gap] = [nim_sum, gap, gap - winning.distance].map(grouped);
        let slide = from_to(winning);
        let clue = format!("The gaps that count XOR to {sum}. A winning slide makes that 0.");
        let part = format!(
            "Slide the piece on {cell}: in binary, its gap of {old_gap} has a 1 where {sum} has its first."
        );
        let whole = format!("Slide {slide}, as {old_gap} xor {sum} = {new_gap}.");
        Some(match hint {
            Hint::Clue => (clue, chosen),
            Hint::Part => (part, Slide { cell, distance: 1 }),
            Hint::Move => (whole, winning),
        })
    }

    fn task(&self, state: &TabState) -> String {
        let opponent = self.game.mover().opponent();
        match (self.turns.last(), state.document.question()) {
            (Some(turn), _) => format!("{opponent} slid {}.", from_to(turn.shift.slide)),
            (None, Some(question)) => question,
            (None, None) => "Choose a piece, and how far it slides.".to_owned(),
        }
    }

    fn explain(&self, best: Slide, mistake: Option<Slide>, _: &TabState) -> String {
        let left = |slide: Slide| grouped(self.game.nim_sum_after(slide).unwrap_or_default());
        let cost = mistake.map(|slide| format!("Your slide left a nim sum of {}. ", left(slide)));
        let cost = cost.unwrap_or_default();
        format!("{cost}Sliding {} leaves {}.", from_to(best), left(best))
    }

    fn show(&mut self, _: Situation<Slide>, state: &mut TabState, context: &mut Context) -> bool {
        context.animate(state.document.id(), self.turns.len());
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
