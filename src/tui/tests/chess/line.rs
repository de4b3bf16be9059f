//! The line of best play from a board of a script.

use std::collections::HashMap;

use ringnim::Player;
use ringnim::chess::{Layout, Shape};

use super::{activity, first_board, has_unsaved_work, saved, with_script};
use crate::tui::game::Activity;
use crate::tui::tests::Explorer;

/// Alice wins on its three boards by sliding from 7 to 3, to 1, and to 6.
const SCRIPT: &str = "14 2 2\n7 red\n10 tan\n2 10\n1 13 blue\n";

fn turn(explorer: &Explorer) -> usize {
    explorer.app.board().game.turn()
}

fn winner(explorer: &Explorer) -> Option<Player> {
    explorer.app.board().game.winner()
}

#[test]
fn past_the_last_operation_right_goes_into_best_play_and_left_returns() {
    let mut explorer = with_script(SCRIPT);
    assert_eq!(activity(explorer.press("→ →")), Activity::Browsing);
    assert_eq!(activity(explorer.press("→")), Activity::Stepping);
    assert_eq!(explorer.slides_played(), []);
    assert_eq!(explorer.press("→").slides_played(), [(7, 6)]);
    assert_eq!(turn(explorer.press("→ → ←")), 2);
    assert_eq!(activity(explorer.press("← ←")), Activity::Stepping);
    assert_eq!(activity(explorer.press("←")), Activity::Browsing);
    assert_eq!(explorer.operation_of(), (2, 2));
    assert_eq!(explorer.press("←").operation_of(), (1, 2));
}

#[test]
fn best_starts_the_line_from_any_operation_and_esc_returns_to_it() {
    let mut explorer = with_script(SCRIPT);
    for (step, first) in [(7, 3), (7, 1), (7, 6)].into_iter().enumerate() {
        explorer.enter(&format!("goto {step}")).enter("best");
        assert_eq!(explorer.press("→").slides_played(), [first]);
        assert_eq!(activity(explorer.press("esc")), Activity::Browsing);
        assert_eq!(explorer.operation_of(), (step, 2));
    }
}

#[test]
fn a_board_without_operations_lists_its_line_and_steps_along_it_at_once() {
    let mut explorer = first_board();
    assert_eq!(explorer.app.board().game.place().last, 7);
    assert_eq!(explorer.press("→").slides_played(), [(7, 3)]);
    assert_eq!(explorer.press("←").screen(), first_board().screen());
    assert_eq!(winner(explorer.press("end")), Some(Player::Alice));
    assert_eq!(turn(explorer.press("→")), 7);
    assert!(explorer.has_warned());
    assert_eq!(turn(explorer.press("home").click("3 to 2")), 2);
}

#[test]
fn home_and_end_stay_within_their_list() {
    let mut explorer = with_script(SCRIPT);
    assert_eq!(activity(explorer.press("end end")), Activity::Browsing);
    explorer.press("home").enter("best").press("end");
    assert_eq!(winner(&explorer), Some(Player::Alice));
    assert_eq!(activity(explorer.press("home home")), Activity::Stepping);
    assert_eq!((turn(&explorer), explorer.operation_of()), (0, (0, 2)));
}

#[test]
fn a_long_line_is_computed_only_as_far_as_it_is_shown_and_end_is_a_job_that_esc_cancels() {
    let pieces: String = (1..=200)
        .map(|index| format!("{} c{index}\n", index * 5_000_000))
        .collect();
    let mut explorer = with_script(&format!("1000000000 200 0\n{pieces}"));
    explorer.holds_jobs = true;
    assert!(explorer.press("→ → →").held.is_empty());
    assert!(explorer.app.board().game.place().last < 50);

    assert!(explorer.press("end").app.is_busy());
    assert!(!explorer.press("esc").app.is_busy());
    assert_eq!(turn(explorer.finish_jobs()), 3);
    assert_eq!(activity(&explorer), Activity::Stepping);

    assert!(turn(explorer.press("end").finish_jobs()) > 1000);
    assert_eq!(winner(&explorer), Some(Player::Bob));
}

#[test]
fn autoplay_stays_within_the_list_that_it_starts_in() {
    let mut explorer = with_script(SCRIPT);
    explorer.press("space");
    while explorer.tick() {}
    assert_eq!(explorer.operation_of(), (2, 2));
    assert_eq!(activity(&explorer), Activity::Browsing);

    explorer.press("home").enter("best").press("space");
    while explorer.tick() {}
    assert_eq!(winner(&explorer), Some(Player::Alice));
    assert_eq!(explorer.operation_of(), (0, 2));
    assert_eq!(turn(explorer.press("space")), 0);
    assert!(explorer.tick());
    assert_eq!(turn(&explorer), 1);
}

#[test]
fn autoplay_goes_on_past_the_slides_that_were_listed_at_first() {
    let mut explorer = with_script("2000000001 2 0\n1000000000 a\n2000000000 b");
    let listed = explorer.app.board().game.place().last;
    explorer.press("space");
    while explorer.tick() {}
    assert!(turn(&explorer) > listed);
    assert_eq!(winner(&explorer), Some(Player::Bob));
}

#[test]
fn autoplay_pauses_for_typing_and_stops_at_a_key() {
    let mut explorer = first_board();
    assert!(explorer.press("space").tick());
    assert!(!explorer.enter("nonsense").tick());
    assert!(explorer.press("esc").tick());
    assert!(!explorer.press("←").tick());
    assert_eq!(turn(&explorer), 1);
}

