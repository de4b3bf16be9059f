//! A script as a page: the rules, the starting board and its operations, and each step's board with its nim sum.

use maud::{Markup, html};
use ringnim::Player::{Alice, Bob};
use ringnim::chess::{Cell, Rule, Script, Slide};
use ringnim::text::counted;

use super::board::View;
use super::tints::Tints;
use super::{described, heading, operation_of, sum};
use crate::export::page::{self, Key, name};
use crate::phrases::capitalized;
use crate::phrases::chess::{MOVE, counted_gaps, under};

const MOST_OPERATIONS: usize = 60;
/// The most lines of comment that one step shows.
const MOST_COMMENT_LINES: usize = 30;
/// The width of the page's text, which a board may fill.
const WIDTH: i32 = 800;

/// The handout of a script, whose title is `name` if it has none. How to count is part of the solution.
pub fn handout(script: &Script, name: &str, rule: Rule, key: Key) -> anyhow::Result<String> {
    let solution = || {
        let steps = each_step(script, rule, |number, view| {
            step(script, number, view, rule)
        })?;
        Ok(html! { (method(rule)) (steps) })
    };
    let sections = [
        page::section("The rules", rules(&[rule])?),
        page::section("The puzzle", puzzle(script, rule)),
        key.section("The solution", solution)?,
    ];
    Ok(page::file(script.title().unwrap_or(name), &sections))
}

/// A script on a worksheet, with room for the answer.
pub fn exercise(script: &Script, rule: Rule) -> Markup {
    html! {
        (puzzle(script, rule))
        p.blanks { span { "Winner" } @if rule == Rule::Play { span { "First slide" } } }
    }
}

/// The starting board with its heaps and its slide, and a sentence or two for each step.
pub fn short_answer(script: &Script, rule: Rule) -> anyhow::Result<Markup> {
    each_step(script, rule, |number, view| {
        html! {
            @if number == 0 { (view.figure(WIDTH).svg("The starting board, with its heaps")) }
            p {
                @if number > 0 { "Step " (number) ": " }
                b { (sum::verdict(view.board, rule)) "." } " " (sum::arithmetic(view.board, rule)) ". "
                @if let Some(in_play) = sum::in_play(view.board, rule) { (in_play) }
            }
            @if number > 0 { (comments(script, number)) }
        }
    })
}

/// What `write` makes of the board at each step.
fn each_step(
    script: &Script,
    rule: Rule,
    write: impl Fn(usize, &View) -> Markup,
) -> anyhow::Result<Markup> {
    let (tints, mut board, mut steps) = (Tints::new(script), script.board_after(0), Vec::new());
    for number in 0..=script.last_step().min(MOST_OPERATIONS) {
        let operation = operation_of(script, number);
        if let Some(operation) = operation {
            board.apply(operation)?;
        }
        steps.push(write(
            number,
            &View::solved(&board, &tints, operation, rule),
        ));
    }
    Ok(html! { @for step in &steps { (step) } (cut(script)) })
}

fn cut(script: &Script) -> Markup {
    let left_out = script.last_step().saturating_sub(MOST_OPERATIONS);
    html! { @if left_out > 0 { (page::cut(&counted(left_out, "more operation"))) } }
}

/// What a move is, in words and in a picture, for questions under these rules.
pub fn rules(rules: &[Rule]) -> anyhow::Result<Markup> {
    let [before, after]: [Script; 2] = [
        "9 3 0\n3 pink\n5 tan\n8 pink".parse()?,
        "9 3 0\n1 pink\n3 tan\n8 pink".parse()?,
    ];
    let tints = Tints::new(&before);
    let picture = |script: &Script, slide: Option<Slide>, description: &str| {
        let board = script.board_after(0);
        let view = View {
            slide,
            ..View::plain(&board, &tints)
        };
        view.figure(WIDTH).svg(description)
    };
    let slide = Slide {
        cell: Cell(3),
        distance: 2,
    };
    Ok(html! {
        p { "Pieces stand on a row of cells, and each has a color. " (MOVE) }
        .beside.example {
            figure { (picture(&before, Some(slide), "A slide")) figcaption { "The first pink slides by 2…" } }
            figure { (picture(&after, None, "The board after it")) figcaption { "…and pulls the tan along. The next pink stays." } }
        }
        @if rules.contains(&Rule::Formula) {
            p { i { "By the formula" } " means by the rule of the problem's statement, which does not always name the player who wins the real game." }
        }
    })
}

/// How the winner is found under a rule.
pub fn method(rule: Rule) -> Markup {
    html! {
        p.aside {
            (counted_gaps(rule))
            " The " i { "nim sum" } " is the XOR of the heaps: write their sizes in binary, and put "
            "a 1 under each column that has an odd number of 1s. " (name(Bob)) " wins if the nim sum is 0, "
            "and " (name(Alice)) " wins if it is not."
        }
    }
}

fn puzzle(script: &Script, rule: Rule) -> Markup {
    let operations: Vec<_> = script.operations().take(MOST_OPERATIONS).collect();
    let (board, tints) = (script.board_after(0), Tints::new(script));
    html! {
        (comments(script, 0))
        (View::plain(&board, &tints).figure(WIDTH).svg("The starting board"))
        p.question {
            "Alice is to move. Who wins " (under(rule))
            @if !operations.is_empty() { ", and who wins after each of these changes to the board" } "?"
        }
        @if !operations.is_empty() {
            table {
                thead { tr { th { "Step" } th { "Change" } th { "Your answer" } } }
                @for (number, operation) in (1..).zip(operations) {
                    tr { td { (number) } td { (capitalized(&described(operation))) } td {} }
                }
            }
        }
        (cut(script))
    }
}

fn step(script: &Script, number: usize, view: &View, rule: Rule) -> Markup {
    let verdict = sum::verdict(view.board, rule) + ".";
    html! {
        .step {
            h4 { (heading(script, number)) }
            @if number > 0 { (comments(script, number)) }
            (view.figure(WIDTH).svg(&format!("The board at step {number}")))
            .beside {
                div {
                    p { b { (page::colored(view.board.winner(rule), &verdict)) } }
                    p { (sum::explanation(view.board, rule)) }
                    @if let Some(in_play) = sum::in_play(view.board, rule) { p { (in_play) } }
                }
                @if let Some(table) = sum::table(view.board, rule) { (table.svg("The nim sum in binary")) }
            }
        }
    }
}

fn comments(script: &Script, step: usize) -> Markup {
    let all: Vec<&str> = script.comments(step).collect();
    let (shown, left_out) = all.split_at(all.len().min(MOST_COMMENT_LINES));
    let text = shown.join(" ");
    html! {
        (page::comment(Some(text.trim()).filter(|text| !text.is_empty())))
        @if !left_out.is_empty() { (page::cut(&counted(left_out.len(), "more comment line"))) }
    }
}
