//! Written types in a form that can be compared, with their generic parameters left open.
//!
//! Signatures match as they are defined, so `M(!0)` and `M(int32)` stay apart even in a `C<int32>`.
//! Making a term parses nothing and cannot fail. Equal terms mean equal types under any arguments.

use std::rc::Rc;

use ilbox_il::{CallingConvention, MethodSig, Name, TypeName, TypeSig};

use crate::ids::DefId;
use crate::parameters::Parameter;
use crate::resolve::unmodified;
use crate::system::Form;
use crate::{Scope, TypeId, TypeSystem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Defined(DefId, Rc<[Term]>),
    /// A name without a definition, which fails only when it is resolved.
    Unknown(Name, Rc<[Term]>),
    TypeParam(u16),
    MethodParam(u16),
    Vector(Rc<Term>),
    Array(Rc<Term>, usize),
    ByRef(Rc<Term>),
    Pointer(Rc<Term>),
    Function(Rc<SignatureTerm>),
    Modified {
        inner: Rc<Term>,
        modifier: Rc<Term>,
        required: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SignatureTerm {
    pub has_this: bool,
    pub explicit_this: bool,
    pub convention: CallingConvention,
    pub params: Vec<Term>,
    pub returns: Term,
}

/// How to read a written type.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub scope: Scope,
    /// What replaces `!0` and the rest. A parameter past the end stays as it is.
    pub type_args: &'a [Term],
    pub keeps_modifiers: bool,
}

impl<'a> View<'a> {
    pub fn new(scope: Scope, type_args: &'a [Term]) -> Self {
        Self { scope, type_args, keeps_modifiers: false }
    }

    pub fn keeping_modifiers(self, keeps_modifiers: bool) -> Self {
        Self { keeps_modifiers, ..self }
    }
}

impl TypeSystem {
    pub(crate) fn term(&mut self, sig: &TypeSig, view: View) -> Term {
        let built_in = |ty: TypeId| Term::Defined(DefId(ty.0), Rc::default());
        match sig {
            TypeSig::Void => built_in(TypeId::VOID),
            TypeSig::Primitive(primitive) => built_in(TypeId::of(*primitive)),
            TypeSig::String => built_in(TypeId::STRING),
            TypeSig::Object => built_in(TypeId::OBJECT),
            TypeSig::TypedReference => Term::Unknown("System.TypedReference".into(), Rc::default()),
            TypeSig::Named(name) => self.named_term(name, &[], view),
            TypeSig::Instance(name, args) => self.named_term(name, args, view),
            TypeSig::TypeParam(index) => {
                view.type_args.get(usize::from(*index)).cloned().unwrap_or(Term::TypeParam(*index))
            }
            TypeSig::MethodParam(index) => Term::MethodParam(*index),
            TypeSig::Vector(element) => Term::Vector(self.term(element, view).into()),
            TypeSig::Array(element, dimensions) => {
                Term::Array(self.term(element, view).into(), dimensions.len())
            }
            TypeSig::ByRef(target) => Term::ByRef(self.term(target, view).into()),
            TypeSig::Pointer(target) => Term::Pointer(self.term(target, view).into()),
            TypeSig::Function(sig) => Term::Function(self.signature_term(sig, view).into()),
            TypeSig::Modified { inner, modifier, required } if view.keeps_modifiers => Term::Modified {
                inner: self.term(inner, view).into(),
                modifier: self.term(modifier, view).into(),
                required: *required,
            },
            TypeSig::Pinned(inner) | TypeSig::Modified { inner, .. } => self.term(inner, view),
        }
    }

    pub(crate) fn signature_term(&mut self, sig: &MethodSig, view: View) -> SignatureTerm {
        SignatureTerm {
            has_this: sig.has_this,
            explicit_this: sig.explicit_this,
            convention: sig.convention,
            params: sig.params.iter().map(|param| self.term(param, view)).collect(),
            returns: self.term(&sig.returns, view),
        }
    }

    /// The generic arguments written in `sig`, if it is an instantiation.
    pub(crate) fn argument_terms(&mut self, sig: &TypeSig, view: View) -> Rc<[Term]> {
        match unmodified(sig) {
            TypeSig::Instance(_, args) => args.iter().map(|arg| self.term(arg, view)).collect(),
            _ => Rc::default(),
        }
    }

    /// The generic arguments of a closed type.
    pub(crate) fn closed_argument_terms(&self, ty: TypeId) -> Rc<[Term]> {
        self.generic_args(ty).iter().map(|&arg| self.closed_term(arg)).collect()
    }

    fn named_term(&mut self, name: &TypeName, args: &[TypeSig], view: View) -> Term {
        let terms = args.iter().map(|arg| self.term(arg, view)).collect();
        match self.definitions.find(name, args.len(), view.scope) {
            Some(def) => Term::Defined(def, terms),
            None => Term::Unknown(name.path.clone(), terms),
        }
    }

    fn closed_term(&self, ty: TypeId) -> Term {
        match self.form(ty) {
            Form::Defined(def, _) => Term::Defined(*def, self.closed_argument_terms(ty)),
            Form::Parameter(Parameter { method: None, index, .. }) => Term::TypeParam(*index),
            Form::Parameter(Parameter { index, .. }) => Term::MethodParam(*index),
            Form::Vector(element) => Term::Vector(self.closed_term(*element).into()),
            Form::Array(element, rank) => Term::Array(self.closed_term(*element).into(), *rank as usize),
            Form::ByRef(target) => Term::ByRef(self.closed_term(*target).into()),
            Form::Pointer(target) => Term::Pointer(self.closed_term(*target).into()),
            Form::Shared(value) => self.closed_term(*value),
            form @ (Form::Function(signature) | Form::Block(signature)) => {
                Term::Function(Rc::new(SignatureTerm {
                    has_this: signature.has_this,
                    explicit_this: false,
                    convention: if matches!(form, Form::Block(_)) {
                        CallingConvention::Block
                    } else {
                        CallingConvention::Default
                    },
                    params: signature.params.iter().map(|&param| self.closed_term(param)).collect(),
                    returns: self.closed_term(signature.returns),
                }))
            }
        }
    }
}
