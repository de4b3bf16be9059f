//! `ringnim compose`: puzzles and boards made to order.

mod sticks;

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{ValueHint, value_parser};
use fastrand::Rng;
use ringnim::Player;
use ringnim::sticks::{Composer, Monitor, solve};
use ringnim::text::counted;

use self::sticks::WishOptions;
use super::{Game, parse_seconds, tell};
use crate::atomic::{self, Existing};
use crate::exercise::Level;
use crate::phrases::shown;

/// The most files of one run.
const MOST_FILES: i64 = 99;
/// After this many exercises in a row that it has made already, a run takes it that there are no others.
const MOST_REPEATS: usize = 1000;
const CHESS_LEVEL: Level = Level::Medium;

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
    /// The same seed, wishes and sizes give the same puzzle [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to look for each puzzle before giving up
    #[arg(long, value_name = "S", default_value = "30", value_parser = parse_seconds)]
    seconds: Duration,
    #[command(flatten)]
    wishes: WishOptions,
}

/// The source of one problem after another.
enum Maker {
    Sticks(Box<Composer>),
    Chess(Rng),
}

impl Args {
    fn maker(&self) -> anyhow::Result<Maker> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        if self.game == Game::Sticks {
            let composer = Composer::new(&self.wishes.over(self.level)?, seed)?;
            return Ok(Maker::Sticks(Box::new(composer)));
        }
        ensure!(
            self.wishes == WishOptions::default(),
            "a chess board is chosen by --level alone; the other wishes and the sizes are for sticks"
        );
        Ok(Maker::Chess(Rng::with_seed(seed)))
    }

    /// The next problem's text and its winner, unless the time runs out.
    fn make(&self, maker: &mut Maker) -> anyhow::Result<Option<(String, Player)>> {
        Ok(match maker {
            Maker::Sticks(composer) => {
                match sticks::next_puzzle(composer, self.level, self.seconds)? {
                    Some(puzzle) => {
                        Some((puzzle.to_string(), solve(&puzzle, &Monitor::new())?.winner))
                    }
                    None => None,
                }
            }
            Maker::Chess(rng) => {
                let script = self.level.unwrap_or(CHESS_LEVEL).deal(rng);
                Some((script.annotated().to_string(), Player::Alice))
            }
        })
    }

    /// What a file's name has after its number, such as `sticks-easy`.
    fn kind(&self) -> String {
        let kind = match (self.game, self.level) {
            (Game::Sticks, None) => "sticks".to_owned(),
            (Game::Sticks, Some(level)) => format!("sticks-{}", level.name()),
            (Game::Chess, level) => format!("chess-{}", level.unwrap_or(CHESS_LEVEL).name()),
        };
        kind.to_lowercase()
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let mut maker = args.maker()?;
    let (mut made, mut repeats) = (HashSet::new(), 0);
    while made.len() < args.count.unwrap_or(1).into() {
        let Some((mut text, winner)) = args.make(&mut maker)? else {
            return Ok(ExitCode::FAILURE);
        };
        let is_new = made.insert(text.clone());
        repeats = if is_new { 0 } else { repeats + 1 };
        if repeats == MOST_REPEATS {
            let found = counted(made.len(), "exercise");
            tell(format_args!("found only {found} of this kind"));
            return Ok(ExitCode::FAILURE);
        }
        match &args.out {
            None => write!(out, "{text}")?,
            Some(_) if !is_new => {}
            Some(folder) => {
                // An exercise needs a winning first move. Its mark comes last, where a contest program has stopped.
                if winner == Player::Alice {
                    text += "# exercise\n";
                }
                writeln!(out, "{}", shown(&add_file(folder, &args.kind(), &text)?))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes a text under a name such as `07-KIND.in`, whose number is above all those in the folder, so that the files
/// sort in the order in which they were made. Returns its path.
fn add_file(folder: &Path, kind: &str, text: &str) -> anyhow::Result<PathBuf> {
    let entries = std::fs::create_dir_all(folder).and_then(|()| folder.read_dir());
    let entries = entries.with_context(|| format!("cannot use the folder {}", shown(folder)))?;
    let number = |name: OsString| name.to_str()?.split_once('-')?.0.parse::<u16>().ok();
    let names = entries.flatten().map(|entry| entry.file_name());
    let highest = names.filter_map(number).max().unwrap_or(0);
    let path = folder.join(format!("{:02}-{kind}.in", u32::from(highest) + 1));
    atomic::write(&path, text, Existing::Keep)
        .with_context(|| format!("cannot write {}", shown(&path)))?;
    Ok(path)
}
