//! What the board, the table and the list show of a script.

use ringnim::chess::{Cell, Operation, Piece, Rule, Script};

use super::{FIVE_PIECES, row_with, with_script};
use crate::tui::tests::Explorer;
use crate::tui::ui::pointer::Gesture;

#[test]
fn the_gaps_that_count_are_bracketed_and_follow_each_edit() {
    let mut explorer = with_script(FIVE_PIECES);
    assert_eq!(
        row_with(&mut explorer, "nim value"),
        "nim value ╭─ 2 ─╮ ╭─ 2 ─╮ ╭─── 3 ───╮"
    );
    explorer.enter("+7 blue");
    assert_eq!(
        row_with(&mut explorer, "nim value"),
        "nim value ╭─ 2 ─╮ ╭─ 2 ─╮ 0 ╭─── 3 ───╮"
    );
}

#[test]
fn a_typed_operation_is_previewed_everywhere_and_changes_nothing() {
    let mut explorer = with_script(FIVE_PIECES);
    explorer.shows("Columns 2 and 1 have an odd").write("-12");
    explorer
        .shows("preview: Bob wins")
        .shows("Preview of pasted*: 15 cells, 4 pieces")
        .lacks("─ 3 ─");
    explorer
        .shows("No column has an odd number of 1s")
        .shows("Enter deletes the piece on cell 12");
    explorer
        .press("backspace")
        .shows("cell 1 is empty")
        .shows("5 pieces")
        .lacks("review");
    Explorer::chess()
        .press("→")
        .write("1 8 2")
        .shows("in place of 5 later operations");
}

#[test]
fn the_what_if_row_names_the_winner_after_each_cells_operation() {
    let script: Script = FIVE_PIECES.parse().unwrap();
    for (rule, color) in [
        (Rule::Formula, "red"),
        (Rule::Formula, "blue"),
        (Rule::Play, "red"),
        (Rule::Play, "tan"),
    ] {
        let winner_after = |cell: Cell| {
            let mut board = script.board_after(0);
            let insert = Operation::Insert(Piece {
                cell,
                color: color.parse().unwrap(),
            });
            board
                .apply(&insert)
                .or_else(|_| board.apply(&Operation::Delete(cell)))
                .unwrap();
            format!(" {}", board.winner(rule).letter())
        };
        let letters: String = (1..=15).map(Cell).map(winner_after).collect();
        let mut explorer = with_script(FIVE_PIECES);
        explorer
            .run(&format!("rule {rule}"))
            .run(&format!("color {color}"));
        assert_eq!(
            row_with(&mut explorer, "what if"),
            format!("what if{letters}")
        );
    }
}

#[test]
fn flip_puts_an_operation_in_the_prompt_or_says_that_there_is_none() {
    let mut explorer = Explorer::chess();
    explorer
        .run("gallery sparse")
        .shows("Alice wins")
        .run("flip")
        .shows("preview: Bob wins")
        .press("enter");
    explorer
        .shows("Bob wins")
        .run("flip")
        .shows("preview: Alice wins");
    explorer
        .press("esc")
        .run("new 1")
        .run("flip")
        .shows("No single insert or delete");
}

#[test]
fn a_click_on_a_cell_puts_its_operation_in_the_prompt() {
    let mut explorer = with_script(FIVE_PIECES);
    explorer
        .click("10")
        .shows("> 1 10 red")
        .click("12")
        .shows("> 2 12");
}

#[test]
fn a_disagreement_gets_one_sentence_with_its_evidence() {
    let mut explorer = Explorer::chess();
    explorer.shows("Bob wins by the formula");
    explorer
        .shows("The problem's formula says Bob, but it is not always right.")
        .shows("≠ formula and play differ");
    explorer.shows("Played out, Alice wins: she slides the piece on 5 left by 3 cells.");
    explorer
        .press("→")
        .shows("Played out, Bob wins: the gaps before cells 3 and 5 give 1 xor 1 = 0.");
    explorer
        .run("rule")
        .shows("Bob wins in play")
        .shows("2nd: does not count");
    explorer
        .shows("The formula says Alice: the gaps before cells 1 and 3 give 0 xor 1 = 1.")
        .press("→")
        .lacks("formula says");
}

#[test]
fn the_strip_appears_only_when_the_list_is_too_short() {
    let mut explorer = Explorer::chess();
    explorer
        .lacks("winners")
        .shows("insert 3 ◆1")
        .press("end")
        .paste(&"+3 red\n-3\n".repeat(20));
    explorer
        .shows("winners BAAAAABABAB")
        .click("BAAAAAB")
        .shows("Operation 0 of 46");
}

#[test]
fn wide_numbers_keep_the_heading_and_one_row_for_each_piece() {
    for (cells, heading) in [
        (1_000_000_000_u64, "binary"),
        (1_000_000_000_000_000_000, "bits 59-"),
    ] {
        let mut explorer = with_script(&format!("{cells} 3 0\n5 a\n7 a\n{cells} a"));
        let screen = explorer.shows(heading).shows("Operation 0 of 0").screen();
        let table: Vec<&str> = screen
            .lines()
            .skip_while(|line| !line.contains(heading))
            .take(6)
            .collect();
        let last_digit = |line: &str| {
            line.rfind(['0', '1'])
                .map(|end| line[..end].chars().count())
        };
        assert!(
            table[5].contains("nim sum") && table[5].contains(",999,"),
            "{screen}"
        );
        assert!(
            [1, 2, 3]
                .iter()
                .all(|&row| last_digit(table[row]) == last_digit(table[5])),
            "{screen}"
        );
    }
}

