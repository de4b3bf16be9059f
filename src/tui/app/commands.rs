//! Running an action. Those about the position go to the board, and the others are done here.

use std::time::{Duration, Instant};

use ringnim::Problem;
use ringnim::sticks::{Monitor, Study};

use super::exports::Export;
use super::state::{App, Effect, Finish};
use crate::exercise::Level;
use crate::tui::board::Help;
use crate::tui::chess::OpenScript;
use crate::tui::disk::snapshot::Source;
use crate::tui::document::{Content, Direction, Document, Format};
use crate::tui::game::{Action, Activity, Place, Refusal};
use crate::tui::sticks::{Recipe, StudyAndDraft};
use crate::tui::ui::paths;
use crate::tui::ui::target::Tab;
use crate::tui::ui::waiting::Waiting;
use crate::tui::words::{Command, Verb};

impl App {
    pub(super) fn perform(&mut self, action: &Action) -> Result<(), Refusal> {
        if let Action::Run(command) = action {
            self.allows(command.verb)?;
        }
        match action {
            Action::Run(command) => self.run(command),
            _ => self.perform_on_board(action),
        }
    }

    fn perform_on_board(&mut self, action: &Action) -> Result<(), Refusal> {
        let board = &mut self.workspace.document_mut().board;
        board.perform(action, &mut self.context)
    }

    fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        /// The most characters of a comment that are laid out for reading, which happens at each frame.
        const LONGEST_READ: usize = 100_000;
        let argument = command.argument.as_str();
        match command.verb {
            Verb::Autoplay => self.start_autoplay()?,
            Verb::Undo if self.board().undoes_move() => self.perform_on_board(&Action::Step(-1))?,
            Verb::Undo => self.travel(Direction::Undo, "Undone.")?,
            Verb::Redo => self.travel(Direction::Redo, "Redone.")?,
            Verb::Comment => self.board_mut().game.set_comment(argument),
            Verb::Title => self.board_mut().game.set_title(argument),
            Verb::Read => self.context.report(
                "Comment",
                self.workspace.document().board.game.comment(LONGEST_READ),
            ),
            Verb::Save => {
                let mut save = self.document().save();
                if !argument.is_empty() {
                    save.path = paths::typed(argument);
                }
                self.save(save);
            }
            Verb::Export => self.export(argument)?,
            Verb::Copy => self.copy(Export::named(argument, self.document())?),
            Verb::Check => self.check(paths::typed(argument)),
            Verb::New => self.start_blank(argument)?,
            Verb::Exercise => self.start_fresh(argument),
            Verb::Open => self.open(paths::typed(argument)),
            Verb::Close => self.close(),
            Verb::Lessons if argument.is_empty() => self.list_documents(),
            Verb::Lessons => self.go_to(vec![self.workspace.named(argument)?]),
            Verb::Next => self.next_document()?,
            Verb::Previous => self.previous_document()?,
            Verb::Reset => self.ask_to_reset(),
            Verb::Resume => self.list_unsaved_work(),
            Verb::ShowTab(tab) if tab == self.board().tab() => {}
            Verb::ShowTab(_) | Verb::OtherTab => self.go_to(self.workspace.behind().into()),
            Verb::Help => self.show_help(),
            Verb::Mouse => self.toggle_mouse(),
            Verb::Redraw => self.effects.push(Effect::Repaint),
            Verb::Suspend => self.effects.push(Effect::Suspend),
            Verb::Quit => self.effects.push(Effect::Quit),
            _ => self.perform_on_board(&Action::Run(command.clone()))?,
        }
        Ok(())
    }

    /// What Enter does on an empty prompt, and its name for the footer.
    pub fn obvious_action(&self) -> Option<(Action, &'static str)> {
        let (board, game) = (self.board(), &self.board().game);
        let next = self
            .workspace
            .goes_on()
            .then(|| (Verb::Next.into(), "next"));
        let step = || Some((Verb::Forward.into(), "step"));
        let Place { step: place, last } = game.place();
        match game.activity() {
            Activity::Editing => Some((Action::Cancel, "done")),
            Activity::Aiming => Some((Action::PlayAimedMove, board.enter_label())),
            _ if board.is_in_game() && board.exercise().is_none() && game.winner().is_none() => {
                Some((Verb::Try.into(), "aim a move"))
            }
            _ if board.is_in_game() => next,
            // Enter never reveals anything.
            _ if game.is_hidden() => step().filter(|_| place < last).or(next),
            _ if next.is_some() => game.next_in_lesson().map(|it| (it, "go on")).or(next),
            _ => step(),
        }
    }

    fn travel(&mut self, direction: Direction, done: &str) -> Result<(), Refusal> {
        self.context.say(done);
        self.workspace
            .document_mut()
            .travel(direction, &mut self.context)
    }

    /// At the end of its list, it starts again from the top.
    fn start_autoplay(&mut self) -> Result<(), Refusal> {
        let Place { step, last } = self.board().game.place();
        let has_unknown_line = last == 0 && !self.board().game.is_hidden();
        self.perform_on_board(&match step == last {
            true if has_unknown_line => Verb::Forward.into(),
            true => Verb::Start.into(),
            false => Command::new(Verb::Goto, step.to_string()).into(),
        })?;
        self.autoplay = Some(self.context.now + self.pace);
        Ok(())
    }

    /// Takes a step if one is due. Autoplay pauses while the user types, and ends with its list.
    pub(super) fn continue_autoplay(&mut self) {
        if self
            .autoplay_due()
            .is_some_and(|due| due <= self.context.now)
        {
            self.autoplay = Some(self.context.now + self.pace);
            self.context.notice = None;
            let _ = self.perform_on_board(&Action::Step(1));
        }
        let Place { step, last } = self.board().game.place();
        if step == last && !self.is_busy() {
            self.autoplay = None;
        }
    }

    pub(super) fn autoplay_due(&self) -> Option<Instant> {
        self.autoplay
            .filter(|_| self.prompt.is_empty() && self.dialogs.is_empty() && !self.is_busy())
    }

    pub(super) fn change_pace(&mut self, is_faster: bool) {
        const FASTEST: Duration = Duration::from_millis(100);
        const SLOWEST: Duration = Duration::from_millis(3200);
        self.pace = match is_faster {
            true => FASTEST.max(self.pace / 2),
            false => SLOWEST.min(self.pace * 2),
        };
        self.autoplay = self.autoplay.min(Some(self.context.now + self.pace));
        self.context.say(format!(
            "Autoplay: a step every {} s.",
            self.pace.as_secs_f64()
        ));
    }

    fn export(&mut self, argument: &str) -> Result<(), Refusal> {
        let (export, save) = Export::of_argument(argument, self.document())?;
        if export.format == Format::Folded {
            let board = &mut self.workspace.document_mut().board;
            board.reveal(Help::Handout, &mut self.context)?;
        }
        self.save(save);
        Ok(())
    }

    fn copy(&mut self, export: &'static Export) {
        let output = self.document().output(export.format);
        self.read_then(
            "Copying",
            move |_| output.text(),
            move |text, app| match text {
                Ok(text) => {
                    app.effects.push(Effect::Copy(text));
                    // A terminal never says whether it took the text.
                    app.context.say(format!(
                        "Sent the {} to the terminal's clipboard.",
                        export.name
                    ));
                }
                Err(error) => app.context.report("Cannot copy", format!("{error:#}")),
            },
        );
    }

    /// Shows a document that is no work of the user's until it is edited.
    fn open_made(&mut self, content: Content, name: impl Into<String>) {
        let document = Document::new(
            content,
            Source::Repeatable(name.into()),
            self.context.settings,
        );
        let index = self.workspace.push(document.into());
        self.go_to(vec![index]);
    }

    fn start_blank(&mut self, header: &str) -> Result<(), Refusal> {
        match self.board().tab() {
            Tab::Sticks => self.open_made(Content::Sticks(StudyAndDraft::blank()), "New puzzle"),
            Tab::Chess => {
                self.open_made(Content::Chess(OpenScript::of_header(header)?), "New board")
            }
        }
        Ok(())
    }

    /// Without a name, the exercise has the level of the last one.
    fn start_fresh(&mut self, name: &str) {
        /// The seed is part of a puzzle's name, so it is kept short.
        const SEEDS: u64 = 1_000_000;
        let named = Recipe::ALL.into_iter().find(|recipe| recipe.name() == name);
        let recipe = named.unwrap_or(Recipe::Exercise(self.level));
        let level: Option<Level> = recipe.level();
        self.level = level.unwrap_or(self.level);
        if self.board().tab() == Tab::Chess {
            let mut script = self.level.deal(&mut self.context.rng);
            script.set_exercise(true);
            let name = format!("Fresh {} exercise", self.level.name());
            return self.open_made(Content::new(Problem::Chess(script)), name);
        }
        let seed = self.context.rng.u64(..SEEDS);
        let work = move |monitor: &Monitor| -> Finish {
            let study = recipe.compose(seed, monitor).map(Study::new);
            Box::new(move |app| match study {
                Ok(mut study) => {
                    study.set_exercise(level.is_some());
                    app.open_made(
                        Content::new(Problem::Sticks(study)),
                        format!("Puzzle {seed}"),
                    );
                }
                Err(error) => app.context.report("Cannot compose", error),
            })
        };
        self.waiting = Some(Waiting::new("Composing", &mut self.context, work));
    }

    fn toggle_mouse(&mut self) {
        let is_on = !self.context.settings.mouse;
        self.context.settings.mouse = is_on;
        self.effects.push(Effect::CaptureMouse(is_on));
        self.context.say(match is_on {
            true => "The mouse is on.",
            false => "The mouse is off: it selects text. F2 turns it on.",
        });
    }
}
