//! Plain solutions of both games, for the tests of `stress` and `check` to compile and run.
//!
//! `planted GAME BUG` reads an input and prints its answer, with the named bug. Any other name, such as `none`, gives
//! the right answer.

use std::collections::{BTreeMap, HashMap};

const NAMES: [&str; 2] = ["Alice", "Bob"];

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    match arguments[1].as_str() {
        "sticks" => sticks(&words, &arguments[2]),
        _ => chess(&words, &arguments[2]),
    }
}

/// The formula rule, with each piece's nim value stored and brought up to date after an operation.
fn chess(words: &[&str], bug: &str) {
    let mut words = words.iter().copied();
    let mut next = || words.next().unwrap();
    let [_, pieces, operations] =
        [next(), next(), next()].map(|word| word.parse::<usize>().unwrap());
    let mut row = Row {
        bug,
        pieces: BTreeMap::new(),
        colors: HashMap::new(),
        nim_sum: 0,
    };
    for _ in 0..pieces {
        let cell = next().parse().unwrap();
        row.insert(cell, next());
        row.refresh_first_from(cell + 1);
    }
    for _ in 0..operations {
        let (inserts, cell) = (next() == "1", next().parse().unwrap());
        if inserts {
            row.insert(cell, next());
        } else {
            row.nim_sum ^= row.pieces.remove(&cell).unwrap().1;
        }
        let is_stale = match bug {
            "stale-after-insert" => inserts,
            "stale-after-delete" => !inserts,
            "stale-on-large-boards" => row.pieces.len() > 6,
            _ => false,
        };
        if !is_stale {
            row.refresh_first_from(cell + 1);
        }
        assert!(
            bug != "crash" || row.pieces.len() < 3,
            "the array is too short"
        );
        println!("{}", NAMES[usize::from(row.nim_sum == 0)]);
    }
}

struct Row<'a> {
    bug: &'a str,
    /// By cell: the color and the nim value.
    pieces: BTreeMap<u64, (&'a str, u64)>,
    /// The index of each color, in the order of their first use.
    colors: HashMap<&'a str, usize>,
    nim_sum: u64,
}

impl<'a> Row<'a> {
    fn insert(&mut self, cell: u64, color: &'a str) {
        let next_index = self.colors.len();
        self.colors.entry(color).or_insert(next_index);
        assert!(self.bug != "table-of-26-colors" || self.colors.len() <= 26);
        self.pieces.insert(cell, (color, 0));
        self.refresh_first_from(cell);
    }

    fn is_same(&self, color: &str, other: &str) -> bool {
        let hash = |word: &str, factor: u32| {
            let step = |hash: u32, byte: u8| hash.wrapping_mul(factor).wrapping_add(byte.into());
            word.bytes().fold(0, step)
        };
        let is_word = color.starts_with(char::is_alphabetic);
        let number = |word: &str| word.parse::<u128>().ok().map(|number| number as u64);
        match self.bug {
            "first-letter" if is_word => color[..1] == other[..1],
            "first-16-letters" => color.bytes().take(16).eq(other.bytes().take(16)),
            "last-16-letters" => color.bytes().rev().take(16).eq(other.bytes().rev().take(16)),
            "index-in-5-bits" => self.colors[color] % 32 == self.colors[other] % 32,
            "any-case" => color.eq_ignore_ascii_case(other),
            "sum-of-letters" => hash(color, 1) == hash(other, 1),
            "hash-by-31" => hash(color, 31) == hash(other, 31),
            "color-in-64-bits" if !is_word => number(color) == number(other),
            _ => color == other,
        }
    }

    fn refresh_first_from(&mut self, cell: u64) {
        let Some((&cell, &(color, old_value))) = self.pieces.range(cell..).next() else {
            return;
        };
        let mut value = match self.pieces.range(..cell).next_back() {
            None => cell - 1,
            Some((before, &(other, _))) if self.is_same(color, other) => cell - before - 1,
            Some(_) => 0,
        };
        if self.bug == "sixteen-bits" {
            value &= 0xffff;
        }
        self.nim_sum ^= old_value ^ value;
        self.pieces.insert(cell, (color, value));
    }
}

