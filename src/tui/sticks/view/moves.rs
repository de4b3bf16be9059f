//! The moves of the study, as a tree: a row for each, with its mark and the start of its comment.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ringnim::Player;
use ringnim::sticks::{Concession, Move, Position};
use ringnim::text::counted;

use super::scene::{Answers, Scene, Target};
use crate::tui::play::THINKING;
use crate::tui::sticks::list::{self, Row};
use crate::tui::sticks::words;
use crate::tui::ui::screen::{BORDER_ROWS, Screen, columns, window};
use crate::tui::ui::text::{clip, end_within};

/// What is special about a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    OnlyWin,
    Mistake,
    /// It is as good as the optimal move, but a judge would refuse it.
    OffTieBreak,
}

impl Mark {
    fn symbol(self) -> &'static str {
        match self {
            Mark::OnlyWin => "!",
            Mark::Mistake => "?",
            Mark::OffTieBreak => "~",
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Mark::OnlyWin => "only win",
            Mark::Mistake => "mistake",
            Mark::OffTieBreak => "off tie-break",
        }
    }
}

pub struct Panel<'a> {
    scene: &'a Scene<'a>,
    rows: Vec<Row>,
    cursor: usize,
}

impl<'a> Panel<'a> {
    /// While the answers are hidden, it has only the moves that have been played.
    pub fn new(scene: &'a Scene<'a>) -> Panel<'a> {
        let Some(Answers { study, .. }) = scene.answers else {
            let rows = (0..scene.played.len()).map(|played| Row {
                moves: scene.played[..=played].to_vec(),
                played,
                ..Row::default()
            });
            let (rows, cursor) = (rows.collect(), scene.played.len());
            return Panel {
                scene,
                rows,
                cursor,
            };
        };
        let rows = list::rows(study);
        let cursor = list::cursor(study, &rows);
        Panel {
            scene,
            rows,
            cursor,
        }
    }

    /// The height at which it shows every row.
    pub fn height(&self) -> u16 {
        u16::try_from(self.rows.len())
            .unwrap_or(u16::MAX)
            .saturating_add(BORDER_ROWS)
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let title = match self.scene.answers {
            None => "Moves played".to_owned(),
            Some(Answers { study, .. }) if study.fork().is_none() => "Moves: best play".to_owned(),
            Some(Answers { study, .. }) => {
                let (variations, current) = list::variations(study);
                format!(
                    "Variation {} of {}",
                    current.unwrap_or(0) + 1,
                    variations.len()
                )
            }
        };
        let inside = screen.panel(area, &title);
        screen.target(area, Target::Line);
        if self.rows.is_empty() {
            screen.line(
                inside,
                screen.faint(self.scene.answers.map_or("None yet.", |_| THINKING)),
            );
        }
        let shown = window(self.cursor, self.rows.len(), inside.height.into());
        screen.scrollbar(inside, shown.start, self.rows.len());
        let rows = shown.zip(inside.rows());
        let mut marks: Vec<Mark> = rows
            .filter_map(|(row, place)| self.draw_row(row, screen, place))
            .collect();
        marks.sort();
        marks.dedup();
        let legend = marks
            .iter()
            .map(|mark| format!("{} {}", mark.symbol(), mark.meaning()));
        screen.legends(area, &legend.collect::<Vec<String>>());
    }

    /// The next move has an arrow, and the moves that have not been played are faint. Returns the move's mark.
    fn draw_row(&self, index: usize, screen: &mut Screen, area: Rect) -> Option<Mark> {
        /// The cells of `(1,23)`.
        const PAIR_WIDTH: usize = 6;
        /// Deeper variations lose their first guides, so that their moves stay in sight.
        const WIDEST_GUIDES: usize = 10;
        let row = &self.rows[index];
        let (scene, moves) = (self.scene, &row.moves[..]);
        let is_on_line = scene
            .answers
            .is_none_or(|answers| row.is_on_current_line(answers.study));
        let (marker, style) = match row.played.cmp(&scene.played.len()) {
            std::cmp::Ordering::Less if is_on_line => (" ", Style::new()),
            std::cmp::Ordering::Equal if is_on_line => ("▸", Style::new().bold()),
            _ => (" ", screen.theme.faint()),
        };
        let (mover, pair) = (Player::after(row.played), moves[row.played].to_string());
        let before = scene
            .puzzle
            .replay(&moves[..row.played])
            .unwrap_or(Position::START);
        let judgment = scene
            .answers
            .and_then(|answers| judge(answers, before, moves));
        let mark = judgment.as_ref().map(|&(mark, _)| mark);

        let mut spans = vec![Span::styled(marker, screen.theme.key())];
        if !row.guides.is_empty() {
            spans.push(screen.faint(format!("   {}", end_within(&row.guides, WIDEST_GUIDES))));
        }
        if row.starts_variation {
            spans.push(screen.faint("or "));
        } else {
            let digits = if row.guides.is_empty() { 2 } else { 1 };
            spans.push(Span::styled(format!("{:>digits$} ", row.played + 1), style));
            spans.push(Span::styled(
                format!("{mover:<6}"),
                screen.theme.player(mover),
            ));
        }
        let padding = PAIR_WIDTH.saturating_sub(pair.len());
        let mark_style = if mark == Some(Mark::OnlyWin) {
            screen.theme.key()
        } else {
            screen.theme.warning()
        };
        spans.push(Span::styled(pair, style));
        spans.push(Span::styled(
            format!("{:<padding$} ", mark.map_or("", Mark::symbol)),
            mark_style,
        ));
        let used = screen.line(area, spans).width;

        let place = |turn: usize| {
            if is_on_line {
                Target::Turn(turn)
            } else {
                Target::Place(index, turn)
            }
        };
        // A click on a folded variation enters it.
        let enters = row.starts_variation && !is_on_line;
        screen.target(area, place(row.played + usize::from(enters)));
        let rest = columns(area, used.into(), usize::MAX);
        let comment = self.draw_note(
            moves,
            before,
            judgment.map(|(_, words)| words),
            screen,
            rest,
        );
        screen.target(comment, place(row.played + 1));
        mark
    }

    /// Draws the words of the last move's mark and the start of its comment, or else what it fells. Returns the area of
    /// the comment.
    fn draw_note(
        &self,
        moves: &[Move],
        before: Position,
        verdict: Option<String>,
        screen: &mut Screen,
        mut area: Rect,
    ) -> Rect {
        /// A comment gives way to the verdict only while it keeps this many cells.
        const SHORTEST_COMMENT: usize = 16;
        let (puzzle, room) = (self.scene.puzzle, usize::from(area.width));
        let Some(comment) = self
            .scene
            .answers
            .and_then(|answers| answers.study.comment(moves))
        else {
            let felled = puzzle.hits(moves[moves.len() - 1]) - before.down();
            let note = verdict.unwrap_or_else(|| words::fells(puzzle, felled, room));
            screen.line(area, screen.faint(clip(&note, room)));
            return Rect::default();
        };
        if let Some(verdict) = verdict.filter(|verdict| verdict.len() + SHORTEST_COMMENT < room) {
            let used = screen
                .line(area, screen.faint(format!("{verdict}  ")))
                .width;
            area = columns(area, used.into(), usize::MAX);
        }
        screen.line(
            area,
            clip(&words::quoted(comment), area.width.into()).italic(),
        )
    }
}

/// The mark of the last of these moves, which is played in `position`, and a few words for it.
fn judge(answers: Answers, position: Position, moves: &[Move]) -> Option<(Mark, String)> {
    let appraisal = answers
        .facts
        .appraise(answers.study.puzzle(), position, *moves.last()?)?;
    let is_only_win = answers
        .facts
        .choices(position)
        .is_some_and(|choices| choices.win_count == 1);
    let is_off_tie_break = appraisal.pair != appraisal.best && answers.judged.starts_with(moves);
    let turns = |count: u8| counted(count, "turn");
    Some(match (appraisal.concession, appraisal.refutation) {
        (Some(Concession::WinsLater(count)), _) => {
            (Mark::Mistake, format!("{} slower", turns(count)))
        }
        (Some(_), Some(answer)) => (Mark::Mistake, format!("loses to {answer}")),
        (Some(_), None) => (Mark::Mistake, "loses at once".to_owned()),
        _ if is_off_tie_break => (
            Mark::OffTieBreak,
            format!("the judge takes {}", appraisal.best),
        ),
        _ if is_only_win => (Mark::OnlyWin, "the only win".to_owned()),
        _ => return None,
    })
}
