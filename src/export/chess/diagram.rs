//! One board as a slide: its cells and heaps, and below them its nim sum.

use maud::html;
use ringnim::chess::{Board, Rule, Script};

use super::board::View;
use super::tints::Tints;
use super::{heading, operation_of, sum};
use crate::export::figure::{Column, Figure, Font, MUTED, SLIDE_WIDTH, hue};
use crate::phrases::chess::{counted_gaps, under};

const MARGIN: i32 = 32;
const WIDTH: i32 = SLIDE_WIDTH - 2 * MARGIN;
const BODY: Font = Font::new(18);
const ASIDE: Font = Font::new(15).colored(MUTED);

/// The board at a step, or at the last one. With `hide`, it has no heaps, slide, nim sum or winner.
pub fn diagram(script: &Script, step: usize, rule: Rule, hide: bool) -> anyhow::Result<String> {
    let step = step.min(script.last_step());
    let (board, tints, operation) = (
        script.board_after(step),
        Tints::new(script),
        operation_of(script, step),
    );
    let view = if hide {
        View {
            operation,
            ..View::plain(&board, &tints)
        }
    } else {
        View::solved(&board, &tints, operation, rule)
    };
    let mut column = Column::new(WIDTH);
    column.title(script.title());
    column.paragraph(BODY, &heading(script, step));
    column.skip(12);
    column.add(&view.figure(WIDTH).stretched_to(WIDTH));

    column.skip(16);
    if hide {
        column.paragraph(
            BODY.bold(),
            &format!("Alice is to move. Who wins {}?", under(rule)),
        );
    } else {
        column.add(&answer(view.board, rule));
    }
    let content = column.figure();
    let slide = Figure {
        width: SLIDE_WIDTH,
        height: content.height + 2 * MARGIN,
        shapes: content.at(MARGIN, MARGIN),
    };
    Ok(slide.file(&format!("The board at step {step}")))
}

/// The binary table, with the words beside it.
fn answer(board: &Board, rule: Rule) -> Figure {
    let table = sum::table(board, rule);
    let words_start = table.as_ref().map_or(0, |table| table.width + MARGIN);
    let mut words = Column::new(WIDTH - words_start);
    let verdict = Font::new(22).bold().colored(hue(board.winner(rule)));
    words.paragraph(verdict, &sum::verdict(board, rule));
    words.paragraph(BODY, &sum::explanation(board, rule));
    if let Some(in_play) = sum::in_play(board, rule) {
        words.paragraph(BODY, &in_play);
    }
    words.skip(8);
    words.paragraph(ASIDE, counted_gaps(rule));
    let words = words.figure();
    Figure {
        width: WIDTH,
        height: words
            .height
            .max(table.as_ref().map_or(0, |table| table.height)),
        shapes: html! {
            @if let Some(table) = &table { (table.at(0, 0)) }
            (words.at(words_start, 0))
        },
    }
}
