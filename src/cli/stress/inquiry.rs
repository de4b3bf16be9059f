//! Makes sure that a failure repeats, before and after its input is shrunk.

use std::time::{Duration, Instant};

use super::shrink::{self, Trial};
use super::tester::{Failure, FailureKind, Outcome, Tester};

/// A failure must repeat so many times, or for as long as one run may take.
const REPEATS: usize = 5;
/// Shrinking stops after this long, with the smallest input so far.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// A time-out on an input with more parts than this is taken for slowness, which a smaller input would only hide.
const MOST_PARTS_OF_A_HANG: usize = 1000;

/// How far a failing input was shrunk.
pub enum Shrunk {
    Fully,
    /// The time ran out, or the user interrupted.
    Partly,
    /// A smaller input would hide that the program is slow.
    NotForSlowness,
    /// The failure did not repeat.
    NotForChance,
    /// It repeated, but not on the smallest input on which it had shown.
    NotReliably,
}

/// Replaces a failure that repeats by one of the same kind, on an input that is as small as can be found.
pub fn shrink(tester: &Tester, failure: &mut Failure) -> anyhow::Result<Shrunk> {
    if !repeats(tester, failure)? {
        return Ok(Shrunk::NotForChance);
    }
    if matches!(failure.kind, FailureKind::TimeOut(_))
        && shrink::parts(&failure.case) > MOST_PARTS_OF_A_HANG
    {
        return Ok(Shrunk::NotForSlowness);
    }
    let (started, mut smallest) = (Instant::now(), None);
    let is_minimal = shrink::shrink(failure.case.clone(), &mut |candidate| {
        if started.elapsed() > SHRINKING_TIME {
            return Ok(Trial::Stop);
        }
        Ok(match tester.test(candidate)? {
            Outcome::Failed(smaller) if smaller.is_like(failure) => {
                smallest = Some(*smaller);
                Trial::StillFails
            }
            Outcome::Interrupted => Trial::Stop,
            _ => Trial::Passes,
        })
    })?;
    if let Some(smallest) = smallest {
        if !repeats(tester, &smallest)? {
            return Ok(Shrunk::NotReliably);
        }
        *failure = smallest;
    }
    Ok(if is_minimal && !tester.program.is_interrupted() {
        Shrunk::Fully
    } else {
        Shrunk::Partly
    })
}

/// Whether the program fails on the same input each time that it is run again.
fn repeats(tester: &Tester, failure: &Failure) -> anyhow::Result<bool> {
    let started = Instant::now();
    for _ in 0..REPEATS {
        match tester.test(&failure.case)? {
            Outcome::Passed(_) => return Ok(false),
            Outcome::Failed(_) if started.elapsed() < tester.program.timeout => {}
            Outcome::Failed(_) | Outcome::Interrupted => break,
        }
    }
    Ok(true)
}
