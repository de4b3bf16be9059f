//! Several problems as one page: each game's rules once, the numbered exercises, and a short key.

use maud::{Markup, html};
use ringnim::chess::{Rule, Script};
use ringnim::sticks::{Monitor, Position, Solver};
use ringnim::{Player, Problem};

use super::page::{self, AnswerKey, Question};
use super::words::plain;
use super::{chess, sticks};

pub fn worksheet(problems: &[Problem], title: &str, key: AnswerKey) -> anyhow::Result<String> {
    let question = question(problems)?;
    let rule_of = |script: &Script| match question {
        Question::WhoWins => script.rule(),
        // This is a question about playing the board out, whatever the script's rule.
        Question::HowAliceWins => Rule::Play,
    };
    // The rule of each problem, which is `None` for sticks.
    let rules = problems.iter().map(|problem| match problem {
        Problem::Sticks(_) => None,
        Problem::Chess(script) => Some(rule_of(script)),
    });
    let rules: Vec<Option<Rule>> = rules.collect();
    let mut chess_rules = Rule::BOTH.to_vec();
    chess_rules.retain(|&rule| rules.contains(&Some(rule)));

    let mut sections = Vec::new();
    if rules.contains(&None) {
        sections.push(page::section("The rules of Sticks", sticks::rules()));
    }
    if !chess_rules.is_empty() {
        let text = chess::rules(&chess_rules)?;
        sections.push(page::section("The rules of Chess", text));
    }
    let exercises = html! {
        @for (number, problem) in (1..).zip(problems) {
            .exercise {
                (heading(number, problem))
                @match problem {
                    Problem::Sticks(study) => (sticks::puzzle(study, question, blanks(question, &["Pattern", "at"]))),
                    Problem::Chess(script) => {
                        (chess::puzzle(script, rule_of(script), question))
                        (blanks(question, if rule_of(script) == Rule::Play { &["Slide from", "to"] } else { &[] }))
                    }
                }
            }
        }
    };
    sections.push(html! { section { (exercises) } });
    sections.push(key.section("The key", || {
        Ok(html! {
            @for &rule in &chess_rules { (chess::method(rule)) }
            .key {
                @for (number, problem) in (1..).zip(problems) {
                    .answer.wide[matches!(problem, Problem::Chess(_))] {
                        (heading(number, problem))
                        @match problem {
                            Problem::Sticks(study) => (sticks::short_answer(study)?),
                            Problem::Chess(script) => (chess::short_answer(script, rule_of(script))?),
                        }
                    }
                }
            }
        })
    })?);
    Ok(page::file(title, &sections))
}

/// A sheet asks how Alice wins if she wins every problem, both under its rule and when it is played out.
fn question(problems: &[Problem]) -> anyhow::Result<Question> {
    for problem in problems {
        let winners = match problem {
            Problem::Sticks(study) => {
                let mut solver = Solver::new(study.puzzle(), &Monitor::new());
                vec![solver.outcome(Position::START)?.winner]
            }
            Problem::Chess(script) if script.last_step() > 0 => return Ok(Question::WhoWins),
            Problem::Chess(script) => {
                let board = script.board_after(0);
                vec![board.winner(script.rule()), board.winner(Rule::Play)]
            }
        };
        if winners.contains(&Player::Bob) {
            return Ok(Question::WhoWins);
        }
    }
    Ok(Question::HowAliceWins)
}

/// Room for the answer, with these blanks for the first move.
fn blanks(question: Question, first_move: &[&str]) -> Markup {
    let winner = (question == Question::WhoWins).then_some(&"Winner");
    html! { p.blanks { @for blank in winner.into_iter().chain(first_move) { span { (blank) } } } }
}

fn heading(number: usize, problem: &Problem) -> Markup {
    html! { h3 { "Exercise " (number) @if let Some(title) = problem.title() { ": " bdi { (plain(title)) } } } }
}
