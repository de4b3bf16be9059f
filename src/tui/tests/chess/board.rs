//! What the board, the table and the list show of a script.

use ringnim::Player;
use ringnim::chess::{Color, Rule, Script};

use super::{FIVE_PIECES, bracketed, first_board, has_unsaved_work, row_with, with_script};
use crate::tui::tests::Explorer;
use crate::tui::ui::target::Gesture;
use crate::tui::ui::theme::{Background, Palette};

#[test]
fn the_first_board_has_three_colors_no_operation_and_one_winner() {
    let mut explorer = first_board();
    assert_eq!(bracketed(&mut explorer), [6, 2]);
    assert_eq!(explorer.operation_of(), (0, 0));
    let colors = std::collections::HashSet::<_>::from_iter(explorer.script().colors());
    assert_eq!(colors.len(), 3);
    let winners = Rule::BOTH.map(|rule| explorer.shown_board().winner(rule));
    assert_eq!(winners, [Player::Alice; 2]);
    explorer.shows("7 to 3");
}

#[test]
fn the_examples_beside_the_prompt_are_legal_and_bring_no_new_color() {
    let long_color = "5 1 0\n3 darkmagenta1234";
    for script in [
        "9 0 0",
        "2 2 0\n1 a\n2 b",
        "3 1 0\n1 a",
        long_color,
        FIVE_PIECES,
    ] {
        let examples = with_script(script).app.board().game.examples();
        assert!(!examples.is_empty());
        for example in examples {
            let mut explorer = with_script(script);
            explorer.enter(&example);
            let changes = explorer.operations().len() + explorer.slides_played().len();
            assert_eq!(changes, 1, "{example}");
            let script = explorer.script();
            let is_known = |color: &Color| script.pieces().iter().any(|it| it.color == *color);
            assert!(script.pieces().is_empty() || script.colors().all(is_known));
        }
    }
}

#[test]
fn pawns_grow_with_the_terminal() {
    let mut explorer = first_board();
    let sizes = [(40, 12), (80, 24), (120, 40), (160, 48)].map(|(width, height)| {
        let screen = explorer.resize(width, height).screen();
        screen.matches(|c| ('▀'..='▟').contains(&c)).count()
    });
    assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
}

#[test]
fn the_gaps_that_count_are_drawn_and_follow_each_edit_under_either_rule() {
    let mut explorer = with_script("9 2 0\n6 red\n8 red");
    assert_eq!(bracketed(&mut explorer), [1]);
    assert_eq!(bracketed(explorer.enter("+3 red")), [2, 1]);
    assert_eq!(bracketed(explorer.enter("rule play")), [2, 1]);
    // The formula, which takes 2, 2 and 3, names the wrong winner here.
    assert_eq!(bracketed(&mut with_script(FIVE_PIECES)), [2, 3, 1]);
}

#[test]
fn a_typed_operation_is_previewed_and_esc_leaves_no_trace_of_it() {
    let mut explorer = first_board();
    explorer.write("insert 4 teal").shows("teal on 4");
    assert_eq!(bracketed(&mut explorer), [3, 2, 2]);
    assert!(!has_unsaved_work(&explorer) && explorer.kept().is_empty());
    explorer.press("ctrl-u").write("-1");
    assert_eq!(bracketed(&mut explorer), [6, 2]);
    assert_eq!(explorer.press("esc").screen(), first_board().screen());
}

#[test]
fn a_preview_lists_the_later_winners_of_the_edited_script() {
    let listed = |explorer: &mut Explorer| -> Vec<String> {
        let screen = explorer.resize(160, 48).screen();
        let operation_in = |row: &str| {
            let start = row.find("insert ").or(row.find("delete "))?;
            let is_listed = row.ends_with("Alice") || row.ends_with("Bob");
            is_listed.then(|| row[start..].to_owned())
        };
        screen.lines().filter_map(operation_in).collect()
    };
    let unedited = listed(&mut Explorer::chess());
    for line in ["+9 2", "+2 1", "-5", "-1"] {
        let mut explorer = Explorer::chess();
        let previewed = listed(explorer.write(line));
        assert_eq!(previewed, listed(explorer.press("enter")));
        assert_eq!(previewed.len(), explorer.operations().len());
        assert_ne!(previewed[1..], unedited);
    }
}

