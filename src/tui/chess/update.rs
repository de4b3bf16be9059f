//! What actions and typed lines do on the Chess tab.

use ringnim::chess::{Cell, Game, Rule, Script, Standing, Timeline};

use super::command::{self, Command};
use super::state::{ChessTab, Duel, Preview, built_in};
use super::why::advice;
use crate::tui::action::{Action, Question};
use crate::tui::dialog::Dialog;
use crate::tui::effect::{Effect, FileEffect};
use crate::tui::example;
use crate::tui::history::Direction;
use crate::tui::origin::{Origin, Safety};
use crate::tui::paths::{Matches, Partial};
use crate::tui::shell::Shell;

/// What a typed command asks of the whole explorer.
pub enum Request {
    Do(Action),
    Reply(Question, String),
}

type Pieces<'a> = Box<dyn Iterator<Item = Standing> + 'a>;

impl ChessTab {
    pub fn update(&mut self, action: Action, shell: &mut Shell) -> Option<Request> {
        let typing = !self.prompt.text().is_empty();
        match action {
            Action::Type(request) => self.prompt.edit(request),
            Action::Complete if self.prompt.is_at_end() => {
                match command::path(self.prompt.text()) {
                    Some(path) => shell
                        .effects
                        .push(Effect::File(FileEffect::Complete(Partial::new(path)))),
                    None => self.prompt.append(command::completion(self.prompt.text())),
                }
            }
            Action::Complete => self.prompt.edit(tui_input::InputRequest::GoToNextChar),
            Action::Select(by) if typing || self.duel.is_none() => self.prompt.recall(by),
            Action::Back if typing => self.prompt.clear(),
            Action::Confirm if typing => return self.submit(shell),
            Action::Hide => {
                self.hidden = !self.hidden;
                shell.say(if self.hidden {
                    "The answers are hidden. Type \"hide\" again to show them."
                } else {
                    "The answers are shown."
                });
            }
            Action::Examples => {
                shell.dialog = Some(Dialog::examples("Examples", example::CHESS, true))
            }
            Action::Example(index) => {
                let (timeline, origin) = built_in(index);
                shell.say(example::CHESS[index].blurb);
                self.open(timeline, origin, shell);
            }
            Action::New(cells) => self.open(
                Timeline::new(Script::new(cells).ok()?),
                Origin::new("new board", Safety::Saved),
                shell,
            ),
            Action::PlayAs(user) => self.start_duel(Some(user), shell),
            Action::Autoplay if self.duel.is_none() => self.start_duel(None, shell),
            // A click may name a cell of a board that has since been replaced.
            Action::Focus(cell) if cell.0 > self.timeline().board().cells() => {}
            Action::Scroll(by) => self.focus = self.neighbor(by, |_| true).unwrap_or(self.focus),
            action if self.duel.is_some() => self.update_duel(action, shell),
            action => self.update_script(action, shell),
        }
        self.refresh_preview();
        None
    }

    /// Completes the path in the prompt.
    pub fn complete(&mut self, matches: &Matches, shell: &mut Shell) {
        self.prompt.append(matches.extension());
        self.refresh_preview();
        if let Some(summary) = matches.summary() {
            shell.say(summary);
        }
    }

    fn update_script(&mut self, action: Action, shell: &mut Shell) {
        let (timeline, rule) = (self.timeline(), self.work.rule);
        match action {
            Action::Step(by) => self.go_to(timeline.step().saturating_add_signed(by)),
            Action::GoTo(step) => self.go_to(step),
            Action::Focus(cell) => self.focus = cell,
            Action::UseRule(chosen) => self.use_rule(chosen.unwrap_or(rule.other())),
            Action::NextChange(_) | Action::NextDisagreement(_) if self.hidden => {
                shell.warn("That would show an answer. Type \"hide\" again first.")
            }
            Action::NextChange(by) => {
                let found = self.find(by, |step| {
                    step > 0 && timeline.winner(step, rule) != timeline.winner(step - 1, rule)
                });
                self.jump(found, by, "change of winner", shell);
            }
            Action::NextDisagreement(by) => {
                let found = self.find(by, |step| {
                    timeline.winner(step, Rule::Formula) != timeline.winner(step, Rule::Play)
                });
                self.jump(found, by, "disagreement of the rules", shell);
            }
            Action::Hint => shell.say(advice(&Game::new(timeline.board()))),
            Action::Undo => self.travel(Direction::Undo, shell),
            Action::Redo => self.travel(Direction::Redo, shell),
            _ => {}
        }
    }

