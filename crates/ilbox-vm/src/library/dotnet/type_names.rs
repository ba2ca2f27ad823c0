//! The names of types that say which assembly each part is in.

use ilbox_dotnet::Assemblies;
use ilbox_types::{TypeId, TypeSystem};

use super::assemblies::full_name_of;
use super::types::element_of;
use crate::fault::Faulty;
use crate::library::text::utf16;
use crate::machine::BindingCall;

/// `Type.FullName`, or `AssemblyQualifiedName`.
pub fn full_name(call: &mut BindingCall) -> Faulty {
    let (ty, with_assembly, assemblies) = (call.type_handle(0)?, call.flag(1), call.assemblies().clone());
    let name = name(call.types(), &assemblies, ty, with_assembly);
    call.return_string(&utf16(&name))
}

fn name(types: &mut TypeSystem, assemblies: &Assemblies, ty: TypeId, with_assembly: bool) -> String {
    let mut root = ty;
    while let Some(element) = element_of(types, root) {
        root = element;
    }
    let (mut text, arguments) = (types.type_name(ty), types.generic_args(root));
    let definition =
        |types: &mut TypeSystem| types.any_definition(root).unwrap_or_default().path.replace('/', "+");
    if !arguments.is_empty() {
        let qualified =
            arguments.iter().map(|&argument| format!("[{}]", name(types, assemblies, argument, true)));
        let arguments = qualified.collect::<Vec<_>>().join(",");
        let suffix = text.get(types.type_name(root).len()..).unwrap_or_default();
        text = format!("{}[{arguments}]{suffix}", definition(types));
    } else if types.is_open(root) {
        text = definition(types);
    }
    if with_assembly {
        text = format!("{text}, {}", full_name_of(types, assemblies, root));
    }
    text
}
