//! The words that the commands, the explorer and the exports share, so that all of them say a thing the same way.

pub mod chess;
pub mod sticks;

use std::path::Path;

use ringnim::Player;
use ringnim::text::printable;

/// Items in a sentence, with a `conjunction` before the last: `3, 12 and 14`.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn pronoun(player: Player) -> &'static str {
    match player {
        Player::Alice => "she",
        Player::Bob => "he",
    }
}

pub fn possessive(player: Player) -> &'static str {
    match player {
        Player::Alice => "her",
        Player::Bob => "his",
    }
}

/// The text with a capital first letter.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A path in a message.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
