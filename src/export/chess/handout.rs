//! A script as a page: the rules, the starting board and its operations, and each step's board with its nim sum.

use maud::{Markup, html};
use ringnim::Player::{Alice, Bob};
use ringnim::chess::{Operation, Rule, Script};
use ringnim::text::counted;

use super::board::View;
use super::tints::Tints;
use super::{described, heading, operation_of, sum};
use crate::export::page::{self, Page, name};
use crate::phrases::chess::{MOVE, capitalized, counted_gaps, under};

const MOST_OPERATIONS: usize = 60;
/// The most lines of comment that one step shows.
const MOST_COMMENT_LINES: usize = 30;
/// The width of the page's text, which a board may fill.
const WIDTH: i32 = 800;

/// The handout of a script, whose title is `name` if it has none. With `hide`, the solution is folded away.
pub fn handout(script: &Script, name: &str, rule: Rule, hide: bool) -> anyhow::Result<String> {
    let (tints, mut board) = (Tints::new(script), script.board_after(0));
    let all = script.operations();
    let (shown, left_out) = all.split_at(all.len().min(MOST_OPERATIONS));
    let cut = html! {
        @if !left_out.is_empty() { (page::cut(&counted(left_out.len(), "more operation"))) }
    };
    let start = View {
        board: &board,
        tints: &tints,
        operation: None,
        rule: None,
    };
    let puzzle = html! { (puzzle(script, &start, shown, rule)) (cut) };

    let mut steps = Vec::new();
    for number in 0..=shown.len() {
        let operation = operation_of(script, number);
        if let Some(operation) = operation {
            board.apply(operation)?;
        }
        let view = View {
            board: &board,
            tints: &tints,
            operation,
            rule: Some(rule),
        };
        steps.push(step(script, number, &view, rule));
    }
    let solution = html! {
        p.aside { "A piece whose gap counts has a thick outline, and a bracket under that gap." }
        @for step in &steps { (step) }
        (cut)
    };
    let page = Page {
        title: script.title().unwrap_or(name),
        rules: rules(rule),
        puzzle,
        solution,
        hide,
    };
    Ok(page.file())
}

fn rules(rule: Rule) -> Markup {
    html! {
        p { "Pieces stand on a row of cells, and each has a color. " (MOVE) }
        p {
            (counted_gaps(rule))
            " The " i { "nim sum" } " is the XOR of the values of those pieces: write them in binary, and put "
            "a 1 under each column that has an odd number of 1s. " (name(Bob)) " wins if the nim sum is 0, "
            "and " (name(Alice)) " wins if it is not."
        }
        @if rule == Rule::Formula {
            p { "This is the formula of the problem's statement. It does not always name the player who wins in play." }
        }
    }
}

fn puzzle(script: &Script, start: &View, operations: &[Operation], rule: Rule) -> Markup {
    html! {
        (comments(script, 0))
        (start.figure(WIDTH).svg("The starting board"))
        p.question {
            "Alice is to move. Who wins this board " (under(rule))
            @if !operations.is_empty() { ", and who wins after each of these changes to it" } "?"
        }
        @if !operations.is_empty() {
            table {
                thead { tr { th { "Step" } th { "Change" } th { "Your answer" } } }
                @for (number, operation) in (1..).zip(operations) {
                    tr { td { (number) } td { (capitalized(&described(operation))) } td {} }
                }
            }
        }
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
