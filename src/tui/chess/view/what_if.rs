//! The board's rows that name the winner after an insert or a delete on each cell.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Color, Operation, Piece, Rule};

use super::board_rows::{GUTTER, OUTLOOK, Rows};
use super::scene::ScriptAnswers;
use super::target::Target;
use crate::tui::chess::chip;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::screen::padded;
use crate::tui::ui::text::line_width;

/// A row for each color that there is room for.
pub fn draw(screen: &mut Screen, panel: Rect, rows: &Rows, answers: &ScriptAnswers, rule: Rule) {
    let room = usize::from(rows.cells.height).saturating_sub(OUTLOOK);
    let colors = &answers.colors[..answers.colors.len().min(room)];
    let cells = || {
        rows.slots
            .all
            .iter()
            .filter_map(|slot| Some((slot, slot.cell()?)))
    };
    let has_names = cells().all(|(slot, _)| slot.width >= Player::Alice.name().len());
    for (color, index) in colors.iter().zip(OUTLOOK..) {
        let name = match colors {
            [_] => vec![screen.faint("what if")],
            _ => vec![
                screen.faint("if "),
                chip::filling(color, GUTTER - "if ".len() - 2, screen.theme),
            ],
        };
        rows.name(screen, index, name);
        for (slot, cell) in cells() {
            let operation = match answers.board.color_at(cell) {
                // A delete is the same in every color.
                Some(_) if index > OUTLOOK => continue,
                Some(_) => Operation::Delete(cell),
                None => Operation::Insert(Piece {
                    cell,
                    color: color.clone(),
                }),
            };
            let Ok(winner) = answers.board.winner_after(&operation, rule) else {
                continue;
            };
            let text = if has_names {
                winner.to_string()
            } else {
                winner.letter().to_string()
            };
            rows.center(
                screen,
                index,
                slot,
                Span::styled(text, screen.theme.player(winner)),
            );
            screen.target(rows.place(index, slot), Target::WhatIf(cell, color.clone()));
        }
    }
    draw_legend(screen, panel, colors, has_names);
}

/// The longest wording that fits.
fn draw_legend(screen: &mut Screen, panel: Rect, colors: &[Color], has_names: bool) {
    const IN_FULL: &str = " is inserted here, or this piece deleted ";
    let color = match colors {
        [color] => chip::tight(color, screen.theme),
        _ => screen.faint("that color"),
    };
    let winner = if has_names {
        "the winner"
    } else {
        "winner (A/B)"
    };
    let wordings = [
        (format!(" what if: {winner} if "), IN_FULL),
        (format!(" {winner} if "), IN_FULL),
        (format!(" {winner} if "), " goes here "),
    ];
    let mut lines = wordings.into_iter().map(|(start, end)| {
        Line::from(vec![screen.faint(start), color.clone(), screen.faint(end)])
    });
    if let Some(line) = lines.find(|line| line_width(line) <= padded(panel).width.into()) {
        screen.in_border(panel, line);
    }
}
