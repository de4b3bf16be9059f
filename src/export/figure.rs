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
/// Behind what the reader should look at.
pub const HIGHLIGHT: &str = "#ffeaa0";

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
    /// The figure as a part of a larger one.
    pub fn at(&self, x: i32, y: i32) -> Markup {
        html! { g transform={ "translate(" (x) " " (y) ")" } { (self.shapes) } }
    }

    /// The figure scaled to a width, but to no more than one and a half times its size.
    pub fn stretched_to(self, width: i32) -> Figure {
        const MOST_PERCENT: i32 = 150;
        let percent = (100 * width / self.width).min(MOST_PERCENT);
        let factor = f64::from(percent) / 100.0;
        Figure {
            width: self.width * percent / 100,
            height: self.height * percent / 100,
            shapes: html! { g transform={ "scale(" (factor) ")" } { (self.shapes) } },
        }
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
            'A'..='Z' | '&' => 75,
            _ if letter.is_ascii() => 60,
            _ if letter < '\u{1100}' => 75,
            _ => 110,
        };
        text.chars().map(percent_of_size).sum::<i32>() * self.size / 100
    }

    /// The lines into which a text breaks between its words. A short last word is not left alone on its line.
    fn wrap(self, text: &str, width: i32) -> Vec<String> {
        const SHORT_WORD: usize = 5;
        let mut lines: Vec<String> = Vec::new();
        let mut words: Vec<&str> = text.split(' ').collect();
        if let [.., before, last] = words[..]
            && last.len() <= SHORT_WORD
        {
            words.truncate(words.len() - 2);
            words.push(&text[text.len() - before.len() - last.len() - 1..]);
        }
        for word in words {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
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

    pub fn skip(&mut self, height: i32) {
        self.height += height;
    }

    pub fn add(&mut self, figure: &Figure) {
        self.parts.push(figure.at(0, self.height));
        self.height += figure.height;
    }

    pub fn paragraph(&mut self, font: Font, text: &str) {
        let line_height = font.size * 7 / 5;
        for line in font.wrap(text, self.width) {
            let middle = self.height + line_height / 2;
            self.parts.push(font.left(0, middle, &line));
            self.height += line_height;
        }
    }

    /// Adds a work's title, if it has one.
    pub fn title(&mut self, title: Option<&str>) {
        const TITLE: Font = Font::new(28).bold();
        if let Some(title) = title {
            // A title may take a few lines, and a word that is too long for one is cut.
            for line in TITLE.wrap(&TITLE.fitted(title, 2 * self.width), self.width) {
                self.paragraph(TITLE, &TITLE.fitted(&line, self.width));
            }
            self.skip(12);
        }
    }

    pub fn figure(self) -> Figure {
        Figure {
            width: self.width,
            height: self.height,
            shapes: html! { @for part in &self.parts { (part) } },
        }
    }
}
