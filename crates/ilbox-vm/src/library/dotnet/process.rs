//! The command line, the host's properties and the environment.

use std::collections::BTreeMap;

use super::text;
use crate::fault::Faulty;
use crate::library::text::utf16;
use crate::machine::BindingCall;

/// A run's own copy of the environment, as .NET keeps one. What the program sets ends with the run.
pub(crate) type Variables = BTreeMap<String, String>;

fn variables<'call>(call: &'call mut BindingCall) -> &'call mut Variables {
    let lossy = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
    let read = || std::env::vars_os().map(|(name, value)| (lossy(name), lossy(value))).collect();
    call.state().variables.get_or_insert_with(read)
}

fn return_text(text: Option<String>, call: &mut BindingCall) -> Faulty {
    text.map_or(Ok(()), |text| call.return_string(&utf16(&text)))
}

pub fn program_path(call: &mut BindingCall) -> Faulty {
    return_text(call.assemblies().program().map(|path| path.to_string_lossy().into_owned()), call)
}

pub fn argument(call: &mut BindingCall) -> Faulty {
    let argument = call.options().arguments.get(call.index(0)?).map(|text| utf16(text));
    argument.map_or(Ok(()), |text| call.return_literal(&text))
}

pub fn host_property(call: &mut BindingCall) -> Faulty {
    let value = call.assemblies().locator().property(&text(call, 0).unwrap_or_default());
    value.map_or(Ok(()), |text| call.return_literal(&utf16(&text)))
}

pub fn variable_name(call: &mut BindingCall) -> Faulty {
    let index = call.index(0)?;
    return_text(variables(call).keys().nth(index).cloned(), call)
}

pub fn variable(call: &mut BindingCall) -> Faulty {
    let name = text(call, 0).unwrap_or_default();
    return_text(variables(call).get(&name).cloned(), call)
}

/// As on .NET, a NUL ends a name or a value.
pub fn set_variable(call: &mut BindingCall) -> Faulty {
    let cut = |argument| Some(text(call, argument)?.split('\0').next()?.to_owned());
    let (name, value) = (cut(0).unwrap_or_default(), cut(1));
    match value {
        Some(value) => variables(call).insert(name, value),
        None => variables(call).remove(&name),
    };
    Ok(())
}
