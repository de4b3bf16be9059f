//! Going along the documents: the list under `b`, `N` and `P`, and the results of exercises.

use ringnim::text::{counted, printable};

use super::dialog::confirm::confirm;
use super::workspace::{AfterWrite, Entry, FIRST_EXAMPLES, Held, Next, Shelf, Workspace};
use crate::tui::disk::results::{ExerciseId, Grade, Results};
use crate::tui::document::{Source, TabName};
use crate::tui::gallery::SAMPLES;
use crate::tui::ui::context::{Attempt, Context};
use crate::tui::ui::key::key;
use crate::tui::ui::menu::{self, Menu, Picking, Tone};

/// Shows the first of these entries that can be read. One that cannot keeps its cause for the list.
pub fn go_to(mut indices: Vec<usize>, workspace: &mut Workspace, context: &mut Context) -> Next {
    let index = indices.remove(0);
    let Held::Unread(listed) = &workspace.entries[index].held else {
        workspace.show(index);
        return Next::Stay;
    };
    let (name, path) = (listed.file.name(), listed.file.path.clone());
    let job = workspace.read(context, move |files| files.problem(&path));
    job.then(
        &format!("Opening {name}"),
        move |problem, workspace: &mut Workspace, context| {
            let cause = match problem {
                Ok((reading, stamp)) => {
                    workspace.replace(index, Entry::read(reading, Source::File(stamp), context));
                    workspace.show(index);
                    return Next::Stay;
                }
                Err(error) => format!("{error:#}"),
            };
            if let Held::Unread(listed) = &mut workspace.entries[index].held {
                listed.cause = Some(cause.clone());
            }
            if indices.is_empty() {
                context.report("Cannot open", cause);
                return Next::Stay;
            }
            context.warn(format!("Skipped {name}, which cannot be read: b says why."));
            go_to(indices, workspace, context)
        },
    )
}

/// Shows entries that have just been opened: the first of them, or if their exercises were begun, the first that is not
/// solved. The other tab gets the first of its game.
pub fn begin(mut indices: Vec<usize>, workspace: &mut Workspace, context: &mut Context) -> Next {
    let grade = |index: &usize| grade(&workspace.entries[*index], workspace);
    let mut grades = indices.iter().filter_map(grade);
    let is_begun = grades.any(|grade| grade != Grade::NotTried);
    let is_unsolved = |index: &usize| grade(index).is_some_and(|grade| !grade.is_solved());
    let start = indices.iter().position(is_unsolved).filter(|_| is_begun);
    indices.rotate_left(start.unwrap_or(0));
    if indices.len() > 1 {
        let files = counted(indices.len(), "file");
        context.say(format!(
            "A course of {files}: N goes to the next, and b lists them."
        ));
    }
    let tab_name = |index: usize| workspace.entries[index].tab_name();
    let is_other_game = |&index: &usize| tab_name(index) != tab_name(indices[0]);
    if let Some(other) = indices.iter().copied().find(is_other_game) {
        workspace.put_on_tab(other);
    }
    go_to(indices, workspace, context)
}

/// `N`. After the last document of a course comes its summary.
pub fn next(workspace: &mut Workspace, context: &mut Context) -> Next {
    let later = course(workspace).filter(|&index| index > workspace.current());
    let later: Vec<usize> = later.collect();
    if !later.is_empty() {
        return go_to(later, workspace, context);
    }
    if exercises(workspace).is_empty() {
        context.warn("This is the last document. Press b to list them.");
        return Next::Stay;
    }
    Next::open(summary(workspace))
}

/// Whether `N` leads on from a lesson or a file. The example that a tab starts with is no lesson yet.
pub fn goes_on(workspace: &Workspace) -> bool {
    let is_last = course(workspace).next_back() == Some(workspace.current());
    !FIRST_EXAMPLES.contains(&workspace.current()) && (!is_last || !exercises(workspace).is_empty())
}

/// `P`.
pub fn previous(workspace: &mut Workspace, context: &mut Context) -> Next {
    let earlier = course(workspace).filter(|&index| index < workspace.current());
    let earlier: Vec<usize> = earlier.rev().collect();
    if earlier.is_empty() {
        context.warn("This is the first document. Press b to list them.");
        return Next::Stay;
    }
    go_to(earlier, workspace, context)
}

/// The entries on the shelf of the one in sight.
fn course(workspace: &Workspace) -> impl DoubleEndedIterator<Item = usize> {
    workspace.on_shelf(workspace.entries[workspace.current()].shelf)
}

fn exercises(workspace: &Workspace) -> Vec<usize> {
    let is_exercise = |&index: &usize| workspace.entries[index].exercise.is_some();
    course(workspace).filter(is_exercise).collect()
}

fn grade(entry: &Entry, workspace: &Workspace) -> Option<Grade> {
    Some(workspace.results.grade(entry.exercise?))
}

