//! What can lie over a tab: a text, a menu, a question, the wait for a file, or the warning before one is replaced.

use std::path::PathBuf;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use ringnim::text::printable;
use unicode_width::UnicodeWidthStr;

use super::action::{Action, Question};
use super::effect::Write;
use super::example::Example;
use super::keymap::{self, Section};
use super::prompt::Prompt;
use super::screen::{Regions, Screen, clip, padded, row, window, wrap};

pub enum Dialog {
    Text {
        title: String,
        rows: Vec<Row>,
        scroll: usize,
    },
    Menu {
        title: &'static str,
        entries: Vec<Entry>,
        selected: usize,
    },
    Ask {
        question: Question,
        prompt: Prompt,
        note: Note,
    },
    Opening(PathBuf),
    Overwrite(Write),
}

/// What stands under a question's prompt.
pub enum Note {
    Help,
    Error(String),
    /// The names that the path could become.
    Matches(String),
}

pub enum Row {
    Heading(&'static str),
    /// A key or a command, and what it does.
    Term(String, &'static str),
    Plain(String),
}

pub struct Entry {
    pub label: String,
    pub detail: String,
    pub action: Action,
}

impl Entry {
    pub fn new(label: impl Into<String>, detail: impl Into<String>, action: Action) -> Entry {
        Entry {
            label: label.into(),
            detail: detail.into(),
            action,
        }
    }
}

impl Dialog {
    pub fn message(title: &str, text: &str) -> Dialog {
        let rows = text
            .lines()
            .map(|line| Row::Plain(printable(line).into_owned()))
            .collect();
        Dialog::Text {
            title: title.to_owned(),
            rows,
            scroll: 0,
        }
    }

    pub fn menu(title: &'static str, entries: Vec<Entry>) -> Dialog {
        Dialog::Menu {
            title,
            entries,
            selected: 0,
        }
    }

    pub fn examples(title: &'static str, examples: &[Example], with_blurbs: bool) -> Dialog {
        let entry = |(index, example): (usize, &Example)| {
            Entry::new(
                example.title,
                if with_blurbs { example.blurb } else { "" },
                Action::Example(index),
            )
        };
        Dialog::menu(title, examples.iter().enumerate().map(entry).collect())
    }

    pub fn keys(&self) -> Vec<&'static Section> {
        match self {
            Dialog::Text { .. } => vec![&keymap::READING],
            Dialog::Menu { .. } => vec![&keymap::MENU],
            Dialog::Ask {
                question: Question::Moves,
                ..
            } => vec![&keymap::QUESTION, &keymap::TYPING],
            Dialog::Ask { .. } => vec![&keymap::QUESTION, &keymap::PATH, &keymap::TYPING],
            Dialog::Opening(_) => vec![&keymap::WAITING],
            Dialog::Overwrite(_) => vec![&keymap::OVERWRITE],
        }
    }

    /// Handles the actions that leave the dialog open.
    pub fn update(&mut self, action: Action, regions: &Regions) {
        match (self, action) {
            (Dialog::Text { scroll, .. }, Action::Select(by)) => {
                *scroll = scroll.saturating_add_signed(by).min(regions.scroll_limit)
            }
            (
                Dialog::Menu {
                    entries, selected, ..
                },
                Action::Select(by),
            ) => {
                *selected = selected
                    .saturating_add_signed(by)
                    .min(entries.len().saturating_sub(1));
            }
            (Dialog::Ask { prompt, note, .. }, Action::Type(request)) => {
                prompt.edit(request);
                *note = Note::Help;
            }
            _ => {}
        }
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        // Nothing under a dialog takes clicks.
        (screen.regions, screen.cursor) = (Regions::default(), None);
        screen.on_wheel(area, Action::Select);
        let width = area.width.min(if area.width >= 100 { 88 } else { 80 });
        let text_width = usize::from(width.saturating_sub(4));
        let open = |screen: &mut Screen, title: &str, rows: usize| {
            let height = rows.saturating_add(2).min(area.height.into()) as u16;
            let frame = area.centered(Constraint::Length(width), Constraint::Length(height));
            screen
                .buffer
                .set_style(area, Style::reset().patch(screen.theme.faint()));
            Clear.render(frame, screen.buffer);
            (frame, padded(screen.panel(frame, title)))
        };
        match self {
            Dialog::Text {
                title,
                rows,
                scroll,
            } => {
                let lines = lay_out(screen, rows, text_width);
                let (frame, inside) = open(screen, title, lines.len());
                let limit = lines.len().saturating_sub(inside.height.into());
                screen.regions.scroll_limit = limit;
                screen.lines(inside, lines.into_iter().skip(limit.min(*scroll)));
                if *scroll < limit {
                    screen.legend(frame, "↓ more");
                }
            }
            Dialog::Menu {
                title,
                entries,
                selected,
            } => {
                let (_, inside) = open(screen, title, entries.len());
                let shown = window(*selected, entries.len(), inside.height.into());
                let label_width = entries[shown.clone()]
                    .iter()
                    .map(|entry| entry.label.width())
                    .max()
                    .unwrap_or(0);
                for (at, index) in shown.enumerate() {
                    let (Entry { label, detail, .. }, chosen) =
                        (&entries[index], index == *selected);
                    let label = Span::raw(format!(
                        "{} {label:label_width$} ",
                        if chosen { '>' } else { ' ' }
                    ));
                    let detail = format!(
                        " {}",
                        clip(detail, text_width.saturating_sub(label_width + 4))
                    );
                    let line = if chosen {
                        [label.style(screen.theme.selected()), detail.into()]
                    } else {
                        [label.bold(), screen.faint(detail)]
                    };
                    screen.line(row(inside, at), line.to_vec());
                    screen.on_click(row(inside, at), Action::Pick(index));
                }
            }
            Dialog::Ask {
                question,
                prompt,
                note,
            } => {
                let (title, help) = match question {
                    Question::Open => (
                        "Open".to_owned(),
                        "The path of a puzzle, a study or a chess script.",
                    ),
                    Question::Save(format) => (
                        format!("Save the {}", format.noun()),
                        "The path to write. You are asked before another file is replaced.",
                    ),
                    Question::Answer => (
                        "Check an answer".to_owned(),
                        "The path of a program's output for this problem.",
                    ),
                    Question::Moves => (
                        "Replay a line".to_owned(),
                        "From the start: pairs such as 1 0 1 23, or a judge's line.",
                    ),
                };
                let (text, style) = match note {
                    Note::Help => (help, screen.theme.faint()),
                    Note::Error(error) => (error.as_str(), screen.theme.warning()),
                    Note::Matches(names) => (names.as_str(), Style::new()),
                };
                // The same height whatever the note, so that the prompt stays where it is.
                const NOTE_ROWS: usize = 3;
                let (frame, inside) = open(screen, &title, 1 + NOTE_ROWS);
                prompt.draw(screen, row(inside, 0), "");
                let lines = wrap(text, text_width);
                if lines.len() > NOTE_ROWS {
                    screen.legend(frame, "and more");
                }
                let under_prompt = inside.intersection(Rect {
                    y: inside.y + 1,
                    ..inside
                });
                screen.lines(
                    under_prompt,
                    lines.into_iter().map(|line| Span::styled(line, style)),
                );
            }
            Dialog::Opening(path) => {
                let (_, inside) = open(screen, "Opening", 1);
                screen.line(
                    inside,
                    clip(&printable(&path.to_string_lossy()), text_width),
                );
            }
            Dialog::Overwrite(write) => {
                let text = format!(
                    "{} already exists. Replace it? (y/n)",
                    printable(&write.path.to_string_lossy())
                );
                let lines = wrap(&text, text_width);
                let (_, inside) = open(screen, "Replace the file?", lines.len());
                screen.lines(inside, lines);
            }
        }
    }
}

fn lay_out(screen: &Screen, rows: &[Row], width: usize) -> Vec<Line<'static>> {
    const TERM: usize = 23;
    let lines = |row: &Row| match row {
        Row::Heading(title) => vec![Line::from(title.bold())],
        Row::Plain(text) => wrap(text, width).into_iter().map(Line::from).collect(),
        Row::Term(term, meaning) => {
            let terms = std::iter::once(term.as_str()).chain(std::iter::repeat(""));
            let line = |(term, part)| {
                Line::from(vec![
                    Span::styled(format!(" {term:TERM$}"), screen.theme.key()),
                    Span::raw(part),
                ])
            };
            terms
                .zip(wrap(meaning, width.saturating_sub(TERM + 1)))
                .map(line)
                .collect()
        }
    };
    rows.iter().flat_map(lines).collect()
}
