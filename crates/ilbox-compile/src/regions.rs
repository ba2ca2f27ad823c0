//! The rules for entering and leaving protected blocks and their handlers (ECMA-335 I.12.4.2.8).
//!
//! A handler relies on what the unwinder left in the frame, and a filter runs in another frame
//! altogether, so control may reach their code only through the front door.

use std::ops::Range;

use ilbox_il::{Handler, HandlerKind};

use crate::Problem;
use crate::error::{Checked, invalid};

/// The most `catch`, `filter`, `finally` and `fault` clauses in one method.
pub const MAX_HANDLERS: usize = 2000;

pub(crate) struct Regions<'body> {
    handlers: &'body [Handler],
    filters: Vec<Range<u32>>,
}

fn filter_of(handler: &Handler) -> Option<Range<u32>> {
    match handler.kind {
        HandlerKind::Filter(start) => Some(start..handler.code.start),
        _ => None,
    }
}

fn encloses(outer: &Range<u32>, inner: &Range<u32>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

fn overlap(a: &Range<u32>, b: &Range<u32>) -> bool {
    a.start < b.end && b.start < a.end
}

/// A handler's code, with its filter.
fn extent(handler: &Handler) -> Range<u32> {
    filter_of(handler).map_or(handler.code.start, |filter| filter.start)..handler.code.end
}

impl<'body> Regions<'body> {
    pub fn new(handlers: &'body [Handler], instruction_count: usize) -> Checked<Self> {
        if handlers.len() > MAX_HANDLERS {
            return Err(Problem::Limit {
                what: "the number of handlers in this method",
                limit: MAX_HANDLERS,
            });
        }
        let regions = Self { handlers, filters: handlers.iter().filter_map(filter_of).collect() };
        for (index, handler) in handlers.iter().enumerate() {
            let ranges = [Some(handler.protected.clone()), Some(handler.code.clone()), filter_of(handler)];
            if ranges
                .into_iter()
                .flatten()
                .any(|range| range.is_empty() || range.end as usize > instruction_count)
            {
                return invalid("a `.try` block, filter or handler is empty or ends before it starts");
            }
            if overlap(&handler.protected, &extent(handler)) {
                return invalid("a handler overlaps the block that it protects");
            }
            if regions.is_in_filter(handler.protected.start) || regions.is_in_filter(handler.code.start) {
                return invalid("a filter cannot contain a `.try` block");
            }
            for (other_index, other) in handlers.iter().enumerate() {
                let (own, theirs) = (extent(handler), extent(other));
                let lies_inside = encloses(&other.code, &own);
                let is_nested = if lies_inside {
                    encloses(&other.code, &handler.protected)
                } else {
                    !overlap(&own, &theirs) || encloses(&handler.code, &theirs)
                };
                if index != other_index && !is_nested {
                    return invalid("two handlers overlap without one lying inside the other");
                }
            }
        }
        Ok(regions)
    }

    /// Where a region starts or ends.
    pub fn boundaries(&self) -> impl Iterator<Item = u32> {
        self.handlers.iter().flat_map(|handler| {
            let (protected, code) = (&handler.protected, &handler.code);
            [protected.start, protected.end, extent(handler).start, code.start, code.end]
        })
    }

    pub fn is_in_filter(&self, instruction: u32) -> bool {
        self.filters.iter().any(|filter| filter.contains(&instruction))
    }

    /// Whether the instruction lies in no block, filter or handler.
    pub fn is_unprotected(&self, instruction: u32) -> bool {
        let holds = |handler: &Handler| {
            handler.protected.contains(&instruction) || extent(handler).contains(&instruction)
        };
        !self.handlers.iter().any(holds)
    }

    /// The innermost handler whose code holds the instruction, among those that `wanted` accepts.
    pub fn handler_around(&self, instruction: u32, wanted: impl Fn(&HandlerKind) -> bool) -> Option<usize> {
        let around = self.handlers.iter().enumerate();
        let around =
            around.filter(|(_, handler)| handler.code.contains(&instruction) && wanted(&handler.kind));
        around.min_by_key(|(_, handler)| handler.code.len()).map(|(index, _)| index)
    }

    /// Checks a branch, or a fall from one instruction to the next.
    pub fn check_branch(&self, from: u32, to: u32) -> Checked {
        self.check_leave(from, to)?;
        let leaves = |range: &Range<u32>| range.contains(&from) && !range.contains(&to);
        if self.handlers.iter().any(|handler| leaves(&handler.protected) || leaves(&handler.code)) {
            return invalid("control can only get out of a `.try` block or a `catch` with `leave`");
        }
        Ok(())
    }

    pub fn check_leave(&self, from: u32, to: u32) -> Checked {
        if self.filters.iter().any(|filter| filter.contains(&from) != filter.contains(&to)) {
            return invalid("control cannot jump into or out of a filter");
        }
        for handler in self.handlers {
            match (handler.code.contains(&from), handler.code.contains(&to)) {
                (false, true) => return invalid("only an exception or a `leave` can start a handler"),
                (true, false) if matches!(handler.kind, HandlerKind::Finally | HandlerKind::Fault) => {
                    return invalid("a `finally` or `fault` handler must end with `endfinally`");
                }
                _ => {}
            }
        }
        Ok(())
    }
}
