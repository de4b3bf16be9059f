//! From a typed line to the action that it names.

use ringnim::text::quoted;

use super::table::{Takes, Verb, WORDS, Word};
use crate::tui::ui::target::Tab;

/// An action with its argument.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub verb: Verb,
    /// It is empty if there is none.
    pub argument: String,
}

impl Command {
    pub fn new(verb: Verb, argument: impl Into<String>) -> Command {
        let argument = argument.into();
        Command { verb, argument }
    }

    /// Reads a line that starts with a name, a synonym, or the start of one. The error is a sentence for the user.
    pub fn parse(line: &str, tab: Tab) -> Result<Command, String> {
        let (typed, argument) = split_word(line);
        let words = candidates(&typed, tab);
        let word = words.first().ok_or_else(|| unknown(&typed, tab))?;
        if argument.is_empty() || word.takes != Takes::Nothing {
            return Ok(Command::new(word.verb, argument));
        }
        let other = words.iter().find(|other| other.takes != Takes::Nothing);
        let advice = other.map_or(String::new(), |it| format!(" Did you mean {}?", it.name));
        Err(format!("Nothing may follow {}.{advice}", word.name))
    }
}

/// The path at the end of a line, as far as it has been typed, if the line's action takes one there.
pub fn path_in(line: &str, tab: Tab) -> Option<&str> {
    let (_, argument) = split_word(line);
    match Command::parse(line, tab).ok()?.verb {
        Verb::Open | Verb::Save | Verb::Check => Some(argument),
        Verb::Export => match argument.split_once(' ') {
            Some((_kind, path)) => Some(path.trim_start()),
            None => (!argument.is_empty() && line.ends_with(' ')).then_some(""),
        },
        _ => None,
    }
}

/// The first word of a line in lowercase, and the rest. A number may follow a word without a space, as in `d7`.
pub fn split_word(line: &str) -> (String, &str) {
    let line = line.trim();
    let end = line.find(|next: char| next.is_whitespace() || next.is_ascii_digit());
    let (word, rest) = line.split_at(end.unwrap_or(line.len()));
    (word.to_lowercase(), rest.trim_start())
}

fn is_named(word: &Word, typed: &str) -> bool {
    word.name == typed || word.synonyms.contains(&typed)
}

/// The actions that a lowercase word may mean on a tab, the likeliest first.
pub fn candidates(typed: &str, tab: Tab) -> Vec<&'static Word> {
    let starts_so = |name: &&str| name.starts_with(typed);
    let is_meant = |word: &&Word| starts_so(&word.name) || word.synonyms.iter().any(starts_so);
    let on_tab = WORDS.iter().filter(|word| word.is_on(tab));
    let mut words: Vec<&Word> = on_tab.filter(is_meant).collect();
    words.sort_by_key(|word| (!is_named(word, typed), !starts_so(&word.name)));
    words
}

/// What to say about a word that starts no name on this tab.
fn unknown(typed: &str, tab: Tab) -> String {
    /// No name is nearly this long, and comparing takes time in proportion to the length.
    const LONGEST: usize = 20;
    const MOST_TYPOS: usize = 2;
    const LETTERS_PER_TYPO: usize = 3;
    if WORDS.iter().any(|word| is_named(word, typed)) {
        return format!("That is for the {} tab.", tab.other().name());
    }
    let start: String = typed.chars().take(LONGEST).collect();
    let on_tab = WORDS.iter().filter(|word| word.is_on(tab));
    let names = on_tab.flat_map(|word| [&word.name].into_iter().chain(word.synonyms));
    let typos = |name: &str| strsim::osa_distance(name, &start);
    let is_near = |name: &&&str| typos(name) <= MOST_TYPOS.min(start.len() / LETTERS_PER_TYPO);
    let advice = match names.filter(is_near).min_by_key(|name| typos(name)) {
        Some(name) => format!("Did you mean {name}?"),
        None => "Type : for a list.".to_owned(),
    };
    format!("There is no action {}. {advice}", quoted(typed))
}
