//! The table of moves, and the list of patterns.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Concession, Explanation, Move, Outcome, Position, Puzzle, Stick};
use ringnim::text::printable;

use super::column::{Listing, Page, Rank, Section};
use super::ring::small;
use super::scene::Scene;
use crate::phrases::sticks as phrases;
use crate::tui::game::THINKING;
use crate::tui::sticks::answers::Answers;
use crate::tui::sticks::state::MOST_LISTED_PATTERNS;
use crate::tui::sticks::variations::Variations;
use crate::tui::ui::screen::window;
use crate::tui::ui::target::Target;
use crate::tui::ui::text::{clip, line_width, width};
use crate::tui::ui::theme::Theme;

/// A row of a table of moves.
struct MoveRow {
    /// The turn and the player, or the word that stands for them.
    name: Line<'static>,
    chosen: Move,
    knocked_down: Vec<Stick>,
    /// What the move is worth, if that needs saying. In a narrow table it stands in place of the sticks.
    judgment: Option<Span<'static>>,
    /// What is added where there is room.
    note: Line<'static>,
    target: Target,
}

impl MoveRow {
    fn new(
        name: Line<'static>,
        puzzle: &Puzzle,
        position: Position,
        chosen: Move,
        target: Target,
    ) -> MoveRow {
        MoveRow {
            name,
            chosen,
            knocked_down: phrases::knocked_down(puzzle, position, chosen),
            judgment: None,
            note: Line::default(),
            target,
        }
    }

    /// The sticks by their numbers, or without a `separator` as a tally.
    fn sticks(
        &self,
        puzzle: &Puzzle,
        separator: Option<&'static str>,
        theme: Theme,
    ) -> Line<'static> {
        let mut sticks = self.knocked_down.clone();
        let Some(separator) = separator.filter(|_| !sticks.is_empty()) else {
            sticks.sort_by_key(|&stick| puzzle.owner(stick) == Player::Bob);
            let tally = sticks
                .iter()
                .map(|&stick| small(puzzle.owner(stick), theme));
            return tally
                .chain(sticks.is_empty().then(|| "nothing".into()))
                .collect();
        };
        let numbers = sticks.iter().flat_map(|&stick| {
            let number = Span::styled(
                stick.number().to_string(),
                theme.player(puzzle.owner(stick)),
            );
            [Span::styled(separator, theme.faint()), number]
        });
        numbers.skip(1).collect()
    }
}

