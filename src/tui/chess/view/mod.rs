//! The Chess tab's layout, verdict, explanation and prompt. Each panel has a file of its own.

mod board;
mod table;
mod timeline;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Cell, Color, Operation, Rule, Slide};
use ringnim::text::printable;
use unicode_width::UnicodeWidthStr;

use self::table::Table;
use super::command;
use super::state::{ChessTab, Duel, Preview};
use crate::tui::screen::{Screen, clip, padded, row};

/// Draws the tab, and returns its verdict for the header.
pub fn draw(
    tab: &ChessTab,
    notice: Option<Line>,
    screen: &mut Screen,
    area: Rect,
) -> Line<'static> {
    let board = if area.height >= 34 {
        8
    } else if area.height >= 14 {
        4
    } else {
        0
    };
    let strip = u16::from(tab.duel.is_none());
    let lesson = if area.height >= 20 && area.width >= 80 {
        2
    } else {
        0
    };
    let [board, middle, strip, lesson, status, prompt] = Layout::vertical([
        Length(board),
        Fill(1),
        Length(strip),
        Length(lesson),
        Length(1),
        Length(1),
    ])
    .areas(area);

    // The list of operations gives way when the numbers need its room.
    let side = if area.width >= 120 { 40 } else { 26 };
    let table = Table::new(tab, tab.rule(), middle.height);
    let side = if area.width >= side + table.least_width().max(46) {
        side
    } else {
        0
    };
    let [pieces, side] = Layout::horizontal([Fill(1), Length(side)]).areas(middle);
    tables(tab, &table, screen, pieces);
    if !board.is_empty() {
        board::draw(tab, screen, board);
    }
    match &tab.duel {
        _ if side.is_empty() => {}
        Some(duel) => timeline::moves(duel, screen, side),
        None => timeline::operations(tab, screen, side),
    }
    timeline::strip(tab, screen, padded(strip));
    // A long remark takes the explanation's place.
    let remark = notice.unwrap_or_else(|| self::status(tab, screen));
    if remark.width() > padded(status).width.into() && !lesson.is_empty() {
        screen.prose(padded(row(lesson, 1).union(status)), remark);
    } else {
        for (index, text) in explanation(tab.rule()).into_iter().enumerate() {
            screen.line(row(padded(lesson), index), screen.faint(text));
        }
        screen.line(padded(status), remark);
    }
    let suggestion = match (tab.prompt.text(), &tab.duel) {
        ("", None) => " 1 CELL COLOR inserts a piece, and 2 CELL deletes one",
        ("", Some(duel)) if duel.game.is_over() => "",
        ("", Some(_)) => " choose with the arrows, or type CELL DISTANCE",
        (text, _) if tab.prompt.is_at_end() => command::completion(text),
        _ => "",
    };
    tab.prompt.draw(screen, padded(prompt), suggestion);
    verdict(tab, screen)
}

/// The table, and the other rule's beside or under it if there is room for both.
fn tables(tab: &ChessTab, table: &Table, screen: &mut Screen, area: Rect) {
    /// A panel's rows besides those of the pieces.
    const MARGIN: usize = 8;
    if tab.duel.is_some() || tab.hidden {
        return table.draw(screen, area);
    }
    let other = Table::new(tab, tab.rule().other(), area.height);
    let width = table.ample_width().max(other.ample_width());
    let halves = match tab.timeline().board().piece_count() + MARGIN {
        height if area.width >= width && usize::from(area.height) >= 2 * height => {
            Some(Layout::vertical([Fill(1); 2]))
        }
        _ => (area.width >= 2 * width).then(|| Layout::horizontal([Fill(1); 2])),
    };
    match halves.map(|layout| layout.areas(area)) {
        Some([first, second]) => {
            table.draw(screen, first);
            other.draw(screen, second);
        }
        None => table.draw(screen, area),
    }
}

fn explanation(rule: Rule) -> [&'static str; 2] {
    match rule {
        Rule::Formula => [
            "formula: a piece is independent if it is leftmost or follows its own color.",
            "Alice wins if the XOR of the independent pieces' gaps is not 0.",
        ],
        Rule::Play => [
            "play: in each color, count the 1st, 3rd, 5th… piece from the right.",
            "The player to move wins if the XOR of the counted pieces' gaps is not 0.",
        ],
    }
}

fn verdict(tab: &ChessTab, screen: &Screen) -> Line<'static> {
    let (board, rule) = (tab.timeline().board(), tab.rule());
    Line::from(match &tab.duel {
        Some(Duel { game, .. }) if game.is_over() => {
            vec![screen.name(game.winner()), " has won".bold()]
        }
        _ if tab.hidden => vec![screen.faint("answers hidden")],
        Some(Duel { game, .. }) => {
            vec![screen.name(game.winner()), " wins with perfect play".bold()]
        }
        None => {
            let mut spans = vec![
                screen.name(board.winner(rule)),
                format!(" wins {}", by(rule)).bold(),
            ];
            if board.winner(rule.other()) != board.winner(rule) {
                spans.extend([
                    Span::styled("  ≠  ", screen.theme.warning()),
                    screen.name(board.winner(rule.other())),
                    format!(" {}", by(rule.other())).into(),
                ]);
            }
            spans
        }
    })
}

