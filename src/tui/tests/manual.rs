//! The manual's tables of actions are made from the ones that the modes use.

use super::{Explorer, assert_current};
use crate::tui::ui::keymap::Command;

const INTRODUCTION: &str = "# Keys and actions

`:` lists every action that is possible now, with its key. Typing filters the list, and Enter runs the chosen entry. An
argument follows the name, as in `:save a.in`. One in brackets can be left out. These tables are generated from the same
lists.

A line of text has a shell's editing keys: ctrl-a, ctrl-e, ctrl-w, ctrl-u, ctrl-k and ctrl-y, and alt-b and alt-f for
words. Tab completes a path or an action's name.
";

fn commands(keys: &str) -> Vec<Command> {
    let mut commands = Explorer::new().press(keys).app.guide().commands;
    let is_own = |command: &Command| !command.is_impossible || !command.keys.is_empty();
    commands.retain(|command| !command.name.is_empty() && is_own(command));
    commands
}

fn table(heading: &str, commands: &[Command]) -> String {
    let row = |command: &Command| {
        let keys = command.keys.iter().map(|key| format!("`{}`", key.name()));
        let keys = keys.collect::<Vec<String>>().join(" ");
        format!("| `{}` | {keys} | {} |\n", command.usage(), command.help)
    };
    let rows: String = commands.iter().map(row).collect();
    format!("\n## {heading}\n\n| Action | Keys | What it does |\n|---|---|---|\n{rows}")
}

#[test]
fn the_key_reference_is_current() {
    let (sticks, chess) = (commands("home"), commands("tab"));
    let split = |own: &[Command], other: &[Command]| -> (Vec<Command>, Vec<Command>) {
        let is_shared = |command: &Command| other.iter().any(|other| other.help == command.help);
        own.iter().cloned().partition(is_shared)
    };
    let ((both, sticks), (_, chess)) = (split(&sticks, &chess), split(&chess, &sticks));
    let everywhere: Vec<Command> = crate::tui::app::input::keys()
        .guide
        .possible()
        .cloned()
        .collect();
    let tables = [
        table("On both tabs", &both),
        table("Sticks", &sticks),
        table("Chess", &chess),
        table("In the sticks editor", &commands("e")),
        table("While trying a slide", &commands("tab ↓")),
        table("In a game against the solver", &commands("p enter")),
        table("Everywhere", &everywhere),
    ];
    assert_current("docs/keys.md", |_| {
        INTRODUCTION.to_owned() + &tables.concat()
    });
}