/// The open documents, and under them the gallery, with that of the game in sight first.
pub fn list(workspace: &Workspace) -> Picking<Workspace, usize> {
    let game = workspace.tab().tab_name();
    let shelves = [
        Shelf::Opened,
        Shelf::Gallery(game),
        Shelf::Gallery(game.other()),
    ];
    let mut menu = Menu::new("Documents", []);
    for shelf in shelves {
        let heading = match shelf {
            Shelf::Opened => "Open",
            Shelf::Gallery(TabName::Sticks) => "Sticks lessons",
            Shelf::Gallery(TabName::Chess) => "Chess lessons",
        };
        let rows = workspace.on_shelf(shelf).map(|index| row(index, workspace));
        menu.add_group(heading, rows);
    }
    menu.select(|&index| index == workspace.current());
    picking(menu)
}

fn summary(workspace: &Workspace) -> Picking<Workspace, usize> {
    let exercises = exercises(workspace);
    let grade = |index: &usize| grade(&workspace.entries[*index], workspace).unwrap_or_default();
    let count = |wanted: Grade| exercises.iter().filter(|it| grade(it) == wanted).count();
    let (all, helped) = (
        counted(exercises.len(), "exercise"),
        count(Grade::SolvedWithHelp),
    );
    let mut title = format!("You have solved {} of {all}", count(Grade::Solved) + helped);
    if helped > 0 {
        title += &format!(", {helped} with help");
    }
    let mut menu = Menu::new(title, exercises.iter().map(|&index| row(index, workspace)));
    menu.select(|index| !grade(index).is_solved());
    picking(menu)
}

fn picking(menu: Menu<usize>) -> Picking<Workspace, usize> {
    Picking::new(menu, |&index, workspace, context| {
        go_to(vec![index], workspace, context)
    })
}

/// What the list says about an entry: why it cannot be read, its result, or else what it is.
fn row(index: usize, workspace: &Workspace) -> menu::Entry<usize> {
    let entry = &workspace.entries[index];
    let cause = match &entry.held {
        Held::Unread(listed) => listed.cause.as_deref(),
        Held::Document(_) => None,
    };
    let (detail, tone) = match (cause, grade(entry, workspace)) {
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
        _ if entry.blurb.is_empty() => (entry.tab_name().text().to_owned(), Tone::Plain),
        _ => (entry.blurb.to_owned(), Tone::Plain),
    };
    let label = printable(&entry.heading()).into_owned();
    let mut samples = SAMPLES.into_iter().zip('1'..);
    let sample = samples
        .find(|&(title, _)| entry.shelf != Shelf::Opened && label.trim_end_matches('*') == title);
    menu::Entry {
        key: sample.map(|(_, digit)| key(digit)),
        tone,
        ..menu::Entry::new(label, detail, index)
    }
}

/// Keeps an attempt at the exercise in sight, if that changes its result.
pub fn record(attempt: Attempt, workspace: &mut Workspace, context: &mut Context) {
    if let Some(exercise) = workspace.entries[workspace.current()].exercise {
        let grade = workspace.results.grade(exercise);
        if grade.after(attempt) != grade {
            append(vec![exercise], attempt, workspace, context);
        }
    }
}

fn append(
    ids: Vec<ExerciseId>,
    attempt: Attempt,
    workspace: &mut Workspace,
    context: &mut Context,
) {
    for &exercise in &ids {
        workspace.results.note(exercise, attempt);
    }
    let folder = workspace.autosave.folder();
    workspace.writes.push(context.start(move |_| -> AfterWrite {
        let results = folder.and_then(|folder| Results::append(&folder, &ids, attempt));
        Box::new(move |workspace, context| {
            match results {
                Ok(results) => workspace.results = results,
                Err(error) => {
                    context.warn(printable(&format!("This result is not kept: {error:#}")))
                }
            }
            Next::Stay
        })
    }));
}

/// Forgets the results of the course in sight, and sets its exercises again. Each open folder is a course of its own.
pub fn reset(workspace: &Workspace, context: &mut Context) -> Next {
    let folder = |index: usize| {
        let entry = &workspace.entries[index];
        let file = entry.file().filter(|_| entry.shelf == Shelf::Opened);
        file.map(|file| &file.folder)
    };
    let mut exercises = exercises(workspace);
    exercises.retain(|&index| folder(index) == folder(workspace.current()));
    if exercises.is_empty() {
        context.warn("There is no exercise here.");
        return Next::Stay;
    }
    let all = counted(exercises.len(), "exercise");
    let question = format!("Forget how you did in {all}?");
    confirm("Reset the results?", question, move |workspace, context| {
        let mut ids = Vec::new();
        for &index in &exercises {
            let entry = &mut workspace.entries[index];
            ids.extend(entry.exercise);
            if let Some(tab) = entry.tab_mut() {
                tab.start_exercise(context);
            }
        }
        append(ids, Attempt::Reset, workspace, context);
        go_to(exercises.clone(), workspace, context)
    })
}
