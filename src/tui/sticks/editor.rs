//! Editing the puzzle. Each valid edit has a study and a solve of its own.

use ringnim::Player;
use ringnim::sticks::{MAX_PATTERNS, Sticks, Study};

use super::state::{Cursor, Draft, Mode, SticksTab, Work};
use crate::tui::action::Action;
use crate::tui::history::Direction;
use crate::tui::origin::Safety;
use crate::tui::shell::Shell;

impl SticksTab {
    /// What the editor shows: the invalid draft, or else the puzzle.
    pub(super) fn draft(&self) -> Draft {
        let puzzle = self.study().puzzle();
        self.work
            .draft
            .clone()
            .unwrap_or_else(|| Draft([&[puzzle.owned(Player::Alice)], puzzle.patterns()].concat()))
    }

    pub(super) fn update_editor(&mut self, mut cursor: Cursor, action: Action, shell: &mut Shell) {
        let Draft(mut rows) = self.draft();
        let before = rows.clone();
        match action {
            Action::Rotate(by) => cursor.stick = cursor.stick.turned(by as i8),
            Action::Select(by) => cursor.row = cursor.row.saturating_add_signed(by),
            Action::Pick(row) => cursor.row = row,
            Action::Confirm => rows[cursor.row] = rows[cursor.row] ^ cursor.stick.into(),
            Action::Flip(stick) => {
                return self.update_editor(Cursor { stick, ..cursor }, Action::Confirm, shell);
            }
            Action::AddPattern if rows.len() > MAX_PATTERNS => {
                shell.warn(format!("A puzzle has at most {MAX_PATTERNS} patterns."))
            }
            Action::AddPattern => {
                cursor.row = rows.len();
                rows.push(Sticks::NONE);
            }
            Action::Prune | Action::ClearPattern if cursor.row == 0 => {
                shell.warn("Choose a pattern with ↓ first.")
            }
            Action::Prune => drop(rows.remove(cursor.row)),
            Action::ClearPattern => rows[cursor.row] = Sticks::NONE,
            Action::Undo => self.travel(Direction::Undo, shell),
            Action::Redo => self.travel(Direction::Redo, shell),
            Action::Back => return self.browse(shell),
            _ => {}
        }
        if rows != before {
            self.commit(Draft(rows), shell);
        }
        self.mode = Mode::Edit(Cursor {
            row: cursor.row.min(self.draft().0.len() - 1),
            ..cursor
        });
    }

    fn commit(&mut self, draft: Draft, shell: &mut Shell) {
        let mut origin = self.origin().clone();
        origin.safety = Safety::Changed;
        let (study, draft) = match draft.puzzle() {
            Ok(puzzle) if &puzzle != self.study().puzzle() => {
                if self.study().lines().len() > 1 {
                    shell.say("The variations belong to the old puzzle. Press u to get both back.");
                    origin = origin.fork();
                }
                // An edit that leads back to a puzzle finds its variations again.
                let earlier = self
                    .history
                    .past()
                    .map(|work| &work.study)
                    .find(|study| study.puzzle() == &puzzle);
                (earlier.cloned().unwrap_or_else(|| Study::new(puzzle)), None)
            }
            Ok(_) => (self.study().clone(), None),
            Err(_) => (self.study().clone(), Some(draft)),
        };
        self.replace(
            Work {
                origin,
                study,
                draft,
            },
            shell,
        );
    }
}
