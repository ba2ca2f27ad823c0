//! IL for the methods whose bodies the runtime supplies.
//!
//! A direct call of such a method is lowered in place. The bodies here serve when one is entered some other
//! way, through a delegate or a function pointer, and they are verified like any other.

use ilbox_il::{
    Body, FieldRef, Instruction, KnownField, Local, MethodDef, MethodRef, Operand, Primitive, TypeSig,
};

/// A body under construction.
#[derive(Default)]
pub(crate) struct Builder(pub Body);

impl Builder {
    pub fn emit(&mut self, opcode: &'static str, operand: Operand) -> &mut Self {
        self.0.instructions.push(Instruction::generated(opcode, operand));
        self
    }

    pub fn load_arguments(&mut self, def: &MethodDef, first: u16) -> &mut Self {
        let count = def.sig.params.len() + usize::from(def.sig.has_this);
        for number in (0..=u16::MAX).take(count).skip(first.into()) {
            self.emit("ldarg", Operand::Variable(number));
        }
        self
    }

    /// In a generated body, a call that names no type stands for the method itself.
    fn call_self(&mut self, def: &MethodDef) -> &mut Self {
        let method =
            MethodRef { owner: None, name: def.name.clone(), sig: def.sig.clone(), generic_args: Vec::new() };
        self.emit("call", Operand::Method(Box::new(method)))
    }

    fn load_delegate_field(&mut self, known: KnownField, ty: TypeSig) -> &mut Self {
        let field =
            FieldRef { owner: Some(TypeSig::named(known.owner().path())), name: known.name().into(), ty };
        self.emit("ldarg", Operand::Variable(0)).emit("ldfld", Operand::Field(Box::new(field)))
    }
}

/// Passes the arguments on to the call that is lowered in place.
pub(crate) fn forwarder(def: &MethodDef) -> Body {
    let mut body = Builder::default();
    body.load_arguments(def, 0).call_self(def).emit("ret", Operand::None);
    body.0
}

/// A delegate's `Invoke`. A single delegate is called in place; a multicast one has this as its method,
/// and calls each of its list in turn.
pub(crate) fn delegate_invoke(def: &MethodDef) -> Body {
    const INDEX: Operand = Operand::Variable(0);
    let mut body = Builder::default();
    body.0.locals.push(Local::unnamed(TypeSig::Primitive(Primitive::Int32)));

    body.load_delegate_field(KnownField::InvocationList, TypeSig::Object);
    let to_loop = body.0.instructions.len();
    body.emit("brtrue", Operand::None).load_arguments(def, 0).call_self(def).emit("ret", Operand::None);

    let loop_start = Operand::Target(body.0.instructions.len() as u32);
    body.0.instructions[to_loop].operand = loop_start.clone();
    body.load_delegate_field(KnownField::InvocationList, TypeSig::Object);
    body.emit("castclass", Operand::Type(Box::new(TypeSig::Vector(Box::new(TypeSig::Object)))));
    body.emit("ldloc", INDEX).emit("ldelem.ref", Operand::None).load_arguments(def, 1).call_self(def);
    body.emit("ldloc", INDEX).emit("ldc.i4", Operand::Int(1)).emit("add", Operand::None).emit("stloc", INDEX);
    body.emit("ldloc", INDEX)
        .load_delegate_field(KnownField::InvocationCount, TypeSig::Primitive(Primitive::NativeInt));
    let to_end = body.0.instructions.len();
    body.emit("bge", Operand::None);
    if def.sig.returns != TypeSig::Void {
        body.emit("pop", Operand::None);
    }
    body.emit("br", loop_start);
    body.0.instructions[to_end].operand = Operand::Target(body.0.instructions.len() as u32);
    body.emit("ret", Operand::None);
    body.0
}
