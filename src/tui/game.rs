//! What the one board needs of either game: a position, a line through it, and a move that the user may be aiming.

use ringnim::chess::Cell;
use ringnim::sticks::Move;
use ringnim::text::{InputError, Text};
use ringnim::{Player, Problem};

use super::ui::context::Context;
use super::ui::key::{
    DOWN, END, HOME, Key, LEFT, PAGE, PAGE_DOWN, PAGE_UP, RIGHT, SHIFT_LEFT, SHIFT_RIGHT, UP,
};
use super::ui::target::{Gesture, Target};
use super::words::{Command, Verb};
use crate::phrases::capitalized;

pub const THINKING: &str = "The solver is thinking.";
pub const GAME_OVER: &str = "The game is over. ← goes back.";
pub const GIVES_ANSWERS_AWAY: &str = "That would give the answers away. Type show first.";
/// More characters of a comment than any screen has room for.
pub const LONGEST_COMMENT: usize = 1000;

/// Why an action was not done. It has changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// It needs the result of a job, which has been asked for. The app tries again when a job has ended.
    NotYet,
    /// A sentence for the user.
    Because(String),
}

impl<S: Into<String>> From<S> for Refusal {
    fn from(reason: S) -> Refusal {
        Refusal::Because(reason.into())
    }
}

impl Refusal {
    pub fn of_input(error: InputError) -> Refusal {
        let (cause, expected) = (capitalized(error.cause()), error.expected());
        format!("{cause}; expected {expected}.").into()
    }

    pub fn of_error(error: impl std::error::Error) -> Refusal {
        format!("{}.", capitalized(&error.to_string())).into()
    }
}

/// Goes on only if something holds.
pub fn require(holds: bool, otherwise: &str) -> Result<(), Refusal> {
    holds.then_some(()).ok_or_else(|| otherwise.into())
}

/// What a key, a click or an entered line asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Run(Command),
    /// Goes this many steps on, or back if negative, but never further than the user may see.
    Step(isize),
    GoTo(usize),
    Aim(Aim),
    PlayAimedMove,
    /// Ends the aim, the game, or whatever else Esc ends.
    Cancel,
    /// Puts a line into the prompt.
    Offer(String),
    Visit(Visit),
    Paste(String),
}

/// A place that only one of the games has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visit {
    /// The sticks variation that plays this move after so many of the current line's.
    Branch(usize, Move),
    /// The sticks variation with this number.
    Variation(usize),
    Cell(Cell),
    /// The chess piece that stands this many further right, or left if negative.
    Piece(isize),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Run(command)
    }
}

impl From<Verb> for Action {
    fn from(verb: Verb) -> Action {
        Action::Run(Command::new(verb, ""))
    }
}

/// A change to the aimed move, or to the editor's cursor. Negative numbers go left or up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Turns the pattern, or moves the cell on which the piece lands.
    Sideways(isize),
    /// The same in larger steps.
    Leap(isize),
    /// The same as far as it goes.
    Limit(isize),
    /// Chooses another pattern or piece.
    Choose(isize),
    At(Target),
}

/// The keys that change their meaning while a move is aimed.
pub const AIMING_KEYS: [(Key, Aim); 10] = [
    (LEFT, Aim::Sideways(-1)),
    (RIGHT, Aim::Sideways(1)),
    (SHIFT_LEFT, Aim::Leap(-1)),
    (SHIFT_RIGHT, Aim::Leap(1)),
    (HOME, Aim::Limit(-1)),
    (END, Aim::Limit(1)),
    (UP, Aim::Choose(-1)),
    (DOWN, Aim::Choose(1)),
    (PAGE_UP, Aim::Choose(-PAGE)),
    (PAGE_DOWN, Aim::Choose(PAGE)),
];

/// What the arrow keys work on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    /// The operations of a chess script.
    Browsing,
    /// A line of play.
    Stepping,
    Aiming,
    /// The rows of a sticks puzzle.
    Editing,
}

/// Whether the answers are hidden, and how much of the current line the user has seen meanwhile.
#[derive(Clone, Copy, Default)]
pub struct Cover {
    pub is_hidden: bool,
    /// Whether moves that are played now go into the document. They never do while the answers are hidden, since the
    /// star for unsaved work would tell whether the author's lines had a move already.
    pub keeps_moves: bool,
    seen_turns: usize,
}

impl Cover {
    /// Takes note that the user is at a turn of the line.
    pub fn reach(&mut self, turn: usize) {
        self.seen_turns = self.seen_turns.max(turn);
    }

    /// Takes note that the user has seen nothing beyond a turn, since the line has changed there.
    pub fn cut_at(&mut self, turn: usize) {
        self.seen_turns = turn;
    }

    /// The step whose comment the user may see at a step. While the answers are hidden, that is only the start's.
    pub fn commented(self, step: usize) -> usize {
        if self.is_hidden { 0 } else { step }
    }

    /// How many moves of a line of this length the user may see.
    pub fn visible(self, length: usize) -> usize {
        match self.is_hidden {
            true => self.seen_turns.min(length),
            false => length,
        }
    }
}

/// The user's place in the list that ← and → walk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub step: usize,
    /// The furthest step that is known and that the user may see.
    pub last: usize,
}

