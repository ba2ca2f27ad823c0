//! What an assembly says about itself: its identity, the types that it forwards, and its resources.

use ilbox_il::{Attribute, Name, TypeSig};
use rustc_hash::FxHashMap;
use sha1::{Digest, Sha1};

use super::{Catalog, Decoder, catalog};
use crate::bytes::Bytes;
use crate::error::Result;
use crate::schema::{Table, Token};

const KEY_TOKEN_BYTES: usize = 8;

impl Decoder<'_> {
    /// The first columns of the one row of the Assembly table, which a bare module lacks.
    fn assembly<const N: usize>(&self) -> Result<Option<[u32; N]>> {
        let token = self.metadata.tokens(Table::Assembly).next();
        token.map(|token| self.metadata.row(Table::Assembly, token)).transpose()
    }

    pub fn own_name(&self) -> Result<Option<Name>> {
        self.assembly()?.map(|[.., name]: [_; 8]| self.metadata.name(name)).transpose()
    }

    pub fn assembly_attributes(&self) -> Vec<Attribute> {
        self.attributes(Token::new(Table::Assembly, 1)).unwrap_or_default()
    }

    pub fn is_reference_assembly(&self) -> bool {
        const MARK: &str = "System.Runtime.CompilerServices.ReferenceAssemblyAttribute";
        self.assembly_attributes()
            .iter()
            .any(|it| matches!(&it.constructor.owner, Some(TypeSig::Named(ty)) if *ty.path == *MARK))
    }

    pub fn version(&self) -> Result<[u16; 4]> {
        let [_, version @ ..]: [_; 5] = self.assembly()?.unwrap_or_default();
        Ok(version.map(|part| part as u16))
    }

    pub fn full_name(&self) -> Result<String> {
        let [_, major, minor, build, revision, _, key, name, culture] = self.assembly()?.unwrap_or_default();
        let name = self.metadata.text(name)?;
        let culture = Some(self.metadata.text(culture)?).filter(|it| !it.is_empty()).unwrap_or("neutral");
        let token: String = match self.metadata.blob(key, "its public key")?.rest {
            [] => "null".into(),
            key => Sha1::digest(key)
                .iter()
                .rev()
                .take(KEY_TOKEN_BYTES)
                .map(|byte| format!("{byte:02x}"))
                .collect(),
        };
        Ok(format!(
            "{name}, Version={major}.{minor}.{build}.{revision}, Culture={culture}, PublicKeyToken={token}"
        ))
    }

    /// The assembly that each top-level path is forwarded to. A nested type goes with the one around it.
    pub fn forwarders(&self) -> FxHashMap<Name, Name> {
        let forwarder = |token| {
            let [_, _, name, namespace, target] = self.metadata.row(Table::ExportedType, token).ok()?;
            let target = Some(Token(target)).filter(|target| target.table() == Table::AssemblyRef)?;
            Some((
                catalog::path(&self.metadata, None, namespace, name).ok()?,
                self.assembly_name(target).ok()?,
            ))
        };
        self.metadata.tokens(Table::ExportedType).filter_map(forwarder).collect()
    }

    /// The name of each resource that lies in this file, and its offset for [`Catalog::resource`].
    pub fn resources(&self) -> Vec<(Name, u32)> {
        let resource = |token| {
            let [offset, _, name, elsewhere] = self.metadata.row(Table::ManifestResource, token).ok()?;
            Some((self.metadata.name(name).ok()?, offset)).filter(|_| Token(elsewhere).present().is_none())
        };
        self.metadata.tokens(Table::ManifestResource).filter_map(resource).collect()
    }
}

impl<'a> Catalog<'a> {
    pub fn resource(&self, offset: u32) -> Option<&'a [u8]> {
        let mut stored = Bytes::new(self.image.resources()?, "a resource").skip(offset as usize).ok()?;
        stored.u32().and_then(|length| stored.take(length as usize)).ok()
    }
}
