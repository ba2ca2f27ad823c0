//! The bindings that only the plugs of .NET's own class library call. `csharp/Clr.cs` in `ilbox-dotnet` declares them.

mod collector;
mod process;
mod reflection;
#[cfg(test)]
mod tests;
mod threads;
mod types;

use ilbox_dotnet::system::{self, Leaf, MathFunction};
use ilbox_types::{LoadError, MethodId, TypeSystem};

use super::bindings::Binding::Rust;
use super::bindings::Row;
use crate::fault::Faulty;
use crate::machine::BindingCall;

pub(super) use process::Variables;
pub(super) use reflection::Reflection;

#[rustfmt::skip]
pub(super) static BINDINGS: &[(&str, &[Row])] = &[
    ("System.MathF", &[("Sqrt", Rust(|call| call.return_float((call.float(0) as f32).sqrt().into())))]),
    ("System.Runtime.Scheduler", threads::BINDINGS),
    ("System.Runtime.Tables", reflection::TABLES),
    ("System.Runtime.Reflect", reflection::REFLECT),
    ("System.Runtime.Emit", reflection::EMIT),
    ("System.Runtime.Clr", &[
        ("Refuse", Rust(refuse)),

        ("ElementKind", Rust(|call| types::kind(call, false))),
        ("PrimitiveKind", Rust(|call| types::kind(call, true))),
        ("ValueSize", Rust(types::value_size)),
        ("PlainSize", Rust(types::plain_size)),
        ("Rank", Rust(types::rank)),
        ("IsBitwiseEquatable", Rust(super::value_types::is_bitwise_equatable)),
        ("Element", Rust(types::element)),
        ("Enclosing", Rust(types::enclosing)),
        ("Argument", Rust(types::argument)),
        ("Instantiate", Rust(types::instantiate)),
        ("Derive", Rust(types::derive)),

        ("NewObject", Rust(|call| call.return_blank_object(call.type_handle(0)?))),
        ("NewVector", Rust(types::new_vector)),
        ("NewArray", Rust(types::new_array)),
        ("Immortal", Rust(|call| call.return_immortal(call.type_handle(0)?, call.int(1)))),
        ("DefaultConstructor", Rust(types::default_constructor)),

        ("Calculate", Rust(c_maths)),
        ("Message", Rust(reflection::message)),
        ("IsInterned", Rust(|call| call.return_if_interned())),

        ("NewDependentHandle", Rust(|call| call.return_new_dependent_handle())),
        ("Dependent", Rust(|call| call.return_dependent(call.int(0) as u64))),
        ("SetDependent", Rust(|call| super::collector::expect_handle(call.set_dependent(call.int(0) as u64, 1)))),
        ("LastCollection", Rust(collector::last_collection)),
        ("LastPause", Rust(collector::last_pause)),
        ("TotalPause", Rust(|call| call.return_duration("GC.GetTotalPauseDuration", call.heap().stats().total_pause))),
        ("DeferCollections", Rust(|call| call.defer_collections(Some((call.int(0) as u64, call.int(1) as u64))))),
        ("ResumeCollections", Rust(|call| call.defer_collections(None))),
        ("Gen0Size", Rust(|call| call.return_int(call.options().heap.gen0_size as i64))),
        ("HeapLimit", Rust(|call| call.return_int(call.heap().heap_limit().min(i64::MAX as u64) as i64))),

        ("ProgramPath", Rust(process::program_path)),
        ("CommandLineArgument", Rust(process::argument)),
        ("HostProperty", Rust(process::host_property)),
        ("VariableName", Rust(process::variable_name)),
        ("Variable", Rust(process::variable)),
        ("SetVariable", Rust(process::set_variable)),
        ("Write", Rust(|call| call.write_to_console(call.flag(2)))),
        ("Read", Rust(|call| call.read_from_console())),
    ]),
];

fn text(call: &BindingCall, argument: usize) -> Option<String> {
    call.text(argument).map(String::from_utf16_lossy)
}

fn unsupported(name: &str, feature: &str) -> LoadError {
    LoadError::gap(format!("{name} is not available: ilbox does not support {feature}"))
}

fn refuse(call: &mut BindingCall) -> Faulty {
    let (method, feature) = (call.plugged_method(), text(call, 0).unwrap_or_default());
    Err(unsupported(&call.types().method_name(method), &feature).into())
}

fn c_maths(call: &mut BindingCall) -> Faulty {
    let function = MathFunction::numbered(call.index(0)?);
    let function = function.ok_or_else(|| LoadError::gap("the C library's mathematics cannot be loaded"))?;
    let number = call.float(1);
    call.return_float(if call.flag(2) {
        (function.narrow)(number as f32).into()
    } else {
        (function.wide)(number)
    })
}

/// The function of the operating system's that a method with no IL and no binding stands for.
///
/// # Errors
/// With the gap that a call of it is.
pub(crate) fn leaf(types: &TypeSystem, method: MethodId) -> Result<Leaf, LoadError> {
    let (import, name) = (types.method(method).def.import.as_ref(), types.method_name(method));
    let Some(import) = import.filter(|import| &*import.library != "QCall") else {
        // The stub of a call into the runtime has a made-up name.
        let name = import.map_or(name, |import| import.function.to_string());
        return Err(LoadError::gap(format!(
            "{name} is part of .NET's runtime, and ilbox has no plug for it"
        )));
    };
    system::leaf(&import.library, &import.function)
        .map_err(|refusal| unsupported(&import.function, refusal.feature().unwrap_or("this native function")))
}
