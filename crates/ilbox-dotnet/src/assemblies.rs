//! The assemblies that one program has led to. Its runs share them, so each file is read once.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ilbox_il::{CORE_LIBRARY, Name};
use ilbox_pe::Reader;
use ilbox_types::{Library, LoadContext, References, Scope, TypeSystem};

use crate::library::{Contents, ReadLibrary};
use crate::{Installation, Located, Locator};

/// An assembly that has been opened.
#[derive(Clone, Debug)]
pub struct Opened {
    /// Its file.
    pub located: Located,
    /// Its contents.
    pub reader: Reader,
    pub(crate) contents: Arc<Mutex<Contents>>,
}

impl Opened {
    /// The text that an assembly of the framework's keeps under a key.
    pub fn message(&self, key: &str) -> Option<String> {
        let mut tables = self.reader.resource_names().into_iter().filter(|name| name.ends_with(".resources"));
        tables.find_map(|name| ilbox_pe::resource_string(self.reader.resource(&name)?, key))
    }

    fn of(located: Located) -> Result<Self, String> {
        Ok(Self { reader: located.open()?, located, contents: Arc::default() })
    }

    /// An assembly that a program holds in memory, perhaps with its PDB.
    ///
    /// # Errors
    /// With a sentence, if it is none.
    pub fn from_bytes(bytes: Vec<u8>, pdb: Option<Vec<u8>>) -> Result<Self, String> {
        let reader =
            Reader::open(Box::new(bytes), |_| pdb).map_err(|error| format!("The assembly {error}."))?;
        let located = Located { path: PathBuf::new(), is_framework: false };
        Ok(Self { reader, located, contents: Arc::default() })
    }

    /// The file behind one of a run's assemblies, unless that is the program or is being emitted.
    pub fn behind(types: &mut TypeSystem, scope: Scope) -> Option<&Self> {
        types.library_as::<ReadLibrary>(scope).map(|library| &library.opened)
    }

    /// Adds it to a run, with types of its own however often it has been added before.
    pub fn add_to(self, types: &mut TypeSystem, context: LoadContext) -> Scope {
        types.add_scope(Box::new(ReadLibrary { opened: self, is_core: false, has_threads: true }), context)
    }
}

/// Finds and opens what a program refers to. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Assemblies(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    program: Option<PathBuf>,
    own: OnceLock<Option<Opened>>,
    locator: Locator,
    core: Option<Opened>,
    /// With the name that led to each. One that was loaded by its path has none, as that holds for one run only.
    opened: Mutex<Vec<(Option<Name>, Opened)>>,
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
        Ok(Self::new(program, Some((installation, Opened::of(Located { path, is_framework: true })?))))
    }

    fn new(program: Option<&Path>, dotnet: Option<(Installation, Opened)>) -> Self {
        // The program may change the current folder.
        let program = program.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        let (installation, core) = dotnet.unzip();
        let locator = Locator::new(program.as_deref(), installation);
        Self(Arc::new(Shared { program, own: OnceLock::new(), locator, core, opened: Mutex::default() }))
    }

    /// The program's own file.
    pub fn program(&self) -> Option<&Path> {
        self.0.program.as_deref()
    }

    /// That file, if it is a compiled assembly.
    pub fn own(&self) -> Option<&Opened> {
        let open = || Opened::of(Located { path: self.0.program.clone()?, is_framework: false }).ok();
        self.0.own.get_or_init(open).as_ref()
    }

    /// The core of .NET's library with its plugs, unless the built-in library is to serve.
    pub fn core_library(&self) -> Option<Box<dyn Library>> {
        self.0
            .core
            .clone()
            .map(|opened| Box::new(ReadLibrary { opened, is_core: true, has_threads: true }) as _)
    }

    /// The folder of the installed runtime, if the program runs on one.
    pub fn runtime_folder(&self) -> Option<&Path> {
        self.0.core.as_ref()?.located.path.parent()
    }

    /// Those that have been opened so far, in that order.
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
        if let Some((_, known)) =
            opened.iter().find(|(name, _)| name.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(assembly)))
        {
            return Ok(known.clone());
        }
        let new = Opened::of(self.0.locator.locate(assembly).map_err(|missing| missing.to_string())?)?;
        opened.push((Some(assembly.into()), new.clone()));
        Ok(new)
    }

    /// Opens the assembly that a running program asks for by its path.
    ///
    /// # Errors
    /// With a sentence, if it cannot be read.
    pub fn at(&self, path: &Path) -> Result<Opened, String> {
        let mut opened = self.0.opened.lock().unwrap_or_else(PoisonError::into_inner);
        let new = Opened::of(Located { path: path.to_owned(), is_framework: false })?;
        opened.retain(|(name, known)| name.is_some() || known.located != new.located);
        opened.push((None, new.clone()));
        Ok(new)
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
        Ok(Box::new(ReadLibrary {
            opened: self.named(assembly)?,
            is_core: false,
            has_threads: self.0.core.is_some(),
        }))
    }
}
