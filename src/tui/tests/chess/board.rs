//! What the board, the table and the list show of a script.

use ratatui::style::Modifier;
use ringnim::Player;
use ringnim::chess::{Cell, Operation, Piece, Rule, Script};

use super::{FIVE_PIECES, bracketed, row_with, with_script};
use crate::tui::tests::Explorer;
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::theme::{Background, Palette};

#[test]
fn the_first_board_has_three_colors_no_operation_and_one_verdict() {
    let mut explorer = Explorer::new();
    explorer
        .press("tab")
        .shows("slides any piece left")
        .shows("Just type");
    assert_eq!(bracketed(&mut explorer), [6, 2]);
    for piece in ["pink on 7", "purple on 8", "teal on 13"] {
        explorer.shows(piece);
    }
    explorer.shows("Alice starts, and wins by sliding 7 to 3");
    explorer.lacks("Bob").lacks("formula").lacks("Operation");
}

#[test]
fn the_examples_beside_the_prompt_are_legal_on_the_board() {
    for script in ["9 0 0", "2 2 0\n1 a\n2 b", "3 1 0\n1 a", FIVE_PIECES] {
        let screen = with_script(script).screen();
        let start = |line: &str| line.find("insert ").or(line.find("delete "));
        let examples = screen
            .lines()
            .filter_map(|line| Some(&line[start(line)?..]));
        let applied = examples.map(|example| {
            with_script(script).enter(example).shows("Operation 1 of 1");
        });
        assert!(applied.count() > 0, "{screen}");
    }
}

#[test]
fn pawns_grow_with_the_terminal() {
    let mut explorer = Explorer::new();
    explorer.press("tab");
    let sizes = [(40, 12), (80, 24), (120, 40), (160, 48)].map(|(width, height)| {
        let screen = explorer.resize(width, height).screen();
        screen.matches(|c| ('▀'..='▟').contains(&c)).count()
    });
    assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
}

#[test]
fn the_gaps_that_count_are_drawn_and_follow_each_edit_and_the_rule() {
    let mut explorer = with_script(FIVE_PIECES);
    assert_eq!(bracketed(&mut explorer), [2, 2, 3]);
    assert_eq!(explorer.screen().matches('■').count(), 7);
    assert_eq!(bracketed(explorer.enter("+10 blue")), [2, 2, 1, 1]);
    assert_eq!(bracketed(explorer.press("r")), [2, 1, 1, 1]);
}

#[test]
fn a_typed_operation_is_previewed_everywhere_and_changes_nothing() {
    let mut explorer = Explorer::new();
    explorer.press("tab").write("insert 4 teal");
    assert_eq!(bracketed(&mut explorer), [3, 2]);
    assert!(row_with(&mut explorer, "nim sum").starts_with("nim sum xor of these 1 0 1"));
    explorer
        .shows("after this edit, Alice wins")
        .shows("▲ new")
        .shows("teal on 4")
        .shows("Operation 1 of 1")
        .lacks("board*");
    assert!(explorer.kept().is_empty());
    explorer
        .press("ctrl-u")
        .write("-1")
        .shows("Cell 1 is empty")
        .lacks("after this");
    assert_eq!(
        explorer.press("esc").screen(),
        Explorer::new().press("tab").screen()
    );
}

#[test]
fn a_preview_lists_the_later_winners_of_the_edited_script() {
    let list = |explorer: &mut Explorer| -> Vec<String> {
        let screen = explorer.resize(160, 48).screen();
        let rows = screen
            .lines()
            .skip_while(|line| !line.contains("Operation"));
        let rows = rows.take_while(|line| !line.contains('>'));
        rows.map(|line| line.chars().skip(85).collect()).collect()
    };
    let unedited = list(Explorer::chess().press("→"));
    for line in ["+9 2", "+2 1", "-5", "-1"] {
        let mut explorer = Explorer::chess();
        let previewed = list(explorer.write(line));
        assert_eq!(previewed, list(explorer.press("enter")));
        assert!(previewed.len() > 6 && previewed[3..] != unedited[3..]);
    }
}

#[test]
fn an_edit_says_why_a_gap_begins_or_ceases_to_count() {
    for (rule, line, reason) in [
        (
            "formula",
            "+4 blue",
            "red on 6 is now after blue, so its gap no longer counts",
        ),
        (
            "formula",
            "+1 blue",
            "red on 3 is now after blue, so its gap no longer counts",
        ),
        (
            "formula",
            "-8",
            "blue on 12 is now after red, so its gap no longer counts",
        ),
        (
            "formula",
            "+7 blue",
            "blue on 8 is now after blue, so its gap counts",
        ),
        (
            "play",
            "+15 red",
            "red on 14 is now 2nd from right, so its gap no longer counts",
        ),
        (
            "play",
            "-12",
            "blue on 8 is now 1st from right, so its gap counts",
        ),
    ] {
        with_script(&format!("# rule: {rule}\n{FIVE_PIECES}"))
            .write(line)
            .shows(reason);
    }
    with_script(FIVE_PIECES).write("+4 red").lacks("is now");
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
        assert_eq!(row_with(&mut explorer, "  A  "), letters.trim());
        explorer
            .shows(&format!("if you insert {color} there"))
            .press("v")
            .lacks("if you insert");
    }
}

