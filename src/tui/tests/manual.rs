//! The manual's tables of words and keys are made from the ones that the explorer uses.

use super::assert_current;
use crate::tui::app::OTHER_KEYS;
use crate::tui::ui::target::Tab;
use crate::tui::words::{WORDS, Word};

const INTRODUCTION: &str = "# Words and keys

Type a word at the prompt, in any letter case, and press Enter. An argument in brackets can be left out. The start of a
word is enough, and the prompt says which word it has taken. A colon at the start lists the words that are possible now.

A key in these tables works while the prompt is empty. Keys with ctrl, F1 and F2 also work while you type. The prompt has
a shell's editing keys: ctrl-a, ctrl-e, ctrl-w, ctrl-u, ctrl-k and ctrl-y, and alt-b and alt-f for words.
";

fn table(heading: &str, tab: Option<Tab>) -> String {
    let row = |word: &Word| {
        let keys = word.keys.iter().map(|key| format!("`{}`", key.name()));
        let synonyms = word.synonyms.iter().map(|&synonym| synonym.to_owned());
        let others: Vec<String> = keys.chain(synonyms).collect();
        format!(
            "| `{}` | {} | {} |\n",
            word.usage(),
            others.join(", "),
            word.help
        )
    };
    let rows: String = WORDS
        .iter()
        .filter(|word| word.tab == tab)
        .map(row)
        .collect();
    format!("\n## {heading}\n\n| Word | Keys and synonyms | What it does |\n|---|---|---|\n{rows}")
}

#[test]
fn the_reference_of_words_and_keys_is_current() {
    let other_keys = OTHER_KEYS.map(|(keys, help)| format!("| {keys} | {help} |\n"));
    let parts = [
        INTRODUCTION.to_owned(),
        table("On both tabs", None),
        table("Sticks", Some(Tab::Sticks)),
        table("Chess", Some(Tab::Chess)),
        format!(
            "\n## Other keys\n\n| Keys | What they do |\n|---|---|\n{}",
            other_keys.concat()
        ),
    ];
    assert_current("docs/keys.md", |_| parts.concat());
}
