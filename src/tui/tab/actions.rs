//! The actions that both games have while stepping: on the place, the words, the answers and the files.

use ringnim::text::printable;

use super::annotating::{present, question};
use super::game::Game;
use crate::tui::document::{Content, Direction, Document, Format, HalfTyped, Topic};
use crate::tui::ui::context::{Attempt, Context, Purpose, Request};
use crate::tui::ui::file;
use crate::tui::ui::key::{END, ENTER, HOME, LEFT, RIGHT, SPACE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, Picking};
use crate::tui::ui::mode::Next;
use crate::tui::ui::visibility::Visibility;

/// The name of the action that autoplay repeats for as long as it is possible.
pub const FORWARD: &str = "forward";

/// Each `String` is an argument. Where it is empty, the user is asked.
#[derive(Clone)]
pub enum Shared {
    /// Goes this many steps on, or back if negative.
    Step(isize),
    GoTo(usize),
    GoToTyped(String),
    Autoplay,
    ToggleAnswers,
    Comment(String),
    Title(String),
    ReadComment,
    Travel(Direction),
    Save(String),
    Export(String),
    Check(String),
}

impl Shared {
    pub fn stepping_keys<C: Content>(document: &Document<C>) -> Keymap<Shared> {
        let (step, last_step) = (document.content().step(), document.content().last_step());
        Keymap::new()
            .action(FORWARD, "go one step on", Shared::Step(1))
            .on(&[RIGHT, key('l'), ENTER])
            .only_if(step < last_step)
            .action("back", "go one step back", Shared::Step(-1))
            .on(&[LEFT, key('h')])
            .only_if(step > 0)
            .action("start", "go to the start", Shared::GoTo(0))
            .on(&[HOME, key('g')])
            .only_if(step > 0)
            .action("end", "go to the end", Shared::GoTo(usize::MAX))
            .on(&[END, key('G')])
            .only_if(step < document.last_step())
            .action_with("goto STEP", "go to a turn or operation", Shared::GoToTyped)
            .action("autoplay", "step on a timer", Shared::Autoplay)
            .on(&[SPACE])
    }

    /// Its main keys include `n`, `e` and `x`, which each game binds to an action of its own.
    pub fn document_keys<C: Content>(document: &Document<C>) -> Keymap<Shared> {
        use Shared::{Check, ReadComment, ToggleAnswers};
        let (toggle, toggle_help) = document.visibility().toggle_action();
        let mut main = [('b', "lessons"), ('q', "quit"), ('a', toggle_help)];
        // Hidden answers need the way back in the footer, which has room for only a few keys.
        main.rotate_right(usize::from(!document.is_shown()));
        let add = |keys: Keymap<Shared>, (letter, label)| keys.main(&[key(letter)], label);
        main.into_iter()
            .fold(Keymap::new(), add)
            .action(toggle, toggle_help, ToggleAnswers)
            .on(&[key('a')])
            .include(Shared::match_keys(), |action| action)
            .action("read", "read a long comment in full", ReadComment)
            .on(&[key('f')])
            .only_if(document.comment(document.visibility(), 1).is_some())
            .include(Shared::editing_keys(document), |action| action)
            .action_with("check [FILE]", "check a program's answer", Check)
            .on(&[key('c')])
            .main(&[key('n')], "fresh exercise")
            .main(&[key('e')], "edit")
            .main(&[key('x')], "remove")
            .main(&[key('u'), key('U')], "undo, redo")
            .main(&[key('t')], "comment")
            .main(&[key('T')], "title")
            .main(&[key('s')], "save")
            .main(&[key('w')], "export")
            .main(&[key('c')], "check an answer")
    }

    /// The actions that a match has too.
    pub fn match_keys() -> Keymap<Shared> {
        Keymap::new()
            .action_with("comment [TEXT]", "write a comment here", Shared::Comment)
            .on(&[key('t')])
            .action_with("title [TEXT]", "set the title", Shared::Title)
            .on(&[key('T')])
            .action_with("export [KIND]", "write a handout…", Shared::Export)
            .on(&[key('w')])
    }

    pub fn saving_keys() -> Keymap<Shared> {
        Keymap::new()
            .action_with("save [FILE]", "save the whole document", Shared::Save)
            .on(&[key('s')])
    }

    /// The actions that an editor has too.
    pub fn editing_keys<C: Content>(document: &Document<C>) -> Keymap<Shared> {
        use Direction::{Redo, Undo};
        Shared::saving_keys()
            .action("undo", "undo an edit", Shared::Travel(Undo))
            .on(&[key('u')])
            .only_if(document.can_travel(Undo))
            .action("redo", "redo what was undone", Shared::Travel(Redo))
            .on(&[key('U')])
            .only_if(document.can_travel(Redo))
    }

