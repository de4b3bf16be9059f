//! An event comes in, the modes act on it, and effects go out.

use std::time::Instant;

use super::dialog::autoplay::Autoplay;
use super::dialog::confirm::Confirm;
use super::dialog::waiting::Waiting;
use super::event::{Effect, Effects, Event};
use super::state::App;
use crate::tui::tab::FORWARD;
use crate::tui::ui::context::{Notice, Request};
use crate::tui::ui::keymap::Trigger;
use crate::tui::ui::stack::Handled;

impl App {
    /// Changes the state for an event at this time. Returns whether the screen may have changed.
    pub fn handle(&mut self, event: Event, now: Instant) -> Handled {
        self.context.now = now;
        let mut handled = Handled::Yes;
        match event {
            Event::Input(input) => handled = self.take_input(input),
            Event::InputHeld => self
                .context
                .say("What you type is taken when this is done. Esc stops waiting."),
            Event::Wake => {}
            Event::Sticks(news) => {
                if let Err(error) = self.sticks.state.analysis.receive(news) {
                    self.report("Cannot solve", &error.to_string());
                }
            }
            Event::Chess(news) => self.chess.state.cache.receive(news),
            Event::Read(number, found) => self.read(number, found),
            Event::Written(save, result) => self.written(save, result),
            // A terminal never says whether it took the text.
            Event::Copied(noun, Ok(())) => self.context.say(format!(
                "Sent the {noun} to the clipboard. If nothing arrived, write a file instead."
            )),
            Event::Copied(_, Err(reason)) => self.report("Cannot copy", &reason),
            Event::KeepingFailed(reason) => self.context.warn(reason),
            Event::QuitRefused(reason) => self.dialogs.push(Confirm {
                title: "Lose your unsaved work?",
                question: format!("It could not be kept: {reason}. Quit anyway?"),
                label: "quit",
                effects: vec![Effect::QuitAnyway],
            }),
        }
        self.settle();
        handled
    }

    /// Lets every mode act on what has changed, and grants what they ask for.
    pub fn settle(&mut self) {
        loop {
            self.sticks.settle(&mut self.context);
            self.chess.settle(&mut self.context);
            self.dialogs.advance(&mut self.effects, &mut self.context);
            if self.context.requests.is_empty() {
                return;
            }
            for request in std::mem::take(&mut self.context.requests) {
                self.grant(request);
            }
        }
    }

    /// What the runtime is to do, since this was last asked.
    pub fn take_effects(&mut self) -> Effects {
        for waiting in self.effects.iter().filter_map(Waiting::for_effect) {
            self.dialogs.push(waiting);
        }
        // Work is handed over first, so that it is safe before anything is read, and before the process stops.
        let mut effects: Effects = self.take_updates().into_iter().map(Effect::Keep).collect();
        let sticks_job = self.sticks.state.analysis.take_job(self.context.now);
        effects.extend(sticks_job.map(Effect::Sticks));
        effects.extend(self.chess.state.take_job().map(Effect::Chess));
        effects.append(&mut self.effects);
        effects
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Report(title, text) => self.report(title, &text),
            Request::File(purpose, path) => self.use_file(purpose, path),
            Request::Copy(noun, output) => self.effects.push(Effect::Copy(noun, output)),
            Request::ListActions(line) => self.list_actions(&line),
            Request::Run(name, argument) => {
                let line = format!("{name} {argument}");
                self.route(&Trigger::Named(name, argument));
                if matches!(self.context.notice, Some(Notice::Refusal(_))) {
                    self.list_actions(&line);
                }
            }
            Request::StartAutoplay => self.dialogs.push(Autoplay {
                next_step: self.context.now + self.context.pace,
            }),
            Request::StepForward => self.step_forward(),
        }
    }

    fn step_forward(&mut self) {
        let forward = Trigger::Named(FORWARD, String::new());
        self.with_tab(|tab, context| tab.handle(&forward, context));
        let guide = self.tab(self.active).guide();
        if !guide.possible().any(|command| command.name == FORWARD) {
            self.dialogs.remove(|_: &Autoplay| true);
        }
    }
}
