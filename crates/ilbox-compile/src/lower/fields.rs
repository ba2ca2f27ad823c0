//! Fields, statics, and access through managed pointers.

use ilbox_il::{Access, Action, FieldFlags, KnownType};
use ilbox_types::{FieldId, Storage, TypeId};

use super::Lowering;
use super::lvalue::{Lvalue, PAYLOAD_OFFSET};
use super::stack::{Held, Value};
use crate::error::{Checked, invalid};
use crate::kind::is_plain_view;
use crate::{Fit, Kind, Op, Problem, Slot};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Read,
    Write,
}

impl Lowering<'_> {
    /// Checks that a pointer may be used as one to `ty`, and gives the type to access it as.
    fn accessed_type(&mut self, pointer: Value, ty: TypeId, purpose: Purpose) -> Checked<TypeId> {
        let Some(target) = pointer.kind.pointee() else {
            if self.types.is_dotnet() && matches!(pointer.kind, Kind::NativeInt | Kind::Int64) {
                return Ok(ty);
            }
            let problem = match pointer.kind.is_integer() {
                true => Problem::Unsafe("an access through an unmanaged pointer".into()),
                false => self.wrong_kind("a managed pointer", pointer.kind),
            };
            return Err(self.advised(problem, Kind::Pointer(ty), pointer));
        };
        if purpose == Purpose::Write && matches!(pointer.kind, Kind::ReadOnlyPointer(_)) && !self.is_framework
        {
            return self.unexpected("a pointer that it may write through", pointer.kind);
        }
        if [target, ty].iter().all(|&ty| self.types.storage(ty) == Storage::Reference) {
            Ok(target)
        } else if target == ty || self.is_framework || is_plain_view(self.types, target, ty) {
            Ok(ty)
        } else {
            self.unexpected(&Kind::Pointer(ty).describe(self.types), pointer.kind)
        }
    }

    pub(super) fn type_of_access(&mut self, access: Access) -> Checked<TypeId> {
        match access {
            Access::Primitive(primitive) => Ok(TypeId::of(primitive)),
            Access::Reference => Ok(TypeId::OBJECT),
            Access::Operand => self.type_operand(),
        }
    }

    pub(super) fn load_indirect(&mut self, access: Access) -> Checked {
        let ty = self.type_of_access(access)?;
        self.load_through_pointer(ty)
    }

    pub(super) fn load_through_pointer(&mut self, ty: TypeId) -> Checked {
        let scratch = self.top();
        let pointer = self.pop()?;
        let ty = self.accessed_type(pointer, ty, Purpose::Read)?;
        let lvalue = self.lvalue_behind(pointer);
        self.load(lvalue, ty, scratch)
    }

    pub(super) fn store_indirect(&mut self, access: Access) -> Checked {
        let ty = self.type_of_access(access)?;
        let [pointer, value] = self.pop_many()?;
        let ty = self.accessed_type(pointer, ty, Purpose::Write)?;
        let lvalue = self.lvalue_behind(pointer);
        self.store(lvalue, ty, value)
    }

    pub(super) fn copy_object(&mut self) -> Checked {
        self.depth_of_top(2)?;
        // What is loaded is not this instruction's result, so it must not be sent to a variable.
        self.without_fusing(|lowering| lowering.load_indirect(Access::Operand))?;
        self.store_indirect(Access::Operand)
    }

    pub(super) fn without_fusing<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let fuse = std::mem::replace(&mut self.compiler.options.fuse, false);
        let lowered = lower(self);
        self.compiler.options.fuse = fuse;
        lowered
    }

    pub(super) fn init_object(&mut self) -> Checked {
        let ty = self.type_operand()?;
        let pointer = self.pop()?;
        let ty = self.accessed_type(pointer, ty, Purpose::Write)?;
        let size = self.size_of(ty)?;
        self.before_unknown_writes();
        let op = match pointer.held {
            Held::FrameAddress(offset) if offset % Slot::BYTES == 0 && size % Slot::BYTES == 0 => {
                Op::ZeroSlots { dst: Slot((offset / Slot::BYTES) as u16), count: (size / Slot::BYTES) as u16 }
            }
            _ => Op::ZeroBytes { pointer: self.read(pointer), size },
        };
        self.emit(op);
        Ok(())
    }

    pub(super) fn load_field(&mut self) -> Checked {
        let field = self.begin_field_access()?;
        let scratch = self.top();
        let lvalue = self.pop_field_lvalue(field, Purpose::Read)?;
        // Another field may have put an object of another class in an aliased slot.
        let ty = if self.types.is_aliased_reference(field) {
            TypeId::OBJECT
        } else {
            self.types.field_type(field)?
        };
        self.load(lvalue, ty, scratch)
    }

    pub(super) fn store_field(&mut self) -> Checked {
        let field = self.begin_field_access()?;
        self.depth_of_top(if self.names_instance() { 2 } else { 1 })?;
        self.before_storing_in(&self.types.field_def(field).ty.clone())?;
        let mut value = self.pop()?;
        let lvalue = self.pop_field_lvalue(field, Purpose::Write)?;
        let ty = self.types.field_type(field)?;
        if self.types.storage(ty) == Storage::Pointer && self.follows_null_address() {
            value.kind = self.kind_of(ty)?;
        }
        self.store(lvalue, ty, value)
    }

    pub(super) fn field_address(&mut self) -> Checked {
        let field = self.begin_field_access()?;
        if self.types.is_aliased_reference(field) {
            return Err(Problem::Unsafe("taking the address of a reference that overlaps another".into()));
        }
        let ty = self.types.field_type(field)?;
        if self.types.storage(ty) == Storage::Pointer {
            return invalid("a pointer cannot point to another managed pointer");
        }
        let lvalue = self.pop_field_lvalue(field, Purpose::Write)?;
        self.push_address(lvalue, Kind::Pointer(ty))
    }

    /// Whether the instruction is one of `ldfld`, `ldflda` and `stfld`, which may also name a static.
    fn names_instance(&self) -> bool {
        matches!(
            self.instruction().opcode.action(),
            Action::LoadField | Action::FieldAddress | Action::StoreField
        )
    }

    fn begin_field_access(&mut self) -> Checked<FieldId> {
        let field = self.field_operand()?;
        let (owner, is_static) = (self.types.field(field).owner, self.types.field(field).is_static);
        let def = self.types.field_def(field);
        if def.flags.contains(FieldFlags::LITERAL) {
            let message = format!("`{}` is a literal, which has no storage", def.name);
            return Err(Problem::InvalidUse { exception: KnownType::MissingFieldException, message });
        }
        let operands = 1 + usize::from(self.instruction().opcode.action() == Action::StoreField);
        if is_static && self.names_instance() {
            let help =
                format!("`{}` is static, so write `{}`", def.name, self.opcode_name().replace("fld", "sfld"));
            self.depth_of_top(operands).map_err(|problem| problem.with_help(Some(help)))?;
        }
        if is_static {
            let is_own = owner == self.types.method(self.method).owner;
            if !is_own && self.is_dependency(owner) {
                self.initialize_module_of(owner)?;
            }
            if !(is_own && (&*self.def.name == ".cctor" || self.entry_starts_constructor())) {
                self.initialize(owner)?;
            }
        } else if !self.names_instance() {
            let (name, field) = (self.opcode_name(), &self.types.field(field).name);
            let problem =
                Problem::Invalid(format!("`{name}` needs a static field, and `{field}` is not one"));
            return Err(problem
                .with_help(Some(format!("load its object, and write `{}`", name.replace("sfld", "fld")))));
        }
        Ok(field)
    }

    fn pop_field_lvalue(&mut self, field: FieldId, purpose: Purpose) -> Checked<Lvalue> {
        let owner = self.types.field(field).owner;
        if self.types.field(field).is_static {
            if self.names_instance() {
                self.pop()?;
            }
            let ty = self.types.field_type(field)?;
            self.types.load(ty)?;
            // A span may reach all of a field's data, however small its type.
            let data = self.types.field_data(field).map(|data| data.len());
            if data.is_none() && self.is_dependency(owner) && self.types.field_def(field).data.is_some() {
                let assembly = self.types.assembly_name(owner).unwrap_or_default();
                let message = format!(
                    "cannot read the data of {}: {assembly} is damaged",
                    self.types.field(field).name
                );
                return Err(ilbox_types::LoadError::gap(message).into());
            }
            let size = self.size_of(ty)?.max(data.unwrap_or(0).try_into().unwrap_or(u32::MAX));
            let attributes = &self.types.field_def(field).attributes;
            if self.types.is_dotnet() && attributes.iter().any(|it| it.is(KnownType::ThreadStaticAttribute)) {
                return Ok(Lvalue::ThreadStatic(self.symbols.thread_static_offset(field, ty, size)?));
            }
            return Ok(Lvalue::Static(self.symbols.static_offset(field, ty, size)?));
        }
        let holder = self.pop()?;
        let owner_kind = self.kind_of(owner)?;
        let lvalue = if holder.kind.is_object() {
            let object = self.coerce_to_kind(holder, Kind::Reference(owner))?;
            Lvalue::Object(self.read(object), PAYLOAD_OFFSET)
        } else if owner_kind.is_object() {
            return self.mismatch(owner_kind, holder);
        } else if purpose == Purpose::Read && holder.kind.fits(owner_kind, self.types) == Fit::Yes {
            Lvalue::Frame(self.read(holder).byte_offset())
        } else {
            self.accessed_type(holder, owner, purpose)?;
            self.lvalue_behind(holder)
        };
        Ok(lvalue.offset_by(self.types.field_offset(field)?))
    }
}
