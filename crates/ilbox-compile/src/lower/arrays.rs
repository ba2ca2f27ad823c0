//! Vectors, and the methods that the runtime gives to arrays of any rank.

use ilbox_il::{Access, Primitive};
use ilbox_types::{ArrayAccess, MethodId, Storage, TypeId, TypeKind};

use super::Lowering;
use super::place::{Place, Width};
use super::stack::Value;
use crate::error::{Checked, invalid};
use crate::kind::is_plain_view;
use crate::{Binary, Kind, Op, SiteKind, Slot, Unary};

impl Lowering<'_> {
    pub(super) fn new_vector(&mut self) -> Checked {
        let element = self.type_operand()?;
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
            _ => {
                let any_array = self.types.library_type("System.Array", &[])?;
                self.coerce_to_kind(array, Kind::Reference(any_array))?
            }
        };
        let src = self.read(array);
        // A length fits an int32, so the `conv.i4` that compilers put next has nothing to do.
        let is_narrowed =
            matches!(self.peek_action(1), Some(ilbox_il::Action::Convert(to)) if to.to == Primitive::Int32);
        let dst = self.push_result(if is_narrowed { Kind::Int32 } else { Kind::NativeInt })?;
        self.emit(Op::Length(Unary { dst, src }));
        Ok(())
    }

    /// Checks that the elements of `array` can be accessed as `ty`. Gives the slots of the array and the
    /// index, and the type to access the element as.
    fn element(&mut self, array: Value, index: Value, ty: TypeId) -> Checked<(Slot, Slot, TypeId)> {
        if !index.kind.is_integer() {
            return self.unexpected("an integer index", index.kind);
        }
        let declared = match array.kind {
            Kind::Reference(class) => match self.types.kind(class) {
                TypeKind::Vector(element) | TypeKind::Array(element, 1) => element,
                _ => ty,
            },
            Kind::Null => ty,
            kind => return self.unexpected("an array", kind),
        };
        let accessed = if [declared, ty].iter().all(|&ty| self.types.storage(ty) == Storage::Reference) {
            declared
        } else if declared == ty || is_plain_view(self.types, declared, ty) {
            ty
        } else {
            let (name, ty, declared) =
                (self.opcode_name(), self.types.type_name(ty), self.types.type_name(declared));
            return invalid(format!(
                "`{name}` accesses elements of type {ty}, but this array holds {declared}"
            ));
        };
        let vector = self.types.vector_of(declared)?;
        let array = self.coerce_to_kind(array, Kind::Reference(vector))?;
        Ok((self.read(array), self.read(index), accessed))
    }

    pub(super) fn load_element(&mut self, access: Access) -> Checked {
        let ty = self.type_of_access(access)?;
        let [array, index] = self.pop_many()?;
        let (a, b, ty) = self.element(array, index, ty)?;
        let op = match self.width_of(ty)? {
            Width::Signed8 => Op::LoadElementSigned8,
            Width::Unsigned8 => Op::LoadElementUnsigned8,
            Width::Signed16 => Op::LoadElementSigned16,
            Width::Unsigned16 => Op::LoadElementUnsigned16,
            Width::Bits32 => Op::LoadElement32,
            Width::Bits64 => Op::LoadElement64,
            Width::Bytes(size) => {
                self.emit(Op::ElementAddress { operands: Binary { dst: array.home, a, b }, size });
                return self.load(Place::Pointer(array.home, 0), ty, index.home);
            }
        };
        let dst = self.push_loaded(ty)?;
        if array.kind == Kind::Null && access == Access::Reference {
            // Nothing comes of a null array, and claiming `object` would spoil what other paths know.
            let loaded = self.pop()?;
            self.push_as(loaded, Kind::Null);
        }
        self.emit(op(Binary { dst, a, b }));
        Ok(())
    }

    pub(super) fn store_element(&mut self, access: Access) -> Checked {
        let ty = self.type_of_access(access)?;
        let [array, index, value] = self.pop_many()?;
        let (a, b, ty) = self.element(array, index, ty)?;
        let is_traced = !self.types.value_layout(ty)?.references.is_empty();
        let (op, ty): (fn(Binary) -> Op, _) = match self.width_of(ty)? {
            // The array's own element type is checked when it runs.
            _ if self.types.storage(ty) == Storage::Reference => (Op::StoreElementReference, TypeId::OBJECT),
            Width::Signed8 | Width::Unsigned8 => (Op::StoreElement8, ty),
            Width::Signed16 | Width::Unsigned16 => (Op::StoreElement16, ty),
            Width::Bits32 => (Op::StoreElement32, ty),
            Width::Bits64 if !is_traced => (Op::StoreElement64, ty),
            _ => {
                let (size, address) = (self.size_of(ty)?, value.home.after(value.slots));
                self.emit(Op::ElementAddress { operands: Binary { dst: address, a, b }, size });
                return self.store(Place::Pointer(address, 0), ty, value);
            }
        };
        let value = self.coerce_for_memory(value, ty)?;
        let dst = self.read(value);
        self.emit(op(Binary { dst, a, b }));
        Ok(())
    }

    pub(super) fn element_address(&mut self) -> Checked {
        let written = self.type_operand()?;
        let [array, index] = self.pop_many()?;
        let (a, b, accessed) = self.element(array, index, written)?;
        let size = self.size_of(accessed)?;
        let kind = self.element_pointer(a, written, accessed);
        let dst = self.push_result(kind)?;
        self.emit(Op::ElementAddress { operands: Binary { dst, a, b }, size });
        Ok(())
    }

    /// The kind of a pointer to an element. Arrays are covariant, so one that can write a reference needs
    /// the array to have exactly the type that was written.
    fn element_pointer(&mut self, array: Slot, written: TypeId, known: TypeId) -> Kind {
        if self.types.storage(written) != Storage::Reference {
            Kind::Pointer(written)
        } else if self.prefixes.read_only {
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
            if self.types.signature(method)?.params.len() != count {
                return invalid("ilbox makes one array at a time, so this constructor has too many lengths");
            }
            let site = self.site(owner, SiteKind::Object)?;
            let args = self.pass_arguments(&vec![index_kind; count])?;
            let (roots, dst) = (self.live_roots(None)?, self.push_result(Kind::Reference(owner))?);
            self.emit_safepoint(Op::NewArray { with_bounds, dst, args, site }, roots);
            return Ok(());
        }

        let is_reference = self.types.storage(element) == Storage::Reference;
        let stored = if is_reference { TypeId::OBJECT } else { element };
        let mut parameters = vec![owner];
        parameters.extend(vec![index_kind; rank]);
        if access == ArrayAccess::Set {
            self.depth_of_top(rank + 2)?;
            self.materialize_from(self.stack.len() - 1);
        }
        let value = (access == ArrayAccess::Set).then(|| self.pop()).transpose()?;
        let args = self.pass_arguments(&parameters)?;
        let address = args.after(1);
        self.emit(Op::ArrayAddress { dst: address, args });
        match value {
            Some(value) => {
                if is_reference {
                    self.coerce_for_memory(value, stored)?;
                    self.emit(Op::CheckElement { array: args, value: value.home });
                }
                self.store(Place::Pointer(address, 0), stored, value)
            }
            None if access == ArrayAccess::Get => self.load(Place::Pointer(address, 0), element, args),
            None => {
                let kind = self.element_pointer(args, element, element);
                self.push_address(Place::Pointer(address, 0), kind)
            }
        }
    }
}
