//! Where a key, a click or a paste goes: to the dialog if there is one, to the prompt, or to the board.

use ratatui::layout::Position;
use ringnim::text::printable;

use super::dialog::{Deed, Dialog};
use super::help;
use super::prompt::Meaning;
use super::state::{App, Effect, Request};
use crate::tui::game::{AIMING_KEYS, Action, Activity, Refusal};
use crate::tui::ui::key::{
    BACKSPACE, DELETE, DOWN, ENTER, ESC, F1, Key, PAGE, PAGE_DOWN, PAGE_UP, SPACE, TAB, UP, ctrl,
    key,
};
use crate::tui::ui::line_editor::LineEdit;
use crate::tui::ui::paths;
use crate::tui::ui::target::{Gesture, Target};
use crate::tui::ui::text::has_several_lines;
use crate::tui::words::{Verb, WORDS, candidates, path_in, split_word};

pub enum Input {
    Key(Key),
    Pointer(Position, Gesture),
    Paste(String),
}

impl Input {
    /// Whether it goes ahead of the keys that wait for a job.
    pub fn interrupts(&self) -> bool {
        matches!(self, Input::Key(key) if [ESC, ctrl('c'), ctrl('z')].contains(key))
    }
}

impl App {
    pub(super) fn take_input(&mut self, input: Input) {
        // The targets are those of the frame that the user saw, with its notice.
        let targets = match input {
            Input::Pointer(position, _) => self.targets(position),
            Input::Key(_) | Input::Paste(_) => Vec::new(),
        };
        self.context.notice = None;
        match input {
            Input::Key(key) => self.press(key),
            Input::Pointer(_, gesture) => self.point(targets, gesture),
            Input::Paste(text) => self.paste(text),
        }
    }

    fn press(&mut self, pressed: Key) {
        let edit = LineEdit::of_key(pressed);
        match pressed {
            _ if pressed == ctrl('c') => self.effects.push(Effect::QuitAnyway),
            _ if pressed == ctrl('z') => self.effects.push(Effect::Suspend),
            ESC if self.waiting_for().is_some() => self.stop_waiting(),
            // A terminal reports Esc and a key that follows it closely as that key with Alt, so both are pressed here.
            // Alt with `]` or `\` starts or ends the terminal's late reply to a query, and is ignored.
            Key::Alt(code) if self.prompt.is_empty() || edit.is_none() => {
                if ![key(']'), key('\\')].contains(&Key::Plain(code)) {
                    self.press(ESC);
                    self.press(Key::Plain(code));
                }
            }
            _ if !self.dialogs.is_empty() => self.press_in_dialog(pressed),
            _ if self.prompt.is_empty() => self.press_on_board(pressed),
            _ => self.press_in_prompt(pressed),
        }
    }

    fn stop_waiting(&mut self) {
        (self.waiting, self.pending) = (None, None);
        let board = &mut self.workspace.document_mut().board;
        board.game.stop_waiting();
        // If the user has stopped the set-up of a chess game, the game ends too. Otherwise it would start the job
        // again.
        if board.game.activity() == Activity::Browsing {
            let _ = board.end_game(&mut self.context);
        }
        self.prompt.set("");
        self.context.say("Stopped. Nothing was changed.");
    }

    /// While the prompt is empty, keys work the board. Letters and digits still go into the prompt.
    fn press_on_board(&mut self, pressed: Key) {
        let is_steering = matches!(
            self.board().game.activity(),
            Activity::Aiming | Activity::Editing
        );
        let aim = AIMING_KEYS
            .iter()
            .find(|&&(key, _)| key == pressed && is_steering);
        match (pressed, aim) {
            (SPACE | ESC, _) if self.autoplay.is_some() => self.autoplay = None,
            (UP | DOWN, _) if self.autoplay.is_some() => self.change_pace(pressed == UP),
            (_, Some(&(_, aim))) => self.request(Request::Action(Action::Aim(aim))),
            (ESC, _) => self.request(Request::Action(Action::Cancel)),
            (ENTER, _) => match self.obvious_action() {
                Some((action, _)) => self.request(Request::Action(action)),
                None => self
                    .context
                    .say("↓ aims a move. You can also type one of the examples."),
            },
            _ => self.run_key_or_edit(pressed),
        }
    }

    fn press_in_prompt(&mut self, pressed: Key) {
        match (pressed, LineEdit::of_key(pressed)) {
            (ENTER, _) => self.request(Request::Line),
            (ESC, _) => self.prompt.set(""),
            (TAB, _) => self.complete(),
            (UP, _) => self.prompt.choose(None, -1),
            (DOWN, _) => self.prompt.choose(None, 1),
            (PAGE_UP, _) if self.prompt.list.is_some() => self.prompt.choose(None, -PAGE),
            (PAGE_DOWN, _) if self.prompt.list.is_some() => self.prompt.choose(None, PAGE),
            (_, Some(edit)) => self.edit_prompt(edit),
            (_, None) => self.run_key_or_edit(pressed),
        }
    }

