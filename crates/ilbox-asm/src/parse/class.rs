//! `.class`: its header, its generic parameters, and what may stand inside it.

use std::mem;

use ilbox_il::{GLOBAL_TYPE, GenericFlags, GenericParam, KnownType, TypeDef, TypeFlags, TypeName, TypeSig};

use super::attribute::Target;
use super::{GenericScope, Parsed, Parser};
use crate::keywords::{self, NESTED_PRIVATE, NESTED_PUBLIC, VISIBILITY};
use crate::lexer::Kind;
use crate::{AsmErrorKind, MAX_NESTING};

pub(super) fn scope_of(generics: &[GenericParam]) -> GenericScope {
    generics.iter().map(|generic| generic.name.clone()).zip(0..=u16::MAX).collect()
}

pub(super) fn library_name(known: KnownType) -> TypeName {
    TypeName { assembly: Some("mscorlib".into()), path: known.path().into(), keyword: None }
}

fn library_type(known: KnownType) -> TypeSig {
    TypeSig::Named(library_name(known))
}

/// Adds what ILAsm adds to a class once all of it has been read.
pub(super) fn fill_in_implied(class: &mut TypeDef) {
    if class.flags.contains(TypeFlags::INTERFACE) {
        class.flags |= TypeFlags::ABSTRACT;
        class.extends = None;
    } else if class.extends.is_none() && ![KnownType::Object.path(), GLOBAL_TYPE].contains(&&*class.path) {
        class.extends = Some(library_type(KnownType::Object));
    }
    if let Some(TypeSig::Named(base)) = &class.extends
        && [KnownType::ValueType.path(), KnownType::Enum.path()].contains(&&*base.path)
        && &*class.path != KnownType::Enum.path()
    {
        class.flags |= TypeFlags::SEALED;
    }
    // Those written inside methods go first, so that printing and reading again keeps the order.
    class.overrides.sort_by_key(|entry| entry.body.owner.is_some());
}

