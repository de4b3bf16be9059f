//! A study as a page: the rules, the puzzle, the optimal line move by move, and the variations.

use maud::{Markup, html};
use ringnim::Player::{self, Alice, Bob};
use ringnim::sticks::{
    Defenses, Explanation, Monitor, Move, Position, Puzzle, Rotation, Solver, Stick, Study,
};
use ringnim::text::counted;

use super::{has_hollow_diamond, ring, spelled_out};
use crate::export::page::{self, Key, name};
use crate::phrases;
use crate::phrases::sticks::{labels, pairs, table_heading, table_rows};

const NOTATION: &str = "A pattern runs clockwise, and its numbers count the sticks from its ◆. ";
const HOLLOW: &str = "A hollow ◇ only marks the position, and fells nothing. ";

const MOST_PATTERNS: usize = 60;
const MOST_VARIATIONS: usize = 40;
/// No variation is begun once the page has this many diagrams of moves.
const MOST_DIAGRAMS: usize = 100;
/// A table of defenses has up to this many rows, each of which names up to this many replies.
const MOST_ROWS: usize = 12;
const MOST_REPLIES: usize = 24;

/// The handout of a study, whose title is `name` if it has none.
pub fn handout(study: &Study, name: &str, key: Key) -> anyhow::Result<String> {
    let sections = [
        page::section("The rules", rules()),
        page::section("The puzzle", puzzle(study, example(study.puzzle()))),
        key.section("The solution", || Writer::new(study).solution())?,
    ];
    Ok(page::file(study.title().unwrap_or(name), &sections))
}

/// A study's puzzle on a worksheet, with room for the answer.
pub fn exercise(study: &Study) -> Markup {
    puzzle(
        study,
        html! { p.blanks { span { "Winner" } span { "First move" } } },
    )
}

/// The result, the reason, and the author's comment on the first move.
pub fn short_answer(study: &Study) -> anyhow::Result<Markup> {
    let mut writer = Writer::new(study);
    let optimal = writer.solver.line(Position::START)?;
    Ok(html! {
        p { b { (optimal.outcome().result(0)) "." } " " (writer.openings()?) }
        (writer.reason(Position::START)?)
        (page::comment(optimal.moves.get(..1).and_then(|first| study.comment(first))))
    })
}

pub fn rules_with_notation() -> Markup {
    html! {
        (rules())
        p {
            (NOTATION) (HOLLOW) "The move (1,6) is " (spelled_out(Move { pattern: 1, rotation: Rotation::default().turned(6) })) "."
        }
    }
}

fn rules() -> Markup {
    html! {
        p {
            "Each of the 24 sticks in the ring belongs to " (name(Alice)) " (A, solid) or to " (name(Bob))
            " (B, hollow). They take turns, and Alice starts. A move lays one of the patterns on the ring, turned "
            "to any position, and fells every stick under it, whoever owns it. Any pattern may be used again. "
            "After a move, the first of these that is true ends the game:"
        }
        ol {
            li { "No standing stick fell: the mover loses." }
            li { "All of the opponent's sticks are down: the move backfires, and the mover loses." }
            li { "All of the mover's own sticks are down: the mover wins." }
        }
        p { "With best play, the winner wins as soon as possible, and the loser holds out as long as possible." }
    }
}

/// The ring, the question and the patterns, with `last` below those.
fn puzzle(study: &Study, last: Markup) -> Markup {
    let (puzzle, patterns) = (study.puzzle(), study.puzzle().patterns());
    let owned = |player| counted(puzzle.owned(player).len(), "stick");
    html! {
        (page::comment(study.comment(&[])))
        .beside.setup {
            (ring::ring(puzzle, Position::START, 0, None).svg("The ring at the start"))
            div {
                p.question {
                    (name(Alice)) " has " (owned(Alice)) ", and " (name(Bob)) " has " (owned(Bob)) ". "
                    "Who wins with best play, and how?"
                }
                p { @if patterns.len() == 1 { "There is one pattern:" } @else { "The patterns are:" } }
                .patterns {
                    @for (number, &places) in patterns.iter().enumerate().take(MOST_PATTERNS) {
                        (ring::pattern(number, places).svg(&format!("Pattern {number}: places {places}")))
                    }
                }
                @if patterns.len() > MOST_PATTERNS {
                    (page::cut(&counted(patterns.len() - MOST_PATTERNS, "more pattern")))
                }
                (last)
            }
        }
    }
}

