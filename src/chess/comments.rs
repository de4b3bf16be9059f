//! What a script's file says besides the problem: its title, its comments, and the lines `# rule: play`, `# hidden` and
//! `# exercise`. A judge reads none of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::board::Board;
use super::notation::starts_script;
use super::piece::Rule;
use super::script::{Margins, Script};
use super::steps::Step;
use crate::text::{InputError, Parts, Remarks, Text, find_title, one_line, quoted};

/// Whether a line is `# WORD`, in any case and spacing. A line that starts with `##` is always a comment.
fn is_mark(line: &str, word: &str) -> bool {
    let text = line.strip_prefix('#');
    text.is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
}

/// What follows `# rule:`.
fn rule_name(line: &str) -> Option<&str> {
    let (key, name) = line.strip_prefix('#')?.split_once(':')?;
    key.trim().eq_ignore_ascii_case("rule").then(|| name.trim())
}

fn named_rule(line: &str) -> Option<Rule> {
    Rule::named(rule_name(line)?)
}

fn is_exercise_mark(line: &str) -> bool {
    is_mark(line, "exercise")
}

/// Whether a line would be no comment above the header.
fn is_any_mark(line: &str) -> bool {
    named_rule(line).is_some() || is_mark(line, "hidden") || is_exercise_mark(line)
}

/// Adds a comment as one line, which is read back as that comment whatever it says.
fn push_comment(remarks: &mut Remarks, comment: &str) {
    let line = format!("# {comment}");
    if is_any_mark(&line) || rule_name(&line).is_some() || Remarks::is_title(&line) {
        remarks.push_line(&format!("#{line}"));
    } else {
        remarks.push_line(&line);
    }
}

/// Some steps that were cut out of a script, and the rule that was named among them.
#[derive(Clone, Debug)]
pub struct Excerpt {
    /// Each with its comment lines.
    pub steps: Vec<Step>,
    /// From a line `# rule:`.
    pub rule: Option<Rule>,
}

impl Board {
    /// Like [`Board::parse_operations`]. Comment lines below the last operation belong to that one.
    pub fn parse_excerpt(&self, text: &Text) -> Result<Excerpt, InputError> {
        let operations = self.parse_operations(text)?.into_iter();
        let mut steps: Vec<Step> = operations.map(Step::from).collect();
        let (mut rule, mut above, last) = (None, 0, steps.len().saturating_sub(1));
        for line in text.lines().with_remarks() {
            if !line.is_remark() {
                above += 1;
            } else if let Some(named) = named_rule(line.content().trim_start()) {
                rule = Some(named);
            } else if let Some(step) = steps.get_mut(above.min(last)) {
                Arc::make_mut(step.comment.get_or_insert_default()).push(line);
            }
        }
        Ok(Excerpt { steps, rule })
    }
}

impl Script {
    /// The title that stood at the top of its file.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Sets the title. An empty text removes it.
    pub fn set_title(&mut self, title: &str) {
        let title = one_line(title);
        self.title = (!title.is_empty()).then(|| title.into());
    }

    /// The comment lines of a step, without their `#`. A comment line belongs to the line below it: to the operation
    /// with this number, from 1, or to step 0 if it stands above the header or a piece. Those below the last line
    /// belong to no step.
    pub fn comments(&self, step: usize) -> impl Iterator<Item = &str> {
        let margins = (step == 0).then_some(&self.margins).into_iter();
        let of_start =
            margins.flat_map(|it| std::iter::once(&it.above).chain(it.among_pieces.values()));
        let of_operation = self.step(step).and_then(|step| step.comment.as_deref());
        let lines = of_start.chain(of_operation).flat_map(Remarks::lines);
        lines.filter_map(Remarks::text_of)
    }

    /// Replaces the comment lines of a step by one. An empty text removes them.
    pub fn set_comment(&mut self, step: usize, comment: &str) {
        let (mut remarks, comment) = (Remarks::default(), one_line(comment));
        if !comment.is_empty() {
            push_comment(&mut remarks, &comment);
        }
        if step == 0 {
            self.margins = Arc::new(Margins {
                above: remarks,
                among_pieces: BTreeMap::new(),
                below: self.margins.below.clone(),
            });
        } else if let Some(mut commented) = self.step(step).cloned() {
            commented.comment = (!comment.is_empty()).then(|| Arc::new(remarks));
            *self = self.spliced(step - 1..step, vec![commented]).script;
        }
    }

    /// The warning for a line such as `# rule: paly`. Several words after the colon are an ordinary comment.
    pub(crate) fn unknown_rule_warning(&self) -> Option<String> {
        let lines = self.margins.above.lines().chain(self.margins.below.lines());
        let name = lines
            .filter_map(rule_name)
            .find(|name| !name.contains(' '))?;
        Some(format!(
            "the line \"# rule:\" is read as a comment, since {} is neither formula nor play",
            quoted(name)
        ))
    }

    /// Takes the title, the marks and the comment lines from around the script in its text. Other text there is kept as
    /// comment lines too.
    pub(super) fn read_surroundings(&mut self, parts: &Parts) {
        let mut margins = Arc::unwrap_or_clone(std::mem::take(&mut self.margins));
        let title = find_title(&parts.above);
        for line in parts.above.clone().with_remarks() {
            match &title {
                Some((number, text)) if *number == line.number() => self.set_title(text),
                _ => margins.above.push(line),
            }
        }
        // A rule that stands above another script is that one's.
        let is_last = !parts.below.clone().any(starts_script);
        for line in parts.below.clone().with_remarks() {
            match rule_name(line.content()) {
                Some(name) if !is_last => {
                    push_comment(&mut margins.below, &format!("rule: {}", one_line(name)))
                }
                _ => margins.below.push(line),
            }
        }

        let Margins { above, below, .. } = &mut margins;
        let around = || above.lines().chain(below.lines());
        self.rule = around().find_map(named_rule).unwrap_or(self.rule);
        self.is_hidden = above.lines().any(|line| is_mark(line, "hidden"));
        self.is_exercise = around().any(is_exercise_mark);
        above.retain(|line| !is_any_mark(line));
        below.retain(|line| named_rule(line).is_none() && !is_exercise_mark(line));
        self.margins = Arc::new(margins);
    }
}
