//! Every command takes a script's rule from `--rule`, then from its line `# rule:`, and then from its layout.

use std::fs;

use crate::run::{Run, assert_says, command};

/// One script in both layouts, each with its judge's rule. Bob wins it by the formula, and Alice in play.
const LAYOUTS: [(&str, &str); 2] = [
    ("3 1 1\n1 red\n1 3 blue\n", "formula"),
    ("3 1\n1 red\n1\n1 3 blue\n", "play"),
];
const CHOICES: [Option<&str>; 3] = [None, Some("formula"), Some("play")];

#[test]
fn every_command_names_the_same_winner_whatever_chose_the_rule() {
    for (bare, of_layout) in LAYOUTS {
        for (line, asked) in CHOICES
            .into_iter()
            .flat_map(|line| CHOICES.map(|asked| (line, asked)))
        {
            let rule = asked.or(line).unwrap_or(of_layout);
            let reason = match asked {
                Some(_) => "--rule asks for it",
                None if rule == of_layout => "the judge of this layout uses it",
                None => "the script's line \"# rule:\" names it",
            };
            let script = line.map_or(bare.to_owned(), |rule| format!("# rule: {rule}\n{bare}"));
            assert_all_follow(&script, asked, rule, reason);
        }
    }
}

fn assert_all_follow(script: &str, asked: Option<&str>, rule: &str, reason: &str) {
    let (winner, loser, other_rule) = match rule {
        "play" => ("Alice", "Bob", "formula"),
        _ => ("Bob", "Alice", "play"),
    };
    let why = format!("The {rule} rule applies, because {reason}.");
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("in", script), ("right", winner), ("wrong", loser)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |words: &str, program: &[&str]| -> Run {
        let mut command = command(&words.split(' ').collect::<Vec<&str>>());
        command
            .args(asked.map(|rule| format!("--rule={rule}")))
            .args(program);
        command.current_dir(&folder).output().unwrap().into()
    };

    assert_eq!(run("solve in", &[]).success(), format!("{winner}\n"));
    run("check in right", &[]).success();
    assert_says(&run("check in wrong", &[]).out, &why);
    assert_says(
        &run("analyze in", &[]).success(),
        &format!("{winner} wins. {why}"),
    );
    let json = format!(r#"{{"rule":"{rule}","winner":"{winner}","#);
    assert_says(&run("analyze in --json", &[]).success(), &json);

    run("export in -o board.svg", &[]).success();
    let diagram = fs::read_to_string(folder.path().join("board.svg")).unwrap();
    let verdict = match rule {
        "play" => "so Alice wins",
        _ => "so the formula says Bob",
    };
    assert_says(&diagram, verdict);

    for (programs_rule, code) in [(rule, 0), (other_rule, 1)] {
        let program = [
            "--",
            env!("CARGO_BIN_EXE_ringnim"),
            "solve",
            "--rule",
            programs_rule,
        ];
        let report = run("stress chess --from in", &program);
        assert_eq!(report.code, code, "{}", report.out);
        assert_says(&report.out, &why);
    }
}

#[test]
fn an_answer_below_a_script_is_compared_under_the_scripts_rule() {
    let script = format!("# rule: play\n{}Alice\n", LAYOUTS[0].0);
    assert_eq!(crate::run::solve(script).success(), "Alice\n");
}
