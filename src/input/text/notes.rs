//! What a file says besides its problem: a title and `#` lines. They are kept so that saving does not drop them.

use std::fmt;

use super::line::{Line, Lines};

/// A title is written as a `#` line, so that no title can be mistaken for the start of a problem.
const TITLE: &str = "# title:";

/// The title and the number of its line: a `# title:` line, or else the first other line that has a letter.
pub(crate) fn find_title(above: &Lines) -> Option<(usize, String)> {
    let marked = above.clone().with_remarks().filter_map(|line| {
        let text = one_line(line.content());
        let title = text.strip_prefix(TITLE).filter(|_| line.is_remark())?;
        Some((line.number(), title.trim().to_owned()))
    });
    let plain = above
        .clone()
        .filter(|line| line.content().contains(char::is_alphabetic))
        .map(|line| (line.number(), one_line(line.content())));
    marked.chain(plain).find(|(_, title)| !title.is_empty())
}

/// Some `#` lines. They display as they were written, each with its line end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remarks(String);

impl Remarks {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn push(&mut self, line: Line) {
        let mark = if line.is_remark() { "" } else { "# " };
        self.push_line(&format!("{mark}{}", one_line(line.content())));
    }

    /// Adds a line that starts with `#`. It loses the blanks at its end, as it would when it is read back.
    pub(crate) fn push_line(&mut self, line: &str) {
        self.0.push_str(line.trim_end());
        self.0.push('\n');
    }

    pub(crate) fn append(&mut self, more: &Remarks) {
        self.0.push_str(&more.0);
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        let kept = self.lines().filter(|line| keeps(line));
        self.0 = kept.flat_map(|line| [line, "\n"]).collect();
    }

    /// Each with its `#`.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.lines()
    }

    /// What a line says after its `#`, if anything.
    pub(crate) fn text_of(line: &str) -> Option<&str> {
        Some(line.trim_start_matches('#').trim_start()).filter(|text| !text.is_empty())
    }

    /// Whether a line would give a file its title.
    pub(crate) fn is_title(line: &str) -> bool {
        line.starts_with(TITLE)
    }
}

impl fmt::Display for Remarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The text as one line: each line break or other control character becomes a space, and the ends are trimmed.
pub(crate) fn one_line(text: &str) -> String {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.replace(is_control, " ").trim().to_owned()
}
