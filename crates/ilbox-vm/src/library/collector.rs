//! `System.GC`, finalizers and handles.

use ilbox_heap::{Generation, HandleKind};
use ilbox_il::KnownType;

use crate::fault::{Fault, Faulty};
use crate::machine::BindingCall;

pub fn generation_argument(call: &BindingCall) -> Generation {
    Generation::from_index(call.int(0).clamp(0, 2) as usize)
}

/// As on .NET, an object outside the collected heap is older than any generation.
pub fn generation(call: &mut BindingCall) -> Faulty {
    call.return_int(call.generation(0)?.map_or(i32::MAX, |generation| generation.index() as i32))
}

pub fn collection_count(call: &mut BindingCall) -> Faulty {
    let count = if call.int(0) > 2 { 0 } else { call.heap().collection_count(generation_argument(call)) };
    call.return_int(count as i64)
}

/// The program and its finalizers each have a count of their own, as they would on their two threads.
pub fn thread_allocated_bytes(call: &mut BindingCall) -> Faulty {
    let total = call.heap().allocated_bytes();
    let state = call.state();
    let bytes = match state.finalizers_began_at {
        Some(began_at) => state.bytes_allocated_by_finalizers + (total - began_at),
        None => total - state.bytes_allocated_by_finalizers,
    };
    call.return_int(bytes as i64)
}

pub fn reregister(call: &mut BindingCall) -> Faulty {
    if call.set_finalizable(0, true)? { Ok(()) } else { Err(Fault::OutOfMemory(None)) }
}

pub fn begin_finalizers(call: &mut BindingCall) -> Faulty {
    let total = call.heap().allocated_bytes();
    let began_at = &mut call.state().finalizers_began_at;
    let is_first = began_at.is_none();
    began_at.get_or_insert(total);
    call.return_int(is_first)
}

pub fn end_finalizers(call: &mut BindingCall) -> Faulty {
    let total = call.heap().allocated_bytes();
    let state = call.state();
    state.bytes_allocated_by_finalizers += total - state.finalizers_began_at.take().unwrap_or(total);
    Ok(())
}

pub fn new_handle(call: &mut BindingCall) -> Faulty {
    let kinds = [HandleKind::Weak, HandleKind::WeakTrackResurrection, HandleKind::Normal, HandleKind::Pinned];
    let kind = *kinds.get(call.int(1) as usize).ok_or_else(Fault::out_of_range)?;
    check_target(call, Some(kind), 0)?;
    let handle = call.new_handle(kind, 0)?;
    call.return_int(handle as i64)
}

pub fn handle_target(call: &mut BindingCall) -> Faulty {
    expect_handle(call.return_handle_target(call.int(0) as u64)?)
}

pub fn set_handle_target(call: &mut BindingCall) -> Faulty {
    let handle = call.int(0) as u64;
    let kind = call.heap().handle_kind(handle);
    check_target(call, kind, 1)?;
    expect_handle(call.set_handle_target(handle, 1))
}

/// As on .NET, only plain data can be pinned. .NET's own library sees to that itself.
fn check_target(call: &mut BindingCall, kind: Option<HandleKind>, target: usize) -> Faulty {
    if kind == Some(HandleKind::Pinned) && call.has_references(target) && !call.types().is_dotnet() {
        return Err(Fault::argument("Object contains references. (Parameter 'value')"));
    }
    Ok(())
}

pub fn expect_handle(is_real: bool) -> Faulty {
    if is_real {
        Ok(())
    } else {
        Err(Fault::throw(KnownType::InvalidOperationException, "Handle is not initialized."))
    }
}

pub fn pinned_address(call: &mut BindingCall) -> Faulty {
    let handle = call.int(0) as u64;
    match call.heap().handle_kind(handle) {
        Some(HandleKind::Pinned) => call.return_int(call.data_address(handle).get() as i64),
        Some(_) => Err(Fault::throw(KnownType::InvalidOperationException, "Handle is not pinned.")),
        None => expect_handle(false),
    }
}
