//! Vectors, and the methods that the runtime gives to arrays of any rank.

use ilbox_il::{Access, Primitive};
use ilbox_types::{ArrayAccess, MethodId, Storage, TypeId, TypeKind};

use super::Lowering;
use super::lvalue::{Lvalue, Width};
use super::stack::Value;
use crate::error::Checked;
use crate::kind::is_plain_view;
use crate::{Binary, Kind, Op, Problem, SiteKind, Slot, Unary};

/// What is known about an array that `ldelem` or `stelem` treats as a vector.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Vector,
    /// It has one dimension, and may have a lower bound. As on .NET, the index ignores that.
    Bounded,
    /// It may be any array, so its elements are checked to be plain bytes, and enough of them.
    Unknown,
}

#[derive(Clone, Copy)]
struct Element {
    array: Slot,
    index: Slot,
    /// The type to access it as.
    ty: TypeId,
    size: u32,
    form: Form,
}

impl Element {
    fn with(self, dst: Slot) -> Binary {
        Binary { dst, a: self.array, b: self.index }
    }

    fn address(self, dst: Slot) -> Op {
        let (operands, size) = (self.with(dst), self.size);
        match self.form {
            Form::Vector => Op::ElementAddress { operands, size },
            form => Op::AnyElementAddress { must_be_plain: form == Form::Unknown, operands, size },
        }
    }
}

