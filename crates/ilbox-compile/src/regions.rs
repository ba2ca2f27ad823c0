//! The rules for entering and leaving protected blocks and their handlers (ECMA-335 I.12.4.2.8).
//!
//! A handler relies on what the unwinder left in the frame, and a filter runs in another frame
//! altogether, so control may reach their code only through the front door.

use std::cmp::Reverse;
use std::ops::Range;

use ilbox_il::{Handler, HandlerKind};

use crate::Problem;
use crate::error::{Checked, invalid};

/// The most `catch`, `filter`, `finally` and `fault` clauses in one method.
pub const MAX_HANDLERS: usize = 30_000;

/// How deeply protected blocks and handlers may lie inside one another.
pub const MAX_REGION_DEPTH: usize = 1000;

/// What a run of instructions is for. Clauses are given by their index.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Filter,
    Handler(usize),
    Protected { finally_clauses: Vec<usize> },
}

struct Region {
    range: Range<u32>,
    role: Role,
    parent: Option<usize>,
}

/// A method's regions, as a tree.
pub(crate) struct Regions<'body> {
    handlers: &'body [Handler],
    /// Each comes after those around it.
    regions: Vec<Region>,
    /// For each instruction. It is empty if there are no regions.
    innermost: Vec<Option<usize>>,
}

