//! Compiles methods on first use, and is the only source of pointers into their code.

use std::cell::OnceCell;
use std::ptr::NonNull;

use ilbox_compile::{CalleeId, Contents, Jump, Linkage, Root, Slot, Verified};
use ilbox_dotnet::PLUG_NAMESPACE;
use ilbox_heap::{Address, Heap, Word};
use ilbox_il::KnownMethod;
use ilbox_types::{MethodId, TypeId};

use super::{ClassState, Image};
use crate::fault::{Fault, Faulty};
use crate::machine::interpret::LinkedOp;
use crate::machine::thread::{Activation, Bits, Slots};

/// Verified code, and its ops as the loop reads them.
pub(super) struct LinkedCode {
    code: Verified,
    ops: Vec<LinkedOp>,
    is_users: bool,
    variable_words: OnceCell<Vec<(u32, usize)>>,
}

impl LinkedCode {
    fn start_at(&self, op: u32) -> NonNull<LinkedOp> {
        NonNull::from(&self.ops[op as usize..]).cast()
    }
}

/// Points into a [`LinkedCode`], which the image keeps for as long as the VM lives. Each starts out from this file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Cursor(*const LinkedOp);

impl Cursor {
    /// Where the first frame returns to.
    pub const HALT: Self = Self(&LinkedOp::HALT);

    #[inline(always)]
    pub fn moved(self, ops: isize) -> Self {
        Self(self.0.wrapping_offset(ops))
    }

    #[inline(always)]
    pub fn jumped(self, Jump(bytes): Jump) -> Self {
        Self(self.0.wrapping_byte_offset(bytes as isize))
    }

    /// # Safety
    /// It has moved only as its code's own ops say.
    #[inline(always)]
    pub unsafe fn linked<'code>(self) -> &'code LinkedOp {
        // SAFETY: no verified op jumps out of its code or falls off the end, and code is never freed or changed.
        unsafe { &*self.0 }
    }
}

/// A slot holds one while a `finally` runs, to say where to go on.
impl Bits for Cursor {
    #[inline(always)]
    fn word(self) -> Word {
        Address::of(self.0).into()
    }
}

/// Where a compiled method is entered, and which slots start as zeros.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    start: NonNull<LinkedOp>,
    callee: CalleeId,
    locals_start: Slot,
    local_slots: u16,
}

impl Entry {
    /// Locals are zeroed this many at a time, which for most methods is all of them.
    const ZEROED_AT_ONCE: usize = 4;

    #[inline(always)]
    pub fn callee(&self) -> CalleeId {
        self.callee
    }

    pub fn argument_slots(&self) -> usize {
        self.locals_start.0.into()
    }

    /// Zeroes the locals, and gives the first op.
    ///
    /// # Safety
    /// `frame` starts below the stack's limit, and nothing above its arguments is live.
    #[inline(always)]
    pub unsafe fn begin(&self, frame: Slots) -> Cursor {
        let (locals, mut zeroed) = (frame.from(self.locals_start).address(Slot(0)).cast::<Word>(), 0);
        while zeroed < usize::from(self.local_slots) {
            // SAFETY: the slack above the limit holds any frame, and a few slots more. Volatile, or the loop
            // becomes a call of `memset`, which costs more for so few bytes.
            (0..Self::ZEROED_AT_ONCE)
                .for_each(|slot| unsafe { locals.add(zeroed + slot).write_volatile(Word::NULL) });
            zeroed += Self::ZEROED_AT_ONCE;
        }
        Cursor(self.start.as_ptr())
    }
}

impl Image {
    /// A callee's entry, if it has been compiled.
    ///
    /// # Safety
    /// `callee` is linked.
    #[inline(always)]
    pub unsafe fn compiled(&self, callee: CalleeId) -> Option<&Entry> {
        // SAFETY: linking gave it a record.
        unsafe { self.entries.get_unchecked(usize::from(callee)) }.as_ref()
    }

    pub fn callee_of(&mut self, method: MethodId) -> CalleeId {
        let callee = self.symbols.callees.intern(method.into());
        self.link_callees();
        callee
    }

    pub(super) fn link_callees(&mut self) {
        self.entries.resize(self.symbols.callees.values().len(), None);
        self.codes.resize_with(self.entries.len(), || None);
    }

    pub fn entry_of_method(&mut self, method: MethodId, heap: &mut Heap) -> Faulty<Entry> {
        let callee = self.callee_of(method);
        self.entry_of(callee, heap)
    }

    /// The entry of a library method through which the VM runs managed code.
    pub fn upcall(&mut self, known: KnownMethod, generic_args: &[TypeId], heap: &mut Heap) -> Faulty<Entry> {
        let method = self.types.upcall(known)?;
        let method = method.ok_or_else(|| Fault::invalid(format!("the class library lacks {known:?}")))?;
        let method = self.types.instantiate_method(method, generic_args)?;
        self.entry_of_method(method, heap)
    }

