//! Which collector a heap has.

use std::any::TypeId;
use std::fmt;

use super::Algorithm;

/// A garbage collector. All but the first collect the whole heap at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collector {
    /// Three generations, as on .NET.
    #[default]
    Generational,
    /// Copies the survivors from one half of the heap to the other.
    Semispace,
    /// Moves nothing, and allocates from the holes between the survivors.
    MarkSweep,
    /// Slides the survivors together.
    MarkCompact,
    /// Frees whole lines of blocks, and empties the most fragmented blocks when it can.
    Immix,
    /// Never collects, even when the program asks.
    None,
    /// Your own, from [`Collector::custom`].
    Custom(Custom),
}

impl Collector {
    /// Those that come with ilbox.
    pub const BUILT_IN: &[Collector] =
        &[Self::Generational, Self::Semispace, Self::MarkSweep, Self::MarkCompact, Self::Immix, Self::None];

    /// The collector that `A` implements. Each run makes an `A` of its own.
    pub fn custom<A: Algorithm>() -> Collector {
        Self::Custom(Custom { name: A::name(), ty: TypeId::of::<A>(), start: |size| Box::new(A::new(size)) })
    }

    /// The built-in collector that has this [name](Self::name).
    pub fn named(name: &str) -> Option<Collector> {
        Self::BUILT_IN.iter().copied().find(|collector| collector.name() == name)
    }

    /// As `--collector` spells it: `mark-sweep`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Generational => "generational",
            Self::Semispace => "semispace",
            Self::MarkSweep => "mark-sweep",
            Self::MarkCompact => "mark-compact",
            Self::Immix => "immix",
            Self::None => "none",
            Self::Custom(custom) => custom.name,
        }
    }
}

impl fmt::Display for Collector {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A type that implements [`Algorithm`].
#[derive(Clone, Copy)]
pub struct Custom {
    name: &'static str,
    ty: TypeId,
    pub(super) start: fn(u64) -> Box<dyn Algorithm>,
}

impl fmt::Debug for Custom {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(out)
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        self.ty == other.ty
    }
}

impl Eq for Custom {}
