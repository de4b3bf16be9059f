//! What each command does.

use ringnim::chess::{BoardError, Operation, Piece, Rule};

use super::{Command, Landmark, Way};
use crate::tui::chess::desk::{Desk, Visibility};
use crate::tui::chess::game::Bout;
use crate::tui::chess::mode::{Choosing, Mode, Playing, ScriptAction, Waiting};
use crate::tui::chess::task::Task;
use crate::tui::chess::work::{Count, Expected, Work};
use crate::tui::ui::coach::{Opponent, Pairing};
use crate::tui::ui::shell::{Request, Shell};
use crate::tui::work::Source;

const WOULD_TELL: &str = "That would give an answer away. Type \"show\" first.";

impl Command {
    /// Returns the mode that it leads to.
    pub fn run(self, desk: &mut Desk, shell: &mut Shell) -> Mode {
        let queued = |task: Task| Mode::from(Waiting::Queued(task));
        match self {
            Command::Flip | Command::Seek(..) if desk.visibility == Visibility::Hidden => {
                shell.warn(WOULD_TELL)
            }
            Command::Flip | Command::Seek(..) if desk.timeline().is_none() => {
                return Waiting::ForBoard(ScriptAction::Run(self)).into();
            }
            Command::Apply(operation) => apply(operation, desk, shell),
            Command::AddPiece(piece) => add_piece(piece, desk, shell),
            Command::Announce(count) => {
                desk.workspace.adjust().promise.operations = Count::Known(count)
            }
            Command::Start(script, promise) => {
                let work = Work {
                    promise,
                    ..Work::new(*script)
                };
                desk.open(work, Source::Repeatable("new board".to_owned()), shell);
            }
            Command::Flip => return queued(Task::Flip(desk.color())),
            Command::UseColor(color) => desk.chosen_color = Some(color),
            Command::Travel(direction) => desk.travel(direction, shell),
            Command::SwitchRule => return use_rule(desk.work().rule.other(), desk),
            Command::UseRule(rule) => return use_rule(rule, desk),
            Command::ShowCell(cell) => desk.focus = cell,
            Command::GoToStep(step) => desk.go_to(step),
            Command::Seek(landmark, way) => seek(landmark, way, desk, shell),
            Command::ChoosePairing => return Choosing::pairing(desk).into(),
            Command::PlayAs(user) => {
                return queued(Task::Play(Pairing {
                    user,
                    opponent: Opponent::Perfect,
                }));
            }
            Command::Train => return Playing::start(Bout::exercise(&mut desk.rng), desk),
            Command::Advise => return queued(Task::Advise),
            Command::Watch => return queued(Task::Watch),
            Command::ToggleAnswers => set_visibility(desk.visibility.toggled(), desk, shell),
            Command::ShowAnswers => set_visibility(Visibility::Shown, desk, shell),
            Command::ChooseExample => return Choosing::example().into(),
            Command::OpenExample(example) => desk.open_example(example, shell),
            Command::Open(path) => shell.request(Request::Open(path)),
            Command::Save(path) => {
                let save = desk
                    .workspace
                    .save("script", "in", desk.work().revision.annotated());
                shell.request(Request::Save(save, path));
            }
            Command::Check(path) => shell.request(Request::Check(path)),
            Command::Export => return Choosing::export().into(),
            Command::Resume => shell.request(Request::Resume),
            Command::ToggleMouse => shell.request(Request::ToggleMouse),
            Command::Help => shell.request(Request::Help),
            Command::Quit => shell.request(Request::Quit),
        }
        Mode::default()
    }
}

fn apply(operation: Operation, desk: &mut Desk, shell: &mut Shell) {
    let warning = match &operation {
        Operation::Insert(piece) => lookalike_warning(piece, desk),
        Operation::Delete(_) => None,
    };
    let expected = desk.work().expected();
    let result = desk.apply(vec![operation], shell);
    if matches!(expected, Expected::Operation { number, of } if number == of) {
        shell.say("That completes the script. \"save\" writes it as you typed it.");
    }
    warn(result, warning, shell);
}

fn add_piece(piece: Piece, desk: &mut Desk, shell: &mut Shell) {
    let warning = lookalike_warning(&piece, desk);
    warn(desk.add_piece(piece), warning, shell);
}

fn lookalike_warning(piece: &Piece, desk: &Desk) -> Option<String> {
    let other = desk.lookalike(piece)?;
    Some(format!(
        "The colors \"{}\" and \"{other}\" look alike, but count as different.",
        piece.color
    ))
}

fn warn(result: Result<(), BoardError>, warning: Option<String>, shell: &mut Shell) {
    let refusal = result.err().map(|error| format!("Refused: {error}."));
    if let Some(text) = refusal.or(warning) {
        shell.warn(text);
    }
}

/// An answer in sight is checked again, under the new rule.
fn use_rule(rule: Rule, desk: &mut Desk) -> Mode {
    let answer = desk.check().map(|check| check.text.clone());
    desk.checked = None;
    desk.choose_rule(rule);
    answer.map_or_else(Mode::default, |answer| {
        Waiting::Queued(Task::Check(answer)).into()
    })
}

fn set_visibility(visibility: Visibility, desk: &mut Desk, shell: &mut Shell) {
    if desk.visibility != visibility {
        desk.checked = None;
    }
    desk.visibility = visibility;
    shell.say(match desk.visibility {
        Visibility::Hidden => "The answers are hidden. Type \"show\" to see them.",
        Visibility::Shown => "The answers are shown.",
    });
}

fn seek(landmark: Landmark, way: Way, desk: &mut Desk, shell: &mut Shell) {
    let Some(timeline) = desk.timeline() else {
        return;
    };
    let (rule, step) = (desk.work().rule, timeline.step());
    let given = desk.check().map_or(&[][..], |check| &check.answer.winners);
    let is_landmark = |&step: &usize| {
        let (winner, before) = (timeline.winner(step, rule), step.checked_sub(1));
        match landmark {
            Landmark::Change => {
                before.is_some_and(|before| timeline.winner(before, rule) != winner)
            }
            Landmark::Disagreement => timeline.winner(step, rule.other()) != winner,
            Landmark::Fault => before
                .and_then(|index| given.get(index))
                .is_some_and(|&named| named != winner),
        }
    };
    let (found, side) = match way {
        Way::Back => ((0..step).rfind(is_landmark), "earlier"),
        Way::Forward => ((step + 1..=timeline.last_step()).find(is_landmark), "later"),
    };
    let what = match landmark {
        Landmark::Change => "change of winner",
        Landmark::Disagreement => "disagreement of the rules",
        Landmark::Fault => "wrong winner in a checked answer",
    };
    match found {
        Some(step) => desk.go_to(step),
        None => shell.warn(format!("There is no {side} {what}.")),
    }
}