    /// The nearest step in a direction that passes a test.
    fn find(&self, direction: isize, test: impl Fn(usize) -> bool) -> Option<usize> {
        let (step, last) = (self.timeline().step(), self.timeline().last_step());
        if direction < 0 {
            (0..step).rfind(|&step| test(step))
        } else {
            (step + 1..=last).find(|&step| test(step))
        }
    }

    fn jump(&mut self, step: Option<usize>, direction: isize, what: &str, shell: &mut Shell) {
        match step {
            Some(step) => self.go_to(step),
            None => shell.warn(format!(
                "There is no {} {what}.",
                if direction < 0 { "earlier" } else { "later" }
            )),
        }
    }

    /// The pieces on screen, outward from a cell: those before it, and those from it on.
    pub(super) fn around(&self, cell: Cell) -> (Pieces<'_>, Pieces<'_>) {
        match &self.duel {
            Some(Duel { game, .. }) => (
                Box::new(game.pieces_before(cell)),
                Box::new(game.pieces_from(cell)),
            ),
            None => (
                Box::new(self.timeline().board().pieces_before(cell)),
                Box::new(self.timeline().board().pieces_from(cell)),
            ),
        }
    }

    /// The cell of the piece that is `by` pieces from the focus, or of the last one that way, among those that pass.
    pub(super) fn neighbor(&self, by: isize, test: impl Fn(&Standing) -> bool) -> Option<Cell> {
        let pieces = if by < 0 {
            self.around(self.focus).0
        } else {
            self.around(Cell(self.focus.0 + 1)).1
        };
        pieces
            .filter(test)
            .take(by.unsigned_abs())
            .last()
            .map(|piece| piece.cell)
    }

    fn parse(&self) -> Result<Command, String> {
        let command = command::parse(
            self.prompt.text(),
            self.timeline().board(),
            self.duel.is_some(),
        )?;
        match (&command, &self.duel) {
            (Command::Do(Action::Slide(slide)), Some(duel)) => duel
                .game
                .block_end(*slide)
                .map(|_| command)
                .map_err(|error| format!("Refused: {error}.")),
            (
                Command::Do(
                    Action::GoTo(_)
                    | Action::UseRule(_)
                    | Action::NextChange(_)
                    | Action::NextDisagreement(_)
                    | Action::PlayAs(_)
                    | Action::Redo,
                ),
                Some(_),
            ) => Err("A game is on. Type \"leave\" first.".to_owned()),
            (&Command::Do(Action::GoTo(step)), None) if step > self.timeline().last_step() => Err(
                format!("The operations go up to {}.", self.timeline().last_step()),
            ),
            _ => Ok(command),
        }
    }

    /// Runs the line in the prompt. A refused one stays there.
    fn submit(&mut self, shell: &mut Shell) -> Option<Request> {
        let outcome = self.parse().and_then(|command| match command {
            Command::Edit(operation) => self
                .edit(vec![operation], shell)
                .map(|()| None)
                .map_err(|error| error.to_string()),
            Command::Do(action) => Ok(Some(Request::Do(action))),
            Command::File(question, reply) => Ok(Some(Request::Reply(question, reply))),
        });
        let request = outcome.map_err(|reason| shell.warn(reason)).ok()?;
        self.prompt.accept();
        self.preview = Preview::Nothing;
        request
    }

    pub(super) fn refresh_preview(&mut self) {
        let line = self.prompt.text();
        self.preview = match self.parse() {
            _ if line.trim().is_empty() => Preview::Nothing,
            Ok(Command::Edit(operation)) => {
                match self.work.timeline.preview(&operation, |board| {
                    Rule::BOTH.map(|rule| board.nim_sum(rule))
                }) {
                    Ok(sums) => Preview::Edit(operation, sums),
                    Err(error) => Preview::Refusal(error.to_string()),
                }
            }
            Ok(Command::Do(Action::Slide(slide))) => {
                self.pick(slide);
                Preview::Nothing
            }
            Ok(Command::Do(Action::Quit)) => Preview::Remark("Enter quits.".to_owned()),
            Ok(_) => command::hint(line).map_or(Preview::Nothing, Preview::Remark),
            // A word that is still being typed is no mistake yet.
            Err(reason) => command::hint(line)
                .filter(|_| !command::is_operation(line))
                .map_or(Preview::Refusal(reason), Preview::Remark),
        };
    }
}
