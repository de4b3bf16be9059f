//! A script as a page: the rules, the starting board and its operations, and each step's board with its nim sum.

use maud::{Markup, html};
use ringnim::Player::{Alice, Bob};
use ringnim::chess::{Cell, Operation, Rule, Script, Slide};

use super::board::View;
use super::figure::Figure;
use super::page::{self, AnswerKey, Question, name};
use super::sum;
use super::words::shortened;
use crate::phrases::chess::{self as phrases, RULES, sum_heading};

const MOST_OPERATIONS: usize = 60;
/// The most lines of comment that one step shows.
const MOST_COMMENT_LINES: usize = 30;
/// The width of the page's text, which a board may fill.
const WIDTH: i32 = 800;

/// The handout of a script, whose title is `name` if it has none. How to count is part of the solution.
pub fn handout(script: &Script, name: &str, rule: Rule, key: AnswerKey) -> anyhow::Result<String> {
    let step = |number: usize, view: View| {
        Ok(html! {
            .step {
                h4 { (heading(script, number)) }
                @if number > 0 { (comments(script, number)) }
                (sum::worked_out(view, rule, WIDTH)?.svg(&format!("The board at step {number}")))
            }
        })
    };
    let solution = || Ok(html! { (method(rule)) (each_step(script, step)?) });
    let sections = [
        page::section("The rules", rules(&[rule])?),
        page::section("The puzzle", puzzle(script, rule, Question::WhoWins)),
        key.section("The solution", solution)?,
    ];
    Ok(page::file(script.title().unwrap_or(name), &sections))
}

/// A sentence or two for each step, and the starting board before and after its slide.
pub fn short_answer(script: &Script, rule: Rule) -> anyhow::Result<Markup> {
    const PERCENT: i32 = 72;
    each_step(script, |number, view| {
        Ok(html! {
            p { @if number > 0 { "Step " (number) ": " } (sum::in_words(view.board, rule)) }
            @if number > 0 { (comments(script, number)) }
            @else { (sum::boards(view, rule, &Figure::blank(WIDTH))?.scaled(PERCENT).svg("The starting board, solved")) }
        })
    })
}

/// What `write` makes of the board at each step.
fn each_step(
    script: &Script,
    write: impl Fn(usize, View) -> anyhow::Result<Markup>,
) -> anyhow::Result<Markup> {
    let (mut board, mut steps) = (script.board_after(0), Vec::new());
    for number in 0..=script.last_step().min(MOST_OPERATIONS) {
        let operation = script.operation(number);
        if let Some(operation) = operation {
            board.apply(operation)?;
        }
        steps.push(write(number, View::new(&board, operation))?);
    }
    Ok(html! { @for step in &steps { (step) } (cut(script)) })
}

fn cut(script: &Script) -> Markup {
    let left_out = script.last_step().saturating_sub(MOST_OPERATIONS);
    page::cut(left_out, "more operation")
}

/// The question of a rule, without its question mark.
pub fn who_wins(rule: Rule) -> &'static str {
    match rule {
        Rule::Formula => "Alice starts. Who wins by the formula",
        Rule::Play => "Alice starts. Who wins",
    }
}

fn typed(operation: &Operation) -> String {
    const LONGEST: usize = 60;
    shortened(&phrases::typed(operation), LONGEST)
}

pub fn heading(script: &Script, step: usize) -> String {
    match script.operation(step) {
        Some(operation) => format!("Step {step}: {}", typed(operation)),
        None => "The starting board".to_owned(),
    }
}

/// What a move is, in words and in a picture, for questions under these rules.
pub fn rules(rules: &[Rule]) -> anyhow::Result<Markup> {
    let example: Script = "9 3 0\n3 pink\n5 teal\n8 pink".parse()?;
    let (cell, distance) = (Cell(3), 2);
    let (slide, before) = (Slide { cell, distance }, example.board_after(0));
    let after = sum::after(&before, slide)?;
    Ok(html! {
        p { b { (RULES[0]) } " " (RULES[1]) " " (name(Alice)) " and " (name(Bob)) " take turns." }
        .example {
            figure {
                figcaption { "Sliding 3 to 1…" }
                (View::new(&before, None).with_arrow(slide).figure(WIDTH).svg("A slide"))
            }
            figure {
                figcaption { "…drags the teal along. The next pink stays." }
                (View::new(&after, None).figure(WIDTH).svg("The board after it"))
            }
        }
        @if rules.contains(&Rule::Formula) {
            p {
                i { "By the formula" } " means by the rule in the problem's statement. It does not always name "
                "the player who wins when the board is played out."
            }
        }
    })
}

/// How the winner is found under a rule.
pub fn method(rule: Rule) -> Markup {
    let [_, counted] = sum_heading(rule);
    html! {
        p.aside {
            "A piece's " i { "gap" } " is the empty cells directly before it. "
            @match rule {
                Rule::Formula => { "The formula counts the gaps of the " i { "independent" } " pieces: " (counted) ". " }
                Rule::Play => {
                    "A slide hands cells to the next gap of its color, so every second gap counts: " (counted) ". "
                    "A slide in any other gap widens one that counts. "
                }
            }
            "The size of a gap that counts is its " i { "nim value" } ", and the " i { "nim sum" } " is their xor: "
            "write them in binary, and put a 1 under each column that has an odd number of 1s. The player to move "
            "loses if it is 0, and wins if it is not."
        }
    }
}

/// The starting board, the question, and the operations.
pub fn puzzle(script: &Script, rule: Rule, question: Question) -> Markup {
    let steps = (1..).zip(script.operations().take(MOST_OPERATIONS));
    let rows =
        steps.map(|(number, operation)| html! { td { (number) } td { (typed(operation)) } td {} });
    html! {
        (comments(script, 0))
        (View::new(&script.board_after(0), None).figure(WIDTH).svg("The starting board"))
        @if question == Question::HowAliceWins { p.question { "Alice starts, and can win. How?" } }
        @else if script.last_step() == 0 { p.question { (who_wins(rule)) "?" } }
        @else {
            p.question {
                (who_wins(rule)) ", here and after each of these steps? "
                "A step inserts a piece on a cell, or deletes the piece that is there."
            }
            (page::table(&["step", "change", "your answer"], rows))
        }
        (cut(script))
    }
}

fn comments(script: &Script, step: usize) -> Markup {
    let all: Vec<&str> = script.comments(step).collect();
    let (shown, left_out) = all.split_at(all.len().min(MOST_COMMENT_LINES));
    let text = shown.join(" ");
    html! {
        (page::comment(Some(text.trim()).filter(|text| !text.is_empty())))
        (page::cut(left_out.len(), "more comment line"))
    }
}
