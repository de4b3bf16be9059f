//! The manual's tables of keys and commands are made from the ones that the program uses.

use super::assert_current;
use crate::tui::chess::COMMANDS;
use crate::tui::help::{CHESS_SECTIONS, STICKS_SECTIONS};
use crate::tui::keymap::{ALWAYS, HELP, Section};

const MARK: &str = "<!-- Generated from the key map. -->\n";

fn table(title: &str, first: &str, rows: impl Iterator<Item = (String, &'static str)>) -> String {
    let rows: String = rows
        .map(|(term, meaning)| format!("| `{}` | {meaning} |\n", term.replace('|', "\\|")))
        .collect();
    format!("\n### {title}\n\n| {first} | What it does |\n|---|---|\n{rows}")
}

#[test]
fn the_key_reference_is_current() {
    let keys = |section: &Section| {
        table(
            section.title,
            "Keys",
            section
                .bindings
                .iter()
                .map(|binding| (binding.names(), binding.help)),
        )
    };
    let sections = [&ALWAYS, &HELP]
        .into_iter()
        .chain(STICKS_SECTIONS)
        .chain(CHESS_SECTIONS);
    let commands = table(
        "Chess commands",
        "Command",
        COMMANDS.iter().map(|word| (word.usage(), word.help)),
    );
    assert_current("docs/explorer.md", |page| {
        let (prose, _) = page
            .split_once(MARK)
            .expect("the page marks where the reference starts");
        format!(
            "{prose}{MARK}{}{commands}",
            sections.map(keys).collect::<String>()
        )
    });
}
