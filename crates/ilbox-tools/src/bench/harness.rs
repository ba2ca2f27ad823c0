//! Generates the class that calls a benchmark, so that the loop is IL and the VM needs nothing special.
//!
//! ```text
//! static Target instance;  static long calls;  static ... argument0, argument1;
//! static void Setup()  { calls = 1; instance = new Target(); instance.N = 100; instance.GlobalSetup(); }
//! static void Once()   { instance.Method(argument0, argument1); }
//! static void Batch()  { long left = calls; do instance.Method(argument0, argument1); while (--left != 0); }
//! static void Double() { calls += calls; }
//! ```

use std::sync::Arc;

use ilbox_il::{
    Body, FieldDef, FieldFlags, FieldRef, ImplFlags, Instruction, Local, MethodDef, MethodFlags, MethodRef,
    MethodSig, Name, Operand, Primitive, TypeDef, TypeSig,
};

use super::select::Target;
use crate::diagnostic::Refusal;

/// Each harness has this name, and then its number.
pub(super) const PREFIX: &str = "<Harness>";

const INT64: TypeSig = TypeSig::Primitive(Primitive::Int64);

/// The harness's methods, in the order that it declares them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Setup,
    BeforeCall,
    Once,
    Batch,
    AfterCall,
    Double,
    Cleanup,
}

/// The methods that run around a benchmark, unmeasured.
pub(super) struct Hooks {
    pub setup: Vec<Arc<MethodDef>>,
    pub before_call: Vec<Arc<MethodDef>>,
    pub after_call: Vec<Arc<MethodDef>>,
    pub cleanup: Vec<Arc<MethodDef>>,
}

/// Where a parameter's value goes.
#[derive(Clone)]
pub(super) enum Recipient {
    Field { name: Name, ty: TypeSig, is_static: bool },
    Setter(MethodRef),
    Argument(usize),
}

#[derive(Clone)]
pub(super) struct Assignment {
    pub recipient: Recipient,
    /// Pushes the value.
    pub load: Vec<Instruction>,
}

pub(super) fn op(name: &'static str, operand: Operand) -> Instruction {
    Instruction::generated(name, operand)
}

pub(super) fn generate(
    number: usize,
    target: &Target,
    hooks: &Hooks,
    assignments: &[Assignment],
) -> Result<TypeDef, Refusal> {
    let path = format!("{PREFIX}{number}");
    let mut builder = Builder {
        harness: TypeSig::named(&path),
        owner: TypeSig::named(&target.class.def().path),
        fields: Vec::new(),
    };
    let (calls, plain) = (builder.field("calls", &INT64), |name| op(name, Operand::None));
    let (one, left) = (op("ldc.i8", Operand::Int(1)), |name| op(name, Operand::Variable(0)));

    let call = builder.call(&target.method);
    let batch = [
        vec![op("ldsfld", calls.clone()), left("stloc")],
        call.clone(),
        vec![left("ldloc"), one.clone(), plain("sub"), left("stloc"), left("ldloc")],
        vec![op("brtrue", Operand::Target(2))],
    ];
    let double = vec![op("ldsfld", calls.clone()), plain("dup"), plain("add"), op("stsfld", calls.clone())];
    let mut prepare: Vec<_> =
        assignments.iter().flat_map(|each| builder.assign(each, &target.method)).collect();
    let [setup, before_call, after_call, cleanup] =
        [&hooks.setup, &hooks.before_call, &hooks.after_call, &hooks.cleanup]
            .map(|methods| methods.iter().flat_map(|method| builder.call(method)).collect::<Vec<_>>());
    prepare.extend(setup);
    let setup = [vec![one, op("stsfld", calls)], builder.construct(target)?, prepare].concat();

    let methods = [
        (Step::Setup, setup),
        (Step::BeforeCall, before_call),
        (Step::Once, call),
        (Step::Batch, batch.concat()),
        (Step::AfterCall, after_call),
        (Step::Double, double),
        (Step::Cleanup, cleanup),
    ];
    Ok(TypeDef {
        path: path.into(),
        extends: Some(TypeSig::Object),
        fields: builder.fields,
        methods: methods.into_iter().map(|(step, code)| method(step, code).into()).collect(),
        ..TypeDef::default()
    })
}

fn method(step: Step, mut instructions: Vec<Instruction>) -> MethodDef {
    instructions.push(op("ret", Operand::None));
    let body = Body { locals: vec![Local::unnamed(INT64)], instructions, handlers: Vec::new() };
    let name = format!("{step:?}").into();
    // If the benchmark were inlined here, whatever only makes its result could be dropped.
    let impl_flags = ImplFlags::NO_OPTIMIZATION;
    MethodDef {
        name,
        impl_flags,
        flags: MethodFlags::STATIC,
        body: Some(body.into()),
        ..MethodDef::default()
    }
}

struct Builder {
    harness: TypeSig,
    /// The benchmark's class.
    owner: TypeSig,
    fields: Vec<FieldDef>,
}

