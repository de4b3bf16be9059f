//! The analysis of a sticks position.

mod json;
mod text;

use std::io::Write;

use ringnim::sticks::{Position, Puzzle, Solver};
use ringnim::text::Text;

use self::json::SticksJson;
use self::text::Analysis;
use super::Args;
use crate::cli::progress;

pub fn run(args: &Args, puzzle: &Puzzle, out: &mut impl Write) -> anyhow::Result<()> {
    let after = Text::from(args.after.as_deref().unwrap_or_default());
    let moves = puzzle
        .parse_moves(Position::START, &after)
        .map_err(|error| error.in_file("--after"))?;
    let position = puzzle.replay(&moves)?;
    if args.json {
        let json = progress::watched(|monitor| {
            SticksJson::new(&mut Solver::new(puzzle, monitor), position)
        })?;
        // It holds no text of the user's, so there is nothing to escape for the terminal.
        serde_json::to_writer(&mut *out, &json)?;
        Ok(writeln!(out)?)
    } else {
        let analysis = progress::watched(|monitor| {
            Analysis::new(&mut Solver::new(puzzle, monitor), position)
        })?;
        analysis.write(out, puzzle)
    }
}
