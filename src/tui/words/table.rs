//! The table of actions.

use crate::tui::ui::key::{
    DOWN, END, F1, F2, HOME, Key, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SHIFT_DOWN, SHIFT_UP, SPACE,
    TAB, UP, ctrl, key,
};
use crate::tui::ui::target::Tab;

/// An action, without its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    // The board has these, on both tabs.
    Forward,
    Back,
    Start,
    End,
    Goto,
    Try,
    Best,
    Play,
    Hint,
    Mistake,
    Show,
    Hide,
    // The games have these.
    Edit,
    Drop,
    Move,
    Line,
    Row,
    Flip,
    Swap,
    Win,
    NextVariation,
    PreviousVariation,
    Promote,
    Insert,
    Delete,
    Slide,
    Rule,
    Cell,
    ScrollRight,
    ScrollLeft,
    NextFault,
    PreviousFault,
    // These are about documents and the explorer itself.
    Autoplay,
    Undo,
    Redo,
    Comment,
    Title,
    Read,
    Save,
    Export,
    Copy,
    Check,
    New,
    Exercise,
    Open,
    Close,
    Lessons,
    Next,
    Previous,
    Reset,
    Resume,
    OtherTab,
    ShowTab(Tab),
    Help,
    Mouse,
    Redraw,
    Suspend,
    Quit,
}

/// What may follow an action's name, with the form in which the help writes it.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Nothing,
    Maybe(&'static str),
    Always(&'static str),
}

pub struct Word {
    pub verb: Verb,
    pub name: &'static str,
    pub synonyms: &'static [&'static str],
    pub takes: Takes,
    /// The one tab that has it, unless both do.
    pub tab: Option<Tab>,
    /// A key that types or edits works only while the prompt is empty.
    pub keys: &'static [Key],
    /// What it does, in words that follow "Enter".
    pub help: &'static str,
}

const fn word(verb: Verb, name: &'static str, help: &'static str) -> Word {
    Word {
        verb,
        name,
        synonyms: &[],
        takes: Takes::Nothing,
        tab: None,
        keys: &[],
        help,
    }
}

impl Word {
    const fn or(self, synonyms: &'static [&'static str]) -> Word {
        Word { synonyms, ..self }
    }

    const fn maybe(self, argument: &'static str) -> Word {
        let takes = Takes::Maybe(argument);
        Word { takes, ..self }
    }

    const fn always(self, argument: &'static str) -> Word {
        let takes = Takes::Always(argument);
        Word { takes, ..self }
    }

    const fn only(self, tab: Tab) -> Word {
        let tab = Some(tab);
        Word { tab, ..self }
    }

    const fn on(self, keys: &'static [Key]) -> Word {
        Word { keys, ..self }
    }

    pub fn is_on(&self, tab: Tab) -> bool {
        self.tab.is_none_or(|own| own == tab)
    }

    /// Such as `save [FILE]`.
    pub fn usage(&self) -> String {
        match self.takes {
            Takes::Nothing => self.name.to_owned(),
            Takes::Maybe(argument) => format!("{} [{argument}]", self.name),
            Takes::Always(argument) => format!("{} {argument}", self.name),
        }
    }
}

