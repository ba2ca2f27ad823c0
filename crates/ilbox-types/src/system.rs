//! The tables behind the ids, and the one place where a type is made.

use std::cell::OnceCell;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use ilbox_il::{GLOBAL_TYPE, Module, Name, Position, TypeDef};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::definitions::Definitions;
use crate::dispatch::{Overrides, VirtualTable};
use crate::error::Result;
use crate::hierarchy::Supertype;
use crate::ids::{DefId, built_in_paths, named_by};
use crate::methods::Member;
use crate::parameters::Parameter;
use crate::{
    Field, FieldId, InstanceLayout, Library, LoadError, MAX_GENERIC_DEPTH, MAX_INSTANTIATIONS,
    MAX_TABLE_ENTRIES, MAX_TYPE_NAME_LENGTH, Method, MethodId, References, Scope, Signature, TypeId,
    TypeKind, ValueLayout,
};

/// What a type is made of, which is also its identity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Defined(DefId, Rc<[TypeId]>),
    /// A generic parameter, which only reflection meets. A generic definition has its own as its arguments.
    Parameter(Parameter),
    Vector(TypeId),
    Array(TypeId, u32),
    ByRef(TypeId),
    Pointer(TypeId),
    Function(Rc<Signature>),
    Block(Rc<Signature>),
    /// What leads to the cell of a `__block` variable of this type.
    Shared(TypeId),
}

impl Form {
    /// The types written inside this one.
    pub fn parts(&self) -> impl Iterator<Item = TypeId> {
        let (list, single): (&[TypeId], _) = match self {
            Self::Defined(_, args) => (args, None),
            Self::Parameter(_) => (&[], None),
            Self::Vector(inner)
            | Self::Array(inner, _)
            | Self::ByRef(inner)
            | Self::Pointer(inner)
            | Self::Shared(inner) => (&[], Some(*inner)),
            Self::Function(signature) | Self::Block(signature) => {
                (&signature.params, Some(signature.returns))
            }
        };
        list.iter().copied().chain(single)
    }
}

/// What has been worked out about a type so far.
#[derive(Default)]
pub(crate) struct Facts {
    pub kind: Option<TypeKind>,
    pub loaded: Option<std::result::Result<(), Box<LoadError>>>,
    pub ancestors: Option<Rc<[TypeId]>>,
    pub lineage: Option<Rc<[Supertype]>>,
    pub declared_interfaces: Option<Rc<[Supertype]>>,
    pub interfaces: Option<Rc<[TypeId]>>,
    pub fields: Option<Rc<[FieldId]>>,
    pub value_layout: Option<Rc<ValueLayout>>,
    pub instance_layout: Option<Rc<InstanceLayout>>,
    pub virtual_table: Option<Rc<VirtualTable>>,
    pub has_finalizer: Option<bool>,
}

struct TypeRecord {
    form: Form,
    depth: u32,
    name_length: usize,
    has_parameters: bool,
    facts: Facts,
}

/// The types, methods and fields of one program and the class library.
pub struct TypeSystem {
    module: Arc<Module>,
    /// False for an assembly that came without its PDB.
    pub(crate) has_places: bool,
    /// The names that the program's classes have in more than one namespace.
    pub(crate) namesakes: OnceCell<FxHashSet<String>>,
    types: Vec<TypeRecord>,
    type_ids: FxHashMap<Form, TypeId>,
    table_entries: usize,
    pub(crate) overload_comparisons: usize,
    /// How many names have been searched for suggestions.
    pub(crate) names_searched: usize,
    /// The index of each `.data` in the module, by its label.
    pub(crate) data_labels: FxHashMap<Name, usize>,
    pub(crate) definitions: Definitions,
    pub(crate) methods: Vec<Method>,
    pub(crate) method_ids: FxHashMap<(Member, Rc<[TypeId]>), MethodId>,
    pub(crate) fields: Vec<Field>,
    pub(crate) casts: FxHashMap<(TypeId, TypeId), bool>,
    /// By the type that holds the `.override`s, then the type whose methods they implement.
    pub(crate) overrides: FxHashMap<(TypeId, TypeId), Rc<Overrides>>,
    /// The types being laid out, each waiting for the next.
    pub(crate) layouts_under_way: Vec<TypeId>,
}

impl TypeSystem {
    /// Parses and checks nothing yet.
    pub fn new(
        module: Arc<Module>,
        library: Box<dyn Library>,
        references: Option<Box<dyn References>>,
    ) -> Self {
        let mut system = Self {
            definitions: Definitions::new(&module, library, references),
            data_labels: module.data.iter().map(|data| data.label.clone()).zip(0..).collect(),
            overload_comparisons: 0,
            names_searched: 0,
            namesakes: OnceCell::new(),
            has_places: module.types.iter().flat_map(|def| &def.methods).any(|method| method.has_place()),
            module,
            types: Vec::new(),
            type_ids: FxHashMap::default(),
            table_entries: 0,
            methods: Vec::new(),
            method_ids: FxHashMap::default(),
            fields: Vec::new(),
            casts: FxHashMap::default(),
            overrides: FxHashMap::default(),
            layouts_under_way: Vec::new(),
        };
        for (id, path) in (0..).zip(built_in_paths()) {
            system.add(Form::Defined(DefId(id), Rc::default()), 0, path.len());
        }
        system
    }

    /// The program.
    pub fn module(&self) -> &Arc<Module> {
        &self.module
    }

    /// The path of every top-level type in the class library.
    pub fn library_paths(&self) -> Vec<String> {
        self.library_of(TypeId::OBJECT).map(Library::paths).unwrap_or_default()
    }

    /// The type with this [`TypeId::handle`], for numbers that the program may have forged.
    pub fn type_from_handle(&self, handle: i64) -> Option<TypeId> {
        named_by(handle, self.types.len()).map(TypeId)
    }

