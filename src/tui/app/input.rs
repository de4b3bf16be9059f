//! Where a key, a click or a paste goes: to the top dialog or the document, and failing that to the actions that work
//! everywhere.

use crossterm::event::KeyCode;
use ratatui::layout::Position;
use ringnim::text::printable;

use super::dialog::autoplay::Autoplay;
use super::dialog::palette::Palette;
use super::dialog::reading::Reading;
use super::dialog::unsaved;
use super::explorer::App;
use super::workspace::{Effect, Next};
use super::{course, files};
use crate::tui::document::TabName;
use crate::tui::ui::context::Purpose;
use crate::tui::ui::key::{ESC, HELP, Key, TAB, ctrl, key};
use crate::tui::ui::keymap::{Gesture, Guide, Keymap, Trigger};
use crate::tui::ui::page::Row;
use crate::tui::ui::stack::Handled;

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

/// What works everywhere, unless a mode has its own use for the key. Each `String` is an argument.
#[derive(Clone)]
pub enum Action {
    SwitchTab,
    ShowTab(TabName),
    ListDocuments(String),
    NextDocument,
    PreviousDocument,
    Open(String),
    ResetResults,
    /// A click on a key in the footer.
    Press(Key),
    ListActions,
    ShowHelp,
    ListUnsavedWork,
    ToggleMouse,
    Repaint,
    Suspend,
    Quit,
    QuitAnyway,
}

pub fn keys() -> Keymap<Action> {
    use Action::*;
    Keymap::new()
        .action("tab", "switch between Sticks and Chess", SwitchTab)
        .on(&[TAB])
        .action_with(
            "gallery [NAME]",
            "open documents and lessons",
            ListDocuments,
        )
        .on(&[key('b')])
        .action("next", "the next document or lesson", NextDocument)
        .on(&[key('N')])
        .action("previous", "the one before", PreviousDocument)
        .on(&[key('P')])
        .action_with("open [FILE]", "open a file, or a folder as a course", Open)
        .on(&[key('o')])
        .action("reset", "forget this course's results", ResetResults)
        .action("help", "the rules and the main keys", ShowHelp)
        .on(&[key('?'), HELP])
        .action("resume", "open or discard unsaved work", ListUnsavedWork)
        .on(&[ctrl('r')])
        .action("mouse", "mouse off, to select text, or on", ToggleMouse)
        .on(&[Key::Plain(KeyCode::F(2))])
        .action("redraw", "draw the screen again", Repaint)
        .on(&[ctrl('l')])
        .action("suspend", "suspend; fg returns", Suspend)
        .on(&[ctrl('z')])
        .action("quit", "quit; unsaved work is kept", Quit)
        .on(&[key('q')])
        .bind(&[ctrl('c')], QuitAnyway)
        .bind(&[key(':')], ListActions)
        .pointer(|&tab, gesture| (gesture == Gesture::Click).then_some(ShowTab(tab)))
        .pointer(|&key, gesture| (gesture == Gesture::Click).then_some(Press(key)))
        .main(&[key('N'), key('P')], "next, previous")
        .main(&[key('o')], "open")
        .main(&[key(':')], "all actions")
        .main(&[TAB], "the other game")
}

impl App {
    pub(super) fn take_input(&mut self, input: Input) -> Handled {
        // The targets are those of the frame that the user saw, with its notice.
        let trigger = match input {
            Input::Key(key) => Trigger::Key(key),
            Input::Pointer(position, gesture) => Trigger::Pointer(self.targets(position), gesture),
            Input::Paste(text) => Trigger::Paste(text),
        };
        let notice = self.context.notice.take();
        match (self.route(&trigger), trigger) {
            (Handled::Yes, _) | (_, Trigger::Key(ESC)) => {}
            // Esc and a key that follows it closely arrive as that key with Alt.
            (_, Trigger::Key(Key::Alt(code))) => {
                self.route(&Trigger::Key(ESC));
                self.take_input(Input::Key(Key::Plain(code)));
            }
            (_, Trigger::Key(key)) => self.context.warn(hint_for(key, &self.guide())),
            (_, Trigger::Paste(pasted)) => self.paste(pasted),
            (_, Trigger::Pointer(..) | Trigger::Named(..)) => {
                self.context.notice = notice;
                return Handled::No;
            }
        }
        Handled::Yes
    }