    pub fn run<G: Game>(self, state: &mut G, context: &mut Context) -> Next<G> {
        let document = state.document_mut();
        let step = document.content().step();
        match self {
            Shared::Step(1) if step == document.last_step() => reveal_step(document, context),
            Shared::Step(by) => document.go_to(step.saturating_add_signed(by)),
            Shared::GoTo(step) => document.go_to(step),
            Shared::GoToTyped(number) => match number.parse() {
                Ok(step) if step <= document.last_step() || !document.is_shown() => {
                    document.go_to(step)
                }
                _ => context.refuse(format!("There is no step \"{}\".", printable(&number))),
            },
            Shared::Autoplay => {
                if step == document.last_step() {
                    document.go_to(0);
                }
                let steps = document.last_step() - document.content().step();
                context.request(Request::Autoplay(steps));
            }
            Shared::ToggleAnswers => toggle_answers(document, context),
            Shared::Comment(text) => return write_words(Topic::Comment, &text, document),
            Shared::Title(text) => return write_words(Topic::Title, &text, document),
            Shared::ReadComment => match document.comment(document.visibility(), LONGEST_READ) {
                Some(comment) => context.report("Comment", comment),
                None => context.warn("There is no comment in sight. Press t to write one."),
            },
            Shared::Travel(direction) => travel(direction, document, context),
            Shared::Save(path) => context.use_file(Purpose::Save(Box::new(document.save())), &path),
            Shared::Check(path) => context.use_file(Purpose::Check, &path),
            Shared::Export(kind) => return exports(document).offer(&kind, state, context),
        }
        Next::Stay
    }
}

/// The most characters of a comment that are laid out for reading, which happens at each frame.
const LONGEST_READ: usize = 100_000;

/// A single step forward is the one way past the last revealed move.
fn reveal_step<C: Content>(document: &mut Document<C>, context: &mut Context) {
    let step = document.content().step();
    if step < document.content().last_step() {
        document.adjust().go_to(step + 1);
        context.request(Request::Record(Attempt::Helped));
    }
}

fn toggle_answers<C: Content>(document: &mut Document<C>, context: &mut Context) {
    document.set_visibility(document.visibility().toggled());
    if !document.is_shown() {
        context.say("The answers are hidden. Press a to show them.");
    } else {
        context.request(Request::Record(Attempt::Helped));
    }
}

/// Opens the question, with the present text or else with the start of a new one.
fn write_words<G: Game>(topic: Topic, text: &str, document: &mut Document<G::Content>) -> Next<G> {
    if text.is_empty() {
        return Next::open(question(topic, &present(topic, document), document));
    }
    let text = text.to_owned();
    document.set_half_typed(Some(HalfTyped { topic, text }));
    Next::Stay
}

fn travel<C: Content>(direction: Direction, document: &mut Document<C>, context: &mut Context) {
    match (direction, document.can_travel(direction)) {
        (Direction::Undo, true) => context.say("Undone."),
        (Direction::Redo, true) => context.say("Redone."),
        (Direction::Undo, false) => context.warn("There is nothing to undo."),
        (Direction::Redo, false) => context.warn("There is nothing to redo."),
    }
    document.travel(direction);
}

/// While the answers are hidden, no entry gives them away.
fn exports<G: Game>(document: &Document<G::Content>) -> Picking<G, Export> {
    use Format::{Diagram, Handout, Homework, Input, Output};
    use Visibility::{Hidden, Shown};
    let as_shown = document.visibility();
    let homework = format!("homework.{}", G::Content::EXTENSION);
    // The name, the description, what is written, and the file's extension unless it goes to the clipboard.
    let kinds = [
        (
            "Homework",
            "the question and the problem",
            Homework,
            Hidden,
            Some(&homework[..]),
        ),
        ("Handout", "a printable page", Handout, Shown, Some("html")),
        (
            "Handout, folded",
            "its solution folded",
            Handout,
            Hidden,
            Some("html"),
        ),
        ("Diagram", "this position", Diagram, as_shown, Some("svg")),
        ("Input", "what a judge reads", Input, as_shown, Some("in")),
        (
            "Output",
            "the right answer to it",
            Output,
            Shown,
            Some("out"),
        ),
        ("Copy the input", "to the clipboard", Input, as_shown, None),
        ("Copy the output", "to the clipboard", Output, Shown, None),
    ];
    let mut entries = Vec::new();
    for (label, detail, format, visibility, extension) in kinds {
        let (noun, output) = (
            format!("{format:?}").to_lowercase(),
            document.output(format, visibility),
        );
        let save = |extension: &str| Box::new(document.export(&noun, extension, output.clone()));
        let export = match extension {
            Some(extension) => Export::File(save(extension)),
            None => Export::Copy(noun, output),
        };
        if visibility == Hidden || document.is_shown() {
            entries.push(Entry::new(label, detail, export));
        }
    }
    Picking::new(Menu::new("Export", entries), |export, _, context| {
        context.request(match export.clone() {
            Export::File(save) => Request::File(Purpose::Save(save), None),
            Export::Copy(noun, output) => Request::Copy(noun, output),
        });
        Next::Stay
    })
}

#[derive(Clone)]
enum Export {
    File(Box<file::Save>),
    Copy(String, file::Output),
}
