//! Adds up what types and roots retain, and names them.

use std::cmp::Reverse;

use ilbox_heap::{Claimant, NoRoom};
use ilbox_types::{TypeId, TypeSystem};
use rustc_hash::FxHashMap;

use super::super::Amount;
use super::super::sites::type_assembly;
use super::capture::interned;
use super::dominators::DominatorTree;
use super::graph::NONE;
use super::sharing::{Reachers, reachers};
use super::{LiveHeap, Retention, RootRetention, SharedRetention, TypeRetention, filled, with_room};

/// About what a row of roots takes, with its names.
const ROW_BYTES: usize = 256;

impl LiveHeap {
    pub fn retention(&self, types: &mut TypeSystem) -> Result<Retention, NoRoom> {
        let mut retention = Retention { types: self.by_type(types)?, ..Retention::default() };
        let amounts = self.by_reachers()?;
        Claimant::Tool.ask(amounts.len().saturating_mul(ROW_BYTES))?;
        let names: Vec<_> = self.roots.iter().map(|root| root.full_name(types)).collect();
        let name = |node: u32| names[node as usize - 1].clone();
        for ([first, second, third], amount) in amounts {
            if second == NONE {
                retention.roots.push(RootRetention { root: name(first), retained: amount });
            } else {
                let roots = vec![name(first), name(second)];
                retention.shared.push(SharedRetention { roots, has_more_roots: third != NONE, amount });
            }
        }
        Ok(retention)
    }

    /// What the objects of some types retain, as if those were one type.
    pub fn retained_by(&self, mut is_wanted: impl FnMut(TypeId) -> bool) -> Result<Amount, NoRoom> {
        let mut wanted = with_room(self.kinds.len())?;
        wanted.extend(self.kinds.iter().map(|kind| is_wanted(kind.ty)));
        let class_of = |node| wanted[self.kind_number(node)?].then_some(0);
        Ok(DominatorTree::of(&self.graph)?.retained(1, class_of, |node| self.bytes_of(node))?[0])
    }

    fn by_type(&self, types: &TypeSystem) -> Result<Vec<TypeRetention>, NoRoom> {
        let (mut live_types, mut places) = Default::default();
        let mut classes = with_room(self.kinds.len())?;
        for kind in &self.kinds {
            classes.push(interned(&mut live_types, &mut places, kind.ty)? as usize);
        }
        let (class_of, bytes_of) =
            (|node| Some(classes[self.kind_number(node)?]), |node| self.bytes_of(node));
        let retained = DominatorTree::of(&self.graph)?.retained(live_types.len(), class_of, bytes_of)?;
        let mut alive = filled(live_types.len(), Amount::default())?;
        for (class, bytes) in self.graph.nodes().filter_map(|node| class_of(node).zip(bytes_of(node))) {
            alive[class].add(1, bytes);
        }
        let row = |((ty, alive), retained)| TypeRetention {
            type_name: types.type_name(ty),
            type_assembly: type_assembly(types, ty),
            alive,
            retained,
        };
        let rows = live_types.into_iter().zip(alive).zip(retained);
        let mut rows: Vec<_> = rows.filter(|((_, alive), _)| alive.count > 0).map(row).collect();
        rows.sort_by_cached_key(|row| (Reverse(row.retained.bytes), row.type_name.clone()));
        Ok(rows)
    }

    /// The objects by the roots that reach them, the most bytes first.
    fn by_reachers(&self) -> Result<Vec<(Reachers, Amount)>, NoRoom> {
        let mut amounts = FxHashMap::<_, Amount>::default();
        for (node, [first, second, third]) in self.graph.nodes().zip(reachers(&self.graph)?) {
            let Some(bytes) = self.bytes_of(node) else { continue };
            Claimant::Tool.reserve(&mut amounts, 1)?;
            // The third is never named, so it only says whether there is one.
            amounts.entry([first, second, if third == NONE { NONE } else { 0 }]).or_default().add(1, bytes);
        }
        let mut sorted = with_room(amounts.len())?;
        sorted.extend(amounts);
        sorted.sort_unstable_by_key(|&(roots, amount)| (Reverse(amount.bytes), roots));
        Ok(sorted)
    }
}
