//! Ways to name the colors of a script. Each but the first gives names that some careless comparison takes for equal.

use ringnim::chess::Layout;

/// The largest color of the contest layout, whose colors are numbers.
const LARGEST_NUMBER: u64 = 1_000_000_000;

#[derive(Clone, Copy)]
pub enum Naming {
    SmallNumbers,
    LargeNumbers,
    /// Numbers that agree in as many of their low bits as they can.
    RoundNumbers,
    /// Numbers that agree in their low 64 bits.
    HugeNumbers,
    /// Words that differ only in their middle.
    LongWords,
    /// The color's number in binary, with one of these syllables for each digit.
    Syllables([&'static str; 2]),
}

impl Naming {
    pub fn all_for(layout: Layout) -> &'static [Naming] {
        const NUMBERS: usize = 3;
        const ALL: [Naming; 9] = [
            Naming::SmallNumbers,
            Naming::LargeNumbers,
            Naming::RoundNumbers,
            Naming::HugeNumbers,
            Naming::LongWords,
            // The same but for their case.
            Naming::Syllables(["red", "Red"]),
            // The same letters in another order.
            Naming::Syllables(["ab", "ba"]),
            // The same polynomial hash, with the usual factors 31 and 33.
            Naming::Syllables(["Aa", "BB"]),
            Naming::Syllables(["Ab", "BA"]),
        ];
        match layout {
            Layout::Contest => &ALL[..NUMBERS],
            _ => &ALL,
        }
    }

    /// The name of the color with this number, from 1 to `count`.
    pub fn name(self, number: u64, count: u64) -> String {
        const SHARED_END: &str = "ultramarineultramarineultramarine";
        let (index, bits) = (number - 1, count.next_power_of_two().ilog2().max(1));
        match self {
            Naming::SmallNumbers => number.to_string(),
            Naming::LargeNumbers => (LARGEST_NUMBER - index).to_string(),
            Naming::RoundNumbers => ((index << (LARGEST_NUMBER.ilog2() - bits)) + 1).to_string(),
            Naming::HugeNumbers => ((u128::from(number) << u64::BITS) + 1).to_string(),
            Naming::LongWords => format!("{SHARED_END}{number}{SHARED_END}"),
            Naming::Syllables(syllables) => (0..bits)
                .map(|bit| syllables[usize::from(index >> bit & 1 == 1)])
                .collect(),
        }
    }
}
