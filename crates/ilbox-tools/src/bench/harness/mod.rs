//! Calls the program's methods from generated IL, so that the VM needs nothing special for a benchmark.
//!
//! The program gets two classes of static fields. Each thing to do is a small method that is written when it is
//! needed and run at once, so that the next can depend on what it found.

mod awaiting;
mod code;
mod folder;
mod numbers;
mod sources;
mod steps;
mod values;

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use ilbox_il::{FieldDef, FieldFlags, GenericFlags, GenericParam, Module, Primitive, TypeDef, TypeSig};
use ilbox_types::{Context, FieldId, LoadError, MethodId, TypeId, TypeSystem};
use ilbox_vm::{Console, Vm};

use super::Measurement;
use crate::diagnostic::Refusal;
use crate::{Error, Loaded};
use code::Op;
use folder::Folder;
pub(super) use numbers::enum_members;
pub(super) use steps::{Step, Steps};
pub(super) use values::Value;

/// The class that owns the generated methods.
const HARNESS: &str = "<Harness>";

/// Holds one argument of the type `T`. Its second parameter only tells one argument from another.
const ARGUMENT: &str = "<Argument>`2";

/// The harness's own call and backward branch.
const STEPS_AROUND_A_CALL: u64 = 2;

/// The program with those classes in it. Loading its types takes time in step with the whole program, so they pass
/// from each VM to a later one. Statics and the heap do not.
pub(super) struct Harnessed {
    pub program: Loaded,
    pub spare_types: Vec<TypeSystem>,
    /// Whether any VM has written to the console.
    pub has_written: Cell<bool>,
}

impl Harnessed {
    pub fn new(program: &Loaded) -> Self {
        let field = |(name, ty): (&str, TypeSig)| FieldDef {
            name: name.into(),
            flags: FieldFlags::STATIC,
            ty,
            ..FieldDef::default()
        };
        let class = |path: &str, fields: Vec<_>| TypeDef {
            path: path.into(),
            extends: Some(TypeSig::Object),
            fields: fields.into_iter().map(field).collect(),
            ..TypeDef::default()
        };
        let objects = ["instance", "items", "item", "part", "text"].map(|name| (name, TypeSig::Object));
        let harness =
            class(HARNESS, [&[("calls", TypeSig::Primitive(Primitive::Int64))], &objects[..]].concat());
        let parameter = |name: &str| GenericParam {
            name: name.into(),
            flags: GenericFlags::empty(),
            constraints: Vec::new(),
        };
        let generics = vec![parameter("T"), parameter("Key")];
        let argument = TypeDef { generics, ..class(ARGUMENT, vec![("value", TypeSig::TypeParam(0))]) };
        let mut module = Module::clone(&program.module);
        module.types.splice(..0, [harness.into(), argument.into()]);
        Self { program: program.with_module(module), spare_types: Vec::new(), has_written: Cell::new(false) }
    }

    pub fn types(&mut self) -> TypeSystem {
        self.spare_types.pop().unwrap_or_else(|| self.program.types())
    }
}

/// A console with no input, which only remembers that it was written to.
#[derive(Clone)]
pub(super) struct Silence<'a>(io::Empty, Discard<'a>, Discard<'a>);

impl<'a> Silence<'a> {
    pub fn new(has_written: &'a Cell<bool>) -> Self {
        Self(io::empty(), Discard(has_written), Discard(has_written))
    }

    pub fn console(&mut self) -> Console<'_> {
        Console { input: &mut self.0, output: &mut self.1, errors: &mut self.2 }
    }
}

#[derive(Clone)]
struct Discard<'a>(&'a Cell<bool>);

impl Write for Discard<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.set(true);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Why something could not be planned or measured.
#[derive(Clone)]
pub(super) enum Fault {
    Refused(Refusal),
    Stopped(Box<Error>),
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<LoadError> for Fault {
    fn from(error: LoadError) -> Self {
        Self::Refused(error.into())
    }
}

impl Fault {
    pub fn error(self, program: &Loaded, label: &Measurement) -> Error {
        let values = label.parameters.iter().map(|each| format!(", {} = {}", each.name, each.value));
        let activity = format!("measuring {}{}", label.method, values.collect::<String>());
        match self {
            Self::Refused(refusal) => program.refused(refusal),
            Self::Stopped(error) if error.message.is_empty() => {
                Error { message: format!("that stopped ilbox {activity}"), ..*error }
            }
            Self::Stopped(error) => {
                Error { message: format!("{}\n(while {activity})", error.message), ..*error }
            }
        }
    }
}

/// A VM that runs generated code for one class.
pub(super) struct Harness<'a> {
    program: &'a Loaded,
    /// A VM that is moved loses its machine code.
    pub vm: Box<Vm<'a>>,
    owner: TypeId,
    pub class: TypeId,
    folder: Folder,
    has_instance: bool,
    /// For each call.
    max_steps: Option<u64>,
    /// By all that has run, if there is such a limit.
    pub steps_taken: u64,
}

