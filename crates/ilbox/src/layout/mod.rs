//! Where a type's bytes go: its header, fields and padding, its sizes and its GC descriptor.
//!
//! ```
//! let program = ilbox::Program::assemble("
//!     .class value sequential Reading {
//!         .field public bool valid
//!         .field public float64 amount
//!         .field public bool rounded
//!     }")?;
//! let layout = program.layout("Reading")?;
//!
//! assert_eq!((layout.size, layout.padding, layout.heap_size), (24, 14, Some(40)));
//! assert_eq!(layout.smaller_order.map(|order| order.size), Some(16));
//! assert_eq!(program.layout("int?")?.size, 8);
//! # Ok::<(), ilbox::Error>(())
//! ```

mod describe;
mod lookup;
mod mentions;
mod order;
mod parts;
mod spelling;

use ilbox_il::{GLOBAL_TYPE, TypeDef, TypeFlags};
pub use ilbox_report::layout::{Descriptor, Kind, Layout, Layouts, Part, Role, Rule, Series, SmallerOrder};
use ilbox_types::LoadError;

use crate::{Diagnostic, Error, Program};

/// Once a layout's parts and their names take this many bytes, further nested structs are left closed.
pub const MAX_LAYOUT_BYTES: usize = 1 << 18;

/// Once the layouts of a program's types take this many bytes, the rest must be asked for by name.
pub const MAX_LAYOUTS_BYTES: usize = 1 << 26;

/// A mistake in a type's name, or in the type.
struct Problem {
    message: String,
    help: Option<String>,
    position: Option<ilbox_il::Position>,
}

impl Problem {
    fn new(message: String, help: Option<String>) -> Self {
        Self { message, help, position: None }
    }
}

impl From<LoadError> for Problem {
    fn from(error: LoadError) -> Self {
        Self { message: error.message, help: error.help, position: error.position }
    }
}

impl Program {
    /// The layout of one of the program's types or the class library's, named as in C# or as in IL:
    /// `Point`, `List<int>`, `int?`, `Outer.Inner`, `object[]` or ``List`1<int32>``.
    ///
    /// # Errors
    /// If the name means no type or several, or the type cannot be loaded.
    pub fn layout(&self, type_name: &str) -> Result<Layout, Error> {
        let mut types = ilbox_vm::type_system(self.module.clone());
        lookup::find(&mut types, type_name)
            .and_then(|ty| describe::layout(&mut types, ty))
            .map_err(|problem| Error::refused(vec![self.diagnose(problem)]))
    }

    /// The layouts of the program's own types that can have instances. A generic type appears once for each
    /// set of arguments that the program writes out.
    pub fn layouts(&self) -> Layouts {
        let mut types = ilbox_vm::type_system(self.module.clone());
        let mut instances = mentions::generic_instances(&mut types);
        let (mut layouts, mut weight) = (Layouts::default(), 0);
        for (def, plain) in types.program_types().into_iter().filter(|(def, _)| is_worth_showing(def)) {
            let closed = plain.map_or_else(|| instances.remove(&def.path).unwrap_or_default(), |ty| vec![ty]);
            if closed.is_empty() {
                layouts.open_generics.push(def.path.replace('/', "+"));
            }
            for ty in closed {
                if weight > MAX_LAYOUTS_BYTES {
                    let message = format!("the layouts take more than {} MiB", MAX_LAYOUTS_BYTES >> 20);
                    layouts.failures.push(self.diagnose(Problem::new(message, Some("name one type".into()))));
                    return layouts;
                }
                match describe::layout(&mut types, ty) {
                    Ok(layout) => {
                        weight += describe::weight(&layout);
                        layouts.types.push(layout);
                    }
                    Err(problem) => layouts.failures.push(self.diagnose(problem)),
                }
            }
        }
        layouts.failures.dedup();
        layouts
    }

    fn diagnose(&self, problem: Problem) -> Diagnostic {
        self.source.diagnostic(problem.message, problem.help, problem.position.unwrap_or_default())
    }
}

/// Leaves out interfaces, static classes, and the C# compiler's store of constants.
fn is_worth_showing(def: &TypeDef) -> bool {
    *def.path != *GLOBAL_TYPE
        && !def.path.starts_with("<PrivateImplementationDetails>")
        && !def.flags.contains(TypeFlags::INTERFACE)
        && !def.flags.contains(TypeFlags::ABSTRACT | TypeFlags::SEALED)
}
