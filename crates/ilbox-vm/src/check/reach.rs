//! Which of the program's methods and types a run from the entry point could get to.
//!
//! It follows names and compiles nothing, so it sees past whatever is missing, and it treats all instances of generic code as one.
//! When in doubt it includes: a part that is left out can never run.

use std::sync::Arc;

use ilbox_il::block::literal_path;
use ilbox_il::{Action, GLOBAL_TYPE, HandlerKind, Instruction, MethodDef, MethodFlags, MethodRef};
use ilbox_il::{Name, Operand, TypeDef, TypeSig};
use ilbox_types::{Context, MAX_INHERITANCE_DEPTH, Scope, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::entry_point::entry_point;

/// The definition of a method or of a type, by its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Part(*const ());

impl Part {
    pub fn method(def: &Arc<MethodDef>) -> Self {
        Self(Arc::as_ptr(def).cast())
    }

    pub fn of_type(def: &Arc<TypeDef>) -> Self {
        Self(Arc::as_ptr(def).cast())
    }
}

/// The parts that can be reached.
pub(super) struct Reach(FxHashSet<Part>);

impl Reach {
    /// `None` if the program has no entry point.
    pub fn from_entry_point(types: &mut TypeSystem) -> Option<Self> {
        let main = entry_point(types, None).ok()?;
        let (def, owner) = (types.method(main).def.clone(), types.method(main).owner);
        let mut search = Search::new(types);
        let owners = [search.types.definition(owner), search.by_path(GLOBAL_TYPE)];
        search.pending.extend(owners.into_iter().flatten().map(Step::Load));
        search.pending.push(Step::Run(def));
        while let Some(step) = search.pending.pop() {
            match step {
                Step::Run(method) if search.reached.insert(Part::method(&method)) => search.run(&method),
                Step::Load(ty) if search.reached.insert(Part::of_type(&ty)) => search.load(&ty),
                Step::Instantiate(ty) if search.instantiated.insert(Part::of_type(&ty)) => {
                    search.instantiate(ty)
                }
                _ => {}
            }
        }
        Some(Self(search.reached))
    }

    pub fn includes(&self, part: Part) -> bool {
        self.0.contains(&part)
    }
}

enum Step {
    Run(Arc<MethodDef>),
    Load(Arc<TypeDef>),
    /// The type may have instances, or be a generic argument.
    Instantiate(Arc<TypeDef>),
}

struct Search<'a> {
    types: &'a mut TypeSystem,
    /// The methods that no unresolved call may have meant yet, by their name and then their type.
    uncalled: FxHashMap<Name, FxHashMap<Part, Vec<Arc<MethodDef>>>>,
    pending: Vec<Step>,
    reached: FxHashSet<Part>,
    instantiated: FxHashSet<Part>,
}

impl<'a> Search<'a> {
    fn new(types: &'a mut TypeSystem) -> Self {
        let mut uncalled = FxHashMap::<_, FxHashMap<_, Vec<_>>>::default();
        for ty in &types.module().types {
            for method in &ty.methods {
                let overloads = uncalled.entry(method.name.clone()).or_default().entry(Part::of_type(ty));
                overloads.or_default().push(method.clone());
            }
        }
        let (reached, instantiated) = Default::default();
        Self { types, uncalled, pending: Vec::new(), reached, instantiated }
    }

    fn by_path(&mut self, path: &str) -> Option<Arc<TypeDef>> {
        self.head(&TypeSig::named(path))
    }

    /// The definition that `sig` is, or is an instance of, if that is the program's.
    fn head(&mut self, sig: &TypeSig) -> Option<Arc<TypeDef>> {
        match sig {
            TypeSig::Named(name) => self.types.named_definition(name, 0),
            TypeSig::Instance(name, args) => self.types.named_definition(name, args.len()),
            TypeSig::Modified { inner, .. } => self.head(inner),
            _ => None,
        }
    }

    /// A struct has instances wherever it is named, and generic code can make one of any of its arguments.
    fn mention(&mut self, sig: &TypeSig) {
        let head = self.head(sig);
        for (index, def) in self.types.mentioned_definitions(sig).into_iter().enumerate() {
            let is_plain_class = index == 0 && head.is_some() && !self.types.defines_value_type(&def);
            self.pending.push(if is_plain_class { Step::Load(def) } else { Step::Instantiate(def) });
        }
    }

    fn mention_as_instance(&mut self, sig: &TypeSig) {
        self.pending.extend(self.types.mentioned_definitions(sig).into_iter().map(Step::Instantiate));
    }

