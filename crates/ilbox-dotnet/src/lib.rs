//! The assemblies that a program refers to, and among them the class library of an installed .NET 10.
#![deny(unsafe_code)]

mod assemblies;
mod emitted;
mod library;
mod locate;
mod plugs;
mod synchronized;
pub mod system;

pub use assemblies::{Assemblies, Opened};
pub use emitted::Emitted;
pub use locate::{
    Installation, Located, Locator, MAX_ASSEMBLY_BYTES, Missing, NoRuntime, file_name, pdbs_beside,
    read_recorded,
};
pub use plugs::NAMESPACE as PLUG_NAMESPACE;
pub use synchronized::with_locks;
