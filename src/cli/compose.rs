//! `ringnim compose`: puzzles and boards made to order.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::{ValueHint, value_parser};
use fastrand::Rng;
use ringnim::Player;
use ringnim::sticks::{
    Composer, Ending, Monitor, Position, Puzzle, SolveError, Solver, Wishes, solve,
};
use ringnim::text::counted;

use super::options::{GameName, named, parse_seconds};
use super::random::SticksSizes;
use super::{progress, tell};
use crate::atomic::{self, Existing};
use crate::exercise::Level;
use crate::phrases::shown;

/// The most files of one run.
const MOST_FILES: i64 = 99;
/// After this many exercises in a row that it has made already, a run takes it that there are no others.
const MOST_REPEATS: usize = 1000;
const ENDINGS: [(&str, Ending); 3] = [
    ("cleared", Ending::Cleared),
    ("backfire", Ending::Backfire),
    ("empty", Ending::EmptyMove),
];

#[derive(clap::Args)]
pub struct Args {
    /// An exercise that Alice wins, in place of the wishes below; it has sizes of its own [default for chess: medium]
    #[arg(long, ignore_case = true, conflicts_with_all = ["winner", "min_turns", "max_turns", "openings", "ending"])]
    level: Option<Level>,
    /// The game; a chess board is for the real game, and takes only a level
    #[arg(long, ignore_case = true, default_value = "sticks")]
    game: GameName,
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

#[derive(Default, PartialEq, clap::Args)]
struct WishOptions {
    /// Who wins with perfect play
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = named([("alice", Player::Alice), ("bob", Player::Bob)]))]
    winner: Option<Player>,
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
    #[arg(long, value_name = "HOW", ignore_case = true, value_parser = named(ENDINGS))]
    ending: Option<Ending>,
    #[command(flatten)]
    sizes: SticksSizes,
}

impl WishOptions {
    /// These wishes, or with a level its own in these sizes.
    fn over(&self, level: Option<Level>) -> anyhow::Result<Wishes> {
        let given = Wishes {
            winner: self.winner,
            min_turns: self.min_turns.unwrap_or(0),
            max_turns: self.max_turns,
            openings: self.openings,
            ending: self.ending,
            ..Wishes::default()
        };
        let mut wishes = level.map_or(given, Level::wishes);
        wishes.shape = self.sizes.over(wishes.shape)?;
        Ok(wishes)
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    if args.game == GameName::Chess {
        ensure!(
            args.wishes == WishOptions::default(),
            "a chess board is chosen by --level alone; the other wishes and the sizes are for sticks"
        );
        let (level, mut rng) = (args.level.unwrap_or(Level::Medium), Rng::with_seed(seed));
        return write_all(args, "chess", Some(level), out, || {
            let mut script = level.deal(&mut rng);
            script.set_exercise(args.out.is_some());
            Ok(Some(script.annotated().to_string()))
        });
    }
    let mut composer = Composer::new(&args.wishes.over(args.level)?, seed)?;
    write_all(args, "sticks", args.level, out, || {
        let Some(puzzle) = next_puzzle(&mut composer, args.level, args.seconds)? else {
            return Ok(None);
        };
        // An exercise needs a winning first move. Its mark comes last, where a contest program has stopped.
        let is_exercise =
            args.out.is_some() && solve(&puzzle, &Monitor::new())?.winner == Player::Alice;
        let mark = if is_exercise { "# exercise\n" } else { "" };
        Ok(Some(format!("{puzzle}{mark}")))
    })
}

/// Writes as many different problems as were asked for. `make` gives the next one's text, unless its time runs out.
fn write_all(
    args: &Args,
    game: &str,
    level: Option<Level>,
    out: &mut impl Write,
    mut make: impl FnMut() -> anyhow::Result<Option<String>>,
) -> anyhow::Result<ExitCode> {
    let kind = level.map_or(game.to_owned(), |level| format!("{game}-{}", level.name()));
    let (mut made, mut repeats) = (HashSet::new(), 0);
    while made.len() < args.count.unwrap_or(1).into() {
        let Some(text) = make()? else {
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
            Some(folder) => writeln!(out, "{}", shown(&add_file(folder, &kind, &text)?))?,
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The composer's next puzzle that is of the level, if there is one. If the time runs out, it says so and gives none.
fn next_puzzle(
    composer: &mut Composer,
    level: Option<Level>,
    time: Duration,
) -> anyhow::Result<Option<Puzzle>> {
    let started = Instant::now();
    let share_of_time = |monitor: &Monitor| {
        if started.elapsed() > time {
            monitor.cancel();
        }
        started.elapsed().div_duration_f64(time)
    };
    let search = |monitor: &Monitor| loop {
        if let Some(puzzle) = composer.step(monitor)?
            && level.map_or(Ok(true), |level| level.admits(&puzzle, monitor))?
        {
            return Ok(puzzle);
        } else if started.elapsed() > time {
            return Err(SolveError::Cancelled);
        }
    };
    match progress::with_bar("composing", share_of_time, search)? {
        Err(SolveError::Cancelled) => tell(shortfall(composer, time)?),
        result => return Ok(Some(result?)),
    }
    Ok(None)
}

/// The message for a search whose time ran out, with what the nearest puzzle has of the things that can be wished for.
fn shortfall(composer: &Composer, time: Duration) -> anyhow::Result<String> {
    let (seconds, tried) = (time.as_secs_f64(), counted(composer.tries(), "puzzle"));
    let failure = format!(
        "found no such puzzle in {seconds} s, after trying {tried}; allow more --seconds, or wish for less"
    );
    let Some(nearest) = composer.nearest() else {
        return Ok(failure);
    };
    let mut solver = Solver::new(nearest, &Monitor::new());
    let line = solver.line(Position::START)?;
    let ending = nearest.replay(&line.moves)?.ending();
    let ending = ENDINGS.iter().find(|&&(_, other)| Some(other) == ending);
    Ok(format!(
        "{failure}\nThis one came nearest. {}, Alice has {}, and the ending is \"{}\".\n{}",
        line.outcome(),
        counted(solver.winning_openings()?, "winning opening"),
        ending.map_or("", |&(name, _)| name),
        nearest.to_string().trim_end()
    ))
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