impl<'a> Harness<'a> {
    pub fn new(
        program: &'a Loaded,
        mut types: TypeSystem,
        (class, is_marked): (&TypeSig, bool),
        options: ilbox_vm::Options,
        console: Console<'a>,
    ) -> Result<Self, Fault> {
        let owner = types.resolve_type(&TypeSig::named(HARNESS), &Context::program())?;
        let (class, max_steps) = (types.resolve_type(class, &Context::program())?, options.max_steps);
        // BenchmarkDotNet runs beside the binaries, where a project has its data copied.
        let folder = Folder::new(types.is_dotnet(), program.project_output().filter(|_| is_marked));
        let vm = Vm::with_types(types, program.completing(options), console);
        let vm = vm.map_err(|stop| Fault::Stopped(program.source.error(stop).into()))?.into();
        Ok(Self { program, vm, owner, class, folder, has_instance: false, max_steps, steps_taken: 0 })
    }

    pub fn types(&mut self) -> &mut TypeSystem {
        self.vm.types_mut()
    }

    /// Runs a generated method that makes so many calls. Gives its result, and the time that it took.
    pub fn run(&mut self, method: MethodId, calls: u64) -> Result<(i64, Duration), Fault> {
        let allowed = self.max_steps.unwrap_or(0).saturating_add(STEPS_AROUND_A_CALL).saturating_mul(calls);
        self.vm.allow_steps(allowed);
        let result = self.folder.within(|| {
            let start = Instant::now();
            self.vm.run(method).map(|result| (result, start.elapsed()))
        });
        self.steps_taken += allowed.saturating_sub(self.vm.steps_left());
        result.map_err(|mut stop| {
            stop.trace.retain(|frame| !is_own_frame(&frame.method, frame.in_library));
            Fault::Stopped(self.program.source.error(stop).into())
        })
    }

    fn define(&mut self, name: &str, returns: TypeId, code: Vec<Op>) -> Result<MethodId, LoadError> {
        code::define(self.vm.types_mut(), (self.owner, name), returns, code)
    }

    fn perform(&mut self, code: Vec<Op>) -> Result<(), Fault> {
        let method = self.define("Setup", TypeId::VOID, code)?;
        self.run(method, 1).map(drop)
    }

    fn field(&mut self, name: &str) -> FieldId {
        self.vm.types_mut().field_named(self.owner, name).expect("the harness declares its fields")
    }

    /// Pushes the one instance of the class, which is made when it is first asked for.
    fn instance(&mut self) -> Result<[Op; 2], Fault> {
        let (class, field) = (self.class, self.field("instance"));
        if !std::mem::replace(&mut self.has_instance, true) {
            let construct = construct(self.types(), class)?;
            self.perform(vec![construct, Op::Field("stsfld", field)])?;
        }
        Ok([Op::Field("ldsfld", field), Op::Type("castclass", class)])
    }
}

/// Whether the method of this name is one that only calls the benchmark, or waits for it.
pub(super) fn is_own_frame(method: &str, in_library: bool) -> bool {
    method.starts_with(HARNESS) || in_library && method.starts_with("Awaiting::")
}

fn construct(types: &mut TypeSystem, class: TypeId) -> Result<Op, Refusal> {
    let is_own = !types.is_trusted(class) && !types.is_value_type(class);
    types.default_constructor(class).filter(|_| is_own).map(|it| Op::Method("newobj", it)).ok_or_else(|| {
        let position = types.definition(class).map(|def| def.position).unwrap_or_default();
        Refusal::at(position, format!("the benchmark needs an instance of {}", types.type_name(class)))
            .with_help("make that a class with a constructor that takes nothing, or make the method static")
    })
}
