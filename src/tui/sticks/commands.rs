//! The words that only Sticks has: typed moves and rows, variations, and the editor.

use ringnim::Player;
use ringnim::sticks::{Move, Position};
use ringnim::text::counted;

use super::analysis::Question;
use super::draft::{Change, Row, Spot};
use super::editor::{Editor, looks_like_row};
use super::state::{Preview, SticksGame};
use super::variations::Variations;
use crate::phrases::sticks::placed;
use crate::tui::game::{Aim, GIVES_ANSWERS_AWAY, Refusal, require};
use crate::tui::ui::context::Context;
use crate::tui::ui::target::Target;
use crate::tui::words::{Command, Verb, split_word};

impl SticksGame {
    /// In the editor, a line without a name is a row. Elsewhere it is one move, or a longer line from the start.
    pub(super) fn verb_of_bare_line(&self, line: &str) -> Result<Option<Verb>, Refusal> {
        /// No action's name has so many As and Bs.
        const CLEARLY_OWNERS: usize = 4;
        let (word, _) = split_word(line);
        let numbers = line.split(|symbol: char| !symbol.is_ascii_digit());
        let is_one_move = numbers.filter(|number| !number.is_empty()).count() <= 2;
        Ok(match word.as_str() {
            _ if self.editor.is_some() && looks_like_row(line) => Some(Verb::Row),
            "" | "(" if is_one_move => Some(Verb::Move),
            "" | "(" => Some(Verb::Line),
            name if Player::named(name).is_some() => Some(Verb::Line),
            name if name.len() >= CLEARLY_OWNERS && looks_like_row(name) => {
                return Err("To type a puzzle, begin with new.".into());
            }
            _ => None,
        })
    }

    pub(super) fn check_verb(&self, verb: Verb) -> Result<(), Refusal> {
        use Verb::*;
        let (study, editor) = (self.study(), self.editor.as_ref());
        match (verb, editor) {
            (Row | Flip, _) => require(editor.is_some(), "That is for the editor. Type edit."),
            (Drop, Some(editor)) => {
                let patterns = 1..=self.work.draft().patterns.len();
                let is_on_pattern = patterns.contains(&editor.cursor.row.index());
                require(is_on_pattern, "Choose a pattern with ↑ and ↓ first.")
            }
            (Edit, Some(_)) => Err("This is the editor already.".into()),
            (Drop | Promote | NextVariation | PreviousVariation | Win, _)
                if self.cover.is_hidden =>
            {
                Err(GIVES_ANSWERS_AWAY.into())
            }
            (Forward | Back | Start | End | Goto | Try | Best | Play | Hint | Mistake, _)
            | (Autoplay | Line | Save | Export | Copy | Check, _) => self.require_puzzle(),
            (Move | Win, _) => {
                self.require_puzzle()?;
                require(self.position().ending().is_none(), "The game is over.")
            }
            (NextVariation | PreviousVariation, _) => {
                self.require_puzzle()?;
                let has_others = |turn: usize| !Variations::beside(study, turn).is_empty();
                let advice = "There is no variation yet. ↓ tries another move.";
                require((0..study.line().len()).any(has_others), advice)
            }
            (Drop | Promote, _) => {
                self.require_puzzle()?;
                require(study.fork().is_some(), "This is the main line.")
            }
            _ => Ok(()),
        }
    }

    fn require_puzzle(&self) -> Result<(), Refusal> {
        match self.work.invalid_draft.as_ref().map(|it| it.puzzle()) {
            Some(Err(error)) => Err(format!("This is no puzzle yet: {error}.").into()),
            _ => Ok(()),
        }
    }

    pub(super) fn close_editor(&mut self) -> Result<(), Refusal> {
        self.require_puzzle()?;
        if let Some(editor) = self.editor.take() {
            self.closed_editor = Some((editor, self.study().clone()));
        }
        Ok(())
    }

