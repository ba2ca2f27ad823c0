//! The table of the native functions that are allowed, library by library.

mod compression;
mod hashing;
mod unix;
mod windows;

use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf};

use super::Refusal;
use super::row::{Effect, Resource, Row};

#[derive(Debug, PartialEq, Eq)]
struct Library {
    /// As the class library's P/Invokes spell it.
    name: &'static str,
    /// Whether it comes with .NET, and not with the operating system.
    in_runtime: bool,
    rows: &'static [Row],
}

const LIBRARIES: &[Library] = if cfg!(windows) {
    windows::LIBRARIES
} else if cfg!(target_os = "macos") {
    &[unix::NATIVE, unix::COMPRESSION, unix::MACOS_LIBC]
} else {
    &[unix::NATIVE, unix::COMPRESSION, hashing::OPEN_SSL]
};

/// A native function that may be called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Leaf {
    library: &'static Library,
    pub(super) row: &'static Row,
}

/// Finds the function that a P/Invoke names by its library and entry point.
///
/// # Errors
/// The function is not one of those that are allowed.
pub fn leaf(library: &str, function: &str) -> Result<Leaf, Refusal> {
    leaves()
        .find(|leaf| leaf.name() == function && leaf.library().eq_ignore_ascii_case(library))
        .ok_or_else(|| Refusal::of(library, function))
}

/// Every function that is allowed on this operating system.
pub fn leaves() -> impl Iterator<Item = Leaf> {
    leaves_of(LIBRARIES)
}

fn leaves_of(libraries: &'static [Library]) -> impl Iterator<Item = Leaf> {
    libraries.iter().flat_map(|library| library.rows.iter().map(move |row| Leaf { library, row }))
}

/// The function that gives `resource` back.
pub(super) fn releaser(resource: Resource) -> Leaf {
    leaves()
        .find(|leaf| leaf.row.effect == Some(Effect::Releases(resource)))
        .expect("the table releases whatever it acquires")
}

/// The function that makes memory which the program can free. Only Unix has `Returns::OwnedText`.
pub(super) fn allocator() -> Leaf {
    Leaf { library: &unix::NATIVE, row: &unix::MALLOC }
}

impl Leaf {
    /// Its library, as the class library's P/Invokes spell it.
    pub fn library(self) -> &'static str {
        self.library.name
    }

    /// Its entry point.
    pub fn name(self) -> &'static str {
        self.row.name
    }

    /// How many arguments it takes.
    pub fn arity(self) -> usize {
        self.row.params.len()
    }

    /// What to ask the operating system's loader for.
    pub(super) fn file(self, runtime_folder: &Path) -> PathBuf {
        let name = self.library.name;
        let file = format!("{}{DLL_SUFFIX}", name.strip_suffix(DLL_SUFFIX).unwrap_or(name));
        if self.library.in_runtime { runtime_folder.join(file) } else { file.into() }
    }
}

impl std::fmt::Debug for Leaf {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}!{}", self.library(), self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::super::row::{Param, Service};
    use super::*;

    const PLATFORMS: [&[Library]; 2] =
        [&[unix::NATIVE, unix::COMPRESSION, unix::MACOS_LIBC, hashing::OPEN_SSL], windows::LIBRARIES];

    #[test]
    fn each_resource_has_one_releaser_that_takes_only_what_is_held() {
        for platform in PLATFORMS {
            for resource in leaves_of(platform).filter_map(|leaf| leaf.row.acquires()) {
                let releases = |leaf: &Leaf| leaf.row.effect == Some(Effect::Releases(resource));
                let arities: Vec<_> = leaves_of(platform).filter(releases).map(Leaf::arity).collect();
                assert_eq!(arities, [if resource == Resource::Mapping { 2 } else { 1 }], "{resource:?}");
            }
        }
    }

    #[test]
    fn a_handle_is_released_in_every_run_only_if_every_run_has_its_own() {
        for leaf in PLATFORMS.into_iter().flat_map(leaves_of) {
            if let Some(Effect::Releases(resource)) = leaf.row.effect {
                assert_eq!(leaf.row.service == Service::Outside, resource.outlives_run(), "{leaf:?}");
            }
        }
    }

    #[test]
    fn each_buffer_names_an_argument_that_holds_a_count() {
        for leaf in PLATFORMS.into_iter().flat_map(leaves_of) {
            let params = leaf.row.params;
            for param in params {
                match *param {
                    Param::Buffer { count, .. } | Param::Filled { count } | Param::Scattered { count } => {
                        assert_eq!(params[count], Param::Int, "{leaf:?}");
                    }
                    Param::CountedBuffer { count, .. } => {
                        assert_eq!(params[count], Param::Out(4), "{leaf:?}")
                    }
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn no_function_is_listed_twice() {
        for platform in PLATFORMS {
            let mut names = std::collections::HashSet::new();
            for leaf in leaves_of(platform) {
                assert!(names.insert(leaf.name()), "{leaf:?}");
            }
        }
    }
}
