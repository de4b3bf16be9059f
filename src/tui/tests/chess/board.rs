//! What the board, the table and the list show of a script.

use ratatui::style::Color;
use ringnim::chess::{Cell, Operation, Piece, Rule, Script};

use super::{FIVE_PIECES, row_with, with_script};
use crate::tui::tests::Explorer;
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::theme::Palette;

#[test]
fn the_first_screen_has_heaps_one_verdict_and_no_disagreement() {
    let mut explorer = Explorer::new();
    explorer
        .press("tab")
        .shows("Alice wins by the formula")
        .shows("heap of 5")
        .shows("slide any piece left");
    // The panel's title warns of the formula, and nothing else may speak of a fault.
    let screen = explorer.shows("formula (can be wrong)").screen();
    assert_eq!(screen.matches("wrong").count(), 1, "{screen}");
    explorer
        .lacks("Bob wins")
        .lacks("Alice's winning slide")
        .lacks(" if ");
}

#[test]
fn the_board_is_the_largest_panel_and_its_pieces_grow_with_the_terminal() {
    let mut explorer = Explorer::new();
    let mut piece_sizes = Vec::new();
    for (width, height) in [(80, 24), (120, 36), (160, 48)] {
        let screen = explorer.resize(width, height).press("tab").screen();
        let corners = |corner: char| {
            screen
                .lines()
                .position(|line| line.starts_with(corner))
                .unwrap()
        };
        let board_rows = corners('╰') - corners('╭') + 1;
        assert!(2 * board_rows > usize::from(height) - 3, "{screen}");
        assert!(
            screen
                .lines()
                .map(|line| line.matches("╮╭").count())
                .sum::<usize>()
                <= 1,
            "{screen}"
        );
        let buffer = explorer.draw().buffer;
        let on_board = &buffer.content[..usize::from(width) * corners('╰')];
        piece_sizes.push(
            on_board
                .iter()
                .skip(width.into())
                .filter(|cell| cell.bg != Color::Reset)
                .count(),
        );
        explorer.press("tab");
    }
    assert!(piece_sizes.is_sorted_by(|a, b| a < b), "{piece_sizes:?}");
}

#[test]
fn the_heaps_are_bracketed_and_follow_each_edit_and_the_rule() {
    let mut explorer = with_script(FIVE_PIECES);
    let heaps = |explorer: &mut Explorer| -> String {
        row_with(explorer, "heap ")
            .chars()
            .filter(char::is_ascii_digit)
            .collect()
    };
    assert_eq!(heaps(&mut explorer), "223");
    assert_eq!(explorer.screen().matches('●').count(), 7);
    assert_eq!(heaps(explorer.enter("+10 blue")), "2211");
    assert_eq!(heaps(explorer.press("r")), "2111");
}

