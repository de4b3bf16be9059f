//! The footer: the few keys that matter now. A click on one presses it.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::dialog::Dialog;
use super::state::App;
use crate::tui::game::{Activity, Place};
use crate::tui::ui::key::{DELETE, DOWN, ENTER, ESC, F1, Key, LEFT, RIGHT, SPACE, TAB, UP, key};
use crate::tui::ui::screen::{Screen, columns};
use crate::tui::ui::target::{Tab, Target};
use crate::tui::ui::text::width;
use crate::tui::words::Verb;

/// One key or a pair, with a word or two.
type Legend = (&'static [Key], &'static str);

const HELP: Legend = (&[key('?')], "help");
const MOST_ENTRIES: usize = 8;

impl App {
    /// The most important keys come first, and the last one is never left out.
    pub fn footer(&self) -> Vec<Legend> {
        let (sideways, up_and_down) = match self.board().tab() {
            Tab::Sticks => ("rotate", "pattern"),
            Tab::Chess => ("distance", "piece"),
        };
        match (self.dialogs.last(), self.board().game.activity()) {
            _ if self.waiting_for().is_some() => vec![(&[ESC], "stop waiting")],
            (Some(Dialog::Article(_)), _) => {
                vec![
                    (&[UP, DOWN], "scroll"),
                    (&[SPACE], "next page"),
                    (&[ESC], "close"),
                ]
            }
            (Some(Dialog::UnsavedWork(_)), _) => {
                vec![
                    (&[UP, DOWN], "choose"),
                    (&[ENTER], "open"),
                    (&[DELETE], "discard"),
                    (&[ESC], "cancel"),
                ]
            }
            (Some(_), _) => vec![
                (&[UP, DOWN], "choose"),
                (&[ENTER], "select"),
                (&[ESC], "cancel"),
            ],
            _ if !self.prompt.is_empty() => {
                let list = if self.prompt.list.is_some() {
                    "choose"
                } else {
                    "earlier lines"
                };
                vec![
                    (&[ENTER], "do it"),
                    (&[ESC], "cancel"),
                    (&[TAB], "complete"),
                    (&[UP, DOWN], list),
                    (&[F1], "help"),
                ]
            }
            _ if self.autoplay.is_some() => vec![
                (&[SPACE], "stop"),
                (&[UP], "faster"),
                (&[DOWN], "slower"),
                HELP,
            ],
            (None, Activity::Editing) => {
                vec![
                    (&[LEFT, RIGHT], "stick"),
                    (&[UP, DOWN], "row"),
                    (&[SPACE], "flip"),
                    (&[ENTER], "done"),
                    HELP,
                ]
            }
            (None, Activity::Aiming) => {
                let enter = self.board().enter_label();
                vec![
                    (&[ENTER], enter),
                    (&[LEFT, RIGHT], sideways),
                    (&[UP, DOWN], up_and_down),
                    (&[ESC], "back"),
                    HELP,
                ]
            }
            (None, Activity::Browsing | Activity::Stepping) => self.stepping_footer(),
        }
    }

    fn stepping_footer(&self) -> Vec<Legend> {
        let (board, game, tab) = (self.board(), &self.board().game, self.board().tab());
        let (Place { step, last }, is_browsing) =
            (game.place(), game.activity() == Activity::Browsing);
        let mut keys: Vec<Legend> = Vec::new();
        if self.workspace.goes_on() {
            keys.extend(
                self.obvious_action()
                    .map(|(_, label)| -> Legend { (&[ENTER], label) }),
            );
        }
        let has_no_operation_left = is_browsing && game.next_in_lesson().is_none();
        let can_move = game.has_a_move();
        match (
            has_no_operation_left && !game.is_hidden(),
            step,
            board.is_in_game(),
        ) {
            (true, ..) => {
                keys.extend((step > 0).then_some((&[LEFT][..], "back")));
                keys.extend(can_move.then_some((&[RIGHT][..], "best play")));
            }
            (false, 0, true) if last == 0 => {}
            (false, _, true) => keys.push((&[LEFT], "take back")),
            (false, _, false) => keys.push((&[LEFT, RIGHT], "step")),
        }
        if can_move {
            keys.push(match (board.is_in_game(), tab) {
                (true, _) => (&[DOWN], "aim a move"),
                (false, Tab::Sticks) => (&[DOWN], "try a move"),
                (false, Tab::Chess) => (&[DOWN], "try a slide"),
            });
        }
        let brackets = [
            (Verb::NextVariation, "variation"),
            (Verb::NextFault, "fault"),
        ][tab as usize];
        if self.allows(brackets.0).is_ok() {
            keys.push((const { &[key('['), key(']')] }, brackets.1));
        }
        if board.can_end_game() {
            keys.push((&[ESC], "end the game"));
        } else if tab == Tab::Chess && !is_browsing && !board.is_in_game() {
            keys.push((&[ESC], "leave this line"));
        }
        keys.extend([
            (&[TAB][..], tab.other().name()),
            (const { &[key(':')] }, "all words"),
            HELP,
        ]);
        keys
    }
}

/// Draws as many keys as fit.
pub fn draw(mut keys: Vec<Legend>, screen: &mut Screen, area: Rect) {
    const GAP: usize = 3;
    // A pair of arrows stands together, and other keys apart.
    let name = |keys: &[Key]| {
        let names: Vec<String> = keys.iter().map(|key| key.name()).collect();
        names.join(if names.concat().is_ascii() { " " } else { "" })
    };
    let pitch = |&(keys, label): &Legend| width(&name(keys)) + 1 + width(label) + GAP;
    let is_too_long =
        |keys: &[Legend]| keys.iter().map(pitch).sum::<usize>() > usize::from(area.width) + GAP;
    while keys.len() > MOST_ENTRIES || keys.len() > 1 && is_too_long(&keys) {
        keys.remove(keys.len() - 2);
    }
    let mut column = 0;
    for legend @ (keys, label) in keys {
        let words =
            Span::styled(name(keys), screen.theme.key()) + screen.faint(format!(" {label}"));
        let place = screen.put(area, column, words);
        for &key in keys {
            let offset = name(keys).split(&key.name()).next().map_or(0, width);
            screen.target(columns(place, offset, usize::MAX), Target::Key(key));
        }
        column += pitch(&legend);
    }
}
