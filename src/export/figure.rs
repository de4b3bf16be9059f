//! What the figures of both games are drawn with.
//!
//! Figures use only plain shapes and attributes, with no style sheet, so that slide programs can import them.

use maud::{Markup, html};
use ringnim::Player;
use unicode_truncate::UnicodeTruncateStr;

use super::plain;

pub const INK: &str = "#1d232a";
pub const MUTED: &str = "#5f6872";
pub const FAINT: &str = "#b4bac1";
pub const PAPER: &str = "#ffffff";
/// For the gaps that count, and their sizes.
pub const GAP: &str = "#7a5600";

const FONT: &str = "'Helvetica Neue', Helvetica, Arial, sans-serif";
/// The width of a slide. One of 16 by 9 is [`SLIDE_HEIGHT`] high.
pub const SLIDE_WIDTH: i32 = 960;
pub const SLIDE_HEIGHT: i32 = 540;

pub fn hue(player: Player) -> &'static str {
    match player {
        Player::Alice => "#1660b8",
        Player::Bob => "#c2560a",
    }
}

/// A drawing whose top left corner is at (0, 0).
pub struct Figure {
    pub width: i32,
    pub height: i32,
    pub shapes: Markup,
}

impl Figure {
    pub fn new(width: i32, height: i32, shapes: Markup) -> Figure {
        Figure {
            width,
            height,
            shapes,
        }
    }

    /// Figures side by side, with a `gap` after each.
    pub fn row(figures: impl IntoIterator<Item = Figure>, gap: i32) -> Figure {
        let (mut width, mut height, mut parts) = (0, 0, Vec::new());
        for figure in figures {
            parts.push(figure.at(width, 0));
            (width, height) = (width + figure.width + gap, height.max(figure.height));
        }
        Figure::new(width, height, html! { @for part in &parts { (part) } })
    }

    /// The figure as a part of a larger one.
    pub fn at(&self, x: i32, y: i32) -> Markup {
        html! { g transform={ "translate(" (x) " " (y) ")" } { (self.shapes) } }
    }

    pub fn scaled(self, percent: i32) -> Figure {
        let factor = f64::from(percent) / 100.0;
        let shapes = html! { g transform={ "scale(" (factor) ")" } { (self.shapes) } };
        Figure::new(
            self.width * percent / 100,
            self.height * percent / 100,
            shapes,
        )
    }

    /// The figure as an element of a page, or as a file. `description` stands in for it where it cannot be seen.
    pub fn svg(&self, description: &str) -> Markup {
        html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(self.width) height=(self.height)
                viewBox={ "0 0 " (self.width) " " (self.height) } role="img" font-family=(FONT) fill=(INK) {
                title { (description) }
                (self.shapes)
            }
        }
    }

    /// The figure as a file. It brings its own paper, so that it can be read on a dark slide.
    pub fn file(self, description: &str) -> String {
        let shapes = html! {
            rect width=(self.width) height=(self.height) fill=(PAPER) {}
            (self.shapes)
        };
        let svg = Figure { shapes, ..self }.svg(description);
        svg.into_string() + "\n"
    }
}

/// How a line of text looks.
#[derive(Clone, Copy)]
pub struct Font {
    size: i32,
    color: &'static str,
    bold: bool,
}

impl Font {
    pub const fn new(size: i32) -> Font {
        Font {
            size,
            color: INK,
            bold: false,
        }
    }

    pub const fn colored(self, color: &'static str) -> Font {
        Font { color, ..self }
    }

    pub const fn bold(self) -> Font {
        Font { bold: true, ..self }
    }

    /// Text that starts at `x`. Here and below, `y` is the height of the middle of a capital letter.
    pub fn left(self, x: i32, y: i32, text: &str) -> Markup {
        self.anchored(None, x, y, text)
    }

    pub fn centered(self, x: i32, y: i32, text: &str) -> Markup {
        self.anchored(Some("middle"), x, y, text)
    }

    pub fn right(self, x: i32, y: i32, text: &str) -> Markup {
        self.anchored(Some("end"), x, y, text)
    }

    fn anchored(self, anchor: Option<&str>, x: i32, y: i32, text: &str) -> Markup {
        /// Half the height of a capital letter, in percent of the font's size.
        const HALF_CAPITAL: i32 = 36;
        html! {
            text x=(x) y=(y + self.size * HALF_CAPITAL / 100) font-size=(self.size) fill=(self.color)
                text-anchor=[anchor] font-weight=[self.bold.then_some("bold")] { (text) }
        }
    }