    /// Verifies, lowers and links the callee, unless that has been done. The heap is for its literals.
    pub fn entry_of(&mut self, id: CalleeId, heap: &mut Heap) -> Faulty<Entry> {
        if let Some(entry) = self.entries[usize::from(id)] {
            return Ok(entry);
        }
        if let Some(error) = self.invalid.get(&id) {
            return Err(Fault::Compile(Box::new(error.clone())));
        }
        let callee = self.symbols.callees[id];
        let is_initialized = &|class| self.classes.get(usize::from(class)) == Some(&ClassState::Done);
        let linkage = Linkage { types: &mut self.types, symbols: &mut self.symbols, is_initialized };
        let code = self.compiler.compile(linkage, callee).map_err(|mut errors| {
            Fault::Compile(Box::new(self.invalid.entry(id).or_insert(errors.swap_remove(0)).clone()))
        })?;
        self.link(heap)?;
        let (locals_start, local_slots) = (code.locals_start, code.stack_start.0 - code.locals_start.0);
        let is_users = self.types.is_user_code(code.method);
        self.codes[usize::from(id)] = Some(LinkedCode {
            ops: LinkedOp::all_of(&code),
            code,
            is_users,
            variable_words: OnceCell::new(),
        });
        let entry = Entry { start: self.linked(id).start_at(0), callee: id, locals_start, local_slots };
        Ok(*self.entries[usize::from(id)].insert(entry))
    }

    /// A filter's frame has no variables of its own, so the whole of their room is zeroed.
    pub fn filter_entry(&self, callee: CalleeId, op: u32) -> Entry {
        let local_slots = self.code(callee).stack_start.0;
        Entry { start: self.linked(callee).start_at(op), callee, locals_start: Slot(0), local_slots }
    }

    fn linked(&self, callee: CalleeId) -> &LinkedCode {
        self.codes[usize::from(callee)].as_ref().expect("a method is compiled before it is entered")
    }

    /// The code of a method that has been entered.
    pub fn code(&self, callee: CalleeId) -> &Verified {
        &self.linked(callee).code
    }

    /// Whether a method that has been entered has the user's own lines.
    #[inline]
    pub fn is_users(&self, callee: CalleeId) -> bool {
        self.linked(callee).is_users
    }

    pub fn code_if_called(&self, callee: CalleeId) -> Option<&Verified> {
        Some(&self.codes.get(usize::from(callee))?.as_ref()?.code)
    }

    pub fn all_code(&self) -> impl Iterator<Item = &Verified> {
        self.codes.iter().flatten().map(|linked| &linked.code)
    }

    /// One of a method's ops.
    pub fn cursor(&self, callee: CalleeId, op: u32) -> Cursor {
        Cursor(self.linked(callee).start_at(op).as_ptr())
    }

    /// Where in a method's frame its variables have references or pointers: the offset of each run of them in bytes,
    /// and its words. It is the quickest form to read.
    pub fn variable_words(&self, callee: CalleeId) -> &[(u32, usize)] {
        let LinkedCode { code, variable_words, .. } = self.linked(callee);
        let offsets = |root: &Root| {
            let within = match &root.contents {
                Contents::Struct(layout) => [&*layout.references, &layout.pointers].concat(),
                _ => vec![0],
            };
            let start = u32::from(root.slot.0) * Word::BYTES as u32;
            within.into_iter().map(move |offset| start + offset)
        };
        variable_words.get_or_init(|| {
            let offsets: Vec<_> = code.roots_at(None).flat_map(offsets).collect();
            offsets.chunk_by(|a, b| a + Word::BYTES as u32 == *b).map(|run| (run[0], run.len())).collect()
        })
    }

    /// A frame's code, and the index of the op that it is at.
    pub fn position(&self, activation: Activation) -> (&Verified, u32) {
        let LinkedCode { code, ops, .. } = self.linked(activation.callee);
        // A frame that has just been pushed is before its first op.
        let bytes = activation.op.0.addr().saturating_sub(ops.as_ptr().addr());
        (code, (bytes / size_of::<LinkedOp>()) as u32)
    }

    /// Whether .NET would have a frame for the method. It has none for what its runtime does.
    pub fn is_in_traces(&self, method: MethodId) -> bool {
        let (owner, def) = (self.types.method(method).owner, &self.types.method(method).def);
        let is_runtimes = self.types.is_upcall(method)
            || self.types.library_path(owner).is_some() && self.types.namespace(owner) == PLUG_NAMESPACE;
        def.body.is_some() && !is_runtimes
    }

    /// A frame's method, and the index of the IL instruction that it is at.
    pub fn instruction(&self, activation: Activation) -> (MethodId, u32) {
        let (code, op) = self.position(activation);
        (code.method, code.origins[op as usize])
    }
}
