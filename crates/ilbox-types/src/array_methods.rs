//! The methods that the runtime gives to every array type (ECMA-335 II.14.2).

use ilbox_il::{
    Body, CallingConvention, ImplFlags, Instruction, Local, MethodDef, MethodFlags, MethodRef, MethodSig,
    Operand, Param, Primitive, TypeSig,
};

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
    /// A further `.ctor` of a vector of vectors, which makes the inner ones too. It has a body, and is called
    /// as a static method that returns the vector.
    ConstructNested {
        /// How many lengths it takes: two or more, the outermost first.
        levels: u32,
    },
}

const INT32: TypeSig = TypeSig::Primitive(Primitive::Int32);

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
    let mut params = vec![INT32; rank as usize];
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
        ArrayAccess::ConstructNested { levels } => return nested_constructor(levels),
    };
    MethodDef {
        name: name.into(),
        flags: MethodFlags::PUBLIC,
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
        ..MethodDef::default()
    }
}

/// Makes the outer vector, and fills it from the constructor of `!0` that takes the other lengths.
fn nested_constructor(levels: u32) -> MethodDef {
    const VECTOR: Operand = Operand::Variable(0);
    const INDEX: Operand = Operand::Variable(1);
    const LOOP: u32 = 4;
    let element = TypeSig::TypeParam(0);
    let vector = TypeSig::Vector(element.clone().into());
    let lengths = |count: u32| MethodSig { params: vec![INT32; count as usize], ..MethodSig::default() };
    let inner = MethodRef {
        owner: Some(element.clone()),
        name: ".ctor".into(),
        sig: MethodSig { has_this: true, ..lengths(levels - 1) },
        generic_args: Vec::new(),
    };

    let mut round = vec![("ldloc", VECTOR), ("ldloc", INDEX)];
    round.extend((1..levels as u16).map(|length| ("ldarg", Operand::Variable(length))));
    round.extend([("newobj", Operand::Method(inner.into())), ("stelem.ref", Operand::None)]);
    round.extend([("ldloc", INDEX), ("ldc.i4", Operand::Int(1)), ("add", Operand::None), ("stloc", INDEX)]);
    let start: [_; LOOP as usize] = [
        ("ldarg", Operand::Variable(0)),
        ("newarr", Operand::Type(element.into())),
        ("stloc", VECTOR),
        ("br", Operand::Target(LOOP + round.len() as u32)),
    ];
    let end = [
        ("ldloc", INDEX),
        ("ldarg", Operand::Variable(0)),
        ("blt", Operand::Target(LOOP)),
        ("ldloc", VECTOR),
        ("ret", Operand::None),
    ];
    let written = start.into_iter().chain(round).chain(end);
    let instructions = written.map(|(name, operand)| Instruction::generated(name, operand));
    let locals = [vector.clone(), INT32].map(Local::unnamed).into();
    MethodDef {
        name: ".ctor".into(),
        flags: MethodFlags::PUBLIC | MethodFlags::STATIC,
        sig: MethodSig { returns: vector, ..lengths(levels) },
        params: vec![Param::default(); levels as usize],
        body: Some(Body { locals, instructions: instructions.collect(), handlers: Vec::new() }.into()),
        ..MethodDef::default()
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

    pub(crate) fn array_accesses(&self, ty: TypeId) -> Vec<ArrayAccess> {
        let element_of_vector = |&ty: &TypeId| match *self.form(ty) {
            Form::Vector(element) => Some(element),
            _ => None,
        };
        match self.form(ty) {
            Form::Array(..) => ACCESSES.into(),
            Form::Vector(_) => {
                let depth = std::iter::successors(Some(ty), element_of_vector).count() as u32 - 1;
                let nested = (2..=depth).map(|levels| ArrayAccess::ConstructNested { levels });
                // A vector has no lower bound to give.
                ACCESSES[..ACCESSES.len() - 1].iter().copied().chain(nested).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The array's type decides the signature, so the name and the number of parameters are enough.
    pub(crate) fn find_array_method(&self, owner: TypeId, wanted: &MethodRef) -> Option<Member> {
        let (_, rank) = self.element_and_rank(owner).filter(|_| wanted.sig.has_this)?;
        let count = wanted.sig.params.len();
        let index = self.array_accesses(owner).into_iter().position(|access| match access {
            ArrayAccess::ConstructNested { levels } => &*wanted.name == ".ctor" && levels as usize == count,
            _ => {
                let def = array_method(access, rank);
                def.name == wanted.name && def.sig.params.len() == count
            }
        })?;
        Some(Member { owner, index })
    }
}
