//! Lines and their fields. Each remembers where it stood, so that it can be blamed.

use super::error::InputError;
use super::show::quoted;

const FULL_WIDTH_DIGITS: [char; 10] = ['０', '１', '２', '３', '４', '５', '６', '７', '８', '９'];
const COMMAS: [char; 2] = [',', '，'];

/// Whether a character stands between fields.
pub(crate) fn separates(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；' | '\u{200b}' | '\u{feff}')
}

/// The length in bytes of the run of separators, or of other characters, with which a text starts.
#[inline]
fn run(text: &str, of_separators: bool) -> usize {
    // Nearly all input is ASCII, which needs no decoding.
    let ends = |c: char| separates(c) != of_separators;
    match text
        .bytes()
        .position(|byte| !byte.is_ascii() || ends(byte.into()))
    {
        Some(end) if text.as_bytes()[end].is_ascii() => end,
        Some(_) => text.find(ends).unwrap_or(text.len()),
        None => text.len(),
    }
}

/// The lines of a text that say something. LF, CRLF and CR all end a line.
#[derive(Clone, Default)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

/// A text, cut into its problem and what stands around that.
pub(crate) struct Parts<'a> {
    pub(crate) above: Lines<'a>,
    pub(crate) problem: Lines<'a>,
    pub(crate) below: Lines<'a>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Lines<'a> {
        Lines {
            rest: text,
            number: 0,
        }
    }

    /// Where one of the remaining lines starts, in bytes.
    fn offset(&self, line: Line) -> usize {
        line.text.as_ptr().addr() - self.rest.as_ptr().addr()
    }

    /// The lines above one of these lines.
    pub(crate) fn before(&self, line: Line) -> Lines<'a> {
        Lines {
            rest: &self.rest[..self.offset(line)],
            number: self.number,
        }
    }

    /// The lines from one of these lines on.
    pub(crate) fn starting_at(&self, line: Line) -> Lines<'a> {
        Lines {
            rest: &self.rest[self.offset(line)..],
            number: line.number - 1,
        }
    }

    /// The lines below one of these lines.
    pub(crate) fn after(&self, line: Line) -> Lines<'a> {
        let mut lines = self.starting_at(line);
        lines.next();
        lines
    }

    /// Cuts these lines around a problem, given its first line and the lines below its last.
    pub(crate) fn parts(&self, first: Line, below: Lines<'a>) -> Parts<'a> {
        let mut problem = self.starting_at(first);
        problem.rest = &problem.rest[..problem.rest.len() - below.rest.len()];
        Parts {
            above: self.before(first),
            problem,
            below,
        }
    }

    /// The lines of an answer: all but a heading, which is a first line with a heading's word and more lines below it.
    pub(crate) fn without_heading(self) -> Lines<'a> {
        /// A heading such as `Sample Output 1` has one of these, in any letter case. The last is Chinese for "output".
        const WORDS: [&str; 3] = ["output", "answer", "输出"];
        let mut below = self.clone();
        let first = below
            .next()
            .map_or(String::new(), |line| line.text.to_lowercase());
        let is_heading =
            WORDS.iter().any(|word| first.contains(word)) && below.clone().next().is_some();
        if is_heading { below } else { self }
    }

    /// How many lines have been read, whether they say something or not.
    pub(crate) fn passed(&self) -> usize {
        self.number
    }

    /// The remaining text.
    pub(crate) fn as_str(&self) -> &'a str {
        self.rest
    }

    /// The lines below the next so many, which take so many bytes.
    pub(crate) fn skipping(&self, lines: usize, bytes: usize) -> Lines<'a> {
        Lines {
            rest: &self.rest[bytes..],
            number: self.number + lines,
        }
    }

    /// These lines and the `#` lines among them.
    pub(crate) fn with_remarks(mut self) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(move || self.next_with_remarks())
    }

    #[inline]
    pub(crate) fn next_with_remarks(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let is_line_end = |byte| byte == b'\n' || byte == b'\r';
            let end = self.rest.bytes().position(is_line_end);
            let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            let line_end = if rest.starts_with("\r\n") { 2 } else { 1 };
            self.rest = &rest[line_end.min(rest.len())..];
            self.number += 1;
            let number = self.number;
            let line = Line { number, text };
            if !matches!(
                line.content().as_bytes(),
                [] | [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..]
            ) {
                return Some(line);
            }
        }
        None
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        std::iter::from_fn(|| self.next_with_remarks()).find(|line| !line.is_remark())
    }
}

