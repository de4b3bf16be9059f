//! What the `export` menu offers. Each text is made by the worker that writes it.

use super::desk::{Desk, Visibility};
use super::work::Work;
use crate::export;
use crate::tui::ui::file::Output;
use crate::tui::ui::shell::Request;

#[derive(Clone, Copy)]
pub enum Export {
    Script,
    CopyScript,
    Diagram,
    Handout,
    FoldedHandout,
}

impl Export {
    /// Each with its label and its detail.
    pub const MENU: [(Export, &str, &str); 5] = [
        (
            Export::Script,
            "The script",
            "in the judge's input format, without comments",
        ),
        (
            Export::CopyScript,
            "Copy the script",
            "the same, to the clipboard",
        ),
        (Export::Diagram, "Diagram", "this board as an .svg figure"),
        (
            Export::Handout,
            "Handout",
            "a printable .html page: rules, steps, sums, comments",
        ),
        (
            Export::FoldedHandout,
            "Handout, folded",
            "the same, with the solution folded away",
        ),
    ];

    pub fn request(self, desk: &Desk) -> Request {
        let (noun, extension, output) = match self {
            Export::Script => ("script", "in", desk.work().revision.bare()),
            Export::CopyScript => {
                return Request::Copy {
                    noun: "script",
                    output: desk.work().revision.bare(),
                };
            }
            Export::Diagram => ("diagram", "svg", diagram(desk)),
            Export::Handout => ("handout", "html", handout(desk, false)),
            Export::FoldedHandout => ("handout", "html", handout(desk, true)),
        };
        Request::Save(desk.workspace.export(noun, extension, output), None)
    }
}

/// It hides the answers if the screen does.
fn diagram(desk: &Desk) -> Output {
    let Work {
        revision,
        step,
        rule,
        ..
    } = desk.work().clone();
    let hide = desk.visibility == Visibility::Hidden;
    Output::new(move || export::chess_diagram(&revision.script(), step, rule, hide))
}

fn handout(desk: &Desk, folds_solution: bool) -> Output {
    let Work { revision, rule, .. } = desk.work().clone();
    let name = desk.workspace.name().to_owned();
    Output::new(move || export::chess_handout(&revision.script(), &name, rule, folds_solution))
}
