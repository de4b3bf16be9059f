//! Where the answer starts in a program's output, or in a sample's.

use super::decode::Text;
use super::line::{Line, Lines};

/// A heading such as `Sample Output 1` has one of these, in any letter case. The last is the Chinese for "output".
const HEADING_WORDS: [&str; 3] = ["output", "answer", "输出"];

impl Text {
    /// The lines of an answer: all but a heading, which is a first line with a heading's word and more lines below it.
    pub(crate) fn answer_lines(&self) -> Lines<'_> {
        let mut below = self.lines();
        let first = below.next();
        if first.is_some_and(has_heading_word) && below.clone().next().is_some() {
            below
        } else {
            self.lines()
        }
    }
}

fn has_heading_word(line: Line) -> bool {
    let text = line.whole().text.to_lowercase();
    HEADING_WORDS.iter().any(|word| text.contains(word))
}
