//! Where a type's fields go, exactly as on 64-bit .NET 10.
//!
//! Invariant: every reference and managed pointer lies at a multiple of 8, is listed once, and shares
//! its bytes with nothing of another kind.

mod block;
mod instance;
mod overlap;
mod placement;

use std::rc::Rc;

use ilbox_heap::Shape;

use crate::error::Result;
use crate::{FieldId, LoadError, LoadErrorKind, Storage, TypeId, TypeKind, TypeSystem};

/// A value in a local, a field or an element. For a class, that is one reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueLayout {
    /// What `sizeof` gives, and the stride of an array. It need not be a multiple of the alignment.
    pub size: u32,
    /// What the value's offset is a multiple of, unless `.pack` or explicit layout says otherwise.
    pub alignment: u32,
    /// The offsets of its references, ascending.
    pub references: Vec<u32>,
    /// The offsets of its managed pointers, ascending.
    pub pointers: Vec<u32>,
    /// Whether it is a managed pointer or a `ref struct`, and so must stay off the heap.
    pub is_byref_like: bool,
    /// Whether it holds a library struct with hidden fields, and with references or managed pointers.
    has_private_state: bool,
}

/// The fields of a class's instance or of a struct, inherited ones included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstanceLayout {
    /// Without the header, and before an object is rounded up.
    pub field_bytes: u32,
    /// The offsets of its references, ascending.
    pub references: Vec<u32>,
    /// Those of the base first, each class's in the order of declaration.
    pub fields: Vec<FieldId>,
    /// How the type's own fields were placed.
    pub rule: LayoutRule,
    alignment: u32,
    pointers: Vec<u32>,
    has_private_state: bool,
    /// Whether a base, or a struct in it, lies in another assembly, whose next version could change this layout.
    depends_on_others: bool,
}

/// Which rule placed a type's fields, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutRule {
    /// References first, then primitives from the largest, then structs.
    Auto,
    /// The type asks for sequential layout but holds a reference, so it gets auto layout.
    AutoForReferences,
    /// The class asks for sequential layout but its base did not get that, so it gets auto layout.
    AutoForBase,
    /// In the order of declaration.
    Sequential,
    /// At the offsets that are written.
    Explicit,
    /// As the Blocks ABI has it: a header, then the captures from the most aligned, and no padding at the end.
    Block,
    /// The one field is repeated.
    InlineArray {
        /// How many times.
        length: u32,
    },
}

/// One of a type's own fields, once it has an offset.
struct PlacedField {
    id: FieldId,
    offset: u32,
    value: Rc<ValueLayout>,
    is_struct: bool,
}

impl PlacedField {
    fn end(&self) -> u32 {
        self.offset + self.value.size
    }
}

impl ValueLayout {
    fn scalar(size: u32) -> Self {
        Self {
            size,
            alignment: size,
            references: Vec::new(),
            pointers: Vec::new(),
            is_byref_like: false,
            has_private_state: false,
        }
    }
}

impl TypeSystem {
    /// How a value of the type lies in a local, a field or an element. A struct is loaded first.
    pub fn value_layout(&mut self, ty: TypeId) -> Result<Rc<ValueLayout>> {
        if self.storage(ty) == Storage::Struct {
            self.load(ty)?;
        }
        self.lay_out_value(ty)
    }

    /// How the fields lie in an instance or a box. The type is loaded first.
    pub fn instance_layout(&mut self, ty: TypeId) -> Result<Rc<InstanceLayout>> {
        self.load(ty)?;
        self.lay_out_instance(ty)
    }

    /// Where an instance field lies, counted from the first field byte.
    pub fn field_offset(&mut self, field: FieldId) -> Result<u32> {
        self.instance_layout(self.field(field).owner)?;
        self.field(field).offset.ok_or_else(|| {
            let message =
                format!("{} is a static field, so it is not in an instance", self.field(field).name);
            LoadError::new(LoadErrorKind::MissingField, message)
        })
    }

    /// Whether explicit layout lets a reference field of another type write to this one's word. What
    /// is loaded from it must then be checked, and a pointer to it must not be trusted.
    pub fn is_aliased_reference(&mut self, field: FieldId) -> bool {
        self.lay_out_instance(self.field(field).owner).is_ok() && self.field(field).is_aliased
    }

    /// What the heap needs to know of an instance, a box, a string or an array. The type is loaded
    /// first, and it is an error if it can never be on the heap.
    pub fn shape(&mut self, ty: TypeId) -> Result<Shape> {
        self.load(ty)?;
        match self.kind(ty) {
            _ if ty == TypeId::STRING => Ok(Shape::string()),
            TypeKind::Vector(element) => {
                self.lay_out_value(element).map(|element| Shape::vector(element.size, &element.references))
            }
            TypeKind::Array(element, rank) => self
                .lay_out_value(element)
                .map(|element| Shape::array(rank, element.size, &element.references)),
            TypeKind::Primitive(primitive) | TypeKind::Enum(primitive) => {
                Ok(Shape::instance(primitive.size(), &[]))
            }
            TypeKind::Class | TypeKind::Interface | TypeKind::Struct if !self.is_byref_like(ty) => {
                let layout = self.lay_out_instance(ty)?;
                let shape = Shape::instance(layout.field_bytes, &layout.references);
                Ok(if self.has_finalizer(ty)? { shape.with_finalizer() } else { shape })
            }
            _ => Err(self.misplaced(ty, "on the heap")),
        }
    }

    pub(crate) fn lay_out_value(&mut self, ty: TypeId) -> Result<Rc<ValueLayout>> {
        if let Some(layout) = &self.facts(ty).value_layout {
            return Ok(layout.clone());
        }
        let layout = match self.storage(ty) {
            Storage::Void => return Err(self.misplaced(ty, "the type of a value")),
            Storage::Primitive(primitive) => ValueLayout::scalar(primitive.size()),
            Storage::Reference => ValueLayout { references: vec![0], ..ValueLayout::scalar(8) },
            // Explicit layout must not let its word be seen as an object.
            Storage::Block => {
                ValueLayout { references: vec![0], has_private_state: true, ..ValueLayout::scalar(8) }
            }
            Storage::Pointer => {
                ValueLayout { pointers: vec![0], is_byref_like: true, ..ValueLayout::scalar(8) }
            }
            Storage::Struct => {
                let fields = self.lay_out_instance(ty)?;
                ValueLayout {
                    size: fields.field_bytes,
                    alignment: fields.alignment,
                    references: fields.references.clone(),
                    pointers: fields.pointers.clone(),
                    is_byref_like: self.is_byref_like(ty),
                    has_private_state: fields.has_private_state,
                }
            }
        };
        Ok(self.facts(ty).value_layout.insert(Rc::new(layout)).clone())
    }
}
