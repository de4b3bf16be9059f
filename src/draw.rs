//! Random choices that a seed repeats on every machine.
//!
//! `fastrand` draws a `usize` in one way on 64-bit machines and in another on 32-bit ones, also inside its methods that
//! choose and shuffle. These functions draw a `u64`, which gives everywhere what those give on 64 bits.

use std::ops::RangeInclusive;

use fastrand::Rng;

pub fn count(rng: &mut Rng, range: RangeInclusive<usize>) -> usize {
    rng.u64(*range.start() as u64..=*range.end() as u64) as usize
}

/// The list must not be empty.
pub fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[count(rng, 0..=choices.len() - 1)]
}

/// So many different numbers from 1 to `last`, by reservoir sampling.
pub fn different(rng: &mut Rng, amount: u8, last: u64) -> Vec<u64> {
    let mut chosen: Vec<u64> = (1..=amount.into()).collect();
    for number in u64::from(amount) + 1..=last {
        if let Some(replaced) = chosen.get_mut(rng.u64(..number) as usize) {
            *replaced = number;
        }
    }
    chosen
}
