//! The variations that come of trying moves and replaying lines.

use super::*;

#[test]
fn a_played_move_starts_a_variation_that_goes_on_with_best_play() {
    let mut explorer = Explorer::new();
    explorer.press("→ → ↓ ← enter");
    assert_eq!(study(&explorer).fork(), Some(2));
    assert_eq!(study(&explorer).line().len(), 6);
    assert!(has_star(&explorer));
    assert_eq!(played(explorer.enter("best")), "1 0 1 23");
    assert_eq!(typed(study(&explorer).line()), OPTIMAL);
    assert!(!has_star(explorer.enter("undo")));
    assert_eq!(study(&explorer).lines().len(), 1);
}

#[test]
fn a_move_of_the_optimal_line_is_no_work_even_before_the_solve_ends() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.paste(SAMPLE).finish_oldest_job();
    explorer.enter("1 0").finish_jobs();
    assert_eq!(played(&explorer), "1 0");
    assert!(!study(&explorer).has_analysis());
}

#[test]
fn moves_and_lines_in_a_built_in_lesson_are_no_work() {
    let mut explorer = Explorer::new();
    explorer.lesson("The race").press("home");
    assert_eq!(played(explorer.enter("0 17")), "0 17");
    explorer.enter("line 0 19");
    assert_eq!(played(explorer.press("→")), "0 19");
    explorer.paste("0 21 0 3");
    assert_eq!(played(explorer.press("→")), "0 21");
    assert!(explorer.quit().kept().is_empty());
}

#[test]
fn a_wide_table_has_the_start_of_each_comment_and_a_click_goes_there() {
    let mut explorer = opened(LESSON);
    assert_eq!(
        played(explorer.resize(200, 48).click("SIDE-TWO")),
        "1 0 0 5"
    );
    assert_eq!(played(explorer.click("MAIN-ONE")), "");
}

#[test]
fn variations_are_walked_in_the_order_of_the_table_pruned_and_brought_back() {
    let mut explorer = Explorer::new();
    // They are made in another order than the table has them in.
    for line in ["1 0 1 21", "1 1", "1 0 1 23 1 5", "1 1 1 3 0 0"] {
        explorer.enter(&format!("line {line}"));
    }
    let in_order = ["1 1", "1 1 1 3", "1 0 1 21", "1 0 1 23 1 5", ""];
    explorer.enter("best");
    for key in ["]", "shift-↓"] {
        assert_eq!(in_order.map(|_| played(explorer.press(key))), in_order);
    }
    assert_eq!(played(explorer.press("shift-↑ [")), in_order[2]);
    assert_eq!(study(explorer.press("[ [").enter("drop")).lines().len(), 3);
    assert_refused(&mut explorer, "drop");
    assert_eq!(played(explorer.enter("undo")), in_order[0]);
    assert_eq!(study(&explorer).lines().len(), 5);
}

#[test]
fn of_many_moves_at_one_place_the_current_one_the_main_one_and_the_next_are_in_sight() {
    let mut explorer = Explorer::new();
    for place in 0..20 {
        explorer.press("home").enter(&format!("0 {place}"));
    }
    explorer.resize(160, 48).enter("best");
    for place in 0..19 {
        assert_eq!(played(explorer.press("]")), format!("0 {place}"));
        let screen = explorer.screen();
        let words = screen.split_whitespace().collect::<Vec<&str>>().join(" ");
        for row in [
            format!("●◆● {place} "),
            format!("●◆● {} ", place + 1),
            "●·◆·● 0 ".into(),
        ] {
            assert!(words.contains(&row), "no {row} in\n{screen}");
        }
    }
}

#[test]
fn only_the_line_in_view_is_completed_when_a_study_opens() {
    let mut explorer = opened(&format!(
        "ringnim study 1\n{SAMPLE}line 0 1\nline 0 2\nplace 1 1\n"
    ));
    let lengths: Vec<usize> = study(&explorer).lines().iter().map(Vec::len).collect();
    assert!(lengths[..2] == [7, 1] && lengths[2] > 1, "{lengths:?}");
    assert!(study(explorer.press("[")).lines()[1].len() > 1);
    assert!(!has_star(&explorer));
}

