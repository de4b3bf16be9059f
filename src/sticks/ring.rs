//! The ring's geometry: a stick, a set of sticks, a rotation.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

/// The 64 bits of a word can stand for the sets of six sticks. For each of these sticks, the bits whose set has it.
pub(super) const BITS_WITH_STICK: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// One of the 24 sticks, numbered clockwise from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stick(u8);

impl Stick {
    /// How many sticks the ring has.
    pub const COUNT: usize = 24;

    /// Every stick, in order.
    pub fn all() -> impl Iterator<Item = Stick> + Clone {
        (0..Stick::COUNT as u8).map(Stick)
    }

    /// Its number, from 0 to 23.
    #[inline]
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// The stick this many places further clockwise, or counterclockwise if negative.
    #[must_use]
    pub fn turned(self, places: i8) -> Stick {
        Stick(around(self.0, places))
    }
}

/// How far a pattern is turned clockwise, from 0 to 23 places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rotation(u8);

impl Rotation {
    /// The rotation by this many places, if that is less than 24.
    pub fn new(places: usize) -> Option<Rotation> {
        (places < Stick::COUNT).then_some(Rotation(places as u8))
    }

    /// Every rotation, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Rotation> + Clone {
        (0..Stick::COUNT as u8).map(Rotation)
    }

    /// The number of places.
    pub fn places(self) -> usize {
        self.0.into()
    }

    /// The rotation this many places further clockwise, or counterclockwise if negative.
    #[must_use]
    pub fn turned(self, places: i8) -> Rotation {
        Rotation(around(self.0, places))
    }
}

fn around(from: u8, places: i8) -> u8 {
    (i16::from(from) + i16::from(places)).rem_euclid(Stick::COUNT as i16) as u8
}

/// A set of sticks. It displays as their numbers: `0 2 22`.
///
/// ```
/// use ringnim::sticks::{Rotation, Stick, Sticks};
///
/// let first_three: Sticks = Stick::all().take(3).collect();
/// assert_eq!(first_three.rotated(Rotation::default().turned(-1)).to_string(), "0 1 23");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sticks(
    /// Bit `i` is stick `i`; the top eight bits are zero.
    pub(super) u32,
);

impl Sticks {
    /// No stick.
    pub const NONE: Sticks = Sticks(0);
    /// The whole ring.
    pub const ALL: Sticks = Sticks((1 << Stick::COUNT) - 1);

    /// Whether the set has this stick.
    pub fn contains(self, stick: Stick) -> bool {
        self.0 >> stick.0 & 1 == 1
    }

    /// How many sticks the set has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no stick.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The sticks, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Stick> + Clone {
        let lowest_removed = |bits: &u32| Some(bits & bits.wrapping_sub(1));
        std::iter::successors(Some(self.0), lowest_removed)
            .take_while(|&bits| bits != 0)
            .map(|bits| Stick(bits.trailing_zeros() as u8))
    }

    /// The set turned clockwise.
    #[must_use]
    #[inline]
    pub fn rotated(self, by: Rotation) -> Sticks {
        Sticks(self.0 << by.0 | self.0 >> (Stick::COUNT as u8 - by.0)) & Sticks::ALL
    }

    /// The set together with its rotations by every multiple of `period`.
    #[must_use]
    pub fn repeated(self, period: usize) -> Sticks {
        let starts = Rotation::all().step_by(period.max(1));
        starts.fold(self, |all, start| all | self.rotated(start))
    }

    /// One character per stick, from stick 0 on: `inside` for those in the set and `outside` for the rest.
    pub fn spell(self, inside: char, outside: char) -> String {
        let letter = |stick: Stick| [outside, inside][usize::from(self.contains(stick))];
        Stick::all().map(letter).collect()
    }
}

impl From<Stick> for Sticks {
    fn from(stick: Stick) -> Sticks {
        Sticks(1 << stick.0)
    }
}

impl FromIterator<Stick> for Sticks {
    fn from_iter<I: IntoIterator<Item = Stick>>(sticks: I) -> Sticks {
        sticks
            .into_iter()
            .fold(Sticks::NONE, |set, stick| set | stick.into())
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $operator for Sticks {
            type Output = Sticks;

            #[inline]
            fn $method(self, other: Sticks) -> Sticks {
                let ($a, $b) = (self.0, other.0);
                Sticks($bits)
            }
        }
    };
}

set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);

impl Not for Sticks {
    type Output = Sticks;

    #[inline]
    fn not(self) -> Sticks {
        Sticks::ALL - self
    }
}

impl fmt::Display for Sticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.iter().map(|stick| stick.0.to_string()).collect();
        f.pad(&numbers.join(" "))
    }
}

impl fmt::Debug for Sticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell('1', '.'))
    }
}
