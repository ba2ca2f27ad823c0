//! The bytes that stand in for the system's random ones, so that hash seeds, `Random` and `Guid` repeat.

/// SplitMix64 from seed 0. It is written out so that no update of a crate can change a program's output.
#[derive(Debug, Default)]
pub(super) struct Random(u64);

impl Random {
    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        std::iter::repeat_with(|| self.next().to_le_bytes()).flatten().take(count).collect()
    }

    /// A GUID of version 4, as Windows lays it out.
    pub fn guid(&mut self) -> Vec<u8> {
        let mut guid = self.bytes(16);
        guid[7] = guid[7] & 0x0f | 0x40;
        guid[8] = guid[8] & 0x3f | 0x80;
        guid
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
