//! Editing a script in place.

use ringnim::chess::{Board, Cell, Operation, Piece, Rule};

use super::{saved, with_script};
use crate::tui::tests::Explorer;

const THREE: &str = "9 0 3\n# One.\n1 3 red\n# Two.\n1 6 red\n# Three.\n2 3\n";

#[test]
fn a_typed_operation_is_inserted_and_the_later_ones_stay_with_their_comments() {
    let mut explorer = with_script(THREE);
    assert_eq!(explorer.press("→").enter("+8 tan").operation_of(), (2, 4));
    let expected = THREE
        .replace("9 0 3", "9 0 4")
        .replace("# Two", "1 8 tan\n# Two");
    assert_eq!(saved(&mut explorer), expected);
}

#[test]
fn an_operation_that_becomes_illegal_is_named_first_dropped_alone_and_restored_by_undo() {
    let mut explorer = with_script(THREE);
    explorer.press("→").write("edit +6 tan");
    explorer.says("2 (insert 6 red) and 3 (delete 3)");
    assert_eq!(explorer.chess_game().shown().script.last_step(), 1);
    explorer.press("ctrl-u").write("edit +4 tan");
    explorer.says("3 (delete 3)").press("enter");
    assert_eq!(
        saved(&mut explorer),
        "9 0 2\n# One.\n1 4 tan\n# Two.\n1 6 red\n"
    );
    assert_eq!(saved(explorer.enter("undo")), THREE);
}

#[test]
fn drop_shows_first_what_it_removes_and_what_goes_with_that() {
    let mut explorer = with_script(THREE);
    explorer.press("→").write("drop");
    explorer.says("1 (insert 3 red)").says("3 (delete 3)");
    assert_eq!(explorer.shown_board().piece_count(), 0);
    assert_eq!(explorer.operation_of(), (1, 3));
    assert_eq!(saved(explorer.press("enter")), "9 0 1\n# Two.\n1 6 red\n");
}

#[test]
fn an_operation_is_offered_in_words_retyped_and_removed() {
    let mut explorer = Explorer::chess();
    explorer.press("end").enter("1 4 red").enter("edit");
    assert_eq!(explorer.app.prompt.text(), "edit insert 4 red");
    explorer.press("ctrl-w").enter("tan");
    assert_eq!(explorer.operations()[5..], ["2 5", "1 4 tan"]);
    assert_eq!(explorer.press("←").enter("drop").operation_of(), (5, 6));
    assert_eq!(explorer.operations()[5..], ["1 4 tan"]);
    explorer.enter("undo").press("home");
    for word in ["drop", "edit"] {
        assert!(explorer.enter(word).has_warned());
        assert_eq!(explorer.press("esc").operation_of(), (0, 7));
    }
}

#[test]
fn a_paste_keeps_its_comment_lines_and_its_rule() {
    let mut explorer = with_script("9 0 1\n1 1 red\n");
    explorer.paste(
        "# rule: play\r\n# First,\r\n# in two lines.\r\n+3 red\r\n\r\n+5 tan\r\n# Below.\r\n",
    );
    let expected =
        "# rule: play\n9 0 3\n# First,\n# in two lines.\n1 3 red\n# Below.\n1 5 tan\n1 1 red\n";
    assert_eq!(saved(&mut explorer), expected);
    assert_eq!(explorer.chess_game().rule(), Rule::Play);
}

#[test]
fn retyping_an_operation_keeps_a_comment_of_several_lines_whole() {
    let script = "9 0 1\n# One,\n#\n#   two\n## three\n1 3 red\n";
    let mut explorer = with_script(script);
    explorer.press("→").enter("edit").press("enter");
    assert_eq!(saved(&mut explorer), script);
    explorer.enter("edit").press("ctrl-w").enter("tan");
    assert_eq!(saved(&mut explorer), script.replace("red", "tan"));
}

/// A script's operations, each with a comment that names it.
type Plain = Vec<(Operation, String)>;

const CELLS: u64 = 5;

/// Without each operation that is illegal when its turn comes, and the board after the others.
fn legal(mut plain: Plain) -> (Plain, Board) {
    let mut board = Board::new(CELLS).unwrap();
    plain.retain(|(operation, _)| board.apply(operation).is_ok());
    (plain, board)
}

fn text(plain: &Plain) -> String {
    let lines = plain
        .iter()
        .map(|(operation, comment)| format!("# {comment}\n{operation}\n"));
    format!("{CELLS} 0 {}\n{}", plain.len(), lines.collect::<String>())
}

/// An operation that is legal after these.
fn random_operation(earlier: &[(Operation, String)], rng: &mut fastrand::Rng) -> Operation {
    let (cell, color) = (
        Cell(rng.u64(1..=CELLS)),
        rng.lowercase().to_string().parse().unwrap(),
    );
    match legal(earlier.to_vec()).1.color_at(cell) {
        Some(_) => Operation::Delete(cell),
        None => Operation::Insert(Piece { cell, color }),
    }
}

#[test]
fn any_series_of_edits_and_undos_gives_the_script_that_a_plain_list_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut opened = Plain::new();
    for number in 0..20 {
        opened.push((
            random_operation(&opened, &mut rng),
            format!("opened {number}"),
        ));
    }
    let mut explorer = with_script(&text(&opened));
    let mut versions = vec![opened];
    for edit in 0..300 {
        let mut plain = versions[versions.len() - 1].clone();
        let step = rng.usize(..=plain.len());
        explorer.enter(&format!("goto {step}"));
        match rng.u8(0..6) {
            0 if versions.len() > 1 => {
                explorer.enter("undo");
                versions.pop();
                continue;
            }
            1 if step > 0 => {
                explorer.enter("drop");
                plain.remove(step - 1);
            }
            2 if step > 0 => {
                plain[step - 1].0 = random_operation(&plain[..step - 1], &mut rng);
                explorer.enter(&format!("edit {}", plain[step - 1].0));
            }
            _ => {
                let mut pasted = String::new();
                for place in step..step + rng.usize(1..=3) {
                    let operation = random_operation(&plain[..place], &mut rng);
                    let typed = match &operation {
                        Operation::Insert(piece) => {
                            format!("insert {} {}", piece.cell, piece.color)
                        }
                        Operation::Delete(cell) => format!("delete {cell}"),
                    };
                    pasted += &format!("# edit {edit}\n{typed}\n");
                    plain.insert(place, (operation, format!("edit {edit}")));
                }
                explorer.paste(&pasted);
            }
        }
        let (plain, _) = legal(plain);
        let (script, timeline) = (explorer.script(), explorer.chess_game().timeline());
        assert_eq!(script.annotated().to_string(), text(&plain));
        assert_eq!(timeline.unwrap().script(), script);
        if versions.last() != Some(&plain) {
            versions.push(plain);
        }
    }
}
