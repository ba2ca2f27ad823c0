//! Why a replay has fewer steps than were asked for.

use std::fmt;

use crate::trace::records::Effort;

/// Each step looks for roots in every frame, and some search the whole heap for paths. This is some seconds of that.
const MAX_EFFORT: u64 = 600_000_000;

/// What ended a replay before its window, the run and [`MAX_STEPS`](super::MAX_STEPS) did. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EarlyEnd {
    /// Looking for roots in the frames took too long.
    DeepStack,
    /// Finding the paths from the roots took too long.
    LargeHeap,
    /// The next step would have made the page too large.
    FullPage,
}

impl EarlyEnd {
    /// If the effort is too much, what most of it went into.
    pub(super) fn after(Effort { stack, heap }: Effort) -> Option<Self> {
        (stack + heap > MAX_EFFORT).then_some(if stack > heap { Self::DeepStack } else { Self::LargeHeap })
    }
}

impl fmt::Display for EarlyEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Self::DeepStack => "finding roots in so deep a stack takes too long",
            Self::LargeHeap => "finding paths in so large a heap takes too long",
            Self::FullPage => "the page has no room for more steps",
        };
        write!(f, "The replay ends early, because {reason}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_much_effort_is_put_down_to_its_larger_part() {
        let after = |stack, heap| EarlyEnd::after(Effort { stack, heap });
        assert_eq!(after(MAX_EFFORT, 0), None);
        assert_eq!(after(MAX_EFFORT, 1), Some(EarlyEnd::DeepStack));
        assert_eq!(after(1, MAX_EFFORT), Some(EarlyEnd::LargeHeap));
    }
}
