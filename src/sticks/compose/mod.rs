//! Composing puzzles to order.
//!
//! Random puzzles seldom meet a demanding wish, so the composer climbs: it changes a puzzle a little, and keeps the
//! change unless that leads further from the wishes. When a climb stops making headway, another begins.

mod distance;
mod draft;
#[cfg(test)]
mod tests;
mod wishes;

pub use self::wishes::{WishError, Wishes};

use fastrand::Rng;

use self::distance::Distance;
use self::draft::Draft;
use self::wishes::Family;
use crate::sticks::{Monitor, Puzzle, SolveError, Solver};

/// A climb is given up after this many tries that bring it no nearer than it has been.
const PATIENCE: u64 = 200;
/// A climb starts from the most promising of up to this many random drafts.
const STARTS_WEIGHED: usize = 200;
/// The first few of them are left to chance, and the others favor the wished winner.
const FAIR_STARTS: usize = 20;

/// Looks for puzzles that meet some [`Wishes`].
///
/// The same wishes and seed give the same puzzles on every machine, however often the work is cancelled and resumed.
#[derive(Clone, Debug)]
pub struct Composer {
    wishes: Wishes,
    /// Never empty.
    families: Vec<Family>,
    rng: Rng,
    climb: Option<Climb>,
    tries: u64,
    /// The puzzle that has missed the wishes by the least, with its distance.
    nearest: Option<(Puzzle, usize)>,
}

/// Where a climb stands.
#[derive(Clone, Debug)]
struct Climb {
    /// An index into the composer's families.
    family: usize,
    draft: Draft,
    distance: usize,
    /// The least distance that it has had.
    record: usize,
    /// The number of the try that set the record.
    record_try: u64,
}

impl Composer {
    /// A composer that has tried nothing yet. Wishes that are known to contradict each other are refused; others may
    /// still be impossible, and then it looks until it is cancelled.
    pub fn new(wishes: &Wishes, seed: u64) -> Result<Composer, WishError> {
        Ok(Composer {
            families: wishes.families()?,
            wishes: wishes.clone(),
            rng: Rng::with_seed(seed),
            climb: None,
            tries: 0,
            nearest: None,
        })
    }

    /// Tries one puzzle, and returns it if it meets the wishes. Later steps look for another. One that fails changes
    /// nothing.
    pub fn step(&mut self, monitor: &Monitor) -> Result<Option<Puzzle>, SolveError> {
        let mut rng = self.rng.clone();
        let (climb, limit) = match &self.climb {
            Some(climb) if self.tries - climb.record_try < PATIENCE => {
                let draft = climb.draft.changed(&self.families[climb.family], &mut rng);
                // A change for the worse may be kept too. Each unit of distance halves its chance.
                let slack = rng.u32(..).leading_zeros() as usize;
                (Climb { draft, ..*climb }, climb.distance + slack)
            }
            _ => (self.new_climb(&mut rng, monitor)?, usize::MAX),
        };
        let puzzle = climb.draft.puzzle(&self.families[climb.family]);
        let distance = distance::within(limit, &puzzle, &self.wishes, monitor)?;
        self.rng = rng;
        self.tries += 1;
        match distance {
            Some(distance) if distance.result == 0 => {
                self.climb = None;
                return Ok(Some(puzzle));
            }
            Some(distance) => self.move_to(climb, puzzle, distance),
            None => {}
        }
        Ok(None)
    }

    /// A climb whose draft is not solved yet.
    fn new_climb(&self, rng: &mut Rng, monitor: &Monitor) -> Result<Climb, SolveError> {
        let index = rng.u32(..self.families.len() as u32) as usize;
        let family = &self.families[index];
        let mut weighed_draft = |number: usize| {
            let mut draft = Draft::random(family, rng);
            if let Some(winner) = self.wishes.implied_winner()
                && number >= FAIR_STARTS
            {
                draft = draft.favoring(winner, family, rng);
            }
            let mut solver = Solver::new(&draft.puzzle(family), monitor);
            distance::of_race(&mut solver, &self.wishes).map(|race| (draft, race))
        };
        let (mut best, mut least) = weighed_draft(0)?;
        for number in 1..STARTS_WEIGHED {
            if least == 0 {
                break;
            }
            let (draft, race) = weighed_draft(number)?;
            if race < least {
                (best, least) = (draft, race);
            }
        }
        Ok(Climb {
            family: index,
            draft: best,
            distance: usize::MAX,
            record: usize::MAX,
            record_try: self.tries,
        })
    }

    /// Goes on from a climb's draft, which is this puzzle and misses a wish.
    fn move_to(&mut self, mut climb: Climb, puzzle: Puzzle, distance: Distance) {
        climb.distance = distance.total();
        if climb.distance < climb.record {
            (climb.record, climb.record_try) = (climb.distance, self.tries);
        }
        self.climb = Some(climb);
        let least = self.nearest.as_ref().map_or(usize::MAX, |&(_, it)| it);
        if distance.result < least {
            self.nearest = Some((puzzle, distance.result));
        }
    }

    /// How many puzzles it has tried.
    pub fn tries(&self) -> u64 {
        self.tries
    }

    /// Of the puzzles that it has solved and that miss a wish, the one that comes nearest.
    pub fn nearest(&self) -> Option<&Puzzle> {
        self.nearest.as_ref().map(|(puzzle, _)| puzzle)
    }
}