fn padded(line: Line<'static>, width: usize) -> Line<'static> {
    let spare = width.saturating_sub(line_width(&line));
    line + Span::raw(" ".repeat(spare))
}

/// The heading and the rows of a table. Patterns are drawn, and sticks named, as fully as all the rows have room for.
fn table(rows: Vec<MoveRow>, puzzle: &Puzzle, page: Page) -> Listing {
    const AT_WIDTH: usize = "23  ".len();
    let [first_heading, pattern_heading, at_heading, sticks_heading] = phrases::COLUMNS;
    let widest = |cell: &dyn Fn(&MoveRow) -> Line<'static>| {
        rows.iter()
            .map(|row| line_width(&cell(row)))
            .max()
            .unwrap_or(0)
    };
    let drawn = |row: &MoveRow| pattern_cell(puzzle, row.chosen.pattern, page);
    let name_width = widest(&|row| row.name.clone()).max(first_heading.len()) + 2;
    let room = page.width.saturating_sub(name_width + AT_WIDTH);
    let are_drawn = widest(&drawn) + 1 + sticks_heading.len() <= room;
    let pattern_width = pattern_heading
        .len()
        .max(if are_drawn { widest(&drawn) } else { 0 });
    let pattern_width = (pattern_width + 2)
        .min(room.saturating_sub(sticks_heading.len() + 1))
        .max(pattern_width + 1);
    let room = room.saturating_sub(pattern_width);
    let sticks_width =
        |separator: Option<&'static str>| widest(&|row| row.sticks(puzzle, separator, page.theme));
    let separator = [", ", " "]
        .into_iter()
        .find(|&separator| sticks_width(Some(separator)) <= room);
    let sticks_width = sticks_width(separator).max(sticks_heading.len()) + 2;

    let entry = |row: &MoveRow| {
        let pattern = if are_drawn {
            drawn(row)
        } else {
            page.faint(format!("#{}", row.chosen.pattern)).into()
        };
        let mut line = padded(row.name.clone(), name_width);
        line.extend(padded(pattern, pattern_width));
        line.push_span(format!("{:>2}  ", row.chosen.rotation.places()));
        let note_room = room.saturating_sub(sticks_width);
        match row.judgment.clone() {
            Some(judgment) if judgment.width() > note_room => {
                line.extend(padded(judgment.into(), sticks_width))
            }
            judgment => {
                line.extend(padded(
                    row.sticks(puzzle, separator, page.theme),
                    sticks_width,
                ));
                line.extend(
                    judgment
                        .into_iter()
                        .flat_map(|judgment| [judgment, "  ".into()]),
                );
            }
        }
        add_note(&mut line, &row.note, page.width);
        (line, Some(row.target))
    };
    let heading = format!(
        "{first_heading:name_width$}{pattern_heading:pattern_width$}{at_heading:AT_WIDTH$}{sticks_heading}"
    );
    (
        Some(page.faint(heading).into()),
        rows.iter().map(entry).collect(),
    )
}

fn add_note(line: &mut Line<'static>, note: &Line<'static>, width: usize) {
    /// Less of a note says nothing.
    const SHORTEST: usize = 10;
    for span in note {
        let room = width.saturating_sub(line_width(line));
        if room >= SHORTEST {
            line.push_span(Span::styled(clip(&span.content, room), span.style));
        }
    }
}

/// `#1 ●·◆·●`
fn pattern_cell(puzzle: &Puzzle, pattern: usize, page: Page) -> Line<'static> {
    let digits = (puzzle.patterns().len() - 1).to_string().len();
    page.faint(format!("#{pattern:<digits$} ")) + phrases::glyphs(puzzle.patterns()[pattern]).into()
}

/// The current line, with the other moves that are studied under the one that they replace. While the answers are
/// hidden, it has only the moves that the user has seen.
pub fn moves<'a>(scene: &Scene, rank: Rank, page: Page) -> Option<Section<'a>> {
    let (answers, line) = (scene.answers, scene.line);
    if line.is_empty() {
        return None;
    }
    let digits = line.len().to_string().len();
    let (mut rows, mut selected, mut position) = (Vec::new(), None, Position::START);
    for (turn, &chosen) in line.iter().enumerate() {
        let mut name = Span::styled(position.mover().name(), page.theme.player(position.mover()));
        if turn == scene.played.len() && scene.aimed.is_none() {
            (selected, name) = (Some(rows.len()), name.bold());
        }
        let name = page.faint(format!("{:>digits$} ", turn + 1)) + name;
        let row = MoveRow::new(name, scene.puzzle, position, chosen, Target::Step(turn));
        match answers {
            Some(answers) => {
                rows.push(annotated(row, &line[..turn], answers, page));
                rows.extend(other_moves(answers, turn, digits, page));
            }
            None => rows.push(row),
        }
        position = scene.puzzle.after(position, chosen);
    }
    let focus = rows
        .iter()
        .position(|row| row.target == Target::Step(scene.played.len()));
    let last = rows.len() - 1;
    let table = table(rows, scene.puzzle, page);
    let (title, remark) = answers.map_or(("Moves".to_owned(), None), about_line);
    Some(Section {
        selected,
        focus: focus.unwrap_or(last),
        below: remark.map_or(Vec::new(), |remark| page.prose(&remark, page.theme.faint())),
        target: Some(Target::Steps),
        ..Section::new(rank, Vec::new())
            .titled(title)
            .with_table(table)
    })
}

