//! A whole program: the classes that hold values of every type, random methods, and a `Main` that calls them.
//!
//! The text is standard ILAsm, so .NET can be asked what it should print.

use std::collections::BTreeMap;

use crate::generator::{Generator, emit, lines};
use crate::methods::Signature;
use crate::places::new_array;
use crate::types::{ALL, INT32, NODE, STRUCTS, Ty};

const METHODS: usize = 4;

/// A terse program has more methods, and calls each until it is hot.
const TERSE_METHODS: usize = 10;
const TERSE_ROUNDS: usize = 24;

const OBJECT_CLASS: &str = "[System.Runtime]System.Object";

pub fn generate(seed: u64) -> String {
    let mut generator = Generator::new(seed);
    let mut members: BTreeMap<&str, String> = BTreeMap::new();
    let mut text = include_str!("prelude.il").to_owned();
    for number in 0..if generator.is_terse { TERSE_METHODS } else { METHODS } {
        let signature = generator.signature(format!("M{number}"));
        let overrider = (signature.receiver == Some(NODE)).then_some("class Leaf");
        for owner in [signature.owner()].into_iter().chain(overrider) {
            *members.entry(owner).or_default() += &generator.method(&signature);
        }
        text += &delegate(&signature);
        generator.callable.push(signature);
    }
    *members.entry("class Program").or_default() += &generator.main();

    let mut declare = |name: &str, bases: &str, fixed: String| {
        let (keyword, bare) = name.split_once(' ').expect("a keyword and a name");
        let flags = if keyword == "class" { "public" } else { "public sequential sealed" };
        let generated = members.remove(name).unwrap_or_default();
        text += &format!(".class {flags} {bare} extends {bases}\n{{\n{fixed}{generated}}}\n");
    };
    for ty in STRUCTS {
        declare(ty.name, "[System.Runtime]System.ValueType implements IThing", struct_members(ty));
    }
    declare("class Node", &format!("{OBJECT_CLASS} implements IThing"), node_members());
    let base_call = "ldarg.0; ldarg.1; call instance void Node::.ctor(int32); ret";
    declare("class Leaf", "Node", constructor("int32", base_call) + &poke("Node", "int64", "Long"));
    declare("class Early", OBJECT_CLASS, early_members());
    declare("class Late", OBJECT_CLASS, late_members());
    declare("class Program", OBJECT_CLASS, String::new());
    text
}

impl Generator {
    fn main(&mut self) -> String {
        emit!(self, ".entrypoint");
        let (round, again) = (self.reserve(INT32), self.label());
        emit!(self, "{again}:");
        for method in self.callable.clone() {
            self.guarded(|this| {
                this.call(&method, 0);
                emit!(this, "{}", method.result.show());
            });
        }
        let rounds = if self.is_terse { TERSE_ROUNDS } else { 1 };
        emit!(self, "{}; ldc.i4.1; add; dup; {}; ldc.i4 {rounds}; blt {again}", round.load(), round.store());
        for ty in self.palette.clone() {
            let (name, show) = (ty.name, ty.show());
            emit!(self, "ldsfld {}; {show}", ty.field_of("Early"));
            emit!(self, "ldsfld class Node Early::Root; ldfld {}; {show}", ty.field_of("Node"));
            emit!(self, "ldsfld {name}[] Early::{}Array; ldc.i4.1; ldelem {name}; {show}", ty.field);
        }
        emit!(self, "ret");
        self.prepend_initializers(None);
        self.declaration("static void Main()")
    }
}

fn method(header: &str, code: &str) -> String {
    format!(".method public {header}\n{{\n{}}}\n", lines(code))
}

fn constructor(parameters: &str, code: &str) -> String {
    method(&format!("specialname rtspecialname instance void .ctor({parameters})"), code)
}

fn class_constructor(code: &str) -> String {
    method("static specialname rtspecialname void .cctor()", &format!("{code}; ret"))
}

fn fields(flags: &str, types: &[Ty]) -> String {
    types.iter().map(|ty| format!(".field {flags} {} {}\n", ty.name, ty.field)).collect()
}

fn poke(owner: &str, ty: &str, field: &str) -> String {
    let (field, widen) = (format!("{ty} {owner}::{field}"), if ty == "int64" { "conv.i8" } else { "" });
    let add = format!("ldarg.0; dup; ldfld {field}; ldarg.1; {widen}; add; stfld {field}");
    method("virtual instance int32 Poke(int32)", &format!("{add}; ldarg.0; ldfld {field}; conv.i4; ret"))
}

fn delegate(signature: &Signature) -> String {
    let Signature { name, result, .. } = signature;
    format!(
        ".class public sealed Calls{name} extends [System.Runtime]System.MulticastDelegate\n{{\n\
         .method public specialname rtspecialname instance void .ctor(object, native int) runtime managed {{ }}\n\
         .method public virtual instance {} Invoke({}) runtime managed {{ }}\n}}\n",
        result.name,
        signature.parameter_list(),
    )
}

fn struct_members(ty: Ty) -> String {
    let (mut fill, mut show) = (String::new(), String::new());
    for (number, field) in (1..).zip(ty.fields()) {
        fill += &format!("ldarg.0; ldarg {number}; stfld {}; ", field.field_of(ty.name));
        show += &format!("ldarg.0; ldfld {}; {}; ", field.field_of(ty.name), field.show());
    }
    let parameters: Vec<_> = ty.fields().iter().map(|field| field.name).collect();
    fields("public", ty.fields())
        + &constructor(&parameters.join(", "), &(fill + "ret"))
        + &method(&format!("static void Show({})", ty.name), &(show + "ret"))
        + &poke(ty.name, "int16", "Short")
}

fn node_members() -> String {
    let fill = "ldarg.0; ldarg.1; stfld int32 Node::Int; ldarg.0; dup; stfld class Node Node::Next";
    fields("public", ALL)
        + &constructor("int32", &format!("ldarg.0; call instance void {OBJECT_CLASS}::.ctor(); {fill}; ret"))
        + &poke("Node", "int32", "Int")
}

fn early_members() -> String {
    let mut members = fields("public static", ALL) + ".field public static class Node Root\n";
    let mut fill =
        "ldc.i4.7; newobj instance void Node::.ctor(int32); stsfld class Node Early::Root".to_owned();
    for ty in ALL {
        let (name, field, grid) = (ty.name, ty.field, format!("{}[0...,0...]", ty.name));
        members += &format!(".field public static {name}[] {field}Array\n");
        members += &format!(".field public static {grid} {field}Grid\n");
        fill += &format!("; {}; stsfld {name}[] Early::{field}Array", new_array(ty));
        fill += &format!("; ldc.i4.2; dup; newobj instance void {grid}::.ctor(int32, int32)");
        fill += &format!("; stsfld {grid} Early::{field}Grid");
    }
    members + &class_constructor(&fill)
}

/// Its static constructor runs in the middle of some expression, where it allocates and writes.
fn late_members() -> String {
    let code = "ldc.i4 77; dup; stsfld int32 Early::Int; box int32; dup; stsfld object Late::Any; \
        call void Help::Show(object)";
    fields("public static", ALL) + &class_constructor(code)
}
