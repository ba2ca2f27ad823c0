//! IL that mentions types and members by id, so that it can reach into any assembly and any instantiation.

use ilbox_il::{Body, ImplFlags, Instruction, Local, Operand};
use ilbox_types::{FieldId, LoadError, MethodId, Signature, TypeId, TypeSystem};

/// An instruction, by the name of its opcode.
#[derive(Clone)]
pub(in crate::bench) enum Op {
    Plain(&'static str),
    Constant(&'static str, Operand),
    Type(&'static str, TypeId),
    Method(&'static str, MethodId),
    Field(&'static str, FieldId),
    /// A variable is declared by its first use.
    Variable(&'static str, Variable),
    /// To the instruction that lies so far from this one.
    Branch(&'static str, i32),
}

/// Those of one type are told apart by their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::bench) struct Variable(pub TypeId, pub usize);

impl Op {
    pub fn int(number: usize) -> Self {
        Self::Constant("ldc.i4", Operand::Int(number as i64))
    }
}

/// Adds a static method without parameters to `owner`. The code needs no `ret`.
pub(super) fn define(
    types: &mut TypeSystem,
    (owner, name): (TypeId, &str),
    returns: TypeId,
    code: Vec<Op>,
) -> Result<MethodId, LoadError> {
    let signature = Signature { has_this: false, params: Vec::new(), returns };
    let (method, mut names) = types.declare_dynamic(owner, name.into(), &signature)?;
    let (mut variables, mut instructions) = (Vec::new(), Vec::new());
    for (op, index) in code.into_iter().chain([Op::Plain("ret")]).zip(0u32..) {
        let (opcode, operand) = match op {
            Op::Plain(opcode) => (opcode, Operand::None),
            Op::Constant(opcode, operand) => (opcode, operand),
            Op::Type(opcode, ty) => (opcode, Operand::Type(names.ty(ty)?.into())),
            Op::Method(opcode, id) => (opcode, Operand::Method(names.method(types, id)?.into())),
            Op::Field(opcode, id) => (opcode, Operand::Field(names.field(types, id)?.into())),
            Op::Variable(opcode, variable) => {
                let number = variables.iter().position(|&it| it == variable).unwrap_or(variables.len());
                variables.extend((number == variables.len()).then_some(variable));
                (opcode, Operand::Variable(number as u16))
            }
            Op::Branch(opcode, distance) => (opcode, Operand::Target(index.saturating_add_signed(distance))),
        };
        instructions.push(Instruction::generated(opcode, operand));
    }
    let locals = variables.into_iter().map(|Variable(ty, _)| names.ty(ty).map(Local::unnamed));
    let body = Body { locals: locals.collect::<Result<_, _>>()?, instructions, handlers: Vec::new() };
    // If the benchmark were inlined here, whatever only makes its result could be dropped.
    names.impl_flags = ImplFlags::NO_OPTIMIZATION;
    types.define_dynamic(method, names, body);
    Ok(method)
}

/// The public methods with this name that a type declares or inherits, its own first.
pub(super) fn public_methods(types: &mut TypeSystem, ty: TypeId, name: &str) -> Vec<MethodId> {
    let mut found = Vec::new();
    for &owner in types.ancestors(ty).unwrap_or_default().iter() {
        let Some(def) = types.definition(owner) else { continue };
        for (index, method) in def.methods.iter().enumerate() {
            if *method.name == *name && method.flags.is_public() && method.generics.is_empty() {
                found.extend(types.method_at(owner, index).ok().flatten());
            }
        }
    }
    found
}

/// The one of those that takes nothing.
pub(super) fn getter(types: &mut TypeSystem, ty: TypeId, name: &str) -> Option<MethodId> {
    public_methods(types, ty, name).into_iter().find(|&it| types.method(it).def.sig.params.is_empty())
}

/// A method that both class libraries have.
pub(super) fn library_method(types: &mut TypeSystem, path: &str, name: &str) -> Result<MethodId, LoadError> {
    let owner = types.library_type(path, &[])?;
    types.method_named(owner, name).ok_or_else(|| LoadError::gap(format!("{path} has no method {name}")))
}
