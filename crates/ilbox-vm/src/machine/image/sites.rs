//! Counting what each instruction allocates, and on whose behalf.

use std::ptr::NonNull;
use std::rc::Rc;

use ilbox_compile::{Site, SiteId, SiteKind};
use ilbox_heap::{Heap, Shape};
use ilbox_types::{MethodId, TypeId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Image;
use crate::Attribution;
use crate::fault::Faulty;
use crate::machine::thread::{Bits, Stack};

/// The most frames in one call path.
pub const MAX_CALLERS: usize = 128;

/// The most call paths. Past it, allocations are traced only to the program's line.
pub const MAX_CALL_PATHS: usize = 1 << 17;

/// Methods, innermost first. The index of the IL instruction is given for the user's last call, and under
/// [`Attribution::CallLines`] for the innermost call that each of the user's methods makes. Any other has
/// [`SiteCount::NO_INSTRUCTION`]. The user's last call is never left out, though frames between it and the innermost
/// may be.
pub type Callers = Rc<[(MethodId, u32)]>;

/// What one site has allocated.
#[derive(Clone, Debug)]
pub struct SiteCount {
    /// The instruction and the type.
    pub site: Site,
    /// The calls that led to it, as far as [`Attribution`] asks. Each path makes a site of its own.
    pub callers: Option<Callers>,
    /// How many objects.
    pub objects: u64,
    /// Their sizes together, headers included.
    pub bytes: u64,
}

impl SiteCount {
    /// Of the frames between the user's line and the method that allocates, so many of the outermost are kept, and
    /// one more to tell a longer path by.
    pub const MAX_LIBRARY_CALLS: usize = 12;

    /// In [`Callers`], for an instruction that is not recorded.
    pub const NO_INSTRUCTION: u32 = u32::MAX;
}

/// The sites that chains of calls have been counted at lately.
#[derive(Default)]
pub struct Attributed {
    sites: FxHashMap<Box<[u64]>, SiteId>,
    /// In all their keys.
    words: usize,
    /// Room to make one in.
    key: Vec<u64>,
}

impl Attributed {
    const MAX_WORDS: usize = 1 << 19;
}

/// Machine code counts in it too, so it never moves.
#[repr(C)]
pub struct SiteRecord {
    pub shape: NonNull<Shape>,
    /// What to ask of the allocation context. For an array it is 0, and the size is worked out each time.
    pub bump_size: u64,
    pub objects: u64,
    /// The sizes of its arrays or strings together.
    pub varying_bytes: u64,
    fixed_size: u64,
    /// The size of the value in each of its boxes.
    pub value_size: u32,
    /// Its objects are counted by who called, which takes a look at the stack.
    is_split: bool,
}

impl SiteRecord {
    #[inline]
    pub fn count(&mut self, length: u32) {
        // SAFETY: shapes live as long as the VM.
        let shape = unsafe { self.shape.as_ref() };
        self.objects += 1;
        if shape.has_length() {
            self.varying_bytes += shape.size(length);
        }
    }
}

impl Image {
    pub fn site_counts(&self) -> impl Iterator<Item = SiteCount> {
        (0..).map_while(|number| self.site_count(number))
    }

    pub fn site_count(&self, number: usize) -> Option<SiteCount> {
        let (&site, record) = (self.symbols.sites.values().get(number)?, self.sites.get(number)?);
        Some(SiteCount {
            site,
            callers: site.path.map(|path| self.paths[path].clone()),
            objects: record.objects,
            bytes: record.objects * record.fixed_size + record.varying_bytes,
        })
    }

    /// A site in `method` at which nothing is ever counted.
    pub fn idle_site(&mut self, method: MethodId) -> Faulty<SiteId> {
        let (instruction, ty) = (SiteCount::NO_INSTRUCTION, TypeId::OBJECT);
        self.linked_site(Site { method, instruction, ty, kind: SiteKind::Object, path: None })
    }

    pub(super) fn link_sites(&mut self) -> Faulty {
        while let Some(&site) = self.symbols.sites.values().get(self.sites.len()) {
            let record = self.site_record(site)?;
            self.sites.push(Box::new(record));
        }
        Ok(())
    }

    fn site_record(&mut self, site: Site) -> Faulty<SiteRecord> {
        let table = self.method_table(site.ty)?;
        // SAFETY: tables live as long as the VM.
        let shape = unsafe { &table.as_ref().shape };
        let fixed_size = if shape.has_length() { 0 } else { shape.size(0) };
        let is_split = match self.attribution {
            Attribution::Instruction => false,
            Attribution::UserLine => !self.types.is_user_code(site.method),
            Attribution::CallStack | Attribution::CallLines => true,
        };
        let bump_size = if shape.fits_bump_path(0) && !is_split { fixed_size } else { Heap::NEVER_BUMPED };
        let value_size = if site.kind == SiteKind::Box { self.types.value_layout(site.ty)?.size } else { 0 };
        Ok(SiteRecord {
            shape: table.cast(),
            bump_size,
            objects: 0,
            varying_bytes: 0,
            fixed_size,
            value_size,
            is_split,
        })
    }

    /// # Safety
    /// `site` is linked.
    #[inline(always)]
    pub unsafe fn site(&mut self, site: SiteId) -> &mut SiteRecord {
        // SAFETY: linking gave it a record.
        unsafe { self.sites.get_unchecked_mut(usize::from(site)) }
    }

    pub fn site_record_of(&self, site: SiteId) -> *const SiteRecord {
        &raw const *self.sites[usize::from(site)]
    }

    /// The site at which the running instruction allocates a type that only now is known.
    pub fn site_here(&mut self, ty: TypeId, stack: &Stack) -> Faulty<SiteId> {
        let key = (stack.next.word().bits(), ty);
        if let Some(&site) = self.sites_here.get(&key) {
            return Ok(site);
        }
        // A site is kept for good, so its type must be known to have a table first.
        self.method_table(ty)?;
        let (method, instruction) = self.instruction(stack.running());
        let is_block = self.types.has_isa(ty);
        let kind = if self.types.is_value_type(ty) && !is_block { SiteKind::Box } else { SiteKind::Object };
        let site = self.linked_site(Site { method, instruction, ty, kind, path: None })?;
        Ok(*self.sites_here.entry(key).or_insert(site))
    }

    /// The site to count an allocation at, given who is calling now.
    #[inline]
    pub fn attribute(&mut self, id: SiteId, stack: &Stack) -> Faulty<SiteId> {
        if !self.sites[usize::from(id)].is_split {
            return Ok(id);
        }
        let mut key = std::mem::take(&mut self.attributed.key);
        self.deciding_calls(id, stack, &mut key);
        let site =
            self.attributed.sites.get(&key[..]).copied().map_or_else(|| self.split_site(id, stack, &key), Ok);
        self.attributed.key = key;
        site
    }

    /// The site, and where each caller that [`Self::callers_of`] looks at will go on.
    #[inline(always)]
    fn deciding_calls(&self, id: SiteId, stack: &Stack, key: &mut Vec<u64>) {
        let calls = stack.calls();
        let least = if self.attribution.keeps_stacks() { MAX_CALLERS } else { 0 };
        let mut has_user = calls.last().is_none_or(|call| self.is_users(call.callee));
        key.clear();
        key.push(id.0.into());
        for [caller, call] in calls.array_windows().rev() {
            if has_user && key.len() > least {
                break;
            }
            key.push(call.after_current().word().bits());
            has_user |= self.is_users(caller.callee);
        }
    }

    #[cold]
    fn split_site(&mut self, id: SiteId, stack: &Stack, key: &[u64]) -> Faulty<SiteId> {
        let had_room = self.has_room_for_paths();
        let callers = self.callers_of(self.symbols.sites[id].method, stack);
        let path = Some(self.paths.intern(callers));
        let site = self.linked_site(Site { path, ..self.symbols.sites[id] })?;
        self.attributed.words += key.len();
        if self.attributed.words > Attributed::MAX_WORDS || had_room != self.has_room_for_paths() {
            self.attributed = Attributed::default();
        } else {
            self.attributed.sites.insert(key.into(), site);
        }
        Ok(site)
    }

    fn has_room_for_paths(&self) -> bool {
        self.paths.values().len() < MAX_CALL_PATHS
    }

    fn callers_of(&self, allocator: MethodId, stack: &Stack) -> Callers {
        let frames = || stack.activations().skip(1).map(|frame| self.instruction(frame));
        let is_users = |&(method, _): &(MethodId, u32)| self.types.is_user_code(method);
        let user =
            (!self.types.is_user_code(allocator)).then(|| frames().enumerate().find(|(_, it)| is_users(it)));
        let (depth, user) = user.flatten().unzip();
        let has_room = self.has_room_for_paths();
        let innermost = if has_room && self.attribution.keeps_stacks() { MAX_CALLERS } else { 0 };
        // The built-in library's private methods mean nothing to its user.
        let is_foreign = |method| self.types.is_foreign(method);
        let between = |depth| frames().take(depth).map(|(method, _)| method).chain([allocator]);
        let outermost = match depth {
            Some(depth) if has_room && between(depth).any(is_foreign) => {
                depth.saturating_sub(SiteCount::MAX_LIBRARY_CALLS + 1)..depth + 1
            }
            Some(depth) if innermost > 0 => depth..depth + 1,
            _ if innermost > 0 => 0..0,
            _ => return user.into_iter().collect(),
        };
        let kept = frames().enumerate().take(innermost.max(outermost.end));
        let kept = kept.filter(|(level, _)| *level < innermost || outermost.contains(level));
        // With every line in it, a recursion from two places would have a path for each of its calls.
        let mut with_lines = FxHashSet::default();
        let keeps_lines = self.attribution == Attribution::CallLines;
        let recorded = |(level, frame): (usize, (MethodId, u32))| {
            let is_innermost = keeps_lines && is_users(&frame) && with_lines.insert(frame.0);
            if is_innermost || Some(level) == depth { frame } else { (frame.0, SiteCount::NO_INSTRUCTION) }
        };
        kept.map(recorded).collect()
    }

    fn linked_site(&mut self, site: Site) -> Faulty<SiteId> {
        let id = self.symbols.sites.intern(site);
        self.link_sites().map(|()| id)
    }
}