    pub(super) fn preview_command(&mut self, command: &Command) -> Result<Option<String>, Refusal> {
        let moves_from = |position: Position, pairs: &str| {
            let moves = self.puzzle().parse_moves(position, &pairs.into());
            moves.map_err(Refusal::of_input)
        };
        Ok(Some(match (command.verb, &self.editor) {
            (Verb::Move, _) => {
                let advice = "A move is a pattern and a stick, as in 0 6.";
                require(command.argument.contains([' ', ',', ';']), advice)?;
                // The screen writes a move as "1 at 6".
                let pair = command.argument.to_lowercase().replace(" at ", " ");
                let [typed] = moves_from(self.position(), &pair)?[..] else {
                    return Err(advice.into());
                };
                self.preview = Some(Preview::Move(typed));
                format!("plays {}", placed(&[typed]))
            }
            (Verb::Line, _) => {
                let moves = moves_from(Position::START, &command.argument)?;
                format!("replays {} from the start", counted(moves.len(), "move"))
            }
            (Verb::Row, Some(editor)) => {
                let row = editor.read_row(&command.argument, &self.work.draft())?;
                self.preview = row.change.map(Preview::Row);
                row.effect?
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn run_command(
        &mut self,
        command: &Command,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let cursor = self.editor.as_ref().map(|editor| editor.cursor);
        match (command.verb, cursor) {
            (Verb::Edit, _) => self.open_editor()?,
            (Verb::Row, _) => self.enter_row(context),
            (Verb::Flip, Some(cursor)) => self.edit(self.work.draft().flip(cursor), context),
            (Verb::Swap, Some(_)) => self.swap(context),
            (Verb::Swap, None) => {
                self.open_editor()?;
                self.swap(context);
                self.close_editor()?;
            }
            (Verb::Drop, Some(Spot { row, .. })) => {
                self.edit(Change::Remove(row.index() - 1), context);
            }
            (Verb::Move, _) => (self.editor, self.aimed) = (None, self.shown_move()),
            (Verb::Win, _) => (self.editor, self.aimed) = (None, Some(self.next_win()?)),
            _ => {
                self.close_editor()?;
                self.run_on_line(command, context)?;
            }
        }
        Ok(())
    }

    fn run_on_line(&mut self, command: &Command, context: &mut Context) -> Result<(), Refusal> {
        let optimal = self.best_play(Position::START);
        let study = &mut self.work.study;
        match command.verb {
            Verb::Line => self.replay(&command.argument.as_str().into(), context)?,
            Verb::Best => {
                let optimal = optimal?;
                let steps = study.played().iter().zip(&optimal);
                let shared = steps.take_while(|(played, best)| played == best).count();
                study.enter(&optimal);
                study.go_to(shared);
            }
            Verb::NextVariation => study.enter(Variations::of(study).neighbor(1)),
            Verb::PreviousVariation => study.enter(Variations::of(study).neighbor(-1)),
            Verb::Promote => {
                study.promote();
                context.say("This is the main line now.");
            }
            Verb::Drop => {
                let start = &study.line()[..=study.fork().unwrap_or_default()];
                let is_optimal = optimal?.starts_with(start);
                require(!is_optimal, "The optimal line cannot be removed.")?;
                context.say(format!("Removed {}.", counted(study.prune(), "line")));
            }
            _ => {}
        }
        self.aimed = None;
        Ok(())
    }

    /// The winning move after the aimed one, or else the first.
    fn next_win(&mut self) -> Result<Move, Refusal> {
        let position = self.position();
        self.analysis.require(Question::Wins(position))?;
        let wins = self.facts().wins(position).unwrap_or_default();
        let felled = |each: Move| self.puzzle().fells(position, each);
        let is_other = |&&win: &&Move| Some(felled(win)) != self.aimed.map(felled);
        let next = wins.iter().skip_while(is_other).nth(1).or(wins.first());
        next.copied().ok_or_else(|| "No move wins here.".into())
    }

    /// An edit removes the old optimal line and keeps the user's lines, so the solver must have found that line first.
    fn open_editor(&mut self) -> Result<(), Refusal> {
        let optimal = self.best_play(Position::START)?;
        self.aimed = None;
        self.editor = Some(match self.closed_editor.take() {
            Some((editor, left)) if left.has_same_work(self.study()) => editor,
            Some((editor, _)) => Editor::new(&self.work, optimal, editor.cursor),
            None => Editor::new(&self.work, optimal, Spot::default()),
        });
        Ok(())
    }

    fn swap(&mut self, context: &mut Context) {
        let bob = !self.work.draft().alice;
        self.edit(Change::Set(Row::Owners, bob), context);
    }

    /// Applies the row that was typed, and goes on to the next.
    pub(super) fn enter_row(&mut self, context: &mut Context) {
        if let Some(Preview::Row(change @ Change::Set(row, _))) = self.preview.take() {
            self.edit(change, context);
            if let Some(editor) = &mut self.editor {
                let below = Aim::At(Target::Pattern(row.index() + 1));
                editor.move_cursor(below, &self.work.draft());
            }
        }
    }

    /// Changes the puzzle in the open editor.
    pub(super) fn edit(&mut self, change: Change, context: &mut Context) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        let is_whole = editor.commit(self.work.draft().changed(change), &mut self.work);
        // While the answers are hidden, this message would reveal that the study had moves or comments.
        if !is_whole && !self.cover.is_hidden {
            context
                .say("Moves and comments that no longer fit were dropped. undo brings them back.");
        }
        if self.cover.is_hidden {
            self.work.study.go_to(0);
            self.cover.cut_at(0);
        }
    }
}