/// How a move is written, by one of this puzzle.
fn example(puzzle: &Puzzle) -> Markup {
    let example = puzzle.moves().nth(Stick::COUNT / 4).unwrap_or_default();
    html! {
        p.aside {
            (NOTATION)
            @if puzzle.patterns().iter().any(has_hollow_diamond) { (HOLLOW) }
            "The move " (example) " is " (spelled_out(example)) ". It fells " (labels(puzzle, puzzle.hits(example))) "."
        }
    }
}

/// Writes the parts of the page that need the solver.
struct Writer<'a> {
    study: &'a Study,
    solver: Solver,
    /// How many moves have been drawn.
    diagrams: usize,
}

impl Writer<'_> {
    fn new(study: &Study) -> Writer<'_> {
        Writer {
            study,
            solver: Solver::new(study.puzzle(), &Monitor::new()),
            diagrams: 0,
        }
    }

    /// Every first move that wins, since a student may give any of them.
    fn openings(&mut self) -> anyhow::Result<String> {
        let ranked = self.solver.ranked(Position::START)?.into_iter();
        let mut wins: Vec<Move> = ranked
            .filter(|(_, value)| value.winner == Alice)
            .map(|(pair, _)| pair)
            .collect();
        wins.sort_unstable();
        Ok(match wins.len() {
            0 => "Every first move loses.".to_owned(),
            1 => format!("Only {} wins.", wins[0]),
            2..=MOST_REPLIES => format!("These first moves win: {}.", pairs(&wins)),
            count => format!("{count} first moves win."),
        })
    }

    fn puzzle(&self) -> &Puzzle {
        self.study.puzzle()
    }

    fn solution(&mut self) -> anyhow::Result<Markup> {
        let optimal = self.solver.line(Position::START)?;
        Ok(html! {
            p.verdict { b { (optimal.outcome().result(0)) ":" } (move_list(&optimal.moves, 0)) }
            (self.reason(Position::START)?)
            p.aside {
                "Each diagram shows the ring before a move. The pattern lies inside the ring, "
                "the framed sticks are about to fall, and a × has fallen already. What a player "
                i { "needs" } " is the fewest moves that fell all of their standing sticks."
            }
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
            let rest = self.solver.line(self.puzzle().replay(line)?)?;
            let whole = [&line[..], &rest.moves].concat();
            parts.push(self.variation(&whole, rest.winner, &written)?);
            written.push(whole);
        }
        Ok(html! {
            @if !others.is_empty() { h2 { "Variations" } }
            @for part in &parts { (part) }
            @if others.len() > parts.len() {
                (page::cut(&counted(others.len() - parts.len(), "more variation")))
            }
        })
    }

    /// A finished line that leaves one of the `earlier` ones. It is drawn from there to its last comment.
    fn variation(
        &mut self,
        line: &[Move],
        winner: Player,
        earlier: &[Vec<Move>],
    ) -> anyhow::Result<Markup> {
        let shared = |other: &Vec<Move>| line.iter().zip(other).take_while(|(a, b)| a == b).count();
        let fork = earlier.iter().map(shared).max().unwrap_or(0);
        let mut turns = fork + 1..=line.len();
        let last_comment = turns.rfind(|&turn| self.study.comment(&line[..turn]).is_some());
        let drawn = last_comment.unwrap_or(fork + 1);
        Ok(html! {
            h3 { "Variation " (earlier.len()) ": " (name(winner)) " wins on turn " (line.len()) }
            @if fork > 0 { p.verdict { "After" (move_list(&line[..fork], 0)) } }
            (self.steps(&line[..drawn], fork)?)
            @if drawn < line.len() { p { "It goes on:" (move_list(line, drawn)) } }
        })
    }

    /// A diagram with its words for each move of a line, but the first `skipped`.
    fn steps(&mut self, line: &[Move], skipped: usize) -> anyhow::Result<Markup> {
        let mut steps = Vec::new();
        for turn in skipped + 1..=line.len() {
            steps.push(self.step(&line[..turn])?);
        }
        self.diagrams += steps.len();
        Ok(html! { @for step in &steps { (step) } })
    }

    /// The last move of `line`.
    fn step(&mut self, line: &[Move]) -> anyhow::Result<Markup> {
        let (puzzle, played) = (self.study.puzzle(), line.len() - 1);
        let (before, pair) = (puzzle.replay(&line[..played])?, line[played]);
        let (mover, after) = (before.mover(), puzzle.play(before, pair)?);
        let felled = labels(puzzle, after.down() - before.down());
        let figure = ring::ring(puzzle, before, played, Some(pair));
        Ok(html! {
            .step.beside {
                (figure.svg(&format!("The ring before turn {}", line.len())))
                div {
                    h4 { "Turn " (line.len()) ": " (name(mover)) " plays " (pair) }
                    (page::comment(self.study.comment(line)))
                    p {
                        "This is " (spelled_out(pair)) ". It fells " (felled) ". "
                        @if after.ending().is_none() {
                            (phrases::sticks::race_change(puzzle, before, pair, [self.solver.needs(before)?, self.solver.needs(after)?]))
                        }
                    }
                    (self.concession(before, pair, played)?)
                    (self.reason(after)?)
                }
            }
        })
    }

    /// Why the winner of a position wins, with the plan or the table.
    fn reason(&mut self, position: Position) -> anyhow::Result<Markup> {
        let explanation = self.solver.explain(position)?;
        let sentence = phrases::sticks::reason(self.puzzle(), position, &explanation);
        Ok(match &explanation {
            Explanation::Plan(plan) => {
                html! { p { (sentence) " The plan: " (pairs(&plan.moves)) "." } }
            }
            Explanation::Defenses(defenses) => html! { p { (sentence) } (table(defenses)) },
            _ => html! { p { (sentence) } },
        })
    }

    /// What a move gives away, if anything.
    fn concession(
        &mut self,
        before: Position,
        pair: Move,
        played: usize,
    ) -> anyhow::Result<Markup> {
        let (Some((best, optimal)), Some(value)) =
            (self.solver.best(before)?, self.solver.value(before, pair)?)
        else {
            return Ok(html! {});
        };
        let answer = self.solver.best(self.puzzle().play(before, pair)?)?;
        let refutation = answer.filter(|_| value.winner != optimal.winner);
        Ok(html! {
            @if let Some(concession) = value.concession(before.mover(), optimal) {
                p {
                    b { "It " (concession) @if let Some((answer, _)) = refutation { ": it loses to " (answer) } "." }
                    " With " (best) ", " (optimal.result(played)) "."
                }
            }
        })
    }
}

fn table(defenses: &Defenses) -> Markup {
    let (heading, rows) = (table_heading(defenses), table_rows(defenses, MOST_REPLIES));
    let left_out = rows.len().saturating_sub(MOST_ROWS);
    html! {
        table.defenses {
            tr { @for name in &heading { th { (name) } } }
            @for row in rows.iter().take(MOST_ROWS) { tr { @for cell in row { td { (cell) } } } }
        }
        @if left_out > 0 { (page::cut(&counted(left_out, "more row"))) }
    }
}

/// The moves of a line but the first `skipped`, each with its turn and in its player's color.
fn move_list(line: &[Move], skipped: usize) -> Markup {
    html! {
        @for (played, pair) in line.iter().enumerate().skip(skipped) {
            " "
            span.move { small { (played + 1) ". " } (page::colored(Player::after(played), &pair.to_string())) }
        }
    }
}