/// The title of the current line, and a remark under it.
fn about_line(answers: Answers) -> (String, Option<String>) {
    let study = answers.study;
    if answers.is_optimal(study.line()) {
        let (loser, turns) = (
            study.end().winner().map(Player::opponent),
            study.line().len(),
        );
        // The loser's lane shows a race, which their best moves need not run.
        let has_lanes = matches!(
            answers.facts.reason(study.position()),
            Some(Explanation::Plan(_))
        );
        let remark = loser.filter(|_| turns > 1).map(|loser| match has_lanes {
            true => format!("Racing or not, {loser} loses by turn {turns}."),
            false => format!("No move saves {loser} past turn {turns}."),
        });
        return ("Best play".to_owned(), remark);
    }
    let variations = Variations::of(study);
    let title = match variations.current {
        0 => "Main line".to_owned(),
        number => format!("Variation {number} of {}", variations.count()),
    };
    let is_known = |turn: usize| answers.facts.outcome(study.position_at(turn)).is_some();
    let remark = match answers.first_mistake(study.line(), None) {
        _ if !(0..=study.line().len()).all(is_known) => THINKING.to_owned(),
        Some(turn) => format!("The first mistake is on turn {}.", turn + 1),
        None => "No move in this line is a mistake.".to_owned(),
    };
    (title, Some(remark))
}

/// The rows of the moves that the study has in place of the current line's move after `turn` others.
fn other_moves(answers: Answers, turn: usize, digits: usize, page: Page) -> Vec<MoveRow> {
    let (study, position) = (answers.study, answers.study.position_at(turn));
    let row = |other: Move| {
        let name = page.faint(format!("{:digits$} or", "")).into();
        let row = MoveRow::new(
            name,
            study.puzzle(),
            position,
            other,
            Target::Variation(turn, other),
        );
        annotated(row, &study.line()[..turn], answers, page)
    };
    Variations::beside(study, turn)
        .into_iter()
        .map(row)
        .collect()
}

/// Adds what a move after the moves `before` is worth, and the start of its comment.
fn annotated(mut row: MoveRow, before: &[Move], answers: Answers, page: Page) -> MoveRow {
    let (moves, theme) = ([before, &[row.chosen]].concat(), page.theme);
    let appraisal = answers.appraise(&moves);
    let leaves_line = matches!(row.target, Target::Variation(..));
    row.judgment = match appraisal.and_then(|appraisal| appraisal.concession) {
        Some(Concession::ThrowsWin) => Some(Span::styled("✗ loses", theme.bad())),
        Some(Concession::WinsLater(_)) => Some(Span::styled("wins later", theme.bad())),
        Some(Concession::LosesSooner(_)) => Some(Span::styled("loses sooner", theme.bad())),
        None if answers.is_refused(&moves) => Some(Span::styled("wrong tie", theme.bad())),
        None if leaves_line && answers.is_optimal(&moves) => {
            Some(Span::styled("best play", theme.good()))
        }
        None => None,
    };
    let position = answers.study.position_at(before.len());
    if appraisal.is_some_and(|appraisal| appraisal.wins) && answers.facts.has_only_win(position) {
        row.note.push_span(Span::styled("only win  ", theme.good()));
    }
    if let Some(comment) = answers.study.comment(&moves) {
        let start: String = comment.chars().take(page.width).collect();
        row.note.push_span(page.faint(printable(&start)).italic());
    }
    row
}

/// What makes a rotation worth marking, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    FastestWin,
    SlowerWin,
    /// Where no move wins.
    LongestDefense,
}

impl Worth {
    pub fn of(value: Outcome, scene: &Scene) -> Option<Worth> {
        match (
            value.winner == scene.position.mover(),
            value == scene.outcome()?,
        ) {
            (true, true) => Some(Worth::FastestWin),
            (true, false) => Some(Worth::SlowerWin),
            (false, true) => Some(Worth::LongestDefense),
            (false, false) => None,
        }
    }