    /// About how wide a text is. The reader's program chooses the font, so this errs on the wide side.
    pub fn width(self, text: &str) -> i32 {
        let percent_of_size = |letter: char| match letter {
            ' ' | ',' | '.' | ':' | '\'' | '(' | ')' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 36,
            'm' | 'w' | 'M' | 'W' | '@' | '%' => 95,
            'A'..='Z' | '&' | '●' | '◆' | '◇' => 75,
            '·' => 36,
            _ if letter.is_ascii() => 60,
            _ if letter < '\u{1100}' => 75,
            _ => 110,
        };
        text.chars().map(percent_of_size).sum::<i32>() * self.size / 100
    }

    /// The lines of a text in any script. It breaks where Unicode allows, and within a word that is too long for a line.
    fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let fits = |&end: &usize| self.width(rest[..end].trim_end()) <= width;
            let between_words = unicode_linebreak::linebreaks(rest).map(|(end, _)| end);
            let between_symbols = (1..)
                .map(|columns| rest.unicode_truncate(columns).0.len())
                .take(2 * rest.len());
            let end = between_words.take_while(fits).last();
            let end = end
                .or_else(|| between_symbols.take_while(fits).last())
                .filter(|&end| end > 0);
            let (line, later) = rest.split_at(end.unwrap_or(rest.len()));
            lines.push(line.trim_end().to_owned());
            rest = later;
        }
        lines
    }

    fn line_height(self) -> i32 {
        self.size * 7 / 5
    }

    /// A user's text, cut to a width. An ellipsis shows the cut.
    pub fn fitted(self, text: &str, width: i32) -> String {
        /// More than fits into any figure.
        const MOST_LETTERS: usize = 200;
        let start: String = text.chars().take(MOST_LETTERS).collect();
        let (shown, is_whole) = (plain(&start), start.len() == text.len());
        if is_whole && self.width(&shown) <= width {
            return shown;
        }
        let cuts = (0..MOST_LETTERS).rev();
        cuts.map(|columns| format!("{}…", shown.unicode_truncate(columns).0))
            .find(|cut| self.width(cut) <= width)
            .unwrap_or_default()
    }
}

/// Whether a letter is in one of the blocks that Unicode keeps for right-to-left scripts.
fn runs_right_to_left(letter: char) -> bool {
    matches!(
        letter,
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
    )
}

/// A figure that grows downward, one part below the other.
pub struct Column {
    width: i32,
    height: i32,
    parts: Vec<Markup>,
}

impl Column {
    pub fn new(width: i32) -> Column {
        Column {
            width,
            height: 0,
            parts: Vec::new(),
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn skip(&mut self, height: i32) {
        self.height += height;
    }

    pub fn add(&mut self, figure: &Figure) {
        self.parts.push(figure.at(0, self.height));
        self.height += figure.height;
    }

    pub fn paragraph(&mut self, font: Font, text: &str) {
        let line_height = font.line_height();
        for line in font.wrap(text, self.width) {
            let middle = self.height + line_height / 2;
            self.parts.push(font.left(0, middle, &line));
            self.height += line_height;
        }
    }

    /// Starts a section, with a heading and a rule after it.
    pub fn heading(&mut self, text: &str) {
        const HEADING: Font = Font::new(17).bold();
        self.skip(14);
        let (start, y) = (
            HEADING.width(text) + 10,
            self.height + HEADING.line_height() / 2,
        );
        let rule = format!("M{} {y}H{}", start.min(self.width), self.width);
        self.parts.push(html! { path d=(rule) stroke=(FAINT) {} });
        self.paragraph(HEADING, text);
        self.skip(4);
    }

    /// Adds a row of a table whose columns are equally wide.
    pub fn cells(&mut self, font: Font, texts: &[String]) {
        const BETWEEN: i32 = 12;
        let cell = |text: &String| {
            let mut cell = Column::new(self.width / texts.len() as i32 - BETWEEN);
            cell.paragraph(font, text);
            cell.figure()
        };
        self.add(&Figure::row(texts.iter().map(cell), BETWEEN));
    }

    /// Adds a work's title, if it has one, in a few lines. One in a right-to-left script starts at the right.
    pub fn title(&mut self, title: Option<&str>) {
        const TITLE: Font = Font::new(28).bold();
        const MOST_LINES: i32 = 3;
        let Some(title) = title else { return };
        let (line_height, title) = (
            TITLE.line_height(),
            TITLE.fitted(title, MOST_LINES * self.width),
        );
        let is_reversed = title
            .chars()
            .find(|letter| letter.is_alphabetic())
            .is_some_and(runs_right_to_left);
        for line in TITLE.wrap(&title, self.width) {
            let middle = self.height + line_height / 2;
            self.parts.push(if is_reversed {
                html! { g direction="rtl" { (TITLE.left(self.width, middle, &line)) } }
            } else {
                TITLE.left(0, middle, &line)
            });
            self.height += line_height;
        }
        self.skip(12);
    }

    pub fn figure(self) -> Figure {
        let shapes = html! { @for part in &self.parts { (part) } };
        Figure::new(self.width, self.height, shapes)
    }
}
