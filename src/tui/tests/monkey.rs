//! Long runs of random input, while jobs finish late, as they do for a fast typist.
//!
//! `MONKEY_RUNS=200 cargo test --bin ringnim monkey` tries more seeds.

use std::ops::Range;

use fastrand::Rng;
use ratatui::layout::{Position, Size};
use ringnim::chess::Rule;
use ringnim::sticks::{Monitor, Solver};

use super::Explorer;
use crate::tui::board::EitherGame;
use crate::tui::disk::results::Grade;
use crate::tui::game::Activity;
use crate::tui::ui::target::{Gesture, Tab};

const KEYS: &str = "← → ↑ ↓ ← → ↑ ↓ home end pgup pgdn enter enter enter esc esc esc esc backspace space shift-← \
    shift-→ shift-↑ ctrl-u ctrl-w ctrl-y ctrl-r ctrl-s alt-l F1 [ ] ! + - ? : a b d e h i p s u y 1 2 红";
/// Lines that keep to the current document.
const WORDS: &str = "undo; undo; redo; play; play bob; play alice; hint; mistake; hide; show; best; try; goto 2; back; \
    end; autoplay; edit; edit; drop; flip; swap; promote; variation; win; row 1101; line 1 12; line 0 3 1 4; move 3 1; \
    cell 3; fault; edit delete 2; comment hidden; comment; title x; read; export diagram; export homework; \
    export handout; export folded; copy input; copy output; save; insert 1000000000000000000 \u{200d}";
const OTHER_WORDS: &str = "rule play; rule formula; exercise easy; new; new 9; new 1000000000000000000; 9 2 2; \
    lessons; lessons sample; lessons exercise 1; next; previous; close; reset; y; save a; open a; check a; tab; show";
const PROBLEMS: [&str; 6] = [
    include_str!("../../../tests/cases/sticks/sample-1.in"),
    include_str!("../../../tests/inputs/sticks-exercise.in"),
    include_str!("../../../tests/inputs/lesson.study"),
    include_str!("../../../tests/cases/chess/sample.in"),
    include_str!("../../../tests/cases/chess/contest-layout.in"),
    include_str!("../../../tests/inputs/chess-exercise.in"),
];
const USUAL_SIZE: Size = Size::new(80, 24);

