//! Scripts: building one, and the title and comment lines that are kept beside it.

use ringnim::Problem;
use ringnim::chess::{BoardError, Cell, Layout, Piece, Rule, Script};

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
fn equality_sees_every_lost_line_and_the_judges_format_has_none() {
    let whole =
        NOTED.replace("# The board", "# hidden\n# The board") + "# rule: formula\n# exercise\n";
    assert_eq!(read(&whole).annotated().to_string(), whole);
    for line in whole.lines().filter(|line| line.starts_with('#')) {
        let without = read(&whole.replace(&format!("{line}\n"), ""));
        assert_ne!(without, read(&whole), "{line}");
        assert!(without.has_same_boards(&read(&whole)));
    }
    assert_eq!(read(&whole).to_string(), BARE);
}

#[test]
fn an_empty_rule_line_above_a_second_script_is_read_back_as_it_was_written() {
    let script = read("9 1 0\n1 red\n# rule:\n5 0 0\n");
    assert_eq!(read(&script.annotated().to_string()), script);
}

#[test]
fn a_comment_goes_where_its_operation_goes() {
    let script = read(NOTED);
    let written = |script: Script| script.annotated().to_string();
    let edited = script.without(1).unwrap();
    assert_eq!(edited.dropped, [2]);
    assert_eq!(
        written(edited.script),
        NOTED.replace("3\n# First\n# of all\n1 4 #f00\n2 4\n", "1\n")
    );
}

#[test]
fn the_mark_of_an_exercise_is_read_around_a_script_and_written_last() {
    let script = read("9 0 0\n#Exercise\n# by me\n");
    assert!(script.is_exercise());
    assert_eq!(
        script.annotated().to_string(),
        "9 0 0\n# by me\n# exercise\n"
    );
    assert_eq!(read("# exercise\n9 0 0\n# by me\n"), script);
    let script = read("## Exercise\n9 0 0\n");
    assert!(!script.is_exercise() && script.comments(0).eq(["Exercise"]));
}

#[test]
fn the_input_and_the_homework_keep_the_rule_and_nothing_that_tells_the_answer() {
    let script = read(
        "# title: T\n# rule: play\n# Who?\n3 1 1\n1 red\n# Alice\n1 3 blue\nAlice\n# exercise\n",
    );
    let problem = "3 1 1\n1 red\n1 3 blue\n";
    assert_eq!(
        script.input().to_string(),
        format!("# rule: play\n{problem}")
    );
    assert_eq!(
        script.homework().to_string(),
        format!("# title: T\n# rule: play\n# hidden\n# Who?\n{problem}")
    );
    assert_eq!(read(NOTED).input().to_string(), BARE);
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
    let text = script.annotated().to_string();
    assert_eq!(
        Problem::read(&text.as_str().into()).unwrap().warnings,
        [""; 0]
    );
}

#[test]
fn a_rule_below_a_script_is_its_own_unless_one_is_above_it_or_another_script_follows() {
    for (text, rule) in [
        ("9 0 0\n# rule: play\n", Rule::Play),
        ("9 0 0\n# rule: play\n# exercise\nThe end\n", Rule::Play),
        ("# rule: formula\n9 0 0\n# rule: play\n", Rule::Formula),
        ("9 0 0\n# rule: play\n7 0 0\n", Rule::Formula),
    ] {
        let script = read(text);
        assert_eq!(script.rule(), rule, "{text}");
        assert_eq!(read(&script.annotated().to_string()), script, "{text}");
    }
    let reading = Problem::read(&"9 0 0\n# rule: paly\n".into()).unwrap();
    assert!(reading.warnings[0].contains("\"paly\" is neither formula nor play"));
}

#[test]
fn a_misspelled_rule_gets_a_warning() {
    let warnings = Problem::read(&"# rule: paly\n9 0 0\n".into())
        .unwrap()
        .warnings;
    assert!(warnings[0].contains("\"paly\" is neither formula nor play"));
}

#[test]
fn a_setting_is_written_only_where_it_says_something() {
    let mut script = read(NOTED);
    script.set_rule(Rule::Formula);
    script.set_hidden(true);
    let with_settings = NOTED.replace("# The board", "# rule: formula\n# hidden\n# The board");
    assert_eq!(script.annotated().to_string(), with_settings);
    script.set_rule(Rule::Play);
    script.set_hidden(false);
    assert_eq!(script.annotated().to_string(), NOTED);
}

#[test]
fn any_title_or_comment_is_read_back_as_that_text() {
    for text in [
        "hidden",
        "exercise",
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
