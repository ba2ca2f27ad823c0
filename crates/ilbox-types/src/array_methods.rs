//! The methods that the runtime gives to every array type (ECMA-335 II.14.2).

use ilbox_il::{
    CallingConvention, ImplFlags, MethodDef, MethodFlags, MethodRef, MethodSig, Param, Position, Primitive,
    TypeSig,
};

use crate::constraints::PUBLIC;
use crate::methods::Member;
use crate::system::Form;
use crate::{TypeId, TypeSystem};

/// What one of an array's own methods does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrayAccess {
    /// `Get(indices)`
    Get,
    /// `Set(indices, value)`
    Set,
    /// `Address(indices)`
    Address,
    /// `.ctor`, which takes a length for each dimension.
    Construct {
        /// Whether a lower bound comes before each length.
        with_bounds: bool,
    },
}

const ACCESSES: [ArrayAccess; 5] = [
    ArrayAccess::Get,
    ArrayAccess::Set,
    ArrayAccess::Address,
    ArrayAccess::Construct { with_bounds: false },
    ArrayAccess::Construct { with_bounds: true },
];

/// The definition of an array's method, in which `!0` is the element.
pub(crate) fn array_method(access: ArrayAccess, rank: u32) -> MethodDef {
    let element = TypeSig::TypeParam(0);
    let mut params = vec![TypeSig::Primitive(Primitive::Int32); rank as usize];
    let (name, returns) = match access {
        ArrayAccess::Get => ("Get", element),
        ArrayAccess::Address => ("Address", TypeSig::ByRef(element.into())),
        ArrayAccess::Set => {
            params.push(element);
            ("Set", TypeSig::Void)
        }
        ArrayAccess::Construct { with_bounds } => {
            if with_bounds {
                params.extend_from_within(..);
            }
            (".ctor", TypeSig::Void)
        }
    };
    MethodDef {
        name: name.into(),
        flags: MethodFlags::from_bits_retain(PUBLIC),
        impl_flags: ImplFlags::CODE_TYPE_MASK,
        generics: Vec::new(),
        params: vec![Param::default(); params.len()],
        sig: MethodSig {
            has_this: true,
            explicit_this: false,
            convention: CallingConvention::Default,
            generic_arity: 0,
            returns,
            params,
        },
        body: None,
        is_entry_point: false,
        attributes: Vec::new(),
        position: Position::default(),
    }
}

impl TypeSystem {
    /// The element and rank of an array or a vector.
    pub fn element_and_rank(&self, ty: TypeId) -> Option<(TypeId, u32)> {
        match *self.form(ty) {
            Form::Vector(element) => Some((element, 1)),
            Form::Array(element, rank) => Some((element, rank)),
            _ => None,
        }
    }

    pub(crate) fn array_accesses(&self, ty: TypeId) -> &'static [ArrayAccess] {
        match self.form(ty) {
            Form::Array(..) => &ACCESSES,
            // A vector has no lower bound to give.
            Form::Vector(_) => &ACCESSES[..ACCESSES.len() - 1],
            _ => &[],
        }
    }

    /// The array's type decides the signature, so the name and the number of parameters are enough.
    pub(crate) fn find_array_method(&self, owner: TypeId, wanted: &MethodRef) -> Option<Member> {
        let (_, rank) = self.element_and_rank(owner)?;
        let index = self.array_accesses(owner).iter().position(|&access| {
            let def = array_method(access, rank);
            def.name == wanted.name && wanted.sig.has_this && def.sig.params.len() == wanted.sig.params.len()
        })?;
        Some(Member { owner, index })
    }
}
