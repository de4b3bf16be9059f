//! What a stress test has seen of the runs that passed.

use std::io::{self, Write};
use std::time::Duration;

use ringnim::text::counted;

use super::findings::{SHOWN_LINES, error_lines};
use super::launcher::End;
use super::process::Run;

#[derive(Default)]
pub struct Seen {
    runs: u64,
    /// Each with the run on which it was seen.
    slowest: (Duration, String),
    peak_memory: (u64, String),
    /// How many runs have shown each, and a sentence about the first.
    errors: (u64, String),
    form_faults: (u64, String),
}

impl Seen {
    pub fn add(&mut self, run: &Run, form_fault: Option<String>, input_name: &str) {
        self.runs += 1;
        let name = format!("run {} ({input_name})", self.runs);
        let errors = error_lines(&run.errors.start);
        if !errors.is_empty() {
            let start = errors[..errors.len().min(SHOWN_LINES)].concat();
            tally(
                &mut self.errors,
                format!("On {name}, that starts with:\n\n{start}"),
            );
        }
        if let Some(fault) = form_fault {
            tally(&mut self.form_faults, format!("On {name}, {fault}"));
        }
        if run.time >= self.slowest.0 {
            self.slowest = (run.time, name.clone());
        }
        if let End::Finished { peak_memory } = run.end
            && peak_memory >= self.peak_memory.0
        {
            self.peak_memory = (peak_memory, name);
        }
    }

    pub fn report(&self, out: &mut impl Write) -> io::Result<()> {
        const MIB: u64 = 1 << 20;
        writeln!(out, "No fault found in {}.", counted(self.runs, "run"))?;
        let (time, run) = &self.slowest;
        writeln!(out, "Slowest run: {:.3} s, on {run}.", time.as_secs_f64())?;
        let (bytes, run) = &self.peak_memory;
        writeln!(out, "Peak memory: {} MiB, on {run}.", bytes.div_ceil(MIB))?;
        if let &(count @ 1.., ref first) = &self.form_faults {
            let answers = counted(count, "answer");
            writeln!(
                out,
                "\nBut a judge would refuse the form of {answers}, which --strict counts as a fault. {first}"
            )?;
        }
        if let &(count @ 1.., ref first) = &self.errors {
            let runs = counted(count, "run");
            write!(
                out,
                "\nThe program wrote to standard error in {runs}. {first}"
            )?;
        }
        Ok(())
    }
}

fn tally((count, first): &mut (u64, String), sentence: String) {
    if *count == 0 {
        *first = sentence;
    }
    *count += 1;
}
