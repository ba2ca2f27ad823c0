//! Writing an assembly that the program emits. The first argument of each binding after `new_module` is its module.

use ilbox_dotnet::Emitted;
use ilbox_types::LoadContext;

use super::{bad_image, bytes, invalid_handle, return_module, scope};
use crate::fault::Faulty;
use crate::library::dotnet::text;
use crate::machine::BindingCall;

pub fn new_module(call: &mut BindingCall) -> Faulty {
    let (context, name) = (call.int(0), text(call, 1).unwrap_or_default());
    let scope = call.types().add_scope(Box::new(Emitted::new(name.into())), LoadContext(context));
    return_module(call, Some(scope))
}

fn emitted<'call>(call: &'call mut BindingCall) -> Faulty<&'call mut Emitted> {
    let scope = scope(call, 0)?;
    call.types().library_as(scope).ok_or_else(invalid_handle)
}

pub fn is_emitted(call: &mut BindingCall) -> Faulty {
    let is_emitted = emitted(call).is_ok();
    call.return_int(is_emitted)
}

pub fn add_row(call: &mut BindingCall) -> Faulty {
    let (table, owner) = (call.int(1) as u32, call.int(2) as u32);
    let cells: Vec<_> = call.numbers_at(3, call.index(4)?)?.into_iter().map(u32::from_le_bytes).collect();
    let token = emitted(call)?.writer().add(table, owner, &cells);
    call.return_int(token)
}

/// Keeps the bits of a cell that a mask has, sets some more, and gives the result.
pub fn set_cell(call: &mut BindingCall) -> Faulty {
    let (token, column, kept, added) = (call.int(1) as u32, call.index(2)?, call.int(3), call.int(4));
    let cell = emitted(call)?.writer().cell(token, column).ok_or_else(invalid_handle)?;
    *cell = *cell & kept as u32 | added as u32;
    let cell = *cell;
    call.return_int(cell)
}

pub fn add_text(call: &mut BindingCall) -> Faulty {
    let text = text(call, 1).unwrap_or_default();
    let index = emitted(call)?.writer().text(&text);
    call.return_int(index)
}

pub fn add_blob(call: &mut BindingCall) -> Faulty {
    let bytes = bytes(call, 1)?;
    let index = emitted(call)?.writer().blob(&bytes);
    call.return_int(index)
}

pub fn add_literal(call: &mut BindingCall) -> Faulty {
    let text = call.text(1).unwrap_or_default().to_vec();
    let token = emitted(call)?.writer().user_string(&text);
    call.return_int(token)
}

pub fn add_data(call: &mut BindingCall) -> Faulty {
    let bytes = bytes(call, 1)?;
    let address = emitted(call)?.writer().data(&bytes);
    call.return_int(address)
}

pub fn finish(call: &mut BindingCall) -> Faulty {
    let token = call.int(1) as u32;
    let emitted = emitted(call)?;
    let path = emitted.reader().map_err(bad_image)?.path_of(token).ok_or_else(invalid_handle)?;
    emitted.finish(path);
    Ok(())
}
