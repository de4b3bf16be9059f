//! The vector kernel: one algorithm for every processor.
//!
//! # Layout
//!
//! The fallen sticks of a position are its address:
//!
//! ```text
//!   stick   23 ......... 17  16 ............. 7  6 ..... 4  3 ...... 0
//!          +---------------+-------------------+----------+----------+
//!          |  tile (128)   |   group (1,024)   | block (8)| lane (16)|
//!          +---------------+-------------------+----------+----------+
//!            one task        halved recursively  registers  one shuffle
//!
//!   block  | 16 lanes: Alice has just moved here | 16 lanes: Bob has just moved here |     32 bytes
//! ```
//!
//! A finished byte is the value of *having moved* to its position, with the rules that end the game folded in. Larger
//! is better: a loss in `t` turns is `t`, a win in `t` is `255 - t`, and 0 is "no move seen yet". Until it is finished,
//! the same byte collects the maximum over the moves *from* its position. A move only sets bits of the address, so for
//! a whole block it is one load, one shuffle and one maximum.
//!
//! Empty moves are left out. While a stick stands some rotation hits it, and no move is worse than an empty one.
//!
//! # Method
//!
//! A *cube* is an aligned run of groups. Halving it splits the positions by one stick, and the sorted moves into those
//! that spare the stick and those that hit it.
//!
//! ```text
//! solve(cube, moves):                           gather(from, into, moves):
//!     solve(down half, all moves, merged)           few moves: for each group, for each move, take the maximum
//!     gather(down half, up half, hitting)           otherwise:
//!     solve(up half, sparing)                           gather(from's down half, shared, hitting)
//!                                                       fold shared into both halves of into
//!                                                       gather(from's half, into's half, sparing), for both halves
//! ```
//!
//! Where a stick is down, moves that differ only in it merge. Moves that hit a stick land in the same place whether it
//! stood or not, so they are done once for both halves. The recursion also keeps the work within the caches.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use crate::player::Player;
use crate::sticks::{Monitor, Outcome, Stick};

pub(super) const LANE_STICKS: usize = 4;
/// The sticks that address a position within a group, and within a tile.
const GROUP_STICKS: usize = LANE_STICKS + 3;
const TILE_STICKS: usize = 17;
pub(super) const TILE_GROUPS: usize = 1 << (TILE_STICKS - GROUP_STICKS);
pub(super) const TILES: usize = 1 << (Stick::COUNT - TILE_STICKS);

/// With fewer moves than this, sharing work between halves costs more than it saves.
const WORTH_SHARING: usize = 48;

type Block = [u8; 32];
pub(super) type Group = [Block; 8];

const LOSS_AT_ONCE: u8 = 1;
const WIN_AT_ONCE: u8 = u8::MAX - 1;

/// The value for `mover` of having moved to the position with the sticks `down`.
pub(super) fn look_up(values: &[u8], down: u32, mover: Player) -> Outcome {
    let down = down as usize;
    match values[(down >> LANE_STICKS) * size_of::<Block>() + 16 * mover as usize + down % 16] {
        loss @ ..128 => Outcome { winner: mover.opponent(), turns: loss },
        win => Outcome { winner: mover, turns: u8::MAX - win },
    }
}

/// A block-sized constant, aligned so that loading it never straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes(Block);

impl Lanes {
    /// From each byte's half and lane.
    fn new(byte: impl Fn(usize, u32) -> u8) -> Lanes {
        Lanes(std::array::from_fn(|index| byte(index / 16, index as u32 % 16)))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }
}

/// What every tile of one solve shares.
pub(super) struct Job<'a> {
    level: Level,
    /// Alice's sticks and Bob's, without the lane sticks.
    owned_above_lanes: [u32; 2],
    hits: &'a [u32],
    /// Per group, a bit for each block that can be reached.
    reachable: &'a [u8],
    monitor: &'a Monitor,
    /// By a move's lane sticks: the lane where it lands, and all ones where it fells one of them.
    lands: [Lanes; 16],
    fells: [Lanes; 16],
    /// By whose sticks above the lanes are all down, a bit each: the bounds that pin the lanes where the game is over.
    floor: [Lanes; 4],
    ceiling: [Lanes; 4],
}

