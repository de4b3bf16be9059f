//! The panel that explains: the author's comment, and then the reason, a tried move's worth, a mode's remark, or
//! what is wrong with a checked answer.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ringnim::sticks::{Explanation, Position};

use super::aside;
use super::reason::Table;
use super::scene::{Answers, Focus, Scene, Selection};
use crate::phrases::sticks as phrases;
use crate::tui::play::THINKING;
use crate::tui::sticks::analysis::Appraisal;
use crate::tui::sticks::words;
use crate::tui::ui::screen::{BORDER_ROWS, Screen, padded, rows};
use crate::tui::ui::text::wrap;

/// A comment gives way to our sentences down to this many rows, and to a table down to that many.
const SHORTEST_COMMENT: usize = 2;
const USUAL_COMMENT: usize = 4;
/// A table that is too long is left out, unless this many of its rows fit.
const SHORTEST_TABLE: usize = 3;

pub struct Panel {
    title: String,
    /// The cells of a row.
    room: usize,
    /// The author's words, which give way to ours.
    comment: String,
    /// Whether a key shows the comment in full.
    can_be_read: bool,
    paragraphs: Vec<String>,
    table: Option<Table>,
    /// A last remark, which is shown only if it fits whole.
    aside: String,
}

/// A part that did not fit, and that a key shows in full.
enum Cut {
    Comment,
    Table,
}

impl Panel {
    pub fn new(scene: &Scene, focus: Focus, room: u16) -> Panel {
        let mut panel = Panel {
            title: "Why".to_owned(),
            room: room.into(),
            comment: scene.comments.join("\n"),
            can_be_read: scene.remark.is_none(),
            paragraphs: Vec::new(),
            table: None,
            aside: String::new(),
        };
        if let Some(wrong) = scene.wrong_answer(focus) {
            panel.comment.clear();
            panel.title = "The checked answer is wrong".to_owned();
            panel.paragraphs = words::wrong_answer(wrong);
            return panel;
        }
        match (
            &scene.remark,
            phrases::ending(scene.position),
            scene.answers,
        ) {
            (Some(remark), ..) => panel.say(&remark.title, &remark.text),
            (None, Some(ending), _) => panel.say("Game over", &ending),
            (None, None, None) => panel.say(
                "Who wins?",
                "The answers are hidden. Press p to play it out, or a to see them.",
            ),
            (None, None, Some(answers)) => panel.explain(scene, focus, answers),
        }
        if scene.invalid_draft.is_some() {
            let warning = "This is the last valid puzzle. Press e for your draft.";
            panel.paragraphs.insert(0, warning.to_owned());
        }
        panel
    }

    fn say(&mut self, title: &str, text: &str) {
        title.clone_into(&mut self.title);
        self.paragraphs.push(text.to_owned());
    }

    fn explain(&mut self, scene: &Scene, focus: Focus, answers: Answers) {
        if matches!(focus, Focus::Choosing(_)) {
            self.comment.clear();
        }
        match (scene.tried_move(focus), scene.outcome(), focus) {
            (Some(tried), ..) => self.explain_move(scene, answers, tried),
            (None, None, _) | (None, _, Focus::Choosing(_)) => self.say("Why", THINKING),
            (None, Some(outcome), _) => {
                self.title = format!("Why {} wins", outcome.winner);
                self.add_reason(answers, scene.position);
                match focus {
                    Focus::Walking(selection) => self.select(scene, answers, selection),
                    _ => self.aside = aside::while_stepping(scene, answers).unwrap_or_default(),
                }
            }
        }
    }

    fn explain_move(&mut self, scene: &Scene, answers: Answers, tried: Appraisal) {
        let title = match tried.refutation {
            Some(answer) => format!("{} loses to {answer}", tried.pair),
            None if tried.value.winner == scene.position.mover() => format!("{} wins", tried.pair),
            None => format!("{} loses", tried.pair),
        };
        self.say(&title, &words::appraisal(tried, scene.played.len()));
        self.add_reason(answers, scene.after(tried.pair));
    }

    fn add_reason(&mut self, answers: Answers, position: Position) {
        let reason = answers.facts.reason(position);
        let text = reason.map_or(THINKING.to_owned(), |reason| {
            words::reason(position, reason)
        });
        self.paragraphs.push(text);
        if let Some(Explanation::Defenses(defenses)) = reason {
            self.table = Some(Table::of_defenses(defenses, self.room));
        }
    }

