//! Says where a type's bytes go. It asks the type system, and runs nothing.

mod candidates;
mod describe;
mod display;
mod json;
mod lookup;
mod mentions;
mod order;
mod parts;
mod records;
mod spelling;

use ilbox_il::block::Qualifier;
use ilbox_il::{COMPILER_HELPERS, GLOBAL_TYPE, TypeDef, TypeFlags};
use ilbox_types::{Context, TypeId, TypeSystem};
use rustc_hash::FxHashSet;

use crate::diagnostic::Refusal;
use crate::program::Diagnoser;
use crate::{Error, Loaded};
pub use records::{Descriptor, Kind, Layout, Layouts, Part, Role, Rule, Series, SmallerOrder};

/// Once a layout's parts and their names take this many bytes, further nested structs are left closed.
pub const MAX_LAYOUT_BYTES: usize = 1 << 18;

/// Once the layouts of a program's types take this many bytes, the rest must be asked for by name.
pub const MAX_LAYOUTS_BYTES: usize = 1 << 26;

/// The layout of the type that someone means by a name.
pub fn of_type(program: &Loaded, type_name: &str) -> Result<Layout, Error> {
    let mut types = program.types();
    lookup::find(&mut types, &program.assemblies, type_name)
        .and_then(|ty| describe::layout(&mut types, ty))
        .map_err(|refusal| program.refused(refusal))
}

/// The layouts of the program's own types, and then of the cells of its `__block` variables.
pub fn of_program(program: &Loaded) -> Layouts {
    let mut types = program.types();
    let mut instances = mentions::generic_instances(&mut types);
    let (mut layouts, mut wanted, mut weight) = (Layouts::default(), Vec::new(), 0);
    for (def, plain) in types.program_types().into_iter().filter(|(def, _)| is_worth_showing(def)) {
        let closed = plain.map_or_else(|| instances.remove(&def.path).unwrap_or_default(), |ty| vec![ty]);
        if closed.is_empty() {
            layouts.open_generics.push(def.path.replace('/', "+"));
        }
        wanted.extend(closed.into_iter().map(Ok));
    }
    wanted.extend(cells(&mut types, &mut layouts.open_generics));
    let mut diagnoser = Diagnoser::new(&program.source);
    for ty in wanted {
        if weight > MAX_LAYOUTS_BYTES {
            let message = format!("the layouts take more than {} MiB", MAX_LAYOUTS_BYTES >> 20);
            let refusal = Refusal::new(message).with_help("name one type");
            layouts.failures.push(diagnoser.refusal(refusal));
            return layouts;
        }
        match ty.and_then(|ty| describe::layout(&mut types, ty)) {
            Ok(layout) => {
                weight += describe::weight(&layout);
                layouts.types.push(layout);
            }
            Err(refusal) => layouts.failures.push(diagnoser.refusal(refusal)),
        }
    }
    layouts.failures.dedup();
    layouts
}

/// One cell for each type that a `__block` variable has. Those that depend on a generic parameter are only named.
fn cells(types: &mut TypeSystem, open: &mut Vec<String>) -> Vec<Result<TypeId, Refusal>> {
    let module = types.module().clone();
    let (mut cells, mut seen_text, mut seen) = (Vec::new(), FxHashSet::default(), FxHashSet::default());
    for (_, mut sig) in mentions::shared_variables(&module) {
        while let Some((_, unqualified)) = Qualifier::split(sig) {
            sig = unqualified;
        }
        let text = format!("__block {}", ilbox_asm::type_text(sig));
        if !seen_text.insert(text.clone()) {
            continue;
        }
        if mentions::is_open(sig) {
            open.push(text);
            continue;
        }
        match types.resolve_type(sig, &Context::program()).and_then(|value| types.cell_of(value)) {
            Ok(cell) => cells.extend(seen.insert(cell).then_some(Ok(cell))),
            Err(error) => cells.push(Err(error.into())),
        }
    }
    cells
}

/// Leaves out interfaces, static classes, and the C# compiler's store of constants.
fn is_worth_showing(def: &TypeDef) -> bool {
    *def.path != *GLOBAL_TYPE
        && !def.path.starts_with(COMPILER_HELPERS)
        && !def.flags.contains(TypeFlags::INTERFACE)
        && !def.flags.contains(TypeFlags::ABSTRACT | TypeFlags::SEALED)
}