impl Lowering<'_> {
    pub(super) fn new_vector(&mut self) -> Checked {
        let element = self.type_operand()?;
        // There is no array of void, and .NET blames the method for it, not the type.
        self.kind_of(element)?;
        let ty = self.types.vector_of(element)?;
        let (site, length) = (self.site(ty, SiteKind::Object)?, self.pop_integer()?);
        let (length, roots) = (self.read(length), self.live_roots(None)?);
        let dst = self.push_result(Kind::Reference(ty))?;
        self.emit_safepoint(Op::NewVector { dst, length, site }, roots);
        Ok(())
    }

    pub(super) fn length(&mut self) -> Checked {
        let array = self.pop()?;
        let array = match array.kind {
            Kind::Reference(ty) if matches!(self.types.kind(ty), TypeKind::Vector(_)) => array,
            _ => self.coerce_to_kind(array, Kind::Reference(TypeId::ARRAY))?,
        };
        let src = self.read(array);
        // A length fits an int32, so the `conv.i4` that compilers put next has nothing to do.
        let is_narrowed =
            matches!(self.peek_action(1), Some(ilbox_il::Action::Convert(to)) if to.to == Primitive::Int32);
        let dst = self.push_result(if is_narrowed { Kind::Int32 } else { Kind::NativeInt })?;
        self.emit(Op::Length(Unary { dst, src }));
        Ok(())
    }

    /// Checks that the elements of `array` can be accessed as `ty`.
    fn element(&mut self, array: Value, index: Value, ty: TypeId) -> Checked<Element> {
        if !index.kind.is_integer() {
            return self.unexpected("an integer index", index.kind);
        }
        // `ldelem.ref` and `stelem.ref` serve for blocks too.
        let ty = match array.kind {
            Kind::Reference(class) if ty == TypeId::OBJECT => {
                let element = self.types.element_and_rank(class).map(|(element, _)| element);
                element.filter(|&element| self.types.storage(element) == Storage::Block).unwrap_or(ty)
            }
            _ => ty,
        };
        let is_plain = is_plain_view(self.types, ty, ty);
        let (declared, class, form) = match array.kind {
            Kind::Reference(class) => match self.types.kind(class) {
                TypeKind::Vector(element) => (element, class, Form::Vector),
                TypeKind::Array(element, 1) => (element, class, Form::Bounded),
                _ if is_plain => (ty, TypeId::ARRAY, Form::Unknown),
                _ => (ty, self.types.vector_of(ty)?, Form::Vector),
            },
            Kind::Null => (ty, TypeId::OBJECT, Form::Vector),
            kind => return self.unexpected("an array", kind),
        };
        let accessed = if [declared, ty].iter().all(|&ty| self.types.storage(ty) == Storage::Reference) {
            declared
        } else if declared == ty || is_plain_view(self.types, declared, ty) {
            ty
        } else {
            let name = self.opcode_name();
            let (family, _) = name.split_once('.').unwrap_or((name, ""));
            let help = format!("write `{family} {}`", self.spelt(declared));
            let (ty, declared) = (self.types.type_name(ty), self.types.type_name(declared));
            let message = format!("`{name}` accesses elements of type {ty}, but this array holds {declared}");
            return Err(Problem::Invalid(message).with_help(Some(help)));
        };
        let (array, size) = (self.coerce_to_kind(array, Kind::Reference(class))?, self.size_of(accessed)?);
        Ok(Element { array: self.read(array), index: self.read(index), ty: accessed, size, form })
    }

    pub(super) fn load_element(&mut self, access: Access) -> Checked {
        let ty = self.type_of_access(access)?;
        let [array, index] = self.pop_many()?;
        let element = self.element(array, index, ty)?;
        let op = match (element.form, self.width_of(element.ty)?) {
            (Form::Vector, Width::Signed8) => Op::LoadElementSigned8,
            (Form::Vector, Width::Unsigned8) => Op::LoadElementUnsigned8,
            (Form::Vector, Width::Signed16) => Op::LoadElementSigned16,
            (Form::Vector, Width::Unsigned16) => Op::LoadElementUnsigned16,
            (Form::Vector, Width::Bits32) => Op::LoadElement32,
            (Form::Vector, Width::Bits64) => Op::LoadElement64,
            _ => {
                self.emit(element.address(array.home));
                return self.load(Lvalue::Pointer(array.home, 0), element.ty, index.home);
            }
        };
        let dst = self.push_loaded(element.ty)?;
        if array.kind == Kind::Null && access == Access::Reference {
            // Nothing comes of a null array, and claiming `object` would spoil what other paths know.
            let loaded = self.pop()?;
            self.push_as(loaded, Kind::Null);
        }
        self.emit(op(element.with(dst)));
        Ok(())
    }

    pub(super) fn store_element(&mut self, access: Access) -> Checked {
        let ty = self.type_of_access(access)?;
        self.copy_top_block()?;
        let [array, index, value] = self.pop_many()?;
        let element = self.element(array, index, ty)?;
        let ty = element.ty;
        // A reference is checked against the array's own element type when it is stored.
        let is_reference = self.types.storage(ty) == Storage::Reference;
        let ty = if is_reference { TypeId::OBJECT } else { ty };
        let (value, is_plain) = (self.coerce_for_memory(value, ty)?, is_plain_view(self.types, ty, ty));
        let op = match (element.form, self.width_of(ty)?) {
            (Form::Vector, _) if is_reference => Op::StoreElementReference,
            (Form::Vector, Width::Signed8 | Width::Unsigned8) => Op::StoreElement8,
            (Form::Vector, Width::Signed16 | Width::Unsigned16) => Op::StoreElement16,
            (Form::Vector, Width::Bits32) => Op::StoreElement32,
            (Form::Vector, Width::Bits64) if is_plain => Op::StoreElement64,
            _ => {
                let address = value.home.after(value.slots);
                self.emit(element.address(address));
                if is_reference {
                    let value = self.read(value);
                    self.emit(Op::CheckElement { array: element.array, value });
                }
                return self.store(Lvalue::Pointer(address, 0), ty, value);
            }
        };
        let src = self.read(value);
        if is_reference {
            self.note_type(element.array);
        }
        self.emit(op(element.with(src)));
        Ok(())
    }

    pub(super) fn element_address(&mut self) -> Checked {
        let written = self.type_operand()?;
        let [array, index] = self.pop_many()?;
        let element = self.element(array, index, written)?;
        let kind = self.element_pointer(element.array, written, element.ty);
        self.refuse_pointer_to_block(Kind::Pointer(element.ty))?;
        let dst = self.push_result(kind)?;
        self.emit(element.address(dst));
        Ok(())
    }

    /// The kind of a pointer to an element. Arrays are covariant, so one that can write a reference needs
    /// the array to have exactly the type that was written.
    fn element_pointer(&mut self, array: Slot, written: TypeId, known: TypeId) -> Kind {
        if self.types.storage(written) != Storage::Reference {
            Kind::Pointer(written)
        } else if self.prefixes.read_only && !(known == written && self.types.is_sealed(written)) {
            Kind::ReadOnlyPointer(known)
        } else {
            self.emit(Op::CheckElementType { array, element: written });
            Kind::Pointer(written)
        }
    }

    /// Lowers a call of `Get`, `Set` or `Address`, or a `newobj` of an array type.
    pub(super) fn array_method(&mut self, method: MethodId, access: ArrayAccess) -> Checked {
        let owner = self.types.method(method).owner;
        let (element, rank) = match self.types.kind(owner) {
            TypeKind::Vector(element) => (element, 1),
            TypeKind::Array(element, rank) => (element, rank as usize),
            _ => return self.wrong_operand(),
        };
        let index_kind = TypeId::of(Primitive::Int32);
        if let ArrayAccess::Construct { with_bounds } = access {
            let count = if with_bounds { rank * 2 } else { rank };
            let site = self.site(owner, SiteKind::Object)?;
            let args = self.pass_arguments(&vec![index_kind; count])?;
            let (roots, dst) = (self.live_roots(None)?, self.push_result(Kind::Reference(owner))?);
            self.note_arity(count as u16, owner)?;
            self.emit_safepoint(Op::NewArray { with_bounds, dst, args, site }, roots);
            return Ok(());
        }

        let is_reference = self.types.storage(element) == Storage::Reference;
        let stored = if is_reference { TypeId::OBJECT } else { element };
        let mut parameters = vec![owner];
        parameters.extend(vec![index_kind; rank]);
        if access == ArrayAccess::Set {
            self.depth_of_top(rank + 2)?;
            self.copy_top_block()?;
            self.materialize_from(self.stack.len() - 1);
        }
        let value = (access == ArrayAccess::Set).then(|| self.pop()).transpose()?;
        let (array, address) = self.find_element(&parameters)?;
        match value {
            Some(value) => {
                if is_reference {
                    self.coerce_for_memory(value, stored)?;
                    self.emit(Op::CheckElement { array, value: value.home });
                }
                self.store(Lvalue::Pointer(address, 0), stored, value)
            }
            None if access == ArrayAccess::Get => self.load(Lvalue::Pointer(address, 0), element, self.top()),
            None => {
                let kind = self.element_pointer(array, element, element);
                self.push_address(Lvalue::Pointer(address, 0), kind)
            }
        }
    }

    /// Pops an array and its indices. Gives the slots of the array and of the element's address.
    fn find_element(&mut self, parameters: &[TypeId]) -> Checked<(Slot, Slot)> {
        if parameters.len() == 3 {
            let [a, b, column] = self.read_arguments(parameters)?;
            self.before_unknown_writes();
            let dst = self.top().after(1);
            self.emit(Op::GridAddress { operands: Binary { dst, a, b }, column });
            return Ok((a, dst));
        }
        let args = self.pass_arguments(parameters)?;
        self.note_arity(parameters.len() as u16, TypeId::of(Primitive::NativeInt))?;
        self.emit(Op::ArrayAddress { dst: args.after(1), args });
        Ok((args, args.after(1)))
    }
}
