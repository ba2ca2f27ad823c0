//! Fields, properties, events and overrides.

use ilbox_il::{
    Accessor, Attribute, EventDef, FieldDef, FieldFlags, GLOBAL_TYPE, MethodRef, MethodSig, Name, Override,
    PropertyDef, TypeSig,
};

use super::{Parsed, Parser};
use crate::keywords;
use crate::lexer::Kind;

const SET_IN_CONSTRUCTOR: &str =
    "only a `literal` has a constant; set any other field in `.ctor`, or in `.cctor` if it is static";

impl Parser<'_> {
    pub(super) fn field(&mut self, owner: usize) -> Parsed<()> {
        self.advance();
        let offset = self.bracketed_number()?;
        let mut bits = 0;
        while self.eat_keyword(keywords::MEMBER_ACCESS, &mut bits)
            || self.eat_keyword(keywords::FIELD, &mut bits)
            || self.eat_raw_flags(&mut bits)?
            || self.skip_marshal()?
        {}
        let mut flags = FieldFlags::from_bits_truncate(bits as u16);
        if &*self.types[owner].path == GLOBAL_TYPE {
            flags |= FieldFlags::STATIC;
        }
        self.refuse_member_modifier()?;
        let (ty, type_position) = self.placed_type()?;
        let first = self.at;
        let name =
            self.with_help("a field has a type and then a name: `.field int32 count`", Self::field_name)?;
        let position = self.position_since(first);
        let data = if self.eat_word("at") { Some(self.name("a data label")?) } else { None };
        let first = self.at;
        let constant = self.with_help(SET_IN_CONSTRUCTOR, Self::initializer)?;
        if constant.is_some() && !flags.contains(FieldFlags::LITERAL) {
            let message = "this constant is only a note in the metadata: the field does not start with it";
            self.warn(first, message.to_owned(), SET_IN_CONSTRUCTOR.to_owned());
        }
        let field = FieldDef {
            name,
            flags,
            ty,
            offset,
            constant,
            data,
            attributes: Vec::new(),
            position,
            type_position,
        };
        self.types[owner].fields.push(field);
        Ok(())
    }

    pub(super) fn property(&mut self, owner: usize) -> Parsed<()> {
        self.advance();
        // ILSpy writes `hasdefault`.
        while self.eat_word("specialname") || self.eat_word("rtspecialname") || self.eat_word("hasdefault") {}
        let mut sig = self.property_signature_start()?;
        let name = self.name("the name of a property")?;
        sig.params = self.parameter_types()?;
        self.initializer()?;
        let (accessors, attributes) = self.accessors()?;
        self.types[owner].properties.push(PropertyDef { name, sig, accessors, attributes });
        Ok(())
    }

    pub(super) fn event(&mut self, owner: usize) -> Parsed<()> {
        self.advance();
        while self.eat_word("specialname") || self.eat_word("rtspecialname") {}
        let ty = if self.ahead(1).kind == Kind::OpenBrace { None } else { Some(self.ty()?) };
        let name = self.name("the name of an event")?;
        let (accessors, attributes) = self.accessors()?;
        self.types[owner].events.push(EventDef { name, ty, accessors, attributes });
        Ok(())
    }

    fn accessors(&mut self) -> Parsed<(Vec<Accessor>, Vec<Attribute>)> {
        let (mut accessors, mut attributes) = (Vec::new(), Vec::new());
        let mut line = |parser: &mut Self| {
            match parser.text() {
                directive @ (".get" | ".set" | ".addon" | ".removeon" | ".fire" | ".other") => {
                    parser.advance();
                    accessors.push(Accessor {
                        role: parser.intern(&directive[1..]),
                        method: parser.method_ref()?,
                    });
                }
                _ if parser.at_attribute() => attributes.extend(parser.attribute()?),
                _ => parser.common_directive("inside a property or event")?,
            }
            Ok(())
        };
        self.in_accessors = true;
        let result = self.braces(|parser| parser.declaration(&mut line));
        self.in_accessors = false;
        result?;
        Ok((accessors, attributes))
    }

    /// Reads `.override A::M with void B::N()`, or the same with `method` and a signature on both sides.
    pub(super) fn class_override(&mut self, owner: usize) -> Parsed<()> {
        let position = self.position();
        self.advance();
        let overridden = self.overridden()?;
        self.expect_word("with", "`with`")?;
        self.eat_word("method");
        let mut body = self.method_ref()?;
        body.owner.get_or_insert_with(|| TypeSig::named(&self.types[owner].path));
        self.expand_by(self.types[owner].path.len())?;
        let declaration = overridden.with_sig(&body.sig);
        self.types[owner].overrides.push(Override { declaration, body, position });
        Ok(())
    }

    pub(super) fn overridden(&mut self) -> Parsed<Overridden> {
        if self.eat_word("method") {
            return self.method_ref().map(Overridden::Full);
        }
        let owner = self.ty()?;
        self.expect(Kind::DoubleColon, "`::`")?;
        Ok(Overridden::Short(owner, self.method_name()?))
    }
}

/// The method that `.override` names.
pub(super) enum Overridden {
    Full(MethodRef),
    /// It has the signature of the method that overrides it.
    Short(TypeSig, Name),
}

impl Overridden {
    pub(super) fn with_sig(self, sig: &MethodSig) -> MethodRef {
        match self {
            Self::Full(method) => method,
            Self::Short(owner, name) => {
                MethodRef { owner: Some(owner), name, sig: sig.clone(), generic_args: Vec::new() }
            }
        }
    }
}
