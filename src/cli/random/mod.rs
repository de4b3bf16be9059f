//! `ringnim random`: valid inputs for testing a solution.

mod balanced;

use std::io::Write;
use std::num::NonZeroU64;

use anyhow::ensure;
use clap::{Subcommand, value_parser};
use ringnim::sticks::Stick;
use ringnim::text::MAX_BYTES;
use ringnim::{chess, sticks};

use super::options::layout;

pub(super) use balanced::{balanced_script, gap_to_narrow};

/// The sticks of the ring, as the type of clap's ranges.
const STICKS: i64 = Stick::COUNT as i64;
/// How many cells each piece gets when only the pieces are given.
const CELLS_PER_PIECE: u64 = 3;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    request: Request,
    /// The same seed and sizes give the same input [default: a new seed each time]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Request {
    /// A sticks puzzle
    #[command(after_help = "Example:\n  ringnim random sticks --seed 7 --patterns 10 --max-size 4")]
    Sticks(SticksSizes),
    /// A chess script
    #[command(
        after_help = "Example:\n  ringnim random chess --balanced --cells 1000000000 --pieces 100000 --operations 100000"
    )]
    Chess {
        #[command(flatten)]
        sizes: ChessSizes,
        /// Let each player win at least a quarter of the time, well mixed
        #[arg(long)]
        balanced: bool,
    },
}

#[derive(Default, PartialEq, clap::Args)]
pub(super) struct SticksSizes {
    /// The number of patterns [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=sticks::MAX_PATTERNS as i64))]
    patterns: Option<u16>,
    /// The fewest places in a pattern [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=STICKS))]
    min_size: Option<u8>,
    /// The most places in a pattern [default: 8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=STICKS))]
    max_size: Option<u8>,
    /// How many sticks Alice owns [default: from 9 to 15]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=STICKS - 1))]
    alice: Option<u8>,
}

#[derive(clap::Args)]
struct ChessSizes {
    /// The number of cells [default: 12, or three for each piece if that is more]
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
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    match &args.request {
        Request::Sticks(sizes) => {
            let shape = sizes.over(sticks::Shape::default())?;
            write!(out, "{}", shape.puzzle(seed)?)?;
        }
        Request::Chess { sizes, balanced } => {
            let shape = sizes.shape()?;
            let script = if *balanced {
                balanced_script(&shape, shape.layout.rule(), seed)?
            } else {
                shape.script(seed)?
            };
            write!(out, "{script}")?;
        }
    }
    Ok(())
}

impl SticksSizes {
    /// The sizes that are given, and for the others those of `shape`.
    pub(super) fn over(&self, mut shape: sticks::Shape) -> anyhow::Result<sticks::Shape> {
        // A bound that is not given is moved, if need be, so that it does not contradict the one that is.
        let (usual_fewest, usual_most) = shape.places.into_inner();
        let fewest = self
            .min_size
            .unwrap_or(usual_fewest.min(self.max_size.unwrap_or(u8::MAX)));
        let most = self.max_size.unwrap_or(usual_most.max(fewest));
        ensure!(
            fewest <= most,
            "--min-size {fewest} is more than --max-size {most}"
        );
        shape.places = fewest..=most;
        shape.patterns = self.patterns.map_or(shape.patterns, usize::from);
        shape.alice = self.alice.map_or(shape.alice, |alice| alice..=alice);
        Ok(shape)
    }
}

impl ChessSizes {
    fn shape(&self) -> anyhow::Result<chess::Shape> {
        let mut shape = chess::Shape::default();
        let room = self.pieces.unwrap_or(0).saturating_mul(CELLS_PER_PIECE);
        shape.cells = self
            .cells
            .unwrap_or(room.clamp(shape.cells, chess::MAX_CELLS));
        shape.pieces = self.pieces.unwrap_or(shape.pieces.min(shape.cells));
        shape.operations = self.operations.unwrap_or(shape.operations);
        shape.colors = self.colors.unwrap_or(shape.colors);
        shape.layout = layout(self.contest);
        ensure!(
            most_bytes(&shape) <= MAX_BYTES as u64,
            "a script of these sizes could pass the limit of {} MiB; ask for fewer lines, cells or colors",
            MAX_BYTES >> 20
        );
        Ok(shape)
    }
}

/// The size that a script of this shape cannot exceed. Too many entries are left for the generator to refuse.
fn most_bytes(shape: &chess::Shape) -> u64 {
    const HEADER_LINES: u64 = 2;
    let longest_line = format!("1 {} {}\n", shape.cells, shape.colors).len() as u64;
    let entries = shape.pieces.saturating_add(shape.operations);
    (HEADER_LINES + entries.min(chess::MAX_ENTRIES as u64)) * longest_line
}