#[test]
fn a_promoted_line_is_walked_after_saving_and_opening_while_the_optimal_one_stays_the_output() {
    let mut author = Explorer::new();
    author.enter("1 0").enter("1 23").enter("1 5");
    author.enter("promote").enter("save a.study");
    let mut friend = author.opening(&["a.study"]);
    assert_eq!(played(friend.press("] ] → → →")), "1 0 1 23 1 5");
    assert_eq!(study(&friend).fork(), None);
    assert_eq!(friend.enter("copy output").clipboard, SAMPLE_OUTPUT);
    assert_eq!(typed(study(friend.enter("best")).line()), OPTIMAL);
    assert_refused(&mut friend, "drop");
    assert_eq!(study(author.enter("undo")).fork(), Some(2));
}

#[test]
fn a_typed_or_pasted_line_lands_at_its_start_with_its_first_mistake_one_word_away() {
    const LINE: &str = "1 0 1 23 1 5 1 11 1 22 1 17";
    for way in 0..3 {
        let mut explorer = Explorer::new();
        explorer.press("→");
        match way {
            0 => explorer.paste(LINE),
            1 => explorer.enter(LINE),
            _ => explorer.enter(&format!("line {LINE}")),
        };
        assert_eq!(typed(study(&explorer).line()), LINE);
        assert_eq!(played(&explorer), "");
        assert_eq!(played(explorer.enter("mistake")), "1 0 1 23");
    }
}

#[test]
fn a_bad_line_changes_nothing_and_a_typed_one_stays_to_be_corrected() {
    let mut explorer = Explorer::new();
    let before = study(&explorer).clone();
    assert!(has_message(explorer.paste("1 0 1 23\n5 3\n")));
    assert!(explorer.press("esc").enter("1 0 5 3").has_warned());
    assert_eq!(study(&explorer), &before);
    explorer.press("ctrl-w ctrl-w").enter("1 21");
    assert_eq!(played(explorer.press("→ →")), "1 0 1 21");
}

#[test]
fn a_line_that_is_pasted_before_the_solve_ends_stays_the_current_one() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.paste(ONE_OPENING).finish_oldest_job();
    explorer.paste("0 5 0 9").finish_jobs();
    assert_eq!(typed(&study(&explorer).line()[..2]), "0 5 0 9");
}

#[test]
fn forgetting_what_was_looked_at_keeps_the_users_moves_and_the_way_to_the_place() {
    let moves = |pairs: &str| {
        let start = ringnim::sticks::Position::START;
        sample().parse_moves(start, &pairs.into()).unwrap()
    };
    let lines = |study: &Study| Vec::from_iter(study.lines().iter().map(|line| typed(line)));
    let mut study = Study::new(sample());
    study.add_optimal_line(&moves(OPTIMAL)).unwrap();
    study.follow(&moves("1 0 0 5")).unwrap();
    study.look_at(&moves("1 0 0 5 1 6")).unwrap();
    study.look_at(&moves("0 7")).unwrap();
    study.set_comment("A comment makes its move the user's own.");
    study.look_at(&moves("0 2 0 9 1 14")).unwrap();
    study.go_to(2);

    let before = study.clone();
    study.forget_looked_at();
    assert_eq!(lines(&study), ["1 0 0 5", "0 7", "0 2 0 9"]);
    assert_eq!(typed(study.played()), "0 2 0 9");
    assert!(study.has_same_work(&before));

    study.go_to(0);
    study.forget_looked_at();
    assert_eq!(lines(&study), ["1 0 0 5", "0 7"]);
    assert_eq!((typed(study.line()), study.turn()), ("1 0 0 5".into(), 0));
}
