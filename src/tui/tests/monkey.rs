//! A long run of random input, while jobs finish late, as they do for a fast typist.

use fastrand::Rng;
use ratatui::layout::Position;
use ringnim::chess::Rule;
use ringnim::sticks::{Monitor, Solver};

use super::Explorer;
use crate::tui::document::TabName;
use crate::tui::ui::keymap::Gesture;

const KEYS: &str = "← → ↑ ↓ ← → ↑ ↓ home end pgup pgdn enter enter enter esc esc esc esc backspace space shift-← shift-→ \
    shift-↑ ctrl-u ctrl-w ctrl-y ctrl-r alt-l F1 , . , . [ ] + - ? : a b c d e f g h h i n N P o p p r s t T u U v w x y 1 2 红";
const ACTIONS: &str = "undo; redo; rule; play bob; exercise; hide; show; flip; new 9; new 1000000000000000000; \
    gallery s; seek change; seekback disagreement; next; previous; reset; cell 3; goto 2; save a; open a; check a; export; color z; move 3 1; \
    comment hidden; title; line 1 0; insert 1000000000000000000 \u{200d}";
const PROBLEMS: [&str; 4] = [
    include_str!("../../../assets/sticks/sample-1.in"),
    include_str!("../../../assets/sticks/sample-2.in"),
    include_str!("../../../tests/cases/chess/sample.in"),
    include_str!("../../../tests/cases/chess/contest-layout.in"),
];

fn paste_something(explorer: &mut Explorer, rng: &mut Rng) {
    let problem = PROBLEMS[rng.usize(..PROBLEMS.len())];
    let text = match rng.u8(..4) {
        0 => problem.to_owned(),
        1 => problem[..rng.usize(..problem.len())].to_owned(),
        2 => format!(
            "{} {}\n{} {}",
            rng.u8(..3),
            rng.u8(..24),
            rng.u8(..3),
            rng.u8(..24)
        ),
        _ => (0..rng.u8(..9))
            .map(|_| rng.char('0'..'\u{3100}'))
            .collect(),
    };
    explorer.paste(&text);
}

fn run_an_action(explorer: &mut Explorer, rng: &mut Rng) {
    let action = rng.choice(ACTIONS.split("; ").collect::<Vec<&str>>());
    explorer.run(action.unwrap());
}

fn type_a_chess_line(explorer: &mut Explorer, rng: &mut Rng) {
    let cell = rng.u8(1..12);
    let line = match rng.u8(..20) {
        0 => "5 1".to_owned(),
        1 => "9 2 2".to_owned(),
        2..12 => format!("+{cell} {}", rng.u8(..3)),
        _ => format!("-{cell}"),
    };
    explorer.press("esc").enter(&line);
}

fn use_the_mouse(explorer: &mut Explorer, rng: &mut Rng) {
    let gesture = rng
        .choice([
            Gesture::Click,
            Gesture::Click,
            Gesture::Wheel(-1),
            Gesture::Wheel(1),
        ])
        .unwrap();
    explorer.point(
        Position::new(
            rng.u16(..explorer.app.context.size.width),
            rng.u16(..explorer.app.context.size.height),
        ),
        gesture,
    );
}

fn act(explorer: &mut Explorer, rng: &mut Rng) {
    match rng.u8(..100) {
        0 => drop(explorer.press("tab")),
        1 => explorer.app.context.size = (rng.u16(1..140), rng.u16(1..50)).into(),
        2..=3 => explorer.app.context.size = (80, 24).into(),
        4..=5 => paste_something(explorer, rng),
        6..=13 => use_the_mouse(explorer, rng),
        14..=19 => {
            explorer.tick();
        }
        20..=25 => run_an_action(explorer, rng),
        26..=45 if explorer.app.workspace.tab().tab_name() == TabName::Chess => {
            type_a_chess_line(explorer, rng)
        }
        _ => {
            explorer.press(
                rng.choice(KEYS.split_whitespace().collect::<Vec<&str>>())
                    .unwrap(),
            );
        }
    }
}

/// The verdict that the header should give if it gives one, worked out afresh.
fn fresh_verdict(explorer: &Explorer, header: &str) -> Option<String> {
    // The verdicts of the editor and of a proof are on other positions than the study's.
    let guide = explorer.app.workspace.tab().guide();
    let mut names = guide.commands.iter().map(|command| command.name);
    let is_elsewhere = names.any(|name| ["add", "deeper"].contains(&name)) || guide.has_line;
    match explorer.app.workspace.tab().tab_name() {
        TabName::Sticks
            if header.contains("wins on") && !header.contains("this move") && !is_elsewhere =>
        {
            let study = explorer.sticks_state().study();
            let rest = Solver::new(study.puzzle(), &Monitor::new())
                .outcome(study.position())
                .unwrap();
            Some(format!(
                "{} wins on turn {}",
                rest.winner,
                study.turn() + usize::from(rest.turns)
            ))
        }
        TabName::Chess if !header.contains("after this move") => {
            let shown = explorer.chess_state().shown();
            let board = shown.script.board_after(shown.step);
            let verdict = match Rule::BOTH.map(|rule| board.winner(rule)) {
                [formula, play] if formula == play => format!("{play} wins"),
                [formula, play] => format!("formula: {formula}  played out: {play}"),
            };
            (header.ends_with(" wins") || header.contains("  played out:")).then_some(verdict)
        }
        _ => None,
    }
}

#[test]
fn random_input_never_panics_and_leaves_the_shown_verdict_right() {
    const INPUTS: usize = 20_000;
    let (mut explorer, mut rng, mut checked) = (Explorer::animated(), Rng::with_seed(7), [0; 2]);
    explorer.holds_jobs = true;
    for input in 0..INPUTS {
        act(&mut explorer, &mut rng);
        if !explorer.held.is_empty() && rng.bool() {
            explorer.finish_oldest_job();
        }
        if input % 5 == 0 {
            let screen = explorer.screen();
            let header = screen.lines().next().unwrap();
            if let Some(verdict) = fresh_verdict(&explorer, header)
                .filter(|_| explorer.app.context.size == (80, 24).into())
            {
                assert!(header.contains(&verdict), "no {verdict:?} in\n{screen}");
                checked[explorer.app.workspace.tab().tab_name() as usize] += 1;
            }
        }
    }
    assert!(
        checked.iter().all(|&count| count > 100),
        "only {checked:?} verdicts were checked"
    );
}
