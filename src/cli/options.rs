//! The options that several commands share: `--rule`, `--strict` and `--loose`, and `--after` and `--step`, which
//! choose a position. The values that several commands take are read here too.

use std::time::Duration;

use anyhow::ensure;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ringnim::Problem;
use ringnim::chess::{Layout, Rule, Script};
use ringnim::sticks::{Move, Position, Puzzle};
use ringnim::text::{Text, counted};

#[derive(Clone, Copy, clap::Args)]
pub struct RuleOption {
    /// The chess rule [default: the script's `# rule:` line, or else its layout's rule]
    #[arg(id = "rule", long = "rule", value_name = "RULE", value_parser = named(Rule::BOTH.map(|rule| (rule.name(), rule))))]
    pub asked: Option<Rule>,
}

impl RuleOption {
    /// The rule that was asked for, or else that of the script's line `# rule:`, or else that of its layout.
    pub fn of(self, script: &Script) -> Rule {
        self.asked.unwrap_or(script.rule())
    }

    /// The problem, with [that rule](RuleOption::of) as its own if it is a script.
    pub fn applied(self, mut problem: Problem) -> Problem {
        if let Problem::Chess(script) = &mut problem {
            script.set_rule(self.of(script));
        }
        problem
    }

    /// A sentence that names the script's rule, and says what chose it.
    pub fn explain(self, script: &Script) -> String {
        let rule = self.of(script);
        let reason = match self.asked {
            Some(_) => "--rule asks for it",
            None if rule == script.layout().rule() => "the judge of this layout uses it",
            None => "the script's line \"# rule:\" names it",
        };
        format!("The {rule} rule applies, because {reason}.")
    }
}

/// The last of these that is given counts.
#[derive(clap::Args)]
pub struct FormOptions {
    /// Compare as a judge does: the exact words, and nothing else [default]
    #[arg(long, overrides_with_all = ["strict", "loose"])]
    strict: bool,
    /// Also pass a right answer with other letter case, punctuation, a heading or # lines
    #[arg(long, overrides_with_all = ["strict", "loose"])]
    pub loose: bool,
}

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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum GameName {
    Sticks,
    Chess,
}

/// Parses one of some names into its value.
pub fn named<T, const N: usize>(values: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.map(|(name, _)| name)).try_map(move |given| {
        let found = values
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&given));
        found.map(|&(_, value)| value).ok_or("unknown name")
    })
}

/// The layout that the flag `--contest` asks for.
pub fn layout(is_contest: bool) -> Layout {
    if is_contest {
        Layout::Contest
    } else {
        Layout::Standard
    }
}

/// Reads a time limit.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 2 or 0.5")
}
