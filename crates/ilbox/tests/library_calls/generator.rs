//! Writes a program that calls one type's members with awkward arguments, and then members of what they return.

use std::sync::Arc;

use ilbox_asm::type_text;
use ilbox_il::{MethodDef, Primitive, TypeDef, TypeFlags, TypeName, TypeSig};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::catalog::{Catalog, closed, is_public};

const CALLS: usize = 40;
/// How deeply constructors nest to make one argument.
const DEEPEST_VALUE: u32 = 2;
const INTEGERS: [i64; 12] = [0, 0, 1, 1, 2, 3, 5, 40, -1, i32::MAX as i64, i32::MIN as i64, i64::MIN];
const FLOATS: [f64; 6] = [0.0, -1.5, 1e30, f64::MAX, f64::NAN, f64::NEG_INFINITY];
const STRINGS: [&str; 10] = ["", "a", "a", "a,b, c", " 12 ", "-1e400", "X8", "N2", "{0,3}{1}", "{0:"];
const TYPE_ARGUMENTS: [TypeSig; 4] = [
    TypeSig::Primitive(Primitive::Int32),
    TypeSig::Primitive(Primitive::Char),
    TypeSig::Primitive(Primitive::UInt8),
    TypeSig::String,
];

pub struct Generator<'a> {
    catalog: &'a Catalog,
    dice: TestRng,
    /// One type argument serves a whole program, so that its values fit together.
    type_argument: TypeSig,
    /// A local is zero if the call that should have filled it threw.
    locals: Vec<TypeSig>,
    callbacks: Vec<String>,
}

impl<'a> Generator<'a> {
    pub fn new(catalog: &'a Catalog, seed: u64) -> Self {
        let dice = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
        let type_argument = TYPE_ARGUMENTS[seed as usize % TYPE_ARGUMENTS.len()].clone();
        Self { catalog, dice, type_argument, locals: Vec::new(), callbacks: Vec::new() }
    }

    /// Gives nothing if the subject does not take this generator's type argument.
    pub fn program(mut self, subject: &TypeDef) -> Option<String> {
        let arguments = vec![self.type_argument.clone(); subject.generics.len()];
        if !self.catalog.meets_constraints(&self.type_argument, &subject.generics, &arguments) {
            return None;
        }
        let name = TypeName { assembly: None, path: subject.path.clone(), keyword: None };
        let subject = match subject.generics.len() {
            0 => closed(&TypeSig::Named(name), &[], &[]),
            _ => TypeSig::Instance(name, arguments),
        };
        let mut code = String::new();
        for step in 0..CALLS {
            let result = self.pick(&self.locals.clone()).filter(|_| self.one_in(3));
            let Some(call) = self.any_call(result.as_ref().unwrap_or(&subject)) else { continue };
            code += &format!(
                ".try {{\n{call}\nleave next{step} }}
                catch System.InvalidProgramException {{ rethrow }}
                catch System.MissingMemberException {{ rethrow }}
                catch System.TypeLoadException {{ rethrow }}
                catch object {{ pop leave next{step} }}\nnext{step}:\n"
            );
        }
        let locals: Vec<_> = self.locals.iter().map(type_text).collect();
        let (locals, callbacks) = (locals.join(", "), self.callbacks.join("\n"));
        Some(format!(
            ".method static void Main() {{\n.locals ({locals})\n{code}call void System.GC::Collect()\nret }}\n{callbacks}"
        ))
    }

