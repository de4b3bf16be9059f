//! The Chess tab, used by its prompt.

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::style::Color;

use super::Explorer;
use crate::tui::effect::Event;
use crate::tui::example;

#[test]
fn every_spelling_of_an_operation_updates_the_table_and_the_winner() {
    for (insert, delete) in [("1 3 1", "2 3"), ("insert 3 1", "delete 3"), ("+3 1", "-3")] {
        let mut explorer = Explorer::chess();
        explorer
            .enter(insert)
            .shows("+    3  1")
            .shows("3-1-1 = 1")
            .shows("~    5")
            .shows("Alice wins by the formula");
        explorer
            .enter(delete)
            .shows("deleted")
            .shows("nim sum 0")
            .shows("Bob wins by the formula");
    }
}

#[test]
fn a_rejected_line_stays_in_the_prompt_and_changes_nothing() {
    for (line, reason) in [
        ("1 5 red", "cell 5 is already occupied"),
        ("2 4", "cell 4 is empty"),
        ("1 11 red", "outside 1..10"),
        ("1 4", "the color is missing"),
        ("3 4", "unknown operation"),
        ("udno", "Did you mean \"undo\"?"),
        ("new 0", "from 1 to 10^18 cells"),
        ("goto op 9", "go up to 6"),
        ("rule nim", "Use: rule [formula|play]"),
    ] {
        let mut explorer = Explorer::chess();
        explorer
            .enter(line)
            .shows(reason)
            .shows(&format!("> {line}"))
            .shows("operation 0/6");
        assert_eq!(explorer.app.unsaved().chess, []);
    }
}

#[test]
fn the_prompt_edits_recalls_and_completes() {
    let mut explorer = Explorer::chess();
    explorer.write("1 3 红色").press("←").draw();
    assert_eq!(
        explorer.terminal.get_cursor_position().unwrap().x,
        3 + 4 + 2
    );
    explorer
        .press("ctrl-k enter")
        .write("draft")
        .press("↑")
        .shows("> 1 3 红\n")
        .press("↓")
        .shows("> draft");
    explorer
        .press("ctrl-w")
        .write("ex")
        .shows("> example")
        .shows("open a built-in example");
    explorer
        .press("→ space s p → enter")
        .shows("1000000000 cells");
}

#[test]
fn keys_that_are_text_stay_text() {
    let mut explorer = Explorer::chess();
    explorer
        .write("q?h")
        .shows("> q?h")
        .press("ctrl-h")
        .shows("> q?\n");
    explorer
        .key(
            KeyCode::Char('@'),
            KeyModifiers::CONTROL | KeyModifiers::ALT,
        )
        .shows("> q?@\n");
    let release = KeyEvent::new_with_kind(
        KeyCode::Char('x'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    );
    explorer
        .send(Event::Terminal(event::Event::Key(release)))
        .shows("> q?@\n");
    assert!(!explorer.press("esc").paste("quit\n").has_quit);
    assert!(explorer.press("ctrl-j").has_quit);
}

#[test]
fn a_paste_is_one_step_or_nothing() {
    let mut explorer = Explorer::chess();
    explorer
        .press("end")
        .paste("1 3 red\r+4 red\r2 9\r")
        .shows("line 3: cell 9 is empty")
        .press("esc")
        .shows("operation 6/6");
    explorer
        .paste("1 3 red\r+4 red\r")
        .shows("operation 8/8")
        .enter("undo")
        .shows("operation 6/6");
    explorer
        .paste("5 1 2\n1 a\n1 2 a\n")
        .says("but the input has 2")
        .press("esc");
    explorer
        .paste("5 1 1\n1 a\n1 2 A\n")
        .shows("\"a\" and \"A\" look alike")
        .press("esc")
        .shows("5 cells");
    explorer
        .enter("undo")
        .shows("10 cells")
        .enter("redo")
        .shows("5 cells");
}

#[test]
fn a_corrected_paste_replaces_the_refusal() {
    Explorer::chess()
        .paste("+3 a\n+3 a")
        .shows("occupied")
        .paste("+3 a\n+4 a")
        .lacks("occupied")
        .shows("operation 2/2");
}

#[test]
fn long_colors_that_differ_at_their_ends_keep_different_labels() {
    Explorer::chess()
        .paste("+2 darkmagenta1\n+3 darkmagenta2")
        .shows("darkma…ta1")
        .shows("darkma…ta2");
}

#[test]
fn the_winner_is_explained_under_the_sum_and_a_large_screen_shows_both_rules() {
    let mut explorer = Explorer::chess();
    explorer
        .shows("The nim sum is 0, so the formula says Bob.")
        .lacks("under the play rule")
        .resize(160, 48);
    explorer
        .shows("under the play rule")
        .shows("sliding cell 5 left by 3 turns its gap into 3 XOR 3 = 0");
    explorer
        .press("→")
        .shows("Bob wins: any slide")
        .enter("hide")
        .lacks("under the play rule");
    explorer
        .enter("hide")
        .press("home")
        .enter("play")
        .lacks("sliding cell");
}

#[test]
fn a_finished_game_invites_no_move() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("play")
        .enter("5 3")
        .shows("Alice has won")
        .lacks("enter slide")
        .lacks("choose with");
    explorer.enter("hint").shows("Bob cannot move at all");
}

