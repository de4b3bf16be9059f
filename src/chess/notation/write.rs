//! Writing a script, from what a judge reads to all that was saved with it.

use std::fmt;

use crate::chess::piece::{Operation, Piece};
use crate::chess::script::{Layout, Margins, Script};
use crate::text::Remarks;

/// How much is written. Each has all that those before it have.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Extent {
    Bare,
    Rule,
    Question,
    Whole,
}

struct Written<'a>(&'a Script, Extent);

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Written(self, Extent::Bare).fmt(f)
    }
}

impl Script {
    /// The script as it is saved: with its title, its marks and its comment lines.
    pub fn annotated(&self) -> impl fmt::Display {
        Written(self, Extent::Whole)
    }

    /// The least that solves to the same answer: the judge's input, and `# rule:` unless the layout implies the rule.
    pub fn input(&self) -> impl fmt::Display {
        Written(self, Extent::Rule)
    }

    /// The input with its title and its question, which is the comment on its start. It opens hidden.
    pub fn homework(&self) -> impl fmt::Display {
        Written(self, Extent::Question)
    }
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Written(script, extent) = *self;
        let (has_question, is_whole) = (extent >= Extent::Question, extent == Extent::Whole);
        let rule = (extent >= Extent::Rule && script.rule != script.layout.rule())
            .then(|| format!("# rule: {}\n", script.rule));
        // An exercise has its marks last, where a contest program has stopped reading.
        let (rule_above, marks_below) = match rule.unwrap_or_default() {
            rule if is_whole && script.is_exercise => (String::new(), rule + "# exercise\n"),
            rule => (rule, String::new()),
        };
        if let Some(title) = script.title().filter(|_| has_question) {
            writeln!(f, "# title: {title}")?;
        }
        f.write_str(&rule_above)?;
        if extent == Extent::Question || is_whole && script.is_hidden {
            writeln!(f, "# hidden")?;
        }
        let none = Margins::default();
        let margins = if has_question { &script.margins } else { &none };
        write!(f, "{}", margins.above)?;
        write_start(f, script, margins)?;
        for step in script.steps().iter() {
            if let Some(comment) = step.comment.as_ref().filter(|_| is_whole) {
                comment.fmt(f)?;
            }
            match &step.operation {
                Operation::Insert(Piece { cell, color }) => writeln!(f, "1 {cell} {}", color.0)?,
                Operation::Delete(cell) => writeln!(f, "2 {cell}")?,
            }
        }
        if is_whole {
            write!(f, "{}{marks_below}", margins.below)?;
        }
        Ok(())
    }
}

/// The counts and the pieces.
fn write_start(f: &mut fmt::Formatter<'_>, script: &Script, margins: &Margins) -> fmt::Result {
    let none = Remarks::default();
    let above = |index: usize| margins.among_pieces.get(&index).unwrap_or(&none);
    let (pieces, operations) = (script.pieces().len(), script.last_step());
    match script.layout {
        Layout::Standard => writeln!(f, "{} {pieces} {operations}", script.cells)?,
        Layout::Contest => writeln!(f, "{} {pieces}", script.cells)?,
    }
    for (index, Piece { cell, color }) in script.pieces().iter().enumerate() {
        writeln!(f, "{}{cell} {}", above(index), color.0)?;
    }
    if script.layout == Layout::Contest {
        writeln!(f, "{}{operations}", above(pieces))?;
    }
    Ok(())
}