/// A line with at least one field.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// Where it stands in the text, from 1.
    pub(crate) fn number(self) -> usize {
        self.number
    }

    /// The text from the first field on.
    #[inline]
    pub(crate) fn content(self) -> &'a str {
        &self.text[run(self.text, true)..]
    }

    pub(crate) fn is_remark(self) -> bool {
        self.content().starts_with('#')
    }

    pub(crate) fn fields(self) -> impl Iterator<Item = Field<'a>> + Clone {
        let mut last = self.start();
        std::iter::from_fn(move || last.next_on_line().inspect(|&next| last = next))
    }

    /// The fields, with each parenthesis as one of its own.
    pub(crate) fn tokens(self) -> impl Iterator<Item = Field<'a>> {
        let parts = self
            .fields()
            .flat_map(|field| field.text.split_inclusive(['(', ')']));
        let parts = parts.flat_map(|part| {
            <[&str; 2]>::from(part.split_at(part.trim_end_matches(['(', ')']).len()))
        });
        parts
            .filter(|text| !text.is_empty())
            .map(move |text| Field { line: self, text })
    }

    /// The error for a line that is surplus, and not even `what` the lines around it are.
    pub(crate) fn stray(self, what: &str) -> InputError {
        self.whole().error(
            format!("this line is not {what}"),
            "no other text, unless its line starts with #",
        )
    }

    pub(crate) fn first(self) -> Field<'a> {
        self.start().next_on_line().unwrap_or_else(|| self.whole())
    }

    /// The whole line as one field, without the separators around it.
    pub(crate) fn whole(self) -> Field<'a> {
        self.part(self.text.trim_matches(separates))
    }

    /// The empty field after the last one, to blame for something missing.
    pub(crate) fn end(self) -> Field<'a> {
        let content = self.text.trim_end_matches(separates);
        self.part(&content[content.len()..])
    }

    /// The empty field before the first one.
    pub(crate) fn start(self) -> Field<'a> {
        self.part(&self.text[..0])
    }

    /// A slice of the line's text, as a field.
    fn part(self, text: &'a str) -> Field<'a> {
        Field { line: self, text }
    }

    /// The error for a field that is missing at the end of a line of this `form`.
    pub(crate) fn missing(self, name: &str, form: &str) -> InputError {
        self.end().error(format!("the {name} is missing"), form)
    }

    pub(crate) fn has_more_fields_than(self, count: usize) -> bool {
        self.fields().nth(count).is_some()
    }

    /// The fields of a line that must have just these. `form` describes the line in an error.
    pub(crate) fn exactly<const N: usize>(
        self,
        names: [&str; N],
        form: &str,
    ) -> Result<[Field<'a>; N], InputError> {
        self.refuse_grouped_digits(N)?;
        let (mut found, mut last) = ([self.start(); N], self.start());
        for (slot, name) in found.iter_mut().zip(names) {
            last = last
                .next_on_line()
                .ok_or_else(|| self.missing(name, form))?;
            *slot = last;
        }
        last.refuse_more(form).map(|()| found)
    }

    /// `1,000` could be one number or two fields. It passes as fields only on a line that separates with nothing but
    /// commas, and that has no more fields than `wanted`.
    pub(crate) fn refuse_grouped_digits(self, wanted: usize) -> Result<(), InputError> {
        if self
            .text
            .bytes()
            .all(|byte| byte.is_ascii() && byte != b',')
        {
            return Ok(());
        }
        let words = self.text.split(|c| !COMMAS.contains(&c) && separates(c));
        let words = words.map(|word| word.trim_matches(COMMAS));
        let mut words = words.filter(|word| !word.is_empty());
        if words.clone().nth(1).is_none() && !self.has_more_fields_than(wanted) {
            return Ok(());
        }
        let grouped = |word: &&str| {
            let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
            word.split_once(COMMAS).is_some_and(|(head, tail)| {
                (1..=3).contains(&head.len())
                    && digits(head)
                    && tail.split(COMMAS).all(|g| g.len() == 3 && digits(g))
            })
        };
        let Some(word) = words.find(grouped) else {
            return Ok(());
        };
        let cause = format!(
            "{} is ambiguous: it could be one number or several",
            quoted(word)
        );
        let expected = "digits without grouping, and one kind of separator between fields";
        Err(self.part(word).error(cause, expected))
    }
}

