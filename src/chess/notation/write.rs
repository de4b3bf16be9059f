//! Writing a script, from what a judge reads to all that was saved with it.

use std::fmt;

use crate::chess::piece::{Operation, Piece};
use crate::chess::script::{Layout, Script};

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
        self.write_above(f)?;
        self.write_start(f)?;
        for step in script.steps.iter() {
            if let (Some(comment), Extent::Whole) = (&step.comment, extent) {
                comment.fmt(f)?;
            }
            match &step.operation {
                Operation::Insert(piece) => {
                    writeln!(f, "1 {} {}", piece.cell, piece.color.as_str())?;
                }
                Operation::Delete(cell) => writeln!(f, "2 {cell}")?,
            }
        }
        if extent == Extent::Whole {
            script.margins.below.fmt(f)?;
            if script.is_exercise {
                writeln!(f, "# exercise")?;
            }
        }
        Ok(())
    }
}

impl Written<'_> {
    fn write_above(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Written(script, extent) = *self;
        if let Some(title) = script.title().filter(|_| extent >= Extent::Question) {
            writeln!(f, "# title: {title}")?;
        }
        if extent >= Extent::Rule && script.rule != script.layout.rule() {
            writeln!(f, "# rule: {}", script.rule)?;
        }
        if extent == Extent::Question || extent == Extent::Whole && script.is_hidden {
            writeln!(f, "# hidden")?;
        }
        if extent >= Extent::Question {
            write!(f, "{}", script.margins.above)?;
        }
        Ok(())
    }

    /// The counts and the pieces.
    fn write_start(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Written(script, extent) = *self;
        let write_comment = |index: usize, f: &mut fmt::Formatter<'_>| match script
            .margins
            .among_pieces
            .get(&index)
        {
            Some(comment) if extent >= Extent::Question => write!(f, "{comment}"),
            _ => Ok(()),
        };
        write!(f, "{} {}", script.cells, script.pieces.len())?;
        match script.layout {
            Layout::Standard => writeln!(f, " {}", script.last_step())?,
            Layout::Contest => writeln!(f)?,
        }
        for (index, Piece { cell, color }) in script.pieces.iter().enumerate() {
            write_comment(index, f)?;
            writeln!(f, "{cell} {}", color.as_str())?;
        }
        write_comment(script.pieces.len(), f)?;
        if script.layout == Layout::Contest {
            writeln!(f, "{}", script.last_step())?;
        }
        Ok(())
    }
}
