//! The Sticks tab, used by its keys.

use crossterm::event::MouseEventKind;
use ringnim::Player;
use ringnim::sticks::{Ending, Monitor, Position, Shape, Table};

use super::Explorer;
use crate::tui::effect::{Event, Solved};
use crate::tui::example;

#[test]
fn stepping_shows_the_place_and_ends_with_the_rule_that_decided() {
    let mut explorer = Explorer::new();
    explorer
        .shows("Alice wins in 7 turns")
        .shows("turn 0/7")
        .lacks("'s moves");
    explorer
        .press("→ l →")
        .shows("turn 3/7")
        .shows("felled 4 6 8")
        .says("Every move loses for Bob. 37 of them last 4 turns");
    explorer
        .press("end →")
        .shows("turn 7/7")
        .says("All of Alice's sticks are down")
        .press("g")
        .shows("turn 0/7");
}

#[test]
fn the_longest_line_is_whole_on_the_first_screen() {
    let mut explorer = Explorer::new();
    explorer
        .press("b ↓ ↓ ↓ enter")
        .shows("wins in 22 turns")
        .lacks("more");
    for (before, pair) in explorer
        .app
        .sticks
        .study()
        .line()
        .to_vec()
        .into_iter()
        .enumerate()
    {
        explorer
            .click(&format!("{:>2} {pair}", before + 1))
            .shows(&format!("turn {}/22", before + 1));
    }
}

#[test]
fn autoplay_steps_at_the_chosen_pace_and_stops_at_the_end() {
    let mut explorer = Explorer::new();
    assert_eq!(explorer.app.tick_interval(), None);
    let slow = explorer.press("space").app.tick_interval().unwrap();
    assert!(explorer.press("+").app.tick_interval().unwrap() < slow);
    for turn in 1..=7 {
        explorer.send(Event::Tick).shows(&format!("turn {turn}/7"));
    }
    assert_eq!(explorer.app.tick_interval(), None);
}

#[test]
fn another_move_is_tried_refuted_and_left() {
    let mut explorer = Explorer::new();
    explorer
        .press("end home → → ,")
        .shows("(1,5) would fell 3 5 7")
        .shows(">B4");
    explorer.says("(1,5) throws the win away: Bob answers (1,11) and wins in 3.");
    explorer
        .press("enter")
        .shows("Variation 1 of 1")
        .shows("(1,5)??")
        .shows("Bob wins in 6 turns");
    explorer.press("end").says("so Bob wins");
    explorer
        .press("r")
        .shows("Optimal line, and 1 branch")
        .shows("turn 2/7")
        .shows("Alice wins in 7 turns");
}

#[test]
fn the_grid_marks_empty_moves_backfires_and_equal_effects() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → → ↓")
        .shows("·A1")
        .shows("=A4")
        .press(".")
        .says("it fells nothing, which loses at once");
    explorer.press("esc b ↓ enter → ↓").shows("!A1");
}

#[test]
fn the_grid_scrolls_through_many_patterns() {
    let mut shape = Shape::default();
    (shape.patterns, shape.places) = (30, 12..=14);
    let mut explorer = Explorer::new();
    explorer
        .paste(&shape.puzzle(1).unwrap().to_string())
        .press("pgdn pgdn pgdn ↑")
        .shows("pattern 28 of 0-29")
        .lacks("pattern 0 ");
}

#[test]
fn branches_are_walked_pruned_and_brought_back() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter → . . enter r ↑ ↑ enter")
        .shows("Variation 3 of 3");
    explorer
        .press("]")
        .shows("Optimal line")
        .press("]")
        .shows("Variation 1 of 3");
    explorer
        .press("v")
        .shows("└ turn 1: Alice (1,1)")
        .shows("  └ turn 3: Alice")
        .press("esc");
    explorer
        .press("x")
        .shows("Pruned 2 lines")
        .shows("and 1 branch")
        .press("x")
        .shows("cannot be pruned");
    explorer.press("u").shows("Variation 1 of 3");
}

