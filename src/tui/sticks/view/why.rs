//! What explains the screen: the reason for a result as two lanes or as a table of defenses, a game's remark, or what
//! is wrong with a checked answer.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::sticks::{Concession, Defense, Defenses, Explanation, Plan, Position};
use ringnim::text::counted;

use super::column::{Page, Rank, Section, Table};
use super::scene::{Answers, Focus, Scene, Selection};
use super::{Target, lists};
use crate::phrases::possessive;
use crate::phrases::sticks as phrases;
use crate::tui::play::THINKING;
use crate::tui::sticks::analysis::Appraisal;

pub fn sections<'a>(scene: &Scene, page: Page) -> Vec<Section<'a>> {
    let saying = |rank: Rank, title: &str, text: &str| {
        let title = page.theme.with_names(title);
        Section::new(rank, page.prose(text, Style::new())).titled(title)
    };
    if let Some(fault) = scene.fault() {
        return vec![saying(Rank::Needed, "The checked answer is wrong", fault)];
    }
    let answers = match (&scene.remark, scene.answers) {
        (Some(remark), _) => return vec![saying(Rank::Needed, &remark.title, &remark.text)],
        _ if scene.position.ending().is_some() => return Vec::new(),
        (None, Some(answers)) => answers,
        (None, None) => {
            let advice = "Press p to play it out, or a to see the answers.";
            return vec![saying(Rank::Main, "Who wins?", advice)];
        }
    };
    let reason = match (scene.tried_move(), scene.focus) {
        (Some(tried), _) => of_move(scene, answers, tried, page),
        (None, Focus::Choosing(_) | Focus::Refuting(_)) => None,
        (None, Focus::Walking(selection)) => of_proof(scene, selection, page),
        (None, Focus::Stepping) => of_position(scene, answers, page),
    };
    let aside = aside(scene, answers)
        .map(|text| Section::new(Rank::Extra, page.prose(&text, page.theme.faint())));
    let reason = reason.unwrap_or_else(|| saying(Rank::Main, "Why", THINKING));
    [reason].into_iter().chain(aside).collect()
}

fn of_position<'a>(scene: &Scene, answers: Answers, page: Page) -> Option<Section<'a>> {
    let reason = reason("", scene.position, scene.played.len(), answers, page)?;
    Some(reason.titled(format!("Why {} wins", scene.outcome()?.winner)))
}

fn of_move<'a>(
    scene: &Scene,
    answers: Answers,
    tried: Appraisal,
    page: Page,
) -> Option<Section<'a>> {
    let other = scene.position.mover().opponent();
    let after = scene.puzzle.after(scene.position, tried.chosen);
    let needs = |position: Position| Some(answers.facts.needs(position)?.of(other));
    let theirs = scene.puzzle.fells(scene.position, tried.chosen) & scene.puzzle.owned(other);
    let lead = match tried.concession {
        _ if after.ending().is_some() => String::new(),
        Some(Concession::WinsLater(turns)) => {
            format!("The fastest win is {} shorter. ", counted(turns, "turn"))
        }
        Some(_) if needs(after)? < needs(scene.position)? => {
            format!(
                "It helps {other} by knocking down {}. ",
                phrases::some_of(other, theirs)
            )
        }
        None if !tried.wins => "So does every move. ".to_owned(),
        _ => String::new(),
    };
    let title = if tried.wins {
        "Why this move wins"
    } else {
        "Why this move loses"
    };
    Some(reason(&lead, after, scene.played.len() + 1, answers, page)?.titled(title))
}

