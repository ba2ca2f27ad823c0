//! Which casts succeed (ECMA-335 I.8.7).
//!
//! With variance, a question can lead to itself or to ever larger ones. Such a cast fails, which is
//! always safe.

use ilbox_il::{GenericFlags, KnownType, Primitive};

use crate::system::Form;
use crate::{MAX_CAST_STEPS, MAX_GENERIC_DEPTH, MAX_INSTANTIATIONS, TypeId, TypeKind, TypeSystem};

/// The interfaces that every `T[]` has, beside those of `System.Array`.
const VECTOR_INTERFACES: [KnownType; 5] = {
    use KnownType::*;
    [IEnumerable, ICollection, IList, IReadOnlyCollection, IReadOnlyList]
};

#[derive(Default)]
struct Search {
    open_questions: Vec<(TypeId, TypeId)>,
    steps: u32,
}

/// Arrays ignore the sign of their integers. `bool` and `char` stay apart.
fn signed(primitive: Primitive) -> Primitive {
    match primitive {
        Primitive::UInt8 => Primitive::Int8,
        Primitive::UInt16 => Primitive::Int16,
        Primitive::UInt32 => Primitive::Int32,
        Primitive::UInt64 => Primitive::Int64,
        Primitive::NativeUInt => Primitive::NativeInt,
        other => other,
    }
}

impl TypeSystem {
    /// Whether an object or a box of type `from` may be used as a `to`. A boxed `T` is no `Nullable<T>`
    /// here: see [`Self::nullable_of`].
    pub fn is_assignable(&mut self, from: TypeId, to: TypeId) -> bool {
        if from == to {
            return true;
        }
        if let Some(&answer) = self.casts.get(&(from, to)) {
            return answer;
        }
        let answer = self.search(from, to, &mut Search::default());
        if self.casts.len() < MAX_INSTANTIATIONS {
            self.casts.insert((from, to), answer);
        }
        answer
    }

    /// The nearest type that both are assignable to, where paths join. It falls back to `object`.
    pub fn common_base(&mut self, a: TypeId, b: TypeId) -> TypeId {
        if self.is_assignable(b, a) {
            return a;
        }
        if self.is_assignable(a, b) {
            return b;
        }
        let shared_elements = match (self.kind(a), self.kind(b)) {
            (TypeKind::Vector(a), TypeKind::Vector(b)) => Some((a, b, None)),
            (TypeKind::Array(a, rank), TypeKind::Array(b, other)) if rank == other => {
                Some((a, b, Some(rank)))
            }
            _ => None,
        };
        if let Some((a, b, rank)) = shared_elements
            && self.is_reference(a)
            && self.is_reference(b)
        {
            let element = self.common_base(a, b);
            let array = match rank {
                None => self.vector_of(element),
                Some(rank) => self.array_of(element, rank),
            };
            return array.unwrap_or(TypeId::ARRAY);
        }
        let ancestors = self.ancestors(a).unwrap_or_default();
        ancestors.iter().copied().find(|&base| self.is_assignable(b, base)).unwrap_or(TypeId::OBJECT)
    }

    /// Whether the two are the same, or instantiations that variance converts.
    pub(crate) fn is_variant_of(&mut self, from: TypeId, to: TypeId) -> bool {
        self.varies_to(from, to, &mut Search::default())
    }

    /// The `T` of an `IList<T>` or another interface that vectors have.
    pub(crate) fn vector_interface_element(&self, interface: TypeId) -> Option<TypeId> {
        let element = *self.generic_args(interface).first()?;
        VECTOR_INTERFACES.iter().any(|&known| self.is_known(interface, known)).then_some(element)
    }

    fn search(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        if from == to {
            return true;
        }
        search.steps += 1;
        if search.steps > MAX_CAST_STEPS
            || search.open_questions.len() > MAX_GENERIC_DEPTH as usize
            || search.open_questions.contains(&(from, to))
        {
            return false;
        }
        search.open_questions.push((from, to));
        let answer = self.converts(from, to, search);
        search.open_questions.pop();
        answer
    }

    fn converts(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        match (self.form(from), self.form(to)) {
            (Form::ByRef(_) | Form::Pointer(_) | Form::Function(_), _) => return false,
            _ if to == TypeId::OBJECT => return from != TypeId::VOID,
            (Form::Parameter(_), _) => {
                let is_value = to == TypeId::VALUE_TYPE && self.demands(from, GenericFlags::VALUE_TYPE);
                let constraints = self.constraints_of(from).unwrap_or_default();
                return is_value || constraints.into_iter().any(|bound| self.search(bound, to, search));
            }
            (&Form::Vector(a), &(Form::Vector(b) | Form::Array(b, 1))) => {
                return self.element_converts(a, b, search);
            }
            (&Form::Array(a, rank), &Form::Array(b, other)) => {
                return rank == other && self.element_converts(a, b, search);
            }
            (&Form::Vector(a), _) => {
                if let Some(b) = self.vector_interface_element(to) {
                    return self.element_converts(a, b, search);
                }
            }
            _ => {}
        }
        if self.varies_to(from, to, search) || self.ancestors(from).is_ok_and(|bases| bases.contains(&to)) {
            return true;
        }
        self.is_interface(to)
            && self.interfaces(from).is_ok_and(|interfaces| {
                interfaces.contains(&to) || interfaces.iter().any(|&own| self.varies_to(own, to, search))
            })
    }

    fn element_converts(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        use TypeKind::{Enum, Primitive};
        match (self.kind(from), self.kind(to)) {
            (Primitive(a) | Enum(a), Primitive(b) | Enum(b)) => signed(a) == signed(b),
            _ => self.reference_converts(from, to, search),
        }
    }

    /// Only references can change their type without changing their bytes.
    fn reference_converts(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        from == to || (self.is_reference(from) && self.is_reference(to) && self.search(from, to, search))
    }

    fn varies_to(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        if from == to {
            return true;
        }
        if self.def_id(from) != self.def_id(to) || !self.may_vary(to) {
            return false;
        }
        let Some(def) = self.definition(to) else { return false };
        let (from_args, to_args) = (self.generic_args(from), self.generic_args(to));
        def.generics.iter().zip(from_args.iter().zip(&*to_args)).all(|(param, (&from, &to))| {
            if param.flags.contains(GenericFlags::COVARIANT) {
                self.reference_converts(from, to, search)
            } else if param.flags.contains(GenericFlags::CONTRAVARIANT) {
                self.reference_converts(to, from, search)
            } else {
                from == to
            }
        })
    }
}
