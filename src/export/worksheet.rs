//! Several problems as one page: each game's rules once, the numbered exercises, and a short key.

use maud::{Markup, html};
use ringnim::Problem;
use ringnim::chess::{Rule, Script};

use super::page::{self, Key};
use super::{chess, plain, sticks};

/// `rule` is for every script, in place of its own.
pub fn worksheet(
    problems: &[Problem],
    title: &str,
    rule: Option<Rule>,
    key: Key,
) -> anyhow::Result<String> {
    let rule_of = |script: &Script| rule.unwrap_or(script.rule());
    let is_under = |wanted: &Rule| {
        let mut problems = problems.iter();
        problems
            .any(|problem| matches!(problem, Problem::Chess(script) if rule_of(script) == *wanted))
    };
    let chess_rules: Vec<Rule> = Rule::BOTH.into_iter().filter(is_under).collect();

    let mut sections = Vec::new();
    if problems
        .iter()
        .any(|problem| matches!(problem, Problem::Sticks(_)))
    {
        sections.push(page::section(
            "The rules of Sticks",
            sticks::rules_with_notation(),
        ));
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
                    Problem::Sticks(study) => (sticks::exercise(study)),
                    Problem::Chess(script) => (chess::exercise(script, rule_of(script))),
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
                    .answer {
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

fn heading(number: usize, problem: &Problem) -> Markup {
    html! { h3 { "Exercise " (number) @if let Some(title) = problem.title() { ": " bdi { (plain(title)) } } } }
}