/// A part of a line.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    line: Line<'a>,
    /// Always a slice of the line's text.
    pub(crate) text: &'a str,
}

impl<'a> Field<'a> {
    /// Where it starts in its line, in bytes.
    fn offset(self) -> usize {
        self.text.as_ptr().addr() - self.line.text.as_ptr().addr()
    }

    pub(crate) fn line(self) -> Line<'a> {
        self.line
    }

    /// The field after it, unless it is the last of its line.
    #[inline]
    pub(crate) fn next_on_line(self) -> Option<Field<'a>> {
        let rest = self.rest_of_line();
        let start = &rest[run(rest, true)..];
        (!start.is_empty()).then(|| self.line.part(&start[..run(start, false)]))
    }

    /// Refuses another field after it on its line.
    pub(crate) fn refuse_more(self, expected: &str) -> Result<(), InputError> {
        let Some(extra) = self.next_on_line() else {
            return Ok(());
        };
        self.line.refuse_grouped_digits(0)?;
        let cause = format!("{} is one field too many", quoted(extra.text));
        Err(extra.error(cause, expected))
    }

    /// Each of its characters that is no separator, as a field of its own.
    pub(crate) fn characters(self) -> impl Iterator<Item = Field<'a>> + Clone {
        self.text
            .matches(|c| !separates(c))
            .map(move |text| Field { text, ..self })
    }

    /// All that follows it on its line, as it is written.
    pub(crate) fn rest_of_line(self) -> &'a str {
        &self.line.text[self.offset() + self.text.len()..]
    }

    /// The field as a whole number in plain digits. `name` says what it stands for.
    pub(crate) fn number(self, name: &str) -> Result<u64, InputError> {
        if self.is_digits() {
            return self.text.parse().map_err(|_| {
                self.error(format!("the {name} overflows"), "a number of at most 10^18")
            });
        }
        let fault = match self.starts_like_number() {
            true if self.text.starts_with('-') => "is negative",
            true if self.text.contains(FULL_WIDTH_DIGITS) => "has full-width digits",
            true if self.text.contains(['.', 'e', 'E', '^', '_', '\'']) => "is ambiguous",
            _ => "is not a whole number",
        };
        Err(self.error(
            format!("the {name} {} {fault}", quoted(self.text)),
            "plain digits, such as 1000",
        ))
    }

    pub(crate) fn is_digits(self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(crate) fn starts_like_number(self) -> bool {
        self.text
            .trim_start_matches(['-', '+'])
            .starts_with(char::is_numeric)
    }

    /// The field without the sign at its start.
    pub(crate) fn without_sign(self) -> Self {
        let text = self.text.strip_prefix(['+', '-']).unwrap_or(self.text);
        Field { text, ..self }
    }

    /// An error that points at this field.
    #[cold]
    pub(crate) fn error(self, cause: impl Into<String>, expected: impl Into<String>) -> InputError {
        let span = self.offset()..self.offset() + self.text.len();
        InputError::new(cause, expected).at(self.line.number, self.line.text, span)
    }
}
