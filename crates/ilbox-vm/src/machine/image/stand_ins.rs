//! What a `System.Type` of .NET's own library points at: a stand-in for the method table that its runtime would have.
//!
//! The library reads a few of its fields by offset. All that it would ask the runtime goes through a plug, which finds
//! the VM's number for the type here (`Plugs/Types.cs` in `ilbox-dotnet`).

use std::mem::offset_of;

use ilbox_heap::{Address, Heap, ObjectRef, Word};
use ilbox_il::{KnownField, KnownType};
use ilbox_types::{TypeId, TypeKind, TypeSystem};
use rustc_hash::FxHashMap;

use super::Image;
use crate::fault::{Fault, Faulty};
use crate::machine::heap::overlays::payload;

/// `MethodTable`, then what its pointers lead to. It also serves as a `TypeDesc`, for a type that has no objects.
#[derive(Default)]
#[repr(C)]
pub struct StandIn {
    pub flags: u32,
    pub base_size: u32,
    /// Only in a `TypeDesc`.
    pub object_of_description: u64,
    pub parent: u64,
    _module: u64,
    pub auxiliary: u64,
    _canonical: u64,
    /// An array's element type, or else the way to the first generic argument.
    pub element: u64,
    pub nullable_offset: u32,
    pub nullable_size: u32,
    pub number: i64,
    pub auxiliary_start: [u64; 2],
    pub object: u64,
    arguments: u64,
    first_argument: u64,
}

const PER_PAGE: usize = 4096 / size_of::<StandIn>();

/// A program may hash a type's handle, so the low bits of each address are the same in every run.
#[repr(align(4096))]
struct Page([StandIn; PER_PAGE]);

/// The stand-ins made so far, which never move.
#[derive(Default)]
pub(super) struct StandIns {
    handles: FxHashMap<TypeId, u64>,
    pages: Vec<Box<Page>>,
    count: usize,
}

impl StandIns {
    /// The number of a new, blank one.
    fn add(&mut self) -> usize {
        if self.count == self.pages.len() * PER_PAGE {
            self.pages.push(Box::new(Page(std::array::from_fn(|_| StandIn::default()))));
        }
        self.count += 1;
        self.count - 1
    }

    fn numbered(&mut self, number: usize) -> &mut StandIn {
        &mut self.pages[number / PER_PAGE].0[number % PER_PAGE]
    }
}

/// Marks the address of a `TypeDesc`.
const DESCRIPTION: u64 = 2;

const GENERIC_INSTANCE: u32 = 0x10;
const GENERIC_DEFINITION: u32 = 0x30;
const HAS_DEFAULT_CONSTRUCTOR: u32 = 0x200;
const BYREF_LIKE: u32 = 0x1000;
const STRUCT: u32 = 0x4_0000;
const NULLABLE: u32 = 0x5_0000;
const ENUM: u32 = 0x6_0000;
const PRIMITIVE: u32 = 0x7_0000;
const ARRAY: u32 = 0x8_0000;
const VECTOR: u32 = 0xA_0000;
const INTERFACE: u32 = 0xC_0000;
const HAS_FINALIZER: u32 = 0x10_0000;
const HAS_REFERENCES: u32 = 0x100_0000;
const HAS_PARAMETERS: u32 = 0x2000_0000;
/// The low half is then the size of an element.
const HAS_ELEMENTS: u32 = 0x8000_0000;

