//! A study as a page: the rules, the puzzle, the optimal line move by move, and the variations.

use anyhow::Context;
use maud::{Markup, html};
use ringnim::Player::{Alice, Bob};
use ringnim::sticks::{Defenses, Explanation, Monitor, Move, Position, Puzzle, Solver, Study};

use super::page::{self, AnswerKey, Question, colored, name};
use super::ring;
use crate::phrases::sticks::{self as phrases, COLUMNS, GOAL, HITS, glyphs, placed};

const MOST_PATTERNS: usize = 60;
const MOST_VARIATIONS: usize = 40;
/// No variation is begun once the page has this many diagrams of moves.
const MOST_DIAGRAMS: usize = 100;
/// A table of defenses has up to this many rows, each of which names up to this many replies.
const MOST_ROWS: usize = 12;
const MOST_REPLIES: usize = 24;

/// The handout of a study, whose title is `name` if it has none.
pub fn handout(study: &Study, name: &str, key: AnswerKey) -> anyhow::Result<String> {
    let sections = [
        page::section("The rules", rules()),
        page::section("The puzzle", puzzle(study, Question::WhoWins, html! {})),
        key.section("The solution", || Writer::new(study).solution())?,
    ];
    Ok(page::file(study.title().unwrap_or(name), &sections))
}

/// The result, the reason, and the author's comment on the first move.
pub fn short_answer(study: &Study) -> anyhow::Result<Markup> {
    let mut writer = Writer::new(study);
    let optimal = writer.solver.line(Position::START)?;
    Ok(html! {
        (writer.verdict()?)
        (writer.reason(Position::START, 0)?)
        (page::comment(optimal.moves.get(..1).and_then(|first| study.comment(first))))
    })
}

pub fn rules() -> Markup {
    html! {
        p {
            b { (GOAL) } " " (name(Alice)) " and " (name(Bob)) " take turns, and Alice starts. A move lays any "
            "pattern clockwise on the ring, with its diamond " i { "at" } " any stick, and knocks down whoever's "
            "sticks it hits. " (HITS) " A hollow ◇ hits nothing. After a move, the first of these that is true "
            "ends the game:"
        }
        ol {
            li { "No standing stick fell: the mover loses." }
            li { "All of the opponent's sticks are down: the move backfires, and the mover loses." }
            li { "All of the mover's own sticks are down: the mover wins." }
        }
        p { "With best play, the winner wins as soon as possible, and the loser holds out as long as possible." }
    }
}

/// The ring, the patterns and the question, with `last` below those.
pub fn puzzle(study: &Study, question: Question, last: Markup) -> Markup {
    let (puzzle, patterns) = (study.puzzle(), study.puzzle().patterns());
    html! {
        (page::comment(study.comment(&[])))
        .beside.setup {
            (ring::ring(puzzle, Position::START, 0, None).svg("The ring at the start"))
            div {
                (ring::standing(puzzle, Position::START).svg("The players' sticks"))
                p.aside { "The patterns, with each mark's distance from the diamond:" }
                .patterns {
                    @for (number, &places) in patterns.iter().enumerate().take(MOST_PATTERNS) {
                        (ring::pattern(number, places).svg(&format!("Pattern {number}: {}", glyphs(places))))
                    }
                }
                (page::cut(patterns.len().saturating_sub(MOST_PATTERNS), "more pattern"))
                p.question {
                    @match question {
                        Question::WhoWins => "Who wins with best play, and how?",
                        Question::HowAliceWins => "Alice can win. How does she start?",
                    }
                }
                (last)
            }
        }
    }
}

/// Writes the parts of the page that need the solver.
struct Writer<'a> {
    study: &'a Study,
    puzzle: &'a Puzzle,
    solver: Solver,
    /// How many moves have been drawn.
    diagrams: usize,
}

