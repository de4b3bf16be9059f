//! Scripts: building one, and the title and comment lines that are kept beside it.

use ringnim::Problem;
use ringnim::chess::{BoardError, Cell, Layout, Piece, Rule, Script, Timeline};

const NOTED: &str = "# title: Two reds\n# The board\n9 2\n7 red\n#the left one\n2 red\n# three edits\n3\n\
                     # First\n# of all\n1 4 #f00\n2 4\n# Last\n2 7\n# The end\n";
const BARE: &str = "9 2\n7 red\n2 red\n3\n1 4 #f00\n2 4\n2 7\n";

fn read(text: &str) -> Script {
    match Problem::parse(&text.into()).unwrap() {
        Problem::Chess(script) => script,
        other => panic!("not a script: {other}"),
    }
}

#[test]
fn a_comment_line_belongs_to_the_line_below_it() {
    let script = read(NOTED);
    assert_eq!(script.title(), Some("Two reds"));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|step| script.comments(step).collect::<Vec<&str>>().join("|")),
        [
            "The board|the left one|three edits",
            "First|of all",
            "",
            "Last",
            ""
        ]
    );
}

#[test]
fn a_script_is_saved_with_its_title_and_comment_lines() {
    assert_eq!(Problem::Chess(read(NOTED)).to_string(), NOTED);
    assert_eq!(
        read(&NOTED.replace("# title: ", ""))
            .annotated()
            .to_string(),
        NOTED
    );
}

#[test]
fn comments_change_neither_equality_nor_the_judges_format() {
    assert_eq!(read(NOTED), read(BARE));
    assert_eq!(read(NOTED).to_string(), BARE);
}

#[test]
fn the_comments_of_replaced_operations_go_with_them() {
    let mut timeline = Timeline::new(read(NOTED));
    timeline.go_to(1);
    let typed = timeline.board().parse_operations(&"-2\n-7".into()).unwrap();
    timeline.rewrite(typed).unwrap();
    assert_eq!(
        timeline.script().annotated().to_string(),
        NOTED.replace("2 4\n# Last\n", "2 2\n")
    );
}

#[test]
fn a_script_is_built_from_legal_pieces_in_their_order() {
    let build = |cells: [u64; 2]| {
        let pieces = cells.map(|cell| Piece {
            cell: Cell(cell),
            color: "red".parse().unwrap(),
        });
        Script::with_pieces(9, pieces.to_vec(), Layout::Contest)
    };
    let script = build([7, 2]).unwrap();
    assert_eq!((script.cells(), script.pieces()), (9, read(BARE).pieces()));
    assert_eq!(build([7, 7]), Err(BoardError::Occupied(Cell(7))));
    assert!(matches!(build([7, 10]), Err(BoardError::Outside { .. })));
}

#[test]
fn the_lines_rule_and_hidden_are_settings_and_no_comments() {
    for lines in ["# rule: play\n# hidden\n", "#Hidden\r\n#Rule:PLAY \r\n"] {
        let script = read(&format!("# Who wins?\n{lines}9 0 0\n"));
        assert_eq!((script.rule(), script.is_hidden()), (Rule::Play, true));
        assert!(script.comments(0).eq(["Who wins?"]));
    }
    let script = read("# hidden heaps\n# rule: the leftmost counts\n9 0\n0\n");
    assert_eq!((script.rule(), script.is_hidden()), (Rule::Play, false));
    assert_eq!(script.comments(0).count(), 2);
    assert!(Problem::Chess(script).warnings().is_empty());
}

#[test]
fn a_misspelled_rule_gets_a_warning() {
    let warnings = Problem::Chess(read("# rule: paly\n9 0 0\n")).warnings();
    assert!(warnings[0].contains("\"paly\" is neither formula nor play"));
}

#[test]
fn a_setting_is_written_only_where_it_says_something() {
    let mut script = read(NOTED);
    script.set_rule_and_hiding(Rule::Formula, true);
    let with_settings = NOTED.replace("# The board", "# rule: formula\n# hidden\n# The board");
    assert_eq!(script.annotated().to_string(), with_settings);
    script.set_rule_and_hiding(Rule::Play, false);
    assert_eq!(script.annotated().to_string(), NOTED);
}

#[test]
fn any_title_or_comment_is_read_back_as_that_text() {
    for text in [
        "hidden",
        "rule: formula",
        "rule: odd",
        "title: x",
        "#1, or so;",
        "9 0 0",
        "```",
    ] {
        for step in [0, 1, 3] {
            let mut script = read(BARE);
            script.set_comment(step, text);
            let reading = Problem::read(&script.annotated().to_string().as_str().into()).unwrap();
            assert_eq!(reading.warnings, [""; 0]);
            let again = read(&reading.problem.to_string());
            assert!(again.comments(step).eq([text]), "{text}");
            let settings = (again.title(), again.rule(), again.is_hidden());
            assert_eq!(settings, (None, Rule::Play, false));
        }
        let mut script = read(NOTED);
        script.set_title(text);
        assert_eq!(read(&script.annotated().to_string()).title(), Some(text));
    }
}