/// Why the winner of a position after `played` turns wins, following some words that `lead` up to it.
fn reason<'a>(
    lead: &str,
    position: Position,
    played: usize,
    answers: Answers,
    page: Page,
) -> Option<Section<'a>> {
    let words = |text: String| page.prose(&format!("{lead}{text}"), Style::new());
    Some(match answers.facts.reason(position)? {
        Explanation::Over(_) => Section::new(Rank::Main, words(phrases::ending(position)?)),
        Explanation::Plan(plan) => Section {
            below: lanes(plan, played, page),
            target: Some(Target::Reason(0)),
            ..Section::new(Rank::Main, words(phrases::planned(plan)))
        },
        Explanation::Defenses(defenses) => Section {
            more: Some("… y shows the whole table"),
            ..Section::new(Rank::Main, words(phrases::defended(defenses)))
                .with_table(table(defenses, page))
        },
    })
}

/// The reason with rows to choose from, which for a plan are its moves.
fn of_proof<'a>(scene: &Scene, selection: Selection, page: Page) -> Option<Section<'a>> {
    let (text, table, replies) = match scene.plan() {
        Some(plan) => (spared(plan), lists::plan(scene, plan, page), 0),
        None => {
            let defenses = scene.defenses()?;
            let replies = defenses.rows.get(selection.row)?.replies.len();
            (
                phrases::defended(defenses) + &forced_end(defenses),
                table(defenses, page),
                replies,
            )
        }
    };
    let place = (replies > 1).then(|| {
        format!(
            "The ring shows move {} of the {replies}.",
            selection.reply + 1
        )
    });
    let section = Section {
        selected: Some(selection.row),
        focus: selection.row,
        below: vec![page.faint(place.unwrap_or_default()).into()],
        ..Section::new(Rank::Main, page.prose(&text, Style::new())).with_table(table)
    };
    Some(section.titled(format!("Why {} wins", scene.outcome()?.winner)))
}

fn spared(plan: &Plan) -> String {
    let (winner, loser, count) = (plan.player, plan.player.opponent(), plan.spares.len());
    let (own, needs) = (possessive(winner), counted(plan.opponent_needs, "move"));
    format!(
        "{winner}'s plan knocks down all {own} sticks, and leaves {count} of {loser}'s, which take {needs}."
    )
}

/// A sentence to follow that of a table which ends with a move of the loser's, so that no race explains it.
fn forced_end(defenses: &Defenses) -> String {
    match defenses.outcome.turns {
        turns @ 3.. if turns % 2 == 1 => format!(
            " At best, {} lasts until every move loses.",
            defenses.position.mover()
        ),
        _ => String::new(),
    }
}

/// The turns ahead as two lanes: the winner's plan, and the loser's fastest way to knock down what that spares.
fn lanes(plan: &Plan, played: usize, page: Page) -> Vec<Line<'static>> {
    const NAME_WIDTH: usize = "Alice  ".len();
    const WIDEST_STEP: f64 = 4.0;
    let lanes = phrases::lanes(plan, played);
    let ends = lanes
        .each_ref()
        .map(|lane| lane.turns.last().copied().unwrap_or(played + 1));
    let last = ends[0].max(ends[1]);
    let room = page.width.saturating_sub(NAME_WIDTH + "● too late".len());
    let step = (room as f64 / (last - played - 1).max(1) as f64).min(WIDEST_STEP);
    let step = if step < 1.0 { step } else { step.floor() };
    // Counted from the end, so that the lanes of a long race never end together.
    let back = |turn: usize| ((last - turn) as f64 * step).ceil() as usize;
    let column = |turn: usize| back(played + 1).saturating_sub(back(turn));

    let mut numbers = " ".repeat(room + 4);
    let winners_end = ends[plan.player as usize];
    for turn in [winners_end, last].into_iter().chain(played + 1..last) {
        let (start, number) = (column(turn), turn.to_string());
        if numbers[start.saturating_sub(1)..=start + number.len()]
            .trim()
            .is_empty()
        {
            numbers.replace_range(start..start + number.len(), &number);
        }
    }
    let mut lines = vec![
        page.faint(format!("{:NAME_WIDTH$}{numbers}", "turn"))
            .into(),
    ];
    for (lane, end) in lanes.iter().zip(ends) {
        let (style, has_won) = (page.theme.player(lane.player), lane.player == plan.player);
        // A long race has no room for a dot on each turn.
        let dots = if step < 1.0 {
            &lane.turns[..1]
        } else {
            &lane.turns[..]
        };
        let symbol = |at: usize| match at {
            _ if at == column(end) && !has_won => '○',
            _ if at == column(end) || dots.iter().any(|&turn| column(turn) == at) => '●',
            _ if lane.turns.first().is_some_and(|&first| column(first) < at) => '─',
            _ => ' ',
        };
        let track: String = (0..=column(end)).map(symbol).collect();
        let name = Span::styled(format!("{:NAME_WIDTH$}", lane.player), style.bold());
        let result = if has_won {
            lane.end.bold()
        } else {
            page.faint(lane.end)
        };
        lines.push(name + Span::styled(track + " ", style) + result);
    }
    lines
}