/// The most common actions come first, since the start of a name means the first action that has it. Of two actions with
/// one key, the first that is possible gets it.
#[rustfmt::skip]
pub const WORDS: &[Word] = {
    use Tab::{Chess, Sticks};
    use Verb::*;
    &[
        word(Save, "save", "saves the document").maybe("FILE").or(&["write"]).on(&[ctrl('s')]),
        word(Quit, "quit", "quits; unsaved work is kept").or(&["exit"]),
        word(Undo, "undo", "takes the last edit or move back"),
        word(Redo, "redo", "brings back the edit that was undone"),
        word(Next, "next", "goes to the next lesson or document").or(&["skip"]),
        word(Play, "play", "starts a game against the solver").maybe("SIDE").or(&["game"]),
        word(Previous, "previous", "goes to the lesson or document before"),
        word(Insert, "insert", "puts a piece on a cell").always("CELL [COLOR]").or(&["add", "a", "put", "place"]).only(Chess),
        word(Delete, "delete", "takes the piece off a cell").always("CELL").or(&["remove", "rm", "erase"]).only(Chess),
        word(Slide, "slide", "slides a piece").always("FROM to TO").or(&["move"]).only(Chess),
        word(Move, "move", "plays a pattern at a stick").always("PATTERN STICK").or(&["pattern"]).only(Sticks),
        word(Help, "help", "shows the rules and the keys").or(&["rules", "keys"]).on(&[key('?'), F1]),
        word(Hint, "hint", "aims at the right pattern or piece, and then at the move"),
        word(Show, "show", "shows the answers").or(&["solution", "answer", "reveal", "why"]),
        word(Hide, "hide", "hides the answers"),
        word(Best, "best", "goes to the line of best play").or(&["return", "solve"]),
        word(Mistake, "mistake", "goes back to the first mistake in this line").or(&["retry", "review"]),
        word(Lessons, "lessons", "lists the open documents and the lessons").maybe("NAME")
            .or(&["gallery", "list", "documents", "examples", "results", "learn"]),
        word(Open, "open", "opens a file, or a folder as a course").always("FILE").or(&["load"]),
        word(Comment, "comment", "sets the comment on this place").maybe("TEXT").or(&["note"]),
        word(Close, "close", "closes the document; unsaved work is kept"),
        word(Edit, "edit", "opens the puzzle in the editor").only(Sticks),
        word(Edit, "edit", "replaces the current operation").maybe("OPERATION").only(Chess),
        word(Drop, "drop", "removes this variation, or in the editor this pattern").or(&["remove", "delete"]).only(Sticks),
        word(Drop, "drop", "removes the current operation").only(Chess),
        word(New, "new", "starts a puzzle, to be typed row by row").only(Sticks),
        word(New, "new", "starts an empty board, or a script from its header").maybe("CELLS").or(&["clear", "board"]).only(Chess),
        word(Exercise, "exercise", "makes a fresh exercise").maybe("LEVEL").or(&["puzzle", "random"]),
        word(Export, "export", "writes a handout, homework, a diagram or a judge's file").always("KIND [FILE]").or(&["print", "pdf"]),
        word(Copy, "copy", "copies the judge's input or output").always("WHAT"),
        word(Check, "check", "judges a program's answer").always("FILE"),
        word(Title, "title", "sets the title").maybe("TEXT"),
        word(Read, "read", "shows a long comment in full"),
        word(Try, "try", "aims a move").or(&["aim"]).on(&[DOWN, UP]),
        word(Forward, "forward", "goes one step on").or(&["step"]).on(&[RIGHT]),
        word(Back, "back", "goes one step back").on(&[LEFT]),
        word(Start, "start", "goes to the start of the list").or(&["home", "restart"]).on(&[HOME]),
        word(End, "end", "goes to the end of the list").on(&[END]),
        word(Goto, "goto", "goes to a turn or an operation").always("STEP"),
        word(Flip, "flip", "flips the owner or the place under the editor's cursor").on(&[SPACE]).only(Sticks),
        word(Autoplay, "autoplay", "steps on a timer").on(&[SPACE]),
        word(Line, "line", "replays moves from the start").always("MOVES").or(&["replay"]).only(Sticks),
        word(NextVariation, "variation", "goes to the next variation").or(&["below"]).on(&[key(']'), SHIFT_DOWN]).only(Sticks),
        word(PreviousVariation, "above", "goes to the variation before").on(&[key('['), SHIFT_UP]).only(Sticks),
        word(Promote, "promote", "makes this variation the main line").only(Sticks),
        word(Win, "win", "aims the next winning move").on(&[key('!')]).only(Sticks),
        word(Swap, "swap", "exchanges the owners of all sticks").only(Sticks),
        word(Row, "row", "sets the owners or a pattern in the editor").always("ROW").only(Sticks),
        word(Rule, "rule", "sets the script's rule").always("NAME").only(Chess),
        word(NextFault, "fault", "goes to the next wrong winner of a checked answer").on(&[key(']')]).only(Chess),
        word(PreviousFault, "earlier", "goes to the wrong winner before").on(&[key('[')]).only(Chess),
        word(Cell, "cell", "scrolls the board to a cell").always("CELL").only(Chess),
        word(ScrollRight, "right", "scrolls the board right").on(&[PAGE_DOWN]).only(Chess),
        word(ScrollLeft, "left", "scrolls the board left").on(&[PAGE_UP]).only(Chess),
        word(OtherTab, "tab", "switches to the other game").on(&[TAB]),
        word(ShowTab(Chess), "chess", "goes to the Chess tab"),
        word(ShowTab(Sticks), "sticks", "goes to the Sticks tab"),
        word(Resume, "resume", "lists unsaved work, to open or discard it").on(&[ctrl('r')]),
        word(Reset, "reset", "asks whether to forget this course's results"),
        word(Mouse, "mouse", "switches the mouse off, to select text, or on").on(&[F2]),
        word(Redraw, "redraw", "draws the screen again").on(&[ctrl('l')]),
        word(Suspend, "suspend", "suspends the explorer; fg returns to it").on(&[ctrl('z')]),
    ]
};

impl Verb {
    /// Its row of the table. Some verbs have one for each tab.
    pub fn word(self, tab: Tab) -> &'static Word {
        let rows = WORDS.iter().filter(|word| word.verb == self);
        let found = rows.min_by_key(|word| !word.is_on(tab));
        found.expect("every verb has a word")
    }
}
