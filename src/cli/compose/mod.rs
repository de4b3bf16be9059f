//! `ringnim compose`: puzzles and boards made to order.

mod sticks;

use std::collections::HashSet;
use std::fs::DirEntry;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{ValueEnum, ValueHint, value_parser};
use fastrand::Rng;
use ringnim::Player;
use ringnim::sticks::{Composer, Ending, Monitor, Puzzle, Wishes, solve};
use ringnim::text::counted;

use super::random::SticksSizes;
use super::{parse_seconds, tell};
use crate::atomic::{self, Existing};
use crate::exercise::Level;
use crate::phrases::shown;

/// The most files of one run.
const MOST_FILES: i64 = 99;
/// After this many exercises in a row that it has made already, a run takes it that there are no others.
const MOST_REPEATS: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// An exercise that Alice wins, in place of the wishes below; it has sizes of its own [default for chess: medium]
    #[arg(long, ignore_case = true, conflicts_with_all = ["winner", "min_turns", "max_turns", "openings", "ending"])]
    level: Option<Level>,
    /// The game; a chess board is for the real game, and takes only a level
    #[arg(long, ignore_case = true, default_value = "sticks")]
    game: Game,
    /// How many different exercises to write to the folder
    #[arg(long, value_name = "N", requires = "out", value_parser = value_parser!(u8).range(1..=MOST_FILES))]
    count: Option<u8>,
    /// Write numbered files to this folder, and print their names; no file is replaced
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Who wins with perfect play
    #[arg(long, value_name = "WHO", ignore_case = true)]
    winner: Option<Winner>,
    /// The fewest turns of the optimal line
    #[arg(long, value_name = "N")]
    min_turns: Option<u8>,
    /// The most turns of the optimal line
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    max_turns: Option<u8>,
    /// How many first moves win for Alice; moves that fell the same sticks count once
    #[arg(long, value_name = "N")]
    openings: Option<usize>,
    /// How the optimal line ends: the winner clears their sticks, or the loser must fell the winner's last stick, or fells nothing
    #[arg(long, value_name = "HOW", ignore_case = true)]
    ending: Option<LastMove>,
    /// The same seed, wishes and sizes give the same puzzle [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to look for each puzzle before giving up
    #[arg(long, value_name = "S", default_value = "30", value_parser = parse_seconds)]
    seconds: Duration,
    #[command(flatten)]
    sizes: SticksSizes,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Game {
    Sticks,
    Chess,
}

#[derive(Clone, Copy, ValueEnum)]
enum Winner {
    Alice,
    Bob,
}

#[derive(Clone, Copy, ValueEnum)]
enum LastMove {
    Cleared,
    Backfire,
    Empty,
}

impl Args {
    fn wishes(&self) -> anyhow::Result<Wishes> {
        let mut wishes = self.level.map_or_else(Wishes::default, Level::wishes);
        wishes.shape = self.sizes.over(wishes.shape)?;
        if self.level.is_some() {
            return Ok(wishes);
        }
        wishes.winner = self.winner.map(|winner| match winner {
            Winner::Alice => Player::Alice,
            Winner::Bob => Player::Bob,
        });
        wishes.min_turns = self.min_turns.unwrap_or(0);
        wishes.max_turns = self.max_turns;
        wishes.openings = self.openings;
        wishes.ending = self.ending.map(|ending| match ending {
            LastMove::Cleared => Ending::Cleared,
            LastMove::Backfire => Ending::Backfire,
            LastMove::Empty => Ending::EmptyMove,
        });
        Ok(wishes)
    }

    fn has_sticks_wishes(&self) -> bool {
        let numbers = [
            self.min_turns.map(usize::from),
            self.max_turns.map(usize::from),
            self.openings,
        ];
        numbers.iter().any(Option::is_some)
            || self.winner.is_some()
            || self.ending.is_some()
            || self.sizes.is_given()
    }

    /// What a file's name has after its number, such as `sticks-easy`.
    fn kind(&self) -> String {
        let (game, level) = match self.game {
            Game::Sticks => ("sticks", self.level),
            Game::Chess => ("chess", self.level.or(Some(Level::Medium))),
        };
        level.map_or(game.to_owned(), |level| {
            format!("{game}-{}", level.name().to_lowercase())
        })
    }
}

/// A problem as it is printed.
struct Made {
    text: String,
    winner: Player,
}

impl Made {
    fn of_puzzle(puzzle: Puzzle) -> anyhow::Result<Made> {
        let winner = solve(&puzzle, &Monitor::new())?.winner;
        let text = puzzle.to_string();
        Ok(Made { text, winner })
    }

    /// Only a problem with a winning first move is an exercise. The mark comes last, where a contest program stops.
    fn as_file(&self) -> String {
        match self.winner {
            Player::Alice => format!("{}# exercise\n", self.text),
            Player::Bob => self.text.clone(),
        }
    }
}

/// Gives one problem after another, or none if the time runs out.
type Maker = Box<dyn FnMut() -> anyhow::Result<Option<Made>>>;

fn maker(args: &Args) -> anyhow::Result<Maker> {
    let (seed, level, time) = (
        args.seed.unwrap_or_else(|| fastrand::u64(..)),
        args.level,
        args.seconds,
    );
    if args.game == Game::Chess {
        ensure!(
            !args.has_sticks_wishes(),
            "a chess board is chosen by --level alone; the other wishes and the sizes are for sticks"
        );
        let (level, mut rng) = (level.unwrap_or(Level::Medium), Rng::with_seed(seed));
        return Ok(Box::new(move || {
            let text = level.deal(&mut rng).annotated().to_string();
            Ok(Some(Made {
                text,
                winner: Player::Alice,
            }))
        }));
    }
    let mut composer = Composer::new(&args.wishes()?, seed)?;
    Ok(Box::new(move || {
        let puzzle = sticks::next_puzzle(&mut composer, level, time)?;
        puzzle.map(Made::of_puzzle).transpose()
    }))
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let mut make = maker(args)?;
    let (mut made, mut repeats) = (HashSet::new(), 0);
    while made.len() < args.count.unwrap_or(1).into() {
        let Some(problem) = make()? else {
            return Ok(ExitCode::FAILURE);
        };
        if !made.insert(problem.text.clone()) {
            repeats += 1;
            if repeats == MOST_REPEATS {
                tell(format_args!(
                    "found only {} of this kind",
                    counted(made.len(), "exercise")
                ));
                return Ok(ExitCode::FAILURE);
            }
            continue;
        }
        repeats = 0;
        match &args.out {
            Some(folder) => writeln!(
                out,
                "{}",
                shown(&add_file(folder, &args.kind(), &problem.as_file())?)
            )?,
            None => write!(out, "{}", problem.text)?,
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes a text under a name such as `07-KIND.in`, whose number is above all those in the folder, so that the files
/// sort in the order in which they were made. Returns its path.
fn add_file(folder: &Path, kind: &str, text: &str) -> anyhow::Result<PathBuf> {
    let entries = std::fs::create_dir_all(folder).and_then(|()| folder.read_dir());
    let entries = entries.with_context(|| format!("cannot use the folder {}", shown(folder)))?;
    let number = |entry: DirEntry| {
        entry
            .file_name()
            .to_str()?
            .split_once('-')?
            .0
            .parse::<u16>()
            .ok()
    };
    let highest = entries.flatten().filter_map(number).max().unwrap_or(0);
    let path = folder.join(format!("{:02}-{kind}.in", u32::from(highest) + 1));
    atomic::write(&path, text, Existing::Keep)
        .with_context(|| format!("cannot write {}", shown(&path)))?;
    Ok(path)
}
