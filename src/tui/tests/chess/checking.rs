//! Checking a program's answer.

use std::fs;

use ringnim::chess::FaultKind;

use super::{is_hidden, row_with, with_script};
use crate::form::FormFault;
use crate::tui::tests::Explorer;

/// The sample's answer under its own rule.
const RIGHT: &str = "Alice\nAlice\nAlice\nAlice\nAlice\nBob\n";

fn is_accepted(explorer: &Explorer) -> bool {
    let check = explorer.chess_game().current_check().unwrap();
    check.complaint.is_none()
}

fn is_checked(explorer: &Explorer) -> bool {
    explorer.chess_game().current_check().is_some()
}

#[test]
fn an_answer_stays_beside_the_winners_and_its_faults_can_be_visited() {
    let mut explorer = Explorer::chess();
    let answer = "Alice\nAlice\nBob\nAlice\nBob\nBob\n";
    fs::write(explorer.path("mine.out"), answer).unwrap();
    assert_eq!(explorer.enter("check mine.out").operation_of(), (3, 6));
    assert!(row_with(&mut explorer, "▸3").ends_with("Alice ✗ Bob"));
    assert_eq!(explorer.press("]").operation_of(), (5, 6));
    assert!(explorer.press("]").has_warned());
    assert_eq!(explorer.press("[").operation_of(), (3, 6));
    assert_eq!(explorer.enter("fault").operation_of(), (5, 6));
    assert!(is_checked(explorer.press("home")));
    assert!(!is_checked(explorer.press("esc")));
}

#[test]
fn pasted_winners_are_checked() {
    assert!(is_accepted(&with_script(RIGHT)));
    let fault_in = |answer: &str| {
        let explorer = with_script(answer);
        assert!(!is_accepted(&explorer));
        let check = explorer.chess_game().current_check().unwrap();
        let fault = check.fault.as_ref().unwrap();
        (fault.operation, fault.kind)
    };
    assert_eq!(fault_in("alice alice"), (3, FaultKind::TooFew));
    assert_eq!(fault_in("Alice\nYes\n").0, 2);
}

#[test]
fn right_winners_in_a_loose_form_are_refused_as_the_command_refuses_them() {
    let loose_forms = [
        RIGHT.to_lowercase(),
        RIGHT.replace('\n', ",\n"),
        format!("# my answer\n{RIGHT}"),
    ];
    for answer in loose_forms {
        let explorer = with_script(&answer);
        let check = explorer.chess_game().current_check().unwrap();
        assert!(check.fault.is_none() && check.wrong_steps.is_empty());
        let of_command = FormFault::in_chess(&answer.as_str().into()).unwrap();
        let complaint = check.complaint.as_ref().unwrap();
        assert!(complaint.eq_ignore_ascii_case(&of_command.to_string()));
    }
    assert!(is_accepted(&with_script(&RIGHT.replace('\n', "\r\n"))));
}

#[test]
fn a_checked_answer_follows_the_rule_and_goes_with_an_edit() {
    let mut explorer = with_script("Bob\nAlice\nAlice\nAlice\nAlice\nBob\n");
    assert!(!is_accepted(&explorer));
    assert!(is_accepted(explorer.enter("rule play")));
    assert!(!is_checked(explorer.write("+9 red")));
    assert!(!is_checked(explorer.press("enter")));
}

#[test]
fn a_check_shows_hidden_answers_and_hiding_them_again_hides_the_check() {
    let mut explorer = Explorer::chess();
    explorer.enter("hide").paste(RIGHT);
    assert!(is_checked(&explorer) && !is_hidden(&explorer));
    assert!(!is_checked(explorer.enter("hide")));
}
