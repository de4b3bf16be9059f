//! What actions do while the user browses the study.

use ringnim::Player;
use ringnim::sticks::{Move, Shape, Study};
use ringnim::text::counted;

use super::state::{Cursor, Mode, SticksTab, built_in};
use crate::tui::action::{Action, Format, Question};
use crate::tui::dialog::{Dialog, Entry};
use crate::tui::example;
use crate::tui::history::Direction;
use crate::tui::origin::{Origin, Safety};
use crate::tui::shell::Shell;

impl SticksTab {
    pub fn update(&mut self, action: Action, shell: &mut Shell) {
        match self.mode {
            Mode::Browse => self.update_browsing(action, shell),
            Mode::Edit(cursor) => self.update_editor(cursor, action, shell),
            Mode::Versus(versus) => self.update_versus(versus, action, shell),
        }
    }

    /// Takes one step of autoplay, which ends with the line.
    pub fn tick(&mut self) {
        self.go_to(self.study().current(), self.study().turn() + 1);
        self.autoplay.running &= self.study().position().ending().is_none();
    }

    pub(super) fn go_to(&mut self, line: usize, turn: usize) {
        self.work.study.go_to(line, turn);
        self.select_next();
    }

    fn update_browsing(&mut self, action: Action, shell: &mut Shell) {
        let (line, turn) = (self.study().current(), self.study().turn());
        let is_over = self.study().position().ending().is_some();
        let was_playing = std::mem::take(&mut self.autoplay.running);
        match action {
            Action::Step(by) => self.go_to(line, turn.saturating_add_signed(by)),
            Action::GoTo(turn) => self.go_to(line, turn),
            Action::Autoplay if was_playing => {}
            Action::Autoplay => {
                self.go_to(line, if is_over { 0 } else { turn });
                self.autoplay.running = true;
            }
            Action::Pace(by) => {
                self.autoplay.speed_up(by);
                self.autoplay.running = was_playing;
                shell.say(self.autoplay.describe());
            }
            Action::Select(_) | Action::Rotate(_) | Action::Choose(_) | Action::Confirm
                if is_over =>
            {
                shell.warn("The game is over. Step back with ← to try another move.");
            }
            Action::Choose(pair) if self.choosing && pair == self.selected => {
                self.update_browsing(Action::Confirm, shell)
            }
            Action::Select(-1 | 1) if !self.choosing => self.choosing = true,
            Action::Select(_) | Action::Rotate(_) | Action::Choose(_) => {
                self.choosing = true;
                self.choose(action);
            }
            Action::Confirm => {
                self.choosing = false;
                self.play(self.selected, shell);
            }
            Action::Back => {
                self.choosing = false;
                self.select_next();
            }
            Action::MainLine => {
                self.work.study.return_to_main_line();
                self.update_browsing(Action::Back, shell);
            }
            Action::Branch(_) if self.study().lines().len() == 1 => {
                shell.warn("There is no branch yet. Choose a move with ↑↓ , . and press Enter.")
            }
            Action::Branch(by) => self.show_line(
                (line as isize + by).rem_euclid(self.study().lines().len() as isize) as usize,
            ),
            Action::ShowLine(line) => self.show_line(line),
            Action::Prune if line == 0 => shell.warn("The optimal line cannot be pruned."),
            Action::Prune => {
                self.history.record(self.work.clone());
                self.work.origin.safety = Safety::Changed;
                shell.say(format!(
                    "Pruned {}. Press u to undo.",
                    counted(self.work.study.prune(), "line")
                ));
                self.select_next();
            }
            Action::Variations if self.hidden => {
                shell.warn("The tree would show the answers. Press a to show them.")
            }
            Action::Variations => shell.dialog = Some(self.tree()),
            Action::Hide => {
                self.hidden = !self.hidden;
                self.selected = Move::default();
                self.select_next();
                shell.say(if self.hidden {
                    "The answers are hidden. Press a to show them."
                } else {
                    "The answers are shown."
                });
            }
            Action::Sides => {
                shell.dialog = Some(sides(if is_over {
                    Player::Alice
                } else {
                    self.study().position().mover()
                }))
            }
            Action::PlayAs(user) => self.start_versus(user, shell),
            Action::Edit => {
                (self.mode, self.choosing) = (Mode::Edit(Cursor::default()), false);
                if self.work.draft.is_some() {
                    self.sync(shell);
                }
            }
            Action::Examples => {
                shell.dialog = Some(Dialog::examples("Gallery", example::STICKS, !self.hidden))
            }
            Action::Example(index) => {
                let (study, origin) = built_in(index);
                if !self.hidden {
                    shell.say(example::STICKS[index].blurb);
                }
                self.open(study, origin, shell);
            }
            Action::Random => {
                let seed = self.rng.u64(..1_000_000);
                if let Ok(puzzle) = Shape::default().puzzle(seed) {
                    shell.say(format!("`ringnim random sticks --seed {seed}` prints this puzzle. Press u to go back."));
                    self.open(
                        Study::new(puzzle),
                        Origin::new(&format!("Random {seed}"), Safety::Saved),
                        shell,
                    );
                }
            }
            Action::Exports => shell.dialog = Some(exports()),
            Action::Undo => self.travel(Direction::Undo, shell),
            Action::Redo => self.travel(Direction::Redo, shell),
            _ => {}
        }
    }

