//! Rows and blobs to a module.
//!
//! Metadata shares everything by token, and a module spells each mention out. So a type or a member is decoded
//! afresh wherever it is used, and paid for each time.

mod body;
mod class;
mod data;
mod member;
mod reference;
mod signature;

use std::sync::Arc;

use ilbox_il::{GLOBAL_TYPE, Module, Name, TypeDef};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Result, damaged};
use crate::image::PeImage;
use crate::metadata::Metadata;
use crate::pdb::Symbols;
use crate::schema::{Table, Token};
use crate::{MAX_NESTING, ReadError};

/// The tables whose rows say more about a row elsewhere, and the column that names it.
const DETAILS: &[(Table, usize)] = &[
    (Table::InterfaceImpl, 0),
    (Table::Constant, 1),
    (Table::CustomAttribute, 0),
    (Table::ClassLayout, 2),
    (Table::FieldLayout, 1),
    (Table::EventMap, 0),
    (Table::PropertyMap, 0),
    (Table::MethodSemantics, 2),
    (Table::MethodImpl, 0),
    (Table::FieldRva, 1),
    (Table::NestedClass, 1),
    (Table::GenericParam, 2),
    (Table::GenericParamConstraint, 0),
];

/// The first type holds the global methods and fields.
const GLOBALS: Token = Token((Table::TypeDef as u32) << 24 | 1);

pub(crate) struct Decoder<'a> {
    image: &'a PeImage<'a>,
    symbols: &'a Symbols,
    metadata: Metadata<'a>,
    /// Each row of [`DETAILS`] after the row that it is about, sorted.
    details: Vec<(Token, Token)>,
    /// The type that declares each field and method.
    owners: FxHashMap<Token, Token>,
    paths: FxHashMap<Token, Name>,
    /// Every type, each followed by those nested in it.
    order: Vec<Token>,
}

impl<'a> Decoder<'a> {
    pub fn new(image: &'a PeImage<'a>, symbols: &'a Symbols) -> Result<Self> {
        let metadata = Metadata::parse(image.metadata()?)?;
        let mut details = Vec::new();
        for &(table, column) in DETAILS {
            for token in metadata.tokens(table) {
                metadata.budget.spend_on::<(Token, Token)>(1)?;
                let row = metadata.row::<3>(table, token)?;
                details.extend(row.get(column).map(|&subject| (Token(subject), token)));
            }
        }
        details.sort_unstable();
        let mut owners = FxHashMap::default();
        for class in metadata.tokens(Table::TypeDef) {
            for member in metadata.list::<5>(class)?.chain(metadata.list::<6>(class)?) {
                metadata.budget.spend_on::<ilbox_il::FieldDef>(1)?;
                owners.insert(member, class);
            }
        }
        let (paths, order) = Default::default();
        let mut decoder = Self { image, symbols, metadata, details, owners, paths, order };
        decoder.name_types()?;
        Ok(decoder)
    }

    /// The rows of `table` that are about `subject`, in their order.
    fn details(&self, table: Table, subject: Token) -> impl DoubleEndedIterator<Item = Token> + use<'_> {
        let [start, end] = [0, Token::ROW_LIMIT]
            .map(|row| self.details.partition_point(|&entry| entry < (subject, Token::new(table, row))));
        self.details.get(start..end).unwrap_or_default().iter().map(|&(_, token)| token)
    }

    /// The columns of the one row of `table` that is about `subject`, if there is one.
    fn detail<const N: usize>(&self, table: Table, subject: Token) -> Result<Option<[u32; N]>> {
        self.details(table, subject).next().map(|token| self.metadata.row(table, token)).transpose()
    }

    /// Walks down from the types that nothing encloses, so a cycle of nesting is never reached.
    fn name_types(&mut self) -> Result<()> {
        let inner = |token| self.metadata.row(Table::NestedClass, token).map(|[inner]| Token(inner));
        let nested = self.metadata.tokens(Table::NestedClass).map(inner).collect::<Result<FxHashSet<_>>>()?;
        let outermost = self.metadata.tokens(Table::TypeDef).filter(|class| !nested.contains(class));
        let mut pending: Vec<_> = outermost.map(|class| (class, None::<Name>, 0)).collect();
        pending.reverse();
        let (mut paths, mut order, mut taken) = (FxHashMap::default(), Vec::new(), FxHashSet::default());
        while let Some((class, outer, depth)) = pending.pop() {
            if depth > MAX_NESTING {
                return Err(ReadError::TooDeep);
            }
            self.metadata.budget.spend_on::<TypeDef>(1)?;
            let [_, name, namespace] = self.metadata.row(Table::TypeDef, class)?;
            let path = if class == GLOBALS {
                GLOBAL_TYPE.into()
            } else {
                self.path(outer.as_deref(), namespace, name)?
            };
            if !taken.insert(path.clone()) || paths.insert(class, path.clone()).is_some() {
                return Err(damaged(format!("it defines {path} twice")));
            }
            order.push(class);
            for token in self.details(Table::NestedClass, class).rev() {
                pending.push((inner(token)?, Some(path.clone()), depth + 1));
            }
        }
        if order.len() != self.metadata.tokens(Table::TypeDef).count() {
            return Err(damaged("a type is nested in itself, or in one that does not exist"));
        }
        (self.paths, self.order) = (paths, order);
        Ok(())
    }

    pub fn module(&self) -> Result<Module> {
        let metadata = &self.metadata;
        let own_name =
            |token| metadata.row(Table::Assembly, token).and_then(|[.., name]: [_; 8]| metadata.name(name));
        let mut types = Vec::new();
        for &class in &self.order {
            let class = self.class(class)?;
            if &*class.path != GLOBAL_TYPE || !(class.fields.is_empty() && class.methods.is_empty()) {
                types.push(Arc::new(class));
            }
        }
        if Token(self.image.entry_point()).present().is_some_and(|entry| entry.table() != Table::File) {
            metadata
                .row::<0>(Table::MethodDef, Token(self.image.entry_point()))
                .map_err(|error| error.within("its entry point"))?;
        }
        Ok(Module {
            assembly: metadata.tokens(Table::Assembly).next().map(own_name).transpose()?,
            references: metadata
                .tokens(Table::AssemblyRef)
                .map(|token| self.assembly_name(token))
                .collect::<Result<_>>()?,
            types,
            data: self.data()?,
            warnings: Vec::new(),
        })
    }
}
