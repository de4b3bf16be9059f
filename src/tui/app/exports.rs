//! The kinds of file that `export` writes, and that `copy` puts on the clipboard.

use std::path::Path;

use crate::phrases::joined;
use crate::tui::disk::stamp::Save;
use crate::tui::document::{Document, Format};
use crate::tui::game::{GIVES_ANSWERS_AWAY, Refusal, require};
use crate::tui::ui::paths;

pub struct Export {
    pub name: &'static str,
    pub description: &'static str,
    pub format: Format,
    /// Homework has none of its own, since it is a study or a script.
    extension: Option<&'static str>,
}

const fn export(
    name: &'static str,
    description: &'static str,
    format: Format,
    extension: Option<&'static str>,
) -> Export {
    Export {
        name,
        description,
        format,
        extension,
    }
}

pub const EXPORTS: [Export; 6] = [
    export("handout", "a printable page", Format::Handout, Some("html")),
    export(
        "folded",
        "a page with its solution folded",
        Format::Folded,
        Some("html"),
    ),
    export(
        "homework",
        "the question and the problem",
        Format::Homework,
        None,
    ),
    export(
        "diagram",
        "a picture of this position",
        Format::Diagram,
        Some("svg"),
    ),
    export("input", "what a judge reads", Format::Input, Some("in")),
    export("output", "the right answer", Format::Output, Some("out")),
];

impl Export {
    /// While the answers are hidden, no export shows them openly.
    pub fn is_allowed(&self, document: &Document) -> bool {
        !document.board.game.is_hidden() || !matches!(self.format, Format::Handout | Format::Output)
    }

    /// The export whose name starts so.
    pub fn named(start: &str, document: &Document) -> Result<&'static Export, Refusal> {
        let found = EXPORTS
            .iter()
            .find(|it| it.name.starts_with(&start.to_lowercase()));
        let names = EXPORTS.iter().map(|export| export.name);
        let export = found.ok_or(format!("The kinds are {}.", joined(names, "and")))?;
        require(export.is_allowed(document), GIVES_ANSWERS_AWAY)?;
        Ok(export)
    }

    /// Reads `KIND`, `KIND FILE`, or a `FILE` whose extension tells its kind.
    pub fn of_argument(
        argument: &str,
        document: &Document,
    ) -> Result<(&'static Export, Save), Refusal> {
        let (first, rest) = argument.split_once(' ').unwrap_or((argument, ""));
        let extension = Path::new(first).extension().and_then(|it| it.to_str());
        let by_extension =
            extension.and_then(|_| EXPORTS.iter().find(|it| it.extension == extension));
        let (name, path) = by_extension.map_or((first, rest), |export| (export.name, argument));
        let export = Export::named(name, document)?;
        let homework = format!("homework.{}", document.content().noun_and_extension().1);
        let noun = match export.format {
            Format::Folded => "handout",
            _ => export.name,
        };
        let mut save = document.export(export.format, noun, export.extension.unwrap_or(&homework));
        if !path.trim().is_empty() {
            save.path = paths::typed(path);
        }
        Ok((export, save))
    }
}
