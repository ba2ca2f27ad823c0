//! Gathers the VM's counts under the program's own instructions, and names them.

use std::cmp::Reverse;

use ilbox_compile::{SiteKind, Verified};
use ilbox_il::{Action, MethodFlags, Operand, Prefix};
use ilbox_types::{MethodId, Standing, TypeId, TypeSystem};
use ilbox_vm::{Location, SiteCount};
use rustc_hash::{FxHashMap, FxHashSet};

use super::calls::Paths;
use super::cause::{explain, explain_in_library, explain_object};
use super::flow::Flow;
use super::lifetimes::Dead;
use super::survival::Survival;
use super::{Amount, Boxing, Site, TypeTotal, inlining};
use crate::program::{FileId, Source};
use crate::run::Ended;

/// A method, and the index of one of its instructions.
type At = (MethodId, u32);

/// A line of IL, and the file and line that it was compiled from.
type Line = (u32, Option<(FileId, u32)>);

/// The innermost instruction that the user wrote, or else the one that allocates.
pub(super) fn responsible(types: &TypeSystem, count: &SiteCount) -> At {
    let own = (count.site.method, count.site.instruction);
    let callers = count.callers.iter().flat_map(|callers| callers.iter().copied());
    std::iter::once(own).chain(callers).find(|&(method, _)| types.is_user_code(method)).unwrap_or(own)
}

/// The assembly that defines a type, or an array's elements.
pub(super) fn type_assembly(types: &TypeSystem, ty: TypeId) -> Option<String> {
    let elements = std::iter::successors(Some(ty), |&ty| Some(types.element_and_rank(ty)?.0));
    types.assembly_name(elements.last()?).map(str::to_owned)
}

pub(super) fn add_alive(sum: &mut Option<Amount>, alive: Option<Amount>) {
    if let Some(alive) = alive {
        sum.get_or_insert_default().add(alive.count, alive.bytes);
    }
}

pub(super) fn by_site(ended: &mut Ended, source: &Source, survival: &Survival) -> Vec<Site> {
    let code = ended.code.iter().map(|code| (code.method, code.clone())).collect();
    let in_loops =
        inlining::into_loops(&mut ended.types, &ended.code.iter().map(|code| code.method).collect());
    let (flows, quotes) = Default::default();
    let mut namer = Namer { types: &mut ended.types, source, code, in_loops, flows, quotes };
    let mut sites = FxHashMap::<(At, MethodId, Option<u32>, TypeId), (Site, Paths, Dead)>::default();
    for (number, count) in ended.sites.iter().enumerate().filter(|(_, count)| count.objects > 0) {
        let at = responsible(namer.types, count);
        // Within a library method, only boxes need telling apart, as each has its own cause.
        let instruction = (count.site.kind == SiteKind::Box).then_some(count.site.instruction);
        let key = (at, count.site.method, instruction, count.site.ty);
        let (site, paths, dead) =
            sites.entry(key).or_insert_with(|| (namer.site(at, count), Paths::default(), Dead::default()));
        survival.lives.iter().filter_map(|lives| lives.by_site.get(number)).for_each(|its| dead.merge(its));
        paths.add(namer.types, count);
        site.count += count.objects;
        site.bytes += count.bytes;
        site.promoted_bytes += survival.promoted_bytes.get(number).unwrap_or(&0);
        let alive = survival.alive.as_ref().map(|alive| alive.get(number).copied().unwrap_or_default());
        add_alive(&mut site.alive, alive);
    }
    let completed = |(site, paths, dead): (Site, Paths, Dead)| {
        let born = Amount { count: site.count, bytes: site.bytes };
        let lifetime = survival.lives.is_some().then(|| dead.summary(born, ended.statistics.bytes));
        Site { library_paths: paths.named(namer.types), lifetime, ..site }
    };
    let mut sites: Vec<_> = sites.into_iter().map(|(key, site)| (key, completed(site))).collect();
    sites.sort_by_cached_key(|(((user, index), method, instruction, ty), site)| {
        let tiebreak = (user.index(), *index, method.index(), *instruction, ty.index());
        (Reverse(site.bytes), site.place.clone(), tiebreak)
    });
    sites.into_iter().map(|(_, site)| site).collect()
}

