//! What a document can be written or copied as.

use crate::tui::document::{Content, Document, Format};
use crate::tui::ui::context::{Purpose, Request};
use crate::tui::ui::menu::{Entry, Menu};
use crate::tui::ui::visibility::Visibility;

#[derive(Clone, Copy)]
pub enum Export {
    Homework,
    Handout,
    FoldedHandout,
    Diagram,
    Input,
    Output,
    CopyInput,
    CopyOutput,
}

impl Export {
    /// While the answers are hidden, no entry gives them away.
    pub fn menu(visibility: Visibility) -> Menu<Export> {
        use Export::*;
        let mut entries = vec![
            Entry::new("Homework", "opens at its start, answers hidden", Homework),
            Entry::new("Handout", "a printable .html page", Handout),
            Entry::new("Handout, folded", "with its solution folded", FoldedHandout),
            Entry::new("Diagram", "this position as an .svg figure", Diagram),
            Entry::new("Input", "what a judge reads, without comments", Input),
            Entry::new("Output", "the answer, in the judge's format", Output),
            Entry::new("Copy the input", "to the clipboard", CopyInput),
            Entry::new("Copy the output", "to the clipboard", CopyOutput),
        ];
        if visibility == Visibility::Hidden {
            entries.retain(|entry| !matches!(entry.choice, Handout | Output | CopyOutput));
        }
        Menu::new("Export", entries)
    }

    pub fn request<C: Content>(self, document: &Document<C>) -> Request {
        let visibility = match self {
            Export::Homework | Export::FoldedHandout => Visibility::Hidden,
            _ => document.visibility(),
        };
        let output = |format: Format| document.output(format, visibility);
        let file = |noun: &str, extension: &str, format: Format| {
            let save = document.export(noun, extension, format, visibility);
            Request::File(Purpose::Save(save), None)
        };
        let homework_extension = format!("homework.{}", C::EXTENSION);
        match self {
            Export::Homework => file("homework", &homework_extension, Format::Homework),
            Export::Handout | Export::FoldedHandout => file("handout", "html", Format::Handout),
            Export::Diagram => file("diagram", "svg", Format::Diagram),
            Export::Input => file("input", "in", Format::Input),
            Export::Output => file("output", "out", Format::Output),
            Export::CopyInput => Request::Copy("input", output(Format::Input)),
            Export::CopyOutput => Request::Copy("output", output(Format::Output)),
        }
    }
}
