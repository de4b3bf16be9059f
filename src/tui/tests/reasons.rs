//! What the Chess tab gives as the reason is true in play, and never contradicts itself.

use ringnim::chess::{Board, Cell, Game, Rule, Script, Shape, Slide};

use super::Explorer;

/// Small boards without operations, under a rule.
fn boards(rule: Rule) -> impl Iterator<Item = (Explorer, Board)> {
    (0..70).map(move |seed| {
        let shape = Shape {
            cells: 14,
            pieces: seed % 7,
            operations: 0,
            ..Shape::default()
        };
        let mut script: Script = shape.script(seed).unwrap();
        script.set_rule(rule);
        script.set_title("A board");
        let mut explorer = Explorer::new();
        explorer.paste(&script.annotated().to_string());
        (explorer, script.board_after(0))
    })
}

/// How many counters the boards have, which stand above the first heading.
fn counters(screen: &str) -> u64 {
    let is_heading = |row: &&str| {
        ["  Why", "  ✓", "  ✗", "  The g", "  The p"]
            .iter()
            .any(|it| row.starts_with(it))
    };
    let boards = screen.lines().take_while(|row| !is_heading(row));
    boards.map(|row| row.matches('■').count() as u64).sum()
}

fn counted_cells(game: &Game) -> u64 {
    let counted = game.pieces_from(Cell(0)).filter(|it| it.counts(Rule::Play));
    counted.map(|piece| piece.gap()).sum()
}

#[test]
fn a_script_under_play_never_mentions_the_formula() {
    for (mut explorer, _) in boards(Rule::Play) {
        for keys in ["esc", "↓", "esc →", "end"] {
            let screen = explorer.press(keys).screen().to_lowercase();
            assert!(
                !screen.contains("formula") && !screen.contains("independent"),
                "{screen}"
            );
        }
    }
}

#[test]
fn the_formula_is_named_and_real_play_stands_beside_it_wherever_their_gaps_differ() {
    let mut kinds = [0; 3];
    for (mut explorer, board) in boards(Rule::Formula) {
        let screen = explorer.screen();
        let differ = board.winner(Rule::Formula) != board.winner(Rule::Play);
        let has_other_gaps = board
            .pieces()
            .any(|it| it.gap() > 0 && it.counts(Rule::Formula) != it.counts(Rule::Play));
        assert!(screen.contains("roblem's formula"), "{screen}");
        assert_eq!(screen.contains("Real play"), has_other_gaps, "{screen}");
        assert_eq!(screen.contains("formula is wrong"), differ, "{screen}");
        let board_only = screen.split("roblem's formula").next().unwrap();
        assert_eq!(
            counters(board_only),
            counted_cells(&Game::new(&board)),
            "{screen}"
        );
        kinds[usize::from(has_other_gaps) + usize::from(differ)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 5), "{kinds:?}");
}

#[test]
fn the_reason_for_any_slide_is_whole_and_agrees_with_playing_it() {
    for (mut explorer, board) in boards(Rule::Play) {
        for piece in board.pieces().filter(|piece| piece.gap() > 0) {
            let (cell, mut game) = (piece.cell, Game::new(&board));
            let before = counted_cells(&game);
            game.play(Slide { cell, distance: 1 }).unwrap();
            let screen = explorer
                .write(&format!("{cell} to {}", cell.0 - 1))
                .screen();
            let header = screen.lines().next().unwrap();
            assert!(
                header.ends_with(&format!("{} wins", game.winner())),
                "{screen}"
            );
            assert!(!screen.contains('…'), "{screen}");
            assert_eq!(counters(&screen), before + counted_cells(&game), "{screen}");
            assert_eq!(
                screen.contains("does not"),
                !piece.counts(Rule::Play),
                "{screen}"
            );
            if !piece.counts(Rule::Play) && board.nim_sum(Rule::Play) == 0 {
                let answer = game.best_move().unwrap();
                assert_eq!(answer.distance, 1);
                explorer.shows(&format!("{} to {}", answer.cell, answer.cell.0 - 1));
            }
            explorer.press("esc");
        }
    }
}