    pub(super) fn route(&mut self, trigger: &Trigger) -> Handled {
        let (workspace, context) = (&mut self.workspace, &mut self.context);
        if self.dialogs.handle(trigger, workspace, context) == Handled::Yes {
            return Handled::Yes;
        }
        let everywhere = keys().resolve(trigger);
        // A click on a key in the footer is that key, and so may be one of autoplay's.
        if let Some(Action::Press(key)) = everywhere {
            return self.take_input(Input::Key(key));
        }
        let has_stopped = self.dialogs.remove::<Autoplay>();
        let mut handled = Handled::No;
        if self.dialogs.top().is_none() {
            handled = workspace.tab_mut().handle(trigger, context);
        }
        match (handled, everywhere, trigger) {
            (Handled::Yes, ..) => {}
            (_, Some(action), _) => {
                let next = self.perform(action);
                self.dialogs.open(next);
            }
            (_, None, Trigger::Pointer(..)) if has_stopped => {}
            (_, None, _) => return Handled::No,
        }
        Handled::Yes
    }

    fn perform(&mut self, action: Action) -> Next {
        use Action::*;
        let (workspace, context) = (&mut self.workspace, &mut self.context);
        // A dialog is about the document in sight, so it ends with any action that can lead to another.
        let keeps_dialogs = matches!(
            action,
            ListActions | ShowHelp | ToggleMouse | Repaint | Suspend | Quit | QuitAnyway
        );
        if !keeps_dialogs {
            self.dialogs.close_down_to(0, workspace);
        }
        match action {
            ShowTab(name) if name == workspace.tab().tab_name() => {}
            SwitchTab | ShowTab(_) => {
                return course::go_to(workspace.behind().into(), workspace, context);
            }
            ListDocuments(name) => return course::list(workspace).offer(&name, workspace, context),
            NextDocument => return course::next(workspace, context),
            PreviousDocument => return course::previous(workspace, context),
            Open(path) => context.use_file(Purpose::Open, &path),
            ResetResults => return course::reset(workspace, context),
            Press(_) => {}
            ListActions => self.list_actions(""),
            ShowHelp => return self.toggle_help(),
            ListUnsavedWork => return unsaved::list(workspace, context),
            ToggleMouse => {
                let is_on = !context.settings.mouse;
                context.settings.mouse = is_on;
                workspace.effects.push(Effect::CaptureMouse(is_on));
                context.say(match is_on {
                    true => "The mouse is on.",
                    false => "The mouse is off: it selects text. F2 turns it on.",
                });
            }
            Repaint => workspace.effects.push(Effect::Repaint),
            Suspend => workspace.effects.push(Effect::Suspend),
            Quit => workspace.effects.push(Effect::Quit),
            QuitAnyway => workspace.effects.push(Effect::QuitAnyway),
        }
        Next::Stay
    }

    pub(super) fn list_actions(&mut self, line: &str) {
        let commands = [self.guide().commands, keys().guide.commands].concat();
        self.dialogs.push(Palette::new(commands, line));
    }

    /// The help is the rules, and the main keys of the current mode.
    fn toggle_help(&mut self) -> Next {
        const TITLE: &str = "Help";
        let reading = self.dialogs.top_as::<Reading>();
        if reading.is_some_and(|reading| reading.title == TITLE) {
            self.route(&Trigger::Key(ESC));
            return Next::Stay;
        }
        let mut main_keys = self.guide().main_keys;
        main_keys.extend(keys().guide.main_keys);
        let named = main_keys.iter().map(|main| (main.name(), main.label));
        let mut rows = self.workspace.tab().lesson(self.context.theme);
        rows.extend([Row::Blank, Row::Heading("Keys"), Row::Keys(named.collect())]);
        Reading::open(TITLE, rows)
    }

    /// Takes a paste for which no line is open. It is data, never keys.
    fn paste(&mut self, pasted: String) {
        // A message about the last paste would pass for the verdict on this one.
        if self.dialogs.remove::<Reading>() {
            self.take_input(Input::Paste(pasted));
        } else if self.dialogs.top().is_some() || pasted.trim().is_empty() {
            self.context.warn("Nothing was pasted.");
        } else {
            let next = files::paste(pasted, &mut self.workspace, &mut self.context);
            self.dialogs.open(next);
        }
    }
}

/// What to say about a key that does nothing.
fn hint_for(pressed: Key, guide: &Guide) -> String {
    let advice = match pressed.character() {
        Some(letter) if !letter.is_ascii() => "The keys need a Latin keyboard layout.",
        _ if guide.has_line => "F1 lists the keys.",
        _ => "Press : to list the actions.",
    };
    let name = pressed.name();
    format!("The key {} does nothing here. {advice}", printable(&name))
}