/// The flags of a type, and the size of its smallest object before rounding.
fn flags_and_size(types: &mut TypeSystem, ty: TypeId) -> Faulty<(u32, u32)> {
    let kind = types.kind(ty);
    let mut flags = match kind {
        TypeKind::Void | TypeKind::Primitive(_) => PRIMITIVE,
        TypeKind::Enum(_) => ENUM,
        TypeKind::Struct if types.nullable_of(ty).is_some() => NULLABLE,
        TypeKind::Struct => STRUCT,
        TypeKind::Interface => INTERFACE,
        TypeKind::Vector(_) => VECTOR,
        TypeKind::Array(..) => ARRAY,
        _ => 0,
    };
    let when = |holds: bool, flag: u32| if holds { flag } else { 0 };
    flags |= when(!types.generic_args(ty).is_empty(), GENERIC_INSTANCE);
    if types.has_parameters(ty) {
        flags |= when(types.is_open(ty), GENERIC_DEFINITION) | when(types.is_byref_like(ty), BYREF_LIKE);
        return Ok((flags | HAS_PARAMETERS | when(types.element_and_rank(ty).is_some(), HAS_ELEMENTS), 0));
    }
    if matches!(kind, TypeKind::Void | TypeKind::Interface) {
        return Ok((flags, 0));
    }
    types.load(ty)?;
    if types.is_value_type(ty) {
        let layout = types.value_layout(ty)?;
        flags |= when(!layout.references.is_empty(), HAS_REFERENCES) | when(layout.is_byref_like, BYREF_LIKE);
        flags |= when(types.default_constructor(ty).is_some(), HAS_DEFAULT_CONSTRUCTOR);
        return Ok((flags, 2 * Word::BYTES as u32 + layout.size.next_multiple_of(Word::BYTES as u32)));
    }
    let shape = types.shape(ty)?;
    flags |= when(shape.has_references(), HAS_REFERENCES);
    if shape.has_length() {
        let terminator = when(ty == TypeId::STRING, shape.element_size());
        let size = (Word::BYTES + shape.data_offset()) as u32 + terminator;
        return Ok((flags | HAS_ELEMENTS | shape.element_size(), size));
    }
    flags |= when(types.has_finalizer(ty)?, HAS_FINALIZER);
    Ok((flags | when(types.default_constructor(ty).is_some(), HAS_DEFAULT_CONSTRUCTOR), shape.size(0) as u32))
}

impl Image {
    /// Makes the `RuntimeType` of a type, with its stand-in, and those of the types that this leads to.
    pub(super) fn make_runtime_type(&mut self, ty: TypeId, heap: &mut Heap) -> Faulty<ObjectRef> {
        let kind = self.types.kind(ty);
        let is_description = self.types.generic_parameter(ty)?.is_some()
            || matches!(kind, TypeKind::ByRef(_) | TypeKind::Pointer | TypeKind::Function | TypeKind::Block);
        let mut table = StandIn { number: ty.handle(), ..StandIn::default() };
        let place = self.stand_ins.add();
        let start = Address::of(&raw const *self.stand_ins.numbered(place)).get() as u64;
        if !is_description {
            (table.flags, table.base_size) = flags_and_size(&mut self.types, ty)?;
            table.auxiliary = start + offset_of!(StandIn, auxiliary_start) as u64;
            if let Some(&parent) = self.types.ancestors(ty)?.get(1) {
                table.parent = self.stand_in_of(parent, heap)?;
            }
        }
        if let TypeKind::Vector(element) | TypeKind::Array(element, _) = kind {
            table.element = self.stand_in_of(element, heap)?;
        } else if let Some(value) = self.types.nullable_of(ty) {
            if !self.types.has_parameters(ty) {
                table.nullable_offset = self.nullable_value(ty)?.1 as u32;
                table.nullable_size = self.types.value_layout(value)?.size;
            }
            table.element = start + offset_of!(StandIn, arguments) as u64;
            table.arguments = start + offset_of!(StandIn, first_argument) as u64;
            table.first_argument = self.stand_in_of(value, heap)?;
        }

        let (class, handle_offset) = self.runtime_type_class()?;
        let object = self.immortal(class, 0, heap)?;
        table.object = Word::from(object).bits();
        table.object_of_description = if is_description { table.object } else { 0 };
        let handle = if is_description { start | DESCRIPTION } else { start };
        // SAFETY: the object is new, and has a number at this offset.
        unsafe { payload::<u8>(object.as_ptr()).add(handle_offset).cast::<u64>().write(handle) };
        *self.stand_ins.numbered(place) = table;
        self.stand_ins.handles.insert(ty, handle);
        Ok(object)
    }

    fn stand_in_of(&mut self, ty: TypeId, heap: &mut Heap) -> Faulty<u64> {
        self.make_type_object(ty.handle(), heap)?;
        Ok(self.stand_ins.handles[&ty])
    }

    /// The class, and where it keeps the address of its stand-in.
    fn runtime_type_class(&mut self) -> Faulty<(TypeId, usize)> {
        let class = self.types.known_type(KnownType::RuntimeType, &[])?;
        let field = self.types.known_field(class, KnownField::StandIn);
        let field = field.ok_or_else(|| Fault::invalid("the class library's RuntimeType has no handle"))?;
        Ok((class, self.types.field_offset(field)? as usize))
    }
}
