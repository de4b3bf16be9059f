//! A plain search by the two proofs of the race (see src/sticks/solver/search): untuned, one thread, no table, no checks of its input.
//!
//!     rustc -O -C target-cpu=native race.rs
//!     ./race < puzzle.in        the judge's line
//!     ./race all < puzzle.in    every opening move: pattern, rotation, winner, turns
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};
use std::io::Read;
#[derive(Default)]
struct Fx(u64);
impl Hasher for Fx {
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 29
    }
    fn write(&mut self, _: &[u8]) {
        unreachable!()
    }
    fn write_u32(&mut self, v: u32) {
        self.0 = (self.0 ^ v as u64).wrapping_mul(0x9e3779b97f4a7c15)
    }
}
type Map<V> = HashMap<u32, V, BuildHasherDefault<Fx>>;
struct Search {
    owned: [u32; 2],
    hits: Vec<u32>,
    by: Vec<Vec<u32>>,
    parts: Vec<Vec<u32>>,
    most: [u32; 2],
    covers: Map<(u8, u8)>,
    seen: HashSet<u32, BuildHasherDefault<Fx>>,
    known: Map<(u8, u8)>,
}
impl Search {
    // Whether `k` moves can fell `set`, all of which one player owns.
    fn within(&mut self, set: u32, k: u32) -> bool {
        if set.count_ones() <= k {
            return true;
        }
        let s = set.trailing_zeros() as usize;
        if set.count_ones() > k * self.most[(self.owned[1] >> s & 1) as usize] {
            return false;
        }
        let (no, yes) = self.covers.get(&set).copied().unwrap_or((0, 99));
        if k <= no as u32 {
            return false;
        } else if k >= yes as u32 {
            return true;
        }
        let v = (0..self.parts[s].len()).any(|i| {
            let h = self.parts[s][i];
            self.within(set & !h, k - 1)
        });
        self.covers.insert(set, if v { (no, k as u8) } else { (k as u8, yes) });
        v
    }
    // Whether `k` moves fell `own` and spare more than `replies` moves can fell. It gives up after 64 tries.
    fn plan(&mut self, own: u32, spared: u32, k: u32, replies: u32) -> bool {
        if !self.within(own, k) || self.within(spared, replies) {
            return false;
        }
        if own == 0 {
            return true;
        }
        if self.seen.len() > 64 || !self.seen.insert(own | spared | k << 24) {
            return false;
        }
        let s = own.trailing_zeros() as usize;
        (0..self.by[s].len()).any(|i| {
            let h = self.by[s][i];
            self.plan(own & !h, spared & !h, k - 1, replies)
        })
    }
    // The defender can always hit a stick of their own while hitting only these of the attacker's.
    fn help(&self, own: u32, theirs: u32) -> u32 {
        let (mut given, mut left) = (0, theirs);
        while left != 0 {
            let mut best = (99, 0);
            for &h in &self.by[left.trailing_zeros() as usize] {
                let c = (h & own & !given).count_ones();
                if c < best.0 {
                    best = (c, h);
                    if c == 0 {
                        break;
                    }
                }
            }
            given |= best.1 & own;
            left &= !best.1;
        }
        given
    }
    fn after(&mut self, att: usize, down: u32, mover: usize, hit: u32, turns: u32) -> bool {
        let next = down | hit;
        if next == down || self.owned[1 - mover] & !next == 0 {
            return mover != att;
        }
        if self.owned[mover] & !next == 0 {
            return mover == att;
        }
        turns > 1 && self.wins(att, next, 1 - mover, turns - 1)
    }
    // Whether `att` can force a win within `turns`.
    fn wins(&mut self, att: usize, down: u32, mover: usize, turns: u32) -> bool {
        let first = mover == att;
        let (own, theirs) = (self.owned[att] & !down, self.owned[1 - att] & !down);
        let k = (turns + first as u32) / 2;
        let j = turns - k;
        let key = down << 2 | (mover as u32) << 1 | att as u32;
        let (no, yes) = self.known.get(&key).copied().unwrap_or((0, 99));
        if turns <= no as u32 {
            return false;
        } else if turns >= yes as u32 {
            return true;
        }
        let v = 'v: {
            if !self.within(own, k) {
                let h = if j == 0 { 0 } else { self.help(own, theirs) };
                if !self.within(own & !h, k) {
                    break 'v false;
                }
            } else if k > 0 {
                self.seen.clear();
                if self.plan(own, theirs, k, k - first as u32) {
                    break 'v true;
                }
            }
            for n in 1..=j {
                if self.within(theirs, n) {
                    self.seen.clear();
                    if self.plan(theirs, own, n, n - !first as u32) {
                        break 'v false;
                    }
                }
            }
            let (mine, other) = if first { (own, theirs) } else { (theirs, own) };
            let mut order: Vec<(u32, u32)> = self
                .hits
                .iter()
                .map(|h| h & !down)
                .map(|h| {
                    (
                        if first {
                            2 * (mine & !h).count_ones() + (h & other).count_ones()
                        } else {
                            (mine & !h).count_ones() + 2 * (h & other).count_ones()
                        },
                        h,
                    )
                })
                .collect();
            order.sort_unstable();
            order.dedup();
            order.into_iter().any(|(_, h)| self.after(att, down, mover, h, turns) == first) == first
        };
        let e = self.known.entry(key).or_insert((0, 99));
        if v {
            e.1 = turns as u8
        } else {
            e.0 = turns as u8
        }
        v
    }
}
fn main() {
    let mut t = String::new();
    std::io::stdin().read_to_string(&mut t).unwrap();
    let w: Vec<&str> = t.split_whitespace().collect();
    let bits = |s: &str, c: u8| s.bytes().enumerate().filter(|x| x.1 == c).map(|x| 1u32 << x.0).sum::<u32>();
    let owned = [bits(w[0], b'A'), bits(w[0], b'B')];
    let all: Vec<u32> = w[2..]
        .iter()
        .flat_map(|p| {
            let b = bits(p, b'1');
            (0..24).map(move |r| (b << r | b >> (24 - r)) & 0xffffff)
        })
        .collect();
    let mut hits = all.clone();
    hits.sort();
    hits.dedup();
    let side = |s: usize| owned[(owned[1] >> s & 1) as usize];
    let by: Vec<Vec<u32>> = (0..24)
        .map(|s| {
            let mut v: Vec<u32> = hits.iter().copied().filter(|h| h >> s & 1 == 1).collect();
            v.sort_by_key(|h| ((h & !side(s)).count_ones(), !(h & side(s)).count_ones()));
            v
        })
        .collect();
    let parts = (0..24)
        .map(|s| {
            let mut v: Vec<u32> = by[s].iter().map(|h| h & side(s)).collect();
            v.sort_by_key(|h| (!h.count_ones(), *h));
            v.dedup();
            v
        })
        .collect();
    let most = owned.map(|o| hits.iter().map(|h| (h & o).count_ones()).max().unwrap());
    let mut s = Search {
        owned,
        hits,
        by,
        parts,
        most,
        covers: Map::default(),
        seen: Default::default(),
        known: Map::default(),
    };
    if std::env::args().len() > 1 {
        for (m, &h) in all.iter().enumerate() {
            let (t, a) = (1..=24).flat_map(|t| [(t, 0), (t, 1)]).find(|&(t, a)| s.after(a, 0, 0, h, t)).unwrap();
            println!("{} {} {} {t}", m / 24, m % 24, ["Alice", "Bob"][a]);
        }
        return;
    }
    let (turns, win) = (1..=24).flat_map(|t| [(t, 0), (t, 1)]).find(|&(t, a)| s.wins(a, 0, 0, t)).unwrap();
    print!("{} {turns}", ["Alice", "Bob"][win]);
    let mut down = 0;
    for i in 0..turns {
        let (left, mover) = (turns - i, i as usize % 2);
        let m = if mover == win {
            (0..all.len()).find(|&m| s.after(win, down, mover, all[m], left))
        } else {
            (0..all.len()).rev().find(|&m| left == 1 || !s.after(win, down, mover, all[m], left - 1))
        }
        .unwrap();
        print!(" {} {}", m / 24, m % 24);
        down |= all[m];
    }
    println!();
}
