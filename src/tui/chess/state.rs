//! The tab's state, and the changes that replace or record its work.

use ringnim::Player;
use ringnim::chess::{self, BoardError, Cell, Color, Game, Operation, Rule, Slide, Timeline};
use ringnim::text::{InputError, Text, counted};

use super::command;
use crate::tui::autoplay::Autoplay;
use crate::tui::example;
use crate::tui::files::Stamp;
use crate::tui::history::{Direction, History};
use crate::tui::keymap::{self, Section};
use crate::tui::origin::{Origin, Safety};
use crate::tui::prompt::Prompt;
use crate::tui::session::ChessWork;
use crate::tui::shell::Shell;

pub struct Work {
    pub origin: Origin,
    pub timeline: Timeline,
    pub rule: Rule,
}

/// A game on the current board.
pub struct Duel {
    pub game: Game,
    pub user: Player,
    /// The slide that Enter would play. It is legal, and there is one until the game is over.
    pub pick: Option<Slide>,
}

/// A record for undo.
enum Change {
    /// Put `operations` after the first `kept`, and go to `step`. The script then has this `safety`.
    Tail {
        kept: usize,
        operations: Vec<Operation>,
        step: usize,
        safety: Safety,
    },
    Whole(Box<Work>),
}

/// What Enter would do with the line in the prompt.
pub enum Preview {
    Nothing,
    /// An operation, with the nim sums that it would give, by rule.
    Edit(Operation, [u64; 2]),
    Remark(String),
    Refusal(String),
}

pub struct ChessTab {
    pub(super) work: Work,
    history: History<Change>,
    /// The rule that the user has asked for. Until then, a script opens under its layout's rule.
    chosen_rule: Option<Rule>,
    pub(super) prompt: Prompt,
    pub(super) preview: Preview,
    /// The cell that the board and the table keep in view.
    pub(super) focus: Cell,
    pub(super) duel: Option<Duel>,
    pub(super) hidden: bool,
    pub autoplay: Autoplay,
}

impl ChessTab {
    pub fn new() -> ChessTab {
        let (timeline, origin) = built_in(0);
        ChessTab {
            work: Work {
                origin,
                rule: timeline.script().layout().rule(),
                timeline,
            },
            history: History::default(),
            chosen_rule: None,
            prompt: Prompt::default(),
            preview: Preview::Nothing,
            focus: Cell(1),
            duel: None,
            hidden: false,
            autoplay: Autoplay::default(),
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.work.timeline
    }

    pub fn origin(&self) -> &Origin {
        &self.work.origin
    }

    pub fn use_rule(&mut self, rule: Rule) {
        (self.work.rule, self.chosen_rule) = (rule, Some(rule));
    }

    /// The rule that the screen explains. A game is always under `play`.
    pub(super) fn rule(&self) -> Rule {
        if self.duel.is_some() {
            Rule::Play
        } else {
            self.work.rule
        }
    }

    pub fn keys(&self) -> Vec<&'static Section> {
        use keymap::{CHESS, DUEL, DUEL_OVER, HELP, PROMPT, TYPING};
        match (self.prompt.text().is_empty(), &self.duel) {
            (true, Some(duel)) if duel.game.is_over() => vec![&DUEL_OVER, &HELP, &PROMPT, &TYPING],
            (true, Some(_)) => vec![&DUEL, &HELP, &PROMPT, &TYPING],
            (true, None) => vec![&CHESS, &HELP, &PROMPT, &TYPING],
            (false, _) => vec![&PROMPT, &TYPING],
        }
    }

