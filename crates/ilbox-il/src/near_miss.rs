//! Guesses what a mistyped name was meant to be.

/// The few candidates that are close enough to `typed` to suggest, nearest first.
pub fn near_misses<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    const MOST_SUGGESTIONS: usize = 3;
    // Comparing is quadratic, and nobody types a longer name by hand.
    const LONGEST_NAME: usize = 200;

    if typed.len() > LONGEST_NAME {
        return Vec::new();
    }
    let folded = typed.to_lowercase();
    let tolerance = (typed.len() / 3).clamp(1, 3);
    let mut near: Vec<(usize, &str)> = candidates
        .into_iter()
        .filter(|candidate| *candidate != typed && candidate.len().abs_diff(typed.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&folded, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .collect();
    near.sort_unstable();
    near.dedup();
    near.into_iter().take(MOST_SUGGESTIONS).map(|(_, candidate)| candidate).collect()
}

#[cfg(test)]
mod tests {
    use super::near_misses;

    #[test]
    fn ranks_swaps_and_case_above_other_edits() {
        assert_eq!(near_misses("ldlco", ["ldarg", "ldloc", "stloc"]), ["ldloc"]);
        assert_eq!(near_misses("writeline", ["WriteLines", "WriteLine"]), ["WriteLine", "WriteLines"]);
        assert!(near_misses("box", ["switch"]).is_empty());
    }
}
