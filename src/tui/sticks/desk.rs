//! What all modes share: the work, what is known about it, and the user's settings.

use fastrand::Rng;
use ringnim::sticks::{IllegalMove, Move, Position, Puzzle, Study};

use super::analysis::{Analysis, Appraisal, FEW_PATTERNS, Facts, Question};
use super::gallery;
use super::game::Game;
use super::work::{Spot, Work};
use crate::tui::ui::autoplay::Pace;
use crate::tui::ui::shell::Shell;
use crate::tui::work::{Direction, Source, Workspace};

pub struct Desk {
    pub workspace: Workspace<Work>,
    pub analysis: Analysis,
    /// Whether the user wants the answers hidden. Opening other work never shows them.
    pub hides_answers: bool,
    /// Whether everything opens hidden, as `--hide` asks.
    opens_hidden: bool,
    /// Whether the ring shows the winner's plan instead of the next move.
    pub shows_plan: bool,
    pub pace: Pace,
    /// The editor's cursor, which stays while the editor is closed.
    pub cursor: Spot,
    /// The moves of the answer that was last checked or replayed. Only there does the tie-break matter.
    pub judged: Vec<Move>,
    /// The game that the user has left.
    pub paused_game: Option<Game>,
    pub rng: Rng,
}

impl Desk {
    pub fn new(seed: u64, hide: bool) -> Desk {
        let work = Work::new(gallery::study_of(&gallery::FIRST));
        Desk {
            analysis: Analysis::new(&work),
            workspace: Workspace::new(work, gallery::FIRST.title),
            hides_answers: hide,
            opens_hidden: hide,
            shows_plan: false,
            pace: Pace::default(),
            cursor: Spot::default(),
            judged: Vec::new(),
            paused_game: None,
            rng: Rng::with_seed(seed),
        }
    }

    pub fn work(&self) -> &Work {
        self.workspace.content()
    }

    pub fn study(&self) -> &Study {
        &self.work().study
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.study().puzzle()
    }

    pub fn position(&self) -> Position {
        self.study().position()
    }

    pub fn facts(&self) -> &Facts {
        self.analysis.facts()
    }

    /// The moves that lead to the current place.
    pub fn played(&self) -> &[Move] {
        &self.study().line()[..self.study().turn()]
    }

    /// The current line's next move.
    pub fn next_move(&self) -> Option<Move> {
        self.study().line().get(self.study().turn()).copied()
    }

    /// How a move at the current place compares with the best.
    pub fn appraise(&self, pair: Move) -> Option<Appraisal> {
        self.facts().appraise(self.puzzle(), self.position(), pair)
    }

    pub fn open(&mut self, work: Work, source: Source, shell: &mut Shell) {
        // While the answers are hidden, this would tell that a move had left the optimal line.
        if !self.workspace.is_saved() && !self.hides_answers {
            shell.say("Your unsaved work is kept, and u brings it back.");
        }
        self.hides_answers |= self.opens_hidden || work.study.is_hidden();
        self.judged.clear();
        self.paused_game = None;
        self.workspace.open(work, source);
        self.analysis.follow(self.workspace.content());
    }

    /// Undoes or redoes a change. Another puzzle that was left with its answers hidden comes back so.
    pub fn travel(&mut self, direction: Direction, shell: &mut Shell) {
        let left = self.puzzle().clone();
        self.workspace.travel(direction, shell);
        self.hides_answers |= *self.puzzle() != left && self.study().is_hidden();
    }

    /// Goes to a turn of the current line, or to its end.
    pub fn go_to_turn(&mut self, turn: usize) {
        let study = &mut self.workspace.adjust().study;
        study.go_to(study.current(), turn);
    }

    /// Makes a changed copy of the study current. It is an edit, which undo takes back, unless only the place differs.
    pub fn replace_study(&mut self, study: Study) {
        let mut unmoved = study.clone();
        unmoved.go_to(self.study().current(), self.study().turn());
        unmoved.set_hidden(self.study().is_hidden());
        if unmoved == *self.study() && unmoved.title() == self.study().title() {
            self.workspace.adjust().study = study;
        } else {
            let invalid_draft = self.work().invalid_draft.clone();
            self.workspace.edit(Work {
                study,
                invalid_draft,
            });
        }
    }

    /// Goes to where these moves lead from the start, adding a variation if the study lacks it.
    pub fn follow(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        let mut study = self.study().clone();
        study.follow(moves)?;
        self.replace_study(study);
        Ok(())
    }

    /// Brings the analysis in line with the work, and the study with the analysis. None of that is an edit.
    pub fn settle(&mut self) {
        self.analysis.follow(self.workspace.content());
        let study = &mut self.workspace.adjust().study;
        study.set_hidden(self.hides_answers);
        if let Some(optimal) = self.analysis.facts().line(Position::START)
            && study.lines()[0] != optimal.moves
        {
            // Only a full study that lacks its optimal line refuses. It then keeps its own first line.
            let _ = study.set_main_line(&optimal.moves);
        }
    }

    /// Continues the current line optimally to its end, once that is known.
    pub fn complete_line(&mut self) {
        let Some(rest) = self
            .facts()
            .line(self.end_of_line())
            .filter(|rest| !rest.moves.is_empty())
        else {
            return;
        };
        let (whole, turn) = (
            [self.study().line(), &rest.moves].concat(),
            self.study().turn(),
        );
        if self.workspace.adjust().study.follow(&whole).is_ok() {
            self.go_to_turn(turn);
        }
    }

    /// Whether the current line goes on to the end of the game.
    pub fn is_line_complete(&self) -> bool {
        self.end_of_line().ending().is_some()
    }

    fn end_of_line(&self) -> Position {
        self.study().position_at(usize::MAX)
    }

    /// The result at each place of the current line, which also tells its mistakes.
    pub fn questions_on_results(&self) -> Vec<Question> {
        let first = [self.position(), self.end_of_line(), Position::START];
        first
            .into_iter()
            .chain(self.positions())
            .map(Question::Line)
            .collect()
    }

    /// The reasons up to the place after this many moves, in order, since each builds on the one before.
    pub fn questions_on_reasons(&self, turn: usize) -> impl Iterator<Item = Question> {
        let line = self.study().line();
        (0..=turn.min(line.len())).map(|turn| Question::Reason(line[..turn].to_vec()))
    }

    /// All that the panels show about the current line, with what is in view first.
    pub fn questions_on_line(&self) -> Vec<Question> {
        let (turn, patterns) = (self.study().turn(), self.puzzle().patterns().len());
        let mut questions = self.questions_on_results();
        questions
            .extend([turn, turn + 1].map(|turn| Question::Needs(self.study().position_at(turn))));
        questions.extend(self.questions_on_reasons(turn));
        questions.extend(self.positions().map(Question::Needs));
        if patterns <= FEW_PATTERNS {
            questions
                .extend((0..patterns).map(|pattern| Question::Values(self.position(), pattern)));
        }
        questions.extend(self.questions_on_reasons(usize::MAX));
        questions
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        (0..=self.study().line().len()).map(|turn| self.study().position_at(turn))
    }
}
