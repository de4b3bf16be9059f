//! A study as a list of moves, in which each variation stands under the move that it replaces.

use std::collections::HashMap;

use ringnim::sticks::{Move, Study};

/// A move of the study.
#[derive(Default)]
pub struct Row {
    /// The first line that has the move.
    pub line: usize,
    /// How many moves come before it.
    pub played: usize,
    /// The lines of the tree that are drawn before it.
    pub guides: String,
    pub starts_variation: bool,
}

impl Row {
    /// The moves up to and including this one.
    pub fn moves<'a>(&self, study: &'a Study) -> &'a [Move] {
        &study.lines()[self.line][..=self.played]
    }

    /// Whether stepping through the current line plays it.
    pub fn is_on_current_line(&self, study: &Study) -> bool {
        study.line().starts_with(self.moves(study))
    }
}

/// The rows to show. A variation that the current line does not enter has only its first move.
pub fn rows(study: &Study) -> Vec<Row> {
    Lister::list(study, false)
}

/// The row of the next move, or of the last one at the end of the line.
pub fn cursor(study: &Study, rows: &[Row]) -> usize {
    let played = study.turn().min(study.line().len().saturating_sub(1));
    let is_next = |row: &Row| row.played == played && row.is_on_current_line(study);
    rows.iter().position(is_next).unwrap_or(0)
}

/// The first move of every variation, in the order of the list.
pub fn variations(study: &Study) -> Vec<Row> {
    let mut rows = Lister::list(study, true);
    rows.retain(|row| row.starts_variation);
    rows
}

struct Lister<'a> {
    study: &'a Study,
    unfolds_all: bool,
    rows: Vec<Row>,
}

impl Lister<'_> {
    fn list(study: &Study, unfolds_all: bool) -> Vec<Row> {
        let mut lister = Lister {
            study,
            unfolds_all,
            rows: Vec::new(),
        };
        let others: Vec<usize> = (1..study.lines().len()).collect();
        lister.add_line(0, &others, 0, "");
        lister.rows
    }

    /// Adds a line from its move after `first` others, and the `others` that leave it there or later.
    fn add_line(&mut self, line: usize, others: &[usize], first: usize, guides: &str) {
        let mut branches = self.branches(line, others);
        for played in first..self.study.lines()[line].len() {
            self.rows.push(Row {
                line,
                played,
                guides: guides.to_owned(),
                starts_variation: false,
            });
            let siblings = branches.remove(&played).unwrap_or_default();
            for (index, lines) in siblings.iter().enumerate() {
                self.add_variation(lines, played, guides, index + 1 == siblings.len());
            }
        }
    }

    /// Adds the `lines` that start with the same new move after `played` others.
    fn add_variation(&mut self, lines: &[usize], played: usize, guides: &str, is_last: bool) {
        let (branch, below) = if is_last {
            ("└ ", "  ")
        } else {
            ("├ ", "│ ")
        };
        let row = Row {
            line: lines[0],
            played,
            guides: format!("{guides}{branch}"),
            starts_variation: true,
        };
        let is_unfolded = self.unfolds_all || row.is_on_current_line(self.study);
        self.rows.push(row);
        if is_unfolded {
            self.add_line(
                lines[0],
                &lines[1..],
                played + 1,
                &format!("{guides}{below}"),
            );
        }
    }

    /// By the number of moves that they share with `line`, the others in groups that go on with the same move.
    fn branches(&self, line: usize, others: &[usize]) -> HashMap<usize, Vec<Vec<usize>>> {
        let lines = self.study.lines();
        let mut branches: HashMap<usize, Vec<Vec<usize>>> = HashMap::new();
        let mut group_of: HashMap<(usize, Option<Move>), usize> = HashMap::new();
        for &other in others {
            let pairs = lines[line].iter().zip(&lines[other]);
            let shared = pairs.take_while(|(a, b)| a == b).count();
            let groups = branches.entry(shared).or_default();
            let key = (shared, lines[other].get(shared).copied());
            let group = *group_of.entry(key).or_insert(groups.len());
            match groups.get_mut(group) {
                Some(group) => group.push(other),
                None => groups.push(vec![other]),
            }
        }
        branches
    }
}
