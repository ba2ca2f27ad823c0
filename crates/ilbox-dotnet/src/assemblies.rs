//! The assemblies that one program has led to. Its runs share them, so each file is read once.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ilbox_il::Name;
use ilbox_pe::Reader;
use ilbox_types::{Library, References};

use crate::library::ReadLibrary;
use crate::{Installation, Located, Locator};

/// The assembly that defines `object`.
const CORE_LIBRARY: &str = "System.Private.CoreLib";

/// An assembly that has been opened.
#[derive(Clone, Debug)]
pub struct Opened {
    /// Its file.
    pub located: Located,
    /// Its contents.
    pub reader: Reader,
}

/// Finds and opens what a program refers to. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Assemblies(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    program: Option<PathBuf>,
    locator: Locator,
    core: Option<Opened>,
    opened: Mutex<Vec<(Name, Opened)>>,
}

fn open(locator: &Locator, assembly: &str) -> Result<Opened, String> {
    let located = locator.locate(assembly).map_err(|missing| missing.to_string())?;
    Ok(Opened { reader: located.open()?, located })
}

impl Assemblies {
    /// For a program that runs on the built-in library, and that may lie in a file.
    pub fn beside(program: Option<&Path>) -> Self {
        Self::new(program, None)
    }

    /// For one that runs on the library of an installed .NET.
    ///
    /// # Errors
    /// With a sentence, if that library's core cannot be read.
    pub fn on_dotnet(program: Option<&Path>, installation: Installation) -> Result<Self, String> {
        let path = installation.runtime_folder().join(format!("{CORE_LIBRARY}.dll"));
        let located = Located { path, is_framework: true };
        Ok(Self::new(program, Some((installation, Opened { reader: located.open()?, located }))))
    }

    fn new(program: Option<&Path>, dotnet: Option<(Installation, Opened)>) -> Self {
        // The program may change the current folder.
        let program = program.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        let (installation, core) = dotnet.unzip();
        let locator = Locator::new(program.as_deref(), installation);
        Self(Arc::new(Shared { program, locator, core, opened: Mutex::default() }))
    }

    /// The program's own file.
    pub fn program(&self) -> Option<&Path> {
        self.0.program.as_deref()
    }

    /// The core of .NET's library with its plugs, unless the built-in library is to serve.
    pub fn core_library(&self) -> Option<Box<dyn Library>> {
        self.0.core.clone().map(|core| Box::new(ReadLibrary::core(core)) as _)
    }

    /// The folder of the installed runtime, if the program runs on one.
    pub fn runtime_folder(&self) -> Option<&Path> {
        self.0.core.as_ref()?.located.path.parent()
    }

    /// Those that names have led to so far, in that order.
    pub fn opened(&self) -> Vec<Opened> {
        let opened = self.0.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.iter().map(|(_, opened)| opened.clone()).collect()
    }

    /// What finds their files.
    pub fn locator(&self) -> &Locator {
        &self.0.locator
    }

    /// Opens an assembly, unless that has been done.
    ///
    /// # Errors
    /// With sentences that name it, and say where it was looked for or why it cannot be read.
    pub fn named(&self, assembly: &str) -> Result<Opened, String> {
        if let Some(core) = self.0.core.as_ref().filter(|_| assembly == CORE_LIBRARY) {
            return Ok(core.clone());
        }
        let mut opened = self.0.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = opened.iter().find(|(name, _)| name.eq_ignore_ascii_case(assembly)) {
            return Ok(known.clone());
        }
        let new = open(&self.0.locator, assembly)?;
        opened.push((assembly.into(), new.clone()));
        Ok(new)
    }

    /// An assembly's name with its version, culture and key. One that has no file to say them has none.
    pub fn full_name(&self, assembly: &str) -> String {
        let is_program = self.program().and_then(Path::file_stem).is_some_and(|name| name == assembly);
        let opened = if is_program { open(&self.0.locator, assembly) } else { self.named(assembly) };
        let unversioned = |_| format!("{assembly}, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null");
        opened.map_or_else(unversioned, |opened| opened.reader.full_name())
    }

    /// The text that an assembly of the framework's keeps under a key.
    pub fn message(&self, assembly: &str, key: &str) -> Option<String> {
        let reader = self.named(assembly).ok()?.reader;
        let mut tables = reader.resource_names().into_iter().filter(|name| name.ends_with(".resources"));
        tables.find_map(|name| ilbox_pe::resource_string(reader.resource(&name)?, key))
    }
}

impl Default for Assemblies {
    /// For a program that lies in no file, on the built-in library.
    fn default() -> Self {
        Self::beside(None)
    }
}

impl References for Assemblies {
    fn open(&self, assembly: &str) -> Result<Box<dyn Library>, String> {
        Ok(Box::new(ReadLibrary::new(self.named(assembly)?)))
    }
}
