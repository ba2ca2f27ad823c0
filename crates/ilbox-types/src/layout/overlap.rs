//! Keeps explicit layout from forging a reference.
//!
//! As on .NET, a reference is aligned and shares its bytes only with other references. ilbox also
//! needs each to hold what its type says. Loads from a field that shares its word can be checked, but
//! loads from inside a nested struct cannot, so there the types must agree.

use std::collections::BTreeMap;

use super::{LayoutRule, PlacedField};
use crate::error::Result;
use crate::{Storage, TypeId, TypeSystem};

const WORD_SIZE: u32 = 8;

impl TypeSystem {
    pub(super) fn check_overlaps(&mut self, fields: &[PlacedField]) -> Result<()> {
        let mut sharers = BTreeMap::<u32, Vec<&PlacedField>>::new();
        for field in fields {
            if !field.value.pointers.is_empty() {
                return Err(self.bad_field(field.id, "holds a managed pointer, which explicit layout cannot"));
            }
            if !field.value.references.is_empty() && field.offset % WORD_SIZE != 0 {
                return Err(
                    self.bad_field(field.id, "holds a reference, so its offset must be a multiple of 8")
                );
            }
            for inner in &field.value.references {
                sharers.entry(field.offset + inner).or_default().push(field);
            }
        }
        let words: Vec<u32> = sharers.keys().copied().collect();
        for field in fields {
            let first = words.partition_point(|word| word + WORD_SIZE <= field.offset);
            let covered = words.partition_point(|&word| word < field.end()) - first;
            if covered != field.value.references.len() {
                return Err(self.bad_field(field.id, "overlaps a reference with bytes that are not one"));
            }
        }
        self.check_private_state(fields)?;
        for (&word, sharers) in sharers.iter().filter(|(_, sharers)| sharers.len() > 1) {
            self.check_shared_word(word, sharers)?;
        }
        Ok(())
    }

    /// A library struct may keep, say, a length beside an array, and rely on it.
    fn check_private_state(&mut self, fields: &[PlacedField]) -> Result<()> {
        let mut by_offset: Vec<_> = fields.iter().collect();
        by_offset.sort_by_key(|field| field.offset);
        let mut covered_to = 0;
        for (index, field) in by_offset.iter().enumerate() {
            let is_overlapped = covered_to > field.offset
                || by_offset.get(index + 1).is_some_and(|next| next.offset < field.end());
            if is_overlapped && field.value.has_private_state {
                return Err(self.bad_field(
                    field.id,
                    "overlaps another, yet holds a block or a library struct's private fields",
                ));
            }
            covered_to = covered_to.max(field.end());
        }
        Ok(())
    }

    fn check_shared_word(&mut self, word: u32, sharers: &[&PlacedField]) -> Result<()> {
        let first = sharers[0];
        let mut types = Vec::new();
        let mut nested = None;
        for field in sharers {
            let ty = self.field_type(field.id).ok();
            if field.is_struct {
                nested = Some(field.id);
            }
            types.push(ty);
        }
        if types.iter().all(|&ty| ty == types[0]) && sharers.iter().all(|field| field.offset == first.offset)
        {
            return Ok(());
        }
        let Some(nested) = nested else {
            for field in sharers {
                self.fields[field.id.index()].is_aliased = true;
            }
            return Ok(());
        };
        let seen_as: Vec<_> = sharers
            .iter()
            .zip(types)
            .map(|(field, ty)| self.reference_at(ty?, word - field.offset))
            .collect();
        if seen_as.iter().all(|&ty| ty.is_some() && ty == seen_as[0]) {
            return Ok(());
        }
        Err(self.bad_field(nested, "holds a reference that overlaps one of another type"))
    }

    /// The one type of the reference at `offset` in a value of type `ty`, if it has only one.
    fn reference_at(&mut self, mut ty: TypeId, mut offset: u32) -> Option<TypeId> {
        while self.storage(ty) == Storage::Struct {
            let layout = self.lay_out_instance(ty).ok()?;
            if let LayoutRule::InlineArray { length } = layout.rule {
                offset %= layout.field_bytes / length;
            }
            (ty, offset) = layout.fields.iter().find_map(|&field| {
                let inner = offset.checked_sub(self.field(field).offset?)?;
                let ty = self.field_type(field).ok()?;
                let holds_it = self.lay_out_value(ty).ok()?.references.binary_search(&inner).is_ok();
                (holds_it && !self.field(field).is_aliased).then_some((ty, inner))
            })?;
        }
        Some(ty)
    }
}
