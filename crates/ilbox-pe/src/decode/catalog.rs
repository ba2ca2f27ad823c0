//! What every decoder of one assembly shares: its streams, its symbols, and the path of each type.

use std::sync::OnceLock;

use ilbox_il::{GLOBAL_TYPE, Name, TypeDef, TypeName};
use rustc_hash::FxHashMap;

use super::GLOBALS;
use crate::error::{Result, damaged};
use crate::image::PeImage;
use crate::metadata::{Metadata, Streams};
use crate::pdb::Symbols;
use crate::schema::{Table, Token};
use crate::{MAX_NESTING, ReadError};

/// The column of the NestedClass table that names the outer type.
const ENCLOSING: usize = 1;

pub(crate) struct Catalog<'a> {
    pub image: PeImage<'a>,
    pub(super) symbols: Symbols,
    pub(super) streams: Streams<'a>,
    types: Types,
    /// The name of each TypeRef that has been mentioned, by row.
    references: Vec<OnceLock<TypeName>>,
}

struct Types {
    /// By row.
    paths: Vec<Option<Name>>,
    by_path: FxHashMap<Name, Token>,
    /// Each is followed by those nested in it.
    order: Vec<Token>,
}

impl<'a> Catalog<'a> {
    pub fn new(image: PeImage<'a>, symbols: Symbols) -> Result<Self> {
        let streams = Streams::parse(image.metadata()?)?;
        let metadata = Metadata::new(&streams);
        let mut has_globals = false;
        // A member's owner is found by binary search, which needs every list in order.
        for class in metadata.tokens(Table::TypeDef) {
            let mut members = metadata.list::<5>(class)?.chain(metadata.list::<6>(class)?);
            has_globals |= class == GLOBALS && members.next().is_some();
        }
        let mut types = name_types(&metadata)?;
        if !has_globals {
            types.by_path.remove(GLOBAL_TYPE);
            types.order.retain(|&class| class != GLOBALS);
        }
        let count = metadata.count(Table::TypeRef) as usize;
        metadata.budget.spend_on::<OnceLock<TypeName>>(count)?;
        Ok(Self { image, symbols, streams, types, references: vec![OnceLock::new(); count] })
    }

    /// Every type, each followed by those nested in it. That of the globals counts only if it has members.
    pub fn types(&self) -> impl Iterator<Item = (Token, &Name)> {
        self.types.order.iter().filter_map(|&class| Some((class, self.path_of(class)?)))
    }

    pub fn find(&self, path: &str) -> Option<Token> {
        self.types.by_path.get(path).copied()
    }

    pub fn path_of(&self, class: Token) -> Option<&Name> {
        self.types.paths.get(class.row() as usize).filter(|_| class.table() == Table::TypeDef)?.as_ref()
    }

    pub(super) fn reference(&self, token: Token) -> Option<&OnceLock<TypeName>> {
        self.references
            .get((token.row() as usize).wrapping_sub(1))
            .filter(|_| token.table() == Table::TypeRef)
    }
}

pub(super) fn path(metadata: &Metadata, outer: Option<&str>, namespace: u32, name: u32) -> Result<Name> {
    let (namespace, name) = (metadata.text(namespace)?, metadata.text(name)?);
    let (slash, dot) = (outer.map_or("", |_| "/"), if namespace.is_empty() { "" } else { "." });
    let path = [outer.unwrap_or_default(), slash, namespace, dot, name].concat();
    metadata.mention(&path)?;
    Ok(path.into())
}

/// Walks down from the types that nothing encloses, so a cycle of nesting is never reached.
fn name_types(metadata: &Metadata) -> Result<Types> {
    let count = metadata.count(Table::TypeDef) as usize;
    metadata.budget.spend_on::<TypeDef>(count)?;
    let is_outermost = |&class: &Token| metadata.naming(Table::NestedClass, 0, class).next().is_none();
    let outermost = metadata.tokens(Table::TypeDef).filter(is_outermost);
    let mut pending: Vec<_> = outermost.map(|class| (class, None::<Name>, 0)).collect();
    pending.reverse();
    let (mut paths, mut order) = (vec![None; count + 1], Vec::with_capacity(count));
    let mut by_path = FxHashMap::with_capacity_and_hasher(count, Default::default());
    while let Some((class, outer, depth)) = pending.pop() {
        if depth > MAX_NESTING {
            return Err(ReadError::TooDeep);
        }
        let [_, name, namespace] = metadata.row(Table::TypeDef, class)?;
        let path = if class == GLOBALS {
            GLOBAL_TYPE.into()
        } else {
            path(metadata, outer.as_deref(), namespace, name)?
        };
        let earlier = paths.get_mut(class.row() as usize).and_then(|slot| slot.replace(path.clone()));
        if by_path.insert(path.clone(), class).is_some() || earlier.is_some() {
            return Err(damaged(format!("it defines {path} twice")));
        }
        order.push(class);
        for token in metadata.naming(Table::NestedClass, ENCLOSING, class).rev() {
            metadata.budget.spend_on::<(Token, Name, usize)>(1)?;
            let [inner] = metadata.row(Table::NestedClass, token)?;
            pending.push((Token(inner), Some(path.clone()), depth + 1));
        }
    }
    if order.len() != count {
        return Err(damaged("a type is nested in itself, or in one that does not exist"));
    }
    Ok(Types { paths, by_path, order })
}