#[test]
fn undo_while_watching_keeps_the_users_side() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("example staircase")
        .enter("play")
        .enter("watch")
        .send(Event::Tick)
        .enter("undo");
    explorer.shows("You are Alice").shows("No move yet");
}

#[test]
fn a_typed_color_that_resembles_another_gets_a_warning() {
    Explorer::chess()
        .enter("+3 red")
        .lacks("look alike")
        .enter("+7 Red")
        .shows("\"Red\" and \"red\" look alike");
}

#[test]
fn a_long_remark_is_wrapped_and_not_cut() {
    Explorer::chess()
        .enter("3 5")
        .shows(" delete\n")
        .press("esc")
        .enter("new 1000000000000000000")
        .write("+999999999999999999 a")
        .shows("Alice\n");
}

#[test]
fn typing_previews_the_result_or_the_refusal() {
    let mut explorer = Explorer::chess();
    explorer
        .press("→")
        .write("1 8 2")
        .shows("[+2]")
        .shows("nim sum 3, Alice")
        .shows("replaces 5 later")
        .shows("3 pieces");
    explorer
        .press("esc")
        .write("-5")
        .shows("[-2]")
        .press("backspace 6")
        .shows("cell 6 is empty");
}

#[test]
fn both_rules_are_explained_and_a_disagreement_is_in_sight() {
    let mut explorer = Explorer::chess();
    explorer
        .press("→")
        .shows("Alice wins by the formula  ≠  Bob in play")
        .shows("a piece is independent if");
    explorer
        .enter("rule")
        .shows("Bob wins in play  ≠  Alice by the formula")
        .shows("2nd: no")
        .shows("count the 1st, 3rd");
    explorer.press("→").lacks("≠  ");
}

#[test]
fn binary_columns_line_up_over_the_nim_sum_at_any_width() {
    for (script, bits) in [
        ("1000000000 2 0\n5 a\n1000000000 a", 30),
        ("1000000000000000000 2 0\n5 a\n1000000000000000000 a", 60),
    ] {
        let screen = Explorer::chess().paste(script).screen();
        let binary = |line: &str| {
            let word = line.split([' ', '│']).find(|word| {
                word.len() == bits && word.bytes().all(|byte| b"01".contains(&byte))
            })?;
            Some((
                line[..line.find(word)?].chars().count(),
                u64::from_str_radix(word, 2).ok()?,
            ))
        };
        let rows: Vec<(usize, u64)> = screen.lines().filter_map(binary).collect();
        assert!(
            rows.len() == 3 && rows.iter().all(|row| row.0 == rows[0].0),
            "{screen}"
        );
        assert_eq!((rows[0].1, rows[0].1 ^ rows[1].1), (4, rows[2].1));
    }
}

#[test]
fn a_large_board_follows_the_change_and_scrolls() {
    let pieces: String = (1..=500)
        .map(|index| format!("{} c{}\n", index * 1000, index % 3))
        .collect();
    let mut explorer = Explorer::chess();
    explorer
        .paste(&format!("1000000 500 0\n{pieces}"))
        .shows("··999··")
        .shows("▶")
        .lacks("◀");
    explorer
        .enter("1 250500 red")
        .shows("250500")
        .shows("◀")
        .shows(" others")
        .lacks("259000");
    explorer
        .press("pgdn pgdn")
        .shows("259000")
        .enter("goto 1")
        .shows("leftmost");
    explorer
        .mouse_on(MouseEventKind::ScrollDown, "leftmost")
        .press("pgdn")
        .lacks("│    2000")
        .shows("│    9000");
    assert!(
        explorer
            .enter("goto 250500")
            .draw()
            .content
            .iter()
            .any(|cell| cell.symbol() == "r" && cell.bg == Color::Indexed(160))
    );
}

