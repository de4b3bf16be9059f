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
//! A small cube is solved group by group instead, and a group block by block. Moves that stay within a block take up
//! to four rounds, one for each lane stick.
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
const WORTH_SHARING: usize = 64;
/// With fewer moves than this landing in a tile, they do not get a pass of their own.
const WORTH_A_PASS: usize = WORTH_SHARING / 4;
/// With this many moves, even a small cube is halved.
const WORTH_HALVING: usize = 2 * WORTH_SHARING;
/// The inner loop keeps sets of moves as the bits of one word.
const BATCH: usize = u64::BITS as usize;
/// A cube of this many groups is no longer halved: merging its moves would cost more than playing some twice.
const SMALL_CUBE: usize = 32;

/// The positions in half a block, and the blocks in a group.
const LANES: usize = 1 << LANE_STICKS;
const BLOCKS: usize = 1 << (GROUP_STICKS - LANE_STICKS);
/// The lane sticks, as a set.
const LANE_MASK: u32 = LANES as u32 - 1;

type Block = [u8; 2 * LANES];
pub(super) type Group = [Block; BLOCKS];

/// Some moves by the lane sticks that they hit: a bit for each set of lane sticks.
type LaneMoves = u16;
/// The move that hits no lane stick, and the four that hit one.
const NO_LANE_STICK: LaneMoves = 1;
const ONE_LANE_STICK: LaneMoves = 1 << 0b0001 | 1 << 0b0010 | 1 << 0b0100 | 1 << 0b1000;

const LOSS_AT_ONCE: u8 = 1;
const WIN_AT_ONCE: u8 = u8::MAX - 1;
/// Wins are the values with the top bit set.
const LEAST_WIN: u8 = 1 << 7;

/// The value for `mover` of having moved to the position with the sticks `down`.
pub(super) fn look_up(values: &[u8], down: u32, mover: Player) -> Outcome {
    let down = down as usize;
    match values[(down >> LANE_STICKS) * size_of::<Block>() + LANES * mover as usize + down % LANES]
    {
        loss @ ..LEAST_WIN => Outcome {
            winner: mover.opponent(),
            turns: loss,
        },
        win => Outcome {
            winner: mover,
            turns: u8::MAX - win,
        },
    }
}

/// A block-sized constant, aligned so that loading it never straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes(Block);

impl Lanes {
    /// From each byte's half and lane.
    fn new(byte: impl Fn(usize, u32) -> u8) -> Lanes {
        Lanes(std::array::from_fn(|index| {
            byte(index / LANES, (index % LANES) as u32)
        }))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }

