//! Lays out one class or struct: picks the rule, places the fields and gathers their references.

use std::rc::Rc;

use ilbox_il::{KnownType, LayoutKind, TypeDef};

use super::placement::{self, Container, Group, Item, Placement};
use super::{InstanceLayout, LayoutRule, PlacedField};
use crate::error::Result;
use crate::{LoadErrorKind, MAX_STRUCT_NESTING, MAX_TYPE_SIZE, Storage, TypeId, TypeKind, TypeSystem};

const LARGEST_PACK: u32 = 128;

/// The runtime aligns these to their size, though their fields ask for only 8.
const SELF_ALIGNED: [KnownType; 5] = {
    use KnownType::*;
    [Int128, UInt128, Vector128, Vector256, Vector512]
};

impl InstanceLayout {
    fn empty() -> Self {
        Self {
            field_bytes: 0,
            references: Vec::new(),
            fields: Vec::new(),
            rule: LayoutRule::Auto,
            alignment: 1,
            pointers: Vec::new(),
            has_private_state: false,
            depends_on_others: false,
        }
    }
}

impl PlacedField {
    fn item(&self) -> Item {
        let value = &self.value;
        let group = match (self.is_struct, value.references.is_empty()) {
            (true, _) => Group::Struct,
            (false, true) => Group::Primitive,
            (false, false) => Group::Reference,
        };
        let is_traced = !value.references.is_empty() || !value.pointers.is_empty();
        Item { group, size: value.size.into(), alignment: value.alignment.into(), is_traced }
    }
}

fn holds_references(fields: &[PlacedField], base: &InstanceLayout) -> bool {
    !base.references.is_empty() || fields.iter().any(|field| !field.value.references.is_empty())
}

impl TypeSystem {
    pub(crate) fn lay_out_instance(&mut self, ty: TypeId) -> Result<Rc<InstanceLayout>> {
        if let Some(layout) = &self.facts(ty).instance_layout {
            return Ok(layout.clone());
        }
        if self.layouts_under_way.contains(&ty) {
            return Err(self.bad_type(ty, "it contains itself, so it has no finite size"));
        }
        if self.layouts_under_way.len() > MAX_STRUCT_NESTING {
            let reason = format!("structs lie more than {MAX_STRUCT_NESTING} deep in it");
            return Err(self.bad_type(self.layouts_under_way[0], reason).with_kind(LoadErrorKind::Limit));
        }
        self.layouts_under_way.push(ty);
        let layout = self.lay_out_from_root(ty);
        self.layouts_under_way.pop();
        layout
    }

    fn lay_out_from_root(&mut self, ty: TypeId) -> Result<Rc<InstanceLayout>> {
        let mut layout = Rc::new(InstanceLayout::empty());
        for &class in self.ancestors(ty)?.iter().rev() {
            let has_no_fields =
                matches!(class, TypeId::OBJECT | TypeId::VALUE_TYPE | TypeId::ENUM | TypeId::ARRAY)
                    || self.element_and_rank(class).is_some();
            layout = match &self.facts(class).instance_layout {
                Some(known) => known.clone(),
                None if has_no_fields => layout,
                None => Rc::new(self.extend_layout(class, &layout)?),
            };
            self.facts(class).instance_layout = Some(layout.clone());
        }
        Ok(layout)
    }