    pub fn mark(self, theme: Theme) -> Span<'static> {
        match self {
            Worth::FastestWin => Span::styled("✓", theme.good().bold()),
            Worth::SlowerWin => Span::styled("~", theme.good()),
            Worth::LongestDefense => Span::styled("~", theme.faint()),
        }
    }
}

/// Where a pattern is at its best, with as many of the sticks' numbers as there is room for.
fn prospects(scene: &Scene, pattern: usize, room: usize, page: Page) -> Option<Line<'static>> {
    let values = scene.answers?.facts.values(scene.position, pattern)?;
    let worths = values.iter().map(|&value| Worth::of(value, scene));
    let best = worths.clone().flatten().min();
    let has_slower_wins = worths.clone().any(|worth| worth == Some(Worth::SlowerWin));
    let places = (0..).zip(worths).filter(|&(_, worth)| worth == best);
    let places: Vec<String> = places
        .map(|(place, _): (u8, _)| place.to_string())
        .collect();
    let verb = match best {
        Some(Worth::FastestWin) if has_slower_wins => "fastest win",
        Some(Worth::FastestWin) => "wins",
        Some(Worth::SlowerWin) => "wins later",
        Some(Worth::LongestDefense) => "lasts longest",
        None if scene.outcome()?.winner == scene.position.mover() => "loses",
        None => "loses sooner",
    };
    let mark = best.map_or(page.faint("✗"), |best| best.mark(page.theme));
    let listing = |count: usize| match count {
        Stick::COUNT => format!(" {verb} anywhere"),
        _ if count == places.len() => format!(" {verb} at {}", places.join(", ")),
        _ => format!(" {verb} at {}…", places[..count].join(", ")),
    };
    let wordings = (1..=places.len()).rev().map(listing);
    let mut wordings = wordings.chain([format!(" {verb}")]);
    let words = wordings.find(|words| width(words) < room);
    Some(mark + page.faint(words.unwrap_or_default()))
}

/// The patterns, and while a move is aimed, where each of them wins.
pub fn patterns<'a>(scene: &'a Scene, page: Page) -> Section<'a> {
    let (puzzle, count) = (scene.puzzle, scene.puzzle.patterns().len());
    let selected = scene.aimed.map(|aimed| aimed.pattern);
    let near = window(selected.unwrap_or(0), count, MOST_LISTED_PATTERNS);
    let widest = near
        .map(|pattern| line_width(&pattern_cell(puzzle, pattern, page)))
        .max();
    let cell_width = widest.unwrap_or(0) + 2;
    let entry = move |pattern: usize| {
        let mut line = padded(pattern_cell(puzzle, pattern, page), cell_width);
        let room = page.width.saturating_sub(cell_width);
        line.extend(
            selected
                .and_then(|_| prospects(scene, pattern, room, page))
                .unwrap_or_default(),
        );
        (line, Some(Target::Pattern(pattern)))
    };
    Section {
        selected,
        focus: selected.unwrap_or(0),
        below: selected
            .and_then(|_| winning_moves(scene))
            .map_or(Vec::new(), |text| page.prose(&text, page.theme.faint())),
        target: Some(Target::Patterns),
        ..Section::new(Rank::Useful, Vec::new())
            .titled("Patterns")
            .listing(count, entry)
    }
}

/// Where a win is, since its pattern may be out of sight.
fn winning_moves(scene: &Scene) -> Option<String> {
    /// So many patterns are always in sight.
    const FEW: usize = 2;
    let wins = scene.answers?.facts.wins(scene.position)?;
    let best = phrases::placed(wins.get(..1)?);
    (scene.puzzle.patterns().len() > FEW).then(|| match wins.len() {
        1 => format!("Only {best} wins."),
        count => format!("{count} win, such as {best}."),
    })
}
