//! Dynamic methods. One is declared, is told what each of its tokens stands for, and is then given its bytes.
//!
//! The first argument of each binding after `declare` is the method. A token's row is its place among the mentions.

use ilbox_il::{KnownType, Local, Operand, OperandKind, TypeSig};
use ilbox_pe::{Code, ReadError};
use ilbox_types::{DynamicMethod, LoadError, TypeSystem};

use super::types::signature;
use super::{bytes, field, invalid_handle, method, return_method};
use crate::fault::{Fault, Faulty};
use crate::library::dotnet::text;
use crate::machine::BindingCall;

const ROW_MASK: u32 = 0xFF_FFFF;

/// A method that has no body yet.
pub(super) struct Draft {
    names: DynamicMethod,
    mentions: Vec<Operand>,
    locals: Vec<Local>,
}

pub fn declare(call: &mut BindingCall) -> Faulty {
    let (owner, name) = (call.type_handle(0)?, text(call, 1).unwrap_or_default());
    let signature = signature(call, 2, false)?;
    let (method, names) = call.types().declare_dynamic(owner, name.into(), &signature)?;
    call.state().reflection.drafts.insert(method, Draft { names, mentions: Vec::new(), locals: Vec::new() });
    return_method(call, Some(method))
}

fn take_draft(call: &mut BindingCall) -> Faulty<Draft> {
    let method = method(call, 0)?;
    call.state().reflection.drafts.remove(&method).ok_or_else(invalid_handle)
}

fn change(
    call: &mut BindingCall,
    change: impl FnOnce(&mut Draft, &TypeSystem) -> Result<(), LoadError>,
) -> Faulty {
    let (method, mut draft) = (method(call, 0)?, take_draft(call)?);
    change(&mut draft, call.types())?;
    let row = draft.mentions.len();
    call.state().reflection.drafts.insert(method, draft);
    call.return_int(row as i64)
}

/// Returns the new token's row.
fn mention(
    call: &mut BindingCall,
    operand: impl FnOnce(&mut DynamicMethod, &TypeSystem) -> Result<Operand, LoadError>,
) -> Faulty {
    change(call, |draft, types| operand(&mut draft.names, types).map(|it| draft.mentions.push(it)))
}

pub fn mention_type(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(1)?;
    mention(call, |names, _| Ok(Operand::Type(names.ty(ty)?.into())))
}

pub fn mention_method(call: &mut BindingCall) -> Faulty {
    let method = method(call, 1)?;
    mention(call, |names, types| Ok(Operand::Method(names.method(types, method)?.into())))
}

pub fn mention_field(call: &mut BindingCall) -> Faulty {
    let field = field(call, 1)?;
    mention(call, |names, types| Ok(Operand::Field(names.field(types, field)?.into())))
}

/// Null stands for a token that means nothing.
pub fn mention_text(call: &mut BindingCall) -> Faulty {
    let operand = call.text(1).map_or(Operand::None, |text| Operand::String(text.into()));
    mention(call, |_, _| Ok(operand))
}

pub fn mention_signature(call: &mut BindingCall) -> Faulty {
    let signature = signature(call, 1, call.flag(3))?;
    mention(call, |names, _| Ok(Operand::Signature(names.signature(&signature)?.into())))
}

pub fn add_local(call: &mut BindingCall) -> Faulty {
    let (ty, is_pinned) = (call.type_handle(1)?, call.flag(2));
    change(call, |draft, _| {
        let ty = draft.names.ty(ty)?;
        draft.locals.push(Local::unnamed(if is_pinned { TypeSig::Pinned(ty.into()) } else { ty }));
        Ok(())
    })
}

pub fn define(call: &mut BindingCall) -> Faulty {
    let (method, bytes) = (method(call, 0)?, bytes(call, 1)?);
    let Draft { names, mentions, locals } = take_draft(call)?;
    let mention = |kind, token: u32| {
        use {Operand as O, OperandKind as K};
        let operand = mentions.get(((token & ROW_MASK) as usize).wrapping_sub(1)).filter(|operand| {
            matches!(
                (kind, operand),
                (K::Type | K::Token, O::Type(_))
                    | (K::Method | K::Token, O::Method(_))
                    | (K::Field | K::Token, O::Field(_))
                    | (K::String, O::String(_))
                    | (K::Signature, O::Signature(_))
            )
        });
        operand
            .cloned()
            .ok_or_else(|| ReadError::Damaged(format!("{token:#010x} does not suit its instruction")))
    };
    let body = Code::parse(&bytes).and_then(|code| code.decode(&mention));
    let invalid =
        |error| Fault::throw(KnownType::InvalidProgramException, format!("The dynamic method {error}."));
    let body = ilbox_il::Body { locals, ..body.map_err(invalid)? };
    call.types().define_dynamic(method, names, body);
    Ok(())
}

pub fn set_resolver(call: &mut BindingCall) -> Faulty {
    let (method, handle) = (method(call, 0)?, call.int(1));
    call.state().reflection.resolvers.insert(method, handle as u64);
    Ok(())
}

pub fn resolver(call: &mut BindingCall) -> Faulty {
    let method = method(call, 0)?;
    let handle = call.state().reflection.resolvers.get(&method).copied();
    call.return_int(handle.unwrap_or(0) as i64)
}