    fn extend_layout(&mut self, ty: TypeId, base: &InstanceLayout) -> Result<InstanceLayout> {
        let def = self.require_definition(ty)?;
        let mut fields = self.own_fields(ty)?;
        let holds_references = holds_references(&fields, base);
        let mut rule = match self.requested_layout(ty, &def)? {
            _ if self.has_isa(ty) => LayoutRule::Block,
            LayoutKind::Auto => LayoutRule::Auto,
            LayoutKind::Sequential if holds_references => LayoutRule::AutoForReferences,
            LayoutKind::Sequential
                if self.laid_out_base(ty).is_some() && base.rule != LayoutRule::Sequential =>
            {
                LayoutRule::AutoForBase
            }
            LayoutKind::Sequential => LayoutRule::Sequential,
            LayoutKind::Explicit => LayoutRule::Explicit,
        };
        let Placement { offsets, size: stride, mut alignment } = self.place(ty, &def, rule, &fields, base)?;
        let length = self.inline_array_length(ty, &def, fields.len())?;
        let size = stride.saturating_mul(length.unwrap_or(1).into());
        if size > MAX_TYPE_SIZE.into() {
            return Err(self.bad_type(ty, format!("it is larger than {MAX_TYPE_SIZE} bytes")));
        }
        for (field, offset) in fields.iter_mut().zip(offsets) {
            field.offset = offset as u32;
            self.fields[field.id.index()].offset = Some(field.offset);
        }
        let traced = fields.iter().map(|field| field.value.references.len() + field.value.pointers.len());
        let traced = traced.sum::<usize>().saturating_mul(length.unwrap_or(1) as usize);
        self.reserve_entries(
            traced.saturating_add(base.references.len() + base.fields.len() + fields.len()),
        )?;
        if rule == LayoutRule::Explicit {
            self.check_overlaps(&fields)?;
        }
        if let Some(length) = length {
            // .NET records an auto layout's alignment only if it is not what the one field's size suggests.
            // Otherwise it goes by the size of the whole.
            if rule == LayoutRule::Auto && alignment == fields[0].item().size.min(8) {
                alignment = alignment.max(size.min(8).next_power_of_two());
            }
            rule = LayoutRule::InlineArray { length };
        }
        if SELF_ALIGNED.iter().any(|&known| self.is_known(ty, known)) {
            alignment = size;
        }

        let mut layout =
            InstanceLayout { field_bytes: size as u32, rule, alignment: alignment as u32, ..base.clone() };
        layout.depends_on_others = self.has_foreign_base(ty, base);
        for field in fields.iter().filter(|field| field.is_struct) {
            let inner = self.inline_field_type(field.id)?.unwrap_or(TypeId::OBJECT);
            layout.depends_on_others |=
                self.scope(inner) != self.scope(ty) || self.lay_out_instance(inner)?.depends_on_others;
        }
        let keeps_secrets = self.is_built_in_library_type(ty) && (holds_references || traced > 0);
        for field in &fields {
            layout.fields.push(field.id);
            layout.has_private_state |= field.value.has_private_state
                || (keeps_secrets && !self.field_def(field.id).flags.is_exported());
            for copy in (0..length.unwrap_or(1)).take_while(|_| traced > 0) {
                let start = field.offset + copy * stride as u32;
                layout.references.extend(field.value.references.iter().map(|inner| start + inner));
                layout.pointers.extend(field.value.pointers.iter().map(|inner| start + inner));
            }
        }
        layout.references.sort_unstable();
        layout.references.dedup();
        layout.pointers.sort_unstable();
        layout.pointers.dedup();
        Ok(layout)
    }

    /// The instance fields that the type itself declares, all still at offset 0.
    fn own_fields(&mut self, owner: TypeId) -> Result<Vec<PlacedField>> {
        let mut fields = Vec::new();
        for &id in &*self.declared_fields(owner)? {
            if self.field(id).is_static || self.is_needless_helper(id)? {
                continue;
            }
            let ty = self.inline_field_type(id)?.unwrap_or(TypeId::OBJECT);
            let value = self.lay_out_value(ty)?;
            if value.is_byref_like && !self.is_byref_like(owner) {
                let fault = "is a managed pointer or by-ref-like, which only a by-ref-like struct may hold";
                return Err(self.bad_field(id, fault));
            }
            fields.push(PlacedField { id, offset: 0, value, is_struct: self.storage(ty) == Storage::Struct });
        }
        Ok(fields)
    }

