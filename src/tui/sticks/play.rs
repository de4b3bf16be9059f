//! A game of sticks against the solver. It is played into the study as one variation.

use ratatui::layout::Rect;
use ringnim::Player;
use ringnim::sticks::{Move, Position, Puzzle, Stick, Study};

use super::aim::{Aim, felling_something};
use super::analysis::Question;
use super::fresh::{self, Kind};
use super::state::{Next, TabState};
use super::view::position;
use super::view::scene::{Focus, Scene};
use crate::exercise::Level;
use crate::phrases::sticks as phrases;
use crate::tui::document::Content;
use crate::tui::play::{Hint, Judgment, LeftMatch, Playable, Remark, Situation, THINKING};
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

pub struct Play {
    puzzle: Puzzle,
    /// From the start of the puzzle.
    moves: Vec<Move>,
    /// The moves that were last put into the study, and how many of them it had before this game.
    shown: Option<(Vec<Move>, usize)>,
}

impl Play {
    /// A game from the current place, or from the start if the line has ended there.
    pub fn new(state: &TabState) -> Play {
        let moves = match state.position().ending() {
            Some(_) => Vec::new(),
            None => state.study().played().to_vec(),
        };
        Play {
            puzzle: state.puzzle().clone(),
            moves,
            shown: None,
        }
    }

    pub fn position(&self) -> Position {
        self.puzzle.replay(&self.moves).unwrap_or(Position::START)
    }

    /// The author's comments on the mistake that is being retried, or else on the last move of each player. Where a
    /// game has none yet, the question stands in for them.
    fn comments(&self, situation: Situation<Move>, state: &TabState) -> Vec<(usize, String)> {
        let moves = [&self.moves[..], situation.mistake.as_slice()].concat();
        let count = situation.mistake.map_or(situation.turns.min(2), |_| 1);
        let turns = moves.len() - count + 1..=moves.len();
        let mut comments: Vec<(usize, String)> = turns
            .filter_map(|turn| state.comment(&moves[..turn]))
            .collect();
        if comments.is_empty() && self.moves.len() < 2 && !situation.is_exercise {
            comments.extend(state.comment(&[]));
        }
        comments
    }

    /// Puts the game into the study, and goes to its last move. Moves that were taken back leave no variation behind,
    /// unless one of them has got a comment. Returns false if the study is full.
    fn put_into_study(
        &mut self,
        is_own: bool,
        state: &mut TabState,
        context: &mut Context,
    ) -> bool {
        let mut study = state.study().clone();
        let known = |study: &Study, moves: &[Move]| study.start().descend(moves).0;
        let had = match self.shown.take() {
            Some((shown, had)) if had < shown.len() && self.moves.starts_with(&shown) => had,
            Some((shown, had)) if had < shown.len() => {
                study.enter(&shown);
                let has_comment =
                    (had + 1..=shown.len()).any(|turn| study.comment(&shown[..turn]).is_some());
                if study.fork() == Some(had) && !has_comment {
                    study.prune();
                }
                known(&study, &self.moves)
            }
            _ => known(&study, &self.moves),
        };
        self.shown = Some((self.moves.clone(), had));
        state.set_study(study);
        state.add_line(&self.moves, is_own, context)
    }
}

impl Playable for Play {
    type State = TabState;
    type Move = Move;
    type Aim = Aim;

    fn left_match(state: &mut TabState) -> &mut Option<LeftMatch<TabState>> {
        &mut state.left_match
    }

    fn deal(level: Level, context: &mut Context) -> Next {
        fresh::open_composed(Kind::Exercise(level), context)
    }

    fn moves_played(&self) -> usize {
        self.moves.len()
    }

    fn winner(&self) -> Option<Player> {
        self.position().winner()
    }

    fn play(&mut self, chosen: Move) {
        self.moves.push(chosen);
    }

    fn take_back(&mut self) {
        self.moves.pop();
    }

    fn aim_keys() -> Keymap<Aim> {
        Aim::keys()
    }

    fn aim(&self, aim: Aim, chosen: Move) -> Move {
        aim.apply(chosen, &self.puzzle)
    }

    fn first_choice(&self) -> Option<Move> {
        let own_last = self.moves.iter().rev().nth(1).copied().unwrap_or_default();
        Some(felling_something(own_last, &self.puzzle, self.position()))
    }

    fn read_move(&self, typed: &str) -> Result<Move, String> {
        match self.puzzle.parse_moves(self.position(), &typed.into()) {
            Ok(moves) if moves.len() == 1 => Ok(moves[0]),
            Ok(_) => Err("A move is typed as PATTERN ROTATION.".to_owned()),
            Err(error) => Err(format!("Refused: {}.", error.cause())),
        }
    }

    fn name(chosen: Move) -> String {
        phrases::placed(&[chosen])
    }

