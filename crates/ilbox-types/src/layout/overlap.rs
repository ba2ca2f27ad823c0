//! Keeps explicit layout from forging a reference.
//!
//! As on .NET, a reference is aligned and shares its bytes only with other references, and a managed pointer only
//! with managed pointers. ilbox also needs each to hold what its type says. Loads from a reference field that shares
//! its word can be checked, but pointers and loads from inside a nested struct cannot, so there the types must agree.
//! .NET loads what breaks only that rule, so it is refused, and is no exception for the program to catch.
//! With .NET's own library the program is trusted, and only .NET's rule holds.

use std::collections::BTreeMap;

use super::{LayoutRule, PlacedField, ValueLayout};
use crate::error::Result;
use crate::{FieldId, LoadError, LoadErrorKind, Storage, TypeId, TypeSystem};

const WORD_SIZE: u32 = 8;

impl TypeSystem {
    pub(super) fn check_overlaps(&mut self, fields: &[PlacedField]) -> Result<()> {
        let references = self.words_of(fields, "reference", |value| &value.references)?;
        let pointers = self.words_of(fields, "managed pointer", |value| &value.pointers)?;
        if self.is_dotnet() {
            return Ok(());
        }
        self.check_private_state(fields)?;
        for (word, sharers) in references.into_iter().chain(pointers).filter(|(_, sharers)| sharers.len() > 1)
        {
            self.check_shared_word(word, &sharers)?;
        }
        Ok(())
    }

    /// The fields that share each word of one kind, which must be aligned and overlap nothing of another kind.
    fn words_of<'a>(
        &self,
        fields: &'a [PlacedField],
        kind: &str,
        words_in: fn(&ValueLayout) -> &[u32],
    ) -> Result<BTreeMap<u32, Vec<&'a PlacedField>>> {
        let mut sharers = BTreeMap::<u32, Vec<&PlacedField>>::new();
        for field in fields {
            if !words_in(&field.value).is_empty() && field.offset % WORD_SIZE != 0 {
                let fault = format!("holds a {kind}, so its offset must be a multiple of 8");
                return Err(self.bad_field(field.id, fault));
            }
            for inner in words_in(&field.value) {
                sharers.entry(field.offset + inner).or_default().push(field);
            }
        }
        let words: Vec<u32> = sharers.keys().copied().collect();
        for field in fields {
            let first = words.partition_point(|word| word + WORD_SIZE <= field.offset);
            let covered = words.partition_point(|&word| word < field.end()) - first;
            if covered != words_in(&field.value).len() {
                return Err(
                    self.bad_field(field.id, format!("overlaps a {kind} with bytes that are not one"))
                );
            }
        }
        Ok(sharers)
    }

    fn unsafe_overlap(&self, field: FieldId, fault: &str) -> LoadError {
        let fault = format!("{fault}, and ilbox does not run that, because it could break memory safety");
        LoadError { is_lifted_by_dotnet: true, ..self.bad_field(field, fault).with_kind(LoadErrorKind::Gap) }
    }

    /// A library struct may keep, say, a length beside an array, and rely on it.
    fn check_private_state(&mut self, fields: &[PlacedField]) -> Result<()> {
        let mut by_offset: Vec<_> = fields.iter().collect();
        by_offset.sort_by_key(|field| field.offset);
        // Two fields of one type in one place are two names for one value.
        by_offset.dedup_by(|a, b| a.offset == b.offset && self.have_one_type(&[a, b]));
        let mut covered_to = 0;
        for (index, field) in by_offset.iter().enumerate() {
            let is_overlapped = covered_to > field.offset
                || by_offset.get(index + 1).is_some_and(|next| next.offset < field.end());
            if is_overlapped && field.value.has_private_state {
                let fault = "overlaps another, yet holds a block or a library struct's private fields";
                return Err(self.unsafe_overlap(field.id, fault));
            }
            covered_to = covered_to.max(field.end());
        }
        Ok(())
    }

    fn have_one_type(&mut self, fields: &[&PlacedField]) -> bool {
        let first = self.field_type(fields[0].id).ok();
        fields.iter().all(|field| self.field_type(field.id).ok() == first)
    }

    fn check_shared_word(&mut self, word: u32, sharers: &[&PlacedField]) -> Result<()> {
        if self.have_one_type(sharers) && sharers.iter().all(|field| field.offset == sharers[0].offset) {
            return Ok(());
        }
        let is_unchecked = |field: &&&PlacedField| field.is_struct || !field.value.pointers.is_empty();
        let Some(unchecked) = sharers.iter().rfind(is_unchecked) else {
            for field in sharers {
                self.fields[field.id.index()].is_aliased = true;
            }
            return Ok(());
        };
        let seen_as: Vec<_> = sharers
            .iter()
            .map(|field| self.field_type(field.id).ok().and_then(|ty| self.word_at(ty, word - field.offset)))
            .collect();
        if seen_as.iter().all(|&ty| ty.is_some() && ty == seen_as[0]) {
            return Ok(());
        }
        Err(self
            .unsafe_overlap(unchecked.id, "holds a reference or a pointer that overlaps one of another type"))
    }

    /// The one type of the reference or the pointer at `offset` in a value of type `ty`, if it has only one.
    fn word_at(&mut self, mut ty: TypeId, mut offset: u32) -> Option<TypeId> {
        while self.storage(ty) == Storage::Struct {
            let layout = self.lay_out_instance(ty).ok()?;
            if let LayoutRule::InlineArray { length } = layout.rule {
                offset %= layout.field_bytes / length;
            }
            (ty, offset) = layout.fields.iter().find_map(|&field| {
                let inner = offset.checked_sub(self.field(field).offset?)?;
                let ty = self.field_type(field).ok()?;
                let value = self.lay_out_value(ty).ok()?;
                let holds_it =
                    [&value.references, &value.pointers].iter().any(|it| it.binary_search(&inner).is_ok());
                (holds_it && !self.field(field).is_aliased).then_some((ty, inner))
            })?;
        }
        Some(ty)
    }
}