fn by(rule: Rule) -> &'static str {
    match rule {
        Rule::Formula => "by the formula",
        Rule::Play => "in play",
    }
}

/// What Enter would do, or else what deserves a remark.
fn status(tab: &ChessTab, screen: &Screen) -> Line<'static> {
    let (board, rule) = (tab.timeline().board(), tab.rule());
    match (&tab.preview, &tab.duel) {
        (Preview::Remark(text), _) => Line::from(screen.faint(text.clone())),
        (Preview::Refusal(text), _) => {
            Line::styled(text.clone(), screen.theme.warning().not_bold())
        }
        (Preview::Edit(operation, sums), _) => preview(tab, operation, *sums, screen),
        (Preview::Nothing, Some(duel)) => duel_status(tab, duel, screen),
        _ if tab.hidden || board.winner(Rule::Formula) == board.winner(Rule::Play) => {
            Line::default()
        }
        _ => {
            let (other, sum) = (board.winner(rule.other()), board.nim_sum(rule.other()));
            let (before, after) = match rule {
                Rule::Formula => (
                    "Played out, ",
                    format!(" wins: the true nim sum is {sum}. Type \"rule\" to see why."),
                ),
                Rule::Play => (
                    "The formula says ",
                    format!(": its nim sum is {sum}. Type \"rule\" to see why."),
                ),
            };
            Line::from(vec![
                Span::styled("≠ ", screen.theme.warning()),
                before.into(),
                screen.name(other),
                after.into(),
            ])
        }
    }
}

fn preview(
    tab: &ChessTab,
    operation: &Operation,
    sums: [u64; 2],
    screen: &Screen,
) -> Line<'static> {
    let mut spans: Vec<Span> = vec![match operation {
        Operation::Insert(piece) => {
            format!("inserts {} at cell {}", label(&piece.color), piece.cell).into()
        }
        Operation::Delete(cell) => format!("deletes the piece at cell {cell}").into(),
    }];
    let (rule, winner) = (tab.rule(), |rule: Rule| {
        if sums[rule as usize] == 0 {
            Player::Bob
        } else {
            Player::Alice
        }
    });
    if !tab.hidden {
        spans.extend([
            format!(" → nim sum {}, ", sums[rule as usize]).into(),
            screen.name(winner(rule)),
        ]);
        if winner(rule.other()) != winner(rule) {
            spans.extend([
                Span::styled(" ≠ ", screen.theme.warning()),
                screen.name(winner(rule.other())),
                format!(" {}", by(rule.other())).into(),
            ]);
        }
    }
    let later = tab.timeline().last_step() - tab.timeline().step();
    if later > 0 {
        spans.push(screen.faint(format!("; replaces {later} later")));
    }
    Line::from(spans)
}

fn duel_status(tab: &ChessTab, Duel { game, user, pick }: &Duel, screen: &Screen) -> Line<'static> {
    let mover = screen.name(game.mover());
    Line::from(match *pick {
        None => vec![
            mover,
            " cannot move, so ".into(),
            screen.name(game.winner()),
            " wins. Esc returns to the script.".into(),
        ],
        _ if tab.autoplay.running => vec![
            mover,
            " is to move. Enter takes over, and Esc leaves.".into(),
        ],
        Some(slide @ Slide { cell, distance }) => {
            let along = match game.block_end(slide) {
                Ok(end) if end != cell => format!(", with the pieces up to {end}"),
                _ => String::new(),
            };
            vec![
                "You are ".into(),
                screen.name(*user),
                format!(". Enter slides cell {cell} left by {distance}{along}.").into(),
            ]
        }
    })
}

/// A color's name, short enough for a column. A long one keeps its end, where similar names tend to differ.
fn label(color: &Color) -> String {
    const WIDTH: usize = 10;
    let name = color.as_str();
    let start: String = name.chars().take(48).collect();
    let shown = printable(&start);
    match shown.width() {
        // A name made of invisible characters still needs a place.
        0 => clip(&start.escape_unicode().to_string(), WIDTH),
        1..=WIDTH if start == name => shown.into_owned(),
        _ => {
            let tails = name
                .char_indices()
                .rev()
                .take(3)
                .map(|(at, _)| printable(&name[at..]));
            let end = tails
                .take_while(|end| end.width() <= 4)
                .last()
                .unwrap_or_default();
            clip(&shown, WIDTH - end.width()) + &end
        }
    }
}

/// The cell to keep in view: that of the operation being typed, if there is one.
fn focus(tab: &ChessTab) -> Cell {
    if let Preview::Edit(operation, _) = &tab.preview {
        operation.cell()
    } else {
        tab.focus
    }
}