/// Working memory, of which each level of a recursion takes a part and hands on the rest.
struct Scratch<'a> {
    groups: &'a mut [Group],
    reachable: &'a mut [u8],
}

impl<'a> Job<'a> {
    pub(super) fn new(level: Level, alice: u32, hits: &'a [u32], reachable: &'a [u8], monitor: &'a Monitor) -> Job<'a> {
        let owned = [alice, !alice & ((1 << Stick::COUNT) - 1)];
        let bound = |otherwise: u8| {
            std::array::from_fn(|gone| {
                Lanes::new(|mover, lane| {
                    let all_down = |player: usize| gone >> player & 1 == 1 && owned[player] & 15 & !lane == 0;
                    match (all_down(1 - mover), all_down(mover)) {
                        (true, _) => LOSS_AT_ONCE,
                        (false, true) => WIN_AT_ONCE,
                        (false, false) => otherwise,
                    }
                })
            })
        };
        Job {
            level,
            owned_above_lanes: owned.map(|sticks| sticks & !15),
            hits,
            reachable,
            monitor,
            lands: std::array::from_fn(|hit| Lanes::new(|_, lane| lane as u8 | hit as u8)),
            fells: std::array::from_fn(|hit| Lanes::new(|_, lane| if hit as u32 & !lane == 0 { 0 } else { u8::MAX })),
            floor: bound(0),
            ceiling: bound(u8::MAX),
        }
    }

    /// Fills a zeroed tile. `finished` must hold every tile in which more sticks are down.
    pub(super) fn solve_tile(&self, index: usize, tile: &mut [Group], finished: &[&[Group]]) {
        let reachable = &self.reachable[index * TILE_GROUPS..][..TILE_GROUPS];
        if !any(reachable) {
            return;
        }
        let down = (index << TILE_STICKS) as u32;
        let mut moves: Vec<u32> = self.hits.iter().map(|hit| hit & !down).collect();
        moves.sort(); // The stable sort merges the runs that are already in order.
        moves.dedup();
        let (inside, leaving) = moves.split_at(moves.partition_point(|hit| hit >> TILE_STICKS == 0));

        let room = if moves.len() < WORTH_SHARING { 0 } else { TILE_GROUPS };
        let (mut groups, mut masks) = (vec![Group::default(); room], vec![0; room]);
        let scratch = &mut Scratch { groups: &mut groups, reachable: &mut masks };
        let mut merged = vec![0; inside.len() * (TILE_STICKS - GROUP_STICKS)];
        dispatch!(self.level, simd => {
            for moves in leaving.chunk_by(|a, b| a >> TILE_STICKS == b >> TILE_STICKS) {
                let from = finished[index | moves[0] as usize >> TILE_STICKS];
                self.gather(simd, from, tile, reachable, moves, scratch);
            }
            self.solve(simd, tile, down, inside, &mut merged, scratch);
        });
    }

    /// Finishes the cube that starts at the position `down`. The moves that leave the cube have been gathered into
    /// it, and `moves` are the rest.
    fn solve<S: Simd>(
        &self,
        simd: S,
        cube: &mut [Group],
        down: u32,
        moves: &[u32],
        merged: &mut [u32],
        scratch: &mut Scratch,
    ) {
        let reachable = &self.reachable[down as usize >> GROUP_STICKS..][..cube.len()];
        if !any(reachable) || self.monitor.is_cancelled() {
            return;
        }
        if let [group] = cube {
            return simd.vectorize(
                #[inline(always)]
                || self.finish(simd, group, down, reachable[0], moves),
            );
        }
        let half = cube.len() / 2;
        let stick = (half << GROUP_STICKS) as u32;
        let (up_half, down_half) = cube.split_at_mut(half);
        let (sparing, hitting) = moves.split_at(moves.partition_point(|hit| hit & stick == 0));
        let count = merge(sparing, hitting, stick, merged);
        let (all, rest) = merged.split_at_mut(count);
        self.solve(simd, down_half, down | stick, all, rest, scratch);
        self.gather(simd, down_half, up_half, &reachable[..half], hitting, scratch);
        self.solve(simd, up_half, down, sparing, merged, scratch);
    }

    /// Raises each reachable position of `into` to the best that `moves` find in the finished cube `from`. The moves
    /// are sorted, and agree on all sticks beyond the cube.
    fn gather<S: Simd>(
        &self,
        simd: S,
        from: &[Group],
        into: &mut [Group],
        reachable: &[u8],
        moves: &[u32],
        scratch: &mut Scratch,
    ) {
        if moves.is_empty() || self.monitor.is_cancelled() {
            return;
        }
        if moves.len() < WORTH_SHARING || into.len() == 1 {
            return simd.vectorize(
                #[inline(always)]
                || self.gather_directly(simd, from, into, reachable, moves),
            );
        }
        if !any(reachable) {
            return;
        }
        let half = into.len() / 2;
        let (sparing, hitting) = moves.split_at(moves.partition_point(|&hit| hit as usize >> GROUP_STICKS & half == 0));
        let (from_up, from_down) = from.split_at(half);
        let (into_up, into_down) = into.split_at_mut(half);
        let (reachable_up, reachable_down) = reachable.split_at(half);

        let (shared, groups) = scratch.groups.split_at_mut(half);
        let (either, masks) = scratch.reachable.split_at_mut(half);
        let scratch = &mut Scratch { groups, reachable: masks };
        if !hitting.is_empty() {
            shared.fill(Group::default());
            for ((either, up), down) in either.iter_mut().zip(reachable_up).zip(reachable_down) {
                *either = up | down;
            }
            self.gather(simd, from_down, shared, either, hitting, scratch);
            simd.vectorize(
                #[inline(always)]
                || {
                    raise(simd, into_up, shared);
                    raise(simd, into_down, shared);
                },
            );
        }
        self.gather(simd, from_down, into_down, reachable_down, sparing, scratch);
        self.gather(simd, from_up, into_up, reachable_up, sparing, scratch);
    }

    /// The inner loop. A group's eight maxima stay in registers during its pass over the moves.
    #[inline(always)]
    fn gather_directly<S: Simd>(&self, simd: S, from: &[Group], into: &mut [Group], reachable: &[u8], moves: &[u32]) {
        let last = from.len() - 1;
        for (index, (group, &blocks)) in into.iter_mut().zip(reachable).enumerate() {
            if blocks == 0 {
                continue;
            }
            let mut best = [u8x32::splat(simd, 0); 8];
            for block in 0..8 {
                best[block] = u8x32::load_array_ref(simd, &group[block]);
            }
            for &hit in moves {
                let hit = hit as usize;
                let source = &from[(index | hit >> GROUP_STICKS) & last];
                let lands = self.lands[hit % 16].load(simd);
                // With the block sticks constant, blocks that land in the same place share a load and a shuffle.
                match (hit >> LANE_STICKS) % 8 {
                    0 => take::<S, 0>(simd, &mut best, source, lands),
                    1 => take::<S, 1>(simd, &mut best, source, lands),
                    2 => take::<S, 2>(simd, &mut best, source, lands),
                    3 => take::<S, 3>(simd, &mut best, source, lands),
                    4 => take::<S, 4>(simd, &mut best, source, lands),
                    5 => take::<S, 5>(simd, &mut best, source, lands),
                    6 => take::<S, 6>(simd, &mut best, source, lands),
                    _ => take::<S, 7>(simd, &mut best, source, lands),
                }
            }
            for block in 0..8 {
                best[block].store_array(&mut group[block]);
            }
        }
    }

    /// Plays the moves that stay within a group, and turns its maxima into finished values.
    #[inline(always)]
    fn finish<S: Simd>(&self, simd: S, group: &mut Group, down: u32, reachable: u8, moves: &[u32]) {
        // By where they land: for each set of block sticks, a bit for each set of lane sticks that comes with it.
        let mut lane_hits = [0_u16; 8];
        for &hit in moves {
            lane_hits[(hit as usize >> LANE_STICKS) % 8] |= 1 << (hit % 16);
        }
        // Blocks that do not depend on each other are neighbors here, so that the processor can overlap them.
        for block in [7, 6, 5, 3, 4, 2, 1, 0] {
            if reachable >> block & 1 == 0 {
                continue;
            }
            let mut from_here = [0_u16; 8];
            for sticks in 0..8 {
                from_here[sticks | block] |= lane_hits[sticks];
            }
            let staying = std::mem::take(&mut from_here[block]) & !1;
            let mut outside = u8x32::load_array_ref(simd, &group[block]);
            for target in block + 1..8 {
                let source = u8x32::load_array_ref(simd, &group[target]);
                for hit in members(from_here[target]) {
                    outside = outside.max(source.swizzle_dyn_within_blocks(self.lands[hit].load(simd)));
                }
            }

            let down = down | (block << LANE_STICKS) as u32;
            let [alice, bob] = self.owned_above_lanes.map(|owned| usize::from(owned & !down == 0));
            let bounds = (self.floor[alice | bob << 1].load(simd), self.ceiling[alice | bob << 1].load(simd));
            // Each round settles the lanes that are one more move from leaving the block. No move fells twice.
            let mut values = having_moved(outside, bounds);
            for _ in 0..staying.count_ones().min(LANE_STICKS as u32) {
                let mut best = outside;
                for hit in members(staying) {
                    best = best
                        .max(values.swizzle_dyn_within_blocks(self.lands[hit].load(simd)) & self.fells[hit].load(simd));
                }
                values = having_moved(best, bounds);
            }
            values.store_array(&mut group[block]);
        }
    }
}

/// One move, with the block sticks `HIT`, for a whole group.
#[inline(always)]
fn take<S: Simd, const HIT: usize>(simd: S, best: &mut [u8x32<S>; 8], source: &Group, lands: u8x32<S>) {
    for block in 0..8 {
        best[block] =
            best[block].max(u8x32::load_array_ref(simd, &source[block | HIT]).swizzle_dyn_within_blocks(lands));
    }
}

/// From each player's best move in a position to the other's value of having moved there: the opposite result, one
/// turn longer, unless the game is over.
#[inline(always)]
fn having_moved<S: Simd>(best: u8x32<S>, (floor, ceiling): (u8x32<S>, u8x32<S>)) -> u8x32<S> {
    let (alice, bob) = best.split();
    let opposite = !bob.combine(alice);
    // -1 for a win and +1 for a loss.
    let longer = (opposite.cast_signed().simd_lt(0).to_vector() | 1).cast_unsigned();
    (opposite + longer).max(floor).min(ceiling)
}

#[inline(always)]
fn raise<S: Simd>(simd: S, into: &mut [Group], to: &[Group]) {
    for (block, other) in into.as_flattened_mut().iter_mut().zip(to.as_flattened()) {
        u8x32::load_array_ref(simd, block).max(u8x32::load_array_ref(simd, other)).store_array(block);
    }
}

/// Writes the sorted union of `sparing` and of `hitting` without `stick`, and returns its length.
fn merge(sparing: &[u32], hitting: &[u32], stick: u32, merged: &mut [u32]) -> usize {
    let (mut spared, mut hit, mut count) = (0, 0, 0);
    while spared < sparing.len() || hit < hitting.len() {
        let a = sparing.get(spared).map_or(u32::MAX, |&bits| bits);
        let b = hitting.get(hit).map_or(u32::MAX, |&bits| bits ^ stick);
        merged[count] = a.min(b);
        spared += usize::from(a <= b);
        hit += usize::from(b <= a);
        count += 1;
    }
    count
}

#[inline(always)]
fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % 16);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Looks from the end, where more sticks are down and more is reachable.
fn any(reachable: &[u8]) -> bool {
    reachable.iter().rev().any(|&blocks| blocks != 0)
}