#[test]
fn a_typed_operation_is_previewed_everywhere_and_changes_nothing() {
    let mut explorer = with_script(FIVE_PIECES);
    explorer.shows("─ 3 ─").write("-12");
    explorer
        .shows("preview: Bob wins")
        .shows("15 cells, 4 pieces")
        .lacks("─ 3 ─");
    explorer
        .shows("It is 0, so")
        .shows("Enter deletes the piece on cell 12.")
        .shows("▲ deleted");
    explorer
        .press("backspace")
        .shows("cell 1 is empty")
        .shows("5 pieces")
        .lacks("review");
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
            .run(&format!("whatif {color}"));
        assert_eq!(row_with(&mut explorer, "if   "), format!("if{letters}"));
        explorer.press("v").lacks("if   ");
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
fn one_place_shows_both_winners_where_the_formula_is_wrong() {
    const WRONG: &str = "The problem's formula is wrong here: it says Bob, but Alice really wins.";
    let mut explorer = Explorer::chess();
    explorer
        .shows("Bob wins by the formula")
        .shows(WRONG)
        .lacks("◀━");
    explorer
        .press("r")
        .shows("Alice wins the real game")
        .shows(WRONG)
        .lacks("independent");
    explorer.press("→ →").lacks("wrong here");
}

#[test]
fn the_winning_slide_is_an_arrow_above_the_board_that_it_leaves() {
    let mut explorer = Explorer::new();
    explorer
        .press("tab r")
        .shows("◀━━━━━━━━━━━━━━┛ Alice's winning slide pulls 2 pieces");
    assert_eq!(
        row_with(&mut explorer, "then  "),
        "then pink ● ● pink · tan ● ● tan · · · · ·"
    );
    assert_eq!(
        row_with(&mut explorer, "nim sum"),
        "nim sum (xor) 7→0 1 1 1"
    );
    explorer
        .press("→ →")
        .shows("Bob wins the real game")
        .lacks("◀");
}

#[test]
fn the_sum_adds_up_when_pieces_are_out_of_sight_and_numbers_are_wide() {
    for (cells, width) in [
        (1_000_000_000_u64, 80),
        (1_000_000_000_000_000_000, 80),
        (1_000_000_000, 160),
    ] {
        let pieces: String = (1..=40)
            .map(|index| format!("{} a\n", cells / 1600 * index * index))
            .collect();
        let script: Script = format!("{cells} 40 0\n{pieces}").parse().unwrap();
        let screen = with_script(&script.to_string()).resize(width, 24).screen();
        let (_, table) = screen.split_once("╭ A contest's formula").unwrap();
        let value = |line: &str| {
            let mut words = line.split('│').nth(1)?.split_whitespace();
            words
                .find(|word| word.contains(',') && word.len() > 5)?
                .replace(',', "")
                .parse::<u64>()
                .ok()
        };
        let mut values: Vec<u64> = table.lines().filter_map(value).collect();
        assert_eq!(
            values.pop(),
            Some(script.board_after(0).nim_sum(Rule::Formula)),
            "{screen}"
        );
        assert_eq!(
            values.iter().fold(0, |sum, value| sum ^ value),
            script.board_after(0).nim_sum(Rule::Formula)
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
fn hiding_conceals_every_answer_and_the_way_to_count() {
    for (width, height) in [(40, 12), (80, 24), (160, 48)] {
        let mut explorer = Explorer::chess();
        explorer
            .resize(width, height)
            .press("→ r v a")
            .write("+8 2");
        for answer in [
            "if  ",
            "Bob wins",
            "Bob  ",
            "Alice wins",
            "Alice  ",
            "≠",
            "yes",
            "heap",
            "●",
            "◀━",
            "xor",
            "last ",
        ] {
            explorer.lacks(answer);
        }
        explorer
            .press("esc shift-→")
            .shows("1 of 6")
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
            row_with(&mut explorer, "☀️").replace('●', "·"),
            format!("· {pieces}")
        );
        explorer.press("→");
    }
}

#[test]
fn no_piece_has_a_color_of_a_player() {
    let names = [
        "red", "blue", "orange", "cyan", "1", "2", "3", "4", "5", "6", "7",
    ];
    let pieces: String = (1..)
        .zip(names)
        .map(|(cell, name)| format!("{cell} {name}\n"))
        .collect();
    let mut explorer = with_script(&format!("12 11 0\n{pieces}"));
    for (palette, taken) in [
        (Palette::Full, [26, 32, 160, 166, 208].map(Color::Indexed)),
        (
            Palette::Sixteen,
            [
                Color::Blue,
                Color::LightBlue,
                Color::Red,
                Color::LightRed,
                Color::LightRed,
            ],
        ),
    ] {
        explorer.app.context.theme.palette = palette;
        assert!(
            explorer
                .draw()
                .buffer
                .content
                .iter()
                .all(|cell| !taken.contains(&cell.bg))
        );
    }
}

#[test]
fn a_preview_marks_the_operation_that_it_would_drop_in_the_list() {
    let mut explorer = Explorer::new();
    explorer.press("tab").write("1 4 tan");
    assert!(row_with(&mut explorer, "2 insert 4 pink").contains("dropped"));
    assert_eq!(explorer.screen().matches("dropped").count(), 1);
    explorer.press("esc").lacks("dropped");
}

#[test]
fn a_large_board_names_the_heaps_that_a_slide_leaves() {
    let mut explorer = Explorer::new();
    let screen = explorer.resize(160, 48).press("tab r").screen();
    let (_, below_arrow) = screen.split_once("◀━").unwrap();
    assert_eq!(below_arrow.matches("heap of 2").count(), 2, "{screen}");
}