pub(super) fn by_type(sites: &[Site]) -> Vec<TypeTotal> {
    let mut totals = FxHashMap::<_, TypeTotal>::default();
    for site in sites {
        let total = totals.entry((&site.type_name, &site.type_assembly)).or_default();
        total.type_name.clone_from(&site.type_name);
        total.type_assembly.clone_from(&site.type_assembly);
        total.is_box = site.boxing.is_some();
        total.count += site.count;
        total.bytes += site.bytes;
        total.promoted_bytes += site.promoted_bytes;
        add_alive(&mut total.alive, site.alive);
    }
    let mut totals: Vec<_> = totals.into_values().collect();
    totals.sort_by_cached_key(|it| (Reverse(it.bytes), it.type_name.clone(), it.type_assembly.clone()));
    totals
}

struct Namer<'a> {
    types: &'a mut TypeSystem,
    source: &'a Source,
    code: FxHashMap<MethodId, Verified>,
    /// The methods that .NET might inline into a loop.
    in_loops: FxHashSet<MethodId>,
    flows: FxHashMap<MethodId, Flow>,
    /// One long line can hold every site.
    quotes: FxHashMap<Line, Option<String>>,
}

impl Namer<'_> {
    /// A site with nothing counted yet.
    fn site(&mut self, (method, index): At, count: &SiteCount) -> Site {
        let (location, mut site) = (Location::of(self.types, method, Some(index)), Site::default());
        if !location.in_library {
            site.place = self.source.place(location.position, location.source.as_ref());
            let line =
                (location.position.line, location.source.as_ref().map(|it| (FileId::of(&it.file), it.line)));
            let quote = || self.source.quote(location.position, location.source.as_ref());
            site.source_line = self.quotes.entry(line).or_insert_with(quote).clone();
        }
        // The one body that is generated, and so has no instructions to show, is a delegate's `Invoke`.
        (site.method, site.opcode) = (location.method, location.opcode.unwrap_or("call"));
        let called = self.callee(method, index).filter(|&callee| !self.types.is_user_code(callee));
        if count.site.method != method {
            site.library_call = called.map(|called| self.types.method_name(called));
            site.library_method = Some(self.types.written_name(count.site.method));
        }
        let owners =
            [Some(count.site.method), called].into_iter().flatten().map(|it| self.types.method(it).owner);
        site.in_linq = owners.into_iter().any(|ty| {
            self.types.standing(ty) == Standing::BuiltIn && self.types.namespace(ty) == "System.Linq"
        });
        site.type_name = self.types.type_name(count.site.ty);
        site.assembly = self.types.assembly_name(self.types.method(method).owner).map(str::to_owned);
        site.type_assembly = type_assembly(self.types, count.site.ty);
        site.boxing = (count.site.kind == SiteKind::Box).then(|| self.boxing(count, called));
        site.explanation = explain_object(self.types, count.site.method, count.site.ty);
        site
    }

    fn callee(&mut self, method: MethodId, index: u32) -> Option<MethodId> {
        let method = self.types.method(method).clone();
        let (call, before) = method.def.body.as_ref()?.instructions.get(..=index as usize)?.split_last()?;
        let Operand::Method(callee) = &call.operand else { return None };
        let callee = self.types.resolve_method(callee, &method.context).ok()?;
        let own = before
            .last()
            .filter(|it| it.opcode.action() == Action::Prefix(Prefix::Constrained))
            .and_then(|prefix| {
                let Operand::Type(ty) = &prefix.operand else { return None };
                let ty = self.types.resolve_type(ty, &method.context).ok()?;
                let def = &self.types.method(callee).def;
                let is_dispatched = def.flags.contains(MethodFlags::VIRTUAL) && def.sig.has_this;
                let is_member = self.types.is_assignable(ty, self.types.method(callee).owner);
                (is_dispatched && is_member).then(|| self.types.resolve_override(ty, callee).ok())?
            });
        own.or(Some(callee))
    }

    fn boxing(&mut self, count: &SiteCount, called: Option<MethodId>) -> Boxing {
        let ilbox_compile::Site { method, instruction, ty, .. } = count.site;
        let payload = self.types.value_layout(ty).map_or(0, |layout| layout.size.into());
        let new_flow = || {
            let flow = Flow::of(self.types.method(method), self.code.remove(&method));
            if self.in_loops.contains(&method) { flow.within_loop() } else { flow }
        };
        let (flow, index) = (self.flows.entry(method).or_insert_with(new_flow), instruction as usize);
        let (cause, removed_by) = if !self.types.is_trusted(self.types.method(method).owner) {
            explain(self.types, flow, index, ty)
        } else {
            // The tiers were measured on a program's IL. A class library is precompiled, or is not .NET's at all.
            (explain_in_library(self.types, flow, index, method, called, ty), None)
        };
        Boxing { payload, overhead: count.bytes / count.objects - payload, cause, removed_by }
    }
}
