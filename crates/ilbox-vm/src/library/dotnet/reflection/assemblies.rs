//! A run's assemblies: their metadata, their files, and loading more.

use std::path::Path;

use ilbox_dotnet::{Emitted, Opened};
use ilbox_il::KnownType;
use ilbox_pe::{Reader, Writer};
use ilbox_types::{LoadContext, Scope, Standing};

use super::{bad_image, bytes, return_module, scope};
use crate::fault::{Fault, Faulty};
use crate::library::dotnet::text;
use crate::library::text::utf16;
use crate::machine::BindingCall;

/// The row of a module, and its column with the GUID of the build.
const MODULE: u32 = 1;
const MODULE_BUILD: usize = 2;

/// The file of an assembly. IL text, an emitted one, and a program that was not read from a file have none.
fn opened<'call>(call: &'call mut BindingCall, scope: Scope) -> Option<&'call Opened> {
    match scope {
        Scope::Program => call.assemblies().own(),
        _ => Opened::behind(call.types(), scope),
    }
}

pub(super) fn metadata(call: &mut BindingCall, scope: Scope) -> Faulty<Reader> {
    if let Some(opened) = opened(call, scope) {
        return Ok(opened.reader.clone());
    }
    if let Some(emitted) = call.types().library_as::<Emitted>(scope) {
        return emitted.reader().map_err(bad_image);
    }
    if let Some(described) = &call.state().reflection.program {
        return Ok(described.clone());
    }
    let described = Writer::describing(call.types().module()).read().map_err(bad_image)?;
    Ok(call.state().reflection.program.insert(described).clone())
}

pub fn exists(call: &mut BindingCall) -> Faulty {
    let exists = scope(call, 0).is_ok();
    call.return_int(exists)
}

pub fn named(call: &mut BindingCall) -> Faulty {
    let (context, name) = (LoadContext(call.int(0)), text(call, 1).unwrap_or_default());
    let scope = call.types().scope_named(context, &name);
    return_module(call, scope)
}

pub fn bind_name(call: &mut BindingCall) -> Faulty {
    let (context, name, scope) =
        (LoadContext(call.int(0)), text(call, 1).unwrap_or_default(), scope(call, 2)?);
    call.types().bind_name(context, &name, scope);
    Ok(())
}

pub fn context(call: &mut BindingCall) -> Faulty {
    let scope = scope(call, 0)?;
    let context = call.types().added_to(scope).unwrap_or_default();
    call.return_int(context.0)
}

pub fn is_framework(call: &mut BindingCall) -> Faulty {
    let scope = scope(call, 0)?;
    let is_framework = call.types().standing_of(scope) == Standing::Framework;
    call.return_int(is_framework)
}

pub fn load(call: &mut BindingCall) -> Faulty {
    let opened = call.assemblies().at(Path::new(&text(call, 1).unwrap_or_default()));
    add(call, opened)
}

pub fn load_bytes(call: &mut BindingCall) -> Faulty {
    let (file, pdb) = (bytes(call, 1)?, bytes(call, 3)?);
    add(call, Opened::from_bytes(file, Some(pdb)))
}

/// A load context, which the first argument gives, has one assembly of each name. Only the default one takes another
/// build for the one that it has.
fn add(call: &mut BindingCall, opened: Result<Opened, String>) -> Faulty {
    let opened = opened.map_err(|why| Fault::throw(KnownType::BadImageFormatException, why))?;
    let (context, name) = (LoadContext(call.int(0)), opened.reader.name().unwrap_or_default());
    if let Some(known) = call.types().scope_named(context, &name) {
        let build = |it: &Reader| Some(it.guid(it.cell(MODULE, MODULE_BUILD).ok()?).ok()?.to_vec());
        let is_same =
            context == LoadContext::default() || build(&metadata(call, known)?) == build(&opened.reader);
        return return_module(call, is_same.then_some(known));
    }
    let scope = opened.add_to(call.types(), context);
    call.types().bind_name(context, &name, scope);
    return_module(call, Some(scope))
}

pub fn full_name(call: &mut BindingCall) -> Faulty {
    let scope = scope(call, 0)?;
    let name = metadata(call, scope)?.full_name();
    call.return_string(&utf16(&name))
}

pub fn reference_name(call: &mut BindingCall) -> Faulty {
    let (named, from) = (scope(call, 0)?, scope(call, 1)?);
    let name = call.types().name_for(named, from);
    call.return_literal(&utf16(&name))
}

pub fn location(call: &mut BindingCall) -> Faulty {
    let scope = scope(call, 0)?;
    let path = opened(call, scope).map(|opened| opened.located.path.to_string_lossy());
    let mut path = path.unwrap_or_default().into_owned();
    if call.flag(1) && !path.is_empty() {
        path = format!("file:///{}", path.trim_start_matches('/').replace('\\', "/"));
    }
    call.return_string(&utf16(&path))
}

/// A resource's length, or its address. The run's assemblies keep the file in memory.
pub fn resource(call: &mut BindingCall) -> Faulty {
    let (scope, name) = (scope(call, 0)?, text(call, 1).unwrap_or_default());
    let wants_length = call.flag(2);
    let Some(bytes) = opened(call, scope).and_then(|it| it.reader.resource(&name)) else { return Ok(()) };
    let answer = if wants_length { bytes.len() } else { bytes.as_ptr().expose_provenance() };
    call.return_int(answer as i64)
}

/// The text that the assembly of the plugged method keeps under a key.
pub fn message(call: &mut BindingCall) -> Faulty {
    let (method, key) = (call.plugged_method(), text(call, 0).unwrap_or_default());
    let scope = call.types().method(method).context.scope;
    let found = opened(call, scope).and_then(|opened| opened.message(&key));
    found.map_or(Ok(()), |text| call.return_literal(&utf16(&text)))
}
