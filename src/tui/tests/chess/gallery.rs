//! The lessons, and what their comments claim.

use ringnim::Problem;
use ringnim::chess::Rule;

use crate::tui::gallery::CHESS;
use crate::tui::tests::Explorer;

#[test]
fn each_lesson_has_the_winners_that_its_comments_name() {
    // By step, under the lesson's own rule.
    let winners = [
        ("A first board", Rule::Formula, "A"),
        ("One heap", Rule::Play, "ABB"),
        ("Two heaps", Rule::Play, "BAAB"),
        ("Pulling", Rule::Play, "AA"),
        ("The mirror", Rule::Play, "BA"),
        ("The staircase", Rule::Play, "AAB"),
        ("The formula", Rule::Formula, "AABB"),
    ];
    for (example, (title, rule, expected)) in CHESS.iter().zip(winners) {
        let Problem::Chess(script) = example.reading().problem else {
            panic!("{title} is no script");
        };
        let by_step = |rule: Rule| -> String {
            let steps = 0..=script.last_step();
            steps
                .map(|step| script.board_after(step).winner(rule).letter())
                .collect()
        };
        assert_eq!(
            (example.title, script.rule(), by_step(rule).as_str()),
            (title, rule, expected)
        );
        match title {
            "A first board" => assert_eq!(by_step(Rule::Play), expected),
            "The formula" => assert_eq!(by_step(Rule::Play), "AABA"),
            _ => {}
        }
    }
}

#[test]
fn every_comment_is_whole_at_80_by_24() {
    let mut explorer = Explorer::chess();
    for example in CHESS {
        let Problem::Chess(script) = example.reading().problem else {
            panic!("{} is no script", example.title);
        };
        explorer.run(&format!("gallery {}", example.title));
        explorer.is_at(example.title);
        for step in 0..=script.last_step() {
            explorer
                .says(&script.comments(step).collect::<String>())
                .press("→");
        }
    }
}