/// How much a screen may tell beyond the position, the question and the moves that the user has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disclosure {
    Nothing,
    /// The author's comments on the last move of each player.
    Comments,
    /// What the aimed move is worth, and why.
    AimedMove,
    Everything,
}

/// What the board says in place of the reason for the result.
pub struct Remark {
    pub title: String,
    pub text: String,
}

/// What the board adds to a game's screen.
pub struct Overlay {
    pub disclosure: Disclosure,
    pub remark: Option<Remark>,
}

/// An open document's game. A method that returns a [`Refusal`] has then changed nothing that the user can see.
pub trait Game {
    fn cover(&mut self) -> &mut Cover;
    fn is_hidden(&self) -> bool;
    fn activity(&self) -> Activity;
    fn place(&self) -> Place;
    /// How many moves lead to the position.
    fn turn(&self) -> usize;
    /// Who has won, if the game has ended in the position.
    fn winner(&self) -> Option<Player>;
    /// Whether a move can be made in the position. A long board is taken to have one.
    fn has_a_move(&self) -> bool {
        self.winner().is_none()
    }
    /// Whether the position is the one with which a problem starts.
    fn is_at_start_of(&self, problem: &Problem) -> bool;

    /// Goes to a step of the list, or to its end.
    fn go_to(&mut self, step: usize, context: &mut Context) -> Result<(), Refusal>;
    /// Goes one step on from the last one that is known or seen. This shows an answer.
    fn go_beyond(&mut self, context: &mut Context) -> Result<(), Refusal>;
    /// Makes ← and → walk a line of play, in which it is someone's turn.
    fn begin_play(&mut self, context: &mut Context) -> Result<(), Refusal>;
    /// Goes to the position with which the document starts.
    fn rewind(&mut self);
    /// Where Enter leads within a lesson, unless the lesson ends here.
    fn next_in_lesson(&self) -> Option<Action>;
    /// Leaves the editor or the line of play, or puts a checked answer away.
    fn leave(&mut self) -> Result<(), Refusal>;

    /// Changes the aimed move. Where there is none, it starts from one that gives no hidden answer away.
    fn aim(&mut self, aim: Aim, context: &mut Context) -> Result<(), Refusal>;
    fn aim_best(&mut self, context: &mut Context) -> Result<(), Refusal>;
    /// Aims at the pattern or the piece of the best move, and says so.
    fn aim_near_best(&mut self, context: &mut Context) -> Result<String, Refusal>;
    fn stop_aiming(&mut self);
    /// The aimed move as it is written in a sentence.
    fn aimed_name(&self) -> Option<String>;
    fn aimed_move_wins(&mut self) -> Result<bool, Refusal>;
    /// Plays the aimed move. If it `is_work`, it goes into the document where that has a place for it.
    fn play_aimed_move(&mut self, is_work: bool) -> Result<(), Refusal>;
    /// How many moves come before the first mistake among the moves that the user may see, except those of `ignored`.
    fn first_mistake(&mut self, ignored: Option<Player>) -> Result<Option<usize>, Refusal>;

    /// The action that a line without a name stands for, such as `4 teal` or `1 6`. There is none for other lines.
    fn translate(&mut self, line: &str, prefers_moves: bool) -> Result<Option<Command>, Refusal>;
    /// Refuses a verb that cannot be used now, whatever its argument.
    fn allows(&self, verb: Verb) -> Result<(), Refusal>;
    /// Reads a command's argument and shows its result, until the preview is cleared. Returns what Enter will do, if
    /// there is more to say than the verb's help.
    fn preview(
        &mut self,
        command: &Command,
        context: &mut Context,
    ) -> Result<Option<String>, Refusal>;
    fn clear_preview(&mut self);
    /// Runs a command. A typed one has been previewed, and this may commit that preview without reading the argument
    /// again. A typed move is only aimed here, and the board then plays it.
    fn run(&mut self, command: &Command, context: &mut Context) -> Result<(), Refusal>;
    /// Lines that could be typed now, and that give no hidden answer away.
    fn examples(&self) -> Vec<String>;

    fn point(&self, target: Target, gesture: Gesture) -> Option<Action>;
    fn visit(&mut self, visit: Visit);
    /// Whether a paste is surely for this game, and so is not to be tried as a path or a problem. It must be quick.
    fn claims(&self, pasted: &str) -> bool;
    /// Takes a paste that is no whole problem. A refusal is a text of several lines.
    fn paste(&mut self, pasted: &str, context: &mut Context) -> Result<(), Refusal>;
    /// Judges a program's answer, and goes to its first fault.
    fn check(&mut self, answer: Text, context: &mut Context);

    /// The comment that the user may see, as far as this many characters. The start's comment is the question, and is
    /// the only one while the answers are hidden.
    fn comment(&self, longest: usize) -> String;
    fn set_comment(&mut self, comment: &str);
    fn set_title(&mut self, title: &str);

    /// Takes the results of its jobs, and brings all that is derived in line with the document.
    fn settle(&mut self, context: &mut Context);
    /// Starts to find out what the screen lacks.
    fn start_jobs(&mut self, context: &mut Context);
    /// What the job does that the user waits for, if there is one.
    fn waiting_for(&self) -> Option<&str>;
    fn stop_waiting(&mut self);
    /// Drops what is large and can be computed again, since another document takes the tab.
    fn put_away(&mut self);
}
