//! The image: the program as it has been loaded so far. It owns types, code, method tables and statics.
//!
//! Invariant: only the image adds symbols, and every symbol that running code can name has its record here, at
//! the same index. So the loop looks records up unchecked. Nothing is ever removed, and nothing here collects.

mod answers;
mod code;
mod delegates;
mod dispatch;
mod heat;
mod immortal;
mod interned;
mod method_table;
mod sites;
mod stand_ins;
mod statics;

use std::rc::Rc;

use ilbox_compile::{
    BindingId, CalleeId, CompileError, Compiler, IndirectId, PathId, SiteId, Symbols, Table,
};
use ilbox_heap::{Heap, ObjectRef};
use ilbox_types::{FieldId, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

use super::binding::BoundMethod;
use super::blocks::Blocks;
use super::heap::overlays::Aim;
use crate::fault::Faulty;
use crate::{Attribution, Options};
use code::LinkedCode;
use interned::InternedStrings;
use method_table::MethodTables;
use statics::Statics;

pub use code::{Cursor, Entry};
pub use method_table::MethodTable;
pub use sites::{Callers, MAX_CALL_PATHS, MAX_CALLERS, SiteCount, SiteRecord};
#[cfg(test)]
pub use stand_ins::StandIn;
pub use statics::ClassState;

pub struct Image {
    pub types: TypeSystem,
    pub statics: Statics,
    pub blocks: Blocks,
    pub interned: InternedStrings,
    /// By function pointer and signature.
    pub indirect_callees: FxHashMap<(i64, IndirectId), CalleeId>,
    /// How often a `Warm` is run before it is handed over.
    pub hot_after: u32,
    compiler: Compiler,
    symbols: Symbols,
    tables: MethodTables,
    attribution: Attribution,
    attributed: sites::Attributed,

    // The symbols' records.
    entries: Vec<Option<Entry>>,
    codes: Vec<Option<LinkedCode>>,
    #[allow(clippy::vec_box, reason = "a record must not move")]
    sites: Vec<Box<SiteRecord>>,
    paths: Table<PathId, Callers>,
    literals: Vec<ObjectRef>,
    classes: Vec<ClassState>,
    bindings: Vec<Rc<BoundMethod>>,
    heats: Vec<heat::Heat>,

    /// A program may catch the exception for an invalid method, and call it again.
    invalid: FxHashMap<CalleeId, CompileError>,
    /// The delegates that have been checked: by their type, function pointer and target's type.
    aims: FxHashMap<(TypeId, i64, Option<TypeId>), Aim>,
    /// The sites of the types that are known only when an op runs, by its cursor.
    sites_here: FxHashMap<(u64, TypeId), SiteId>,
    /// By handle.
    type_objects: Vec<Option<ObjectRef>>,
    /// With .NET's own library, what each of those leads to, and its address as the library has it.
    stand_ins: stand_ins::StandIns,
    /// By class, and by a number that the library chooses.
    keyed_objects: FxHashMap<(TypeId, i64), ObjectRef>,
    /// The type and the offset of the value in each `Nullable<T>`.
    nullable_values: FxHashMap<TypeId, (TypeId, usize)>,
    /// By field and array type.
    data_arrays: FxHashMap<(FieldId, TypeId), ObjectRef>,
    spare_out_of_memory: Option<ObjectRef>,
}

impl Image {
    pub fn new(types: TypeSystem, options: &Options) -> std::io::Result<Self> {
        Ok(Self {
            statics: Statics::new()?,
            blocks: Blocks::default(),
            interned: InternedStrings::default(),
            compiler: Compiler::new(options.effective_lowering(types.is_dotnet())),
            types,
            symbols: Symbols::default(),
            tables: MethodTables::default(),
            attribution: options.attribution,
            attributed: Default::default(),
            entries: Vec::new(),
            codes: Vec::new(),
            sites: Vec::new(),
            paths: Table::default(),
            literals: Vec::new(),
            classes: Vec::new(),
            bindings: Vec::new(),
            heats: Vec::new(),
            hot_after: options.hot_after.unwrap_or(u32::MAX),
            invalid: FxHashMap::default(),
            aims: FxHashMap::default(),
            indirect_callees: FxHashMap::default(),
            sites_here: FxHashMap::default(),
            type_objects: Vec::new(),
            stand_ins: Default::default(),
            keyed_objects: FxHashMap::default(),
            nullable_values: FxHashMap::default(),
            data_arrays: FxHashMap::default(),
            spare_out_of_memory: None,
        })
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn binding(&self, id: BindingId) -> Rc<BoundMethod> {
        self.bindings[usize::from(id)].clone()
    }

    /// Makes the records of the symbols that have none yet.
    fn link(&mut self, heap: &mut Heap) -> Faulty {
        self.link_callees();
        self.link_notes();
        self.classes.resize(self.symbols.classes.values().len(), ClassState::NotStarted);
        while let Some(&method) = self.symbols.bindings.values().get(self.bindings.len()) {
            self.bindings.push(Rc::new(BoundMethod::new(&mut self.types, method)));
        }
        self.link_sites()?;
        while let Some(text) = self.symbols.literals.values().get(self.literals.len()).cloned() {
            let literal = self.intern(&text, heap)?;
            self.literals.push(literal);
        }
        self.link_statics(heap)
    }
}

fn grown<T: Clone>(items: &mut Vec<T>, index: usize, filler: T) -> &mut T {
    if items.len() <= index {
        items.resize(index + 1, filler);
    }
    &mut items[index]
}
