//! Feeds arbitrary bytes to every reader and to the prompt's parser. Nothing may panic, no message may hold a control
//! character, and whatever is accepted must print and parse back to itself.
#![no_main]
#![allow(dead_code)]

#[path = "../../src/tui"]
mod tui {
    pub mod action;
    #[path = "chess/command.rs"]
    pub mod command;
    pub mod example;
}

use ringnim::Problem;
use ringnim::chess::{self, Rule, Script};
use ringnim::sticks::{Position, Puzzle};
use ringnim::text::Text;

use crate::tui::{command, example};

fn assert_printable(message: impl ToString) {
    assert!(
        !message
            .to_string()
            .contains(|c: char| c.is_control() && c != '\n')
    );
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = match Text::decode(bytes.to_vec()) {
        Ok(text) => text,
        Err(error) => return assert_printable(error),
    };
    match Problem::parse(&text) {
        Ok(problem) => {
            problem.warnings().into_iter().for_each(assert_printable);
            assert_eq!(
                Problem::parse(&Text::from(problem.to_string().as_str())).as_ref(),
                Ok(&problem)
            );
            if let Problem::Chess(script) = problem {
                assert_eq!(
                    script.winners(Rule::Formula).len(),
                    script.winners(Rule::Play).len()
                );
            }
        }
        Err(error) => assert_printable(error),
    }

    let script: Script = example::CHESS[0].text.parse().unwrap();
    let (puzzle, board): (Puzzle, _) = (
        example::STICKS[0].text.parse().unwrap(),
        script.board_after(0),
    );
    puzzle
        .parse_moves(Position::START, &text)
        .err()
        .map(assert_printable);
    board.parse_operations(&text).err().map(assert_printable);
    chess::check(&script, Rule::Play, &text).map(assert_printable);

    let line = String::from_utf8_lossy(bytes);
    for playing in [false, true] {
        command::parse(&line, &board, playing)
            .err()
            .map(assert_printable);
    }
    assert_printable(command::completion(&line));
    command::hint(&line).map(assert_printable);
});