#[test]
fn an_edit_names_the_piece_whose_gap_begins_or_ceases_to_count() {
    for (rule, line, piece, ceases) in [
        ("formula", "+4 blue", "red on 6", true),
        ("formula", "+1 blue", "red on 3", true),
        ("formula", "-8", "blue on 12", true),
        ("formula", "+7 blue", "blue on 8", false),
        ("play", "+15 red", "red on 14", true),
        ("play", "-12", "blue on 8", false),
    ] {
        let mut explorer = with_script(&format!("# rule: {rule}\n{FIVE_PIECES}"));
        let note = row_with(explorer.resize(160, 48).write(line), "▲");
        assert!(note.contains(piece), "{note}");
        let says_it_ceases = note.contains("no longer") || note.contains("skips");
        assert_eq!(says_it_ceases, ceases, "{note}");
    }
    let note = row_with(with_script(FIVE_PIECES).write("+4 red"), "▲");
    assert!(!note.contains(" on "), "{note}");
}

#[test]
fn a_click_on_a_cell_puts_its_operation_in_the_prompt() {
    let mut explorer = with_script(FIVE_PIECES);
    assert_eq!(explorer.click("10").app.prompt.text(), "insert 10 red");
    assert_eq!(explorer.click("12").app.prompt.text(), "delete 12");
    assert_eq!(explorer.operation_of(), (0, 0));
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
        let table = screen.lines().skip_while(|row| !row.contains("a on "));
        let value = |line: &str| {
            let grouped = line
                .split_whitespace()
                .find(|word| word.contains(',') && !word.ends_with(','))?;
            grouped.replace(',', "").parse::<u64>().ok()
        };
        let mut values: Vec<u64> = table.filter_map(value).collect();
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
    let mut explorer = with_script(&format!("1000000 500 1\n{pieces}2 1000\n"));
    explorer.shows("╭ 999 ╮").shows("1,000,000").shows("▶");
    explorer.lacks("◀").enter("1 250500 red");
    explorer.shows("red on 250500").shows("◀").lacks("260000");
    explorer.press("pgdn pgdn").shows("260000");
    explorer.enter("cell 1").lacks("◀").lacks("20000");
    explorer.point_at("▶", Gesture::Wheel(20)).shows("20000");
    explorer.click("▶").lacks(" 19000").click("…");
    assert!(explorer.app.prompt.is_empty());
}

#[test]
fn keys_words_and_the_mouse_go_to_operations() {
    let mut explorer = Explorer::chess();
    assert_eq!(explorer.press("end").operation_of(), (6, 6));
    assert_eq!(explorer.press("← ← →").operation_of(), (5, 6));
    assert_eq!(explorer.press("home ←").operation_of(), (0, 6));
    assert_eq!(explorer.enter("goto 4").operation_of(), (4, 6));
    assert_eq!(explorer.click("delete 1").operation_of(), (2, 6));
    explorer.point_at("delete 1", Gesture::Wheel(-1));
    assert_eq!(explorer.operation_of(), (1, 6));
}

#[test]
fn the_cursor_rests_in_the_prompt_whatever_the_board_does() {
    let mut explorer = Explorer::chess();
    let cursors = ["→ →", "↓", "enter"].map(|keys| explorer.press(keys).draw().cursor.unwrap());
    let typed = explorer.write("x").draw().buffer;
    assert!(cursors.iter().all(|&at| typed[at].symbol() == "x"));
}

#[test]
fn long_colors_that_differ_at_their_ends_keep_different_labels() {
    with_script("+2 darkmagenta1\n+3 darkmagenta2")
        .shows("darkma…ta1")
        .shows("darkma…ta2");
}

#[test]
fn a_pawn_stands_on_its_colors_name_in_any_palette() {
    let names = |explorer: &mut Explorer| -> String {
        let row = row_with(explorer, "teal");
        row.chars().filter(char::is_ascii_alphabetic).collect()
    };
    let mut explorer = with_script("9 2 0\n2 teal\n4 pink");
    assert_eq!(names(&mut explorer), "tealpink");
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