#[test]
fn flip_puts_an_operation_in_the_prompt_or_says_that_there_is_none() {
    let mut explorer = Explorer::chess();
    explorer.run("gallery billion").shows("It is not 0");
    explorer
        .run("flip")
        .shows("It is 0")
        .press("enter")
        .shows("It is 0");
    explorer.run("flip").shows("It is not 0").press("esc");
    explorer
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
fn the_sum_adds_up_when_pieces_are_out_of_sight_and_numbers_are_wide() {
    for (cells, width) in [
        (10_u64.pow(9), 80),
        (10_u64.pow(18), 80),
        (10_u64.pow(9), 160),
    ] {
        let pieces: String = (1..=40)
            .map(|index| format!("{} a\n", cells / 1600 * index * index))
            .collect();
        let script: Script = format!("{cells} 40 0\n{pieces}").parse().unwrap();
        let screen = with_script(&script.to_string()).resize(width, 24).screen();
        let (_, table) = screen.split_once("Independent pieces").unwrap();
        let value = |line: &str| {
            let grouped = line
                .split_whitespace()
                .find(|word| word.contains(',') && word.len() > 5)?;
            grouped.replace(',', "").parse::<u64>().ok()
        };
        let mut values: Vec<u64> = table.lines().filter_map(value).collect();
        let nim_sum = script.board_after(0).nim_sum(Rule::Formula);
        assert_eq!(values.pop(), Some(nim_sum), "{screen}");
        assert_eq!(values.iter().fold(0, |sum, value| sum ^ value), nim_sum);
    }
}

#[test]
fn a_large_board_follows_the_change_and_scrolls() {
    let pieces: String = (1..=500)
        .map(|index| format!("{} c{}\n", index * 1000, index % 3))
        .collect();
    let mut explorer = with_script(&format!("1000000 500 0\n{pieces}"));
    explorer
        .shows("╭ 999 ╮")
        .shows("1,000,000 cells, 500 pieces")
        .shows("▶")
        .lacks("◀");
    explorer
        .enter("1 250500 red")
        .shows("red on 250500")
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
    explorer.click("▶").lacks(" 19000").click("…").lacks("> 1");
}

#[test]
fn keys_and_commands_go_to_steps_changes_and_disagreements() {
    let mut explorer = Explorer::chess();
    explorer
        .run("seek disagreement")
        .shows("Operation 1 of")
        .run("seek change")
        .shows("Operation 6 of");
    explorer
        .run("seekback change")
        .shows("Operation 1 of")
        .press("shift-→")
        .run("seekback dis")
        .shows("Operation 1 of");
    explorer
        .run("seek disagreement")
        .shows("no later disagreement")
        .run("seekback disagreement")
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
fn the_cursor_rests_on_the_current_step_the_chosen_piece_or_the_prompt() {
    let under_cursor = |explorer: &mut Explorer| {
        let picture = explorer.draw();
        let at = picture.cursor.unwrap();
        let symbols = (at.x - 2..at.x + 2).map(|x| picture.buffer[(x, at.y)].symbol());
        symbols.collect::<String>()
    };
    assert!(under_cursor(Explorer::chess().press("→ →")).ends_with('2'));
    assert_eq!(under_cursor(Explorer::chess().press("↓")), "  5 ");
    assert_eq!(under_cursor(Explorer::new().press("tab")), ">   ");
}

#[test]
fn long_colors_that_differ_at_their_ends_keep_different_labels() {
    with_script("+2 darkmagenta1\n+3 darkmagenta2")
        .shows("darkma…ta1")
        .shows("darkma…ta2");
}

#[test]
fn a_pawn_stands_on_its_colors_name_just_where_hues_cannot_tell() {
    let names = |explorer: &mut Explorer| {
        let cells = explorer.draw().buffer.content.into_iter().skip(80);
        let reversed = cells.filter(|cell| cell.modifier.contains(Modifier::REVERSED));
        reversed
            .map(|cell| cell.symbol().trim().to_owned())
            .collect::<String>()
    };
    let mut explorer = with_script("9 2 0\n2 teal\n4 pink");
    assert_eq!(names(&mut explorer), "");
    assert_eq!(names(explorer.write("+6 cyan")), "tealpinkcyan");
    explorer.press("esc").app.context.theme.palette = Palette::None;
    assert_eq!(names(&mut explorer), "tealpink");
}

#[test]
fn pieces_whose_colors_are_wide_stay_drawn_at_every_step() {
    let mut explorer = with_script("12 4 2\n2 ❤️\n4 blue\n6 ☀️\n9 ｶﾞ\n1 11 blue\n2 2\n");
    explorer.app.context.theme.palette = Palette::None;
    for pieces in ["❤️ blue ☀️ ｶﾞ", "❤️ blue ☀️ ｶﾞ blue", "blue ☀️ ｶﾞ blue"]
    {
        let row = row_with(&mut explorer, "☀️").replace(['▏', '▕', '▟', '▙'], " ");
        assert!(row.split_whitespace().eq(pieces.split(' ')), "{row}");
        explorer.press("→");
    }
}

#[test]
fn no_piece_has_the_color_of_a_player() {
    let mut theme = Explorer::new().app.context.theme;
    for palette in [Palette::Full, Palette::Sixteen] {
        for background in [Background::Dark, Background::Light, Background::Unknown] {
            (theme.palette, theme.background) = (palette, background);
            let taken = [Player::Alice, Player::Bob].map(|player| theme.player(player).fg);
            let mut explorer = with_script("9 0 0");
            explorer.app.context.theme = theme;
            for name in "red blue orange cyan 1 2 3 4 5 6".split(' ') {
                let cells = explorer.write(&format!("+3 {name}")).draw().buffer.content;
                let pawn = cells.iter().find(|cell| cell.symbol() == "█").unwrap();
                assert!(!taken.contains(&Some(pawn.fg)), "{name}");
                explorer.press("esc");
            }
        }
    }
}