    /// What the footer suggests typing.
    pub fn words(&self) -> &'static [(&'static str, &'static str)] {
        match (self.prompt.text().is_empty(), &self.duel) {
            (true, Some(duel)) if duel.game.is_over() => &[("undo", "")],
            (true, Some(_)) => &[("hint", ""), ("undo", ""), ("watch", ""), ("hide", "")],
            (true, None) => &[
                ("rule", ""),
                ("play", ""),
                ("undo", ""),
                ("example", ""),
                ("save", ""),
                ("quit", ""),
            ],
            (false, _) => &[
                ("enter", "apply"),
                ("esc", "clear"),
                ("↑↓", "history"),
                ("→", "complete"),
            ],
        }
    }

    pub fn open(&mut self, timeline: Timeline, origin: Origin, shell: &mut Shell) {
        if self.origin().safety != Safety::Saved {
            shell.say("This replaces unsaved work, which \"undo\" brings back.");
        }
        let rule = self
            .chosen_rule
            .unwrap_or(timeline.script().layout().rule());
        let old = std::mem::replace(
            &mut self.work,
            Work {
                origin,
                timeline,
                rule,
            },
        );
        self.history.record(Change::Whole(Box::new(old)));
        self.go_to(0);
    }

    pub fn resume(
        &mut self,
        ChessWork {
            name,
            script,
            step,
            rule,
        }: ChessWork,
        shell: &mut Shell,
    ) {
        self.open(
            Timeline::new(script),
            Origin::new(&name, Safety::Resumed),
            shell,
        );
        self.work.rule = rule;
        self.go_to(step);
    }

    pub fn unsaved(&self) -> Vec<ChessWork> {
        let replaced = self.history.past().filter_map(|change| {
            if let Change::Whole(work) = change {
                Some(&**work)
            } else {
                None
            }
        });
        let keep = |Work {
                        origin,
                        timeline,
                        rule,
                    }: &Work| ChessWork {
            name: origin.name.clone(),
            script: timeline.script().clone(),
            step: timeline.step(),
            rule: *rule,
        };
        Origin::unsaved([&self.work].into_iter().chain(replaced), |work| {
            &work.origin
        })
        .into_iter()
        .map(keep)
        .collect()
    }

    pub fn saved(&mut self, stamp: Stamp) {
        let others = self.history.all_mut().filter_map(|change| match change {
            Change::Whole(work) => Some(&mut work.origin),
            Change::Tail { safety, .. } => {
                *safety = Safety::Changed;
                None
            }
        });
        self.work.origin.save(stamp, others);
    }

    /// The operation that led to the current step.
    pub(super) fn last_operation(&self) -> Option<&Operation> {
        self.timeline()
            .script()
            .operations()
            .get(self.timeline().step().checked_sub(1)?)
    }

    /// Shows a step of the script, and follows its operation. This ends any game.
    pub(super) fn go_to(&mut self, step: usize) {
        self.work.timeline.go_to(step);
        (self.duel, self.autoplay.running) = (None, false);
        self.focus = self.last_operation().map_or(Cell(1), Operation::cell);
        self.refresh_preview();
    }

    /// Applies operations after the current step, as one change.
    pub(super) fn edit(
        &mut self,
        operations: Vec<Operation>,
        shell: &mut Shell,
    ) -> Result<(), BoardError> {
        let step = self.timeline().step();
        let replaced = self.work.timeline.rewrite(operations)?;
        if !replaced.is_empty() {
            shell.say(format!(
                "This replaced {}; \"undo\" brings them back.",
                counted(replaced.len(), "later operation")
            ));
        }
        let safety = std::mem::replace(&mut self.work.origin.safety, Safety::Changed);
        self.history.record(Change::Tail {
            kept: step,
            operations: replaced,
            step,
            safety,
        });
        self.go_to(usize::MAX);
        if let Some((typed, other)) = self.lookalike() {
            shell.warn(format!(
                "The colors \"{typed}\" and \"{other}\" look alike, but count as different."
            ));
        }
        Ok(())
    }

    /// The color that was just inserted, and one that it may have been meant as. To keep a keystroke's work bounded,
    /// only nearby pieces are compared.
    fn lookalike(&self) -> Option<(&Color, Color)> {
        const NEARBY: usize = 500;
        let Operation::Insert(piece) = self.last_operation()? else {
            return None;
        };
        let (before, from) = self.around(piece.cell);
        let other = before
            .take(NEARBY)
            .chain(from.take(NEARBY))
            .find(|other| other.color.resembles(&piece.color))?;
        Some((&piece.color, other.color))
    }

    pub(super) fn travel(&mut self, direction: Direction, shell: &mut Shell) {
        let work = &mut self.work;
        let apply = |change| match change {
            Change::Whole(other) => Change::Whole(Box::new(std::mem::replace(work, *other))),
            Change::Tail {
                kept,
                operations,
                step,
                safety,
            } => {
                let from = work.timeline.step();
                work.timeline.go_to(kept);
                let replaced = work
                    .timeline
                    .rewrite(operations)
                    .expect("these operations stood here before");
                work.timeline.go_to(step);
                let safety = std::mem::replace(&mut work.origin.safety, safety);
                Change::Tail {
                    kept,
                    operations: replaced,
                    step: from,
                    safety,
                }
            }
        };
        match self.history.travel(direction, apply) {
            Ok(done) => shell.say(done),
            Err(nothing) => shell.warn(nothing),
        }
        self.go_to(self.timeline().step());
    }

    /// Takes a paste that is no whole problem, for the reason `refusal`: one line for the prompt, or operations.
    pub fn paste(&mut self, pasted: &str, refusal: Option<InputError>, shell: &mut Shell) {
        if !pasted.trim().contains(['\n', '\r']) {
            if !self.prompt.paste(pasted) {
                shell.warn("That line is too long for the prompt.");
            }
            return self.refresh_preview();
        }
        let failure = match self
            .timeline()
            .board()
            .parse_operations(&Text::from(pasted))
        {
            Ok(_) if self.duel.is_some() => {
                return shell.warn("A game is on. Type \"leave\" to edit the script.");
            }
            Ok(operations) if operations.is_empty() => {
                return shell.warn("The paste holds no operation.");
            }
            Ok(operations) => {
                shell.say(format!(
                    "Applied {}, as one step for \"undo\".",
                    counted(operations.len(), "operation")
                ));
                let Err(error) = self.edit(operations, shell) else {
                    return;
                };
                error.to_string()
            }
            Err(error) => {
                let first = pasted
                    .split(['\n', '\r'])
                    .find(|line| line.trim().starts_with(|c| !"#`~".contains(c)));
                refusal
                    .filter(|_| !first.is_some_and(command::is_operation))
                    .unwrap_or(error)
                    .to_string()
            }
        };
        shell.notice = None;
        shell.report("Cannot paste", format!("{failure}\n\nNothing was changed."));
    }

    /// Judges an answer, and goes to its first fault.
    pub fn check(&mut self, answer: &Text, shell: &mut Shell) {
        match chess::check(self.timeline().script(), self.work.rule, answer) {
            None => shell.say(format!(
                "The answer is right under the {} rule.",
                self.work.rule
            )),
            Some(fault) => {
                self.go_to(fault.operation);
                shell.report("The answer is wrong", fault);
            }
        }
    }
}

/// One of the examples.
pub(super) fn built_in(index: usize) -> (Timeline, Origin) {
    let example = &example::CHESS[index];
    (
        Timeline::new(example.text.parse().expect("the examples are tested")),
        Origin::new(example.title, Safety::Saved),
    )
}
