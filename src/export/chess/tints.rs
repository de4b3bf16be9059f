//! The tint of each color's pieces. A color is a user's word: it picks one of our tints, and is never itself a tint.

use ringnim::chess::{Color, Script};

/// Light enough to write on. A color with one of these names gets its tint.
const NAMED: [(&str, &str); 10] = [
    ("green", "#b5e3b0"),
    ("purple", "#d7c2f2"),
    ("yellow", "#f7ea8e"),
    ("red", "#f7b0aa"),
    ("cyan", "#a9e6e6"),
    ("pink", "#fbcde6"),
    ("tan", "#dcd6b0"),
    ("teal", "#9fd6cb"),
    ("blue", "#cfd0f7"),
    ("orange", "#fbe2b0"),
];
/// For the colors that come after all tints are taken.
const GRAY: &str = "#e4e6e9";

/// The tints of a script's colors, which are the same at every step.
pub struct Tints(Vec<(Color, &'static str)>);

impl Tints {
    pub fn new(script: &Script) -> Tints {
        let mut colors: Vec<&Color> = Vec::new();
        for color in script.colors() {
            if colors.len() == NAMED.len() {
                break;
            }
            if !colors.contains(&color) {
                colors.push(color);
            }
        }

        let (mut tints, mut unclaimed) = (Vec::new(), Vec::new());
        for (name, tint) in NAMED {
            let is_named = |color: &&Color| color.as_str().eq_ignore_ascii_case(name);
            match colors.iter().position(is_named) {
                Some(index) => tints.push((colors.remove(index).clone(), tint)),
                None => unclaimed.push(tint),
            }
        }
        tints.extend(colors.into_iter().cloned().zip(unclaimed));
        Tints(tints)
    }

    pub fn of(&self, color: &Color) -> &'static str {
        let entry = self.0.iter().find(|(known, _)| known == color);
        entry.map_or(GRAY, |&(_, tint)| tint)
    }
}
