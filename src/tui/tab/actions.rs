//! The actions that both games have while stepping: on the place, the words, the answers and the files.

use ringnim::text::printable;

use super::annotating::Annotating;
use super::exports::Export;
use super::game::Game;
use crate::tui::document::{Content, Direction, Document, Example, HalfTyped, Source, Topic};
use crate::tui::ui::context::{Context, Purpose, Request};
use crate::tui::ui::course::Course;
use crate::tui::ui::key::{END, ENTER, HOME, LEFT, RIGHT, SPACE, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, Picking};
use crate::tui::ui::mode::Next;
use crate::tui::ui::paths;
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
    Open(String),
    Export(String),
    Check(String),
    Gallery(String),
    /// Opens the file this many further on in the course, or back if negative.
    TurnToLesson(isize),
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
            .only_if(step < last_step)
            .action_with("goto STEP", "go to a turn or operation", Shared::GoToTyped)
            .action("autoplay", "step on a timer", Shared::Autoplay)
            .on(&[SPACE])
    }

    /// Its main keys include `n`, `e` and `x`, which each game binds to an action of its own.
    pub fn document_keys<C: Content>(document: &Document<C>) -> Keymap<Shared> {
        use Shared::*;
        let (toggle, toggle_help) = document.visibility().toggle_action();
        // A narrow footer has room for one of these, and hidden answers need the way back.
        let (answers, quit) = ((key('a'), toggle_help), (key('q'), "quit"));
        let [(first_key, first_label), (second_key, second_label)] = match document.visibility() {
            Visibility::Shown => [quit, answers],
            Visibility::Hidden => [answers, quit],
        };
        Keymap::new()
            .action(toggle, toggle_help, ToggleAnswers)
            .on(&[key('a')])
            .action_with("comment [TEXT]", "comment on this step", Comment)
            .on(&[key('t')])
            .only_if(can_comment(document))
            .action("read", "read a long comment in full", ReadComment)
            .on(&[key('f')])
            .only_if(document.comment(document.visibility(), 1).is_some())
            .action_with("title [TEXT]", "set the title", Title)
            .on(&[key('T')])
            .include(Shared::editing_keys(document), |action| action)
            .action_with("open [FILE]", "open a file of either game", Open)
            .on(&[key('o')])
            .action_with("export [KIND]", "write a handout, a diagram…", Export)
            .on(&[key('w')])
            .action_with("check [FILE]", "check a program's answer", Check)
            .on(&[key('c')])
            .action_with("gallery [NAME]", "open a built-in example", Gallery)
            .on(&[key('b')])
            .action("onward", "the course's next file", TurnToLesson(1))
            .on(&[key('N')])
            .action("backward", "the course's previous file", TurnToLesson(-1))
            .on(&[key('P')])
            .main(&[first_key], first_label)
            .main(&[second_key], second_label)
            .main(&[key('b')], "gallery")
            .main(&[key('n')], "fresh exercise")
            .main(&[key('e')], "edit")
            .main(&[key('x')], "remove")
            .main(&[key('u'), key('U')], "undo, redo")
            .main(&[key('t')], "comment")
            .main(&[key('T')], "title")
            .main(&[key('s')], "save")
            .main(&[key('o')], "open")
            .main(&[key('w')], "export")
            .main(&[key('c')], "check an answer")
    }

    /// The actions that an editor has too.
    pub fn editing_keys<C: Content>(document: &Document<C>) -> Keymap<Shared> {
        use Direction::{Redo, Undo};
        Keymap::new()
            .action_with("save [FILE]", "save; if hidden, as homework", Shared::Save)
            .on(&[key('s')])
            .action("undo", "undo an edit or an open", Shared::Travel(Undo))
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
            Shared::Step(by) => document.adjust().go_to(step.saturating_add_signed(by)),
            Shared::GoTo(step) => document.adjust().go_to(step),
            Shared::GoToTyped(number) => go_to_typed(&number, document.adjust(), context),
            Shared::Autoplay => {
                if step == document.content().last_step() {
                    document.adjust().go_to(0);
                }
                context.request(Request::StartAutoplay);
            }
            Shared::ToggleAnswers => toggle_answers(document, context),
            Shared::Comment(_) if !can_comment(document) => {
                context.warn("This comment is hidden with the answers. Press a to show them.");
            }
            Shared::Comment(text) => return write_words(Topic::Comment, &text, document),
            Shared::Title(text) => return write_words(Topic::Title, &text, document),
            Shared::ReadComment => match document.comment(document.visibility(), LONGEST_READ) {
                Some(comment) => context.report("Comment", comment),
                None => context.warn("There is no comment in sight. Press t to write one."),
            },
            Shared::Travel(direction) => travel(direction, document, context),
            Shared::Save(path) => use_file(Purpose::Save(document.save()), &path, context),
            Shared::Open(path) => use_file(Purpose::Open, &path, context),
            Shared::Check(path) => use_file(Purpose::Check, &path, context),
            Shared::Export(kind) => return exports(state).offer(&kind, state, context),
            Shared::Gallery(name) if context.course.lessons.is_empty() => {
                return gallery().offer(&name, state, context);
            }
            Shared::Gallery(name) => {
                return gallery_with(&context.course).offer(&name, state, context);
            }
            Shared::TurnToLesson(by) => {
                context.open_lesson(context.course.current.wrapping_add_signed(by))
            }
        }
        Next::Stay
    }
}

