//! The physical heap: five spaces, each a list of aligned regions.

mod bitmap;
mod fixed;
mod memory;
mod nursery;
mod region;

pub(crate) use fixed::FixedSpace;
pub(crate) use memory::Memory;
pub(crate) use nursery::Nursery;
pub(crate) use region::{BRICK_SIZE, REGION_CAPACITY, REGION_SIZE, Region, objects_in_context};

use crate::generation::{Space, SpaceSizes};

/// Gen 1 or gen 2. Objects arrive only by promotion, at the top of the last region.
#[derive(Default)]
pub(crate) struct SurvivorSpace {
    pub regions: Vec<Region>,
    pub bytes: u64,
}

/// Every space, and the memory that they share.
pub(crate) struct Spaces {
    pub nursery: Nursery,
    pub gen1: SurvivorSpace,
    pub gen2: SurvivorSpace,
    pub large: FixedSpace,
    pub immortal: FixedSpace,
    pub memory: Memory,
}

impl Spaces {
    pub fn new(poisons: bool) -> Spaces {
        Spaces {
            nursery: Nursery::default(),
            gen1: SurvivorSpace::default(),
            gen2: SurvivorSpace::default(),
            large: FixedSpace::new(Space::Large),
            immortal: FixedSpace::new(Space::Immortal),
            memory: Memory::new(poisons),
        }
    }

    /// Each space with its regions and the bytes of its objects, youngest first.
    pub fn each(&self) -> [(Space, &[Region], u64); 5] {
        [
            (Space::Gen0, &self.nursery.regions, self.nursery.bytes()),
            (Space::Gen1, &self.gen1.regions, self.gen1.bytes),
            (Space::Gen2, &self.gen2.regions, self.gen2.bytes),
            (Space::Large, &self.large.regions, self.large.bytes),
            (Space::Immortal, &self.immortal.regions, self.immortal.bytes),
        ]
    }

    pub fn sizes(&self) -> SpaceSizes {
        SpaceSizes {
            gen0: self.nursery.bytes(),
            gen1: self.gen1.bytes,
            gen2: self.gen2.bytes,
            large: self.large.bytes,
        }
    }
}