    fn load(&mut self, ty: &TypeDef) {
        let fields = ty.fields.iter().map(|field| &field.ty);
        ty.extends.iter().chain(&ty.implements).chain(fields).for_each(|sig| self.mention(sig));
        let class_constructors = ty.methods.iter().filter(|method| &*method.name == ".cctor");
        self.pending.extend(class_constructors.cloned().map(Step::Run));
        // A class can give another body to a method of its own, which even a plain call then runs.
        for entry in &ty.overrides {
            let declarer = entry.declaration.owner.as_ref().map(|owner| self.head(owner));
            if declarer.is_none_or(|declarer| declarer.is_some_and(|def| def.path == ty.path)) {
                self.call_in(ty, &entry.body);
            }
        }
    }

    /// The class library calls virtual methods and `new T()` too, so all that dispatch could choose is included.
    fn instantiate(&mut self, ty: Arc<TypeDef>) {
        ty.extends.iter().chain(&ty.implements).for_each(|sig| self.mention_as_instance(sig));
        let is_dispatched = |method: &&Arc<MethodDef>| {
            method.flags.contains(MethodFlags::VIRTUAL)
                || &*method.name == ".ctor" && method.sig.params.is_empty()
        };
        self.pending.extend(ty.methods.iter().filter(is_dispatched).cloned().map(Step::Run));
        ty.overrides.iter().for_each(|entry| self.call_in(&ty, &entry.body));
        self.pending.push(Step::Load(ty));
    }

    fn run(&mut self, method: &MethodDef) {
        method.sig.params.iter().chain([&method.sig.returns]).for_each(|sig| self.mention(sig));
        let Some(body) = &method.body else { return };
        body.locals.iter().for_each(|local| self.mention(&local.ty));
        for handler in &body.handlers {
            if let HandlerKind::Catch(caught) = &handler.kind {
                self.mention(caught);
            }
        }
        body.instructions.iter().for_each(|instruction| self.follow(instruction));
    }

    fn follow(&mut self, instruction: &Instruction) {
        use Action::{LoadToken, NewObject, Prefix};
        let makes_instances = matches!(instruction.opcode.action(), NewObject | LoadToken | Prefix(_));
        for sig in instruction.operand.written_types() {
            if makes_instances { self.mention_as_instance(sig) } else { self.mention(sig) }
        }
        match &instruction.operand {
            Operand::Method(method) => {
                method.generic_args.iter().for_each(|sig| self.mention_as_instance(sig));
                let globals = self.by_path(GLOBAL_TYPE);
                self.call(globals, method);
            }
            Operand::NewBlock(block) => {
                if let Some(literal) = self.by_path(&literal_path(&block.name)) {
                    self.pending.extend(literal.methods.iter().cloned().map(Step::Run));
                    self.pending.push(Step::Load(literal));
                }
            }
            _ => {}
        }
    }

    fn call_in(&mut self, holder: &TypeDef, method: &MethodRef) {
        let holder = self.by_path(&holder.path);
        self.call(holder, method);
    }

    /// Includes what `method` may mean. `unnamed` is the owner of one that names none.
    fn call(&mut self, unnamed: Option<Arc<TypeDef>>, method: &MethodRef) {
        let is_named =
            method.owner.is_some() || unnamed.as_ref().is_some_and(|def| *def.path == *GLOBAL_TYPE);
        if is_named && let Ok(found) = self.types.resolve_method(method, &Context::program()) {
            let found = self.types.method(found);
            let own = (self.types.scope(found.owner) == Scope::Program).then(|| found.def.clone());
            return self.pending.extend(own.map(Step::Run));
        }
        // The name is in generic code or leads to a gap, so any overload in the type or a base may be meant.
        let Some(by_type) = self.uncalled.get_mut(&method.name) else { return };
        let mut owner = match &method.owner {
            Some(TypeSig::TypeParam(_) | TypeSig::MethodParam(_)) => {
                return self.pending.extend(std::mem::take(by_type).into_values().flatten().map(Step::Run));
            }
            Some(sig) => self.head(sig),
            None => unnamed,
        };
        for _ in 0..=MAX_INHERITANCE_DEPTH {
            let (Some(ty), Some(by_type)) = (owner, self.uncalled.get_mut(&method.name)) else { return };
            self.pending.extend(by_type.remove(&Part::of_type(&ty)).into_iter().flatten().map(Step::Run));
            owner = ty.extends.as_ref().and_then(|base| self.head(base));
        }
    }
}
