//! What the tab can write to a file or the clipboard.

use ringnim::sticks::{Line, Study};

use crate::export;
use crate::tui::sticks::desk::Desk;
use crate::tui::ui::file::Output;
use crate::tui::ui::shell::{Request, Shell};

const STUDY_EXTENSION: &str = "study";

/// Asks for the path of the study. A file cannot hold an invalid draft, so work with one stays unsaved.
pub fn save_study(desk: &Desk, shell: &mut Shell) {
    let output = Output::of(desk.study().clone());
    let save = match (&desk.work().invalid_draft, desk.hides_answers) {
        (Some(_), _) => {
            desk.workspace
                .export("study without its invalid draft", STUDY_EXTENSION, output)
        }
        (None, true) => desk.workspace.save(
            "study as homework",
            STUDY_EXTENSION,
            Output::of(homework(desk.study())),
        ),
        (None, false) => desk.workspace.save("study", STUDY_EXTENSION, output),
    };
    shell.request(Request::Save(save, None));
}

#[derive(Clone, Copy)]
pub enum Export {
    Homework,
    Handout,
    FoldedHandout,
    Diagram,
    Puzzle,
    Line,
    CopyPuzzle,
    CopyLine,
}

impl Export {
    /// Each with its label and its detail.
    pub const MENU: [(Export, &str, &str); 8] = [
        (
            Export::Homework,
            "Homework",
            "the study, to open at its start with the answers hidden",
        ),
        (
            Export::Handout,
            "Handout",
            "a printable .html page: rules, moves, reasons, comments",
        ),
        (
            Export::FoldedHandout,
            "Handout, folded",
            "the same, with the solution folded away",
        ),
        (
            Export::Diagram,
            "Diagram",
            "this position as an .svg figure",
        ),
        (Export::Puzzle, "The puzzle", "in the judge's input format"),
        (Export::Line, "The line", "in the judge's output format"),
        (Export::CopyPuzzle, "Copy the puzzle", "to the clipboard"),
        (Export::CopyLine, "Copy the line", "to the clipboard"),
    ];

    pub fn request(self, desk: &Desk, shell: &mut Shell) {
        let study = desk.study();
        let file = |noun: &'static str, extension: &str, output: Output| {
            Request::Save(desk.workspace.export(noun, extension, output), None)
        };
        shell.request(match self {
            Export::Homework => file("homework", "homework.study", Output::of(homework(study))),
            Export::Handout => file("handout", "html", handout(desk, false)),
            Export::FoldedHandout => file("handout", "html", handout(desk, true)),
            Export::Diagram => file("diagram", "svg", diagram(study.clone())),
            Export::Puzzle => file("puzzle", "in", Output::of(study.puzzle().clone())),
            Export::Line => file("line", "out", Output::of(line_as_answer(study))),
            Export::CopyPuzzle => Request::Copy {
                noun: "puzzle",
                output: Output::of(study.puzzle().clone()),
            },
            Export::CopyLine => Request::Copy {
                noun: "line",
                output: Output::of(line_as_answer(study)),
            },
        });
    }
}

/// It opens at the start, since the moves before any other place would give answers away.
fn homework(study: &Study) -> Study {
    let mut homework = study.clone();
    homework.go_to(0, 0);
    homework.set_hidden(true);
    homework
}

fn handout(desk: &Desk, folds_solution: bool) -> Output {
    let (study, name) = (desk.study().clone(), desk.workspace.name().to_owned());
    Output::new(move || export::sticks_handout(&study, &name, folds_solution))
}

fn diagram(study: Study) -> Output {
    Output::new(move || export::sticks_diagram(&study))
}

/// The current line in the judge's format. One that the solver has yet to finish is given as bare pairs.
fn line_as_answer(study: &Study) -> String {
    let moves = study.line().to_vec();
    match study.position_at(moves.len()).winner() {
        Some(winner) => format!("{}\n", Line { winner, moves }),
        None => moves
            .iter()
            .map(|pair| format!("{} {}\n", pair.pattern, pair.rotation.places()))
            .collect(),
    }
}
