//! Before Enter, a line is previewed and changes nothing.

use ringnim::chess::Rule;

use super::{OPENINGS, opened, state, text};
use crate::tui::tests::Explorer;
use crate::tui::tests::chess::{bracketed, with_script};
use crate::tui::words::WORDS;

#[test]
fn each_keystroke_previews_the_board_the_independent_pieces_and_the_winner() {
    const SCRIPT: &str = "14 2 0\n3 red\n8 re\n";
    let table = |explorer: &mut Explorer| -> Vec<String> {
        let is_piece = |row: &&str| row.trim_start().starts_with("re") && row.contains(" on ");
        let screen = explorer.resize(160, 48).screen();
        screen.lines().filter(is_piece).map(String::from).collect()
    };
    let mut explorer = with_script(SCRIPT);
    for (keys, independent, winner) in [
        ("+", &[3][..], "Alice"),
        ("1", &[1], "Bob"),
        ("1", &[3, 11], "Bob"),
        ("space r", &[3], "Alice"),
        ("e", &[3, 11], "Bob"),
        ("d", &[3], "Alice"),
        ("backspace", &[3, 11], "Bob"),
        ("ctrl-u - 3", &[8], "Alice"),
        ("0", &[3], "Alice"),
    ] {
        let pieces = explorer.press(keys).shown_board().pieces();
        let taken = pieces.filter(|piece| piece.counts(Rule::Formula));
        assert_eq!(Vec::from_iter(taken.map(|it| it.cell.0)), independent);
        assert!(explorer.screen().lines().next().unwrap().contains(winner));
        assert_eq!(explorer.operation_of(), (0, 0));

        // The screen is the one that Enter leads to.
        let mut entered = with_script(SCRIPT);
        entered.enter(text(&explorer));
        assert!(!table(&mut explorer).is_empty());
        assert_eq!(table(&mut explorer), table(&mut entered));
        assert_eq!(bracketed(&mut explorer), bracketed(&mut entered));
    }
}

/// A line that starts with an action's name, a number or any letters, in any case, and has up to three arguments.
fn random_line(rng: &mut fastrand::Rng) -> String {
    const ARGUMENTS: [&str; 14] = [
        "0", "1", "2", "3", "5", "7", "to", "red", "bob", "play", "input", "problem", "1101", "?",
    ];
    let word = &WORDS[rng.usize(..WORDS.len())];
    let mut line = match rng.u8(..6) {
        0 | 1 => rng.choice(word.synonyms).unwrap_or(&word.name).to_string(),
        2 => format!(":{}", word.name),
        3 => word.name.to_uppercase(),
        4 => rng.u8(..9).to_string(),
        _ => String::from_iter([rng.alphanumeric(), rng.alphanumeric()]),
    };
    for _ in 0..rng.u8(..=3) {
        line = format!("{line} {}", rng.choice(ARGUMENTS).unwrap());
    }
    line
}

#[test]
fn no_typed_word_changes_a_document_a_file_or_a_mode_before_enter() {
    let mut rng = fastrand::Rng::with_seed(33);
    for opening in OPENINGS {
        let mut explorer = opened(opening);
        let before = state(&explorer);
        let names = WORDS.iter().map(|word| word.name.to_owned());
        for line in names.chain((0..100).map(|_| random_line(&mut rng))) {
            for (offset, letter) in line.char_indices() {
                explorer.write(&letter.to_string());
                assert_eq!(text(&explorer), &line[..=offset]);
                assert_eq!(state(&explorer), before, "{opening:?} {line}");
            }
            assert_eq!(state(explorer.press("esc")), before, "{opening:?} {line}");
        }
    }
}

#[test]
fn an_unknown_word_changes_nothing_after_enter() {
    let mut rng = fastrand::Rng::with_seed(34);
    let names = || {
        WORDS
            .iter()
            .flat_map(|it| [&it.name].into_iter().chain(it.synonyms))
    };
    for opening in OPENINGS {
        let mut explorer = opened(opening);
        let before = state(&explorer);
        for _ in 0..40 {
            // No name has a z, so one more letter makes any word unknown.
            let mut word = rng.choice(Vec::from_iter(names())).unwrap().to_string();
            word.insert(rng.usize(..=word.len()), 'z');
            let line = word + rng.choice(["", " 7", " 4 red", " 1 6"]).unwrap();
            assert!(explorer.enter(&line).has_warned(), "{opening:?} {line}");
            assert_eq!(text(&explorer), line);
            assert_eq!(state(explorer.press("esc")), before, "{opening:?} {line}");
        }
    }
}
