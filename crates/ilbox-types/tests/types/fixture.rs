//! A type system over IL text and a small library, with types and members named in ILAsm.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use ilbox_il::{MethodDef, Module, Operand, TypeDef};
use ilbox_types::{Context, FieldId, Inline, Library, LoadError, MethodId, Standing, TypeId, TypeSystem};

pub const STRUCT: &str = "extends System.ValueType";
pub const BYREF_LIKE: &str =
    ".custom instance void System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)";

struct SmallLibrary {
    module: Module,
    parsed: Rc<RefCell<Vec<String>>>,
}

impl Library for SmallLibrary {
    fn standing(&self) -> Standing {
        Standing::BuiltIn
    }

    fn contains(&self, path: &str) -> bool {
        self.module.types.iter().any(|def| *def.path == *path)
    }

    fn find(&mut self, path: &str) -> Result<Option<Arc<TypeDef>>, String> {
        self.parsed.borrow_mut().push(path.into());
        Ok(self.module.types.iter().find(|def| *def.path == *path).cloned())
    }

    fn inline(&self, _: &str, _: &MethodDef) -> Option<Inline> {
        None
    }

    fn paths(&self) -> Vec<String> {
        self.module.types.iter().map(|def| def.path.to_string()).collect()
    }
}

pub struct Fixture {
    pub types: TypeSystem,
    /// The library definitions that were asked for, in order.
    pub parsed: Rc<RefCell<Vec<String>>>,
}

fn assemble(text: &str) -> Module {
    ilbox_asm::assemble(text).unwrap_or_else(|errors| panic!("{errors:?} in {text}"))
}

fn operand(instruction: &str) -> Operand {
    let module = assemble(&format!(".method static void M() {{ {instruction}\n ret }}"));
    module.types[0].methods[0].body.as_ref().unwrap().instructions[0].operand.clone()
}

impl Fixture {
    pub fn new(program: &str) -> Self {
        let parsed = Rc::default();
        let library =
            SmallLibrary { module: assemble(include_str!("library.il")), parsed: Rc::clone(&parsed) };
        Self { types: TypeSystem::new(Arc::new(assemble(program)), Box::new(library), None), parsed }
    }

    pub fn try_type(&mut self, name: &str) -> Result<TypeId, LoadError> {
        let Operand::Type(sig) = operand(&format!("box {name}")) else { panic!("{name} is no type") };
        self.types.resolve_type(&sig, &Context::program())
    }

    pub fn ty(&mut self, name: &str) -> TypeId {
        self.try_type(name).unwrap()
    }

    pub fn load(&mut self, name: &str) -> Result<(), LoadError> {
        self.try_type(name).and_then(|ty| self.types.load(ty))
    }

    pub fn method(&mut self, name: &str) -> Result<MethodId, LoadError> {
        let Operand::Method(method) = operand(&format!("call {name}")) else { panic!("{name} is no method") };
        self.types.resolve_method(&method, &Context::program())
    }

    pub fn field(&mut self, name: &str) -> Result<FieldId, LoadError> {
        let Operand::Field(field) = operand(&format!("ldfld {name}")) else { panic!("{name} is no field") };
        self.types.resolve_field(&field, &Context::program())
    }

    pub fn casts(&mut self, from: &str, to: &str) -> bool {
        let (from, to) = (self.ty(from), self.ty(to));
        self.types.is_assignable(from, to)
    }

    /// The name of what a virtual call runs.
    pub fn dispatch(&mut self, receiver: &str, method: &str) -> Result<String, LoadError> {
        let (receiver, method) = (self.ty(receiver), self.method(method)?);
        self.types.resolve_override(receiver, method).map(|target| self.types.method_name(target))
    }
}

/// Asserts that `name` fails to load, for the given reason.
#[track_caller]
pub fn assert_refused(program: &str, name: &str, reason: &str) {
    let error = Fixture::new(program).load(name).expect_err(program);
    assert!(error.message.contains(reason), "`{error}` should mention `{reason}`");
}
