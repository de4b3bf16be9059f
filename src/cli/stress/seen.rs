//! What a stress test has seen of the runs that passed.

use std::io::{self, Write};
use std::time::Duration;

use ringnim::text::counted;

use super::findings::{SHOWN_LINES, error_lines};
use super::tester::Pass;

#[derive(Default)]
pub struct Seen {
    runs: u64,
    /// Each with the run on which it was seen.
    slowest: (Duration, String),
    peak_memory: (u64, String),
    errors: Tally<Vec<String>>,
    form_faults: Tally<String>,
}

/// How many runs have shown something, and what the first of them showed.
#[derive(Default)]
struct Tally<T> {
    runs: u64,
    first: T,
    first_run: String,
}

impl<T> Tally<T> {
    fn add(&mut self, shown: T, run: &str) {
        if self.runs == 0 {
            (self.first, self.first_run) = (shown, run.to_owned());
        }
        self.runs += 1;
    }
}

impl Seen {
    pub fn add(&mut self, pass: &Pass, input_name: &str) {
        self.runs += 1;
        let run = format!("run {} ({input_name})", self.runs);
        let errors = error_lines(&pass.errors.start);
        if !errors.is_empty() {
            self.errors.add(errors, &run);
        }
        if let Some(fault) = &pass.form_fault {
            self.form_faults.add(fault.to_string(), &run);
        }
        if pass.time >= self.slowest.0 {
            self.slowest = (pass.time, run.clone());
        }
        if pass.peak_memory >= self.peak_memory.0 {
            self.peak_memory = (pass.peak_memory, run);
        }
    }

    pub fn has_form_fault(&self) -> bool {
        self.form_faults.runs > 0
    }

    pub fn report(&self, out: &mut impl Write) -> io::Result<()> {
        const MIB: u64 = 1 << 20;
        writeln!(out, "No fault found in {}.", counted(self.runs, "run"))?;
        let (time, run) = &self.slowest;
        writeln!(out, "Slowest run: {:.3} s, on {run}.", time.as_secs_f64())?;
        let (bytes, run) = &self.peak_memory;
        writeln!(out, "Peak memory: {} MiB, on {run}.", bytes.div_ceil(MIB))?;
        if self.has_form_fault() {
            let Tally {
                runs,
                first,
                first_run,
            } = &self.form_faults;
            writeln!(
                out,
                "\nBut a judge would refuse the form of {}, which --strict counts as a fault. On {first_run}, {first}",
                counted(*runs, "answer")
            )?;
        }
        if self.errors.runs > 0 {
            let Tally {
                runs,
                first,
                first_run,
            } = &self.errors;
            writeln!(
                out,
                "\nThe program wrote to standard error in {}. On {first_run}, that starts with:\n",
                counted(*runs, "run")
            )?;
            for line in first.iter().take(SHOWN_LINES) {
                writeln!(out, "    {line}")?;
            }
        }
        Ok(())
    }
}
