//! The VM's side of the heap: allocating, reporting roots, and reading the objects whose fields it knows.

mod allocate;
mod arrays;
pub mod overlays;
mod roots;

pub use allocate::{fill_string, string_length, string_text};
pub use arrays::{Dimension, array_element, dimension, element, grid_element, item, vector_length};
pub use roots::{Hold, ProgramRoots, RootOwner, for_each_root_but, for_each_root_in_frame};
