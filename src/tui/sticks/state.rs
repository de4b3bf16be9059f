//! The tab's state, and the changes that replace or record its work.

use ringnim::Player;
use ringnim::sticks::{
    self, Answer, Line, Move, Outcome, Position, Puzzle, Stick, Sticks, Study, Table,
};
use ringnim::text::{InputError, Text, counted};

use super::solver::Solver;
use crate::tui::autoplay::Autoplay;
use crate::tui::effect::Solved;
use crate::tui::example;
use crate::tui::files::Stamp;
use crate::tui::history::History;
use crate::tui::keymap::{self, Section};
use crate::tui::origin::{Origin, Safety};
use crate::tui::session::SticksWork;
use crate::tui::shell::Shell;

/// What undo restores.
#[derive(Clone)]
pub struct Work {
    pub origin: Origin,
    pub study: Study,
    /// Edits that do not yet make a puzzle. The study is then the last valid one.
    pub draft: Option<Draft>,
}

/// A puzzle that may be invalid, as rows of sticks: Alice's, then each pattern.
#[derive(Clone)]
pub struct Draft(pub Vec<Sticks>);

impl Draft {
    pub fn puzzle(&self) -> Result<Puzzle, sticks::PuzzleError> {
        Puzzle::new(self.0[0], self.0[1..].to_vec())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Browse,
    Edit(Cursor),
    Versus(Versus),
}

/// A place in a [`Draft`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cursor {
    pub row: usize,
    pub stick: Stick,
}

/// A game against the solver, which is played into the study as a variation.
#[derive(Clone, Copy, PartialEq)]
pub struct Versus {
    pub user: Player,
    /// The turn at which the game began.
    pub start: usize,
    /// How many lines the study had then. A later one is the game's own.
    pub lines: usize,
    pub hints: usize,
}

pub struct SticksTab {
    pub(super) work: Work,
    pub(super) history: History<Work>,
    pub(super) solver: Solver,
    pub(super) mode: Mode,
    /// The move that the ring previews.
    pub(super) selected: Move,
    /// Whether the user has opened the grid of moves.
    pub(super) choosing: bool,
    pub(super) hidden: bool,
    pub(super) rng: fastrand::Rng,
    pub autoplay: Autoplay,
    /// An answer to check once the table is done.
    answer: Option<Text>,
}

impl SticksTab {
    pub fn new(seed: u64, shell: &mut Shell) -> SticksTab {
        let (study, origin) = built_in(0);
        let mut solver = Solver::default();
        solver.start(study.puzzle(), shell);
        SticksTab {
            work: Work {
                origin,
                study,
                draft: None,
            },
            history: History::default(),
            solver,
            mode: Mode::Browse,
            selected: Move::default(),
            choosing: false,
            hidden: false,
            rng: fastrand::Rng::with_seed(seed),
            autoplay: Autoplay::default(),
            answer: None,
        }
    }

    pub fn study(&self) -> &Study {
        &self.work.study
    }

    pub fn origin(&self) -> &Origin {
        &self.work.origin
    }

    pub fn table(&self) -> Option<&Table> {
        self.solver.table.as_ref()
    }

    /// The share of the solve that is done, while one runs.
    pub fn progress(&self) -> Option<f64> {
        self.solver.progress()
    }

    /// Whether values and coming moves must stay off the screen.
    pub(super) fn conceals(&self) -> bool {
        match self.mode {
            Mode::Versus(_) => self.study().position().ending().is_none(),
            _ => self.hidden,
        }
    }

    /// With perfect play from after this many moves of the line: the winner and the turns left.
    pub fn outcome_at(&self, turn: usize) -> Option<Outcome> {
        let study = self.study();
        let left = |outcome: Outcome, played: usize| Outcome {
            turns: outcome.turns.saturating_sub(played as u8),
            ..outcome
        };
        match (turn.checked_sub(1), self.table()) {
            (Some(last), Some(table)) => Some(left(
                table.value(study.position_at(last), *study.line().get(last)?)?,
                1,
            )),
            _ if turn == 0 || study.current() == 0 => Some(left(self.solver.outcome?, turn)),
            _ => None,
        }
    }

