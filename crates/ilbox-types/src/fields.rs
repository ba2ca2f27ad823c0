//! The fields of closed types.

use std::rc::Rc;
use std::sync::Arc;

use ilbox_il::{FieldDef, FieldFlags, Name, TypeDef, TypeKeyword, TypeName, TypeSig};

use crate::error::Result;
use crate::ids::named_by;
use crate::resolve::unmodified;
use crate::system::{Form, check_count};
use crate::{FieldId, LoadError, Scope, Storage, TypeId, TypeKind, TypeSystem};

/// A field of a closed type.
#[derive(Clone, Debug)]
pub struct Field {
    /// The type that declares it.
    pub owner: TypeId,
    /// Its name.
    pub name: Name,
    /// Whether it belongs to the type, and not to each instance.
    pub is_static: bool,
    /// Its place in the `fields` of its owner's definition.
    pub index: usize,
    owner_def: Arc<TypeDef>,
    ty: Option<TypeId>,
    /// Known once the owner is laid out, as is `is_aliased`.
    pub(crate) offset: Option<u32>,
    pub(crate) is_aliased: bool,
}

impl TypeSystem {
    /// What is known of a field without resolving anything.
    pub fn field(&self, field: FieldId) -> &Field {
        &self.fields[field.index()]
    }

    /// The field as it is written.
    pub fn field_def(&self, field: FieldId) -> &FieldDef {
        let field = self.field(field);
        &field.owner_def.fields[field.index]
    }

    /// The `.data` that a static field is mapped onto.
    pub fn field_data(&self, field: FieldId) -> Option<Arc<[u8]>> {
        let label = self.field_def(field).data.as_ref()?;
        match self.library_of(self.field(field).owner) {
            Some(library) => library.data(label),
            None => self.data_labels.get(label).map(|&index| self.module().data[index].bytes.clone()),
        }
    }

    /// The field with this [`FieldId::handle`], for numbers that the program may have forged.
    pub fn field_from_handle(&self, handle: i64) -> Option<FieldId> {
        named_by(handle, self.fields.len()).map(FieldId)
    }

    /// The fields that the type itself declares, static ones too.
    pub fn fields_of(&mut self, ty: TypeId) -> Result<Vec<FieldId>> {
        Ok(self.declared_fields(ty)?.to_vec())
    }

    /// The first field with this name that the type itself declares.
    pub fn field_named(&mut self, ty: TypeId, name: &str) -> Option<FieldId> {
        self.fields_named(ty, name).ok()?.first().copied()
    }

    pub(crate) fn fields_named(&mut self, ty: TypeId, name: &str) -> Result<Vec<FieldId>> {
        let fields = self.declared_fields(ty)?;
        let indices = self.def_id(ty).and_then(|def| self.definitions.fields_named(def, name));
        Ok(indices.unwrap_or_default().iter().map(|&index| fields[index]).collect())
    }

    /// The field's closed type.
    pub fn field_type(&mut self, field: FieldId) -> Result<TypeId> {
        let Field { owner, is_static, index, ty, ref owner_def, .. } = *self.field(field);
        if let Some(ty) = ty {
            return Ok(ty);
        }
        let def = &owner_def.clone().fields[index];
        let ty = self.resolve_type(&def.ty, &self.context_of(owner));
        let mut ty = ty.map_err(|error| error.at(self.position_in(owner, def.type_position)))?;
        if ty == TypeId::VOID {
            return Err(self.bad_field(field, "is void"));
        }
        if self.leads_to_cell(field, &def.ty) {
            ty = self.intern(Form::Shared(ty))?;
        } else if is_static {
            self.check_static_field(field, ty)?;
        } else if !self.is_trusted(owner) && self.is_written_as_reference(field) && !self.is_reference(ty) {
            return Err(self
                .bad_field(field, format!("calls {} a class, but it is a value type", self.type_name(ty))));
        }
        self.fields[field.index()].ty = Some(ty);
        Ok(ty)
    }

    pub(crate) fn declared_fields(&mut self, owner: TypeId) -> Result<Rc<[FieldId]>> {
        if let Some(fields) = &self.facts(owner).fields {
            return Ok(fields.clone());
        }
        let Some(def) = self.definition(owner) else { return Ok(Rc::default()) };
        let first = self.fields.len();
        check_count(first + def.fields.len(), "fields")?;
        self.fields.extend(def.fields.iter().enumerate().map(|(index, field)| Field {
            owner,
            name: field.name.clone(),
            is_static: field.flags.contains(FieldFlags::STATIC),
            index,
            owner_def: def.clone(),
            ty: None,
            offset: None,
            is_aliased: false,
        }));
        let ids = (first..self.fields.len()).map(|index| FieldId(index as u32)).collect();
        Ok(self.facts(owner).fields.insert(ids).clone())
    }

    /// The field's type, unless it is written as a reference. A layout needs no more than that, so it
    /// neither parses such a type nor fails with it.
    pub(crate) fn inline_field_type(&mut self, field: FieldId) -> Result<Option<TypeId>> {
        if self.is_written_as_reference(field) { Ok(None) } else { self.field_type(field).map(Some) }
    }

    fn is_written_as_reference(&mut self, field: FieldId) -> bool {
        let Field { owner, index, ref owner_def, .. } = *self.field(field);
        let scope = self.scope(owner);
        match unmodified(&owner_def.clone().fields[index].ty) {
            TypeSig::String | TypeSig::Object | TypeSig::Vector(_) | TypeSig::Array(..) => true,
            TypeSig::Named(name) => self.names_reference(name, 0, scope),
            TypeSig::Instance(name, args) => self.names_reference(name, args.len(), scope),
            _ => false,
        }
    }

    /// The keyword `class` decides only where the definition would have to be parsed.
    fn names_reference(&mut self, name: &TypeName, arity: usize, scope: Scope) -> bool {
        match self.definitions.find(name, arity, scope) {
            Some(def) if def.built_in().is_some() || self.definitions.scope(def) == Scope::Program => {
                matches!(self.kind_of_definition(def), TypeKind::Class | TypeKind::Interface)
            }
            _ => name.keyword == Some(TypeKeyword::Class),
        }
    }

    /// A static field whose type cannot be resolved fails later, where it is used.
    pub(crate) fn check_static_fields(&mut self, owner: TypeId) -> Result<()> {
        let context = self.context_of(owner);
        for &field in &*self.declared_fields(owner)? {
            if self.field(field).is_static
                && !self.is_written_as_reference(field)
                && let Ok(ty) = self.resolve_type(&self.field_def(field).ty.clone(), &context)
            {
                self.check_static_field(field, ty)?;
            }
        }
        Ok(())
    }

    fn check_static_field(&mut self, field: FieldId, ty: TypeId) -> Result<()> {
        if self.storage(ty) == Storage::Pointer || self.is_byref_like(ty) {
            return Err(self.bad_field(field, "is static, so it cannot be a managed pointer or by-ref-like"));
        }
        Ok(())
    }

    pub(crate) fn bad_field(&self, field: FieldId, fault: impl std::fmt::Display) -> LoadError {
        let def = self.field_def(field);
        self.bad_part(self.field(field).owner, def.position, format!("its field {} {fault}", def.name))
    }
}
