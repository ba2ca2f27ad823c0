//! `.custom`. Arguments that are written out in braces are encoded as in ECMA-335 II.23.3.

use ilbox_il::{Attribute, KnownType, Primitive, TypeSig};

use super::alias::AliasKind;
use super::owned_attribute::OwnedAttribute;
use super::{Parsed, Parser};
use crate::lexer::Kind;

/// What a `.custom` among declarations describes. That depends on what came just before it.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Class(usize),
    LastField(usize),
    /// Something whose attributes a module does not keep.
    Dropped,
}

const PROLOG: [u8; 2] = [1, 0];
const NULL_STRING: u8 = 0xFF;
const STRING: u8 = 0x0E;
const VECTOR: u8 = 0x1D;
const TYPE: u8 = 0x50;
const BOXED: u8 = 0x51;
const FIELD: u8 = 0x53;
const PROPERTY: u8 = 0x54;
const ENUM: u8 = 0x55;

fn element_code(primitive: Primitive) -> u8 {
    match primitive {
        Primitive::NativeInt => 0x18,
        Primitive::NativeUInt => 0x19,
        Primitive::Float32 => 0x0C,
        Primitive::Float64 => 0x0D,
        // From `bool` to `uint64`, the codes follow the order of declaration.
        integer => 2 + integer as u8,
    }
}

fn push_string(blob: &mut Vec<u8>, text: &str) {
    match text.len() as u32 {
        length @ ..0x80 => blob.push(length as u8),
        length @ ..0x4000 => blob.extend((length as u16 | 0x8000).to_be_bytes()),
        length => blob.extend((length | 0xC000_0000).to_be_bytes()),
    }
    blob.extend(text.bytes());
}