impl Parser<'_> {
    pub(super) fn class(&mut self) -> Parsed<()> {
        self.advance();
        let outer_generics = mem::take(&mut self.type_generics);
        let outer_classes = self.open_classes.len();
        let result = self.class_header().and_then(|index| {
            let mut target = Target::Class(index);
            self.braces(|parser| parser.declaration(|parser| parser.member(index, &mut target)))
        });
        self.open_classes.truncate(outer_classes);
        self.type_generics = outer_generics;
        result
    }

    /// A class may be opened again. What a later header leaves out stays as it was, and the first
    /// decides visibility and when the static constructor runs.
    fn class_header(&mut self) -> Parsed<usize> {
        let (mut flags, implied_base) = self.class_flags()?;
        let first = self.at;
        let path = self.class_path()?;
        let position = self.position_since(first);
        if path.contains('/') && flags & VISIBILITY < NESTED_PUBLIC {
            flags =
                flags & !VISIBILITY | if flags & VISIBILITY == 0 { NESTED_PRIVATE } else { NESTED_PUBLIC };
        }
        let index = self.type_index(&path);
        self.count(self.types.len(), "classes")?;
        // The rest of the header may already say `.this`.
        self.open_classes.push(index);
        let generics = self.twice_if_generic(Self::generic_parameters, |parser, generics| {
            parser.type_generics = scope_of(generics);
        })?;
        if generics.is_empty() {
            self.expand_by(size_of_val(&self.types[index].generics[..]))?;
            self.type_generics = scope_of(&self.types[index].generics);
        }
        let mut extends = None;
        if self.eat_word("extends") {
            let first = self.at;
            extends = Some(self.placed_type()?);
            self.bases.insert(index, first..self.at);
        }
        let mut implements = Vec::new();
        if self.eat_word("implements") {
            implements.push(self.placed_type()?);
            while self.eat(Kind::Comma) {
                implements.push(self.placed_type()?);
            }
        }

        let class = &mut self.types[index];
        if class.position.line == 0 {
            class.position = position;
        } else {
            flags &= !(VISIBILITY | TypeFlags::BEFORE_FIELD_INIT.bits());
        }
        class.flags |= TypeFlags::from_bits_truncate(flags);
        class.supertype_positions.extend(extends.iter().chain(&implements).cloned());
        class.extends =
            extends.map(|(base, _)| base).or(class.extends.take()).or(implied_base.map(library_type));
        if !generics.is_empty() {
            class.generics = generics;
        }
        if !implements.is_empty() {
            class.implements = implements.into_iter().map(|(interface, _)| interface).collect();
        }
        Ok(index)
    }

    /// Gives the flags, and the base class that `value` or `enum` implies.
    fn class_flags(&mut self) -> Parsed<(u32, Option<KnownType>)> {
        let mut flags = 0;
        // The last word is the name, whatever it spells.
        while !matches!(self.text_ahead(1), "{" | "<" | "extends" | "implements") {
            if self.eat_word("nested") {
                if !self.eat_keyword(keywords::NESTED_VISIBILITY, &mut flags) {
                    return Err(self.unexpected("a visibility such as `public`"));
                }
            } else if self.text() == "extended" && self.ahead(1).kind == Kind::Word {
                return Err(self.report(AsmErrorKind::Unsupported("`extended` layout"), self.position()));
            } else if !(self.eat_keyword(keywords::TOP_LEVEL_VISIBILITY, &mut flags)
                || self.eat_keyword(keywords::CLASS, &mut flags)
                || self.eat_keyword(keywords::IMPLIED_BASE, &mut flags)
                || self.eat_raw_flags(&mut flags)?)
            {
                if self.ahead(1).kind == Kind::Word {
                    self.refuse_modifier()?;
                }
                break;
            }
        }
        let bases = [(keywords::ENUM, KnownType::Enum), (keywords::VALUE, KnownType::ValueType)];
        Ok((flags, bases.into_iter().find(|(bit, _)| flags & bit != 0).map(|(_, base)| base)))
    }

    fn class_path(&mut self) -> Parsed<String> {
        let mut path = match self.open_classes.last() {
            Some(&outer) => format!("{}/", self.types[outer].path),
            None => self.namespace.clone(),
        };
        self.expand_by(path.len())?;
        path += &self.name_text("the name of a class")?;
        while self.eat(Kind::Slash) {
            path.extend(["/", &self.name_text("the name of a nested class")?]);
        }
        if path.matches('/').count() >= MAX_NESTING {
            return Err(self.halt(AsmErrorKind::TooDeep, self.position()));
        }
        Ok(path)
    }

    /// Reads a header that may use a generic parameter's name before declaring it, as `!!T Max<T>()` does.
    /// If it does, it is read again once `declare` has brought the names into scope.
    pub(super) fn twice_if_generic<T>(
        &mut self,
        rule: impl Fn(&mut Self) -> Parsed<T>,
        declare: impl FnOnce(&mut Self, &T),
    ) -> Parsed<T> {
        let first = self.at;
        self.early_generics = Some(0);
        let header = rule(self);
        let early = self.early_generics.take();
        let header = header?;
        declare(self, &header);
        if early == Some(0) {
            return Ok(header);
        }
        self.at = first;
        rule(self)
    }

    pub(super) fn generic_parameters(&mut self) -> Parsed<Vec<GenericParam>> {
        if !self.eat(Kind::Less) {
            return Ok(Vec::new());
        }
        let generics = self.list(Kind::Greater, |parser| {
            let (mut flags, mut constraints) = (0, Vec::new());
            while !matches!(parser.ahead(1).kind, Kind::Comma | Kind::Greater) {
                if parser.kind() == Kind::OpenParen {
                    constraints.extend(parser.paren_list(Self::ty)?);
                    continue;
                }
                // Here alone, `flags(...)` adds to the words before it.
                let mut more = 0;
                if !(parser.eat_keyword(keywords::GENERIC, &mut more) || parser.eat_raw_flags(&mut more)?) {
                    break;
                }
                flags |= more;
            }
            let name = parser.name("the name of a generic parameter")?;
            Ok(GenericParam { name, flags: GenericFlags::from_bits_truncate(flags as u16), constraints })
        })?;
        self.count(generics.len(), "generic parameters")?;
        Ok(generics)
    }

    /// Reads one declaration inside the class at `owner`. `target` is what a `.custom` would describe.
    fn member(&mut self, owner: usize, target: &mut Target) -> Parsed<()> {
        if self.at_attribute() {
            return self.attribute_for(*target);
        }
        if matches!(self.text(), ".method" | ".class" | ".property" | ".event") {
            *target = Target::Class(owner);
        }
        match self.text() {
            ".method" => self.method(owner)?,
            ".class" => self.class()?,
            ".field" => {
                self.field(owner)?;
                *target = Target::LastField(owner);
            }
            ".property" => self.property(owner)?,
            ".event" => self.event(owner)?,
            ".override" => self.class_override(owner)?,
            ".pack" => {
                self.advance();
                self.types[owner].pack = Some(self.uint32()?);
            }
            ".size" => {
                self.advance();
                self.types[owner].size = Some(self.uint32()?);
            }
            ".interfaceimpl" => self.interface_attribute()?,
            ".export" => self.drop_braces()?,
            ".param" => {
                self.advance();
                self.generic_attribute_holder()?;
                *target = Target::Dropped;
            }
            _ => self.common_directive("directly inside a class")?,
        }
        Ok(())
    }
}
