//! Zones: `.try` blocks, filters and handlers, and the rules for entering and leaving them (ECMA-335 I.12.4.2.8).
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

/// How deeply zones may lie inside one another.
pub const MAX_ZONE_DEPTH: usize = 1000;

/// What a run of instructions is for. Clauses are given by their index.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Filter,
    Handler(usize),
    Protected { finally_clauses: Vec<usize> },
}

struct Zone {
    range: Range<u32>,
    role: Role,
    parent: Option<usize>,
}

/// A method's zones, as a tree.
pub(crate) struct Zones<'body> {
    handlers: &'body [Handler],
    /// Each comes after those around it.
    zones: Vec<Zone>,
    /// For each instruction. It is empty if there are no zones.
    innermost: Vec<Option<usize>>,
}

fn encloses(outer: &Range<u32>, inner: &Range<u32>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Every zone, outermost first. Clauses that protect the same instructions share one.
fn sorted_zones(handlers: &[Handler], instruction_count: usize) -> Checked<Vec<Zone>> {
    let mut zones = Vec::new();
    for (clause, Handler { protected, code, kind, .. }) in handlers.iter().enumerate() {
        let mut add = |range: Range<u32>, role| zones.push(Zone { range, role, parent: None });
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
    if zones.iter().any(|zone| zone.range.is_empty() || zone.range.end as usize > instruction_count) {
        return invalid("a `.try` block, filter or handler is empty or ends before it starts");
    }
    let span = |zone: &Zone| (zone.range.start, Reverse(zone.range.end));
    zones.sort_by(|a, b| (span(a), &a.role).cmp(&(span(b), &b.role)));
    zones.dedup_by(|later, kept| match (&mut later.role, &mut kept.role) {
        (Role::Protected { finally_clauses: more }, Role::Protected { finally_clauses })
            if later.range == kept.range =>
        {
            finally_clauses.append(more);
            true
        }
        _ => false,
    });
    Ok(zones)
}

impl<'body> Zones<'body> {
    pub fn new(handlers: &'body [Handler], instruction_count: usize) -> Checked<Self> {
        if handlers.len() > MAX_HANDLERS {
            let what = "the number of handlers in this method";
            return Err(Problem::Limit { what, limit: MAX_HANDLERS });
        }
        let mut zones = sorted_zones(handlers, instruction_count)?;
        let (mut innermost, mut open, mut next) = (Vec::new(), Vec::<usize>::new(), 0);
        for instruction in (0..instruction_count as u32).take_while(|_| !handlers.is_empty()) {
            while open.pop_if(|&mut last| zones[last].range.end <= instruction).is_some() {}
            while zones.get(next).is_some_and(|zone| zone.range.start == instruction) {
                zones[next].parent = open.last().copied();
                check_nesting(&zones, &open, &zones[next], handlers)?;
                open.push(next);
                next += 1;
            }
            innermost.push(open.last().copied());
        }
        Ok(Self { handlers, zones, innermost })
    }

    /// The zones that hold an instruction, innermost first.
    fn around(&self, instruction: u32) -> impl Iterator<Item = &Zone> {
        let first = self.innermost.get(instruction as usize).copied().flatten();
        std::iter::successors(first, |&index| self.zones[index].parent).map(|index| &self.zones[index])
    }

    /// The zones that control gets out of on its way, innermost first.
    pub fn left(&self, from: u32, to: u32) -> impl Iterator<Item = &Role> {
        self.around(from).take_while(move |zone| !zone.range.contains(&to)).map(|zone| &zone.role)
    }

    /// Where a zone starts or ends.
    pub fn boundaries(&self) -> impl Iterator<Item = u32> {
        self.zones.iter().flat_map(|zone| [zone.range.start, zone.range.end])
    }

    pub fn is_in_filter(&self, instruction: u32) -> bool {
        self.around(instruction).next().is_some_and(|zone| zone.role == Role::Filter)
    }

    /// Whether the instruction lies in no zone.
    pub fn is_unprotected(&self, instruction: u32) -> bool {
        self.around(instruction).next().is_none()
    }

    pub fn starts_handler(&self, instruction: u32) -> bool {
        let mut starting = self.around(instruction).take_while(|zone| zone.range.start == instruction);
        starting.any(|zone| matches!(zone.role, Role::Handler(_)))
    }

    /// The innermost handler whose code holds the instruction, among those that `wanted` accepts.
    pub fn handler_around(&self, instruction: u32, wanted: impl Fn(&HandlerKind) -> bool) -> Option<usize> {
        self.around(instruction).find_map(|zone| match zone.role {
            Role::Handler(clause) if wanted(&self.handlers[clause].kind) => Some(clause),
            _ => None,
        })
    }

    /// Checks the way into the method, which is an edge from outside every zone.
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

/// Checks a zone against those that are open where it starts, which are given outermost first.
fn check_nesting(zones: &[Zone], open: &[usize], zone: &Zone, handlers: &[Handler]) -> Checked {
    if open.len() == MAX_ZONE_DEPTH {
        let what = "the depth of `.try` blocks and handlers";
        return Err(Problem::Limit { what, limit: MAX_ZONE_DEPTH });
    }
    let mut around = open.iter().rev().map(|&index| &zones[index]).peekable();
    match around.peek() {
        Some(parent) if parent.role == Role::Filter => {
            return invalid("a filter cannot contain a `.try` block");
        }
        Some(parent) if !encloses(&parent.range, &zone.range) => {
            return invalid("two `.try` blocks or handlers overlap without one lying inside the other");
        }
        _ => {}
    }
    // Otherwise an exception could lead into the middle of the outer handler.
    if let Role::Handler(clause) = zone.role
        && let Some(outer) = around.find(|outer| matches!(outer.role, Role::Handler(_)))
        && !encloses(&outer.range, &handlers[clause].protected)
    {
        return invalid("a handler lies inside another, but the block that it protects does not");
    }
    Ok(())
}