    fn run_key_or_edit(&mut self, pressed: Key) {
        let tab = self.board().tab();
        let words = WORDS
            .iter()
            .filter(|word| word.is_on(tab) && word.keys.contains(&pressed));
        let verb = words
            .map(|word| word.verb)
            .min_by_key(|&verb| self.allows(verb).is_err());
        match (verb, LineEdit::of_key(pressed)) {
            // A document without a file of its own shows where it would go first.
            (Some(Verb::Save), _)
                if self.prompt.is_empty() && self.document().save().replaces.is_none() =>
            {
                self.prompt.set("save");
            }
            (Some(verb), _) => self.request(Request::Action(verb.into())),
            (None, Some(edit)) => self.edit_prompt(edit),
            (None, None) => {
                let name = pressed.name();
                self.context.warn(format!(
                    "The key {} does nothing. F1 lists the keys.",
                    printable(&name)
                ));
            }
        }
    }

    fn edit_prompt(&mut self, edit: LineEdit) {
        self.prompt.editor.edit(edit, &mut self.context);
        self.prompt.note_change();
    }

    /// Does what the user has asked for, or says why not, or keeps it until a job has ended.
    pub(super) fn request(&mut self, request: Request) {
        self.context.animation.skip();
        let done = match &request {
            Request::Line => self.enter_line(),
            Request::Action(action) => {
                // The line in the prompt may mean something else afterwards.
                self.board_mut().clear_preview();
                (self.prompt.meaning, self.autoplay) = (Meaning::Unread, None);
                self.perform(action)
            }
        };
        match (done, request) {
            (Ok(()), _) => {}
            (Err(Refusal::NotYet), request) => self.pending = Some(request),
            (Err(Refusal::Because(reason)), Request::Action(Action::Paste(text))) => {
                self.refuse_paste(&text, &reason);
            }
            (Err(Refusal::Because(reason)), _) => self.context.warn(reason),
        }
    }

    /// A line that is refused stays in the prompt, selected, so that it can be corrected or typed over.
    fn enter_line(&mut self) -> Result<(), Refusal> {
        self.read_prompt();
        let text = self.prompt.text().to_owned();
        let done = match std::mem::take(&mut self.prompt.meaning) {
            Meaning::Unread | Meaning::Nothing => {
                self.prompt.set("");
                Ok(())
            }
            Meaning::Incomplete(word) => {
                self.prompt.set(self.completed(word));
                self.complete_path();
                Ok(())
            }
            Meaning::Refused(refusal) => {
                self.prompt.finish_line();
                Err(refusal)
            }
            Meaning::Ready(command, _) => {
                // The line is taken out first, since the command may show a document with a line of its own.
                self.prompt.finish_line();
                self.perform(&Action::Run(command))
            }
        };
        if let Err(refusal) = &done {
            // More letters are the likely correction after a space, and in a puzzle's row that is too short.
            let may_go_on =
                text.ends_with(' ') || self.board().game.activity() == Activity::Editing;
            self.prompt.set(text);
            self.prompt.editor.is_selected = *refusal != Refusal::NotYet && !may_go_on;
        }
        done
    }

    /// Tab completes a name, an argument from the list, or a path.
    fn complete(&mut self) {
        let (line, tab) = (self.prompt.line(), self.board().tab());
        let (typed, argument) = split_word(line);
        if argument.is_empty() && !line.ends_with(' ') {
            let word = candidates(&typed, tab).into_iter().next();
            if let Some(word) = word.filter(|_| !typed.is_empty()) {
                self.prompt.set(self.completed(word));
            }
        } else if self.prompt.list.is_some() {
            self.prompt.choose(None, 1);
        } else {
            self.complete_path();
        }
    }

    fn press_in_dialog(&mut self, pressed: Key) {
        let (area, theme) = (self.dialog_area(), self.context.theme);
        let Some(dialog) = self.dialogs.last_mut() else {
            return;
        };
        let (pages, lines) = match pressed {
            UP => (0, -1),
            DOWN => (0, 1),
            PAGE_UP => (-1, 0),
            PAGE_DOWN | SPACE => (1, 0),
            _ => (0, 0),
        };
        match (dialog, pressed) {
            (Dialog::Article(article), _) if pages != lines => {
                article.scroll(pages, lines, area, theme)
            }
            (dialog, _) if pages != lines && pressed != SPACE => {
                dialog.select(None, pages * PAGE + lines)
            }
            (_, ESC) => drop(self.dialogs.pop()),
            (Dialog::Article(article), _)
                if [F1, key('?')].contains(&pressed) && article.title == help::TITLE =>
            {
                self.dialogs.pop();
            }
            (_, ENTER) => self.accept_dialog(),
            (Dialog::Confirmation(confirmation), _)
                if pressed.character().is_some() || pressed == BACKSPACE =>
            {
                confirmation.type_letter(pressed.character());
            }
            (Dialog::UnsavedWork(_), DELETE | BACKSPACE) => self.ask_to_discard(),
            (Dialog::Confirmation(_), _) => {}
            // Any other key closes a list or a text, so that typing always reaches the prompt.
            _ => {
                self.dialogs.pop();
                self.press(pressed);
            }
        }
    }

