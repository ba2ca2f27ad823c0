//! The files that the program and its dependencies were compiled from.
//!
//! Two assemblies can record the same path for different files. But each line shares its [`Name`] with the document
//! that it belongs to, so a file is known by where that name lies in memory.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ilbox_il::Name;
use ilbox_pe::{Document, MAX_FILE_BYTES};
use rustc_hash::FxHashMap;

use super::libraries::Libraries;
use super::lines::Lines;

/// One document of one assembly.
#[derive(Clone, Debug)]
pub(crate) struct FileId(Name);

impl FileId {
    pub fn of(recorded: &Name) -> Self {
        Self(recorded.clone())
    }
}

impl PartialEq for FileId {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for FileId {}

impl std::hash::Hash for FileId {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.as_ptr().hash(state);
    }
}

#[derive(Debug)]
pub(super) struct Files {
    own: Vec<Document>,
    libraries: Arc<Libraries>,
    /// The working directory as it was before the program could change it. A browser has none.
    here: Option<PathBuf>,
    texts: Mutex<FxHashMap<FileId, Option<Arc<Lines>>>>,
}

impl Files {
    pub fn new(own: Vec<Document>, libraries: Arc<Libraries>) -> Self {
        Self { own, libraries, here: std::env::current_dir().ok(), texts: Mutex::default() }
    }

    /// A file's text, if that is still what was compiled.
    pub fn text(&self, recorded: &Name) -> Option<Arc<Lines>> {
        let mut texts = self.texts.lock().unwrap_or_else(PoisonError::into_inner);
        texts.entry(FileId::of(recorded)).or_insert_with(|| self.find(recorded).map(Arc::new)).clone()
    }

    fn find(&self, recorded: &Name) -> Option<Lines> {
        let among = |documents: &[Document], assembly: Option<&Path>| {
            self.read(documents.iter().find(|it| Arc::ptr_eq(&it.path, recorded))?, assembly)
        };
        among(&self.own, self.libraries.built_in.program()).or_else(|| {
            self.libraries.opened().find_map(|it| among(it.reader.documents().ok()?, Some(&it.located.path)))
        })
    }

    /// From where it was compiled, from beside its assembly if that has been moved, or from the PDB.
    fn read(&self, document: &Document, assembly: Option<&Path>) -> Option<Lines> {
        let beside = assembly.map(|path| path.with_file_name(ilbox_dotnet::file_name(&document.path)));
        let paths =
            [Some(self.here.clone().unwrap_or_default().join(&*document.path)), beside].into_iter().flatten();
        let on_disk =
            paths.filter_map(|path| ilbox_dotnet::read_recorded(&path)).find(|bytes| document.matches(bytes));
        on_disk.or_else(|| document.embedded(MAX_FILE_BYTES)).map(|bytes| Lines::decode(&bytes))
    }

    /// A recorded path from the working directory if it lies there, and otherwise only its name.
    pub fn shortened(&self, recorded: &str) -> String {
        let relative =
            self.here.as_ref().and_then(|here| Path::new(recorded).strip_prefix(here).ok()?.to_str());
        relative.unwrap_or_else(|| ilbox_dotnet::file_name(recorded)).to_owned()
    }
}
