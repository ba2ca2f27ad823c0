//! Names to tokens and signature blobs (ECMA-335 II.23.2), for a module that was never compiled.

use ilbox_il::{CallingConvention, MethodRef, MethodSig, Name, TypeKeyword, TypeName, TypeSig};
use rustc_hash::FxHashMap;

use super::Writer;
use crate::decode::signature::*;
use crate::schema::{Column, TYPE_DEF_OR_REF, Table, Token};

pub(super) fn compress(number: u32, out: &mut Vec<u8>) {
    match number {
        ..0x80 => out.push(number as u8),
        0x80..0x4000 => out.extend((number as u16 | 0x8000).to_be_bytes()),
        _ => out.extend((number | 0xC000_0000).to_be_bytes()),
    }
}

/// The indices of the name and the namespace of the innermost type of a path.
pub(super) fn name_cells(writer: &mut Writer, path: &str) -> [u32; 2] {
    let (namespace, name) = match path.rsplit_once('/') {
        Some((_, nested)) => ("", nested),
        None => path.rsplit_once('.').filter(|(namespace, _)| !namespace.is_empty()).unwrap_or(("", path)),
    };
    [writer.text(name), writer.text(namespace)]
}

pub(super) struct Encoder<'a> {
    pub writer: &'a mut Writer,
    pub assembly: Option<&'a Name>,
    /// The module's own types.
    pub types: FxHashMap<&'a str, Token>,
}

impl Encoder<'_> {
    pub fn row(&mut self, table: Table, cells: &[u32]) -> Token {
        self.writer.add_to(table, Token(0), cells)
    }

    pub fn assembly_ref(&mut self, name: &str) -> Token {
        let name = self.writer.text(name);
        self.row(Table::AssemblyRef, &[0, 0, 0, 0, 0, 0, name])
    }

    /// Text may leave the count of generic parameters out of a name.
    fn named(&mut self, name: &TypeName, arity: usize) -> Token {
        let is_counted = arity == 0 || name.path.contains('`');
        let counted = if is_counted { name.path.to_string() } else { format!("{}`{arity}", name.path) };
        let may_be_own = name.assembly.is_none() || name.assembly.as_ref() == self.assembly;
        let own = self.types.get(&*counted).or(self.types.get(&*name.path)).filter(|_| may_be_own);
        own.copied().unwrap_or_else(|| self.type_ref(name.assembly.as_deref(), &counted))
    }

    fn type_ref(&mut self, assembly: Option<&str>, path: &str) -> Token {
        let scope = match (path.rsplit_once('/'), assembly) {
            (Some((outer, _)), _) => self.type_ref(assembly, outer),
            (None, Some(assembly)) => self.assembly_ref(assembly),
            (None, None) => Token::new(Table::Module, 1),
        };
        let [name, namespace] = name_cells(self.writer, path);
        self.row(Table::TypeRef, &[scope.0, name, namespace])
    }

    pub fn type_token(&mut self, ty: &TypeSig) -> Token {
        if let TypeSig::Named(name) = ty {
            return self.named(name, 0);
        }
        let blob = self.blob(|encoder, out| encoder.ty(ty, out));
        self.row(Table::TypeSpec, &[blob])
    }

    pub fn member_ref(&mut self, method: &MethodRef) -> Token {
        let owner = method.owner.as_ref().map_or(Token::new(Table::TypeDef, 1), |it| self.type_token(it));
        let (name, sig) = (self.writer.text(&method.name), self.method_sig(&method.sig, 0));
        self.row(Table::MemberRef, &[owner.0, name, sig])
    }

    pub fn field_sig(&mut self, ty: &TypeSig) -> u32 {
        self.blob(|encoder, out| {
            out.push(FIELD);
            encoder.ty(ty, out);
        })
    }

    /// `kind` is [`PROPERTY`], or 0.
    pub fn method_sig(&mut self, sig: &MethodSig, kind: u8) -> u32 {
        self.blob(|encoder, out| encoder.callable(sig, kind, out))
    }

    fn blob(&mut self, write: impl FnOnce(&mut Self, &mut Vec<u8>)) -> u32 {
        let mut bytes = Vec::new();
        write(self, &mut bytes);
        self.writer.blob(&bytes)
    }

    fn callable(&mut self, sig: &MethodSig, kind: u8, out: &mut Vec<u8>) {
        let flags = [
            (sig.has_this, HAS_THIS),
            (sig.explicit_this, EXPLICIT_THIS),
            (sig.generic_arity > 0, GENERIC),
            (sig.convention == CallingConvention::VarArg, VARARG),
            (sig.convention == CallingConvention::Unmanaged, UNMANAGED),
        ];
        out.push(flags.into_iter().filter(|&(holds, _)| holds).fold(kind, |all, (_, flag)| all | flag));
        if sig.generic_arity > 0 {
            compress(sig.generic_arity.into(), out);
        }
        compress(sig.params.len() as u32, out);
        [&sig.returns].into_iter().chain(&sig.params).for_each(|ty| self.ty(ty, out));
    }

    fn class(&mut self, name: &TypeName, arity: usize, out: &mut Vec<u8>) {
        out.push(if name.keyword == Some(TypeKeyword::ValueType) { VALUE_TYPE } else { CLASS });
        coded(self.named(name, arity), out);
    }

    fn ty(&mut self, ty: &TypeSig, out: &mut Vec<u8>) {
        let mut wrapped = |element: u8, inner: &TypeSig, out: &mut Vec<u8>| {
            out.push(element);
            self.ty(inner, out);
        };
        match ty {
            TypeSig::Void => out.push(VOID),
            TypeSig::Primitive(primitive) => out.push(primitive.element_type()),
            TypeSig::String => out.push(STRING),
            TypeSig::Object => out.push(OBJECT),
            TypeSig::TypedReference => out.push(TYPED_REFERENCE),
            TypeSig::Vector(inner) => wrapped(VECTOR, inner, out),
            TypeSig::ByRef(inner) => wrapped(BY_REF, inner, out),
            TypeSig::Pointer(inner) => wrapped(POINTER, inner, out),
            TypeSig::Pinned(inner) => wrapped(PINNED, inner, out),
            TypeSig::Array(inner, dimensions) => {
                wrapped(ARRAY, inner, out);
                [dimensions.len() as u32, 0, 0].into_iter().for_each(|number| compress(number, out));
            }
            TypeSig::Named(name) => self.class(name, 0, out),
            TypeSig::Instance(name, arguments) => {
                out.push(INSTANCE);
                self.class(name, arguments.len(), out);
                compress(arguments.len() as u32, out);
                arguments.iter().for_each(|argument| self.ty(argument, out));
            }
            &(TypeSig::TypeParam(index) | TypeSig::MethodParam(index)) => {
                out.push(if matches!(ty, TypeSig::TypeParam(_)) { TYPE_PARAM } else { METHOD_PARAM });
                compress(index.into(), out);
            }
            TypeSig::Function(sig) => {
                out.push(FUNCTION);
                self.callable(sig, 0, out);
            }
            TypeSig::Modified { inner, modifier, required } => {
                out.push(if *required { REQUIRED_MODIFIER } else { OPTIONAL_MODIFIER });
                coded(self.type_token(modifier), out);
                self.ty(inner, out);
            }
        }
    }
}

fn coded(token: Token, out: &mut Vec<u8>) {
    compress(Column::Coded(TYPE_DEF_OR_REF).encode(token).unwrap_or(0), out);
}