/// The heading and the rows of a table of defenses. One in which no reply needs an answer has no heading.
fn table(defenses: &Defenses, page: Page) -> Table {
    let (winner, loser) = (defenses.outcome.winner, defenses.position.mover());
    let room = page.width.saturating_sub("  pattern 0 at 23".len());
    let replies = |(index, row): (usize, &Defense)| match row.replies.len() {
        _ if defenses.rows.len() == 1 => "any move".to_owned(),
        2.. if index + 1 == defenses.rows.len() => "any other move".to_owned(),
        count => match phrases::placed(&row.replies[..count.min(room)]) {
            named if named.len() <= room || count == 1 => named,
            _ => format!("one of {count} moves"),
        },
    };
    let firsts: Vec<String> = defenses.rows.iter().enumerate().map(replies).collect();
    let heading = format!("If {loser} plays");
    let width = firsts
        .iter()
        .map(String::len)
        .fold(heading.len(), usize::max)
        + 2;
    let entry = |(index, first): (usize, &String)| {
        let answer = match defenses.rows[index].answer {
            Some(answer) => Span::styled(phrases::placed(&[answer]), page.theme.player(winner)),
            None => page.faint("loses at once"),
        };
        let first = Span::styled(format!("{first:width$}"), page.theme.player(loser));
        (first + answer, Some(Target::Reason(index)))
    };
    let has_answers = defenses.rows.iter().any(|row| row.answer.is_some());
    let heading = has_answers.then(|| {
        page.faint(format!("{heading:width$}{winner} answers"))
            .into()
    });
    (heading, firsts.iter().enumerate().map(entry).collect())
}

/// A remark for where the next move of the line would puzzle a reader.
fn aside(scene: &Scene, answers: Answers) -> Option<String> {
    let next = scene
        .next_move()
        .filter(|_| scene.focus == Focus::Stepping)?;
    let (puzzle, mover) = (scene.puzzle, scene.position.mover());
    let best = answers.facts.best(scene.position)?;
    let (merit, numbers) = match scene.outcome()?.winner == mover {
        true => ("wins sooner", "lowest"),
        false => ("lasts longer", "highest"),
    };
    if scene.tried_move().is_none() && answers.is_refused(&[scene.played, &[next]].concat()) {
        let best = phrases::placed(&[best]);
        return Some(format!(
            "No move {merit}, but of equal moves the problem asks for the {numbers}: {best}."
        ));
    }
    if next == best && (puzzle.fells(scene.position, next) & puzzle.owned(mover)).is_empty() {
        let own = possessive(mover);
        return Some(format!(
            "{mover} hits none of {own} own, but no move {merit}. Of equal moves, the problem asks for the {numbers}."
        ));
    }
    let after = puzzle.after(scene.position, next);
    let row = scene
        .defenses()?
        .rows
        .iter()
        .find(|row| row.replies.contains(&next))?;
    let (of_table, of_line) = (row.answer?, answers.facts.best(after)?);
    let differ = puzzle.fells(after, of_table) != puzzle.fells(after, of_line);
    differ.then(|| {
        format!(
            "Best play answers with {}, which also wins.",
            phrases::placed(&[of_line])
        )
    })
}
