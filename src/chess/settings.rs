//! What a script's file says about how to show it: its title, its comments, and the lines `# rule: play` and
//! `# hidden`. A judge reads none of them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::board::Board;
use super::piece::{BoardError, Operation, Rule};
use super::script::{Script, Spot};
use crate::text::{InputError, Remarks, Text, one_line, quoted};

/// A `#` line above the header that is no comment.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Rule(Rule),
    Hidden,
}

impl Setting {
    /// A line that starts with `##` is always a comment.
    fn read(line: &str) -> Option<Setting> {
        if line
            .strip_prefix('#')?
            .trim()
            .eq_ignore_ascii_case("hidden")
        {
            return Some(Setting::Hidden);
        }
        Rule::named(rule_name(line)?).map(Setting::Rule)
    }
}

/// What follows `# rule:`.
fn rule_name(line: &str) -> Option<&str> {
    let (key, name) = line.strip_prefix('#')?.split_once(':')?;
    key.trim().eq_ignore_ascii_case("rule").then(|| name.trim())
}

/// Some operations that were cut out of a script, with what its `#` lines say.
#[doc(hidden)]
#[derive(Default)]
pub struct Excerpt {
    pub operations: Vec<Operation>,
    /// By the index of the operation.
    pub comments: BTreeMap<usize, String>,
    pub rule: Option<Rule>,
}

impl Board {
    /// Like [`Board::parse_operations`]. Comment lines below the last operation belong to that one.
    #[doc(hidden)]
    pub fn parse_excerpt(&self, text: &Text) -> Result<Excerpt, InputError> {
        let mut excerpt = Excerpt {
            operations: self.parse_operations(text)?,
            ..Excerpt::default()
        };
        let (mut above, last) = (0, excerpt.operations.len().saturating_sub(1));
        for line in text.lines().with_remarks() {
            let content = one_line(line.content());
            if !line.is_remark() {
                above += 1;
            } else if let Some(Setting::Rule(rule)) = Setting::read(&content) {
                excerpt.rule = Some(rule);
            } else if let Some(words) = Remarks::text_of(&content) {
                let comment = excerpt.comments.entry(above.min(last)).or_default();
                comment.extend([if comment.is_empty() { "" } else { " " }, words]);
            }
        }
        Ok(excerpt)
    }
}

impl Script {
    /// The title that stood at the top of its file.
    pub fn title(&self) -> Option<&str> {
        self.notes.title.as_deref()
    }

    /// The comment lines of a step, without their `#`. A comment line belongs to the line below it: to the operation
    /// with this number, from 1, or to step 0 if it stands above the header or a piece. Those below the last line
    /// belong to no step.
    pub fn comments(&self, step: usize) -> impl Iterator<Item = &str> {
        let (above, within) = (&self.notes.above, &self.notes.within);
        let (above, within) = match step.checked_sub(1).map(Spot::Operation) {
            Some(spot) => (None, within.range(spot..=spot)),
            None => (Some(above), within.range(..=Spot::Count)),
        };
        let above = above.into_iter().flat_map(Remarks::lines);
        let above = above.filter(|line| Setting::read(line).is_none());
        let within = within.flat_map(|(_, remarks)| remarks.lines());
        above.chain(within).filter_map(Remarks::text_of)
    }

    /// The indices of those among some operations that have comment lines.
    #[doc(hidden)]
    pub fn commented_operations(&self, among: Range<usize>) -> impl Iterator<Item = usize> {
        let spots = self
            .notes
            .within
            .range(Spot::Operation(among.start)..Spot::Operation(among.end));
        spots.filter_map(|(spot, _)| match spot {
            Spot::Operation(index) => Some(*index),
            Spot::Piece(_) | Spot::Count => None,
        })
    }

    /// The script with other operations. Each of `moved` is the index of an old operation, and that of the new one which
    /// gets its comment lines.
    #[doc(hidden)]
    pub fn with_operations(
        &self,
        operations: Vec<Operation>,
        moved: impl Iterator<Item = (usize, usize)>,
    ) -> Result<Script, BoardError> {
        let mut script = self.rewritten(0, operations)?;
        for (old, new) in moved {
            if let Some(remarks) = self.notes.within.get(&Spot::Operation(old)) {
                script
                    .notes
                    .within
                    .insert(Spot::Operation(new), remarks.clone());
            }
        }
        Ok(script)
    }

    /// The rule that its line `# rule:` names, or else its layout's.
    #[doc(hidden)]
    pub fn rule(&self) -> Rule {
        let named = self.settings().find_map(|setting| match setting {
            Setting::Rule(rule) => Some(rule),
            Setting::Hidden => None,
        });
        named.unwrap_or(self.layout.rule())
    }

    /// Whether it has the line `# hidden`.
    #[doc(hidden)]
    pub fn is_hidden(&self) -> bool {
        self.settings().any(|setting| setting == Setting::Hidden)
    }

    /// About how many bytes its title and its `#` lines take.
    #[doc(hidden)]
    pub fn bytes_of_notes(&self) -> usize {
        self.notes.bytes()
    }

    /// Sets the title. An empty text removes it.
    #[doc(hidden)]
    pub fn set_title(&mut self, title: &str) {
        self.notes.title = Some(one_line(title)).filter(|title| !title.is_empty());
    }

    /// Replaces the comment lines of a step by one. An empty text removes them.
    #[doc(hidden)]
    pub fn set_comment(&mut self, step: usize, comment: &str) {
        let (notes, comment) = (&mut self.notes, one_line(comment));
        let remarks = match step.checked_sub(1).map(Spot::Operation) {
            Some(spot) => {
                notes.within.remove(&spot);
                notes.within.entry(spot).or_default()
            }
            None => {
                notes.within.retain(|&spot, _| spot > Spot::Count);
                notes.above.retain(|line| Setting::read(line).is_some());
                &mut notes.above
            }
        };
        let line = format!("# {comment}");
        let is_setting = Setting::read(&line).is_some() || rule_name(&line).is_some();
        if is_setting || Remarks::is_title(&line) {
            remarks.push_line(&format!("#{line}"));
        } else if !comment.is_empty() {
            remarks.push_line(&line);
        }
    }

    /// Writes or removes the lines `# rule:` and `# hidden`, unless they say this already.
    #[doc(hidden)]
    pub fn set_rule_and_hiding(&mut self, rule: Rule, is_hidden: bool) {
        if (self.rule(), self.is_hidden()) == (rule, is_hidden) {
            return;
        }
        let mut above = Remarks::default();
        if rule != self.layout.rule() {
            above.push_line(&format!("# rule: {rule}"));
        }
        if is_hidden {
            above.push_line("# hidden");
        }
        let others = &mut self.notes.above;
        others.retain(|line| Setting::read(line).is_none());
        above.append(others);
        self.notes.above = above;
    }

    fn settings(&self) -> impl Iterator<Item = Setting> {
        self.notes.above.lines().filter_map(Setting::read)
    }

    /// The warning for a line such as `# rule: paly`. Several words after the colon are an ordinary comment.
    pub(crate) fn unknown_rule_warning(&self) -> Option<String> {
        let mut names = self.notes.above.lines().filter_map(rule_name);
        let name = names.find(|name| !name.contains(' ') && Rule::named(name).is_none())?;
        Some(format!(
            "the line \"# rule:\" is read as a comment, since {} is neither formula nor play",
            quoted(name)
        ))
    }
}
