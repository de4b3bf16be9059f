//! Going along the documents: their list, `next` and `previous`, and the results of exercises.

use ringnim::Reading;
use ringnim::text::{counted, printable};

use super::dialog::{Deed, Dialog};
use super::meaning::line_of;
use super::state::App;
use super::workspace::{Section, Slot};
use crate::tui::disk::results::{Attempt, ExerciseId, Grade, Results};
use crate::tui::disk::snapshot::Source;
use crate::tui::document::Document;
use crate::tui::game::{Refusal, require};
use crate::tui::ui::menu::{Item, Menu, Tone};
use crate::tui::ui::target::Tab;

impl App {
    /// Shows the first of these entries that can be read. One that cannot keeps its cause for the list.
    pub fn go_to(&mut self, mut indices: Vec<usize>) {
        let Some(&index) = indices.first() else {
            return;
        };
        let Slot::Unread(listed) = &self.workspace.entries[index].slot else {
            return self.show(index);
        };
        let (name, path) = (listed.file.name(), listed.file.path.clone());
        self.read_then(
            format!("Opening {name}"),
            move |files| files.problem(&path),
            move |problem, app| {
                let cause = match problem {
                    Ok((reading, stamp)) => {
                        let document = app.read_document(reading, Source::File(stamp));
                        app.workspace.entries[index].slot = Slot::Open(Box::new(document));
                        return app.show(index);
                    }
                    Err(error) => format!("{error:#}"),
                };
                if let Slot::Unread(listed) = &mut app.workspace.entries[index].slot {
                    listed.cause = Some(cause.clone());
                }
                indices.remove(0);
                match indices.is_empty() {
                    true => app.context.report("Cannot open", cause),
                    false => app.context.warn(format!(
                        "Skipped {name}, which cannot be read: lessons says why."
                    )),
                }
                app.go_to(indices);
            },
        );
    }

    pub(super) fn read_document(&mut self, reading: Reading, source: Source) -> Document {
        if let Source::File(file) = &source
            && let Some(warning) = &file.backup_warning
        {
            self.context.report("Warning", warning);
        }
        Document::read(reading, source, self.context.settings)
    }

    fn show(&mut self, index: usize) {
        self.board_mut().clear_preview();
        self.workspace.show(index);
        self.greet_document();
    }

    /// Starts on a document that has come onto the screen. The prompt gets the text that was half typed in it.
    pub(super) fn greet_document(&mut self) {
        self.autoplay = None;
        self.context.animation.skip();
        self.prompt.set(
            self.document()
                .half_typed()
                .map(line_of)
                .unwrap_or_default(),
        );
    }

    /// Shows entries that have just been opened: the first of them, or if their exercises were begun, the first that is
    /// not solved. The other tab gets the first of its game.
    pub fn begin_course(&mut self, mut indices: Vec<usize>) {
        let grade = |index: &usize| self.workspace.grade(*index);
        let is_begun = indices
            .iter()
            .filter_map(grade)
            .any(|it| it != Grade::NotTried);
        let is_unsolved = |index: &usize| grade(index).is_some_and(|grade| !grade.is_solved());
        let start = indices.iter().position(is_unsolved).filter(|_| is_begun);
        indices.rotate_left(start.unwrap_or(0));
        if indices.len() > 1 {
            let files = counted(indices.len(), "file");
            self.context.say(format!(
                "A course of {files}: next goes on, and lessons lists them."
            ));
        }
        let tab = |index: usize| self.workspace.entries[index].tab();
        if let Some(&other) = indices.iter().find(|&&index| tab(index) != tab(indices[0])) {
            self.workspace.put_on_tab(other);
        }
        self.go_to(indices);
    }

    /// After the last document of a course comes its summary.
    pub(super) fn next_document(&mut self) -> Result<(), Refusal> {
        let (workspace, current) = (&self.workspace, self.workspace.current());
        let later: Vec<usize> = workspace
            .course()
            .filter(|&index| index > current)
            .collect();
        if later.is_empty() {
            require(
                !workspace.exercises().is_empty(),
                "This is the last document. lessons lists them.",
            )?;
            self.dialogs.push(Dialog::Documents(self.summary()));
        }
        self.go_to(later);
        Ok(())
    }

