//! Several problems as one page: each game's rules once, the numbered exercises, and a short key.

use maud::{Markup, html};
use ringnim::chess::{Rule, Script};
use ringnim::sticks::{Monitor, Position, Solver};
use ringnim::{Player, Problem};

use super::page::{self, Key, Question};
use super::{chess, plain, sticks};

/// `rule` is for every script, in place of its own.
pub fn worksheet(
    problems: &[Problem],
    title: &str,
    rule: Option<Rule>,
    key: Key,
) -> anyhow::Result<String> {
    let question = question(problems, rule)?;
    // How Alice wins is a question about playing the board out, whatever the script's rule.
    let rule = (question == Question::HowAliceWins)
        .then_some(Rule::Play)
        .or(rule);
    let rule_of = |script: &Script| rule.unwrap_or(script.rule());
    let is_under = |problem: &Problem, wanted: Rule| matches!(problem, Problem::Chess(script) if rule_of(script) == wanted);
    let mut chess_rules = Rule::BOTH.to_vec();
    chess_rules.retain(|&rule| problems.iter().any(|problem| is_under(problem, rule)));

    let mut sections = Vec::new();
    if problems
        .iter()
        .any(|problem| matches!(problem, Problem::Sticks(_)))
    {
        sections.push(page::section("The rules of Sticks", sticks::rules()));
    }
    if !chess_rules.is_empty() {
        sections.push(page::section(
            "The rules of Chess",
            chess::rules(&chess_rules)?,
        ));
    }
    let exercises = html! {
        @for (number, problem) in (1..).zip(problems) {
            .exercise {
                (heading(number, problem))
                @match problem {
                    Problem::Sticks(study) => (sticks::exercise(study, question)),
                    Problem::Chess(script) => (chess::exercise(script, rule_of(script), question)),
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
fn question(problems: &[Problem], rule: Option<Rule>) -> anyhow::Result<Question> {
    for problem in problems {
        let winners = match problem {
            Problem::Sticks(study) => {
                let mut solver = Solver::new(study.puzzle(), &Monitor::new());
                vec![solver.outcome(Position::START)?.winner]
            }
            Problem::Chess(script) if script.last_step() > 0 => return Ok(Question::WhoWins),
            Problem::Chess(script) => {
                let (board, rule) = (script.board_after(0), rule.unwrap_or(script.rule()));
                vec![board.winner(rule), board.winner(Rule::Play)]
            }
        };
        if winners.contains(&Player::Bob) {
            return Ok(Question::WhoWins);
        }
    }
    Ok(Question::HowAliceWins)
}

fn heading(number: usize, problem: &Problem) -> Markup {
    html! { h3 { "Exercise " (number) @if let Some(title) = problem.title() { ": " bdi { (plain(title)) } } } }
}