#[test]
fn a_step_of_the_line_glides_and_ends_on_the_still_picture() {
    let mut explorer = Explorer::animated();
    let mut frames = vec![explorer.press("tab →").screen()];
    assert_eq!(turn(&explorer), 1);
    while explorer.tick() {
        frames.push(explorer.screen());
    }
    frames.dedup();
    assert!(frames.len() >= 5, "{}", frames.concat());
    assert_eq!(frames.last(), Some(&first_board().press("→").screen()));
    assert!(!explorer.press("←").tick());
}

#[test]
fn best_play_goes_on_from_a_slide_of_ones_own_and_best_returns() {
    let mut explorer = first_board();
    let best = explorer.press("end").slides_played();
    explorer.enter("goto 2").press("↓ ↓ enter end");
    let own = explorer.slides_played();
    assert!(own[..2] == best[..2] && own[2] != best[2]);
    explorer.press("home").enter("7 to 6").press("end");
    assert_eq!(explorer.slides_played()[0], (7, 6));
    assert_eq!(winner(&explorer), Some(Player::Bob));
    assert_eq!(explorer.press("home →").slides_played(), [(7, 6)]);
    assert_eq!(explorer.enter("best").press("end").slides_played(), best);
}

#[test]
fn the_line_stays_with_the_open_document_and_is_never_saved() {
    let mut explorer = with_script(SCRIPT);
    saved(&mut explorer);
    let played = explorer.enter("7 to 5").press("→").slides_played();
    assert_eq!(explorer.press("tab tab").slides_played(), played);
    explorer.lesson("Chess sample").press("end → →");
    assert_eq!(explorer.lesson("a.in").slides_played(), played);
    assert!(!has_unsaved_work(&explorer) && explorer.quit().kept().is_empty());
    assert_eq!(saved(&mut explorer), SCRIPT);
    assert_eq!(explorer.slides_played(), played);
}

#[test]
fn an_edit_that_is_typed_in_the_line_returns_to_the_scripts_board() {
    let mut explorer = with_script(SCRIPT);
    explorer.enter("7 to 5").write("delete 7");
    assert!(explorer.chess_game().shown_line().is_none());
    assert_eq!(explorer.press("esc").slides_played(), [(7, 5)]);
    assert_eq!(activity(explorer.enter("delete 7")), Activity::Browsing);
    assert_eq!(explorer.operations()[0], "2 7");
    assert_eq!(explorer.enter("best").press("→").slides_played(), [(10, 1)]);
    explorer.enter("undo").enter("best").press("→");
    assert_eq!(explorer.slides_played(), [(7, 3)]);
}

/// Cells and colors, from left to right.
type Plain = Vec<(u64, String)>;

/// Every legal slide, from and to, with the board after it.
fn slides(board: &Plain) -> Vec<((u64, u64), Plain)> {
    let mut found = Vec::new();
    for (index, (from, color)) in board.iter().enumerate() {
        let neighbor = index.checked_sub(1).map_or(0, |before| board[before].0);
        let later = board[index + 1..].iter();
        let dragged = later.take_while(|(_, other)| other != color).count();
        for to in neighbor + 1..*from {
            let mut after = board.clone();
            for (cell, _) in &mut after[index..=index + dragged] {
                *cell -= from - to;
            }
            found.push(((*from, to), after));
        }
    }
    found
}

fn mover_wins(board: &Plain, known: &mut HashMap<Plain, bool>) -> bool {
    if let Some(&wins) = known.get(board) {
        return wins;
    }
    let wins = slides(board).iter().any(|(_, it)| !mover_wins(it, known));
    known.insert(board.clone(), wins);
    wins
}

/// Walks the rest of the line from a board, and checks it against a search of the whole game.
fn assert_best_play(explorer: &mut Explorer, mut board: Plain, known: &mut HashMap<Plain, bool>) {
    let start = turn(explorer);
    let expected = Player::after(start + usize::from(!mover_wins(&board, known)));
    for slide in &explorer.press("end").slides_played()[start..] {
        let legal = slides(&board).into_iter().find(|(it, _)| it == slide);
        board = legal.expect("each slide is legal").1;
    }
    assert!(slides(&board).is_empty());
    assert_eq!(Player::after(turn(explorer)).opponent(), expected);
    assert_eq!(winner(explorer), Some(expected));
}

#[test]
fn every_line_is_legal_ends_and_is_won_by_the_player_whom_a_search_names() {
    let (mut rng, mut known) = (fastrand::Rng::with_seed(33), HashMap::new());
    let mut explorer = Explorer::chess();
    for seed in 0..60 {
        let shape = Shape {
            cells: rng.u64(5..=13),
            pieces: rng.u64(1..=4),
            operations: 3,
            colors: rng.u64(1..=3).try_into().unwrap(),
            layout: [Layout::Standard, Layout::Contest][rng.usize(..2)],
        };
        let script = shape.script(seed).unwrap();
        explorer.paste(&script.to_string());
        assert_eq!(explorer.script(), &script);
        for step in 0..=script.last_step() {
            let board = script.board_after(step);
            let board =
                Plain::from_iter(board.pieces().map(|it| (it.cell.0, it.color.to_string())));
            explorer.enter(&format!("goto {step}")).enter("best");
            assert_best_play(&mut explorer, board.clone(), &mut known);
            if let Some(((from, to), after)) = rng.choice(slides(&board)) {
                explorer.press("home").enter(&format!("{from} {to}"));
                assert_eq!(explorer.slides_played(), [(from, to)]);
                assert_best_play(&mut explorer, after, &mut known);
            }
            explorer.press("esc");
        }
    }
}