#[test]
fn a_large_board_follows_the_change_and_scrolls() {
    let pieces: String = (1..=500)
        .map(|index| format!("{} c{}\n", index * 1000, index % 3))
        .collect();
    let mut explorer = with_script(&format!("1000000 500 0\n{pieces}"));
    explorer.shows("╭999╮").shows("▶").lacks("◀");
    explorer
        .enter("1 250500 red")
        .shows("250500")
        .shows("◀")
        .shows(" more")
        .lacks("260000");
    explorer
        .press("pgdn pgdn")
        .shows("260000")
        .run("cell 1")
        .lacks("◀");
    explorer
        .point_at("nim sum", Gesture::Wheel(20))
        .shows("20000");
}

#[test]
fn keys_and_commands_go_to_steps_changes_and_disagreements() {
    let mut explorer = Explorer::chess();
    explorer
        .run("next disagreement")
        .shows("Operation 1 of")
        .run("next change")
        .shows("Operation 6 of");
    explorer
        .run("previous change")
        .shows("Operation 1 of")
        .press("shift-→")
        .run("previous dis")
        .shows("Operation 1 of");
    explorer
        .run("next disagreement")
        .shows("no later disagreement")
        .run("previous disagreement")
        .shows("Operation 0 of");
    explorer
        .run("goto 4")
        .shows("Operation 4 of")
        .click("delete 1")
        .shows("Operation 2 of");
    explorer
        .point_at("delete 1", Gesture::Wheel(-1))
        .shows("Operation 1 of");
}

#[test]
fn a_large_terminal_shows_both_rules_and_the_staircases() {
    let mut explorer = Explorer::chess();
    explorer
        .lacks("Counted pieces")
        .resize(160, 48)
        .shows("Counted pieces, in play")
        .shows("╭ The formula");
    explorer
        .run("gallery staircase")
        .resize(120, 36)
        .shows("each color is a staircase")
        .shows("╰─ cell 7 ─╮  ●●●● 4");
}

#[test]
fn hiding_conceals_every_answer() {
    for (width, height) in [(40, 12), (80, 24), (160, 48)] {
        let mut explorer = Explorer::chess();
        explorer
            .resize(width, height)
            .press("→")
            .run("hide")
            .write("+8 2");
        for answer in [
            "│ what if",
            "Bob wins by",
            "Bob  ",
            "Alice   │",
            "≠",
            "yes: ",
            "│ nim value",
            "winners",
            "Played",
        ] {
            explorer.lacks(answer);
        }
        explorer
            .press("esc shift-→")
            .shows("Operation 1 of")
            .run("flip")
            .lacks("Preview");
        explorer.press("esc a esc").shows("nim sum");
    }
}

#[test]
fn show_ends_the_hiding_and_never_starts_it() {
    let mut explorer = Explorer::chess();
    explorer.run("hide").lacks("Bob wins by");
    explorer.run("show").shows("Bob wins by");
    explorer
        .run("show")
        .shows("No such action")
        .shows("Bob wins by");
}

#[test]
fn a_name_that_is_wider_than_its_cell_looks_the_same_on_every_piece() {
    let mut explorer = with_script("20 5 0\n1 green\n2 green\n5 green\n7 red\n9 red");
    let pieces = row_with(&mut explorer, "piece  ");
    assert!(
        pieces.starts_with("piece gr gr · · gr · red · red ·"),
        "{pieces}"
    );
}

#[test]
fn independence_is_defined_once_at_every_size() {
    for (width, height) in [(80, 24), (120, 36), (160, 48), (200, 70)] {
        let screen = Explorer::chess().resize(width, height).screen();
        let count =
            screen.matches("Independent: ").count() + screen.matches("is independent if").count();
        assert_eq!(count, 1, "{screen}");
    }
}

#[test]
fn stacked_tables_have_their_columns_in_line() {
    let screen = with_script(FIVE_PIECES).resize(120, 36).screen();
    let column = |line: &str| Some(line.split_once("8 4 2 1")?.0.chars().count());
    let columns: Vec<usize> = screen.lines().filter_map(column).collect();
    assert!(
        matches!(columns[..], [upper, lower] if upper == lower),
        "{screen}"
    );
}

#[test]
fn a_list_without_operations_gives_way_to_a_table_that_needs_its_room() {
    with_script(FIVE_PIECES).shows("╭ Operation 0 of 0");
    with_script("20 2 0\n14 magenta\n16 magenta")
        .shows("yes: after magenta")
        .shows(&"●".repeat(13))
        .shows("Operation 0 of 0")
        .lacks("╭ Operation");
}

#[test]
fn long_colors_that_differ_at_their_ends_keep_different_labels() {
    with_script("+2 darkmagenta1\n+3 darkmagenta2")
        .shows("darkma…ta1")
        .shows("darkma…ta2");
}

#[test]
fn pieces_whose_colors_are_wide_stay_drawn_at_every_step() {
    let mut explorer = with_script("12 4 2\n2 ❤️\n4 blue\n6 ☀️\n9 ｶﾞ\n1 11 blue\n2 2\n");
    for pieces in [
        "❤️ · blue · ☀️ · · ｶﾞ · · ·",
        "❤️ · blue · ☀️ · · ｶﾞ · blue ·",
        "· · blue · ☀️ · · ｶﾞ · blue ·",
    ] {
        assert_eq!(
            row_with(&mut explorer, "piece  "),
            format!("piece · {pieces}")
        );
        explorer.press("→");
    }
}
