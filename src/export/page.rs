//! The frame of a handout, which is the same for both games.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use ringnim::Player;

use super::plain;

/// The browser is told to run no script and to fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The parts of a handout, in their order.
pub struct Page<'a> {
    pub title: &'a str,
    pub rules: Markup,
    pub puzzle: Markup,
    pub solution: Markup,
    /// Whether the solution is folded away. A folded solution is not printed.
    pub hide: bool,
}

impl Page<'_> {
    pub fn file(&self) -> String {
        let title = plain(self.title);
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
                    section { h2 { "The rules" } (self.rules) }
                    section { h2 { "The puzzle" } (self.puzzle) }
                    @if self.hide {
                        details.solution { summary { h2 { "The solution" } } (self.solution) }
                    } @else {
                        section.solution { h2 { "The solution" } (self.solution) }
                    }
                }
            }
        };
        page.into_string() + "\n"
    }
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

/// Tells the reader what the page leaves out.
pub fn cut(what: &str) -> Markup {
    html! { p.cut { "This page is cut short: it leaves out " (what) "." } }
}