#[test]
fn a_line_is_pasted_or_typed_and_a_bad_one_changes_nothing() {
    let mut explorer = Explorer::new();
    explorer
        .paste("Alice 7 1 0 1 23 1 6 1 22 0 11 1 21 1 16\n")
        .shows("turn 7/7")
        .lacks("branch");
    explorer
        .press("i")
        .enter("1 0 5 3")
        .shows("there is no pattern 5")
        .shows("> 1 0 5 3");
    explorer
        .press("ctrl-u")
        .enter("1 0 1 21")
        .shows("Variation 1 of 1");
    explorer
        .paste("q\n")
        .shows("Cannot paste")
        .press("esc")
        .shows("Variation 1 of 1");
    assert!(!explorer.has_quit);
}

#[test]
fn a_pasted_line_that_claims_another_result_is_replayed_with_a_warning() {
    let mut explorer = Explorer::new();
    explorer
        .paste("Alice 2 1 0 1 0")
        .shows("Press Home")
        .paste("Bob 2 1 0 1 0")
        .shows("Alice wins, though the line");
    explorer
        .paste("Alice 7 1 0")
        .shows("1 move: the game goes on, though the line says \"Alice 7\"");
}

#[test]
fn the_solver_is_beaten_as_alice_with_hints() {
    let mut explorer = Explorer::new();
    explorer
        .press("p enter")
        .shows("answers hidden")
        .lacks("A7")
        .lacks("(1,0)")
        .lacks("/7");
    explorer
        .press("h")
        .shows("Hint: (1,0) wins in 7 turns")
        .press("enter u")
        .shows("Took back (1,0)");
    explorer
        .press("h enter h enter h enter h enter")
        .says("You win, with 5 hints. You made no mistake");
}

#[test]
fn a_lost_game_is_reviewed_from_its_first_mistake() {
    let mut explorer = Explorer::new();
    explorer
        .press("p enter h enter h , enter enter")
        .says("You lose, with 2 hints. First mistake: on turn 3, (1,5) throws the win away");
    explorer
        .press("enter")
        .shows("turn 2/")
        .says("(1,5) throws the win away");
}

#[test]
fn a_game_is_one_variation_however_many_mistakes_it_has() {
    let mut explorer = Explorer::new();
    explorer
        .press("p enter enter enter u . enter esc")
        .shows("Variation 1 of 1");
}

#[test]
fn a_played_mistake_is_named_and_a_long_line_keeps_a_graph() {
    let mut explorer = Explorer::new();
    explorer
        .press("→ → ↓ . . enter")
        .shows("with (1,8), which throws the win away")
        .lacks("Who wins");
    explorer
        .shows(" A █▇▆ B ")
        .press("a")
        .lacks("throws")
        .lacks("█");
}

#[test]
fn as_bob_the_solver_opens() {
    Explorer::new()
        .press("p ↓ enter")
        .shows("Alice played pattern 1 at rotation 0")
        .says("You are Bob");
}

#[test]
fn hiding_the_answers_leaves_no_value_on_any_panel() {
    let mut explorer = Explorer::new();
    explorer
        .resize(160, 48)
        .press("→ a")
        .shows("answers hidden")
        .lacks("wins in")
        .lacks("A6")
        .lacks("(1,23)");
    explorer.press("a").shows("A6");
}

#[test]
fn nothing_tells_a_good_hidden_move_from_a_bad_one() {
    let frame = |keys: &str| {
        let screen = Explorer::new().press(keys).screen();
        let lines: Vec<&str> = screen.lines().collect();
        [lines[0], lines[1], lines[23]].join("\n")
    };
    assert_eq!(frame("a ↓ ↓ enter"), frame("a ↓ ↓ . enter"));
    assert_eq!(frame("p enter ↓ enter"), frame("p enter ↓ . enter"));
    Explorer::new()
        .press("a v")
        .lacks("optimal")
        .press("b")
        .lacks("wins in")
        .press("↓ ↓ enter")
        .lacks("opening");
}

#[test]
fn a_second_enter_against_the_solver_is_no_empty_move() {
    Explorer::new()
        .press("p enter h enter")
        .says("(1,1) would fell 3");
}

#[test]
fn a_puzzle_is_edited_until_the_winner_changes() {
    let mut explorer = Explorer::new();
    explorer
        .press("e → space")
        .shows("Sample 1*")
        .press("→ → space → → space")
        .shows("Bob wins in");
    explorer
        .press("u u u")
        .shows("Alice wins in 7 turns")
        .lacks("Sample 1*");
}

