//! The types that a name could mean, by how near to the program they lie.

use ilbox_dotnet::Assemblies;
use ilbox_il::{KnownType, Name};
use ilbox_pe::Reader;
use ilbox_types::{TypeSystem, is_framework_name};
use rustc_hash::FxHashSet;

/// Nearest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Program,
    /// An assembly that the program refers to.
    Referenced,
    /// The built-in library, or an installed framework.
    Library,
    /// Any other assembly that came with the program, such as a dependency's dependency.
    Beside,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub path: String,
    pub arity: usize,
    pub origin: Origin,
    /// `None` for the program and the built-in library.
    pub assembly: Option<Reader>,
}

impl Candidate {
    pub fn assembly_name(&self) -> Option<Name> {
        self.assembly.as_ref()?.name()
    }

    /// Many assemblies have a private type with the name of another's public one.
    pub fn is_private(&self) -> bool {
        let def = self.assembly.as_ref().and_then(|reader| reader.definition(&self.path).ok()?);
        def.is_some_and(|def| !def.flags.is_exported())
    }
}

/// How many generic arguments a path asks for with its backticks.
pub(super) fn written_arity(path: &str) -> usize {
    let counts = path.split(['.', '/', '+']).filter_map(|segment| segment.split_once('`')?.1.parse().ok());
    counts.fold(0, usize::saturating_add)
}

/// Every candidate, and for each dependency that cannot be opened, why. The built-in library lists no nested types.
pub(super) fn all(types: &TypeSystem, assemblies: &Assemblies) -> (Vec<Candidate>, Vec<String>) {
    let (module, locator) = (types.module(), assemblies.locator());
    let of = |origin, assembly: Option<&Reader>, path: String| Candidate {
        arity: written_arity(&path),
        path,
        origin,
        assembly: assembly.cloned(),
    };
    let own = module.types.iter();
    let own = own.map(|def| Candidate {
        arity: def.generics.len(),
        ..of(Origin::Program, None, def.path.to_string())
    });
    let built_in = if types.is_dotnet() { Vec::new() } else { types.library_paths() };
    // A profile calls a cell by the name of its struct.
    let built_in = built_in.into_iter().chain([KnownType::BlockCell.path().to_owned()]);
    let mut all: Vec<_> = own.chain(built_in.map(|path| of(Origin::Library, None, path))).collect();

    let (mut seen, mut failures) = (FxHashSet::default(), Vec::new());
    seen.extend(module.assembly.iter().map(|name| name.to_lowercase()));
    let mut add = |name: &str, origin| -> Result<bool, String> {
        if !seen.insert(name.to_lowercase()) {
            return Ok(false);
        }
        let opened = assemblies.named(name)?;
        let origin = if opened.located.is_framework { Origin::Library } else { origin };
        all.extend(
            opened.reader.paths().iter().map(|path| of(origin, Some(&opened.reader), path.to_string())),
        );
        Ok(origin == Origin::Referenced)
    };
    let mut has_dependencies = false;
    for name in module.references.iter().filter(|name| types.is_dotnet() || !is_framework_name(name)) {
        has_dependencies |= add(name, Origin::Referenced).map_err(|why| failures.push(why)) == Ok(true);
    }
    let others = if has_dependencies { locator.own_names() } else { Vec::new() };
    let others = others.into_iter().filter(|name| types.is_dotnet() || !is_framework_name(name));
    // Nothing has asked for these, so one that is native or damaged is passed over.
    for name in locator.framework_names().into_iter().chain(others) {
        let _ = add(&name, Origin::Beside);
    }
    (all, failures)
}
