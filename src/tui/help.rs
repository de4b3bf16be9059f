//! The help screen: the key map's sections, with a few words on the game.

use super::action::Tab;
use super::chess::COMMANDS;
use super::dialog::{Dialog, Row};
use super::keymap::{self, Section};

const STICKS_RULES: &str = "Alice and Bob take turns, Alice first. A move (pattern,rotation) fells every stick under \
    the turned pattern. The mover loses if nothing new falls, or if all of the opponent's sticks are down (a backfire); \
    otherwise the mover wins once all their own are down. The winner hurries, and takes the smallest of equal pairs; the \
    loser stalls, and takes the largest.";

const STICKS_MARKS: [(&str, &str); 6] = [
    ("A  *a  a", "on the ring: standing, just felled, long down"),
    ("[A]", "hit by the chosen move"),
    ("A4", "Alice wins in 4 turns, this one included"),
    (
        "·  !  =",
        "in the grid: empty, backfire, same effect as chosen",
    ),
    (
        "??  ?  ~",
        "in the line: loses a win, costs turns, off tie-break",
    ),
    ("+", "in the line: another variation branches off here"),
];

const CHESS_RULES: &str = "A piece's gap is the run of empty cells to its left. A move slides a piece left within its \
    gap, along with the pieces after it up to the next of its color. Alice moves first; whoever cannot move loses. Two \
    rules name the winner, and they disagree: formula is the problem statement's, and play is who really wins.";

const CHESS_MARKS: [(&str, &str); 4] = [
    ("(red)", "a piece whose gap counts under the rule shown"),
    (
        "+  -  ~",
        "in the table: inserted, deleted, changed by that",
    ),
    ("A  a", "in the strip: Alice wins all, or most, of a column"),
    ("≠", "the other rule names the other winner"),
];

pub static STICKS_SECTIONS: [&Section; 7] = [
    &keymap::STICKS,
    &keymap::MOVES,
    &keymap::VARIATIONS,
    &keymap::FILES,
    &keymap::VERSUS,
    &keymap::REVIEW,
    &keymap::EDITOR,
];
pub static CHESS_SECTIONS: [&Section; 4] = [
    &keymap::CHESS,
    &keymap::PROMPT,
    &keymap::DUEL,
    &keymap::TYPING,
];

/// The help for a tab, beginning with the most specific of the `active` sections.
pub fn for_tab(tab: Tab, active: &[&Section]) -> Dialog {
    let (sections, rules, marks) = match tab {
        Tab::Sticks => (&STICKS_SECTIONS[..], STICKS_RULES, &STICKS_MARKS[..]),
        Tab::Chess => (&CHESS_SECTIONS[..], CHESS_RULES, &CHESS_MARKS[..]),
    };
    let mut sections = sections.to_vec();
    sections.sort_by_key(|&section| {
        active
            .first()
            .is_none_or(|&first| !std::ptr::eq(section, first))
    });
    sections.push(&keymap::ALWAYS);
    let keys = |section: &Section| {
        (
            section.title,
            section
                .bindings
                .iter()
                .map(|binding| Row::Term(binding.names(), binding.help))
                .collect(),
        )
    };
    let mut parts: Vec<(&str, Vec<Row>)> = sections.iter().copied().map(keys).collect();
    if tab == Tab::Chess {
        let commands = COMMANDS
            .iter()
            .map(|command| Row::Term(command.usage(), command.help));
        let operations = [
            Row::Term(
                "1 CELL COLOR".to_owned(),
                "insert a piece; also +CELL COLOR",
            ),
            Row::Term("2 CELL".to_owned(), "delete a piece; also -CELL"),
        ];
        let place = usize::from(std::ptr::eq(sections[0], &keymap::DUEL));
        parts.insert(
            place,
            (
                "Type at the prompt",
                operations.into_iter().chain(commands).collect(),
            ),
        );
    }
    parts.push((
        "Marks",
        marks
            .iter()
            .map(|&(mark, meaning)| Row::Term(mark.to_owned(), meaning))
            .collect(),
    ));
    parts.push(("The game", vec![Row::Plain(rules.to_owned())]));
    let rows = parts.into_iter().flat_map(|(title, rows)| {
        [Row::Plain(String::new()), Row::Heading(title)]
            .into_iter()
            .chain(rows)
    });
    Dialog::Text {
        title: "Help".to_owned(),
        rows: rows.skip(1).collect(),
        scroll: 0,
    }
}
