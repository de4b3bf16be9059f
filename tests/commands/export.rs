//! `ringnim export`.

use std::collections::HashMap;
use std::fs;

use ringnim::Player;
use ringnim::chess::Script;
use ringnim::sticks::{Monitor, Position, Shape, Solver};
use tempfile::TempDir;

use crate::run::{CHESS, Run, SHORT_STICKS, STICKS, assert_says, command, piped};

const LESSON: &str = include_str!("../fixtures/study-v2.txt");
/// Under `formula`, the gaps are 2 and 2, then 2, 2 and 5.
const SCRIPT: &str = "Three gaps\n# Which gaps count?\n15 3 1\n3 red\n6 red\n8 blue\n# Blue follows blue.\n1 14 blue\n";

/// A folder that holds the input as `lesson.txt`.
struct Folder(TempDir);

impl Folder {
    fn new(input: &str) -> Folder {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("lesson.txt"), input).unwrap();
        Folder(folder)
    }

    fn export(&self, arguments: &[&str]) -> Run {
        let mut command = command(&["export"]);
        command.args(arguments).current_dir(&self.0);
        command.output().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn exported(input: &str, out: &str, options: &[&str]) -> String {
    let folder = Folder::new(input);
    let run = folder.export(&[&["lesson.txt", "-o", out], options].concat());
    assert_eq!((run.code, run.out.as_str()), (0, ""), "{}", run.err);
    folder.read(out)
}

/// The text between the tags, with single spaces. The lines of a figure and the cells of a table are joined.
fn words(markup: &str) -> String {
    let markup = markup.replace("</t", " </t");
    let texts = markup
        .split('<')
        .filter_map(|piece| Some(piece.split_once('>')?.1));
    let text: String = texts.collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_ring_is_drawn_with_its_next_move_and_the_turn_of_the_win() {
    let diagram = words(&exported(STICKS, "a.svg", &["--after", "1 0 1 23"]));
    assert_says(&diagram, "turn 3 Alice plays ●·◆·● at 6");
    assert_says(&diagram, "Alice wins on turn 7");
    assert_says(&diagram, "Alice 9 standing Bob 9 standing");
    assert_says(&diagram, "turn 3 4 5 6 7 8 Alice wins Bob too late");

    let whole_game = "1 0 1 23 1 6 1 22 0 11 1 21 1 16";
    let end = words(&exported(STICKS, "a.svg", &["--after", whole_game]));
    assert_says(&end, "turn 7 Alice wins");
}

#[test]
fn a_study_is_drawn_at_its_place_with_its_own_next_move() {
    let diagram = words(&exported(&LESSON.replace("hidden\n", ""), "a.svg", &[]));
    assert_says(&diagram, "turn 3 Alice plays ●◆● at 7");
    assert_says(&diagram, "Alternating owners");
}

#[test]
fn a_long_title_takes_several_lines_of_a_diagram() {
    let title = "Lesson 3: the shield and the fork";
    let study = format!("ringnim study 2\ntitle {title}\n{STICKS}line\nplace 0 0\n");
    let diagram = exported(&study, "a.svg", &[]);
    assert!(!diagram.contains(title));
    assert_says(&words(&diagram), title);
}

#[test]
fn a_board_is_drawn_with_its_nim_sum_under_the_chosen_rule() {
    for (options, phrase) in [
        (
            &[][..],
            "blue on 8 ✗ after red blue on 14 ✓ after blue gap 5 1 0 1",
        ),
        (&[], "Step 1: insert 14 blue"),
        (&[], "nim sum, the xor of these 5 1 0 1"),
        (
            &["--step", "0"],
            "It is 0, so the formula says Bob. But played out, Alice wins",
        ),
        (&["--rule", "play"], "red on 3 ✗ 2nd from right"),
        (
            &["--rule", "play"],
            "7 1 1 1 The nim sum is 2 xor 5 = 7. It is not 0, so Alice wins by sliding 14 to 11.",
        ),
        (
            &["--rule", "play"],
            "After 14 to 11 the nim sum is 2 xor 2 = 0",
        ),
    ] {
        assert_says(&words(&exported(SCRIPT, "a.svg", options)), phrase);
    }
}

#[test]
fn a_hidden_diagram_gives_nothing_away() {
    for (input, options) in [
        (STICKS, &["--hide"][..]),
        (LESSON, &[]),
        (SCRIPT, &["--hide"]),
    ] {
        let diagram = words(&exported(input, "a.svg", options));
        assert_says(&diagram, "Who wins");
        for answer in ["plays", "Alice wins", "Bob wins", "nim sum", "gap "] {
            assert!(!diagram.contains(answer), "{answer:?} in {diagram}");
        }
    }
}

#[test]
fn a_handout_has_the_optimal_line_and_completes_the_variations() {
    let study =
        format!("ringnim study 2\n{STICKS}line 0 0\ncomment 1 Too hasty.\nline 1 0\nplace 0 0\n");
    let page = exported(&study, "a.html", &[]);
    assert!(!page.contains("<details"));
    let page = words(&page);
    assert!(page.starts_with("lesson"), "{page}");
    let (solution, variations) = page.split_once("Variations").unwrap();
    assert_says(solution, "Turn 7: Alice plays pattern 1 at 16");
    assert_says(
        solution,
        "turn pattern at knocks down 1 Alice 1: ●·◆·● 0 22, 0, 2 2 Bob",
    );
    assert_says(variations, "Variation 1: Bob wins on turn 8");
    assert_says(variations, "Too hasty.");
    assert_says(
        variations,
        "It throws the win away. With pattern 1 at 0, Alice wins on turn 7.",
    );
    assert_says(variations, " 8 Bob ");
    assert!(!variations.contains("Variation 2"));
}

#[test]
fn a_hidden_handout_keeps_only_the_question_outside_its_fold() {
    for (input, options, question, comment) in [
        (LESSON, &[][..], "Can she win?", "Three of her sticks"),
        (
            SCRIPT,
            &["--hide"],
            "Which gaps count?",
            "Blue follows blue.",
        ),
    ] {
        let page = exported(input, "a.html", options);
        let (open, folded) = page.split_once("<details class=\"solution\">").unwrap();
        assert!(folded.ends_with("</details></body></html>\n"));
        let (open, folded) = (words(open), words(folded));
        assert_says(&open, question);
        for answer in [comment, "Alice wins on", "so Alice wins"] {
            assert!(!open.contains(answer), "{answer:?} in {open}");
        }
        assert_says(&folded, comment);
    }
}

#[test]
fn titles_comments_and_colors_stay_text() {
    let markup = "</title><script>\"&\u{ffff}\u{202e}";
    let study =
        format!("ringnim study 2\ntitle {markup}\n{STICKS}comment 0 {markup}\nline\nplace 0 0\n");
    let script = format!("# {markup}\u{7}\n9 1 1\n2 \"<script>\n1 5 {markup}\u{7}\n");
    for input in [study, script] {
        for out in ["a.svg", "a.html"] {
            let file = exported(&input, out, &[]);
            let unwrapped = words(&file).replace(' ', "");
            assert_says(&unwrapped, "&lt;/title&gt;&lt;script&gt;&quot;&amp;");
            assert!(!file.contains("<script"));
            assert!(!file.contains(['\u{7}', '\u{ffff}', '\u{202e}']));
        }
    }
}

#[test]
fn a_long_script_or_study_is_cut_and_the_page_says_so() {
    let sizes = "random chess --seed 1 --cells 1000000000000000000 --pieces 500 --operations 100";
    let script = piped(&sizes.split(' ').collect::<Vec<_>>(), "").success();
    let page = words(&exported(&script, "a.html", &[]));
    assert_says(&page, "it leaves out 40 more operations");
    assert_says(&page, "of the 500 pieces");

    let openings = (0..48).map(|index| format!("line {} {}\n", index / 24, index % 24));
    let lines: String = openings.collect();
    let study = format!("ringnim study 1\n{STICKS}{lines}place 0 0\n");
    let page = words(&exported(&study, "a.html", &[]));
    assert_says(&page, "Variation 40:");
    assert_says(&page, "it leaves out 7 more variations");
}

#[test]
fn boards_that_are_empty_or_full_are_exported() {
    for script in ["1 0 0\n", "1000000000000000000 0 0\n", "1 1 1\n1 a\n2 1\n"] {
        for out in ["a.svg", "a.html"] {
            assert_says(&words(&exported(script, out, &[])), "Alice cannot move");
        }
    }
}

#[test]
fn a_file_is_replaced_only_with_force_and_the_input_never() {
    let folder = Folder::new(CHESS);
    fs::write(folder.0.path().join("old.svg"), STICKS).unwrap();
    let refusal = folder.export(&["lesson.txt", "-o", "old.svg"]).refusal();
    assert_says(&refusal, "old.svg exists already; add --force");
    let refusal = folder
        .export(&["old.svg", "-o", "./old.svg", "--force"])
        .refusal();
    assert_says(&refusal, "is the input");
    assert_eq!(folder.read("old.svg"), STICKS);

    folder
        .export(&["lesson.txt", "-o", "old.svg", "--force"])
        .success();
    assert!(folder.read("old.svg").starts_with("<svg"));
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn a_refused_export_names_its_cause_and_writes_nothing() {
    for (input, options, cause) in [
        (STICKS, "a.png", "must end in .svg"),
        (STICKS, "a.html --after 1", "a handout shows every move"),
        (STICKS, "a.svg --after 9", "--after"),
        (STICKS, "a.svg --step 1", "this is a sticks puzzle"),
        (CHESS, "a.svg --after 1", "this is a chess script"),
        (CHESS, "a.svg --step 7", "there is no step 7"),
        (CHESS, "missing/a.svg", "cannot write missing/a.svg"),
    ] {
        let folder = Folder::new(input);
        let arguments = format!("lesson.txt -o {options}");
        let run = folder.export(&arguments.split(' ').collect::<Vec<_>>());
        assert_says(&run.refusal(), cause);
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    }
}

#[test]
fn export_follows_a_scripts_rule_and_hiding() {
    let marked = format!("# rule: play\n# hidden\n{SCRIPT}");
    for out in ["a.svg", "a.html"] {
        assert_eq!(
            exported(&marked, out, &[]),
            exported(SCRIPT, out, &["--rule", "play", "--hide"])
        );
    }
    assert_says(
        &exported(&marked, "a.svg", &["--rule", "formula"]),
        "by the formula",
    );
    let handout = exported(&marked, "a.html", &[]);
    let (in_sight, folded) = handout.split_once("<details").unwrap();
    assert!(in_sight.contains("Which gaps count?") && folded.contains("Blue follows blue."));
    assert!(!in_sight.contains("Blue follows blue."));
}

#[cfg(unix)]
#[test]
fn a_limit_on_file_size_is_an_error_that_leaves_no_file() {
    let folder = Folder::new(STICKS);
    let mut shell = std::process::Command::new("sh");
    let script = "ulimit -f 1; exec \"$0\" export lesson.txt -o a.html";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_ringnim")]);
    let run = Run::from(shell.current_dir(&folder.0).output().unwrap());
    assert_says(&run.refusal(), "cannot write a.html");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn a_write_removes_the_temporary_file_of_a_killed_writer_and_no_other() {
    let folder = Folder::new(STICKS);
    let names = [
        ".ringnim-killed.tmp",
        ".ringnim-active.tmp",
        ".ringnimconfig",
    ];
    let paths = names.map(|name| folder.0.path().join(name));
    for path in &paths {
        fs::write(path, "half a file").unwrap();
    }
    let active = fs::File::open(&paths[1]).unwrap();
    active.lock().unwrap();
    assert_eq!(folder.export(&["lesson.txt", "-o", "a.svg"]).code, 0);
    assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
}

#[test]
fn a_handout_gives_the_table_of_defenses_where_there_is_no_plan() {
    let needle = include_str!("../../assets/sticks/needle.study");
    let handout = words(&exported(needle, "a.html", &[]));
    assert_says(
        &handout,
        "After pattern 1 at 16, whatever Bob plays, Alice has an answer.",
    );
    let table = "If Bob plays then Alice pattern 0 at 7 or 8; pattern 1 at 8 plays pattern 0 at 18 \
        pattern 1 at 16 has won any of the other 44 plays pattern 1 at 8";
    assert_says(&handout, table);
}

/// A folder with two puzzles and two scripts, whose names sort otherwise as text than as numbers.
fn set_of_exercises() -> Folder {
    let folder = Folder::new("");
    fs::create_dir(folder.0.path().join("set")).unwrap();
    for (name, text) in [
        ("1.study", include_str!("../../assets/sticks/needle.study")),
        (
            "2.in",
            "# rule: play\n13 3 1\n6 pink\n8 tan\n11 green\n1 13 pink\n",
        ),
        ("10.in", STICKS),
        ("11.in", SCRIPT),
        ("notes.txt", "no exercise"),
    ] {
        fs::write(folder.0.path().join("set").join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_worksheet_has_each_games_rules_once_numbered_exercises_and_a_short_key() {
    let folder = set_of_exercises();
    folder.export(&["set", "-o", "week.html"]).success();
    let page = folder.read("week.html");
    let (sheet, key) = page.split_once(r#"class="solution""#).unwrap();
    let (sheet, key) = (words(sheet), words(key));
    for once in [
        "Knock down your own sticks",
        "Either player slides any piece",
        "Exercise 1: The needle",
        "Exercise 4: Three gaps",
    ] {
        assert_eq!(sheet.matches(once).count(), 1, "{once}");
    }
    for answer in [
        "She can start with pattern 1 at 16. Any other move loses.",
        "any of the other 44",
        "by sliding 6 to 4",
        "The plan: pattern 1 at 0, pattern 1 at 6",
        "Only this one",
    ] {
        assert_says(&key, answer);
    }
}

#[test]
fn no_key_leaves_out_every_solution_revealing_comment_and_way_to_count() {
    let folder = set_of_exercises();
    for (number, input) in ["set", "set/1.study", "set/2.in", "set/11.in"]
        .into_iter()
        .enumerate()
    {
        let out = format!("{number}.html");
        folder.export(&[input, "-o", &out, "--no-key"]).success();
        let page = words(&folder.read(&out));
        for secret in [
            "at 16",
            "Only this one",
            "Blue follows",
            "wins on",
            "xor",
            "gap 2",
            "independent",
            "from the right",
        ] {
            assert!(!page.contains(secret), "{input} has {secret:?}");
        }
        assert_says(&page, "Who wins");
    }
}

#[test]
fn a_faulty_file_of_several_is_named_and_nothing_is_written() {
    let folder = set_of_exercises();
    assert_says(
        &folder
            .export(&["set/2.in", "set/notes.txt", "-o", "a.html"])
            .refusal(),
        "notes.txt",
    );
    assert_says(
        &folder.export(&["set", "-o", "a.svg"]).refusal(),
        "a diagram is of one file",
    );
    assert!(!folder.0.path().join("a.html").exists());
}

#[test]
fn a_hidden_chess_handout_keeps_the_way_to_count_in_its_solution_and_a_diagram_has_the_arrow() {
    let script = include_str!("../../assets/chess/staircase.in");
    let handout = exported(script, "a.html", &["--hide"]);
    let (in_sight, folded) = handout.split_once("<details").unwrap();
    assert!(!in_sight.contains("xor") && folded.contains("xor") && folded.contains("gap 4"));
    let arrows = |options: &[&str]| {
        exported(script, "a.svg", &[&["--step", "0"], options].concat())
            .matches("v14z")
            .count()
    };
    assert_eq!([arrows(&[]), arrows(&["--hide"]),], [1, 0]);
}

#[test]
fn a_title_without_spaces_wraps_whole_and_a_right_to_left_one_starts_at_the_right() {
    for title in [
        "第三周练习：先手是否必胜？请说明理由".to_owned(),
        "m".repeat(30),
    ] {
        let diagram = exported(&format!("# title: {title}\n{STICKS}"), "a.svg", &[]);
        assert!(
            !diagram.contains(&title) && words(&diagram).replace(' ', "").contains(&title),
            "{diagram}"
        );
        assert!(!diagram.contains("rtl"));
    }
    let diagram = exported(&format!("# title: 3. מי מנצח?\n{STICKS}"), "a.svg", &[]);
    let (_, title) = diagram.split_once(r#"direction="rtl""#).unwrap();
    assert!(words(&format!("<{title}")).starts_with("3. מי מנצח?"));
}

/// Pieces from left to right, each as its cell and its color.
type Pieces = Vec<(u64, String)>;

/// Every slide that wins, as `FROM to TO`, by trying all games.
fn winning_slides(pieces: &Pieces, known: &mut HashMap<Pieces, bool>) -> Vec<String> {
    let mut wins = Vec::new();
    for (index, (cell, color)) in pieces.iter().enumerate() {
        let first_free = index.checked_sub(1).map_or(1, |left| pieces[left].0 + 1);
        let followers = pieces[index + 1..]
            .iter()
            .take_while(|piece| piece.1 != *color)
            .count();
        for target in first_free..*cell {
            let mut after = pieces.clone();
            for piece in &mut after[index..=index + followers] {
                piece.0 -= cell - target;
            }
            if !known.contains_key(&after) {
                let is_lost = winning_slides(&after, known).is_empty();
                known.insert(after.clone(), is_lost);
            }
            if known[&after] {
                wins.push(format!("{cell} to {target}"));
            }
        }
    }
    wins
}

fn winning_slides_of(script: &str) -> Vec<String> {
    let board = script.parse::<Script>().unwrap().board_after(0);
    let pieces = board
        .pieces()
        .map(|piece| (piece.cell.0, piece.color.to_string()));
    winning_slides(&pieces.collect(), &mut HashMap::new())
}

/// The items of the list that follows `opening`, up to the end of its sentence.
fn listed_after(opening: &str, text: &str) -> Vec<String> {
    let Some((_, rest)) = text.split_once(opening) else {
        return Vec::new();
    };
    let list = rest.split_once('.').unwrap().0.replace(" or ", ", ");
    list.split(", ").map(str::to_owned).collect()
}

fn printed(command: &str) -> String {
    piped(&command.split(' ').collect::<Vec<_>>(), "").success()
}

/// The words of a worksheet of these inputs: those before its key, and those of each answer in the key.
fn worksheet(inputs: &[String]) -> (String, Vec<String>) {
    let folder = Folder::new("");
    for (number, input) in inputs.iter().enumerate() {
        fs::write(folder.0.path().join(format!("{number}.in")), input).unwrap();
    }
    folder.export(&[".", "-o", "a.html"]).success();
    let page = words(folder.read("a.html").split_once("</head>").unwrap().1);
    let (sheet, key) = page.split_once("The key").unwrap();
    let answers: Vec<String> = key.split("Exercise ").skip(1).map(str::to_owned).collect();
    assert_eq!(answers.len(), inputs.len());
    (sheet.to_owned(), answers)
}

fn composed_boards(level: &str, count: u64) -> Vec<String> {
    let board = |seed| {
        printed(&format!(
            "compose --game chess --level {level} --seed {seed}"
        ))
    };
    (1..=count).map(board).collect()
}

#[test]
fn every_key_and_analysis_lists_exactly_the_slides_that_win_under_either_rule() {
    let mut boards = vec![include_str!("../inputs/two-winning-slides.in").to_owned()];
    assert_eq!(winning_slides_of(&boards[0]), ["3 to 1", "11 to 9"]);
    boards.extend(composed_boards("medium", 15));
    let sizes = "--cells 12 --pieces 5 --operations 0 --colors 2";
    boards.extend((1..=15).map(|seed| printed(&format!("random chess {sizes} --seed {seed}"))));
    let (_, answers) = worksheet(&boards);
    for (board, answer) in boards.iter().zip(answers) {
        let handout = words(&exported(board, "a.html", &[]));
        let diagram = words(&exported(board, "a.svg", &[]));
        let analysis = piped(&["analyze"], board).success();
        let wins = winning_slides_of(board);
        for text in [&answer, &handout, &diagram, &analysis] {
            assert_eq!(listed_after("by sliding ", text), wins, "{board}{text}");
        }
        assert_eq!(answer.contains("with Bob to move"), !wins.is_empty());
    }
}

#[test]
fn exactly_one_slide_wins_a_hard_board() {
    for board in composed_boards("hard", 10) {
        assert_eq!(winning_slides_of(&board).len(), 1, "{board}");
    }
}

#[test]
fn a_slide_is_drawn_only_on_the_gaps_that_count_when_the_board_is_played_out() {
    // The formula names the right winner, but the slide that evens its gaps of 5 and 1 loses.
    let diagram = exported("8 2 0\n6 red\n8 red\n", "a.svg", &[]);
    let (by_formula, played_out) = diagram.split_once("other gaps count").unwrap();
    assert!(by_formula.contains("gap 5") && !by_formula.contains("v14z"));
    assert!(!played_out.contains("gap 5") && played_out.contains("v14z"));
    assert_says(&words(&diagram), "Played out, she wins by sliding 8 to 7.");
}

#[test]
fn a_sticks_key_lists_exactly_the_openings_that_win() {
    let puzzles = (0..20).map(|seed| Shape::default().puzzle(seed).unwrap().to_string());
    let mut puzzles: Vec<String> = puzzles.collect();
    puzzles.push(include_str!("../cases/sticks/repeated-and-rotated-patterns.in").to_owned());
    let mut most = 0;
    for (puzzle, answer) in puzzles.iter().zip(worksheet(&puzzles).1) {
        let mut solver = Solver::new(&puzzle.parse().unwrap(), &Monitor::new());
        let mut wins = solver.ranked(Position::START).unwrap();
        wins.retain(|(_, value)| value.winner == Player::Alice);
        let mut wins: Vec<String> = wins.iter().map(|(win, _)| win.to_string()).collect();

        let anywhere: Vec<String> = (0..24).map(|at| at.to_string()).collect();
        let answer = answer.replace("anywhere", &format!("at {}", anywhere.join(", ")));
        let (mut pattern, mut listed) = (String::new(), Vec::new());
        for item in listed_after("She can start with ", &answer.replace(';', ",")) {
            let words: Vec<&str> = item.split(' ').collect();
            if let ["pattern", number, "at", _] = words[..] {
                pattern = number.to_owned();
            }
            listed.push(format!("({pattern},{})", words[words.len() - 1]));
        }
        listed.sort();
        wins.sort();
        assert_eq!(listed, wins, "{puzzle}");
        most = most.max(wins.len());
    }
    assert!(most > 24, "{most}");
}

#[test]
fn a_sheet_asks_how_alice_wins_just_if_she_wins_every_problem() {
    let mut inputs = composed_boards("easy", 2);
    inputs.extend([STICKS.to_owned(), "8 2 0\n6 red\n8 red\n".to_owned()]);
    let (sheet, _) = worksheet(&inputs);
    assert_eq!(sheet.matches("can win. How").count(), inputs.len());
    for unexplained in [
        "Who wins",
        "Winner",
        "formula",
        "played out",
        "real game",
        "gap",
        "nim",
    ] {
        assert!(!sheet.contains(unexplained), "{unexplained:?} in {sheet}");
    }

    let (formula_says_bob, bob_wins_played_out) = ("3 2 0\n1 a\n3 b\n", "5 2 0\n3 a\n4 a\n");
    for other in [SHORT_STICKS, formula_says_bob, bob_wins_played_out, SCRIPT] {
        let (sheet, _) = worksheet(&[&inputs[..], &[other.to_owned()]].concat());
        assert_eq!(
            sheet.matches("Who wins").count(),
            inputs.len() + 1,
            "{other}"
        );
        assert!(!sheet.contains("can win"));
        assert_says(&sheet, "By the formula means");
    }
}

#[test]
fn a_move_that_knocks_down_what_the_best_one_does_is_no_worse_and_wins_as_well() {
    let twins = "ABABABABABABABABABABABAB\n2\n101000000000000000000010\n101000000000000000000010\n";
    let study = format!("ringnim study 2\n{twins}line 1 0\nplace 0 0\n");
    let page = words(&exported(&study, "a.html", &[]));
    let (solution, variation) = page.split_once("Variation 1: Alice wins").unwrap();
    let (_, openings) = solution.split_once("She can start with pattern 0").unwrap();
    let (places, rest) = openings.split_once("; pattern 1").unwrap();
    assert!(rest.starts_with(places) && !variation.contains("With pattern"));
}