#[test]
fn an_invalid_draft_says_why_and_is_kept() {
    let mut explorer = Explorer::new();
    explorer
        .press("e a")
        .shows("pattern 2 is empty")
        .lacks("wins in");
    explorer
        .press("esc")
        .shows("the last valid puzzle")
        .shows("Alice wins in 7")
        .press("e")
        .shows("pattern 2 is empty");
    explorer
        .press("↓ ↓ ↓ space")
        .shows("wins in")
        .press("x x x")
        .shows("there are no patterns");
}

#[test]
fn a_stale_solve_is_cancelled_and_never_shown() {
    let mut explorer = Explorer::unsolved();
    explorer.shows("solving").press("b ↓ enter");
    let stale = explorer.held.remove(0);
    assert!(Table::build(&stale.puzzle, &stale.monitor).is_err());
    let finished_anyway = Table::build(&stale.puzzle, &Monitor::new());
    explorer
        .send(Event::Solver(stale.number, Solved::Table(finished_anyway)))
        .lacks("wins in")
        .shows("solving");
    explorer.finish_solves();
    explorer.shows("Bob wins in 2 turns").lacks("solving");
}

#[test]
fn the_line_shows_before_the_table_is_done() {
    let mut explorer = Explorer::unsolved();
    let mut events = Vec::new();
    explorer
        .press("b ↓ enter")
        .held
        .pop()
        .unwrap()
        .run(|event| events.push(event));
    let [line, table] = events
        .try_into()
        .ok()
        .expect("search finds so short a line");
    explorer
        .send(line)
        .press("↓")
        .shows("Bob wins in 2 turns")
        .shows("solving")
        .lacks("B2 B2");
    explorer.send(table).shows("B2 B2").lacks("solving");
}

#[test]
fn the_gallery_is_as_its_blurbs_say() {
    let facts = |title: &str| {
        let puzzle = example::STICKS
            .iter()
            .find(|example| example.title == title)
            .unwrap()
            .text
            .parse()
            .unwrap();
        let table = Table::build(&puzzle, &Monitor::new()).unwrap();
        let line = table.line(Position::START);
        let (_, before_last) = line.moves.split_last().unwrap();
        let last = puzzle.replay(before_last).unwrap();
        let mut endings = puzzle
            .moves()
            .map(|pair| puzzle.play(last, pair).unwrap().ending());
        let forced =
            endings.all(|ending| matches!(ending, Some(Ending::Backfire | Ending::EmptyMove)));
        let openings = table
            .values(Position::START)
            .filter(|(_, value)| value.winner == Player::Alice)
            .count();
        let ending = puzzle.replay(&line.moves).unwrap().ending().unwrap();
        format!(
            "{}; ending: {ending:?}; every last move loses: {forced}; winning openings: {openings}",
            line.outcome()
        )
    };
    let facts: Vec<String> = example::STICKS
        .iter()
        .map(|example| format!("{}\n  {}", example.blurb, facts(example.title)))
        .collect();
    insta::assert_snapshot!(facts.join("\n"));
}

#[test]
fn one_key_makes_a_random_puzzle() {
    Explorer::new()
        .press("n")
        .shows("Random ")
        .shows("wins in")
        .press("u")
        .shows("Sample 1");
}

#[test]
fn the_mouse_reaches_tabs_moves_cells_and_sticks() {
    let mut explorer = Explorer::new();
    explorer
        .click("(1,23)")
        .shows("turn 2/7")
        .mouse_on(MouseEventKind::ScrollUp, "(1,23)")
        .shows("turn 1/7");
    explorer
        .click("(1,23)")
        .click("↑↓ moves")
        .shows("(1,6) would fell")
        .click("B6")
        .shows("(0,2) would fell 3")
        .click("B6")
        .shows("Variation");
    explorer.press("e").click("22").shows("A 11  B 13");
    explorer.click("Chess").shows("[Chess]");
}

#[test]
fn an_answer_opens_at_its_first_fault_even_before_the_solve_ends() {
    let mut explorer = Explorer::unsolved();
    std::fs::write(explorer.path("mine.out"), "Alice 7 1 0 1 23 1 5").unwrap();
    explorer.press("c").enter("mine.out").finish_solves();
    explorer
        .shows("worse move: on turn 3")
        .press("esc")
        .shows("turn 2/6")
        .says("(1,5) throws the win away");
}