/// The most characters of a comment that are laid out for reading, which happens at each frame.
const LONGEST_READ: usize = 100_000;

fn can_comment<C: Content>(document: &Document<C>) -> bool {
    document.visibility() == Visibility::Shown || document.content().step() == 0
}

fn go_to_typed(number: &str, content: &mut impl Content, context: &mut Context) {
    match number.parse() {
        Ok(step) if step <= content.last_step() => content.go_to(step),
        _ => context.refuse(format!("There is no step \"{}\".", printable(number))),
    }
}

fn toggle_answers<C: Content>(document: &mut Document<C>, context: &mut Context) {
    document.set_visibility(document.visibility().toggled());
    context.say(match document.visibility() {
        Visibility::Hidden => "The answers are hidden. Press a to show them.",
        Visibility::Shown => "The answers are shown.",
    });
}

/// Opens the question, with the present text or else with the start of a new one.
fn write_words<G: Game>(topic: Topic, text: &str, document: &mut Document<G::Content>) -> Next<G> {
    if text.is_empty() {
        return Next::open(Annotating::new(topic, document));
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

fn use_file(purpose: Purpose, typed: &str, context: &mut Context) {
    let path = (!typed.is_empty()).then(|| paths::typed(typed));
    context.request(Request::File(purpose, path));
}

fn exports<G: Game>(state: &G) -> Picking<G, Export> {
    let menu = Export::menu(state.document().visibility());
    Picking::new(menu, |export, state: &mut G, context| {
        context.request(export.request(state.document()));
        Next::Stay
    })
}

fn gallery<G: Game>() -> Picking<G, &'static Example> {
    // A view of its own shows the blurbs.
    let blurb = |example: &Example| G::GALLERY_VIEW.map_or(example.blurb, |_| "");
    let entry = |example: &'static Example| Entry::new(example.title, blurb(example), example);
    let menu = Menu::new("Gallery", G::GALLERY.iter().map(entry));
    let mut gallery = Picking::new(menu, |example, state: &mut G, context| {
        open_example(example, state, context)
    });
    gallery.view = G::GALLERY_VIEW;
    gallery
}

fn open_example<G: Game>(example: &Example, state: &mut G, context: &mut Context) -> Next<G> {
    let source = Source::Repeatable(example.title.to_owned());
    state.open(example.problem(), source, context)
}

/// The files of a course, of either game, and then the examples. An entry's choice is its place in that list.
fn gallery_with<G: Game>(course: &Course) -> Picking<G, usize> {
    let lessons = course
        .lessons
        .iter()
        .map(|lesson| (lesson.name.as_str(), lesson.game));
    let examples = G::GALLERY.iter().map(|example| (example.title, "built in"));
    let entries = lessons.chain(examples).enumerate();
    let mut menu = Menu::new(
        "Gallery",
        entries.map(|(index, (name, kind))| Entry::new(name, kind, index)),
    );
    menu.selected = course.current;
    Picking::new(menu, |&index, state: &mut G, context| {
        match index.checked_sub(context.course.lessons.len()) {
            Some(example) => open_example(&G::GALLERY[example], state, context),
            None => {
                context.open_lesson(index);
                Next::Stay
            }
        }
    })
}