    /// Changes the selected move.
    pub(super) fn choose(&mut self, action: Action) {
        let last = self.study().puzzle().patterns().len() - 1;
        match action {
            Action::Select(by) => {
                self.selected.pattern = self.selected.pattern.saturating_add_signed(by).min(last)
            }
            Action::Rotate(by) => self.selected.rotation = self.selected.rotation.turned(by as i8),
            Action::Choose(pair) if pair.pattern <= last => self.selected = pair,
            _ => {}
        }
    }

    pub(super) fn travel(&mut self, direction: Direction, shell: &mut Shell) {
        match self
            .history
            .travel(direction, |work| std::mem::replace(&mut self.work, work))
        {
            Ok(done) => {
                shell.say(done);
                self.sync(shell);
            }
            Err(nothing) => shell.warn(nothing),
        }
    }

    /// Goes to just after the move with which a line branches off.
    fn show_line(&mut self, line: usize) {
        self.go_to(
            line,
            if line == 0 {
                0
            } else {
                self.study().fork(line) + 1
            },
        );
    }

    /// The variations, each indented under the line that it leaves.
    fn tree(&self) -> Dialog {
        let (study, lines) = (self.study(), self.study().lines());
        let mut children = vec![Vec::new(); lines.len()];
        for index in 1..lines.len() {
            let fork = study.fork(index);
            let parent = lines
                .iter()
                .position(|line| line.starts_with(&lines[index][..fork]))
                .unwrap_or(0);
            children[parent].push((fork, index));
        }
        let (mut entries, mut selected, mut pending) = (Vec::new(), 0, vec![(0, 0, 0)]);
        while let Some((depth, fork, index)) = pending.pop() {
            let line = &lines[index];
            let label = match line.get(fork).filter(|_| index > 0) {
                Some(pair) => format!(
                    "{}└ turn {}: {} {pair}",
                    "  ".repeat(depth - 1),
                    fork + 1,
                    Player::after(fork)
                ),
                None => "optimal line".to_owned(),
            };
            let ending = study
                .puzzle()
                .replay(line)
                .ok()
                .and_then(|end| end.winner());
            let detail = ending
                .map(|winner| format!("{winner} wins on turn {}", line.len()))
                .unwrap_or_default();
            selected = if index == study.current() {
                entries.len()
            } else {
                selected
            };
            entries.push(Entry::new(label, detail, Action::ShowLine(index)));
            children[index].sort_unstable();
            pending.extend(
                children[index]
                    .iter()
                    .rev()
                    .map(|&(fork, child)| (depth + 1, fork, child)),
            );
        }
        Dialog::Menu {
            title: "Variations",
            entries,
            selected,
        }
    }
}

fn sides(mover: Player) -> Dialog {
    let side = |player: Player, detail| {
        Entry::new(format!("Play as {player}"), detail, Action::PlayAs(player))
    };
    Dialog::menu(
        "Play against the solver",
        vec![
            side(mover, "You move first."),
            side(mover.opponent(), "The solver moves first."),
        ],
    )
}

fn exports() -> Dialog {
    let formats = [
        (Format::Puzzle, "in the judge's input format"),
        (Format::Line, "in the judge's output format"),
    ];
    let saves = formats.map(|(format, how)| {
        Entry::new(
            format!("Write the {} to a file", format.noun()),
            how,
            Action::Ask(Question::Save(format)),
        )
    });
    let copies = formats.map(|(format, _)| {
        Entry::new(
            format!("Copy the {}", format.noun()),
            "to the clipboard",
            Action::Copy(format),
        )
    });
    Dialog::menu("Export", saves.into_iter().chain(copies).collect())
}
