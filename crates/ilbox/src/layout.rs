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

pub use ilbox_tools::layout::{
    Descriptor, Kind, Layout, Layouts, MAX_LAYOUT_BYTES, MAX_LAYOUTS_BYTES, Part, Role, Rule, Series,
    SmallerOrder,
};

use crate::{Error, Program};

impl Program {
    /// The layout of a type of the program, a dependency or the class library, named as in C# or as in IL:
    /// `Point`, `List<int>`, `int?`, `Outer.Inner`, `object[]` or ``List`1<int32>``. A `.block` goes by its name,
    /// and a cell as `__block int32` or by its variable's name.
    ///
    /// # Errors
    /// If the name means no type or several, or the type cannot be loaded.
    pub fn layout(&self, type_name: &str) -> Result<Layout, Error> {
        ilbox_tools::layout::of_type(&self.loaded, type_name)
    }

    /// The layouts of the program's own types that can have instances. A generic type appears once for each
    /// set of arguments that the program writes out. The cells of its `__block` variables come last.
    pub fn layouts(&self) -> Layouts {
        ilbox_tools::layout::of_program(&self.loaded)
    }
}