impl Builder {
    const INSTANCE: &str = "instance";

    /// A static field of the harness, declared when it is first used.
    fn field(&mut self, name: &str, ty: &TypeSig) -> Operand {
        let field = FieldRef { owner: Some(self.harness.clone()), name: name.into(), ty: ty.clone() };
        if !self.has_field(name) {
            let (name, ty) = (name.into(), ty.clone());
            self.fields.push(FieldDef { name, flags: FieldFlags::STATIC, ty, ..FieldDef::default() });
        }
        Operand::Field(field.into())
    }

    fn has_field(&self, name: &str) -> bool {
        self.fields.iter().any(|field| *field.name == *name)
    }

    fn instance(&mut self) -> Operand {
        self.field(Self::INSTANCE, &self.owner.clone())
    }

    fn argument(&mut self, method: &MethodDef, index: usize) -> Operand {
        self.field(&format!("argument{index}"), &method.sig.params[index])
    }

    fn member(&self, name: &Name, sig: &MethodSig) -> Operand {
        let (owner, name, sig) = (Some(self.owner.clone()), name.clone(), sig.clone());
        Operand::Method(MethodRef { owner, name, sig, generic_args: Vec::new() }.into())
    }

    fn invoke(&mut self, name: &Name, sig: &MethodSig, arguments: Vec<Instruction>) -> Vec<Instruction> {
        let this = sig.has_this.then(|| op("ldsfld", self.instance()));
        let call = op(if sig.has_this { "callvirt" } else { "call" }, self.member(name, sig));
        let discard =
            (!is_void(&sig.returns)).then(|| awaiting(&sig.returns).unwrap_or(op("pop", Operand::None)));
        this.into_iter().chain(arguments).chain([call]).chain(discard).collect()
    }

    fn call(&mut self, method: &MethodDef) -> Vec<Instruction> {
        let arguments =
            (0..method.sig.params.len()).map(|at| op("ldsfld", self.argument(method, at))).collect();
        self.invoke(&method.name, &method.sig, arguments)
    }

    fn assign(&mut self, assignment: &Assignment, benchmark: &MethodDef) -> Vec<Instruction> {
        let load = assignment.load.clone();
        match assignment.recipient.clone() {
            Recipient::Setter(setter) => self.invoke(&setter.name, &setter.sig, load),
            Recipient::Argument(index) => {
                [load, vec![op("stsfld", self.argument(benchmark, index))]].concat()
            }
            Recipient::Field { name, ty, is_static } => {
                let field = Operand::Field(FieldRef { owner: Some(self.owner.clone()), name, ty }.into());
                let this = (!is_static).then(|| op("ldsfld", self.instance()));
                let store = op(if is_static { "stsfld" } else { "stfld" }, field);
                this.into_iter().chain(load).chain([store]).collect()
            }
        }
    }

    /// Makes the instance, if anything so far has used it.
    fn construct(&mut self, target: &Target) -> Result<Vec<Instruction>, Refusal> {
        if !self.has_field(Self::INSTANCE) {
            return Ok(Vec::new());
        }
        let def = target.class.def();
        let constructor =
            def.methods.iter().find(|each| *each.name == *".ctor" && each.sig.params.is_empty());
        let Some(constructor) = constructor.filter(|_| !target.class.is_value_type) else {
            let message = format!("`{}` needs an instance of {}", target.full_name(), def.path);
            let help = "make that a class with a constructor that takes nothing, or make the method static";
            return Err(Refusal::at(def.position, message).with_help(help));
        };
        Ok(vec![
            op("newobj", self.member(&constructor.name, &constructor.sig)),
            op("stsfld", self.instance()),
        ])
    }
}

/// The call that waits for a result that is a task, as BenchmarkDotNet does. `Awaiting.cs` in `ilbox-dotnet` has it.
fn awaiting(returns: &TypeSig) -> Option<Instruction> {
    let (name, arguments) = match returns {
        TypeSig::Named(name) => (name, &[][..]),
        TypeSig::Instance(name, arguments) => (name, &arguments[..]),
        _ => return None,
    };
    let (taken, generic_args) = match name.path.strip_prefix("System.Threading.Tasks.")? {
        "Task" | "Task`1" => (TypeSig::named("System.Threading.Tasks.Task"), Vec::new()),
        "ValueTask" => (returns.clone(), Vec::new()),
        "ValueTask`1" => {
            (TypeSig::Instance(name.clone(), [TypeSig::MethodParam(0)].into()), arguments.into())
        }
        _ => return None,
    };
    let sig =
        MethodSig { params: vec![taken], generic_arity: generic_args.len() as u16, ..MethodSig::default() };
    let owner = Some(TypeSig::named("System.Runtime.Awaiting"));
    Some(op("call", Operand::Method(MethodRef { owner, name: "Finish".into(), sig, generic_args }.into())))
}

/// An `init` accessor returns `void` with a modifier.
fn is_void(ty: &TypeSig) -> bool {
    *ty.without_modifiers() == TypeSig::Void
}
