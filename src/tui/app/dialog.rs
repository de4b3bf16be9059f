//! The lists and questions that take the prompt's place, and have the keys while they are open.

use ratatui::layout::Rect;

use super::article::Article;
use crate::tui::disk::snapshot::KeptId;
use crate::tui::disk::stamp::Save;
use crate::tui::ui::menu::{Item, Menu};
use crate::tui::ui::screen::Screen;

pub enum Dialog {
    Article(Article),
    /// Each choice is the index of an entry of the workspace.
    Documents(Menu<usize>),
    UnsavedWork(Menu<KeptId>),
    Confirmation(Confirmation),
}

/// What would lose something, and so is done only after a yes.
pub enum Deed {
    Replace(Box<Save>),
    Discard(KeptId),
    Reset,
    Close,
    Quit,
}

/// A question whose answer is no, unless the user chooses or types yes.
pub struct Confirmation {
    pub question: String,
    pub answers: Menu<bool>,
    typed: String,
    pub deed: Deed,
}

impl Confirmation {
    /// Takes a letter of the answer, or without one takes the last letter back.
    pub fn type_letter(&mut self, letter: Option<char>) {
        match letter {
            Some(letter) => self.typed.extend(letter.to_lowercase()),
            None => drop(self.typed.pop()),
        }
        let is_yes = !self.typed.is_empty() && "yes".starts_with(&self.typed);
        self.answers.selected = Some(is_yes.into());
    }
}

impl Dialog {
    pub fn confirm(title: &str, question: String, deed: Deed) -> Dialog {
        let answers = [Item::new("No", "", false), Item::new("Yes", "", true)];
        Dialog::Confirmation(Confirmation {
            question,
            answers: Menu::new(title, answers).selecting(|is_yes| !is_yes),
            typed: String::new(),
            deed,
        })
    }

    /// Asks whether to do something although unsaved work could not be kept.
    pub fn losing_work(reason: &str, doing: &str, deed: Deed) -> Dialog {
        let question = format!("It could not be kept: {reason}. {doing} anyway?");
        Dialog::confirm("Lose your unsaved work?", question, deed)
    }

    /// Selects the item with an index, or the one that is so many further down.
    pub fn select(&mut self, index: Option<usize>, by: isize) {
        match self {
            Dialog::Article(_) => {}
            Dialog::Documents(menu) => menu.select(index, by),
            Dialog::UnsavedWork(menu) => menu.select(index, by),
            Dialog::Confirmation(confirmation) => confirmation.answers.select(index, by),
        }
    }

    pub fn render(&self, screen: &mut Screen, area: Rect) {
        match self {
            Dialog::Article(article) => article.render(screen, area),
            Dialog::Documents(menu) => menu.render("", screen, area),
            Dialog::UnsavedWork(menu) => menu.render("", screen, area),
            Dialog::Confirmation(it) => it.answers.render(&it.question, screen, area),
        }
    }
}
