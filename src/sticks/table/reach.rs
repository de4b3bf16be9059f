//! Which blocks of the table a game can reach: the unions of the moves' parts above the lane sticks.

use super::kernel::LANE_STICKS;
use crate::sticks::ring::BITS_WITH_STICK;
use crate::sticks::{Monitor, Stick};

const BLOCKS: usize = 1 << (Stick::COUNT - LANE_STICKS);

/// One bit per block, and so one byte per group. `hits` must be in ascending order.
pub(super) fn blocks(hits: &[u32], monitor: &Monitor) -> Vec<u8> {
    let mut words = vec![0_u64; BLOCKS / 64];
    words[0] = 1;
    for part in hits.iter().map(|&hit| hit as usize >> LANE_STICKS) {
        let (word_part, bit_part) = (part / 64, part % 64);
        // A union of earlier moves adds nothing. Its subsets all came before it, so this skips most moves.
        if words[word_part] >> bit_part & 1 == 1 || monitor.is_cancelled() {
            continue;
        }
        // Neither this move nor an earlier one has a stick beyond this many words.
        for index in 0..(word_part + 1).next_power_of_two() {
            let mut word = words[index];
            if word == 0 {
                continue;
            }
            for (stick, down) in BITS_WITH_STICK.into_iter().enumerate() {
                if bit_part >> stick & 1 == 1 {
                    word = (word | word << (1 << stick)) & down;
                }
            }
            words[index | word_part] |= word;
        }
    }
    words.into_iter().flat_map(u64::to_le_bytes).collect()
}
