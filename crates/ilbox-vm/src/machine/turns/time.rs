//! The time that .NET's own library is told. Virtual time advances with ticks, and jumps when every thread waits.

use std::sync::atomic::Ordering;
use std::time::{Duration, SystemTime};

use crate::fault::Faulty;
use crate::machine::Vm;
use crate::scheduler::{MILLISECOND, Time};
use crate::{Cause, Clock, ThreadId};

/// About what a round of a small loop takes on .NET.
const TICK: Time = 10;

/// 2026-01-01 at midnight, UTC.
const VIRTUAL_START: Duration = Duration::from_secs(1_767_225_600);

/// How long a real wait may go without a look at the interrupt.
const LONGEST_NAP: Time = 20 * MILLISECOND;

#[derive(Default)]
pub struct Timekeeper {
    /// The virtual time, or the last reading of the real one.
    pub latest: Time,
    /// How much of it passed while every thread waited.
    idle: Time,
    /// What the host's clock said at the first reading.
    real_start: Option<Duration>,
}

impl Vm<'_> {
    fn is_time_virtual(&self) -> bool {
        self.host.options.clock == Clock::Virtual
    }

    /// Moves a virtual clock on.
    pub(in crate::machine) fn spend(&mut self, time: Time) {
        if self.is_time_virtual() {
            self.turns.time.latest = self.turns.time.latest.saturating_add(time);
        }
    }

    pub(super) fn charge_ticks(&mut self) {
        let ticks = self.thread.slice.take_spent();
        self.spend(Time::from(ticks) * TICK);
    }

    /// A run that replays another is told that run's real time, so it has that run's schedule.
    pub(in crate::machine) fn now(&mut self) -> Faulty<Time> {
        if !self.is_time_virtual() {
            let reading = (self.host.options.heap.clock)();
            let elapsed = reading.saturating_sub(*self.turns.time.real_start.get_or_insert(reading));
            self.turns.time.latest = self.host.repeat("the clock", elapsed.as_nanos() as i64)? as Time;
        } else if self.thread.id != ThreadId::FINALIZER {
            self.charge_ticks();
        }
        Ok(self.turns.time.latest)
    }

    /// The time since 1970.
    pub(in crate::machine) fn date(&mut self) -> Faulty<Duration> {
        if self.is_time_virtual() {
            return Ok(VIRTUAL_START + Duration::from_nanos(self.now()?));
        }
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Ok(Duration::from_nanos(self.host.repeat("the date", date.as_nanos() as i64)? as u64))
    }

    /// The time during which some thread ran.
    pub(in crate::machine) fn busy_time(&mut self) -> Faulty<Time> {
        Ok(self.now()?.saturating_sub(self.turns.time.idle))
    }

    /// How much virtual time has been jumped over while every thread waited.
    pub fn time_skipped(&self) -> Duration {
        Duration::from_nanos(if self.is_time_virtual() { self.turns.time.idle } else { 0 })
    }

    /// Lets time pass, and gives what it then is.
    pub(super) fn idle_until(&mut self, deadline: Time) -> Faulty<Time> {
        let wait = deadline.saturating_sub(self.turns.time.latest);
        self.turns.time.idle += wait;
        if self.is_time_virtual() {
            self.spend(wait);
            return Ok(self.turns.time.latest);
        }
        self.host.console.output.flush().map_err(Cause::Io)?;
        for slept in (0..wait).step_by(LONGEST_NAP as usize) {
            if self.host.options.interrupt.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
                return Err(Cause::Interrupted.into());
            }
            std::thread::sleep(Duration::from_nanos(LONGEST_NAP.min(wait - slept)));
        }
        self.now()
    }
}
