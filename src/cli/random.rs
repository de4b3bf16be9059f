//! `ringnim random`: valid inputs for stress tests.

use std::io::Write;
use std::num::NonZeroU64;

use anyhow::ensure;
use clap::{Subcommand, value_parser};
use ringnim::text::MAX_BYTES;
use ringnim::{chess, sticks};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
    /// The same seed and sizes give the same input [default: a new seed each time]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Game {
    /// A sticks puzzle
    #[command(after_help = "Example:\n  ringnim random sticks --seed 7 --patterns 10 --max-size 4")]
    Sticks {
        /// The number of patterns [default: 3]
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=sticks::MAX_PATTERNS as i64))]
        patterns: Option<u16>,
        /// The fewest places in a pattern [default: 2]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=24))]
        min_size: Option<u8>,
        /// The most places in a pattern [default: 8]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=24))]
        max_size: Option<u8>,
        /// How many sticks Alice owns [default: from 9 to 15]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=23))]
        alice: Option<u8>,
    },
    /// A chess script
    #[command(
        after_help = "Example:\n  ringnim random chess --seed 7 --cells 1000000000 --pieces 100000 --operations 100000"
    )]
    Chess {
        /// The number of cells [default: 12, or three for each piece]
        #[arg(long, value_name = "N")]
        cells: Option<u64>,
        /// The number of pieces at the start [default: 4]
        #[arg(long, value_name = "M")]
        pieces: Option<u64>,
        /// The number of operations [default: 20]
        #[arg(long, value_name = "Q")]
        operations: Option<u64>,
        /// The number of colors [default: 3]
        #[arg(long, value_name = "N")]
        colors: Option<NonZeroU64>,
        /// Write the contest layout
        #[arg(long)]
        contest: bool,
    },
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    match args.game {
        Game::Sticks {
            patterns,
            min_size,
            max_size,
            alice,
        } => {
            let mut shape = sticks::Shape::default();
            // A default gives way to the other bound.
            let most = max_size.unwrap_or(min_size.unwrap_or(0).max(*shape.places.end()));
            let fewest = min_size.unwrap_or(most.min(*shape.places.start()));
            ensure!(
                fewest <= most,
                "--min-size {fewest} is more than --max-size {most}"
            );
            shape.places = fewest..=most;
            shape.patterns = patterns.map_or(shape.patterns, usize::from);
            shape.alice = alice.map_or(shape.alice, |alice| alice..=alice);
            write!(out, "{}", shape.puzzle(seed)?)?;
        }
        Game::Chess {
            cells,
            pieces,
            operations,
            colors,
            contest,
        } => {
            let mut shape = chess::Shape::default();
            let room = pieces
                .unwrap_or(0)
                .saturating_mul(3)
                .clamp(shape.cells, chess::MAX_CELLS);
            shape.cells = cells.unwrap_or(room);
            shape.pieces = pieces.unwrap_or(shape.pieces.min(shape.cells));
            shape.operations = operations.unwrap_or(shape.operations);
            shape.colors = colors.unwrap_or(shape.colors);
            shape.layout = if contest {
                chess::Layout::Contest
            } else {
                chess::Layout::Standard
            };
            let longest_line = format!("1 {} {}\n", shape.cells, shape.colors).len() as u64;
            let lines = shape
                .pieces
                .saturating_add(shape.operations)
                .min(chess::MAX_ENTRIES as u64);
            ensure!(
                (lines + 2) * longest_line <= MAX_BYTES as u64,
                "a script of these sizes could pass the limit of {} MiB; ask for fewer lines, cells or colors",
                MAX_BYTES >> 20
            );
            write!(out, "{}", shape.script(seed)?)?;
        }
    }
    Ok(())
}