fn encloses(outer: &Range<u32>, inner: &Range<u32>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Every region, outermost first. Clauses that protect the same instructions share one.
fn sorted_regions(handlers: &[Handler], instruction_count: usize) -> Checked<Vec<Region>> {
    let mut regions = Vec::new();
    for (clause, Handler { protected, code, kind, .. }) in handlers.iter().enumerate() {
        let mut add = |range: Range<u32>, role| regions.push(Region { range, role, parent: None });
        let finally_clauses = if *kind == HandlerKind::Finally { vec![clause] } else { Vec::new() };
        add(protected.clone(), Role::Protected { finally_clauses });
        add(code.clone(), Role::Handler(clause));
        let mut start = code.start;
        if let HandlerKind::Filter(filter) = *kind {
            add(filter..code.start, Role::Filter);
            start = filter;
        }
        if protected.start < code.end && start < protected.end {
            return invalid("a handler overlaps the block that it protects");
        }
    }
    if regions.iter().any(|region| region.range.is_empty() || region.range.end as usize > instruction_count) {
        return invalid("a `.try` block, filter or handler is empty or ends before it starts");
    }
    let span = |region: &Region| (region.range.start, Reverse(region.range.end));
    regions.sort_by(|a, b| (span(a), &a.role).cmp(&(span(b), &b.role)));
    regions.dedup_by(|later, kept| match (&mut later.role, &mut kept.role) {
        (Role::Protected { finally_clauses: more }, Role::Protected { finally_clauses })
            if later.range == kept.range =>
        {
            finally_clauses.append(more);
            true
        }
        _ => false,
    });
    Ok(regions)
}

impl<'body> Regions<'body> {
    pub fn new(handlers: &'body [Handler], instruction_count: usize) -> Checked<Self> {
        if handlers.len() > MAX_HANDLERS {
            let what = "the number of handlers in this method";
            return Err(Problem::Limit { what, limit: MAX_HANDLERS });
        }
        let mut regions = sorted_regions(handlers, instruction_count)?;
        let (mut innermost, mut open, mut next) = (Vec::new(), Vec::<usize>::new(), 0);
        for instruction in (0..instruction_count as u32).take_while(|_| !handlers.is_empty()) {
            while open.pop_if(|&mut last| regions[last].range.end <= instruction).is_some() {}
            while regions.get(next).is_some_and(|region| region.range.start == instruction) {
                regions[next].parent = open.last().copied();
                check_nesting(&regions, &open, &regions[next], handlers)?;
                open.push(next);
                next += 1;
            }
            innermost.push(open.last().copied());
        }
        Ok(Self { handlers, regions, innermost })
    }

    /// The regions that hold an instruction, innermost first.
    fn around(&self, instruction: u32) -> impl Iterator<Item = &Region> {
        let first = self.innermost.get(instruction as usize).copied().flatten();
        std::iter::successors(first, |&index| self.regions[index].parent).map(|index| &self.regions[index])
    }

    /// The regions that control gets out of on its way, innermost first.
    pub fn left(&self, from: u32, to: u32) -> impl Iterator<Item = &Role> {
        self.around(from).take_while(move |region| !region.range.contains(&to)).map(|region| &region.role)
    }

    /// Where a region starts or ends.
    pub fn boundaries(&self) -> impl Iterator<Item = u32> {
        self.regions.iter().flat_map(|region| [region.range.start, region.range.end])
    }

    pub fn is_in_filter(&self, instruction: u32) -> bool {
        self.around(instruction).next().is_some_and(|region| region.role == Role::Filter)
    }

    /// Whether the instruction lies in no block, filter or handler.
    pub fn is_unprotected(&self, instruction: u32) -> bool {
        self.around(instruction).next().is_none()
    }

    pub fn starts_handler(&self, instruction: u32) -> bool {
        let mut starting = self.around(instruction).take_while(|region| region.range.start == instruction);
        starting.any(|region| matches!(region.role, Role::Handler(_)))
    }

    /// The innermost handler whose code holds the instruction, among those that `wanted` accepts.
    pub fn handler_around(&self, instruction: u32, wanted: impl Fn(&HandlerKind) -> bool) -> Option<usize> {
        self.around(instruction).find_map(|region| match region.role {
            Role::Handler(clause) if wanted(&self.handlers[clause].kind) => Some(clause),
            _ => None,
        })
    }

    /// Checks the way into the method, which is an edge from outside every region.
    pub fn check_entry(&self) -> Checked {
        self.check_leave(u32::MAX, 0)
    }

    /// Checks a branch, or a fall from one instruction to the next.
    pub fn check_branch(&self, from: u32, to: u32) -> Checked {
        self.check_leave(from, to)?;
        if self.left(from, to).next().is_some() {
            return invalid("control can only get out of a `.try` block or a `catch` with `leave`");
        }
        Ok(())
    }

    pub fn check_leave(&self, from: u32, to: u32) -> Checked {
        let entered = || self.left(to, from);
        if self.left(from, to).chain(entered()).any(|role| *role == Role::Filter) {
            return invalid("control cannot jump into or out of a filter");
        }
        if entered().any(|role| matches!(role, Role::Handler(_))) {
            return invalid("only an exception or a `leave` can start a handler");
        }
        let is_cleanup = |role: &Role| {
            matches!(*role, Role::Handler(clause)
                if matches!(self.handlers[clause].kind, HandlerKind::Finally | HandlerKind::Fault))
        };
        if self.left(from, to).any(is_cleanup) {
            return invalid("a `finally` or `fault` handler must end with `endfinally`");
        }
        Ok(())
    }
}

/// Checks a region against those that are open where it starts, which are given outermost first.
fn check_nesting(regions: &[Region], open: &[usize], region: &Region, handlers: &[Handler]) -> Checked {
    if open.len() == MAX_REGION_DEPTH {
        let what = "the depth of `.try` blocks and handlers";
        return Err(Problem::Limit { what, limit: MAX_REGION_DEPTH });
    }
    let mut around = open.iter().rev().map(|&index| &regions[index]).peekable();
    match around.peek() {
        Some(parent) if parent.role == Role::Filter => {
            return invalid("a filter cannot contain a `.try` block");
        }
        Some(parent) if !encloses(&parent.range, &region.range) => {
            return invalid("two `.try` blocks or handlers overlap without one lying inside the other");
        }
        _ => {}
    }
    // Otherwise an exception could lead into the middle of the outer handler.
    if let Role::Handler(clause) = region.role
        && let Some(outer) = around.find(|outer| matches!(outer.role, Role::Handler(_)))
        && !encloses(&outer.range, &handlers[clause].protected)
    {
        return invalid("a handler lies inside another, but the block that it protects does not");
    }
    Ok(())
}
