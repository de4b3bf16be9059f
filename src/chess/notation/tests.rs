//! The quick reader against the general one, on sound and on damaged scripts.

use fastrand::Rng;

use super::header::Header;
use super::{plain, reader};
use crate::Player;
use crate::chess::{
    Answer, Board, Color, Layout, MAX_CELLS, Operation, Rule, Script, Shape, lookalikes,
};
use crate::text::{Lines, Text};

const CASES: u64 = 20_000;
/// Cells of more digits are read, and sorted, in more steps.
const CELLS: [u64; 7] = [1, 3, 9, 1000, 300_000_000, 3 << 39, MAX_CELLS];
const SCRAPS: [&str; 36] = [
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
    "\n# note\n",
    "\n#a\r#b\r\r\n",
    "\n```\n",
    "\n ",
    ":",
    "a-long-color",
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
        operations: rng.u64(..16),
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
    let mut board = Board::new(script.cells()).unwrap();
    for piece in script.pieces() {
        board.apply(&Operation::Insert(piece.clone())).unwrap();
    }
    let winner_after = |operation| {
        board.apply(operation).unwrap();
        board.winner(rule)
    };
    script.operations().map(winner_after).collect()
}

/// What the warnings about colors are made of.
fn doubtful_colors(script: &Script) -> (Vec<(Color, Color)>, Option<&Color>) {
    let pairs = lookalikes(script.palette().into_iter());
    (pairs, script.only_word_among_numbers())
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
            let ((script, _), Ok((other, _))) = (&read, &general) else {
                panic!("only the quick reader accepts {text:?}");
            };
            for rule in Rule::BOTH {
                assert_eq!(
                    script.winners(rule),
                    stepped_winners(other, rule),
                    "{text:?}"
                );
            }
            assert_eq!(doubtful_colors(script), doubtful_colors(other), "{text:?}");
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
fn the_usual_forms_of_a_script_are_read_quickly() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let bare = random_script(&mut rng);
        for text in [
            bare.replace('\n', "\r\n"),
            bare.replace('\n', " \n"),
            bare.replace(' ', " \t"),
            bare.replace('\n', "\n\n  # A note\n"),
            bare.trim_end().to_owned(),
            format!("# title: A\n# rule: play\n{bare}\n# exercise\n"),
        ] {
            let script: Script = text.parse().unwrap();
            assert!(script.body.as_read.is_some(), "{text}");
        }
    }
}

/// With few pieces among many records, a neighbor is often found only through the upper levels of the set of ranks.
#[test]
fn a_long_script_with_a_nearly_empty_board_has_the_winners_of_a_board_that_is_stepped() {
    let mut rng = Rng::with_seed(1);
    let (mut lines, mut filled) = (vec!["40 0 30000".to_owned()], Vec::new());
    for _ in 0..30_000 {
        let cell = rng.u8(1..=40);
        if filled.contains(&cell) || filled.len() == 4 {
            lines.push(format!("2 {}", filled.remove(rng.usize(..filled.len()))));
        } else {
            lines.push(format!("1 {cell} {}", rng.u8(..2)));
            filled.push(cell);
        }
    }
    let script: Script = lines.join("\n").parse().unwrap();
    for rule in Rule::BOTH {
        let winners = script.winners(rule);
        assert!(winners.contains(&Player::Bob) && winners == stepped_winners(&script, rule));
    }
}

#[test]
fn an_exact_answer_is_one_that_has_only_the_names_and_is_read_as_any_other() {
    const WORDS: [&str; 9] = ["Alice", "Bob", "bob", "Al", " ", "\n", "\r\n", "\t", ","];
    let mut rng = Rng::with_seed(1);
    for _ in 0..CASES {
        let text: String = (0..rng.u8(..6))
            .map(|_| WORDS[rng.usize(..WORDS.len())])
            .collect();
        let is_exact = text
            .split_ascii_whitespace()
            .all(|word| WORDS[..2].contains(&word));
        let text = Text::from(text.as_str());
        assert_eq!(
            Answer::exact(&text),
            is_exact.then(|| Answer::parse(&text)),
            "{text:?}"
        );
    }
}
