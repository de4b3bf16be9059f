//! The help: the game first, then the keys of the current mode or dialog, then the keys that always work.

use super::dialog::{Dialog, Reading};
use super::{App, input};
use crate::tui::ui::keymap::Section;
use crate::tui::ui::page::Row;

const TITLE: &str = "Help";

impl App {
    /// Opens the help, or closes it if it is open.
    pub(super) fn show_help(&mut self) {
        let is_help = |dialog: &mut Dialog| matches!(dialog, Dialog::Reading(reading) if reading.title == TITLE);
        if self.dialogs.pop_if(is_help).is_some() {
            return;
        }
        let mut rows = self.tab().lesson(self.theme);
        for Section { title, rows: terms } in self.help_sections() {
            rows.extend([Row::Blank, Row::Heading(title)]);
            rows.extend(
                terms
                    .into_iter()
                    .map(|(term, meaning)| Row::Term(term, meaning)),
            );
        }
        self.dialogs
            .push(Dialog::Reading(Reading::new(TITLE, rows)));
    }

    /// The sections on the keys that work now.
    pub fn help_sections(&self) -> Vec<Section> {
        let mut sections = self.guide().sections;
        sections.extend(input::keys().into_guide().sections);
        sections.retain(|section| !section.rows.is_empty());
        sections
    }
}