    /// Says where the walk is, and gives a plan rows to choose from too.
    fn select(&mut self, scene: &Scene, answers: Answers, selection: Selection) {
        let walked = scene.played.get(answers.study.turn()..).unwrap_or_default();
        if !walked.is_empty() {
            self.paragraphs
                .insert(0, format!("After {}:", phrases::pairs(walked)));
        }
        self.paragraphs.extend(aside::forced_end(scene, answers));
        if let Some(plan) = scene.plan() {
            self.table = Some(Table::of_plan(
                scene.puzzle,
                scene.position,
                plan,
                self.room,
            ));
        }
        if let Some(table) = &mut self.table {
            table.selected = Some(selection.row);
        }
        let row = scene
            .defenses()
            .and_then(|defenses| defenses.rows.get(selection.row));
        self.aside = match row.map(|row| (row.answer, row.replies.len())) {
            Some((None, _)) => format!(
                "That fells nothing, or {}'s last stick.",
                scene.position.mover().opponent()
            ),
            Some((Some(answer), 1)) => format!("Enter shows why {answer} wins."),
            Some((Some(answer), count)) => format!(
                "Reply {} of the row's {count}. Enter shows why {answer} wins.",
                selection.reply + 1
            ),
            None => String::new(),
        };
    }

    fn rows_of(&self, text: &str) -> usize {
        if text.is_empty() {
            0
        } else {
            wrap(text, self.room).len()
        }
    }

    fn text_rows(&self) -> usize {
        self.paragraphs.iter().map(|text| self.rows_of(text)).sum()
    }

    fn table_rows(&self) -> usize {
        self.table.as_ref().map_or(0, Table::height)
    }

    /// The rows at which it shows everything, without blank rows between the parts.
    fn all_rows(&self) -> usize {
        self.rows_of(&self.comment)
            + self.text_rows()
            + self.table_rows()
            + self.rows_of(&self.aside)
    }

    pub fn height(&self) -> u16 {
        u16::try_from(self.all_rows())
            .unwrap_or(u16::MAX)
            .saturating_add(BORDER_ROWS)
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let inside = screen.panel(area, &self.title);
        match self.draw_parts(screen, inside) {
            Some(Cut::Table) => screen.legend(area, "y shows the whole table"),
            Some(Cut::Comment) if self.can_be_read => {
                screen.legend(area, "f shows the whole comment")
            }
            _ => {}
        }
    }

    pub fn draw_without_border(&self, screen: &mut Screen, area: Rect) {
        self.draw_parts(screen, padded(area));
    }

    /// The parts get a blank row between them if there is room.
    fn draw_parts(&self, screen: &mut Screen, mut area: Rect) -> Option<Cut> {
        let (height, whole_comment) = (usize::from(area.height), self.rows_of(&self.comment));
        let has_part =
            [whole_comment, self.table_rows(), self.aside.len()].map(|size| usize::from(size > 0));
        let parts = self.paragraphs.len() + has_part.iter().sum::<usize>();
        let gap = usize::from(self.all_rows() + parts <= height + 1);
        let beside_text = height.saturating_sub(self.text_rows());
        let beside_table = beside_text
            .saturating_sub(self.table_rows())
            .max(USUAL_COMMENT);
        let comment_rows = whole_comment.min(beside_text.min(beside_table).max(SHORTEST_COMMENT));
        if comment_rows > 0 {
            screen.prose(
                rows(area, 0, comment_rows),
                &self.comment,
                Style::new().italic(),
            );
            area = rows(area, comment_rows + gap, usize::MAX);
        }
        // A table that is being walked keeps at least half of the rows.
        let is_walked = self
            .table
            .as_ref()
            .is_some_and(|table| table.selected.is_some());
        let reserved = if is_walked {
            self.table_rows().min(height.div_ceil(2))
        } else {
            0
        };
        let mut for_text = rows(area, 0, usize::from(area.height).saturating_sub(reserved));
        for text in &self.paragraphs {
            for_text = rows(screen.prose(for_text, text, Style::new()), gap, usize::MAX);
        }
        area = rows(area, (for_text.y - area.y).into(), usize::MAX);
        let is_table_cut = !is_walked && self.table_rows() > area.height.into();
        let is_worth_drawing = !is_table_cut || usize::from(area.height) >= SHORTEST_TABLE;
        if let Some(table) = self.table.as_ref().filter(|_| is_worth_drawing) {
            table.draw(screen, area);
            area = rows(area, table.height() + gap, usize::MAX);
        }
        if self.rows_of(&self.aside) <= area.height.into() {
            screen.prose(area, &self.aside, screen.theme.faint());
        }
        if comment_rows < whole_comment {
            Some(Cut::Comment)
        } else {
            is_table_cut.then_some(Cut::Table)
        }
    }
}