#[test]
fn the_timeline_jumps_to_steps_changes_and_disagreements() {
    let mut explorer = Explorer::chess();
    explorer
        .shows("[B] A  A  A  A  A  B")
        .enter("goto disagreement")
        .shows("operation 1/6");
    explorer
        .enter("goto change")
        .shows("operation 6/6")
        .press("shift-←")
        .shows("operation 1/6");
    explorer
        .press("ctrl-→")
        .shows("no later disagreement")
        .enter("goto op 4")
        .shows("operation 4/6");
    explorer
        .click("2 1")
        .shows("operation 2/6")
        .mouse_on(MouseEventKind::ScrollUp, "2 1")
        .shows("operation 1/6");
}

#[test]
fn typing_while_stepped_back_replaces_the_rest_until_undone() {
    let mut explorer = Explorer::chess();
    explorer
        .press("→ →")
        .enter("+9 red")
        .shows("replaced 4 later operations")
        .shows("operation 3/3");
    explorer
        .enter("undo")
        .shows("operation 2/6")
        .enter("redo")
        .shows("operation 3/3");
    explorer
        .enter("new 7")
        .shows("7 cells")
        .shows("replaces unsaved work")
        .enter("undo")
        .shows("operation 3/3");
}

#[test]
fn a_board_is_played_out_and_the_script_is_unchanged() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("play")
        .shows("You are Alice")
        .press("← ← ← ←")
        .shows("2←5")
        .press("→")
        .shows("left by 2");
    explorer
        .press("enter")
        .shows("Bob   3 → 2")
        .shows("Alice cannot move, so Bob wins");
    explorer
        .enter("undo")
        .shows("No move yet")
        .enter("5 4")
        .shows("from 1 to 3 cells")
        .press("esc");
    explorer
        .enter("hint")
        .shows("cell 5 left by 3")
        .press("enter")
        .shows("Alice has won");
    explorer
        .enter("play")
        .shows("A game is on")
        .press("esc")
        .enter("+7 red")
        .shows("A game is on")
        .press("esc esc")
        .shows("operation 0/6");
    assert_eq!(explorer.app.unsaved().chess, []);
}

#[test]
fn the_sliding_block_is_previewed_and_a_click_picks_a_piece() {
    let mut explorer = Explorer::chess();
    explorer
        .paste("9 3 0\n3 a\n5 b\n8 a")
        .enter("play")
        .shows("2←3")
        .shows("4←5")
        .lacks("7←8");
    explorer
        .click("(a)")
        .shows("7←8")
        .press("↑")
        .shows("slides cell 5");
}

#[test]
fn the_solver_opens_against_bob_and_plays_both_sides_on_request() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("example staircase")
        .enter("play bob")
        .shows("1 Alice")
        .shows("You are Bob")
        .enter("watch");
    while explorer.app.tick_interval().is_some() {
        explorer.send(Event::Tick);
    }
    explorer.shows("Alice has won");
}

#[test]
fn hide_conceals_every_answer() {
    let mut explorer = Explorer::chess();
    explorer
        .press("→")
        .enter("hide")
        .write("+8 2")
        .lacks("nim sum")
        .lacks("Bob")
        .lacks("≠")
        .lacks("[A]")
        .lacks("(1)");
    explorer
        .press("esc shift-→")
        .shows("operation 1/6")
        .enter("hide")
        .shows("nim sum 1");
}

#[test]
fn every_example_opens_and_the_disagreement_disagrees() {
    let mut explorer = Explorer::chess();
    for example in example::CHESS {
        explorer
            .enter(&format!("example {}", example.title))
            .shows(&format!("{}: ", example.title));
    }
    explorer
        .enter("example staircase")
        .shows("2nd: no")
        .enter("example")
        .press("↓ enter")
        .shows("Bob wins by the formula  ≠  Alice in play");
}

#[test]
fn an_answer_opens_at_its_first_fault() {
    let mut explorer = Explorer::chess();
    std::fs::write(explorer.path("mine.out"), "Alice\nAlice\nBob\n").unwrap();
    explorer
        .enter("check mine.out")
        .shows("operation 3 (1 2 2)")
        .press("esc")
        .shows("operation 3/6");
}

#[test]
fn control_characters_in_a_color_never_reach_a_cell() {
    let mut explorer = Explorer::chess();
    explorer
        .paste("9 1 1\n1 \x1b[2J\n1 2 \u{9b}x")
        .press("end")
        .paste("+3 \x07")
        .shows("\\u{1b}");
    assert!(
        !explorer
            .screen()
            .contains(|c: char| c.is_control() && c != '\n')
    );
}
