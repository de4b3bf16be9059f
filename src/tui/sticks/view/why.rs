//! What explains the screen: the reason for a result as two lanes or as a table of defenses, the board's remark, or
//! what is wrong with a checked answer.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::sticks::{Concession, Defense, Defenses, Explanation, Plan, Position};
use ringnim::text::counted;

use super::column::{Listing, Page, Rank, Section};
use super::scene::{Scene, Tried};
use crate::phrases::sticks as phrases;
use crate::phrases::{joined, possessive};
use crate::tui::game::THINKING;
use crate::tui::ui::target::Target;

pub fn reason<'a>(scene: &Scene, page: Page) -> Option<Section<'a>> {
    let saying = |rank: Rank, title: &str, text: &str| {
        let title = page.theme.with_names(title);
        Section::new(rank, page.prose(text, Style::new())).titled(title)
    };
    let explained = match (scene.fault(), &scene.remark, scene.tried) {
        (Some(fault), ..) => Some(saying(Rank::Needed, "The checked answer is wrong", fault)),
        (None, remark, Some(tried)) => {
            let own_title = match tried.appraisal.wins {
                true => "Why this move wins",
                false => "Why this move loses",
            };
            let title = remark.as_ref().map_or(own_title, |remark| &remark.title);
            of_move(scene, tried, page).map(|reason| reason.titled(title.to_owned()))
        }
        (None, Some(remark), None) => Some(saying(Rank::Needed, &remark.title, &remark.text)),
        _ if scene.position.ending().is_some() => return None,
        _ => of_position(scene, page).filter(|_| scene.aimed.is_none()),
    };
    explained.or_else(|| Some(saying(Rank::Main, "Why", THINKING)))
}

fn of_position<'a>(scene: &Scene, page: Page) -> Option<Section<'a>> {
    let explanation = scene.answers?.facts.reason(scene.position)?;
    let reason = explain("", explanation, scene.position, scene, page);
    Some(reason.titled(format!("Why {} wins", scene.outcome()?.winner)))
}

fn of_move<'a>(scene: &Scene, tried: Tried, page: Page) -> Option<Section<'a>> {
    let (appraisal, (needs_before, needs_after)) = (tried.appraisal, tried.needs?);
    let other = scene.position.mover().opponent();
    let after = scene.puzzle.after(scene.position, appraisal.chosen);
    let theirs = scene.puzzle.fells(scene.position, appraisal.chosen) & scene.puzzle.owned(other);
    let lead = match appraisal.concession {
        _ if after.ending().is_some() => String::new(),
        Some(Concession::WinsLater(turns)) => {
            format!("The fastest win is {} shorter. ", counted(turns, "turn"))
        }
        Some(_) if needs_after.of(other) < needs_before.of(other) => {
            let sticks = phrases::some_of(other, theirs);
            format!("It helps {other} by knocking down {sticks}. ")
        }
        None if !appraisal.wins => "So does every move. ".to_owned(),
        _ => String::new(),
    };
    Some(explain(&lead, tried.reason?, after, scene, page))
}

/// Why the winner wins in the scene's position or in one a move later, after some words that `lead` up to it.
fn explain<'a>(
    lead: &str,
    explanation: &Explanation,
    position: Position,
    scene: &Scene,
    page: Page,
) -> Section<'a> {
    let played = scene.played.len() + usize::from(position != scene.position);
    let words = format!("{lead}{}", phrases::reason(position, explanation));
    let section = Section::new(Rank::Main, page.prose(&words, Style::new()));
    match explanation {
        Explanation::Over(_) => section,
        Explanation::Plan(plan) => Section {
            below: lanes(plan, played, page),
            ..section
        },
        Explanation::Defenses(defenses) => Section {
            more: Some("…"),
            ..section.with_table(table(defenses, defenses.position == scene.position, page))
        },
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
    // Where the turns stand close together, only the first and the two ends get their numbers.
    let last_numbered = if step < 2.0 { played + 1 } else { last };
    for turn in [winners_end, last]
        .into_iter()
        .chain(played + 1..=last_numbered)
    {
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

/// The heading and the rows of a table of defenses. One in which no reply needs an answer has no heading. If its
/// replies are the next moves, a click on a row aims one.
fn table(defenses: &Defenses, is_next: bool, page: Page) -> Listing {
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
            None => page.faint("has already won"),
        };
        let first = Span::styled(format!("{first:width$}"), page.theme.player(loser));
        let reply = defenses.rows[index].replies.first().filter(|_| is_next);
        (first + answer, reply.copied().map(Target::Defense))
    };
    let has_answers = defenses.rows.iter().any(|row| row.answer.is_some());
    let heading = has_answers.then(|| {
        page.faint(format!("{heading:width$}{winner} answers"))
            .into()
    });
    (heading, firsts.iter().enumerate().map(entry).collect())
}

/// What is said where there is room: why the next move would puzzle a reader, or else the moves of the plan.
pub fn aside<'a>(scene: &Scene, page: Page) -> Option<Section<'a>> {
    let text = about_next_move(scene).or_else(|| plan_in_full(scene))?;
    Some(Section::new(
        Rank::Extra,
        page.prose(&text, page.theme.faint()),
    ))
}

fn plan_in_full(scene: &Scene) -> Option<String> {
    let Explanation::Plan(plan) = scene.answers?.facts.reason(scene.position)? else {
        return None;
    };
    let moves = plan
        .moves
        .iter()
        .map(|each| format!("#{} at {}", each.pattern, each.rotation.places()));
    let (loser, moves) = (plan.player.opponent(), joined(moves, "and"));
    Some(format!(
        "One plan that wins whatever {loser} plays is {moves}. Best play is just as fast."
    ))
}

fn about_next_move(scene: &Scene) -> Option<String> {
    let (answers, next) = (scene.answers?, scene.next_move()?);
    let (puzzle, mover) = (scene.puzzle, scene.position.mover());
    let best = answers.facts.best(scene.position)?;
    let (merit, numbers) = match scene.outcome()?.winner == mover {
        true => ("wins sooner", "lowest"),
        false => ("lasts longer", "highest"),
    };
    if scene.tried.is_none() && answers.is_refused(&[scene.played, &[next]].concat()) {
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
