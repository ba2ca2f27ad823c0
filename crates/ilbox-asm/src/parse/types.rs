//! Types.

use std::mem;

use ilbox_il::{Dimension, GLOBAL_TYPE, KnownType, Name, Primitive, TypeKeyword, TypeName, TypeSig};

use super::alias::AliasKind;
use super::class::library_name;
use super::{Parsed, Parser};
use crate::lexer::Kind;
use crate::{AsmErrorKind, MAX_NESTING, NameKind};

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> Parsed<TypeSig> {
        let outer_deepest = mem::replace(&mut self.deepest, self.depth + 1);
        let ty = self.nested(|parser| {
            let element = parser.element_type()?;
            parser.suffixes(element)
        });
        self.deepest = self.deepest.max(outer_deepest);
        ty
    }

    /// Reads a primitive's keyword, in its new or old spelling, if one is next.
    pub(super) fn primitive(&mut self) -> Option<Primitive> {
        let (primitive, words) = match self.text() {
            "int32" => (Primitive::Int32, 1),
            "bool" => (Primitive::Bool, 1),
            "char" | "wchar" => (Primitive::Char, 1),
            "int8" => (Primitive::Int8, 1),
            "uint8" => (Primitive::UInt8, 1),
            "int16" => (Primitive::Int16, 1),
            "uint16" => (Primitive::UInt16, 1),
            "uint32" => (Primitive::UInt32, 1),
            "int64" => (Primitive::Int64, 1),
            "uint64" => (Primitive::UInt64, 1),
            "float32" => (Primitive::Float32, 1),
            "float64" => (Primitive::Float64, 1),
            first @ ("unsigned" | "native") => match (first, self.text_ahead(1), self.text_ahead(2)) {
                ("unsigned", "int8", _) => (Primitive::UInt8, 2),
                ("unsigned", "int16", _) => (Primitive::UInt16, 2),
                ("unsigned", "int32", _) => (Primitive::UInt32, 2),
                ("unsigned", "int64", _) => (Primitive::UInt64, 2),
                ("native", "int", _) => (Primitive::NativeInt, 2),
                ("native", "uint", _) => (Primitive::NativeUInt, 2),
                ("native", "unsigned", "int") => (Primitive::NativeUInt, 3),
                _ => return None,
            },
            _ => return None,
        };
        self.at += words;
        Some(primitive)
    }

    /// Reads a type without its suffixes.
    pub(super) fn element_type(&mut self) -> Parsed<TypeSig> {
        if let Some(primitive) = self.primitive() {
            return Ok(TypeSig::Primitive(primitive));
        }
        if let Some(block) = self.block_type()? {
            return Ok(block);
        }
        let built_in = match self.text() {
            "void" => TypeSig::Void,
            "string" => TypeSig::String,
            "object" => TypeSig::Object,
            "typedref" | "refany" => TypeSig::TypedReference,
            "!" => return self.generic_parameter(),
            "method" => return self.function_pointer(),
            _ => return self.named_type(),
        };
        self.advance();
        Ok(built_in)
    }

    fn named_type(&mut self) -> Parsed<TypeSig> {
        let (keyword, words) = match self.text() {
            "class" => (Some(TypeKeyword::Class), 1),
            "valuetype" => (Some(TypeKeyword::ValueType), 1),
            "value" if self.text_ahead(1) == "class" => (Some(TypeKeyword::ValueType), 2),
            _ => (None, 0),
        };
        self.at += words;
        let base = self
            .open_classes
            .last()
            .filter(|_| self.text() == ".base")
            .and_then(|class| self.bases.get(class));
        let stands_for = match base {
            Some(tokens) => Some(self.read_instead(tokens.clone(), Self::ty)?),
            None => self.alias(AliasKind::Type, Self::ty)?,
        };
        let name = match stands_for {
            Some(TypeSig::Named(name)) => TypeName { keyword: keyword.or(name.keyword), ..name },
            Some(ty) => return Ok(ty),
            None => TypeName { keyword, ..self.type_name()? },
        };
        if self.kind() != Kind::Less || self.at_generic_arity() {
            return Ok(TypeSig::Named(name));
        }
        let arguments = self.generic_arguments()?;
        Ok(if arguments.is_empty() { TypeSig::Named(name) } else { TypeSig::Instance(name, arguments) })
    }

    fn type_name(&mut self) -> Parsed<TypeName> {
        if let Some(name) = self.unloaded_type()? {
            return Ok(name);
        }
        let mut assembly = None;
        self.refuse_metadata_token()?;
        if self.eat(Kind::OpenBracket) {
            self.refuse_metadata_token()?;
            if self.eat_word(".module") {
                // Another module is as far out of reach as another assembly.
                assembly =
                    Some(self.name("the name of a module")?).filter(|name| self.other_modules.contains(name));
            } else if !self.eat(Kind::Star) {
                let name = self.name("the name of an assembly")?;
                let aliased = self.assembly_aliases.get(&name).cloned();
                self.expand_by(aliased.as_ref().map_or(0, |name| name.len()))?;
                assembly = aliased.or(Some(name));
            }
            self.expect(Kind::CloseBracket, "`]`")?;
            if self.kind() == Kind::DoubleColon {
                return Ok(TypeName { assembly, path: self.intern(GLOBAL_TYPE), keyword: None });
            }
        }
        if let Some(ty) = self.relative_type()? {
            return Ok(ty);
        }
        let mut path = self.name_text("a type")?;
        while self.eat(Kind::Slash) {
            let inner = self.name_text("the name of a nested type")?;
            path.to_mut().extend(["/", &inner]);
        }
        Ok(TypeName { assembly, path: self.intern(&path), keyword: None })
    }

    /// Reads `.this`, `.base` or `.nester`, if one is next.
    fn relative_type(&mut self) -> Parsed<Option<TypeName>> {
        if self.kind() != Kind::Directive {
            return Ok(None);
        }
        let mut classes = self.open_classes.iter().rev().map(|&index| &self.types[index]);
        let own = |path: &Name| TypeName { assembly: None, path: path.clone(), keyword: None };
        let name = match self.text() {
            ".this" => classes.next().map(|class| own(&class.path)),
            ".nester" => classes.nth(1).map(|class| own(&class.path)),
            // One that is written after `extends` does not come here.
            ".base" => classes.next().map(|class| match &class.extends {
                Some(TypeSig::Named(implied)) => implied.clone(),
                _ => library_name(KnownType::Object),
            }),
            _ => None,
        };
        if let Some(name) = &name {
            self.expand_by(name.path.len())?;
            self.advance();
        }
        Ok(name)
    }

    fn generic_parameter(&mut self) -> Parsed<TypeSig> {
        self.advance();
        let of_method = self.eat(Kind::Bang);
        let number =
            if self.kind() == Kind::Number { self.uint16()? } else { self.generic_by_name(of_method)? };
        Ok(if of_method { TypeSig::MethodParam(number) } else { TypeSig::TypeParam(number) })
    }

    fn generic_by_name(&mut self, of_method: bool) -> Parsed<u16> {
        // In an accessor, monodis prints `!(null)` for any generic parameter.
        if self.in_accessors && self.kind() == Kind::OpenParen {
            return self.skip_group().map(|()| 0);
        }
        let first = self.at;
        let name = self.name_text("the name or number of a generic parameter")?;
        let scope = if of_method { &self.method_generics } else { &self.type_generics };
        if let Some(&number) = scope.get(&*name) {
            return Ok(number);
        }
        if let Some(count) = &mut self.early_generics {
            *count += 1;
            return Ok(0);
        }
        let of_type = self.type_generics.keys().map(|name| format!("!{name}"));
        let known: Vec<_> =
            of_type.chain(self.method_generics.keys().map(|name| format!("!!{name}"))).collect();
        let typed = format!("{}{name}", if of_method { "!!" } else { "!" });
        let kind =
            AsmErrorKind::unknown(NameKind::GenericParameter, &typed, known.iter().map(String::as_str));
        Err(self.report(kind, self.position_since(first)))
    }

    fn function_pointer(&mut self) -> Parsed<TypeSig> {
        self.advance();
        let mut sig = self.signature_start()?;
        // The star of `method void *()` was read as part of the return type.
        let TypeSig::Pointer(returns) = sig.returns else { return Err(self.unexpected("`*`")) };
        sig.returns = *returns;
        sig.params = self.parameter_types()?;
        Ok(TypeSig::Function(Box::new(sig)))
    }

    fn suffixes(&mut self, mut ty: TypeSig) -> Parsed<TypeSig> {
        loop {
            ty = match self.kind() {
                Kind::OpenBracket if self.at_dimensions() => self.array_of(ty)?,
                Kind::Ampersand if self.eat(Kind::Ampersand) => TypeSig::ByRef(Box::new(ty)),
                Kind::Star if self.eat(Kind::Star) => TypeSig::Pointer(Box::new(ty)),
                Kind::Word if !self.at_label() && self.eat_word("pinned") => TypeSig::Pinned(Box::new(ty)),
                Kind::Word if self.eat_call("modreq") => self.modified(ty, true)?,
                Kind::Word if self.eat_call("modopt") => self.modified(ty, false)?,
                _ => return Ok(ty),
            };
            self.deepest += 1;
            if self.deepest > MAX_NESTING {
                return Err(self.halt(AsmErrorKind::TooDeep, self.position()));
            }
        }
    }

    fn modified(&mut self, inner: TypeSig, required: bool) -> Parsed<TypeSig> {
        let modifier = Box::new(self.in_parens(Self::ty)?);
        Ok(TypeSig::Modified { inner: Box::new(inner), modifier, required })
    }

    /// Tells the bracket of `int32[]` from that of `int32 [mscorlib]System.Math::Abs`.
    fn at_dimensions(&self) -> bool {
        matches!(self.ahead(1).kind, Kind::CloseBracket | Kind::Comma | Kind::Number | Kind::Ellipsis)
    }

    fn array_of(&mut self, element: TypeSig) -> Parsed<TypeSig> {
        self.advance();
        let dimensions = self.list(Kind::CloseBracket, Self::dimension)?;
        let element = Box::new(element);
        Ok(if dimensions.is_empty() { TypeSig::Vector(element) } else { TypeSig::Array(element, dimensions) })
    }

    fn dimension(&mut self) -> Parsed<Dimension> {
        if self.eat(Kind::Ellipsis) || self.kind() != Kind::Number {
            return Ok(Dimension::default());
        }
        let first = self.int32()? as u32;
        if !self.eat(Kind::Ellipsis) {
            return Ok(Dimension { lower_bound: Some(0), length: Some(first) });
        }
        let last = if self.kind() == Kind::Number { Some(self.int32()? as u32) } else { None };
        let length = last.map(|last| last.wrapping_sub(first).wrapping_add(1));
        Ok(Dimension { lower_bound: Some(first as i32), length })
    }

    /// Reads `<A, B>`. An empty `<>` is as good as none.
    pub(super) fn generic_arguments(&mut self) -> Parsed<Vec<TypeSig>> {
        self.advance();
        self.list(Kind::Greater, Self::ty)
    }

    /// Whether `<[1]>` is next, which names a generic method without instantiating it.
    pub(super) fn at_generic_arity(&self) -> bool {
        self.kind() == Kind::Less
            && self.ahead(1).kind == Kind::OpenBracket
            && self.ahead(2).kind == Kind::Number
    }
}
