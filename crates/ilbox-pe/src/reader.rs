//! A referenced assembly, read a piece at a time.
//!
//! A program uses a sliver of its libraries. So opening one only names its types, a type is decoded when it is
//! asked for, and a body when it is first looked at. Each piece has a whole budget of its own, and damage is
//! found only in the pieces that are read.

use std::fmt;
use std::sync::{Arc, OnceLock};

use ilbox_il::{LazyBody, Name, TypeDef};
use rustc_hash::FxHashMap;
use self_cell::self_cell;

use crate::decode::{Blocks, Catalog, Decoder, address_of};
use crate::image::PeImage;
use crate::schema::Token;
use crate::{Document, PdbError, ReadError, pdb};

type Contents = Box<dyn AsRef<[u8]> + Send + Sync>;

self_cell! {
    struct File {
        owner: Contents,
        #[covariant]
        dependent: Catalog,
    }
}

struct Shared {
    file: File,
    name: Option<Name>,
    version: [u16; 4],
    full_name: String,
    documents: Result<Vec<Document>, PdbError>,
    forwarders: OnceLock<FxHashMap<Name, Name>>,
    blocks: OnceLock<Option<Blocks>>,
    resources: OnceLock<Vec<(Name, u32)>>,
}

/// An open assembly. Its clones, and the bodies that it gives, share the file.
#[derive(Clone)]
pub struct Reader(Arc<Shared>);

impl Reader {
    /// Opens an assembly, and reads its PDB. `find_pdbs` is as for [`read`](crate::read).
    ///
    /// # Errors
    /// If the file is not a .NET assembly, or its headers, its identity or its list of types is damaged.
    pub fn open<Pdbs: IntoIterator<Item = Vec<u8>>>(
        file: Box<dyn AsRef<[u8]> + Send + Sync>,
        find_pdbs: impl FnOnce(&str) -> Pdbs,
    ) -> Result<Self, ReadError> {
        let mut documents = Err(PdbError::NotMade);
        let file = File::try_new(file, |contents| {
            let image = PeImage::parse((**contents).as_ref())?;
            let symbols;
            (symbols, documents) = pdb::load(&image, find_pdbs);
            Catalog::new(image, symbols)
        })?;
        let decoder = Decoder::new(file.borrow_dependent());
        let (name, version, full_name) = (decoder.own_name()?, decoder.version()?, decoder.full_name()?);
        let (forwarders, blocks, resources) = Default::default();
        Ok(Self(Arc::new(Shared {
            file,
            name,
            version,
            full_name,
            documents,
            forwarders,
            blocks,
            resources,
        })))
    }

    pub(crate) fn catalog(&self) -> &Catalog<'_> {
        self.0.file.borrow_dependent()
    }

    pub(crate) fn decoder(&self) -> Decoder<'_> {
        Decoder::new(self.catalog())
    }

    /// Its simple name. A bare module has none.
    pub fn name(&self) -> Option<Name> {
        self.0.name.clone()
    }

    /// Major, minor, build and revision.
    pub fn version(&self) -> [u16; 4] {
        self.0.version
    }

    /// Whether it holds ReadyToRun code beside its IL.
    pub fn is_precompiled(&self) -> bool {
        self.catalog().image.is_precompiled()
    }

    /// As in `Name, Version=1.0.0.0, Culture=neutral, PublicKeyToken=null`.
    pub fn full_name(&self) -> String {
        self.0.full_name.clone()
    }

    /// Whether it is only for compiling against, and has stubs in place of its bodies.
    pub fn is_reference_assembly(&self) -> bool {
        self.decoder().is_reference_assembly()
    }

    /// Whether it defines a type, nested or not. [`ilbox_il::GLOBAL_TYPE`] counts only if it has members.
    pub fn contains(&self, path: &str) -> bool {
        self.catalog().find(path).is_some()
    }

    /// Every type that it [contains](Self::contains), each before those nested in it.
    pub fn paths(&self) -> Vec<Name> {
        self.catalog().types().map(|(_, path)| path.clone()).collect()
    }

    /// Decodes a type afresh, without its properties and events. Their accessors are among its methods.
    ///
    /// Each body is decoded when it is first looked at. Its [`LazyBody::damage`] reads as what follows the file's
    /// name, like a [`ReadError`].
    ///
    /// # Errors
    /// If the type's declarations are damaged, or past a limit.
    pub fn definition(&self, path: &str) -> Result<Option<TypeDef>, ReadError> {
        self.decode(path, true)
    }

    /// The same, without properties, events, and the attributes of fields and of methods that have IL. A run reads none of them.
    ///
    /// # Errors
    /// As for [`Self::definition`].
    pub fn definition_to_run(&self, path: &str) -> Result<Option<TypeDef>, ReadError> {
        self.decode(path, false)
    }

    fn decode(&self, path: &str, keeps_attributes: bool) -> Result<Option<TypeDef>, ReadError> {
        let defer = |method, address| self.deferred_body(method, address);
        let class = |class| Decoder::deferring(self.catalog(), &defer, keeps_attributes).class(class);
        self.catalog().find(path).map(class).transpose()
    }

    fn deferred_body(&self, method: Token, address: u32) -> LazyBody {
        let reader = self.clone();
        LazyBody::deferred(move || reader.decoder().body(method, address).map_err(|error| error.to_string()))
    }

    /// The assembly that a type has moved to, with those nested in it.
    pub fn forwarded(&self, top_level_path: &str) -> Option<Name> {
        self.0.forwarders.get_or_init(|| self.decoder().forwarders()).get(top_level_path).cloned()
    }

    /// A new copy of the bytes that a [`ilbox_il::FieldDef::data`] names, unless they are damaged.
    pub fn data(&self, label: &str) -> Option<Arc<[u8]>> {
        let blocks = self.0.blocks.get_or_init(|| self.decoder().blocks().ok()).as_ref()?;
        self.decoder().block(blocks, address_of(label)?).ok()
    }

    fn resources(&self) -> &[(Name, u32)] {
        self.0.resources.get_or_init(|| self.decoder().resources())
    }

    /// The names of its embedded resources.
    pub fn resource_names(&self) -> Vec<Name> {
        self.resources().iter().map(|(name, _)| name.clone()).collect()
    }

    /// The contents of an embedded resource.
    pub fn resource(&self, name: &str) -> Option<&[u8]> {
        let &(_, offset) = self.resources().iter().find(|(each, _)| **each == *name)?;
        self.catalog().resource(offset)
    }

    /// The source files that its PDB names.
    ///
    /// # Errors
    /// Why its instructions have no lines.
    pub fn documents(&self) -> Result<&[Document], PdbError> {
        self.0.documents.as_deref().map_err(|&error| error)
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Reader").field(&self.0.full_name).finish()
    }
}
