//! The sentences for the built-in puzzles, and for a sweep of others.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use ringnim::Problem;
use ringnim::sticks::{Explanation, Monitor, Move, Position, Shape, Solver, Stick};
use ringnim::text::Text;

use super::{list, race_change, reason, table_rows};

/// What the explorer's panel has room for.
const LONGEST: usize = 170;

/// Each position of the optimal line with its reason, and the move that is played there unless the game is over.
fn explained_line(solver: &mut Solver) -> Vec<(Position, Explanation, Option<Move>)> {
    let mut steps: Vec<(Position, Explanation, Option<Move>)> = Vec::new();
    let mut next = Some(Position::START);
    while let Some(position) = next {
        let reason = solver.explain(position).unwrap();
        let best = solver.best(position).unwrap().map(|(pair, _)| pair);
        steps.push((position, reason, best));
        next = best.map(|pair| solver.puzzle().play(position, pair).unwrap());
    }
    steps
}

#[test]
fn every_position_of_the_gallery_has_a_reason() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sticks");
    let mut text = String::new();
    for name in [
        "sample-1.in",
        "sample-2.in",
        "race.study",
        "underdog.study",
        "help.study",
        "backfire.study",
        "shield.study",
        "fork.study",
        "needle.study",
        "long-defense.study",
    ] {
        let file = Text::open(&folder.join(name)).unwrap();
        let Ok(Problem::Sticks(study)) = Problem::parse(&file) else {
            panic!("{name} is not a sticks puzzle");
        };
        let puzzle = study.puzzle().clone();
        let mut solver = Solver::new(&puzzle, &Monitor::new());
        writeln!(text, "\n# {name}").unwrap();
        for (position, why, best) in explained_line(&mut solver) {
            writeln!(text, "{}", reason(&puzzle, position, &why)).unwrap();
            if let Explanation::Defenses(defenses) = &why {
                for [replies, answer] in table_rows(defenses, 3) {
                    writeln!(text, "  {replies}: {answer}").unwrap();
                }
            }
            if let Some(pair) = best {
                let needs =
                    [position, puzzle.after(position, pair)].map(|at| solver.needs(at).unwrap());
                let change = race_change(&puzzle, position, pair, needs);
                writeln!(text, "    {} plays {pair}. {change}", position.mover()).unwrap();
            }
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn every_form_of_reason_is_short_and_reads_well() {
    // One example is kept of each wording, whoever wins and whatever the numbers are.
    let mut examples = BTreeMap::new();
    for seed in 0..600 {
        let shape = Shape {
            patterns: 1 + seed % 2,
            places: [4..=8, 7..=12, 12..=16][seed % 3].clone(),
            ..Shape::default()
        };
        let puzzle = shape.puzzle(seed as u64).unwrap();
        for (position, why, _) in explained_line(&mut Solver::new(&puzzle, &Monitor::new())) {
            let sentence = reason(&puzzle, position, &why);
            assert!(sentence.len() <= LONGEST, "{sentence}");
            if sentence.starts_with("Alice") {
                let wording: String = sentence.chars().filter(char::is_ascii_alphabetic).collect();
                examples.entry(wording).or_insert(sentence);
            }
        }
    }
    insta::assert_snapshot!(examples.into_values().collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_list_shortens_runs_of_four_or_more_sticks() {
    let listed = |numbers: &[usize]| {
        list(
            Stick::all()
                .filter(|stick| numbers.contains(&stick.number()))
                .collect(),
        )
    };
    assert_eq!(
        listed(&[0, 2, 5, 6, 7, 8, 9, 21, 22, 23]),
        "0 2 5-9 21 22 23"
    );
    assert_eq!(listed(&[]), "nothing");
}
