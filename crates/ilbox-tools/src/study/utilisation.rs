//! Minimum mutator utilisation (Cheng and Blelloch, 2001): for a window of a given length, the least share of it that
//! the program has to itself, wherever in the run it lies. Many short pauses in a row show in it as one long one would.

use std::ops::Range;
use std::time::Duration;

const WINDOWS_PER_DECADE: f64 = 6.0;
const SHORTEST_WINDOW: f64 = 1e-6;

/// The pauses are in order, and lie within the run.
pub(super) fn curve(pauses: &[Range<Duration>], run: Duration) -> Vec<(Duration, f64)> {
    let window = |step: u8| {
        Duration::from_secs_f64(SHORTEST_WINDOW * 10f64.powf(f64::from(step) / WINDOWS_PER_DECADE))
    };
    let windows = (0..).map(window).take_while(|&window| window < run).chain((!run.is_zero()).then_some(run));
    windows.map(|window| (window, 1.0 - most_paused(pauses, window, run).div_duration_f64(window))).collect()
}

/// The worst window starts where a pause does, unless that would take it past the end.
fn most_paused(pauses: &[Range<Duration>], window: Duration, run: Duration) -> Duration {
    let starts = || pauses.iter().map(|pause| pause.start.min(run - window));
    let (until_start, until_end) =
        (paused_until(pauses, starts()), paused_until(pauses, starts().map(|it| it + window)));
    until_end.zip(until_start).map(|(end, start)| end - start).max().unwrap_or_default()
}

/// For each of some rising times, how long the program had been paused by then.
fn paused_until(
    mut pauses: &[Range<Duration>],
    times: impl Iterator<Item = Duration>,
) -> impl Iterator<Item = Duration> {
    let mut paused = Duration::ZERO;
    times.map(move |time| {
        while let Some((over, later)) = pauses.split_first().filter(|(first, _)| first.end <= time) {
            (paused, pauses) = (paused + (over.end - over.start), later);
        }
        paused + pauses.first().map_or(Duration::ZERO, |going_on| time.saturating_sub(going_on.start))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_window_is_the_worst_of_all_that_there_are() {
        let pauses = [3..5, 6..7, 20..26, 27..28, 29..33, 38..40];
        let timed = pauses.clone().map(|it| Duration::from_secs(it.start)..Duration::from_secs(it.end));
        for window in 1..=40 {
            let paused_from =
                |start| (start..start + window).filter(|at| pauses.iter().any(|it| it.contains(at))).count();
            let worst = (0..=40 - window).map(paused_from).max().unwrap() as u64;
            assert_eq!(
                most_paused(&timed, Duration::from_secs(window), Duration::from_secs(40)).as_secs(),
                worst
            );
        }
        let curve = curve(&timed, Duration::from_secs(40));
        assert_eq!((curve[0].1, curve[curve.len() - 1]), (0.0, (Duration::from_secs(40), 0.6)));
    }
}
