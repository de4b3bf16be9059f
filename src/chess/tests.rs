//! The incremental structures against recomputation, and `play` against game-tree search.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;

use super::{
    Board, Cell, Color, Edited, Game, Layout, Operation, Piece, Rule, Script, Shape, Slide,
    Standing, Step, Timeline,
};
use crate::Player;

/// Cells and colors, from left to right.
type Plain = Vec<(u64, String)>;

fn plain(pieces: impl Iterator<Item = Standing>) -> Plain {
    pieces
        .map(|piece| (piece.cell.0, piece.color.as_str().to_owned()))
        .collect()
}

fn gap(board: &Plain, index: usize) -> u64 {
    board[index].0 - 1 - if index == 0 { 0 } else { board[index - 1].0 }
}

fn counts(board: &Plain, index: usize, rule: Rule) -> bool {
    match rule {
        Rule::Formula => index == 0 || board[index - 1].1 == board[index].1,
        Rule::Play => {
            board[index..]
                .iter()
                .filter(|piece| piece.1 == board[index].1)
                .count()
                % 2
                == 1
        }
    }
}

fn nim_sum(board: &Plain, rule: Rule) -> u64 {
    (0..board.len())
        .filter(|&index| counts(board, index, rule))
        .fold(0, |sum, index| sum ^ gap(board, index))
}

fn slid(board: &Plain, index: usize, distance: u64) -> Plain {
    let mut next = board.clone();
    next[index].0 -= distance;
    next[index + 1..]
        .iter_mut()
        .take_while(|piece| piece.1 != board[index].1)
        .for_each(|piece| piece.0 -= distance);
    next
}

fn mover_wins(board: &Plain, known: &mut HashMap<Plain, bool>) -> bool {
    if let Some(&wins) = known.get(board) {
        return wins;
    }
    let mut moves = (0..board.len())
        .flat_map(|index| (1..=gap(board, index)).map(move |distance| (index, distance)));
    let wins = moves.any(|(index, distance)| !mover_wins(&slid(board, index, distance), known));
    known.insert(board.clone(), wins);
    wins
}