    fn accept_dialog(&mut self) {
        match self.dialogs.pop() {
            Some(Dialog::Documents(menu)) => {
                self.go_to(Vec::from_iter(menu.current().map(|it| it.choice)))
            }
            Some(Dialog::UnsavedWork(menu)) => {
                if let Some(item) = menu.current() {
                    self.resume(item.choice.clone());
                }
            }
            Some(Dialog::Confirmation(it)) if it.answers.current().is_some_and(|it| it.choice) => {
                match it.deed {
                    Deed::Replace(save) => self.save(*save),
                    Deed::Discard(id) => self.discard(id),
                    Deed::Reset => self.reset(),
                    Deed::Close => self.close_and_lose_work(),
                    Deed::Quit => self.effects.push(Effect::QuitAnyway),
                }
            }
            Some(Dialog::Confirmation(_) | Dialog::Article(_)) | None => {}
        }
    }

    /// The `targets` are those under the mouse, the topmost first.
    fn point(&mut self, targets: Vec<Target>, gesture: Gesture) {
        let has_list = !self.dialogs.is_empty() || self.prompt.list.is_some();
        match (targets.first(), gesture, self.dialogs.last_mut()) {
            (_, Gesture::Wheel(notches), _) if has_list => {
                self.press(if notches < 0 { UP } else { DOWN })
            }
            (Some(&Target::Key(key)), Gesture::Click, _) => self.press(key),
            (Some(&Target::Choice(index)), Gesture::Click, Some(dialog)) => {
                dialog.select(Some(index), 0);
                self.accept_dialog();
            }
            (Some(&Target::Choice(index)), Gesture::Click, None) => {
                self.prompt.choose(Some(index), 0)
            }
            (Some(&Target::Example(index)), Gesture::Click, _) => {
                self.prompt.set(self.examples().swap_remove(index));
            }
            (Some(&Target::Tab(tab)), Gesture::Click, _) => {
                self.dialogs.clear();
                self.request(Request::Action(Verb::ShowTab(tab).into()));
            }
            _ => {
                let action = targets
                    .into_iter()
                    .find_map(|target| match (target, gesture) {
                        (Target::Step(step), Gesture::Click) => Some(Action::GoTo(step)),
                        (Target::Steps, Gesture::Wheel(notches)) => Some(Action::Step(notches)),
                        _ => self.board().game.point(target, gesture),
                    });
                if let Some(action) = action {
                    self.request(Request::Action(action));
                }
            }
        }
    }

    /// A paste is data, never keys. It goes into the prompt if that has text, or if it is a line that could be typed.
    fn paste(&mut self, pasted: String) {
        /// A typed operation or slide has at most this many fields. A paste with more is taken for a whole problem.
        const MOST_FIELDS: usize = 4;
        // A message about the last paste would pass for the verdict on this one.
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Article(_)));
        let (line, tab) = (pasted.trim(), self.board().tab());
        let is_one_line = !has_several_lines(line);
        let is_typable = is_one_line && line.split_whitespace().nth(MOST_FIELDS).is_none();
        if !self.dialogs.is_empty() || line.is_empty() {
            self.context.warn("Nothing was pasted.");
        } else if !self.prompt.is_empty() {
            let is_path = path_in(self.prompt.line(), tab).is_some();
            self.edit_prompt(LineEdit::Paste(if is_path {
                paths::pasted(&pasted)
            } else {
                pasted
            }));
        } else if self.board().game.claims(&pasted) {
            self.request(Request::Action(Action::Paste(pasted)));
        } else if is_typable && paths::dragged(&pasted).is_none() {
            self.edit_prompt(LineEdit::Paste(line.to_owned()));
        } else {
            self.read_paste(pasted);
        }
    }

    fn refuse_paste(&mut self, pasted: &str, reason: &str) {
        let other = self.workspace.entries[self.workspace.behind()[0]].document();
        let suits = other.filter(|other| other.board.game.claims(pasted));
        let advice = suits.map_or(String::new(), |other| {
            let tab = other.board.tab().name();
            format!(
                "This looks like something for the {tab} tab. Press Tab, and paste it there.\n\n"
            )
        });
        self.context.report(
            "Cannot paste",
            format!("{advice}{reason}\n\nNothing was changed."),
        );
    }
}
