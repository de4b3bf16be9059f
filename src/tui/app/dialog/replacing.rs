//! The question before a file is replaced.

use ratatui::layout::Rect;

use super::Behavior;
use crate::tui::app::App;
use crate::tui::app::files::shown;
use crate::tui::app::view::Screen;
use crate::tui::ui::file::{Overwrite, Save};
use crate::tui::ui::key::{ENTER, ESC, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::screen::overlay_room;
use crate::tui::ui::text::wrap;

pub struct Replacing {
    pub save: Save,
}

#[derive(Clone, Copy)]
pub enum Reply {
    Yes,
    No,
}

/// The keys of a question whose "yes" destroys something. Enter is a no.
pub fn yes_or_no(yes: &'static str) -> Keymap<Reply> {
    Keymap::new("Before something is lost")
        .bind(&[(key('y'), Reply::Yes)], yes)
        .bind(
            &[(key('n'), Reply::No), (ESC, Reply::No), (ENTER, Reply::No)],
            "keep it",
        )
        .footer(&[key('y')], yes)
        .footer(&[key('n')], "keep it")
}

/// Draws such a question.
pub fn ask(screen: &mut Screen, area: Rect, title: &str, question: &str) {
    let lines = wrap(&format!("{question} (y/n)"), overlay_room(area));
    let (_, inside) = screen.overlay(area, title, lines.len());
    screen.lines(inside, lines);
}

impl Behavior for Replacing {
    type Action = Reply;

    fn keys(&self) -> Keymap<Reply> {
        yes_or_no("replace it")
    }

    fn update(self, reply: Reply, app: &mut App) {
        match reply {
            Reply::Yes => app.start_writing(Save {
                overwrite: Overwrite::Always,
                ..self.save
            }),
            Reply::No => {}
        }
    }

    fn draw(&mut self, screen: &mut Screen, area: Rect) {
        let question = format!("{} already exists. Replace it?", shown(&self.save.path));
        ask(screen, area, "Replace the file?", &question);
    }
}
