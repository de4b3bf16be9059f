//! What the figures of both games are drawn with.
//!
//! Figures use only plain shapes and attributes, with no style sheet, so that slide programs can import them.

use maud::{Markup, html};
use ringnim::Player;
use unicode_width::UnicodeWidthStr;

pub const INK: &str = "#1d232a";
pub const MUTED: &str = "#5f6872";
pub const FAINT: &str = "#b4bac1";
pub const PAPER: &str = "#ffffff";
/// For the gaps that count, and their sizes.
pub const GAP: &str = "#7a5600";

const FONT: &str = "'Helvetica Neue', Helvetica, Arial, sans-serif";
pub const BODY: Font = Font::new(16);
pub const ASIDE: Font = Font::new(15).colored(MUTED);

pub fn hue(player: Player) -> &'static str {
    match player {
        Player::Alice => "#1660b8",
        Player::Bob => "#c2560a",
    }
}

/// A drawing whose top left corner is at (0, 0). It grows to hold what is put on it.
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

    /// An empty figure, to which parts are added one below the other.
    pub fn blank(width: i32) -> Figure {
        Figure::new(width, 0, html! {})
    }

    pub fn put(&mut self, x: i32, y: i32, part: &Figure) {
        let moved = html! { g transform={ "translate(" (x) " " (y) ")" } { (part.shapes) } };
        self.draw(moved);
        self.width = self.width.max(x + part.width);
        self.height = self.height.max(y + part.height);
    }

    pub fn draw(&mut self, shapes: Markup) {
        self.shapes.0 += &shapes.0;
    }

    pub fn add(&mut self, part: &Figure) {
        self.put(0, self.height, part);
    }

    pub fn skip(&mut self, height: i32) {
        self.height += height;
    }

    /// Adds a text, wrapped to the figure's width. One in a right-to-left script starts at the right.
    pub fn paragraph(&mut self, font: Font, text: &str) {
        let first_letter = text.chars().find(|letter| letter.is_alphabetic());
        // As many columns as fit, if they are as wide as this text's are on average.
        let columns = self.width as usize * text.width() / font.width(text).max(1) as usize;
        for line in textwrap::wrap(text, columns) {
            let middle = self.height + font.line_height() / 2;
            self.draw(if first_letter.is_some_and(runs_right_to_left) {
                html! { g direction="rtl" { (font.left(self.width, middle, &line)) } }
            } else {
                font.left(0, middle, &line)
            });
            self.skip(font.line_height());
        }
    }

    /// Starts a section, with a heading and a rule after it.
    pub fn heading(&mut self, text: &str) {
        const HEADING: Font = Font::new(17).bold();
        self.skip(14);
        let start = self.width.min(HEADING.width(text) + 10);
        let y = self.height + HEADING.line_height() / 2;
        self.draw(html! { path d={ "M" (start) " " (y) "H" (self.width) } stroke=(FAINT) {} });
        self.paragraph(HEADING, text);
        self.skip(4);
    }

    /// Adds rows of texts, in columns that are as wide as they need to be.
    pub fn table<const N: usize>(&mut self, rows: &[(Font, [String; N])]) {
        const BETWEEN: i32 = 16;
        let mut widths = [0; N];
        for (font, row) in rows {
            widths = std::array::from_fn(|column| widths[column].max(font.width(&row[column])));
        }
        for (font, row) in rows {
            let mut x = 0;
            for (text, width) in row.iter().zip(widths) {
                self.draw(font.left(x, self.height + font.line_height() / 2, text));
                x += width + BETWEEN;
            }
            self.width = self.width.max(x);
            self.skip(font.line_height());
        }
    }

    pub fn scaled(self, percent: i32) -> Figure {
        let factor = f64::from(percent) / 100.0;
        let shapes = html! { g transform={ "scale(" (factor) ")" } { (self.shapes) } };
        let [width, height] = [self.width, self.height].map(|size| size * percent / 100);
        Figure::new(width, height, shapes)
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
            ' ' | ',' | '.' | ':' | '·' | '\'' | '(' | ')' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => {
                36
            }
            'm' | 'w' | 'M' | 'W' | '@' | '%' => 95,
            'A'..='Z' | '&' | '●' | '◆' | '◇' => 75,
            _ if letter.is_ascii() => 60,
            _ if letter < '\u{1100}' => 75,
            _ => 110,
        };
        text.chars().map(percent_of_size).sum::<i32>() * self.size / 100
    }

    fn line_height(self) -> i32 {
        self.size * 7 / 5
    }
}

/// Whether a letter is in one of the blocks that Unicode keeps for right-to-left scripts.
fn runs_right_to_left(letter: char) -> bool {
    matches!(
        letter,
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
    )
}