    pub(super) fn previous_document(&mut self) -> Result<(), Refusal> {
        let (workspace, current) = (&self.workspace, self.workspace.current());
        let earlier: Vec<usize> = workspace
            .course()
            .filter(|&index| index < current)
            .rev()
            .collect();
        require(
            !earlier.is_empty(),
            "This is the first document. lessons lists them.",
        )?;
        self.go_to(earlier);
        Ok(())
    }

    pub(super) fn list_documents(&mut self) {
        let mut menu = Menu::new("Documents", []);
        for section in self.workspace.sections() {
            let heading = match section {
                Section::Opened => "Open",
                Section::Lessons(Tab::Sticks) => "Sticks lessons",
                Section::Lessons(Tab::Chess) => "Chess lessons",
            };
            menu.add_group(
                heading,
                self.workspace.in_section(section).map(|it| self.item(it)),
            );
        }
        let menu = menu.selecting(|&index| index == self.workspace.current());
        self.dialogs.push(Dialog::Documents(menu));
    }

    fn summary(&self) -> Menu<usize> {
        let exercises = self.workspace.exercises();
        let grade = |index: &usize| self.workspace.grade(*index).unwrap_or_default();
        let count = |wanted: Grade| exercises.iter().filter(|it| grade(it) == wanted).count();
        let (all, helped) = (
            counted(exercises.len(), "exercise"),
            count(Grade::SolvedWithHelp),
        );
        let mut title = format!("You have solved {} of {all}", count(Grade::Solved) + helped);
        if helped > 0 {
            title += &format!(", {helped} with help");
        }
        let items = exercises.iter().map(|&index| self.item(index));
        Menu::new(title, items).selecting(|index| !grade(index).is_solved())
    }

    /// What the list says about an entry: why it cannot be read, its result, or else what it is.
    fn item(&self, index: usize) -> Item<usize> {
        let entry = &self.workspace.entries[index];
        let cause = match &entry.slot {
            Slot::Unread(listed) => listed.cause.as_deref(),
            Slot::Open(_) => None,
        };
        let (detail, tone) = match (cause, self.workspace.grade(index)) {
            (Some(cause), _) => {
                let first_line = cause.lines().next().unwrap_or_default();
                let without_path = first_line
                    .split_once(": ")
                    .map_or(first_line, |(_, rest)| rest);
                (printable(without_path).into_owned(), Tone::Bad)
            }
            (_, Some(grade)) if grade.is_solved() => (format!("✓ {}", grade.name()), Tone::Good),
            (_, Some(grade @ Grade::Missed)) => (format!("✗ {}", grade.name()), Tone::Bad),
            (_, Some(grade)) => (format!("· {}", grade.name()), Tone::Plain),
            _ => (
                entry
                    .example
                    .map_or(entry.tab().name(), |it| it.blurb)
                    .to_owned(),
                Tone::Plain,
            ),
        };
        Item {
            tone,
            ..Item::new(entry.heading(), detail, index)
        }
    }

    /// Keeps an attempt, if that changes the exercise's result.
    pub(super) fn record(&mut self, exercise: ExerciseId, attempt: Attempt) {
        let grade = self.workspace.results.grade(exercise);
        if grade.after(attempt) != grade {
            self.append_results(vec![exercise], attempt);
        }
    }

    fn append_results(&mut self, exercises: Vec<ExerciseId>, attempt: Attempt) {
        for &exercise in &exercises {
            self.workspace.results.note(exercise, attempt);
        }
        let folder = self.workspace.autosave.folder();
        let append = move || Results::append(&folder?, &exercises, attempt);
        self.write_then(append, |results, app| match results {
            Ok(results) => app.workspace.results = results,
            Err(error) => app
                .context
                .warn(printable(&format!("This result is not kept: {error:#}"))),
        });
    }

    pub(super) fn ask_to_reset(&mut self) {
        let all = counted(self.workspace.exercises().len(), "exercise");
        let question = format!("Forget how you did in {all}?");
        self.dialogs
            .push(Dialog::confirm("Reset the results?", question, Deed::Reset));
    }

    /// Forgets the results of the current course, and sets its exercises again.
    pub(super) fn reset(&mut self) {
        let (indices, mut exercises) = (self.workspace.exercises(), Vec::new());
        for &index in &indices {
            let entry = &mut self.workspace.entries[index];
            exercises.extend(entry.exercise());
            if let Some(document) = entry.document_mut() {
                document.board.start_exercise();
            }
        }
        self.append_results(exercises, Attempt::Reset);
        self.go_to(indices);
    }
}
