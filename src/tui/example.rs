//! The built-in examples, which are files in `assets/` embedded in the binary.

pub struct Example {
    pub title: &'static str,
    /// What makes it worth seeing.
    pub blurb: &'static str,
    pub text: &'static str,
}

macro_rules! examples {
    ($folder:literal: $($file:literal $title:literal $blurb:literal)+) => {
        &[$(Example {
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!("../../assets/", $folder, "/", $file, ".in")),
        }),+]
    };
}

pub static STICKS: &[Example] = examples! { "sticks":
    "sample-1" "Sample 1" "Alternating owners; Alice wins in 7."
    "sample-2" "Sample 2" "Half-ring patterns; every opening loses at once or in 2."
    "needle" "The needle" "Exactly one opening wins for Alice."
    "long-defense" "The long defense" "One stick falls at a time; Alice holds out for 22 turns."
    "backfire" "Forced backfire" "Bob's last move cannot avoid felling Alice's last stick."
    "empty-move" "The empty move" "Alice is lost, and the tie-break has her fell nothing."
    "lone-stick" "The lone stick" "Bob owns one stick, and Alice can do nothing about it."
    "pairs" "Four pairs" "Two sticks a turn; a close race that Alice wins in 11."
};

pub static CHESS: &[Example] = examples! { "chess":
    "sample" "sample" "The problem's own; the rules differ on its first answer."
    "disagreement" "disagreement" "The smallest board on which the two rules disagree."
    "staircase" "staircase" "One color: in play, every other gap counts."
    "sparse" "sparse" "A billion cells and a few pieces; 30 bits to XOR."
};
