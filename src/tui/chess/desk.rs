//! What every mode of the tab works with, and the changes to it that several of them make.

use fastrand::Rng;
use ringnim::chess::{
    BoardError, Cell, Color, MAX_ENTRIES, Operation, Piece, Rule, Script, Timeline,
};
use ringnim::text::counted;

use super::examples::{self, EXAMPLES};
use super::follower::Follower;
use super::game::{Bout, Purpose};
use super::task::Check;
use super::work::{Revision, Work};
use crate::tui::ui::autoplay::Pace;
use crate::tui::ui::example::Example;
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::shell::Shell;
use crate::tui::work::{Direction, Source, Workspace};

/// The focus on no cell, which shows the start of the board.
const LEFT_END: Cell = Cell(0);

/// Whether the screen gives the answers away.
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
}

pub struct Desk {
    pub workspace: Workspace<Work>,
    pub follower: Follower,
    pub prompt: Prompt,
    /// The cell that the board and the table keep in view.
    pub focus: Cell,
    pub visibility: Visibility,
    /// The color that the user has asked the what-if row about, until they insert a piece.
    pub chosen_color: Option<Color>,
    /// The last answer that was checked, and the revision that it was checked against.
    pub checked: Option<(Check, Revision)>,
    /// The game that the user left last, and can return to.
    pub left_game: Option<Bout>,
    pub pace: Pace,
    pub rng: Rng,
    /// The rule that the user has asked for. Until then, each script is under its layout's rule.
    chosen_rule: Option<Rule>,
    /// Whether everything opens with its answers hidden.
    opens_hidden: bool,
}

impl Desk {
    pub fn new(seed: u64, opens_hidden: bool) -> Desk {
        let [sample, ..] = &EXAMPLES;
        let work = Work::new(examples::script(sample));
        Desk {
            follower: Follower::new(&work),
            workspace: Workspace::new(work, sample.title),
            prompt: Prompt::default(),
            focus: LEFT_END,
            visibility: if opens_hidden {
                Visibility::Hidden
            } else {
                Visibility::Shown
            },
            chosen_color: None,
            checked: None,
            left_game: None,
            pace: Pace::default(),
            rng: Rng::with_seed(seed),
            chosen_rule: None,
            opens_hidden,
        }
    }

    pub fn work(&self) -> &Work {
        self.workspace.content()
    }

    /// The timeline at the work's step, unless a job has it.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.follower.timeline()
    }

    /// Keeps a game that the user leaves. An exercise never replaces a game on the user's own board.
    pub fn keep_game(&mut self, bout: Bout) {
        let is_own = |bout: &Bout| bout.purpose == Purpose::PlayOut;
        if is_own(&bout) || !self.left_game.as_ref().is_some_and(is_own) {
            self.left_game = Some(bout);
        }
    }

    pub fn follow_work(&mut self) {
        self.follower.follow(self.workspace.content());
    }

    /// The checked answer, while the script is the one that it was checked against.
    pub fn check(&self) -> Option<&Check> {
        let (check, revision) = self.checked.as_ref()?;
        revision.is_same(&self.work().revision).then_some(check)
    }

    pub fn choose_rule(&mut self, rule: Rule) {
        self.chosen_rule = Some(rule);
        self.workspace.adjust().rule = rule;
    }

    /// The color of the what-if row: the chosen one, or else that of the last operation, or else of a piece in view.
    pub fn color(&self) -> Color {
        let work = self.work();
        let inverse = self.timeline().and_then(Timeline::inverse);
        let mut operations = work
            .revision
            .operation(work.step)
            .into_iter()
            .chain(inverse);
        let edited = operations.find_map(|operation| match operation {
            Operation::Insert(piece) => Some(piece.color.clone()),
            Operation::Delete(_) => None,
        });
        let on_board = || Some(self.timeline()?.board().pieces().next()?.color);
        let color = self.chosen_color.clone().or(edited).or_else(on_board);
        color.unwrap_or_else(|| "red".parse().expect("a word is a color"))
    }

    /// Shows a step, or the last one, and looks at its operation.
    pub fn go_to(&mut self, step: usize) {
        let work = self.workspace.adjust();
        work.step = step.min(work.revision.last_step());
        self.focus = work
            .revision
            .operation(work.step)
            .map_or(LEFT_END, Operation::cell);
    }

    pub fn open(&mut self, mut work: Work, source: Source, shell: &mut Shell) {
        if !self.workspace.is_saved() {
            shell.say("This replaces unsaved work, which \"undo\" brings back.");
        }
        if self.opens_hidden {
            self.visibility = Visibility::Hidden;
        }
        work.rule = self.chosen_rule.unwrap_or(work.rule);
        self.chosen_color = None;
        self.workspace.open(work, source);
        self.go_to(self.work().step);
    }

    pub fn open_example(&mut self, example: &Example, shell: &mut Shell) {
        let source = Source::Repeatable(example.title.to_owned());
        self.open(Work::new(examples::script(example)), source, shell);
    }

    pub fn travel(&mut self, direction: Direction, shell: &mut Shell) {
        self.workspace.travel(direction, shell);
        if let Some(rule) = self.chosen_rule {
            self.choose_rule(rule);
        }
        self.go_to(self.work().step);
    }

    /// Puts operations that are legal on the current board in place of the later ones, as one change.
    pub fn apply(
        &mut self,
        operations: Vec<Operation>,
        shell: &mut Shell,
    ) -> Result<(), BoardError> {
        let work = self.work();
        let replaced = work.revision.last_step() - work.step;
        let revision = work.revision.continued(work.step, operations);
        if revision.entries() > MAX_ENTRIES {
            return Err(BoardError::TooLong);
        }
        if replaced > 0 {
            let later = counted(replaced, "later operation");
            shell.say(format!("This replaced {later}; \"undo\" brings them back."));
        }
        let edited = Work {
            step: revision.last_step(),
            revision,
            ..*work
        };
        // Typing the last operation anew is a correction. More than that is work, which stays kept unless a file holds it.
        if replaced > 1 && !self.workspace.is_saved() {
            self.workspace.fork(edited);
        } else {
            self.workspace.edit(edited);
        }
        self.chosen_color = None;
        self.go_to(usize::MAX);
        Ok(())
    }

    /// Adds a piece to the starting board of a script that has no operation yet.
    pub fn add_piece(&mut self, piece: Piece) -> Result<(), BoardError> {
        let (work, cell) = (self.work(), piece.cell);
        let opened = work.revision.opened();
        let pieces = opened.pieces().iter().cloned().chain([piece]).collect();
        let revision = Revision::new(Script::with_pieces(
            opened.cells(),
            pieces,
            opened.layout(),
        )?);
        self.workspace.edit(Work { revision, ..*work });
        self.focus = cell;
        Ok(())
    }

    /// A color that a new piece's may have been meant as. Only nearby pieces are compared, so that this is quick.
    pub fn lookalike(&self, piece: &Piece) -> Option<Color> {
        const NEARBY: usize = 500;
        let board = self.timeline()?.board();
        let before = board.pieces_before(piece.cell).take(NEARBY);
        let nearby = before.chain(board.pieces_from(piece.cell).take(NEARBY));
        nearby
            .map(|other| other.color)
            .find(|other| other.resembles(&piece.color))
    }
}