impl Parser<'_> {
    /// Whether `.custom`, or a `.typedef` name for one, is next.
    pub(super) fn at_attribute(&self) -> bool {
        self.text() == ".custom" || self.alias_kind() == Some(AliasKind::Attribute)
    }

    pub(super) fn attribute_for(&mut self, target: Target) -> Parsed<()> {
        let attribute = self.attribute()?;
        match target {
            Target::Class(owner) => self.types[owner].attributes.extend(attribute),
            Target::LastField(owner) => {
                if let Some(field) = self.types[owner].fields.last_mut() {
                    field.attributes.extend(attribute);
                }
            }
            Target::Dropped => {}
        }
        Ok(())
    }

    /// Gives nothing for an attribute that names, in brackets, something else that it describes.
    pub(super) fn attribute(&mut self) -> Parsed<Option<Attribute>> {
        if let Some(attribute) = self.alias(AliasKind::Attribute, Self::attribute)? {
            return Ok(attribute);
        }
        self.advance();
        let is_for_another = self.kind() == Kind::OpenParen;
        let owner = if is_for_another { self.attribute_owner()? } else { None };
        let constructor = self.method_ref()?;
        let blob = match (self.eat(Kind::Equals), self.kind()) {
            (false, _) => Vec::new(),
            (true, Kind::OpenBrace) => self.attribute_arguments()?,
            (true, Kind::String) => self.string_bytes()?,
            (true, _) => {
                self.eat_word("bytearray");
                self.bytes()?
            }
        };
        let attribute = Attribute { constructor, blob };
        if !is_for_another {
            return Ok(Some(attribute));
        }
        self.owned_attributes.extend(owner.map(|(owner, position)| OwnedAttribute {
            owner,
            position,
            attribute,
        }));
        Ok(None)
    }

    /// Reads the rest of `.param type T` or `.param constraint T, C`.
    pub(super) fn generic_attribute_holder(&mut self) -> Parsed<()> {
        if !self.eat_word("constraint") {
            self.expect_word("type", "`type`")?;
        }
        if self.bracketed_number()?.is_none() {
            self.name_text("the name of a generic parameter")?;
        }
        if self.eat(Kind::Comma) {
            self.ty()?;
        }
        Ok(())
    }

    /// Skips `.interfaceimpl type I` and the one attribute that belongs to it.
    pub(super) fn interface_attribute(&mut self) -> Parsed<()> {
        self.advance();
        self.expect_word("type", "`type`")?;
        self.ty()?;
        if self.at_attribute() {
            self.attribute()?;
        }
        Ok(())
    }

    fn attribute_arguments(&mut self) -> Parsed<Vec<u8>> {
        self.advance();
        let mut blob = PROLOG.to_vec();
        while !matches!(self.text(), "}" | "field" | "property") {
            if !self.eat(Kind::Semicolon) {
                self.argument_value(&mut blob, false)?;
            }
        }
        let (mut named, mut count) = (Vec::new(), 0);
        while !self.eat(Kind::CloseBrace) {
            if self.eat(Kind::Semicolon) {
                continue;
            }
            let is_field = self.eat_word("field");
            if !is_field {
                self.expect_word("property", "`field`, `property` or `}`")?;
            }
            named.push(if is_field { FIELD } else { PROPERTY });
            named.extend(self.argument_type()?);
            push_string(&mut named, &self.name_text("the name of a field or property")?);
            self.expect(Kind::Equals, "`=`")?;
            self.argument_value(&mut named, false)?;
            count += 1;
        }
        blob.extend(self.count(count, "named arguments")?.to_le_bytes());
        blob.extend(named);
        Ok(blob)
    }

    /// Reads a keyword such as `int32` or `type`, and gives its code and the primitive that it is.
    fn argument_keyword(&mut self) -> Parsed<(u8, Option<Primitive>)> {
        if let Some(primitive) = self.primitive() {
            return Ok((element_code(primitive), Some(primitive)));
        }
        let code = match self.text() {
            "string" => STRING,
            "type" => TYPE,
            "object" => BOXED,
            "enum" => ENUM,
            _ => return Err(self.unexpected("an argument such as `int32(1)`")),
        };
        self.advance();
        Ok((code, None))
    }

    fn argument_type(&mut self) -> Parsed<Vec<u8>> {
        let element = match self.alias(AliasKind::Type, Self::argument_type)? {
            Some(encoded) => encoded,
            None => {
                let mut encoded = vec![self.argument_keyword()?.0];
                if encoded == [ENUM] {
                    self.reflection_name(&mut encoded)?;
                }
                encoded
            }
        };
        let mut encoded = Vec::new();
        while self.eat(Kind::OpenBracket) {
            self.expect(Kind::CloseBracket, "`]`")?;
            encoded.push(VECTOR);
        }
        encoded.extend(element);
        Ok(encoded)
    }

    /// Reads `int32(1)` or `int32[2](1 2)`. A value inside `object(...)` is encoded after its type.
    fn argument_value(&mut self, blob: &mut Vec<u8>, is_boxed: bool) -> Parsed<()> {
        if self.eat_word("bytearray") {
            blob.extend(self.bytes()?);
            return Ok(());
        }
        let (code, primitive) = self.argument_keyword()?;
        let length = self.bracketed_number()?;
        if is_boxed {
            blob.extend(length.map(|_| VECTOR).into_iter().chain([code]));
        }
        blob.extend(length.into_iter().flat_map(u32::to_le_bytes));
        self.expect(Kind::OpenParen, "`(`")?;
        while !self.eat(Kind::CloseParen) {
            match (primitive, code) {
                (Some(primitive), _) => {
                    blob.extend(&self.primitive_value(primitive)?.to_le_bytes()[..primitive.size() as usize]);
                }
                (_, BOXED) => self.nested(|parser| parser.argument_value(blob, true))?,
                _ if self.eat_word("nullref") => blob.push(NULL_STRING),
                (_, STRING) => push_string(blob, &self.quoted()?),
                _ => self.reflection_name(blob)?,
            }
        }
        Ok(())
    }

    /// Encodes a type by the name that reflection knows it by.
    fn reflection_name(&mut self, blob: &mut Vec<u8>) -> Parsed<()> {
        let name = if self.ahead(1).kind == Kind::QuotedName && self.eat_word("class") {
            self.quoted()?.into_owned()
        } else {
            match self.element_type()? {
                TypeSig::Named(name) => {
                    let assembly = name.assembly.map(|assembly| format!(", {assembly}"));
                    name.path.replace('/', "+") + &assembly.unwrap_or_default()
                }
                TypeSig::Primitive(primitive) => primitive.type_name().to_owned(),
                TypeSig::String => KnownType::String.path().to_owned(),
                TypeSig::Object => KnownType::Object.path().to_owned(),
                _ => {
                    return Err(self.unexpected("a type's name, or `class` and its quoted name, before this"));
                }
            }
        };
        push_string(blob, &name);
        Ok(())
    }
}
