//! The top level of a file, and the checks that need all of it.

use std::mem;
use std::sync::Arc;

use ilbox_il::{DataDef, GLOBAL_TYPE, Module, TypeDef};
use rustc_hash::FxHashSet;

use super::attribute::Target;
use super::directive::is_dotted_keyword;
use super::{Parsed, Parser};
use crate::error::excerpt;
use crate::lexer::Kind;
use crate::nesting::in_text_order;
use crate::{AsmErrorKind, NameKind};

impl Parser<'_> {
    pub(super) fn file(&mut self) {
        if self.looks_like_c_sharp() {
            self.halt(AsmErrorKind::CSharp, self.position());
        }
        let mut target = Target::Dropped;
        while !self.is_done() {
            self.declaration(|parser| parser.top_level(&mut target));
        }
    }

    /// IL starts with a directive, and does not end calls with semicolons.
    fn looks_like_c_sharp(&self) -> bool {
        self.kind() != Kind::Directive
            && !self.tokens.iter().any(|token| token.text(self.source) == ".method")
            && (matches!(self.text(), "using" | "namespace" | "public" | "internal" | "static")
                || self
                    .tokens
                    .windows(2)
                    .any(|pair| pair[0].kind == Kind::CloseParen && pair[1].kind == Kind::Semicolon))
    }

    fn top_level(&mut self, target: &mut Target) -> Parsed<()> {
        if self.at_attribute() {
            return self.attribute_for(*target);
        }
        *target = Target::Dropped;
        match self.text() {
            ".class" if self.text_ahead(1) == "extern" => self.drop_braces(),
            ".class" => self.class(),
            ".method" => {
                let owner = self.type_index(GLOBAL_TYPE);
                self.method(owner)
            }
            ".field" => {
                let owner = self.type_index(GLOBAL_TYPE);
                self.field(owner)?;
                *target = Target::LastField(owner);
                Ok(())
            }
            ".block" => self.block_declaration(),
            ".namespace" => self.namespace(),
            ".assembly" => self.assembly(),
            ".typedef" => self.typedef(),
            ".mresource" | ".manifestres" | ".typelist" => self.drop_braces(),
            ".file" => {
                self.drop_directive()?;
                while matches!(self.text(), ".hash" | ".entrypoint") {
                    self.drop_directive()?;
                }
                Ok(())
            }
            ".module" if self.text_ahead(1) == "extern" => {
                let first = self.at;
                self.at += 2;
                let name = self.optional_name()?;
                self.other_modules.extend(name);
                self.at = first;
                self.drop_directive()
            }
            ".vtfixup" => {
                let first = self.at;
                self.drop_directive()?;
                let message =
                    "`.vtfixup` is not carried out, so its data never holds the addresses of methods";
                self.warn(first, message.to_owned(), "take a method's address with `ldftn`".to_owned());
                Ok(())
            }
            ".module" | ".subsystem" | ".corflags" | ".imagebase" | ".stackreserve" | ".vtable"
            | ".mscorlib" => self.drop_directive(),
            _ => self.common_directive("outside a class or method"),
        }
    }

    /// The index of the type with this path, which is added if it is new.
    pub(super) fn type_index(&mut self, path: &str) -> usize {
        if let Some(&index) = self.type_indices.get(path) {
            return index;
        }
        let path = self.intern(path);
        self.type_indices.insert(path.clone(), self.types.len());
        self.types.push(TypeDef { path, ..TypeDef::default() });
        self.types.len() - 1
    }

    pub(super) fn drop_braces(&mut self) -> Parsed<()> {
        self.advance();
        while !matches!(self.kind(), Kind::OpenBrace | Kind::End) && !is_dotted_keyword(self.text()) {
            self.advance();
        }
        self.skip_braces()
    }

    fn skip_braces(&mut self) -> Parsed<()> {
        if self.kind() == Kind::OpenBrace { self.skip_group() } else { Err(self.missing_brace()) }
    }

    fn namespace(&mut self) -> Parsed<()> {
        self.advance();
        let name = self.name_text("the name of a namespace")?;
        let outer_length = self.namespace.len();
        if !name.is_empty() {
            self.namespace.extend([&name, "."]);
        }
        let mut target = Target::Dropped;
        let result = self.braces(|parser| parser.declaration(|parser| parser.top_level(&mut target)));
        self.namespace.truncate(outer_length);
        result
    }

    fn assembly(&mut self) -> Parsed<()> {
        self.advance();
        let is_reference = self.eat_word("extern");
        // The name comes after any words such as `legacy library`.
        let mut name = self.name("the name of an assembly")?;
        while self.at_name() && self.text() != "as" {
            name = self.name("the name of an assembly")?;
        }
        if self.eat_word("as") {
            let alias = self.name("the name of an alias")?;
            self.assembly_aliases.insert(alias, name.clone());
        }
        if is_reference {
            self.references.push(name);
        } else {
            self.assembly = Some(name);
        }
        self.skip_braces()
    }

    pub(super) fn finish(&mut self) -> Module {
        self.attach_owned_attributes();
        self.extend_short_data();
        let mut types = mem::take(&mut self.types);
        let data = mem::take(&mut self.data);
        let mut labels = FxHashSet::default();
        for datum in &data {
            if !labels.insert(&*datum.label) {
                let name = excerpt(&datum.label);
                self.report(AsmErrorKind::Duplicate { kind: NameKind::DataLabel, name }, datum.position);
            }
        }
        for class in &mut types {
            super::class::fill_in_implied(class);
            self.check_members(class, &labels);
        }
        let order = in_text_order(&types.iter().map(|class| &*class.path).collect::<Vec<_>>());
        Module {
            attributes: Vec::new(),
            assembly: self.assembly.take(),
            references: mem::take(&mut self.references),
            types: order.iter().map(|placed| Arc::new(mem::take(&mut types[placed.index]))).collect(),
            data: data
                .into_iter()
                .map(|datum| DataDef { label: datum.label, bytes: datum.bytes.into() })
                .collect(),
            warnings: mem::take(&mut self.warnings).into_iter().collect(),
        }
    }

    fn check_members(&mut self, class: &TypeDef, data_labels: &FxHashSet<&str>) {
        let mut fields = FxHashSet::default();
        for field in &class.fields {
            // A capture may share its name with a field of the literal's header.
            if !fields.insert((&field.name, &field.ty)) && ilbox_il::block::block_name(&class.path).is_none()
            {
                let name = excerpt(&field.name);
                self.report(AsmErrorKind::Duplicate { kind: NameKind::Field, name }, field.position);
            }
            if let Some(label) =
                field.data.as_deref().filter(|label| !self.halted && !data_labels.contains(label))
            {
                let kind = AsmErrorKind::unknown(NameKind::DataLabel, label, data_labels.iter().copied());
                self.report(kind, field.position);
            }
        }
        let mut methods = FxHashSet::default();
        for method in &class.methods {
            if !methods.insert((&method.name, &method.sig)) {
                let name = excerpt(&method.name);
                self.report(AsmErrorKind::Duplicate { kind: NameKind::Method, name }, method.position);
            }
        }
    }
}