#[derive(Debug)]
enum Prank {
    Key(&'static str),
    /// A line that is typed into the emptied prompt, and whether Enter follows.
    Line(String, bool),
    Paste(String),
    Mouse(Position, Gesture),
    Resize(Size),
    Tick,
}

/// As many seeds as a quick test has time for, unless more are asked for.
fn seeds(usual: u64) -> Range<u64> {
    let asked = std::env::var("MONKEY_RUNS").ok();
    0..asked.map_or(usual, |runs| runs.parse().unwrap())
}

fn one_of(list: &'static str, separator: &str, rng: &mut Rng) -> &'static str {
    rng.choice(list.split(separator).collect::<Vec<&str>>())
        .unwrap()
}

fn move_or_edit(tab: Tab, rng: &mut Rng) -> String {
    let cell = rng.u8(1..12);
    match (tab, rng.u8(..4)) {
        (Tab::Sticks, _) => format!("{} {}", rng.u8(..2), rng.u8(..24)),
        (Tab::Chess, 0) => format!("+{cell} {}", rng.u8(..3)),
        (Tab::Chess, 1) => format!("-{cell}"),
        (Tab::Chess, _) => format!("{cell} to {}", cell.saturating_sub(rng.u8(1..3))),
    }
}

impl Prank {
    /// One that seldom leaves the current document.
    fn on_document(explorer: &Explorer, rng: &mut Rng) -> Prank {
        let (size, tab) = (explorer.app.context.size, explorer.app.board().tab());
        match rng.u8(..100) {
            0 => Prank::Resize(Size::new(rng.u16(1..140), rng.u16(1..50))),
            1..=3 => Prank::Resize(USUAL_SIZE),
            4..=5 => Prank::Paste(format!(
                "{}\n{}",
                move_or_edit(tab, rng),
                move_or_edit(tab, rng)
            )),
            6..=15 => {
                let position = Position::new(rng.u16(..size.width), rng.u16(..size.height));
                let wheel = Gesture::Wheel(rng.isize(-2..=2));
                Prank::Mouse(position, if rng.bool() { Gesture::Click } else { wheel })
            }
            16..=20 => Prank::Tick,
            21..=42 => Prank::Line(one_of(WORDS, "; ", rng).to_owned(), rng.u8(..8) > 0),
            43..=54 => Prank::Line(move_or_edit(tab, rng), rng.u8(..3) > 0),
            _ => Prank::Key(one_of(KEYS, " ", rng)),
        }
    }

    fn any(explorer: &Explorer, rng: &mut Rng) -> Prank {
        let problem = PROBLEMS[rng.usize(..PROBLEMS.len())];
        match rng.u8(..200) {
            0 => Prank::Paste(problem.to_owned()),
            1 => Prank::Paste(problem[..rng.usize(..problem.len())].to_owned()),
            2 => Prank::Paste((0..9).map(|_| rng.char('0'..'\u{3100}')).collect()),
            3..=4 => Prank::Key("tab"),
            5..=14 => Prank::Line(one_of(OTHER_WORDS, "; ", rng).to_owned(), true),
            _ => Prank::on_document(explorer, rng),
        }
    }

    fn play_on(&self, explorer: &mut Explorer) {
        match self {
            Prank::Key(name) => explorer.press(name),
            Prank::Line(line, is_entered) => {
                explorer.app.prompt.set("");
                explorer.write(line);
                wait_while_busy(explorer);
                if *is_entered {
                    explorer.press("enter")
                } else {
                    explorer
                }
            }
            Prank::Paste(text) => explorer.paste(text),
            Prank::Mouse(position, gesture) => explorer.point(*position, *gesture),
            Prank::Resize(size) => explorer.resize(size.width, size.height),
            Prank::Tick => {
                explorer.tick();
                explorer
            }
        };
    }
}

/// Keys wait while the app is busy, so it must then have a job whose end lets it go on.
fn wait_while_busy(explorer: &mut Explorer) {
    while explorer.app.is_busy() {
        assert!(
            !explorer.held.is_empty(),
            "busy with no job:\n{}",
            explorer.screen()
        );
        explorer.finish_oldest_job();
    }
}

/// The result that the header should give if it gives one, worked out afresh.
fn fresh_result(explorer: &Explorer) -> Option<String> {
    let (game, prompt) = (&explorer.app.board().game, &explorer.app.prompt);
    if game.activity() == Activity::Editing && !prompt.is_empty() {
        return None;
    }
    match game {
        EitherGame::Sticks(sticks) => {
            let (study, tried) = (sticks.study(), sticks.shown_move());
            let mut moves = [study.played(), tried.as_slice()].concat();
            if game.activity() == Activity::Editing {
                moves.clear();
            }
            let position = study.puzzle().replay(&moves).ok()?;
            let rest = Solver::new(study.puzzle(), &Monitor::new()).outcome(position);
            Some(rest.unwrap().result(moves.len()))
        }
        EitherGame::Chess(chess) => {
            let winner = match chess.shown_line() {
                Some(line) => {
                    let mut game = line.game().clone();
                    if let Some(slide) = chess.shown_slide() {
                        game.play(slide).unwrap();
                    }
                    game.winner()
                }
                None => chess
                    .shown()
                    .script
                    .board_after(chess.shown().step)
                    .winner(Rule::Play),
            };
            Some(format!("{winner} wins"))
        }
    }
}

#[test]
fn random_input_never_panics_or_hangs_and_leaves_the_shown_result_right() {
    const PRANKS: usize = 1500;
    let mut checked = [0; 2];
    for seed in seeds(4) {
        println!("seed {seed}");
        let (mut explorer, mut rng) = (Explorer::animated(), Rng::with_seed(seed));
        explorer.holds_jobs = true;
        for count in 0..PRANKS {
            Prank::any(&explorer, &mut rng).play_on(&mut explorer);
            // Esc is the one key that does not wait.
            if explorer.app.is_busy() && rng.u8(..5) == 0 {
                explorer.press("esc");
            }
            wait_while_busy(&mut explorer);
            if !explorer.held.is_empty() && rng.bool() {
                explorer.finish_oldest_job();
                wait_while_busy(&mut explorer);
            }
            let screen = explorer.screen();
            let verdict = screen.lines().next().unwrap();
            if count % 5 == 0
                && verdict.contains(" wins")
                && explorer.app.context.size == USUAL_SIZE
                && let Some(result) = fresh_result(&explorer)
            {
                assert!(verdict.contains(&result), "no {result:?} in\n{screen}");
                checked[explorer.app.board().tab() as usize] += 1;
            }
        }
    }
    assert!(checked.iter().all(|&count| count > 50), "{checked:?}");
}

/// Gives the same input to one exercise under two analyses, and compares the screens until its result changes. The first
/// twin's jobs end only when it waits for them, and the second's end at once. Returns how many screens were compared.
fn compare_twins(name: &str, texts: [&str; 2], seed: u64) -> usize {
    const MOST_PRANKS: usize = 60;
    let mut twins = texts.map(|text| {
        let mut explorer = Explorer::new();
        std::fs::write(explorer.path(name), text).unwrap();
        explorer.enter(&format!("open {name}"));
        explorer
    });
    assert_eq!(
        twins[0].grade(),
        Some(Grade::NotTried),
        "{}",
        twins[0].screen()
    );
    twins[0].holds_jobs = true;
    let (mut rng, mut pranks) = (Rng::with_seed(seed), Vec::new());
    let document = twins[0].app.workspace.current();
    for count in 0..MOST_PRANKS {
        let prank = Prank::on_document(&twins[0], &mut rng);
        for twin in &mut twins {
            if matches!(prank, Prank::Tick) {
                // A job that is slow has a progress bar.
                twin.finish_jobs();
            }
            prank.play_on(twin);
            wait_while_busy(twin);
        }
        pranks.push(prank);
        let is_open = |twin: &Explorer| {
            twin.app.workspace.current() == document && twin.grade() == Some(Grade::NotTried)
        };
        if !twins.iter().all(is_open) {
            // The solver's move is help too, and the first twin may still be without it.
            let grades = twins.each_mut().map(|twin| twin.finish_jobs().grade());
            assert_eq!(grades[0], grades[1], "seed {seed}: {pranks:?}");
            return count;
        }
        let [one, other] = twins.each_mut().map(Explorer::screen);
        assert!(one == other, "seed {seed}: {pranks:?}\n{one}\n{other}");
        let [one, other] = twins.each_mut().map(|twin| twin.draw().buffer);
        assert_eq!(one, other, "seed {seed}: {pranks:?}");
        assert!(!twins[0].clipboard.contains("Alice"), "seed {seed}");
    }
    MOST_PRANKS
}

fn assert_twins_look_alike(name: &str, [bare, annotated]: [&str; 2]) {
    let run = |seed: u64| match seed % 2 {
        0 => compare_twins(name, [bare, annotated], seed),
        _ => compare_twins(name, [annotated, bare], seed),
    };
    let compared: usize = seeds(40).map(run).sum();
    assert!(compared > 10 * seeds(40).count(), "only {compared} screens");
}

#[test]
fn a_hidden_puzzle_looks_the_same_under_two_analyses_until_a_move_is_judged_or_help_is_recorded() {
    let puzzle = PROBLEMS[1].replace("# exercise\n", "");
    let head = format!("ringnim study 2\n{puzzle}comment 0 Find it.\n");
    let bare = format!("{head}line\nplace 0 0\n# exercise\n");
    let annotated = format!(
        "{head}line 0 3 1 4\ncomment 1 This loses.\ncomment 2 Here is why.\n\
        line 1 12 1 23 1 8\ncomment 1 This wins.\nline 1 12 0 11\nline 0 0\nplace 1 2\n# exercise\n"
    );
    assert_twins_look_alike("a.study", [&bare, &annotated]);
}

#[test]
fn a_hidden_board_looks_the_same_under_two_analyses_until_a_move_is_judged_or_help_is_recorded() {
    let pieces = "# Find it.\n11 3 2\n2 a\n5 b\n9 a\n";
    let bare = format!("{pieces}1 7 b\n2 2\n# rule: play\n# exercise\n");
    let annotated = format!(
        "{pieces}# Bob wins now.\n1 7 b\n# Alice wins now.\n2 2\n# rule: formula\n# exercise\n"
    );
    assert_twins_look_alike("a.in", [&bare, &annotated]);
}
