//! The options `--after` and `--step`, which choose a position for `analyze` and `export`.

use anyhow::ensure;
use ringnim::chess::Script;
use ringnim::sticks::{Move, Position, Puzzle};
use ringnim::text::{Text, counted};

#[derive(clap::Args)]
pub struct PlaceOptions {
    /// Sticks: take the position after these moves
    #[arg(long, value_name = "P R P R")]
    pub after: Option<String>,
    /// Chess: take the board after this operation; 0 is the starting board [default: the last]
    #[arg(long, value_name = "N")]
    pub step: Option<usize>,
}

impl PlaceOptions {
    /// The moves of `--after`, or none.
    pub fn moves(&self, puzzle: &Puzzle) -> anyhow::Result<Vec<Move>> {
        ensure!(
            self.step.is_none(),
            "--step takes an operation of a chess script, but this is a sticks puzzle; use --after"
        );
        let after = Text::from(self.after.as_deref().unwrap_or_default());
        let moves = puzzle.parse_moves(Position::START, &after);
        Ok(moves.map_err(|error| error.in_file("--after"))?)
    }

    /// The step of `--step`, or else the last.
    pub fn step(&self, script: &Script) -> anyhow::Result<usize> {
        ensure!(
            self.after.is_none(),
            "--after takes moves of a sticks puzzle, but this is a chess script"
        );
        let step = self.step.unwrap_or(script.last_step());
        let operations = counted(script.last_step(), "operation");
        ensure!(
            step <= script.last_step(),
            "there is no step {step}: the script has {operations}"
        );
        Ok(step)
    }
}