fn scripts(
    cells: impl Strategy<Value = u64>,
    most_pieces: u64,
    operations: u64,
) -> impl Strategy<Value = Script> {
    (cells, 0..=most_pieces, 1..5_u64, any::<u64>()).prop_map(
        move |(cells, pieces, colors, seed)| {
            let layout = if seed % 2 == 0 {
                Layout::Standard
            } else {
                Layout::Contest
            };
            Shape {
                cells,
                pieces: pieces.min(cells),
                operations,
                colors: colors.try_into().unwrap(),
                layout,
            }
            .script(seed)
            .unwrap()
        },
    )
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[test]
fn play_names_the_winner_of_game_tree_search_on_every_board_of_seven_cells() {
    let mut known = HashMap::new();
    for code in 0..4_u64.pow(7) {
        let mut board = Board::new(7).unwrap();
        for (cell, color) in (1..=7)
            .map(|cell| (cell, code >> (2 * cell - 2) & 3))
            .filter(|&(_, color)| color != 0)
        {
            board
                .apply(&Operation::Insert(Piece {
                    cell: Cell(cell),
                    color: color.to_string().parse().unwrap(),
                }))
                .unwrap();
        }
        assert_eq!(
            board.nim_sum(Rule::Play) != 0,
            mover_wins(&plain(board.pieces()), &mut known),
            "board {code}"
        );
    }
}

#[test]
fn a_slide_that_widens_a_counted_gap_can_win() {
    let script: Script = "14 4 0\n3 tan\n5 tan\n7 tan\n11 tan".parse().unwrap();
    let game = Game::new(&script.board_after(0));
    let slides = game.winning_slides().map(|it| (it.cell.0, it.distance));
    assert!(slides.eq([(3, 2), (11, 2)]));
}

#[test]
fn a_large_board_can_be_emptied_from_either_end_and_refilled() {
    let shape = Shape {
        cells: 2000,
        pieces: 700,
        operations: 0,
        colors: 1.try_into().unwrap(),
        layout: Layout::Standard,
    };
    for from_the_right in [false, true] {
        let mut board = shape.script(1).unwrap().board_after(0);
        let mut deletes: Vec<Operation> = board
            .pieces()
            .map(|piece| Operation::Delete(piece.cell))
            .collect();
        if from_the_right {
            deletes.reverse();
        }
        let mut apply = |operation: Operation| {
            let inverse = board.apply(&operation).unwrap();
            let pieces = plain(board.pieces());
            let every_other = (0..pieces.len())
                .rev()
                .step_by(2)
                .fold(0, |sum, index| sum ^ gap(&pieces, index));
            assert_eq!(board.nim_sum(Rule::Play), every_other);
            inverse
        };
        let inserts: Vec<Operation> = deletes.into_iter().map(&mut apply).collect();
        inserts.into_iter().for_each(|insert| drop(apply(insert)));
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn after_each_operation_the_board_equals_a_recomputed_one(
        script in scripts(prop_oneof![1..300_u64, Just(super::MAX_CELLS)], 200, 100),
    ) {
        let mut board = script.board_after(0);
        let mut model: BTreeMap<u64, String> = script.pieces().iter().map(|piece| (piece.cell.0, piece.color.to_string())).collect();
        let winners = Rule::BOTH.map(|rule| script.winners(rule));
        for (step, operation) in script.operations().enumerate() {
            board.apply(operation).unwrap();
            match operation {
                Operation::Insert(piece) => model.insert(piece.cell.0, piece.color.to_string()),
                Operation::Delete(cell) => model.remove(&cell.0),
            };
            let expected: Plain = model.clone().into_iter().collect();
            let mut pieces: Vec<Standing> = board.pieces_before(operation.cell()).collect();
            pieces.reverse();
            pieces.extend(board.pieces_from(operation.cell()));
            prop_assert_eq!(&plain(pieces.iter().cloned()), &expected);
            for rule in Rule::BOTH {
                prop_assert_eq!(board.nim_sum(rule), nim_sum(&expected, rule));
                prop_assert_eq!(board.winner(rule), winners[rule as usize][step]);
                for (index, piece) in pieces.iter().enumerate() {
                    prop_assert_eq!((piece.gap(), piece.counts(rule)), (gap(&expected, index), counts(&expected, index, rule)));
                }
            }
        }
    }

    /// There are many pieces, so that the timeline often walks and sometimes builds its board anew.
    #[test]
    fn a_timeline_shows_the_same_board_however_a_step_of_any_version_is_reached(
        first in scripts(100..150_u64, 100, 30),
        moves in prop::collection::vec((0..3_u8, 0..=31_usize), 20),
    ) {
        let mut timeline = Timeline::new(&first, 0);
        for (kind, step) in moves {
            let script = match (kind, timeline.script().without(step)) {
                (0, Some(edited)) => edited.script,
                (1, _) => first.clone(),
                _ => timeline.script().clone(),
            };
            timeline.go_to(&script, step);
            let near = step.saturating_sub(2)..=step + 2;
            let boards = near.clone().filter(|&step| step <= script.last_step()).map(|step| script.board_after(step));
            let expected: Vec<_> = boards.map(|board| Rule::BOTH.map(|rule| board.winner(rule))).collect();
            prop_assert_eq!(timeline.winners(near), expected);
            prop_assert!(timeline.board().pieces().eq(script.board_after(step).pieces()));
            prop_assert_eq!(timeline.script(), &script);
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_winning_slides_are_those_after_which_search_calls_the_board_lost(script in scripts(1..15_u64, 6, 0)) {
        let (board, mut known) = (script.board_after(0), HashMap::new());
        let pieces = plain(board.pieces());
        let mut expected = Vec::new();
        for (index, &(cell, _)) in pieces.iter().enumerate() {
            let wins = |&distance: &u64| !mover_wins(&slid(&pieces, index, distance), &mut known);
            expected.extend((1..=gap(&pieces, index)).filter(wins).map(|distance| Slide { cell: Cell(cell), distance }));
        }
        prop_assert_eq!(Game::new(&board).winning_slides().collect::<Vec<Slide>>(), expected);
    }

    #[test]
    fn every_recommended_move_leaves_a_board_that_search_calls_lost(script in scripts(1..15_u64, 6, 0)) {
        let (board, mut known) = (script.board_after(0), HashMap::new());
        let mut game = Game::new(&board);
        let winner = game.winner();
        while let Some(slide @ Slide { cell, distance }) = game.best_move() {
            let before = plain(game.pieces_from(Cell(0)));
            let recommended = game.winning_move();
            prop_assert_eq!(recommended.is_some(), mover_wins(&before, &mut known));
            if let Some(recommended) = recommended {
                game.play(recommended).unwrap();
                prop_assert!(!mover_wins(&plain(game.pieces_from(Cell(0))), &mut known));
                game.take_back();
            }
            game.play(slide).unwrap();
            let after = plain(game.pieces_from(Cell(0)));
            prop_assert_eq!(&after, &slid(&before, before.iter().position(|piece| piece.0 == cell.0).unwrap(), distance));
            prop_assert_eq!(game.nim_sum(), nim_sum(&after, Rule::Play));
            prop_assert!(recommended.is_none() || !mover_wins(&after, &mut known));
        }
        prop_assert!(game.is_over());
        prop_assert_eq!(game.mover().opponent(), winner);
        while game.take_back().is_some() {}
        prop_assert!(game.pieces_from(Cell(0)).eq(board.pieces()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn the_nim_sum_after_a_slide_is_what_playing_it_gives(script in scripts(1..20_u64, 8, 0)) {
        let board = script.board_after(0);
        let mut game = Game::new(&board);
        for piece in board.pieces() {
            for distance in 0..=piece.gap() + 1 {
                let slide = Slide { cell: piece.cell, distance };
                let foreseen = game.nim_sum_after(slide);
                prop_assert_eq!(foreseen, game.play(slide).map(|()| game.nim_sum()));
                game.take_back();
            }
        }
    }

    #[test]
    fn a_timeline_adds_just_the_operations_that_its_board_takes(
        script in scripts(2..6_u64, 3, 6),
        other in scripts(2..6_u64, 0, 3),
        step in 0..=6_usize,
    ) {
        let mut board = script.board_after(step);
        let applied = other.operations().try_for_each(|operation| board.apply(operation).map(drop));
        let added = other.operations().cloned().map(Step::from).collect();
        let edited = Timeline::new(&script, step).edited(1, added);
        prop_assert_eq!(edited.as_ref().err(), applied.as_ref().err());
        if let Ok(Edited { script, .. }) = edited {
            prop_assert!(script.board_after(step + 3).pieces().eq(board.pieces()));
            prop_assert_eq!(script.to_string().parse(), Ok(script));
        }
    }

    #[test]
    fn an_edited_script_is_the_plain_list_without_what_has_become_illegal(
        first in scripts(4..30_u64, 3, 300),
        edits in prop::collection::vec(1..300_usize, 30),
    ) {
        let mut script = first.clone();
        let mut model: Vec<Operation> = first.operations().cloned().collect();
        for step in edits {
            if let Some(edited) = script.without(step) {
                model.remove(step - 1);
                let mut board = script.board_after(0);
                model.retain(|operation| board.apply(operation).is_ok());
                prop_assert_eq!(edited.dropped.len(), script.last_step() - 1 - model.len());
                script = edited.script;
            }
            let flat = Script::new(first.cells(), first.layout(), first.pieces().to_vec(), model.clone());
            prop_assert_eq!(Ok(&script), flat.as_ref());
            prop_assert!(script.operations().eq(&model));
            prop_assert_eq!(script.operation(step), model.get(step - 1));
            prop_assert_eq!(script == first, first.operations().eq(&model));
        }
    }
}

#[test]
fn the_answer_to_a_slide_wins_and_is_its_mirror_where_the_gap_does_not_count() {
    let mut mirrored = 0;
    for seed in 0..300 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut board = Board::new(12).unwrap();
        for cell in rng.choose_multiple(1..=12, 4) {
            let (cell, color) = (Cell(cell), rng.u8(..2).to_string().parse().unwrap());
            board
                .apply(&Operation::Insert(Piece { cell, color }))
                .unwrap();
        }
        for piece in board.pieces() {
            for distance in 1..=piece.gap() {
                let (mut game, cell) = (Game::new(&board), piece.cell);
                let answer = game.answer_to(Slide { cell, distance });
                game.play(Slide { cell, distance }).unwrap();
                assert_eq!(answer.is_some(), game.nim_sum() != 0);
                let Some((answer, block_end)) = answer else {
                    continue;
                };
                assert_eq!(
                    (game.nim_sum_after(answer), game.block_end(answer)),
                    (Ok(0), Ok(block_end))
                );
                if board.nim_sum(Rule::Play) == 0 && !piece.counts(Rule::Play) {
                    let mut later = board.pieces_from(Cell(cell.0 + 1));
                    let cell = later.find(|next| next.color == piece.color).unwrap().cell;
                    assert_eq!(answer, Slide { cell, distance });
                    mirrored += 1;
                }
            }
        }
    }
    assert!(mirrored > 20, "{mirrored}");
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_best_move_after_a_slide_is_the_answer_that_was_named_for_it(script in scripts(1..24_u64, 8, 0)) {
        let board = script.board_after(0);
        let mut game = Game::new(&board);
        for piece in board.pieces() {
            for distance in 1..=piece.gap() {
                let slide = Slide { cell: piece.cell, distance };
                let named = game.answer_to(slide).map(|(answer, _)| answer);
                game.play(slide).unwrap();
                prop_assert_eq!(named, game.best_move().filter(|_| game.nim_sum() != 0));
                game.take_back();
            }
        }
    }
}

#[test]
fn a_spot_fits_an_operation_just_if_some_cell_between_its_neighbors_gives_the_wanted_winner() {
    let mut moved = 0;
    for seed in 0..3000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut shape = Shape::default();
        (shape.cells, shape.pieces) = (24, rng.u64(..12));
        let board = shape.script(seed).unwrap().board_after(0);
        let (cell, color) = (Cell(rng.u64(1..=24)), Color::from(rng.u64(1..=4)));
        let (spot, rule) = (board.spot(cell), Rule::BOTH[rng.usize(..2)]);
        let insert = |cell: u64| {
            let (cell, color) = (Cell(cell), color.clone());
            Operation::Insert(Piece { cell, color })
        };
        let winner_after = |operation: &Operation| {
            let mut board = board.clone();
            board.apply(operation).unwrap();
            board.winner(rule)
        };
        if let Some(delete) = spot.nearest().map(|(&cell, _)| Operation::Delete(cell)) {
            let winner = winner_after(&delete);
            assert_eq!(spot.fitted(delete.clone(), winner.opponent(), rule), None);
            assert_eq!(spot.fitted(delete.clone(), winner, rule), Some(delete));
        }
        if board.color_at(cell).is_none() {
            let first = board.pieces_before(cell).next().map_or(0, |it| it.cell.0) + 1;
            let end = spot.nearest().map_or(25, |(cell, _)| cell.0);
            let for_bob = (first..end)
                .map(insert)
                .filter(|it| winner_after(it) == Player::Bob);
            let for_bob: Vec<Operation> = for_bob.collect();
            match spot.fitted(insert(cell.0), Player::Bob, rule) {
                Some(fitted) => {
                    assert!(for_bob.contains(&fitted), "seed {seed}");
                    moved += usize::from(fitted.cell() != cell);
                }
                None => assert_eq!(for_bob, [], "seed {seed}"),
            }
        }
    }
    assert!(moved > 100, "{moved}");
}