    /// Takes each byte from the lane of `block` that this constant names.
    #[inline(always)]
    fn pick_from<S: Simd>(&self, block: u8x32<S>) -> u8x32<S> {
        block.swizzle_dyn_within_blocks(self.load(block.simd))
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
    lands: [Lanes; LANES],
    fells: [Lanes; LANES],
    /// By the lane sticks that can be felled alone: where each lane's nth such move lands, or its last if it has fewer.
    nth_single: [[Lanes; LANE_STICKS]; LANES],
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
    pub(super) fn new(
        level: Level,
        alice: u32,
        hits: &'a [u32],
        reachable: &'a [u8],
        monitor: &'a Monitor,
    ) -> Job<'a> {
        let owned = [alice, !alice & ((1 << Stick::COUNT) - 1)];
        let bound = |otherwise: u8| {
            std::array::from_fn(|gone| {
                Lanes::new(|mover, lane| {
                    let all_down = |player: usize| {
                        gone >> player & 1 == 1 && owned[player] & LANE_MASK & !lane == 0
                    };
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
            owned_above_lanes: owned.map(|sticks| sticks & !LANE_MASK),
            hits,
            reachable,
            monitor,
            lands: std::array::from_fn(|hit| Lanes::new(|_, lane| lane as u8 | hit as u8)),
            fells: std::array::from_fn(|hit| {
                Lanes::new(|_, lane| if hit as u32 & !lane == 0 { 0 } else { u8::MAX })
            }),
            nth_single: std::array::from_fn(|singles| {
                let nth = |lane: u32, n: usize| {
                    members(singles as u32 & !lane)
                        .take(n + 1)
                        .last()
                        .map_or(0, |stick| 1 << stick)
                };
                std::array::from_fn(|n| Lanes::new(|_, lane| lane as u8 | nth(lane, n)))
            }),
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
        let (inside, leaving) =
            moves.split_at(moves.partition_point(|hit| hit >> TILE_STICKS == 0));

        let room = if moves.len() < WORTH_SHARING {
            0
        } else {
            TILE_GROUPS
        };
        let (mut groups, mut masks) = (vec![Group::default(); room], vec![0; room]);
        let scratch = &mut Scratch {
            groups: &mut groups,
            reachable: &mut masks,
        };
        let mut merged = vec![0; inside.len() * (TILE_STICKS - GROUP_STICKS)];
        dispatch!(self.level, simd => {
            // Tiles that few moves land in are gathered in one pass.
            let mut scattered = Vec::new();
            for moves in leaving.chunk_by(|a, b| a >> TILE_STICKS == b >> TILE_STICKS) {
                let from = finished[index | moves[0] as usize >> TILE_STICKS];
                if moves.len() < WORTH_A_PASS {
                    let from: &[Group; TILE_GROUPS] = from.try_into().expect("tiles are equally large");
                    scattered.extend(moves.iter().map(|&hit| (from, hit)));
                } else {
                    self.gather(simd, from, tile, reachable, moves, scratch);
                }
            }
            for moves in scattered.chunks(BATCH) {
                self.gather_directly(simd, tile, reachable, moves.len(), |index| (&moves[index].0[..], moves[index].1));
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
        if cube.len() == 1 || cube.len() <= SMALL_CUBE && moves.len() < WORTH_HALVING {
            return simd.vectorize(
                #[inline(always)]
                || self.solve_directly(simd, cube, down, reachable, moves),
            );
        }
        let half = cube.len() / 2;
        let stick = (half << GROUP_STICKS) as u32;
        let (up_half, down_half) = cube.split_at_mut(half);
        let (sparing, hitting) = moves.split_at(moves.partition_point(|hit| hit & stick == 0));
        let count = merge(sparing, hitting, stick, merged);
        let (all, rest) = merged.split_at_mut(count);
        self.solve(simd, down_half, down | stick, all, rest, scratch);
        self.gather(
            simd,
            down_half,
            up_half,
            &reachable[..half],
            hitting,
            scratch,
        );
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
                || {
                    for moves in moves.chunks(BATCH) {
                        self.gather_directly(simd, into, reachable, moves.len(), |index| {
                            (from, moves[index])
                        });
                    }
                },
            );
        }
        if !any(reachable) {
            return;
        }
        let half = into.len() / 2;
        let (sparing, hitting) =
            moves.split_at(moves.partition_point(|&hit| hit as usize >> GROUP_STICKS & half == 0));
        let (from_up, from_down) = from.split_at(half);
        let (into_up, into_down) = into.split_at_mut(half);
        let (reachable_up, reachable_down) = reachable.split_at(half);

        let (shared, groups) = scratch.groups.split_at_mut(half);
        let (either, masks) = scratch.reachable.split_at_mut(half);
        let scratch = &mut Scratch {
            groups,
            reachable: masks,
        };
        if !hitting.is_empty() {
            shared.fill(Group::default());
            for ((either, up), down) in either.iter_mut().zip(reachable_up).zip(reachable_down) {
                *either = up | down;
            }
            self.gather(simd, from_down, shared, either, hitting, scratch);
            simd.vectorize(
                #[inline(always)]
                || fold(simd, shared, into_up, into_down),
            );
        }
        self.gather(simd, from_down, into_down, reachable_down, sparing, scratch);
        self.gather(simd, from_up, into_up, reachable_up, sparing, scratch);
    }

    /// The inner loop, for up to [`BATCH`] moves. `nth` gives each with the cube where it lands.
    #[inline(always)]
    fn gather_directly<'b, S: Simd>(
        &self,
        simd: S,
        into: &mut [Group],
        reachable: &[u8],
        count: usize,
        nth: impl Fn(usize) -> (&'b [Group], u32),
    ) {
        let mut by_blocks = [0_u64; BLOCKS];
        for index in 0..count {
            by_blocks[(nth(index).1 as usize >> LANE_STICKS) % BLOCKS] |= 1 << index;
        }
        let last = into.len() - 1;
        for (index, (group, _)) in into
            .iter_mut()
            .zip(reachable)
            .enumerate()
            .filter(|&(_, (_, &blocks))| blocks != 0)
        {
            let mut best = load(simd, group);
            // With its block sticks constant, a move loads and shuffles only the blocks in which they are down.
            macro_rules! take_each {
                ($($blocks:literal)+) => {$(
                    for (from, hit) in members(by_blocks[$blocks]).map(&nth) {
                        self.take(simd, &mut best, &from[..=last][(index | hit as usize >> GROUP_STICKS) & last], $blocks, hit);
                    }
                )+};
            }
            take_each!(0 1 2 3 4 5 6 7);
            store(best, group);
        }
    }

    /// One move, whose block sticks are `blocks`, for a whole group. The eight maxima stay in registers.
    #[inline(always)]
    fn take<S: Simd>(
        &self,
        simd: S,
        best: &mut [u8x32<S>; BLOCKS],
        source: &Group,
        blocks: usize,
        hit: u32,
    ) {
        for (block, best) in best.iter_mut().enumerate() {
            let source = u8x32::load_array_ref(simd, &source[(block | blocks) % BLOCKS]);
            *best = best.max(self.shuffled(source, hit as usize));
        }
    }

    /// What each lane finds in `block` where a move's lane sticks take it.
    #[inline(always)]
    fn shuffled<S: Simd>(&self, block: u8x32<S>, hit: usize) -> u8x32<S> {
        self.lands[hit % LANES].pick_from(block)
    }

    /// Finishes a small cube group by group, from the one with the most sticks down.
    #[inline(always)]
    fn solve_directly<S: Simd>(
        &self,
        simd: S,
        cube: &mut [Group],
        down: u32,
        reachable: &[u8],
        moves: &[u32],
    ) {
        for (index, &blocks) in reachable
            .iter()
            .enumerate()
            .rev()
            .filter(|&(_, &blocks)| blocks != 0)
        {
            // The moves that stay in the group: for each set of block sticks, a bit for each set of lane sticks.
            let mut within: [LaneMoves; BLOCKS] = [0; BLOCKS];
            let mut best = load(simd, &cube[index]);
            for &hit in moves {
                match index | hit as usize >> GROUP_STICKS {
                    target if target == index => {
                        within[(hit as usize >> LANE_STICKS) % BLOCKS] |=
                            1 << (hit as usize % LANES)
                    }
                    target => self.take(
                        simd,
                        &mut best,
                        &cube[target],
                        hit as usize >> LANE_STICKS,
                        hit,
                    ),
                }
            }
            let (group, down) = (&mut cube[index], down | (index << GROUP_STICKS) as u32);
            store(best, group);
            // Blocks that do not depend on each other are neighbors here, so that the processor can overlap them.
            self.finish::<S, 7>(simd, group, down, blocks, &within);
            self.finish::<S, 6>(simd, group, down, blocks, &within);
            self.finish::<S, 5>(simd, group, down, blocks, &within);
            self.finish::<S, 3>(simd, group, down, blocks, &within);
            self.finish::<S, 4>(simd, group, down, blocks, &within);
            self.finish::<S, 2>(simd, group, down, blocks, &within);
            self.finish::<S, 1>(simd, group, down, blocks, &within);
            self.finish::<S, 0>(simd, group, down, blocks, &within);
        }
    }

    /// Plays the moves that stay `within` a group from one of its blocks, and turns the block's maxima into values.
    #[inline(always)]
    fn finish<S: Simd, const BLOCK: usize>(
        &self,
        simd: S,
        group: &mut Group,
        down: u32,
        reachable: u8,
        within: &[LaneMoves; BLOCKS],
    ) {
        if reachable >> BLOCK & 1 == 0 {
            return;
        }
        let mut by_target: [LaneMoves; BLOCKS] = [0; BLOCKS];
        for (sticks, hits) in within.iter().enumerate() {
            by_target[sticks | BLOCK] |= hits;
        }
        let mut outside = u8x32::load_array_ref(simd, &group[BLOCK]);
        for target in BLOCK + 1..BLOCKS {
            let source = u8x32::load_array_ref(simd, &group[target]);
            for hit in members(by_target[target]) {
                outside = outside.max(self.shuffled(source, hit));
            }
        }

        let down = down | (BLOCK << LANE_STICKS) as u32;
        let [alice, bob] = self
            .owned_above_lanes
            .map(|owned| usize::from(owned & !down == 0));
        let gone = alice | bob << 1;
        let values = self.settle_lanes(outside, by_target[BLOCK], gone);
        values.store_array(&mut group[BLOCK]);
    }

    /// A block's values, from the best of the moves that lead `outside` it and from the moves `staying` within it.
    #[inline(always)]
    fn settle_lanes<S: Simd>(
        &self,
        outside: u8x32<S>,
        staying: LaneMoves,
        gone: usize,
    ) -> u8x32<S> {
        let (simd, mut values) = (outside.simd, self.having_moved(outside, gone));
        if staying & !NO_LANE_STICK == 0 {
            return values;
        }
        // The lane sticks that some move fells alone.
        let mut singles = 0;
        for stick in 0..LANE_STICKS {
            singles |= usize::from(staying >> (1 << stick) & 1) << stick;
        }
        // Round `r` settles the lanes with `r + 1` sticks standing, which have no more moves of one stick than that.
        for round in 0..LANE_STICKS {
            let mut best = u8x32::splat(simd, 0);
            for lands in &self.nth_single[singles][..=round] {
                best = best.max(lands.pick_from(values));
            }
            best = outside.max(best & self.fells[singles].load(simd));
            for hit in members(staying & !NO_LANE_STICK & !ONE_LANE_STICK) {
                best = best.max(self.shuffled(values, hit) & self.fells[hit % LANES].load(simd));
            }
            values = self.having_moved(best, gone);
        }
        values
    }

    /// From each player's best move in a position to the other's value of having moved there: the opposite result, one
    /// turn longer, unless the game is over.
    #[inline(always)]
    fn having_moved<S: Simd>(&self, best: u8x32<S>, gone: usize) -> u8x32<S> {
        let (alice, bob) = best.split();
        let reply = bob.combine(alice);
        // 254 - reply if the reply loses, and 256 - reply if it wins. As a signed byte, only a win is negative.
        let value =
            (reply.cast_signed().simd_gt(-1).to_vector().cast_unsigned() & WIN_AT_ONCE) - reply;
        if gone == 0 {
            value
        } else {
            value
                .max(self.floor[gone].load(best.simd))
                .min(self.ceiling[gone].load(best.simd))
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, group: &Group) -> [u8x32<S>; BLOCKS] {
    let mut vectors = [u8x32::splat(simd, 0); BLOCKS];
    for (vector, block) in vectors.iter_mut().zip(group) {
        *vector = u8x32::load_array_ref(simd, block);
    }
    vectors
}

#[inline(always)]
fn store<S: Simd>(vectors: [u8x32<S>; BLOCKS], group: &mut Group) {
    for (vector, block) in vectors.iter().zip(group) {
        vector.store_array(block);
    }
}

/// Raises both halves of a cube to what they share.
#[inline(always)]
fn fold<S: Simd>(simd: S, shared: &[Group], up: &mut [Group], down: &mut [Group]) {
    for ((shared, up), down) in shared
        .as_flattened()
        .iter()
        .zip(up.as_flattened_mut())
        .zip(down.as_flattened_mut())
    {
        let shared = u8x32::load_array_ref(simd, shared);
        u8x32::load_array_ref(simd, up).max(shared).store_array(up);
        u8x32::load_array_ref(simd, down)
            .max(shared)
            .store_array(down);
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
fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Looks from the end, where more sticks are down and more is reachable.
fn any(reachable: &[u8]) -> bool {
    reachable.iter().rev().any(|&blocks| blocks != 0)
}
