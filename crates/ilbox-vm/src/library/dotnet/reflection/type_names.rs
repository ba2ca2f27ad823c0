//! The names of types in each of reflection's formats.

use ilbox_types::{TypeId, TypeKind, innermost_name};

use super::assemblies::metadata;
use super::types::root_of;
use super::{invalid_handle, return_kept};
use crate::fault::Faulty;
use crate::library::dotnet::types::element_of;
use crate::library::text::utf16;
use crate::machine::BindingCall;

// The bits of .NET's `TypeNameFormatFlags`. With none, it is `Type.Name`.
const NAMESPACE: i64 = 1;
const QUALIFIED_ARGUMENTS: i64 = 2;
const ASSEMBLY: i64 = 4;

/// What the grammar of type names gives a meaning to.
const RESERVED: [char; 7] = [',', '[', ']', '&', '*', '+', '\\'];

pub fn name(call: &mut BindingCall) -> Faulty {
    let name = formatted(call, call.type_handle(0)?, call.int(1))?;
    call.return_string(&utf16(&name))
}

pub fn utf8_name(call: &mut BindingCall) -> Faulty {
    let ty = call.type_handle(0)?;
    let def = call.types().definition(ty).ok_or_else(invalid_handle)?;
    return_kept(call, innermost_name(&def.path).as_bytes())
}

fn escaped(path: &str) -> String {
    let escape = |it: char| RESERVED.contains(&it).then_some('\\').into_iter().chain([it]);
    path.chars().flat_map(escape).map(|it| if it == '/' { '+' } else { it }).collect()
}

fn list(call: &mut BindingCall, types: &[TypeId], format: i64, separator: &str) -> Faulty<String> {
    let names = types.iter().map(|&ty| formatted(call, ty, format));
    Ok(names.collect::<Faulty<Vec<_>>>()?.join(separator))
}

fn formatted(call: &mut BindingCall, ty: TypeId, format: i64) -> Faulty<String> {
    let (types, unqualified) = (call.types(), format & !ASSEMBLY);
    let mut name = if let Some(element) = element_of(types, ty) {
        let suffix = match types.kind(ty) {
            TypeKind::Vector(_) => "[]".into(),
            TypeKind::Array(_, 1) => "[*]".into(),
            TypeKind::Array(_, rank) => format!("[{}]", ",".repeat(rank as usize - 1)),
            TypeKind::ByRef(_) => "&".into(),
            _ => "*".into(),
        };
        formatted(call, element, unqualified)? + &suffix
    } else if let Some(signature) = types.function_signature(ty) {
        let returns = formatted(call, signature.returns, unqualified)?;
        let name = format!("{returns}({})", list(call, &signature.params, unqualified, ", ")?);
        if format & NAMESPACE == 0 { String::new() } else { name }
    } else if let Some(def) = types.definition(ty) {
        let (arguments, is_open) = (types.generic_args(ty), types.is_open(ty));
        let name = escaped(if format & NAMESPACE == 0 { innermost_name(&def.path) } else { &def.path });
        match format & (NAMESPACE | QUALIFIED_ARGUMENTS) {
            _ if arguments.is_empty() => name,
            NAMESPACE => format!("{name}[{}]", list(call, &arguments, unqualified, ",")?),
            0 => name,
            _ if is_open => name,
            _ => format!("{name}[[{}]]", list(call, &arguments, format | ASSEMBLY, "],[")?),
        }
    } else {
        types.simple_name(ty)
    };
    if format & ASSEMBLY != 0 {
        let root = root_of(call.types(), ty);
        let scope = call.types().scope(root);
        name = format!("{name}, {}", metadata(call, scope)?.full_name());
    }
    Ok(name)
}
