//! The question before something is lost. Enter is a no.

use crate::tui::app::workspace::{Next, Workspace};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::key;
use crate::tui::ui::menu::{Entry, Menu, Picking};

/// The `deed` is done after a yes.
pub fn confirm(
    title: &str,
    question: String,
    deed: impl Fn(&mut Workspace, &mut Context) -> Next + 'static,
) -> Next {
    let entries = [("No", 'n', false), ("Yes", 'y', true)].map(|(label, letter, is_yes)| Entry {
        key: Some(key(letter)),
        ..Entry::new(label, "", is_yes)
    });
    let mut menu = Menu::new(title, entries);
    menu.text = question;
    let pick = move |&is_yes: &bool, workspace: &mut Workspace, context: &mut Context| match is_yes
    {
        true => deed(workspace, context),
        false => Next::Stay,
    };
    Next::open(Picking::new(menu, pick))
}
