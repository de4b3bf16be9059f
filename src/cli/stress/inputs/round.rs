//! The round of inputs that a stress test of either game goes through, which starts with the edge cases.

/// The kinds of input repeat after so many runs. The hardest come last, because a fault is easier to understand on a
/// small input.
pub const ROUND: u64 = 200;

/// The edge case with this index in a table, whose lines are `NAME: INPUT` with `/` for a line end of the input.
pub fn edge(table: &str, index: u64) -> Option<(String, String)> {
    let mut edges = table.lines().filter_map(|line| line.split_once(": "));
    let (name, input) = edges.nth(index.try_into().ok()?)?;
    Some((name.trim().to_owned(), input.replace('/', "\n")))
}
