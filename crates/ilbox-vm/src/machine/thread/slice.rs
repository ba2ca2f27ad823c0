//! How long a thread may still run, in the ticks that `Op::Tick` counts.

#[derive(Clone, Copy, Debug)]
pub struct Slice {
    /// At 0, the loop hands the next tick over.
    pub left: u32,
    /// What is left besides, while the next tick is wanted for something else.
    withheld: u32,
    /// What was left when the ticks were last put on the clock.
    uncharged: u32,
}

impl Slice {
    pub fn new(ticks: u32) -> Self {
        Self { left: ticks, withheld: 0, uncharged: ticks }
    }

    /// Makes the loop stop at its next tick, and loses none.
    pub fn pause(&mut self) {
        self.withheld += std::mem::take(&mut self.left);
    }

    pub fn is_paused(&self) -> bool {
        self.withheld > 0
    }

    pub fn resume(&mut self) {
        self.left += std::mem::take(&mut self.withheld);
    }

    /// The ticks since this was last asked.
    pub fn take_spent(&mut self) -> u32 {
        let rest = self.left + self.withheld;
        std::mem::replace(&mut self.uncharged, rest) - rest
    }
}
