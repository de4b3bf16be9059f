//! What the views are told about the study. Whatever is hidden is left out here.

use std::time::{Duration, Instant};

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::sticks::{Defenses, Explanation, Move, Needs, Outcome, Position, Puzzle};
use ringnim::text::printable;

use super::column::{Page, Room};
use crate::tui::game::{Disclosure, LONGEST_COMMENT, Overlay, Remark};
use crate::tui::sticks::analysis::Appraisal;
use crate::tui::sticks::answers::{Answers, Replayed};
use crate::tui::sticks::state::SticksGame;

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// The moves that the user may see, and those of them that lead to the position.
    pub line: &'a [Move],
    pub played: &'a [Move],
    pub position: Position,
    pub aimed: Option<Move>,
    /// The author's comments that are shown, each after the number of moves that lead to it.
    pub comments: Vec<(usize, String)>,
    pub remark: Option<Remark>,
    pub answers: Option<Answers<'a>>,
    /// The move whose worth is explained in place of the position's: the aimed one, or a mistake that comes next.
    pub tried: Option<Tried<'a>>,
    /// The share of the table that is built, while the solver is slow.
    pub progress: Option<f64>,
}

/// What is known about one move. Each part is missing until the solver has found it.
#[derive(Clone, Copy)]
pub struct Tried<'a> {
    pub appraisal: Appraisal,
    /// The result and its reason, in the position after the move.
    pub outcome: Option<Outcome>,
    pub reason: Option<&'a Explanation>,
    /// How many moves each player needs before it, and after it.
    pub needs: Option<(Needs, Needs)>,
}

impl<'a> Tried<'a> {
    fn of(game: &'a SticksGame, chosen: Move) -> Option<Tried<'a>> {
        let (facts, position) = (game.facts(), game.position());
        let after = game.puzzle().after(position, chosen);
        Some(Tried {
            appraisal: facts.appraise(game.puzzle(), position, chosen)?,
            outcome: facts.outcome(after),
            reason: facts.reason(after),
            needs: facts.needs(position).zip(facts.needs(after)),
        })
    }
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a SticksGame, overlay: Overlay, now: Instant) -> Scene<'a> {
        /// A question that is answered sooner than this gets no progress bar.
        const QUICK_ANSWER: Duration = Duration::from_millis(50);
        let Overlay { disclosure, remark } = overlay;
        let (line, played, aimed) = (
            game.visible_line(),
            game.study().played(),
            game.shown_move(),
        );
        let is_mistake = |tried: &Tried| tried.appraisal.concession.is_some();
        let tried = match (disclosure, aimed, line.get(played.len())) {
            (Disclosure::Everything | Disclosure::AimedMove, Some(aimed), _) => {
                Tried::of(game, aimed)
            }
            (Disclosure::Everything, None, Some(&next)) => Tried::of(game, next).filter(is_mistake),
            _ => None,
        };
        let progress = game.analysis.progress();
        let slow_question = progress.filter(|&(since, _)| now >= since + QUICK_ANSWER);
        Scene {
            puzzle: game.puzzle(),
            line,
            played,
            position: game.position(),
            aimed,
            comments: comments(game, disclosure),
            remark,
            answers: (disclosure == Disclosure::Everything).then(|| game.answers()),
            tried,
            progress: slow_question.map(|(_, share)| share),
        }
    }

    /// The verdict on a checked answer, while the line stands at its fault.
    pub fn fault(&self) -> Option<&str> {
        let Replayed { moves, fault } = self.answers?.replayed;
        let (turn, words) = fault.as_ref()?;
        (self.aimed.is_none() && moves.get(..*turn) == Some(self.played)).then_some(words)
    }

    /// The move that the ring shows as the next one.
    pub fn next_move(&self) -> Option<Move> {
        self.aimed.or(self.line.get(self.played.len()).copied())
    }

    /// With perfect play from the position.
    pub fn outcome(&self) -> Option<Outcome> {
        self.answers?.facts.outcome(self.position)
    }

    /// The table whose replies are played in the position.
    pub fn defenses(&self) -> Option<&Defenses> {
        match self.answers?.facts.reason(self.position)? {
            Explanation::Defenses(defenses) if defenses.first.is_none() => Some(defenses),
            _ => None,
        }
    }

    /// The header's verdict: the solver's progress, and a result with its condition, if there is room for that.
    pub fn verdict(
        &self,
        condition: &str,
        result: Option<String>,
        page: Page,
    ) -> Option<Line<'static>> {
        let mut line = Line::default();
        if let Some(share) = self.progress {
            line.extend(page.theme.progress("solving", share));
            line.push_span("  ");
        }
        if let Some(result) = result {
            line.extend((page.size != Room::Pane).then(|| page.faint(condition)));
            line.extend(page.theme.with_names(&result).into_iter().map(Span::bold));
        }
        Some(line).filter(|line| !line.spans.is_empty())
    }
}

/// The comment on the start is the question, which stands in wherever another would give an answer away.
fn comments(game: &SticksGame, disclosure: Disclosure) -> Vec<(usize, String)> {
    let moves = [game.study().played(), game.aimed.as_slice()].concat();
    let (turn, comment) = (game.study().turn(), |turn: usize| {
        let comment = game.study().comment(moves.get(..turn)?)?;
        let start: String = comment.chars().take(LONGEST_COMMENT).collect();
        Some((turn, printable(&start).into_owned()))
    });
    match disclosure {
        Disclosure::Nothing => Vec::from_iter(comment(0)),
        Disclosure::Comments => (turn.saturating_sub(1)..=turn)
            .filter_map(comment)
            .collect(),
        Disclosure::AimedMove => Vec::from_iter(comment(turn + 1)),
        Disclosure::Everything => Vec::from_iter(comment(turn)),
    }
}