    fn requested_layout(&mut self, ty: TypeId, def: &TypeDef) -> Result<LayoutKind> {
        let requested = def.flags.layout();
        // An enum or a primitive is its one field, whatever the definition asks for.
        if requested == LayoutKind::Auto || !matches!(self.kind(ty), TypeKind::Class | TypeKind::Struct) {
            return Ok(LayoutKind::Auto);
        }
        let pack = def.pack.unwrap_or(0);
        if pack > LARGEST_PACK || (pack != 0 && !pack.is_power_of_two()) {
            let error =
                self.bad_type(ty, format!(".pack is 0 or a power of two up to {LARGEST_PACK}, not {pack}"));
            return Err(if pack > LARGEST_PACK { error } else { error.with_kind(LoadErrorKind::BadImage) });
        }
        if let Some(base) = self.laid_out_base(ty)
            && self.require_definition(base)?.flags.layout() == LayoutKind::Auto
        {
            let reason =
                format!("it fixes its layout, but its base {} has auto layout", self.type_name(base));
            return Err(self.bad_type(ty, reason));
        }
        Ok(requested)
    }

    /// The base class, unless it is one of the two that every layout may start from.
    fn laid_out_base(&mut self, ty: TypeId) -> Option<TypeId> {
        self.base(ty).filter(|&base| !matches!(base, TypeId::OBJECT | TypeId::VALUE_TYPE))
    }

    fn has_foreign_base(&mut self, ty: TypeId, layout: &InstanceLayout) -> bool {
        let base = self.laid_out_base(ty);
        base.is_some_and(|base| self.scope(base) != self.scope(ty) || layout.depends_on_others)
    }

    fn place(
        &mut self,
        ty: TypeId,
        def: &TypeDef,
        rule: LayoutRule,
        fields: &[PlacedField],
        base: &InstanceLayout,
    ) -> Result<Placement> {
        let items: Vec<_> = fields.iter().map(PlacedField::item).collect();
        // Precompiled code must survive a change to another assembly, so it leaves such a base's padding alone.
        let is_apart = self.library_of(ty).is_some_and(|library| library.is_precompiled())
            && !matches!(rule, LayoutRule::Sequential | LayoutRule::Explicit)
            && !self.is_value_type(ty)
            && self.has_foreign_base(ty, base);
        let container = Container {
            is_struct: self.is_value_type(ty),
            holds_references: holds_references(fields, base),
            start: u64::from(base.field_bytes).next_multiple_of(if is_apart { 8 } else { 1 }),
            base_alignment: base.alignment.into(),
            is_base_sequential: base.rule == LayoutRule::Sequential,
            pack: def.pack.filter(|&pack| pack != 0).unwrap_or(LARGEST_PACK).into(),
            size: def.size.filter(|&size| size != 0).map(u64::from),
        };
        Ok(match rule {
            LayoutRule::Sequential => placement::sequential(&items, &container),
            LayoutRule::Block => self.place_block(ty, fields)?,
            LayoutRule::Explicit => {
                let offsets = fields.iter().map(|field| {
                    let offset = self.field_def(field.id).offset.map(u64::from);
                    offset
                        .ok_or_else(|| self.bad_field(field.id, "needs an offset, as the layout is explicit"))
                });
                placement::explicit(&items, &offsets.collect::<Result<Vec<_>>>()?, &container)
            }
            _ => placement::auto(&items, &container),
        })
    }

    /// The argument of a struct's `[InlineArray]`.
    fn inline_array_length(&mut self, ty: TypeId, def: &TypeDef, field_count: usize) -> Result<Option<u32>> {
        let attribute = def.attributes.iter().find(|attribute| attribute.is(KnownType::InlineArrayAttribute));
        let Some(attribute) = attribute.filter(|_| self.kind(ty) == TypeKind::Struct) else {
            return Ok(None);
        };
        let length = match attribute.blob[..] {
            [1, 0, a, b, c, d, ..] => i32::from_le_bytes([a, b, c, d]),
            _ => 0,
        };
        let fault = if length <= 0 {
            "a positive length"
        } else if field_count != 1 {
            "exactly one instance field"
        } else if def.flags.layout() == LayoutKind::Explicit || def.size.is_some_and(|size| size != 0) {
            "neither explicit layout nor a .size"
        } else {
            return Ok(Some(length.unsigned_abs()));
        };
        Err(self.bad_type(ty, format!("an inline array has {fault}")))
    }
}
