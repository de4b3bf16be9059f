//! The frame of a handout or a worksheet, which is the same for both games.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use ringnim::Player;
use ringnim::text::counted;

use super::words::plain;

/// The browser is told to run no script and to fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// What a page does with its solutions.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerKey {
    Shown,
    /// They are in the file, but are printed only if they are unfolded.
    Folded,
    Omitted,
}

impl AnswerKey {
    pub fn folded_if(is_hidden: bool) -> AnswerKey {
        if is_hidden {
            AnswerKey::Folded
        } else {
            AnswerKey::Shown
        }
    }

    /// The section of the solutions, which starts a new page. They are worked out only if they are wanted.
    pub(super) fn section(
        self,
        heading: &str,
        solutions: impl FnOnce() -> anyhow::Result<Markup>,
    ) -> anyhow::Result<Markup> {
        Ok(match self {
            AnswerKey::Shown => html! { section.solution { h2 { (heading) } (solutions()?) } },
            AnswerKey::Folded => {
                html! { details.solution { summary { h2 { (heading) } } (solutions()?) } }
            }
            AnswerKey::Omitted => html! {},
        })
    }
}

/// What a problem asks.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    WhoWins,
    /// For a sheet on which the winner would be easy to guess, since it is always Alice.
    HowAliceWins,
}

/// Each of the `rows` is the cells of one.
pub fn table(headings: &[impl AsRef<str>], rows: impl IntoIterator<Item = Markup>) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th { (heading.as_ref()) } } } }
            @for row in rows { tr { (row) } }
        }
    }
}

pub fn section(heading: &str, content: Markup) -> Markup {
    html! { section { h2 { (heading) } (content) } }
}

/// A whole page, of these sections under a title.
pub fn file(title: &str, sections: &[Markup]) -> String {
    let title = plain(title);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 dir="auto" { (title) }
                @for section in sections { (section) }
            }
        }
    };
    page.into_string() + "\n"
}

/// A player's name, in their color.
pub fn name(player: Player) -> Markup {
    html! { b { (colored(player, player.name())) } }
}

pub fn colored(player: Player, text: &str) -> Markup {
    html! { span class=(player.name().to_lowercase()) { (text) } }
}

/// The author's words, if there are any.
pub fn comment(text: Option<&str>) -> Markup {
    html! { @if let Some(text) = text { p.comment dir="auto" { (plain(text)) } } }
}

/// Tells the reader how many things the page leaves out, if any.
pub fn cut(count: usize, noun: &str) -> Markup {
    html! { @if count > 0 { p.cut { "This page is cut short: it leaves out " (counted(count, noun)) "." } } }
}
