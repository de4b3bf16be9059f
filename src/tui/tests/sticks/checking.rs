//! A program's answer: checked from a file, replayed from a paste, or found below a puzzle.

use super::*;

fn check<'a>(explorer: &'a mut Explorer, answer: &str) -> &'a mut Explorer {
    std::fs::write(explorer.path("mine.out"), answer).unwrap();
    explorer.enter("check mine.out")
}

#[test]
fn a_right_answer_in_a_loose_form_is_refused_by_check_and_replayed_from_a_paste() {
    let mut explorer = Explorer::new();
    assert!(!has_message(check(&mut explorer, SAMPLE_OUTPUT)) && has_notice(&explorer));
    for loose in [
        format!("alice 7 {OPTIMAL}"),
        format!("Alice 07 {OPTIMAL}"),
        "Alice 7 (1,0) (1,23) (1,6) (1,22) (0,11) (1,21) (1,16)".to_owned(),
    ] {
        assert!(has_message(check(&mut explorer, &loose)), "{loose}");
        explorer.press("esc end").paste(&loose);
        assert!(!has_message(&explorer) && !explorer.has_warned(), "{loose}");
        assert_eq!(played(&explorer), "");
        assert_eq!(typed(study(&explorer).line()), OPTIMAL);
    }
    assert!(!has_star(&explorer));
}

#[test]
fn a_pasted_line_that_claims_another_result_is_replayed_with_a_warning() {
    let mut explorer = Explorer::new();
    assert!(!explorer.paste("Alice 2 1 0 1 0").has_warned());
    assert!(explorer.paste("Bob 2 1 0 1 0").has_warned());
    assert_eq!(typed(study(&explorer).line()), "1 0 1 0");
    assert!(!has_star(&explorer), "a program's answer is nobody's work");
}

#[test]
fn a_paste_for_the_other_tab_names_that_tab() {
    let mut explorer = Explorer::new();
    for pasted in ["1 3 red\n2 3\n", "Alice\nBob\n"] {
        assert!(has_message(explorer.paste(pasted)));
        explorer.says("Chess tab");
    }
    assert!(!has_star(&explorer));
}

#[test]
fn a_wrong_answer_below_a_puzzle_gets_a_warning_once_the_answers_are_shown() {
    let puzzle = include_str!("../../../../tests/cases/sticks/sample-2.in");
    let [right, wrong] = [23, 22].map(|stick| format!("{puzzle}Bob 2 1 {stick} 1 0\n"));
    assert!(!has_message(&opened(&right)));
    assert!(has_message(&opened(&wrong)));
    let mut explorer = opened(&format!("# exercise\n{wrong}"));
    assert!(!has_message(&explorer));
    assert!(has_message(explorer.enter("show")));
}

#[test]
fn the_tie_break_is_a_mistake_only_in_a_replayed_line() {
    let mut explorer = Explorer::new();
    assert_eq!(played(explorer.enter("1 2").enter("mistake")), "1 2");
    assert_eq!(
        played(explorer.enter("line 1 2").press("→").enter("mistake")),
        ""
    );
}

#[test]
fn an_answer_opens_at_its_first_fault_even_before_the_solve_ends() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    explorer.paste(SAMPLE).finish_oldest_job();
    check(&mut explorer, "Alice 7 1 0 1 23 1 5").finish_jobs();
    assert_eq!(played(&explorer), "1 0 1 23");
    assert_eq!(typed(&study(&explorer).line()[..3]), "1 0 1 23 1 5");
    explorer.says("(1,5)").says(OPTIMAL);
    explorer.press("→").finish_jobs().lacks("(1,5)");
    explorer.press("←").finish_jobs().shows("(1,5)");
    explorer.enter("hide").lacks("(1,5)").lacks("1 22");
    assert!(!study(&explorer).has_analysis());
}

#[test]
fn a_wrong_answer_is_shown_with_the_misreading_that_gives_it() {
    let mut explorer = opened("BAABBABBAAABBBABAABABABA\n1\n111110001111100011111000\n");
    let answer = "Bob 2 0 23 0 2";
    let mut solver = solver_of(study(&explorer).puzzle());
    let causes = ringnim::sticks::Misreading::all_that_give(&mut solver, &answer.into());
    let cause = causes.into_iter().next().unwrap().to_string();
    assert_eq!(played(check(&mut explorer, answer)), "0 23");
    explorer.says(&cause);
}
