//! The assemblies that a program refers to, and among them the class library of an installed .NET 10, whose SDK
//! builds a program from its source.
#![deny(unsafe_code)]

mod assemblies;
mod build;
mod emitted;
mod library;
mod locate;
mod plugs;
mod synchronized;
pub mod system;

pub use assemblies::{Assemblies, Opened};
pub use build::{BuildError, Built, is_source};
pub use emitted::Emitted;
pub use locate::{
    Installation, Located, Locator, MAX_ASSEMBLY_BYTES, Missing, NoRuntime, file_name, pdbs_beside,
    read_recorded,
};
pub use plugs::NAMESPACE as PLUG_NAMESPACE;
pub use synchronized::with_locks;