    /// The owner of an assembly's global methods and fields, if it has any.
    pub fn global_type(&mut self, scope: Scope) -> Option<TypeId> {
        let def = self.definitions.in_scope(scope, GLOBAL_TYPE)?;
        self.instantiate(def, &[]).ok()
    }

    /// Every definition in the program, with its type unless it is generic.
    pub fn program_types(&mut self) -> Vec<(Arc<TypeDef>, Option<TypeId>)> {
        let module = self.module.clone();
        module.types.iter().map(|def| (def.clone(), self.program_type(&def.path))).collect()
    }

    pub(crate) fn program_type(&mut self, path: &str) -> Option<TypeId> {
        let def = self.definitions.in_program(path)?;
        let is_plain = self.definitions.parsed(def)?.generics.is_empty();
        is_plain.then(|| self.intern(Form::Defined(def, Rc::default())).ok())?
    }

    /// The definition of a class, struct, enum or interface. It may have to be parsed.
    pub fn definition(&mut self, ty: TypeId) -> Option<Arc<TypeDef>> {
        self.definitions.contents(self.def_id(ty)?)
    }

    /// Whether it is a generic parameter, or is built from one. Such a type is never loaded.
    pub fn has_parameters(&self, ty: TypeId) -> bool {
        self.types[ty.index()].has_parameters
    }

    /// Empty unless the type is an instantiation.
    pub fn generic_args(&self, ty: TypeId) -> Rc<[TypeId]> {
        match self.form(ty) {
            Form::Defined(_, args) => args.clone(),
            _ => Rc::default(),
        }
    }

    pub(crate) fn form(&self, ty: TypeId) -> &Form {
        &self.types[ty.index()].form
    }

    pub(crate) fn facts(&mut self, ty: TypeId) -> &mut Facts {
        &mut self.types[ty.index()].facts
    }

    pub(crate) fn def_id(&self, ty: TypeId) -> Option<DefId> {
        match self.form(ty) {
            Form::Defined(def, _) => Some(*def),
            _ => None,
        }
    }

    pub(crate) fn require_definition(&mut self, ty: TypeId) -> Result<Arc<TypeDef>> {
        self.definition(ty).ok_or_else(|| {
            match self.def_id(ty).and_then(|def| self.definitions.damage(def)) {
                Some(damage) => LoadError::gap(format!("cannot load {}: {damage}", self.type_name(ty))),
                None => self.bad_type(ty, "it has no closed definition"),
            }
        })
    }

    pub(crate) fn intern(&mut self, form: Form) -> Result<TypeId> {
        if let Some(&ty) = self.type_ids.get(&form) {
            return Ok(ty);
        }
        let head = match &form {
            Form::Defined(def, _) | Form::Parameter(Parameter { def, .. }) => &**self.definitions.path(*def),
            _ => "an array or pointer",
        };
        let parts = || form.parts().map(|part| &self.types[part.index()]);
        let depth = parts().map(|part| part.depth + 1).max().unwrap_or(0);
        let name_length = head.len() + parts().map(|part| part.name_length + 1).sum::<usize>();
        if depth > MAX_GENERIC_DEPTH {
            return Err(LoadError::limit(format!("types nest more than {MAX_GENERIC_DEPTH} deep in {head}")));
        }
        if name_length > MAX_TYPE_NAME_LENGTH {
            let message = format!("the full name of {head} grows past {MAX_TYPE_NAME_LENGTH} characters");
            return Err(LoadError::limit(message));
        }
        check_count(self.types.len() + 1, "types")?;
        Ok(self.add(form, depth, name_length))
    }

    fn add(&mut self, form: Form, depth: u32, name_length: usize) -> TypeId {
        let ty = TypeId(self.types.len() as u32);
        let has_parameters =
            matches!(form, Form::Parameter(_)) || form.parts().any(|it| self.has_parameters(it));
        self.type_ids.insert(form.clone(), ty);
        self.types.push(TypeRecord { form, depth, name_length, has_parameters, facts: Facts::default() });
        ty
    }

    /// Counts the entries of a table that is about to be kept.
    pub(crate) fn reserve_entries(&mut self, count: usize) -> Result<()> {
        if count > MAX_TABLE_ENTRIES - self.table_entries {
            return Err(LoadError::limit(format!(
                "the program's types have more than {MAX_TABLE_ENTRIES} fields, references and slots"
            )));
        }
        self.table_entries += count;
        Ok(())
    }

    /// A position inside the definition of `ty`, if that is text that the user can see.
    pub(crate) fn position_in(&self, ty: TypeId, position: Position) -> Option<Position> {
        (self.is_user_type(ty) && position.line != 0).then_some(position)
    }

    pub(crate) fn position_of(&self, ty: TypeId) -> Option<Position> {
        self.position_in(ty, self.definitions.parsed(self.def_id(ty)?)?.position)
    }

    /// Blames the definition of `ty`.
    pub(crate) fn bad_type(&self, ty: TypeId, reason: impl Display) -> LoadError {
        self.bad_part(ty, Position::default(), reason)
    }

    /// Blames one member or directive of `ty`.
    pub(crate) fn bad_part(&self, ty: TypeId, position: Position, reason: impl Display) -> LoadError {
        LoadError::type_load(format!("cannot load {}: {reason}", self.type_name(ty)))
            .at(self.position_in(ty, position))
            .at(self.position_of(ty))
    }
}

pub(crate) fn check_count(count: usize, what: &str) -> Result<()> {
    if count > MAX_INSTANTIATIONS {
        return Err(LoadError::limit(format!("the program uses more than {MAX_INSTANTIATIONS} {what}")));
    }
    Ok(())
}