    fn reply(&self, mistake_seed: Option<u64>, state: &mut TabState) -> Option<Move> {
        let position = self.position();
        let Some(seed) = mistake_seed else {
            state.analysis.ask([Question::Line(position)]);
            return state.facts().best(position);
        };
        state.analysis.ask([Question::Mistake(position, seed)]);
        state.facts().mistake(position, seed)
    }

    /// It also waits for the optimal line, which the study needs before the game becomes a variation.
    fn judge(&self, chosen: Move, state: &mut TabState) -> Option<Judgment> {
        let position = self.position();
        let next = self.puzzle.play(position, chosen).ok()?;
        let questions = [Position::START, position, next].map(Question::Line);
        state.analysis.ask(questions);
        state.facts().line(Position::START)?;
        let appraisal = state.facts().appraise(&self.puzzle, position, chosen)?;
        Some(Judgment {
            wins: appraisal.wins,
            is_best: appraisal.concession.is_none(),
        })
    }

    fn hint(&self, hint: Hint, chosen: Move, state: &TabState) -> Option<(String, Move)> {
        let (puzzle, position) = (&self.puzzle, self.position());
        let best = state.facts().best(position)?;
        Some(match hint {
            Hint::Clue => (state.facts().choices(position)?.clue(), chosen),
            Hint::Part if puzzle.patterns().len() == 1 => {
                const QUARTER: usize = Stick::COUNT / 4;
                let first = best.rotation.places() / QUARTER * QUARTER;
                let last = first + QUARTER - 1;
                (format!("Play it at one of {first} to {last}."), chosen)
            }
            Hint::Part => {
                let words = format!("Use pattern {}. Where?", best.pattern);
                (words, Aim::UsePattern(best.pattern).apply(chosen, puzzle))
            }
            Hint::Move => (format!("Play {}.", Play::name(best)), best),
        })
    }

    fn task(&self, _: &TabState) -> String {
        let opponent = self.position().mover().opponent();
        format!("You lose if you knock down nothing, or {opponent}'s last stick.")
    }

    fn explain(&self, best: Move, mistake: Option<Move>, state: &TabState) -> String {
        let (played, position) = (mistake.unwrap_or(best), self.position());
        let next = self.puzzle.after(position, played);
        let appraisal = state.facts().appraise(&self.puzzle, position, played);
        let Some((appraisal, reason)) = appraisal.zip(state.facts().reason(next)) else {
            return THINKING.to_owned();
        };
        let worth = match (appraisal.concession, appraisal.refutation) {
            (Some(cost), Some(answer)) => {
                format!("{cost}: {} answers {}", next.mover(), Play::name(answer))
            }
            (Some(cost), None) => cost.to_string(),
            (None, _) if appraisal.wins => "is a fastest win".to_owned(),
            (None, _) => "loses, but no move lasts longer".to_owned(),
        };
        let reason = phrases::reason(next, reason);
        format!("Your {} {worth}. {reason}", Play::name(played))
    }

    fn show(
        &mut self,
        situation: Situation<Move>,
        state: &mut TabState,
        context: &mut Context,
    ) -> bool {
        // While a mistake is retried, the study keeps the whole game in which it was made.
        if situation.mistake.is_some() && state.study().line().starts_with(&self.moves) {
            state.document.adjust().go_to(self.moves.len());
        } else if !self.put_into_study(!situation.is_exercise, state, context) {
            return false;
        }
        context.animate(state.document.id(), self.moves.len());
        state.ask_about_results();
        if situation.visibility == Visibility::Shown {
            for chosen in situation.chosen.into_iter().chain(situation.mistake) {
                state.ask_about_move(chosen);
            }
            // The table of moves goes on with the chosen move, and not with one that was taken back.
            let study = &mut state.document.adjust().study;
            if situation.mistake.is_none() {
                study.enter(&[&self.moves[..], situation.chosen.as_slice()].concat());
                study.go_to(self.moves.len());
            }
        }
        if situation.chosen.is_some() {
            state.analysis.ask([Question::Choices(self.position())]);
        }
        true
    }

    fn pause(&mut self) {
        self.shown = None;
    }

    fn render(
        &self,
        situation: Situation<Move>,
        remark: Remark,
        state: &TabState,
        screen: &mut Screen,
        area: Rect,
    ) {
        let focus = match situation.chosen {
            // In an exercise the user moves first, so a move that is marked on the next turn is the opponent's.
            Some(answer) if situation.is_exercise && situation.turns == 1 => {
                Focus::Refuting(answer)
            }
            Some(chosen) => Focus::Choosing(chosen),
            None => Focus::Stepping,
        };
        let scene = Scene {
            comments: self.comments(situation, state),
            remark: Some(remark),
            answers: state.answers(situation.visibility),
            ..state.scene(focus, screen.now)
        };
        position::draw(&scene, screen, area);
    }
}
