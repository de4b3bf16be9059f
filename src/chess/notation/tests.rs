//! The quick reader against the general one, on sound and on damaged scripts.

use fastrand::Rng;

use super::header::Header;
use super::{plain, reader, solve_plain};
use crate::chess::{Layout, MAX_CELLS, Rule, Script, Shape};
use crate::text::{Lines, Text};
use crate::{Player, Problem};

const CASES: u64 = 20_000;
/// Cells on both sides of 2⁴⁰ are ranked with keys of different widths.
const CELLS: [u64; 6] = [1, 3, 9, 1000, 3 << 39, MAX_CELLS];
const SCRAPS: [&str; 30] = [
    "",
    "0",
    "1",
    "2",
    "3",
    "01",
    "a",
    "A",
    "é",
    "#",
    " ",
    "  ",
    "\t",
    ",",
    ";",
    "\u{a0}",
    "\u{200b}",
    "\u{1}",
    "\n",
    "\r",
    "\r\n",
    " \n",
    "\n\n",
    "\n2 1\n",
    "\n1 1 1\n",
    "\n# rule: play\n",
    "-",
    "+",
    "000000000000000000",
    "18446744073709551617",
];
const AROUND: [&str; 10] = [
    "",
    "# A note\n",
    "# rule: play\n",
    "#Rule: formula\n",
    "# rule: paly\n",
    "# exercise\n",
    "Title\n",
    "Bob\n",
    "2 1\n",
    "```\n",
];

fn random_script(rng: &mut Rng) -> String {
    let cells = CELLS[rng.usize(..CELLS.len())];
    let shape = Shape {
        cells,
        pieces: rng.u64(..5).min(cells),
        operations: rng.u64(..8),
        colors: rng.u64(1..4).try_into().unwrap(),
        layout: [Layout::Standard, Layout::Contest][rng.usize(..2)],
    };
    shape.script(rng.u64(..)).unwrap().to_string()
}

fn damaged_scripts() -> impl Iterator<Item = Text> {
    (0..CASES).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let mut text: Vec<char> = random_script(&mut rng).chars().collect();
        for _ in 0..rng.usize(..3) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.usize(..2));
            text.splice(start..end, SCRAPS[rng.usize(..SCRAPS.len())].chars());
        }
        let mut around = || {
            if rng.bool() {
                ""
            } else {
                AROUND[rng.usize(..AROUND.len())]
            }
        };
        Text::from(
            [around(), &String::from_iter(text), around()]
                .concat()
                .as_str(),
        )
    })
}

/// From a board that is edited step by step, and so needs no ranks.
fn stepped_winners(script: &Script, rule: Rule) -> Vec<Player> {
    let mut board = script.board_after(0);
    let winner_after = |operation| {
        board.apply(operation).unwrap();
        board.winner(rule)
    };
    script.operations().map(winner_after).collect()
}

#[test]
fn what_the_quick_reader_accepts_the_general_one_reads_the_same() {
    let numbered = |(script, below): (Script, Lines)| {
        let below = below
            .with_remarks()
            .map(|line| (line.number(), line.content().to_owned()));
        (script, below.collect::<Vec<(usize, String)>>())
    };
    let (mut quick, mut refused) = (0, 0);
    for text in damaged_scripts() {
        let Some(Ok(header)) = text.lines().next().map(Header::read) else {
            continue;
        };
        let body = text.lines().after(header.pieces_field.line());
        let general = reader::by_line(&header, &body).map(numbered);
        refused += u64::from(general.is_err());
        if let Some(read) = plain::read_body(&header, &body) {
            assert_eq!(Ok(numbered(read)), general, "{text:?}");
            quick += 1;
        }
    }
    assert!(
        quick > CASES / 10 && refused > CASES / 10,
        "{quick}, {refused}"
    );
}

#[test]
fn a_script_is_solved_quickly_only_if_it_is_legal_and_gets_no_warning() {
    let mut solved = 0;
    for text in damaged_scripts() {
        for asked in [None, Some(Rule::Formula), Some(Rule::Play)] {
            let Some(winners) = solve_plain(&text, |script| asked.unwrap_or(script.rule())) else {
                continue;
            };
            let reading = Problem::read(&text).unwrap();
            assert_eq!(reading.warnings, [""; 0], "{text:?}");
            let Problem::Chess(script) = reading.problem else {
                panic!("{text:?} is no script");
            };
            let rule = asked.unwrap_or(script.rule());
            assert_eq!(winners, stepped_winners(&script, rule), "{text:?}");
            solved += 1;
        }
    }
    assert!(solved > CASES / 2, "{solved}");
}

#[test]
fn the_usual_forms_of_a_script_are_solved_quickly() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let bare = random_script(&mut rng);
        for text in [
            bare.replace('\n', "\r\n"),
            bare.replace('\n', " \n"),
            bare.trim_end().to_owned(),
            format!("# title: A\n# rule: play\n{bare}\n# exercise\n"),
        ] {
            assert!(
                solve_plain(&text.as_str().into(), Script::rule).is_some(),
                "{text}"
            );
        }
    }
}