    pub fn keys(&self) -> Vec<&'static Section> {
        use keymap::{EDITOR, FILES, HELP, MOVES, REVIEW, STICKS, VARIATIONS, VERSUS};
        // While browsing the same keys always work, and the order only decides what the footer has room for.
        match self.mode {
            Mode::Edit(_) => vec![&EDITOR, &HELP],
            Mode::Versus(_) if self.conceals() => vec![&VERSUS, &HELP],
            Mode::Versus(_) => vec![&REVIEW, &HELP],
            Mode::Browse if self.choosing => vec![&MOVES, &STICKS, &VARIATIONS, &FILES, &HELP],
            Mode::Browse if self.study().current() != 0 && !self.hidden => {
                vec![&VARIATIONS, &STICKS, &FILES, &MOVES, &HELP]
            }
            Mode::Browse => vec![&STICKS, &FILES, &VARIATIONS, &MOVES, &HELP],
        }
    }

    pub fn open(&mut self, study: Study, origin: Origin, shell: &mut Shell) {
        if self.origin().safety != Safety::Saved {
            shell.say("This replaces unsaved work, which u brings back.");
        }
        (self.mode, self.choosing) = (Mode::Browse, false);
        self.replace(
            Work {
                origin,
                study,
                draft: None,
            },
            shell,
        );
    }

    pub fn resume(&mut self, SticksWork { name, study, draft }: SticksWork, shell: &mut Shell) {
        self.mode = if draft.is_some() {
            Mode::Edit(Cursor::default())
        } else {
            Mode::Browse
        };
        self.replace(
            Work {
                origin: Origin::new(&name, Safety::Resumed),
                study,
                draft: draft.map(Draft),
            },
            shell,
        );
    }

    pub fn unsaved(&self) -> Vec<SticksWork> {
        let unsaved = Origin::unsaved(
            [&self.work].into_iter().chain(self.history.past()),
            |work| &work.origin,
        );
        let keep = |Work {
                        origin,
                        study,
                        draft,
                    }| SticksWork {
            name: origin.name,
            study,
            draft: draft.map(|it| it.0),
        };
        unsaved.into_iter().cloned().map(keep).collect()
    }

    pub fn saved(&mut self, stamp: Stamp, shell: &mut Shell) {
        self.work
            .origin
            .save(stamp, self.history.all_mut().map(|work| &mut work.origin));
        if self.work.draft.is_some() {
            self.work.origin.safety = Safety::Changed;
            shell.warn("Saved the last valid puzzle. The invalid draft is not in the file.");
        }
    }

    /// Makes other work current, so that undo brings back the present one.
    pub(super) fn replace(&mut self, work: Work, shell: &mut Shell) {
        self.history.record(std::mem::replace(&mut self.work, work));
        self.sync(shell);
    }

    /// Brings the solver and the selection in line with work that has been swapped in.
    pub(super) fn sync(&mut self, shell: &mut Shell) {
        (self.answer, self.autoplay.running) = (None, false);
        match self.table() {
            _ if self.work.draft.is_some() && matches!(self.mode, Mode::Edit(_)) => {
                self.solver.stop()
            }
            Some(table) if table.puzzle() == self.study().puzzle() => {
                self.adopt(&table.line(Position::START))
            }
            _ => self.solver.start(self.work.study.puzzle(), shell),
        }
        self.select_next();
    }

    pub fn solved(&mut self, number: u64, solved: Solved, shell: &mut Shell) {
        let Some(line) = self.solver.receive(number, solved, shell) else {
            return;
        };
        self.adopt(&line);
        if !self.choosing {
            self.select_next();
        }
        if let Some(answer) = self.answer.take() {
            self.check(answer, shell);
        }
    }

    fn adopt(&mut self, optimal: &Line) {
        // Only a full study that lacks its optimal line refuses; it then keeps its own first line.
        let _ = self.work.study.set_main_line(&optimal.moves);
        if let Some(table) = &self.solver.table {
            self.work.study.complete(table);
        }
    }

    /// Selects the line's next move, unless that would give it away.
    pub(super) fn select_next(&mut self) {
        let study = self.study();
        match study.line().get(study.turn()) {
            Some(&next) if !self.conceals() => self.selected = next,
            _ => {
                self.selected.pattern = self
                    .selected
                    .pattern
                    .min(study.puzzle().patterns().len() - 1)
            }
        }
    }

    /// Goes to where these moves lead from the start. A new branch continues optimally, and can be undone.
    pub(super) fn follow(&mut self, moves: &[Move], shell: &mut Shell) {
        let before = self.work.clone();
        // A game is one variation, so its line does not keep the continuation that the user declined.
        if matches!(self.mode, Mode::Versus(versus) if self.study().current() >= versus.lines)
            && !self.study().line().starts_with(moves)
        {
            self.work.study.prune();
        }
        if let Err(error) = self.work.study.follow(moves) {
            return shell.warn(format!("That cannot be played: {error}."));
        }
        if let Some(table) = &self.solver.table {
            self.work.study.complete(table);
        }
        if before.study.lines() != self.study().lines() {
            self.history.record(before);
            self.work.origin.safety = Safety::Changed;
        }
        self.select_next();
    }

    /// Plays a move at the current place.
    pub(super) fn play(&mut self, pair: Move, shell: &mut Shell) {
        let study = self.study();
        self.follow(&[&study.line()[..study.turn()], &[pair]].concat(), shell);
    }

    /// Replays typed or pasted moves from the start.
    pub fn replay(&mut self, text: &Text, shell: &mut Shell) -> Result<(), InputError> {
        let moves = self.study().puzzle().parse_moves(Position::START, text)?;
        self.browse(shell);
        let replayed = format!("Replayed {}", counted(moves.len(), "move"));
        let winner = self
            .study()
            .puzzle()
            .replay(&moves)
            .ok()
            .and_then(Position::winner);
        match Answer::parse(self.study().puzzle(), text) {
            Ok(claim) if (Some(claim.winner), claim.turns) != (winner, moves.len() as u64) => {
                let result = winner.map_or("the game goes on".to_owned(), |winner| {
                    format!("{winner} wins")
                });
                shell.warn(format!(
                    "{replayed}: {result}, though the line says \"{} {}\".",
                    claim.winner, claim.turns
                ));
            }
            _ => shell.say(format!("{replayed}. Press Home, then → to step through.")),
        }
        self.follow(&moves, shell);
        Ok(())
    }

    /// Takes a paste that is no whole problem, for the reason `refusal`.
    pub fn paste(&mut self, pasted: &str, refusal: Option<InputError>, shell: &mut Shell) {
        if let Err(error) = self.replay(&Text::from(pasted), shell) {
            let meant_as_puzzle = pasted
                .split_whitespace()
                .any(|word| word.len() >= 20 && !word.contains(','));
            shell.report(
                "Cannot paste",
                refusal.filter(|_| meant_as_puzzle).unwrap_or(error),
            );
        }
    }

    /// Leaves any other mode. The last valid puzzle is solved again if a draft had stopped that.
    pub(super) fn browse(&mut self, shell: &mut Shell) {
        if matches!(
            std::mem::replace(&mut self.mode, Mode::Browse),
            Mode::Edit(_)
        ) && self.work.draft.is_some()
        {
            self.sync(shell);
        }
        self.autoplay.running = false;
    }

    /// Judges an answer, and goes to its first fault.
    pub fn check(&mut self, answer: Text, shell: &mut Shell) {
        let Some(table) = self.table() else {
            self.answer = Some(answer);
            return;
        };
        let Some(fault) = sticks::check(table, &answer) else {
            return shell.say("The answer is right.");
        };
        self.browse(shell);
        self.follow(&fault.moves, shell);
        self.work.study.go_to(self.study().current(), fault.turn);
        self.select_next();
        shell.report("The answer is wrong", fault);
    }

    /// The current line in the judge's format. One that the solver has yet to finish is given as bare pairs.
    pub fn line_as_answer(&self) -> String {
        let moves = self.study().line().to_vec();
        match self.study().position_at(moves.len()).winner() {
            Some(winner) => format!("{}\n", Line { winner, moves }),
            None => moves
                .iter()
                .map(|pair| format!("{} {}\n", pair.pattern, pair.rotation.places()))
                .collect(),
        }
    }
}

/// A puzzle of the gallery.
pub(super) fn built_in(index: usize) -> (Study, Origin) {
    let example = &example::STICKS[index];
    (
        Study::new(
            example
                .text
                .parse()
                .expect("the gallery's puzzles are tested"),
        ),
        Origin::new(example.title, Safety::Saved),
    )
}
