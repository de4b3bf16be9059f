//! The manual's tables of keys and commands are made from the ones that the modes use.

use super::{Explorer, assert_current};
use crate::tui::ui::keymap::Section;

const INTRODUCTION: &str = "# Keys and commands

The footer shows the main keys of the current mode, and F1 lists them all. These tables are generated from the same
lists.
";

/// The keys that lead from the start to each mode, by the heading under which its keys are listed.
const MODES: [(&str, &[&str]); 3] = [
    ("Sticks", &["home", "space", "↓", "e"]),
    (
        "Chess",
        &[
            "tab",
            "tab p l a y space a l i c e enter",
            "tab w a t c h enter",
        ],
    ),
    (
        "Both tabs",
        &[
            "p enter",
            "p enter h h h enter h h h ← enter enter",
            "p enter h h h enter h h h ← enter enter enter",
            "p enter h h h enter h h h ← enter enter enter a",
            "b",
            "o",
            ". enter ctrl-r",
        ],
    ),
];

/// The sections that are listed under "Both tabs", wherever they are met first.
const SHARED: [&str; 3] = ["Playing the solver", "Editing a line", "Everywhere"];

fn table(Section { title, rows }: &Section) -> String {
    let row = |(term, meaning): &(String, &str)| {
        format!("| `{}` | {meaning} |\n", term.replace('|', "\\|"))
    };
    format!(
        "\n### {title}\n\n| Keys | What they do |\n|---|---|\n{}",
        rows.iter().map(row).collect::<String>()
    )
}

#[test]
fn the_key_reference_is_current() {
    let (mut page, mut listed) = (INTRODUCTION.to_owned(), Vec::new());
    for (index, (heading, modes)) in MODES.into_iter().enumerate() {
        page += &format!("\n## {heading}\n");
        for section in modes
            .iter()
            .flat_map(|keys| Explorer::new().press(keys).app.help_sections())
        {
            let comes_later = SHARED.contains(&section.title) && index + 1 < MODES.len();
            if !comes_later && !listed.contains(&section.title) {
                page += &table(&section);
                listed.push(section.title);
            }
        }
    }
    assert_current("docs/keys.md", |_| page);
}
