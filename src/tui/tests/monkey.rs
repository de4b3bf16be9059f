//! A long run of random input.

use crossterm::event::{MouseButton, MouseEventKind};
use fastrand::Rng;
use ringnim::chess::{Rule, Script};
use ringnim::sticks::Position;

use super::Explorer;
use crate::tui::action::Tab;
use crate::tui::effect::Event;
use crate::tui::example;

const KEYS: &str = "← → ↑ ↓ ← → ↑ ↓ home end pgup pgdn enter enter enter esc esc esc backspace space shift-← shift-→ \
    shift-↑ ctrl-← ctrl-→ ctrl-u ctrl-w ctrl-y , . , . [ ] + - ? a b c e g h i n o p r s u U v w x y 1 2 红";
const LINES: [&str; 20] = [
    "undo",
    "redo",
    "rule",
    "play",
    "play bob",
    "watch",
    "hint",
    "hide",
    "leave",
    "new 9",
    "new 1000000000000000000",
    "example",
    "goto change",
    "goto 3",
    "goto op 2",
    "save a",
    "open a",
    "check a",
    "move 5 1",
    "+1000000000000000000 \u{200d}",
];

fn act(explorer: &mut Explorer, rng: &mut Rng) {
    let area = explorer.terminal.backend().buffer().area;
    let on_chess = explorer.app.tab == Tab::Chess;
    match rng.u8(..100) {
        0 => explorer.press("tab"),
        1 => explorer.resize(rng.u16(1..140), rng.u16(1..50)),
        2 => explorer.resize(80, 24),
        3 => {
            let examples = if on_chess {
                example::CHESS
            } else {
                example::STICKS
            };
            let text = examples[rng.usize(..examples.len())].text;
            explorer.paste(
                &text[..if rng.u8(..4) == 0 {
                    text.len()
                } else {
                    rng.usize(..text.len())
                }],
            )
        }
        4 => explorer.paste(&format!(
            "{} {}\n{} {}",
            rng.u8(..3),
            rng.u8(..24),
            rng.u8(..3),
            rng.u8(..24)
        )),
        5 => explorer.paste(
            &(0..rng.u8(..9))
                .map(|_| rng.char('\0'..'\u{3100}'))
                .collect::<String>(),
        ),
        6..=15 => {
            let kinds = [
                MouseEventKind::Down(MouseButton::Left),
                MouseEventKind::ScrollUp,
                MouseEventKind::ScrollDown,
            ];
            explorer.mouse(
                kinds[rng.usize(..5) % 3],
                rng.u16(..area.width),
                rng.u16(..area.height),
            )
        }
        16..=19 if explorer.app.tick_interval().is_some() => explorer.send(Event::Tick),
        20..=29 if on_chess => explorer
            .press("ctrl-u")
            .enter(LINES[rng.usize(..LINES.len())]),
        30..=49 if on_chess => {
            let cell = rng.u8(1..12);
            explorer.press("ctrl-u").enter(&if rng.bool() {
                format!("+{cell} {}", rng.u8(..3))
            } else {
                format!("-{cell}")
            })
        }
        _ => explorer.press(
            rng.choice(KEYS.split_whitespace().collect::<Vec<_>>())
                .unwrap(),
        ),
    };
}

/// Compares the verdict on screen with one worked out afresh. Returns whether there was one.
fn verdict_is_checked(explorer: &mut Explorer) -> bool {
    let screen = explorer.screen();
    let header = screen.lines().next().unwrap();
    let expected = match explorer.app.tab {
        _ if explorer.terminal.backend().buffer().area.width < 80
            || explorer.app.shell.dialog.is_some() =>
        {
            return false;
        }
        Tab::Sticks => {
            let (Some(table), study) = (explorer.app.sticks.table(), explorer.app.sticks.study())
            else {
                return false;
            };
            assert_eq!(table.puzzle(), study.puzzle());
            assert_eq!(study.lines()[0], table.line(Position::START).moves);
            if !header.contains("wins in") || screen.contains("Edit the puzzle") {
                return false;
            }
            let rest = table.line(study.position());
            format!(
                "{} wins in {} turn",
                rest.winner,
                study.turn() + rest.moves.len()
            )
        }
        Tab::Chess => {
            let timeline = explorer.app.chess.timeline();
            let board = timeline
                .script()
                .to_string()
                .parse::<Script>()
                .unwrap()
                .board_after(timeline.step());
            assert!(board.pieces().eq(timeline.board().pieces()));
            let shown = [
                (Rule::Formula, "wins by the formula"),
                (Rule::Play, "wins in play"),
            ];
            let Some((rule, phrase)) = shown
                .into_iter()
                .find(|(_, phrase)| header.contains(phrase))
            else {
                return false;
            };
            assert_eq!(timeline.winner(timeline.step(), rule), board.winner(rule));
            format!("{} {phrase}", board.winner(rule))
        }
    };
    assert!(header.contains(&expected), "no {expected:?} in\n{screen}");
    true
}

#[test]
fn a_hundred_thousand_random_inputs_leave_the_shown_values_right() {
    let (mut explorer, mut rng, mut checked) = (Explorer::unsolved(), Rng::with_seed(7), [0; 2]);
    for step in 0..100_000 {
        act(&mut explorer, &mut rng);
        // Solves finish late, as they do for a fast typist.
        if step % 400 == 0 {
            explorer.finish_solves();
        }
        if step % 7 == 0 {
            checked[explorer.app.tab as usize] += usize::from(verdict_is_checked(&mut explorer));
        }
    }
    assert!(
        checked.iter().all(|&count| count > 300),
        "only {checked:?} verdicts were checked"
    );
}
