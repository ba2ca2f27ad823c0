//! Compiles methods on first use, and gives each new symbol its run-time record.

use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::Arc;

use ilbox_compile::{CalleeId, CompileError, Linkage, PathId, Table, Verified};
use ilbox_heap::ObjectRef;
use ilbox_types::{FieldId, MethodId, TypeId};
use rustc_hash::FxHashMap;

use super::Vm;
use super::binding_call::BoundNative;
use super::delegates::Bindings;
use super::joins::LinkedOp;
use super::method_table::MethodTable;
use super::sites::{Callers, SiteRecord};
use super::stack::{Activation, Entry};
use super::statics::ClassState;
use crate::fault::{Fault, Faulty};

/// A compiled method, and its ops as the loop reads them.
struct LinkedCode {
    code: Verified,
    ops: Vec<LinkedOp>,
}

/// Run-time records, each at the index of its symbol.
#[derive(Default)]
pub(super) struct Links {
    pub entries: Vec<Entry>,
    pub sites: Vec<SiteRecord>,
    pub paths: Table<PathId, Callers>,
    pub literals: Vec<ObjectRef>,
    pub classes: Vec<ClassState>,
    pub natives: Vec<Rc<BoundNative>>,
    pub delegates: Bindings,
    /// By handle.
    pub type_objects: Vec<Option<ObjectRef>>,
    /// The type and the offset of the value in each `Nullable<T>`.
    pub nullable_values: FxHashMap<TypeId, (TypeId, usize)>,
    /// By field and array type.
    pub data_arrays: FxHashMap<(FieldId, TypeId), ObjectRef>,
    codes: Vec<Option<LinkedCode>>,
    /// A program may catch the exception for an invalid method, and call it again.
    invalid: FxHashMap<CalleeId, CompileError>,
}

impl Links {
    fn linked(&self, callee: CalleeId) -> &LinkedCode {
        self.codes[usize::from(callee)].as_ref().expect("a method is compiled before it is entered")
    }

    /// The code of a method that has been entered.
    pub fn code(&self, callee: CalleeId) -> &Verified {
        &self.linked(callee).code
    }

    /// Where the loop finds one of that method's ops.
    pub fn op_address(&self, callee: CalleeId, op: u32) -> *const LinkedOp {
        self.linked(callee).ops.as_ptr().wrapping_add(op as usize)
    }

    /// A frame's code, and the index of the op that it is at.
    pub fn position(&self, activation: Activation) -> (&Verified, u32) {
        let LinkedCode { code, ops } = self.linked(activation.callee);
        // A frame that has just been pushed is before its first op.
        let bytes = activation.op.addr().saturating_sub(ops.as_ptr().addr());
        (code, (bytes / size_of::<LinkedOp>()) as u32)
    }

    /// A frame's method, and the index of the IL instruction that it is at.
    pub fn instruction(&self, activation: Activation) -> (MethodId, u32) {
        let (code, op) = self.position(activation);
        (code.method, code.origins[op as usize])
    }
}

impl Vm<'_> {
    /// The methods that have been compiled so far.
    pub fn code(&self) -> impl Iterator<Item = &Verified> {
        self.links.codes.iter().flatten().map(|linked| &linked.code)
    }

    /// The running frame, of which there must be one.
    pub(super) fn running(&self) -> Activation {
        self.stack.activation(self.stack.depth() - 1)
    }

    pub(super) fn entry_of_method(&mut self, method: MethodId) -> Faulty<Entry> {
        let callee = self.symbols.callees.intern(method.into());
        self.entry_of(callee)
    }

    pub(super) fn entry_of(&mut self, id: CalleeId) -> Faulty<Entry> {
        if let Some(&entry) = self.links.entries.get(usize::from(id)).filter(|entry| !entry.ops.is_null()) {
            return Ok(entry);
        }
        if let Some(error) = self.links.invalid.get(&id) {
            return Err(Fault::Compile(Box::new(error.clone())));
        }
        let callee = self.symbols.callees[id];
        let is_initialized = &|class| self.links.classes.get(usize::from(class)) == Some(&ClassState::Done);
        let linkage = Linkage { types: &mut self.types, symbols: &mut self.symbols, is_initialized };
        let compiled = self.compiler.compile(linkage, callee);
        let code = compiled.map_err(|mut errors| {
            Fault::Compile(Box::new(self.links.invalid.entry(id).or_insert(errors.swap_remove(0)).clone()))
        })?;
        self.link()?;
        let ops = LinkedOp::all_of(&code);
        let entry = Entry {
            ops: ops.as_ptr(),
            callee: id,
            locals_start: code.locals_start,
            local_slots: code.stack_start.0 - code.locals_start.0,
        };
        self.links.entries[usize::from(id)] = entry;
        self.links.codes[usize::from(id)] = Some(LinkedCode { code, ops });
        Ok(entry)
    }

    /// Makes the records of the symbols that have none yet.
    pub(super) fn link(&mut self) -> Faulty {
        let symbols = &self.symbols;
        self.links.entries.resize(symbols.callees.values().len(), Entry::NOT_COMPILED);
        self.links.codes.resize_with(symbols.callees.values().len(), || None);
        self.links.classes.resize(symbols.classes.values().len(), ClassState::NotStarted);
        while let Some(&method) = self.symbols.natives.values().get(self.links.natives.len()) {
            self.links.natives.push(Rc::new(BoundNative::new(&mut self.types, method)));
        }
        while let Some(&site) = self.symbols.sites.values().get(self.links.sites.len()) {
            let record = self.site_record(site)?;
            self.links.sites.push(record);
        }
        while let Some(text) = self.symbols.literals.values().get(self.links.literals.len()).cloned() {
            let literal = self.immortal_string(&text)?;
            self.links.literals.push(literal);
        }
        self.statics.link(&self.symbols, &mut self.types)
    }

    pub(super) fn method_table(&mut self, ty: TypeId) -> Faulty<NonNull<MethodTable>> {
        Ok(self.tables.get(ty, &mut self.types, &mut self.symbols)?)
    }

    /// The one immortal string with this text.
    pub(super) fn literal(&mut self, text: &[u16]) -> Faulty<ObjectRef> {
        let id = usize::from(self.symbols.literals.intern(Arc::from(text)));
        if id >= self.links.literals.len() {
            self.link()?;
        }
        Ok(self.links.literals[id])
    }
}