impl Writer<'_> {
    fn new(study: &Study) -> Writer<'_> {
        Writer {
            study,
            puzzle: study.puzzle(),
            solver: Solver::new(study.puzzle(), &Monitor::new()),
            diagrams: 0,
        }
    }

    /// The result, and every first move that wins with a pattern on the page, since a student may give any of them.
    fn verdict(&mut self) -> anyhow::Result<Markup> {
        let ranked = self.solver.ranked(Position::START)?;
        let winning = ranked.iter().filter(|(_, value)| value.winner == Alice);
        let mut wins: Vec<Move> = winning.map(|&(opening, _)| opening).collect();
        wins.sort_unstable();
        let (shown, left_out) =
            wins.split_at(wins.partition_point(|win| win.pattern < MOST_PATTERNS));
        Ok(html! {
            p {
                b { (self.solver.outcome(Position::START)?.result(0)) "." }
                @if wins.is_empty() { " Every first move of Alice's loses." }
                @if !shown.is_empty() { " She can start with " (placed(shown)) "." }
                @if !wins.is_empty() && left_out.is_empty() { " Any other move loses." }
            }
            (page::cut(left_out.len(), "more winning move"))
        })
    }

    fn solution(&mut self) -> anyhow::Result<Markup> {
        let optimal = self.solver.line(Position::START)?;
        Ok(html! {
            (self.verdict()?)
            .columns {
                div { h3 { "Best play" } (self.moves(&optimal.moves)) }
                div { h3 { "Why " (optimal.winner) " wins" } (self.reason(Position::START, 0)?) }
            }
            h3 { "Move by move" }
            (self.steps(&optimal.moves, 0)?)
            (self.variations(optimal.moves)?)
        })
    }

    fn variations(&mut self, optimal: Vec<Move>) -> anyhow::Result<Markup> {
        let mut others: Vec<Vec<Move>> = self.study.lines();
        others.retain(|line| !optimal.starts_with(line));
        let (mut written, mut parts) = (vec![optimal], Vec::new());
        for line in others.iter().take(MOST_VARIATIONS) {
            if self.diagrams >= MOST_DIAGRAMS {
                break;
            }
            parts.push(self.variation(line, &mut written)?);
        }
        Ok(html! {
            @if !others.is_empty() { h2 { "Variations" } }
            @for part in &parts { (part) }
            (page::cut(others.len() - parts.len(), "more variation"))
        })
    }

    /// A line that leaves one of those that are `written`, which it joins once it is played to its end. It is drawn from
    /// the fork to its last comment.
    fn variation(
        &mut self,
        start: &[Move],
        written: &mut Vec<Vec<Move>>,
    ) -> anyhow::Result<Markup> {
        let rest = self.solver.line(self.puzzle.replay(start)?)?;
        let line = &[start, &rest.moves].concat();
        let shared = |other: &Vec<Move>| line.iter().zip(other).take_while(|(a, b)| a == b).count();
        let fork = written.iter().map(shared).max().unwrap_or(0);
        let mut turns = fork + 1..=line.len();
        let last_comment = turns.rfind(|&turn| self.study.comment(&line[..turn]).is_some());
        let drawn = last_comment.unwrap_or(line.len().min(fork + 1));
        written.push(line.clone());
        Ok(html! {
            h3 { "Variation " (written.len() - 1) ": " (name(rest.winner)) " wins on turn " (line.len()) }
            (self.moves(line))
            (self.steps(&line[..drawn], fork)?)
        })
    }

    /// A line from the start, as a table.
    fn moves(&self, line: &[Move]) -> Markup {
        let (puzzle, mut position, mut rows) = (self.puzzle, Position::START, Vec::new());
        for (turn, &chosen) in (1..).zip(line) {
            rows.push(html! {
                td { (turn) " " (name(position.mover())) }
                td { (chosen.pattern) ": " code { (glyphs(puzzle.patterns()[chosen.pattern])) } }
                td { (chosen.rotation.places()) }
                td { (self.knocked_down(position, chosen)) }
            });
            position = puzzle.after(position, chosen);
        }
        page::table(&COLUMNS, rows)
    }

    /// The numbers of the sticks that a move knocks down, in their owners' colors.
    fn knocked_down(&self, position: Position, chosen: Move) -> Markup {
        let sticks = phrases::knocked_down(self.puzzle, position, chosen);
        html! {
            @if sticks.is_empty() { "nothing" }
            @for (index, &stick) in sticks.iter().enumerate() {
                @if index > 0 { ", " }
                (colored(self.puzzle.owner(stick), &stick.number().to_string()))
            }
        }
    }

    /// A diagram with its words for each move of a line, but the first `skipped`.
    fn steps(&mut self, line: &[Move], skipped: usize) -> anyhow::Result<Markup> {
        self.diagrams += line.len() - skipped;
        Ok(html! { @for turn in skipped + 1..=line.len() { (self.step(&line[..turn])?) } })
    }

    /// The last move of `line`.
    fn step(&mut self, line: &[Move]) -> anyhow::Result<Markup> {
        let (puzzle, played) = (self.puzzle, line.len() - 1);
        let (before, chosen) = (puzzle.replay(&line[..played])?, line[played]);
        let after = puzzle.after(before, chosen);
        let needs = [self.solver.needs(before)?, self.solver.needs(after)?];
        let (best, optimal) = self.solver.best(before)?.context("the line goes on")?;
        let value = self.solver.value(before, chosen)?;
        let concession = value.and_then(|value| value.concession(before.mover(), optimal));
        let ring = ring::ring(puzzle, before, played, Some(chosen));
        Ok(html! {
            .step.beside {
                (ring.svg(&format!("The ring before turn {}", line.len())))
                div {
                    h4 { "Turn " (line.len()) ": " (name(before.mover())) " plays " (placed(&[chosen])) }
                    (page::comment(self.study.comment(line)))
                    p {
                        "It knocks down " (self.knocked_down(before, chosen)) ". "
                        (phrases::race_change(puzzle, before, chosen, needs))
                    }
                    @if let Some(concession) = concession {
                        p { b { "It " (concession) "." } " With " (placed(&[best])) ", " (optimal.result(played)) "." }
                    }
                    @if after.ending().is_none() { (self.reason(after, line.len())?) }
                }
            }
        })
    }

    /// Why the winner of the position after `played` turns wins: the race, or the table of defenses.
    fn reason(&mut self, position: Position, played: usize) -> anyhow::Result<Markup> {
        let explanation = self.solver.explain(position)?;
        Ok(html! {
            p { (phrases::reason(position, &explanation)) }
            @match &explanation {
                Explanation::Plan(plan) => {
                    (ring::race(plan, played).svg("The race"))
                    @let moves: Vec<String> = plan.moves.chunks(1).map(placed).collect();
                    p.aside { "The plan: " (moves.join(", ")) "." }
                }
                Explanation::Defenses(defenses) => (table(defenses)),
                Explanation::Over(_) => {}
            }
        })
    }
}

fn table(defenses: &Defenses) -> Markup {
    let rows = phrases::table_rows(defenses, MOST_REPLIES, placed);
    let cells = |row: &[String; 2]| html! { @for cell in row { td { (cell) } } };
    html! {
        .defenses { (page::table(&phrases::table_heading(defenses), rows.iter().take(MOST_ROWS).map(cells))) }
        (page::cut(rows.len().saturating_sub(MOST_ROWS), "more row"))
    }
}