    fn below(&mut self, count: usize) -> usize {
        self.dice.next_u32() as usize % count.max(1)
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).cloned()
    }

    fn new_local(&mut self, ty: &TypeSig) -> usize {
        self.locals.push(ty.clone());
        self.locals.len() - 1
    }

    fn existing_local(&mut self, fits: impl Fn(&TypeSig) -> bool) -> Option<usize> {
        self.pick(&(0..self.locals.len()).filter(|&index| fits(&self.locals[index])).collect::<Vec<_>>())
    }

    fn is_struct(&self, ty: &TypeSig) -> bool {
        let base = self.catalog.definition(ty).and_then(|(def, _)| Some(type_text(def.extends.as_ref()?)));
        *ty != TypeSig::named("System.Enum")
            && base.is_some_and(|base| base.ends_with("System.ValueType") || base.ends_with("System.Enum"))
    }

    fn any_method(&mut self, owner: &TypeSig, suits: impl Fn(&MethodDef) -> bool) -> Option<Arc<MethodDef>> {
        let (def, of_type) = self.catalog.definition(owner)?;
        // A method with no body needs a receiver to find one, and a delegate's constructor a real function.
        let is_callable = |it: &MethodDef| {
            is_public(it)
                && (it.body.is_some() || it.sig.has_this && &*it.name != ".ctor")
                && self.catalog.meets_constraints(&self.type_argument, &it.generics, of_type)
                && suits(it)
        };
        self.pick(&def.methods.iter().filter(|it| is_callable(it)).cloned().collect::<Vec<_>>())
    }

    /// A constructor is called like any method, on a value that has already been made.
    fn any_call(&mut self, owner: &TypeSig) -> Option<String> {
        let method = self.any_method(owner, |_| true)?;
        let (opcode, receiver) = match (method.sig.has_this, self.is_struct(owner)) {
            (false, _) => ("call", String::new()),
            (true, true) => ("call", self.value(&TypeSig::ByRef(owner.clone().into()), DEEPEST_VALUE)),
            (true, false) => ("callvirt", self.value(owner, DEEPEST_VALUE)),
        };
        let (call, returns) = self.call(opcode, owner, &method, DEEPEST_VALUE);
        let keep = match returns {
            TypeSig::Void => String::new(),
            TypeSig::ByRef(target) => {
                format!("ldobj {} stloc {}", type_text(&target), self.new_local(&target))
            }
            returns => format!("stloc {}", self.new_local(&returns)),
        };
        Some(format!("{receiver}\n{call}\n{keep}"))
    }

    fn call(&mut self, opcode: &str, owner: &TypeSig, method: &MethodDef, depth: u32) -> (String, TypeSig) {
        let of_type = self.catalog.definition(owner).unwrap().1;
        let of_method = vec![self.type_argument.clone(); method.generics.len()];
        let close = |ty| closed(ty, of_type, &of_method);
        let arguments: Vec<_> = method.sig.params.iter().map(|ty| self.value(&close(ty), depth)).collect();
        let list = |types: &[TypeSig]| types.iter().map(type_text).collect::<Vec<_>>().join(", ");
        let call = format!(
            "{}\n{opcode} {} {} {}::'{}'{}({})",
            arguments.join("\n"),
            if method.sig.has_this { "instance" } else { "" },
            type_text(&method.sig.returns),
            type_text(owner),
            method.name,
            if of_method.is_empty() { String::new() } else { format!("<{}>", list(&of_method)) },
            list(&method.sig.params),
        );
        (call, close(&method.sig.returns))
    }

    /// Code that pushes a value. Often it is one that exists, so that arguments overlap and objects age.
    fn value(&mut self, ty: &TypeSig, depth: u32) -> String {
        let (kept, load) = match ty {
            TypeSig::Primitive(_) => return self.new_value(ty, depth).unwrap(),
            TypeSig::ByRef(target) => (&**target, "ldloca"),
            _ => (ty, "ldloc"),
        };
        if let Some(local) = self.existing_local(|it| it == kept).filter(|_| !self.one_in(3)) {
            return format!("{load} {local}");
        }
        let made = if self.one_in(12) { None } else { self.new_value(kept, depth) };
        let local = self.new_local(kept);
        made.map_or(String::new(), |code| format!("{code} stloc {local} ")) + &format!("{load} {local}")
    }

    fn new_value(&mut self, ty: &TypeSig, depth: u32) -> Option<String> {
        let element = self.type_argument.clone();
        Some(match ty {
            TypeSig::Primitive(primitive) => self.number(*primitive),
            TypeSig::String => format!("ldstr \"{}\"", self.pick(&STRINGS)?),
            TypeSig::Object => format!("{} box {}", self.value(&element, depth), type_text(&element)),
            TypeSig::Vector(element) => self.vector(element, depth),
            _ if *ty == TypeSig::named("System.Array") => self.vector(&element, depth),
            _ if *ty == TypeSig::named("System.Type") => {
                let named = self.pick(&self.locals.clone())?;
                format!(
                    "ldtoken {} call System.Type System.Type::GetTypeFromHandle(System.RuntimeTypeHandle)",
                    type_text(&named)
                )
            }
            _ => self.instance(ty, depth.checked_sub(1)?)?,
        })
    }

    fn number(&mut self, primitive: Primitive) -> String {
        let (float, integer) = (self.pick(&FLOATS).unwrap().to_bits(), self.pick(&INTEGERS).unwrap());
        match primitive {
            Primitive::Float32 | Primitive::Float64 => format!("ldc.r8 float64({float:#x})"),
            Primitive::Int64 | Primitive::UInt64 => format!("ldc.i8 {integer}"),
            Primitive::NativeInt | Primitive::NativeUInt => format!("ldc.i8 {integer} conv.i"),
            Primitive::Bool => format!("ldc.i4 {}", integer & 1),
            _ => format!("ldc.i4 {}", integer as i32),
        }
    }

    fn vector(&mut self, element: &TypeSig, depth: u32) -> String {
        let (length, name) = (self.below(6), type_text(element));
        let stores = (0..length)
            .map(|index| format!(" dup ldc.i4 {index} {} stelem {name}", self.value(element, depth)));
        format!("ldc.i4 {length} newarr {name}{}", stores.collect::<String>())
    }

    fn instance(&mut self, ty: &TypeSig, depth: u32) -> Option<String> {
        let (def, arguments) = self.catalog.definition(ty)?;
        let base = def.extends.as_ref().map(type_text).unwrap_or_default();
        if base.ends_with("System.Enum") {
            return Some(self.number(Primitive::Int32));
        }
        if base.ends_with("System.MulticastDelegate") {
            return self.delegate(ty, def.methods.iter().find(|it| &*it.name == "Invoke")?, arguments);
        }
        if def.flags.contains(TypeFlags::INTERFACE) {
            let is_collection =
                [".IEnumerable`1", "Collection`1", "List`1"].iter().any(|end| def.path.ends_with(end));
            return is_collection.then(|| self.vector(&arguments[0], depth));
        }
        let is_concrete = !def.flags.contains(TypeFlags::ABSTRACT);
        let constructor = self.any_method(ty, |it| &*it.name == ".ctor" && is_concrete)?;
        Some(self.call("newobj", ty, &constructor, depth).0)
    }

    /// Its answers contradict each other, as those of a broken comparer do.
    fn delegate(&mut self, ty: &TypeSig, invoke: &MethodDef, arguments: &[TypeSig]) -> Option<String> {
        let returns = closed(&invoke.sig.returns, arguments, &[]);
        let parameters: Vec<_> =
            invoke.sig.params.iter().map(|it| type_text(&closed(it, arguments, &[]))).collect();
        let signature =
            format!("{} Callback{}({})", type_text(&returns), self.callbacks.len(), parameters.join(", "));
        let body = match returns {
            TypeSig::Void => String::new(),
            TypeSig::Primitive(primitive) => self.number(primitive),
            _ => format!(".locals ({}) ldloc.0", type_text(&returns)),
        };
        self.callbacks.push(format!(".method static {signature} {{ {body} ret }}"));
        Some(format!(
            "ldnull ldftn {signature} newobj instance void {}::.ctor(object, native int)",
            type_text(ty)
        ))
    }
}
