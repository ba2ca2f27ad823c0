//! Types, and mentions of methods and fields.

use std::fmt::{self, Display};

use ilbox_il::block::Qualifier;
use ilbox_il::{
    CallingConvention, Dimension, FieldRef, MethodRef, MethodSig, TypeKeyword, TypeName, TypeSig,
};

use super::literal::{method_name, name};
use super::{around, joined, lazy};

pub(super) fn ty(ty: &TypeSig) -> impl Display + Clone {
    #[derive(Clone)]
    struct Type<'a>(&'a TypeSig);
    impl Display for Type<'_> {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            write_type(out, self.0)
        }
    }
    Type(ty)
}

fn write_type(out: &mut fmt::Formatter, sig: &TypeSig) -> fmt::Result {
    if let Some((qualifier, rest @ TypeSig::Function(function))) = Qualifier::split(sig)
        && qualifier != Qualifier::Shared
        && function.convention == CallingConvention::Block
    {
        return write!(out, "{} {}", qualifier.word(), ty(rest));
    }
    match sig {
        TypeSig::Void => out.write_str("void"),
        TypeSig::Primitive(primitive) => out.write_str(primitive.keyword()),
        TypeSig::String => out.write_str("string"),
        TypeSig::Object => out.write_str("object"),
        TypeSig::TypedReference => out.write_str("typedref"),
        TypeSig::Named(named) => type_name(named).fmt(out),
        TypeSig::Instance(named, arguments) => write!(out, "{}<{}>", type_name(named), types(arguments)),
        TypeSig::TypeParam(number) => write!(out, "!{number}"),
        TypeSig::MethodParam(number) => write!(out, "!!{number}"),
        TypeSig::Vector(element) => write!(out, "{}[]", ty(element)),
        TypeSig::Array(element, only) if only[..] == [Dimension::default()] => {
            write!(out, "{}[...]", ty(element))
        }
        TypeSig::Array(element, all) => {
            write!(out, "{}[{}]", ty(element), joined(all.iter().map(dimension), ","))
        }
        TypeSig::ByRef(target) => write!(out, "{}&", ty(target)),
        TypeSig::Pointer(target) => write!(out, "{}*", ty(target)),
        TypeSig::Function(sig) if sig.convention == CallingConvention::Block => {
            write!(out, "block<{}({})>", ty(&sig.returns), types(&sig.params))
        }
        TypeSig::Function(sig) => write!(out, "method {} *({})", signature_start(sig), types(&sig.params)),
        TypeSig::Pinned(inner) => write!(out, "{} pinned", ty(inner)),
        TypeSig::Modified { inner, modifier, required } => {
            write!(out, "{} {}({})", ty(inner), if *required { "modreq" } else { "modopt" }, ty(modifier))
        }
    }
}

pub(super) fn types(types: &[TypeSig]) -> impl Display {
    joined(types.iter().map(ty), ", ")
}

fn type_name(named: &TypeName) -> impl Display {
    let keyword = match named.keyword {
        Some(TypeKeyword::Class) => "class ",
        Some(TypeKeyword::ValueType) => "valuetype ",
        None => "",
    };
    let assembly = around("[", named.assembly.as_deref().map(name), "]");
    lazy(move |out| write!(out, "{keyword}{assembly}{}", joined(named.path.split('/').map(name), "/")))
}

fn dimension(dimension: &Dimension) -> impl Display {
    lazy(move |out| match (dimension.lower_bound, dimension.length) {
        (None, None) => Ok(()),
        (Some(first), None) => write!(out, "{first}..."),
        (None | Some(0), Some(length)) => write!(out, "{length}"),
        (Some(first), Some(length)) => {
            write!(out, "{first}...{}", first.wrapping_add_unsigned(length).wrapping_sub(1))
        }
    })
}

/// The calling convention and the return type.
pub(super) fn signature_start(sig: &MethodSig) -> impl Display {
    let this = if sig.has_this { "instance " } else { "" };
    let explicit = if sig.explicit_this { "explicit " } else { "" };
    let convention = match sig.convention {
        CallingConvention::Default | CallingConvention::Block => "",
        CallingConvention::VarArg => "vararg ",
        CallingConvention::Unmanaged => "unmanaged cdecl ",
    };
    lazy(move |out| write!(out, "{this}{explicit}{convention}{}", ty(&sig.returns)))
}

pub(super) fn owner(owner: Option<&TypeSig>) -> impl Display {
    around("", owner.map(ty), "::")
}

pub(super) fn method_ref(method: &MethodRef) -> impl Display {
    let MethodRef { sig, generic_args, .. } = method;
    lazy(move |out| {
        write!(
            out,
            "{} {}{}",
            signature_start(sig),
            owner(method.owner.as_ref()),
            method_name(&method.name)
        )?;
        if !generic_args.is_empty() {
            write!(out, "<{}>", types(generic_args))?;
        } else if sig.generic_arity > 0 {
            write!(out, "<[{}]>", sig.generic_arity)?;
        }
        write!(out, "({})", types(&sig.params))
    })
}

pub(super) fn field_ref(field: &FieldRef) -> impl Display {
    lazy(move |out| write!(out, "{} {}{}", ty(&field.ty), owner(field.owner.as_ref()), name(&field.name)))
}
