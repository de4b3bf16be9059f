//! The background solve of the current puzzle. News from any earlier solve is dropped.

use ringnim::sticks::{Line, Monitor, Outcome, Position, Puzzle, Table};

use crate::tui::effect::{Effect, Solve, Solved};
use crate::tui::shell::Shell;

#[derive(Default)]
pub struct Solver {
    number: u64,
    /// While a solve runs.
    monitor: Option<Monitor>,
    /// The value of the start, as soon as either engine has it.
    pub outcome: Option<Outcome>,
    pub table: Option<Table>,
}

impl Solver {
    /// Cancels the running solve and forgets all results.
    pub fn stop(&mut self) {
        self.monitor.as_ref().inspect(|monitor| monitor.cancel());
        *self = Solver {
            number: self.number + 1,
            ..Solver::default()
        };
    }

    pub fn start(&mut self, puzzle: &Puzzle, shell: &mut Shell) {
        self.stop();
        let monitor = self.monitor.insert(Monitor::new()).clone();
        shell
            .effects
            .retain(|effect| !matches!(effect, Effect::Solve(_)));
        shell.effects.push(Effect::Solve(Solve {
            number: self.number,
            puzzle: puzzle.clone(),
            monitor,
        }));
    }

    /// The share that is done, while a solve runs.
    pub fn progress(&self) -> Option<f64> {
        self.monitor.as_ref().map(Monitor::progress)
    }

    /// Takes in news, and returns the optimal line if the news is current and good.
    pub fn receive(&mut self, number: u64, solved: Solved, shell: &mut Shell) -> Option<Line> {
        if number != self.number {
            return None;
        }
        let line = match solved {
            Solved::Line(line) => line,
            Solved::Table(result) => {
                self.monitor = None;
                let table = result
                    .inspect_err(|error| shell.report("Cannot solve", error))
                    .ok()?;
                self.table.insert(table).line(Position::START)
            }
        };
        self.outcome = Some(line.outcome());
        Some(line)
    }
}