/// Memoized minimax.
fn sticks(words: &[&str], bug: &str) {
    let set = |word: &str, letter: char, rotation: usize| -> u32 {
        let places = word.match_indices(letter).map(|(place, _)| place);
        places.map(|place| 1 << ((place + rotation) % 24)).sum()
    };
    let mut moves: Vec<Move> = Vec::new();
    let most_patterns = if bug == "16-patterns" { 16 } else { usize::MAX };
    for (pattern, word) in words[2..].iter().take(most_patterns).enumerate() {
        for rotation in 0..24 {
            let hits = set(
                word,
                '1',
                if bug == "counterclockwise" {
                    24 - rotation
                } else {
                    rotation
                },
            );
            let hits = match bug {
                "no-wrap" => hits >> rotation << rotation,
                _ => hits,
            };
            if bug != "merged-duplicates" || moves.iter().all(|other| other.hits != hits) {
                moves.push(Move {
                    pattern,
                    rotation,
                    hits,
                });
            }
        }
    }
    let owned = [set(words[0], 'A', 0), set(words[0], 'B', 0)];
    let mut game = Game {
        bug,
        owned,
        moves,
        known: HashMap::new(),
    };
    let start = game.best(0, 0);
    assert!(bug != "line-of-8-moves" || start.turns <= 8);
    print!("{} {}", NAMES[start.winner], start.turns);
    let mut down = 0;
    for turn in 0..start.turns as usize {
        let played = game.best(down, turn % 2).first;
        let index = 24 * played.pattern + played.rotation;
        let index = if bug == "move-in-a-byte" { index % 256 } else { index };
        print!(" {} {}", index / 24, index % 24);
        down |= played.hits;
    }
    println!();
}

#[derive(Clone, Copy)]
struct Move {
    pattern: usize,
    rotation: usize,
    hits: u32,
}

#[derive(Clone, Copy)]
struct Choice {
    first: Move,
    winner: usize,
    turns: i32,
}

struct Game<'a> {
    bug: &'a str,
    owned: [u32; 2],
    moves: Vec<Move>,
    known: HashMap<(u32, usize), Choice>,
}

impl Game<'_> {
    fn best(&mut self, down: u32, mover: usize) -> Choice {
        if let Some(&known) = self.known.get(&(down, mover)) {
            return known;
        }
        let merit = |choice: Choice| {
            if choice.winner == mover {
                100 - choice.turns
            } else {
                choice.turns
            }
        };
        let mut best: Option<Choice> = None;
        for first in self.moves.clone() {
            if self.bug == "no-empty-move" && first.hits & !down == 0 {
                continue;
            }
            let choice = self.play(down, mover, first);
            let takes_ties = choice.winner != mover && self.bug != "always-smallest";
            if best.is_none_or(|best| merit(choice) + i32::from(takes_ties) > merit(best)) {
                best = Some(choice);
            }
            if (choice.winner, choice.turns) == (mover, 1) {
                break;
            }
        }
        self.known.insert((down, mover), best.unwrap());
        best.unwrap()
    }

    fn play(&mut self, down: u32, mover: usize, first: Move) -> Choice {
        let next = down | first.hits;
        let (cleared, backfired) = (
            self.owned[mover] & !next == 0,
            self.owned[1 - mover] & !next == 0,
        );
        let (winner, turns) = if cleared && (!backfired || self.bug == "swapped-endings") {
            (mover, 1)
        } else if backfired || next == down {
            (1 - mover, 1)
        } else {
            let reply = self.best(next, 1 - mover);
            (reply.winner, reply.turns + 1)
        };
        Choice {
            first,
            winner,
            turns,
        }
    }
}
