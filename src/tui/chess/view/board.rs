//! The board as one row, with long empty runs squeezed into labelled gaps.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::chess::{Cell, Operation, Rule, Slide, Standing};
use ringnim::text::counted;

use super::{focus, label};
use crate::tui::action::Action;
use crate::tui::chess::state::{ChessTab, Preview};
use crate::tui::screen::{Screen, columns, padded, row, spread};

/// A piece, an empty cell or a gap, with the text under it.
struct Token {
    first: u64,
    face: Span<'static>,
    caption: Span<'static>,
    is_piece: bool,
}

impl Token {
    /// With one column to separate it from the next.
    fn width(&self) -> usize {
        self.face.width().max(self.caption.width()) + 1
    }
}

pub fn draw(tab: &ChessTab, screen: &mut Screen, area: Rect) {
    let board = tab.timeline().board();
    let title = format!(
        "{}: {}, {}",
        tab.origin().title(),
        counted(board.cells(), "cell"),
        counted(board.piece_count(), "piece")
    );
    let inside = padded(screen.panel(area, &title));
    screen.on_wheel(area, Action::Scroll);
    if !tab.hidden {
        screen.legend(
            area,
            if tab.rule() == Rule::Formula {
                "( ) independent"
            } else {
                "( ) counted"
            },
        );
    }

    // Every cell is drawn while they all fit.
    let (room, tall) = (usize::from(inside.width), inside.height >= 5);
    let total = |tokens: &[Token]| tokens.iter().map(Token::width).sum::<usize>();
    let unsqueezed = (board.cells() <= room as u64 / 2)
        .then(|| tokens(tab, screen, room, u64::MAX, tall))
        .filter(|tokens| total(tokens) <= room);
    let tokens = unsqueezed.unwrap_or_else(|| tokens(tab, screen, room, 2, tall));

    let at = tokens
        .iter()
        .rposition(|token| token.first <= focus(tab).0)
        .unwrap_or(0);
    let shown = spread(at, &tokens, room, Token::width);
    let face_row = if tall { 2 } else { 0 };
    let edges = row(
        Rect {
            x: inside.x - 1,
            width: inside.width + 2,
            ..inside
        },
        face_row,
    );
    for (cut, column, arrow) in [
        (shown.start > 0, 0, "◀"),
        (shown.end < tokens.len(), room + 1, "▶"),
    ] {
        screen.put(edges, column, screen.faint(if cut { arrow } else { "" }));
    }

    let spare = room.saturating_sub(total(&tokens[shown.clone()]));
    let spacing = (spare / shown.len()).min(if tall { 6 } else { 3 });
    let mut column = (spare - spacing * (shown.len() - 1)) / 2;
    for token in &tokens[shown] {
        let place = columns(inside, column, token.width() - 1);
        if let (true, Some(color)) = (
            tall && !screen.theme.ascii,
            token
                .face
                .style
                .bg
                .filter(|&color| color != Default::default()),
        ) {
            for (index, half) in [(1, "▄"), (3, "▀")] {
                screen.line(
                    row(place, index),
                    Line::from(Span::styled(
                        half.repeat(token.face.width()),
                        Style::new().fg(color),
                    ))
                    .centered(),
                );
            }
        }
        screen.line(
            row(place, face_row),
            Line::from(token.face.clone()).centered(),
        );
        screen.line(
            row(place, if tall { 4 } else { 1 }),
            Line::from(token.caption.clone()).centered(),
        );
        if token.is_piece {
            screen.on_click(place, Action::Focus(Cell(token.first)));
        }
        column += token.width() + spacing;
    }
}

/// More than enough tokens around the focus to fill the room. Runs of more than `longest` empty cells become gaps.
fn tokens(tab: &ChessTab, screen: &Screen, room: usize, longest: u64, tall: bool) -> Vec<Token> {
    let (before, from) = tab.around(focus(tab));
    let mut pieces: Vec<Standing> = before.take(room / 2).collect();
    pieces.reverse();
    pieces.extend(from.take(room / 2));
    let start = pieces
        .first()
        .and_then(|piece| piece.before)
        .map_or(1, |before| before.0 + 1);

    let pick = tab
        .duel
        .as_ref()
        .filter(|_| !tab.autoplay.running)
        .and_then(|duel| Some((duel.pick?, duel.game.block_end(duel.pick?).ok()?)));
    let pad = if tall { " " } else { "" };
    let piece = |piece: &Standing| {
        let (name, cell, style) = (
            label(&piece.color),
            piece.cell.0,
            screen.theme.piece(&piece.color),
        );
        let face = match &tab.preview {
            Preview::Edit(Operation::Delete(doomed), _) if *doomed == piece.cell => {
                Span::styled(format!("[-{name}]"), screen.theme.warning())
            }
            _ if piece.counts(tab.rule()) && !tab.hidden => {
                Span::styled(format!("{pad}({name}){pad}"), style.bold())
            }
            _ => Span::styled(format!("{pad} {name} {pad}"), style),
        };
        let caption = match pick {
            Some((slide, end)) if (slide.cell..=end).contains(&piece.cell) => Span::styled(
                format!("{}←{cell}", cell - slide.distance),
                screen.theme.selected(),
            ),
            None if piece.cell == focus(tab) => {
                Span::styled(cell.to_string(), screen.theme.selected())
            }
            _ => cell.to_string().into(),
        };
        Token {
            first: cell,
            face,
            caption,
            is_piece: true,
        }
    };
    let mut marked: Vec<Token> = pieces.iter().map(piece).collect();
    let ghost = match (&tab.preview, pick) {
        (Preview::Edit(Operation::Insert(piece), _), _) => Some((
            piece.cell.0,
            Span::styled(format!("[+{}]", label(&piece.color)), screen.theme.key()),
        )),
        (_, Some((Slide { cell, distance }, _))) => {
            Some((cell.0 - distance, Span::styled("◀", screen.theme.key())))
        }
        _ => Some((focus(tab).0, screen.faint("·"))),
    };
    let free =
        |&(cell, _): &(u64, Span)| cell >= start && marked.iter().all(|token| token.first != cell);
    if let Some((first, face)) = ghost.filter(free) {
        marked.push(Token {
            first,
            face,
            caption: first.to_string().bold(),
            is_piece: false,
        });
        marked.sort_by_key(|token| token.first);
    }

    let empty = |first: u64, end: u64| -> Vec<Token> {
        let token = |first: u64, face: String, caption: String| Token {
            first,
            face: screen.faint(face),
            caption: screen.faint(caption),
            is_piece: false,
        };
        match end - first {
            length if length > longest => {
                vec![token(first, format!("··{length}··"), String::new())]
            }
            _ => (first..end)
                .map(|cell| {
                    token(
                        cell,
                        "·".to_owned(),
                        if longest == u64::MAX {
                            cell.to_string()
                        } else {
                            String::new()
                        },
                    )
                })
                .collect(),
        }
    };
    let (mut tokens, mut next) = (Vec::new(), start);
    for token in marked {
        tokens.extend(empty(next, token.first));
        next = token.first + 1;
        tokens.push(token);
    }
    // If pieces were left out, this gap is wrong, but far outside the room.
    tokens.extend(empty(next, tab.timeline().board().cells() + 1));
    tokens
}
