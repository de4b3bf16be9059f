//! Markdown tables, and the figures in them.

use std::time::Duration;

use crate::timing::Run;

/// Prints the processor and its load, where the system tells them.
pub fn machine() {
    let read = |path| std::fs::read_to_string(path).unwrap_or_default();
    let (processors, load) = (read("/proc/cpuinfo"), read("/proc/loadavg"));
    let model = processors
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    println!(
        "\n{}, {} threads, load {}",
        model.map_or(std::env::consts::ARCH, |(_, model)| model),
        std::thread::available_parallelism().map_or(1, usize::from),
        load.split_whitespace().next().unwrap_or("unknown"),
    );
}

/// Starts a table. `columns` are separated as in Markdown, and all but the first hold figures.
pub fn table(title: &str, columns: &str) {
    println!(
        "\n## {title}\n\n| {columns} |\n|---|{}",
        "--:|".repeat(columns.matches('|').count())
    );
}

pub fn row(cells: &[String]) -> String {
    format!("| {} |", cells.join(" | "))
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..0.1 => format!("{:.1} ms", seconds * 1e3),
        seconds @ ..1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}

pub fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

/// A run's time, or the cap that stopped it.
pub fn duration(run: &Run) -> String {
    match run.output {
        Some(_) => time(run.time),
        None => format!("over {:.0} s", run.time.as_secs_f64()),
    }
}

pub fn geometric_mean(ratios: impl Iterator<Item = f64>) -> f64 {
    let logarithms: Vec<f64> = ratios.map(f64::ln).collect();
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}
