//! What a program allocates, how much, and why it is still alive.
//!
//! A profile counts every object, and only looks on: the program allocates and collects as it does in a
//! plain run.
//!
//! ```
//! use ilbox::profile::Request;
//!
//! let program = ilbox::Program::assemble("
//!     .method static void Main() {
//!         .entrypoint
//!         .locals (object answer)
//!         ldc.i4 42
//!         box int32
//!         stloc answer
//!         ret
//!     }")?;
//! let profile = program.profile(&ilbox::Options::default(), &Request::default()).profile;
//!
//! let site = &profile.sites[0];
//! assert_eq!((site.opcode, &*site.type_name, site.bytes), ("box", "System.Int32", 24));
//! assert_eq!(site.boxing.as_ref().unwrap().cause, "stored in `answer`, a variable of type `object`");
//! # Ok::<(), ilbox::Error>(())
//! ```

pub use ilbox_tools::profile::{
    Amount, Boxing, Budget, Call, Group, Grouping, HeapSnapshot, LibraryPath, Lifetime, Lifetimes, Outcome,
    Pprof, Profile, Profiled, Request, Retention, RootPath, RootRetention, SharedRetention, Site, Stack,
    Step, Tier, TypeRetention, TypeTotal, Why,
};
use ilbox_tools::with_kept_output;

use crate::{Options, Program, Streams};

impl Program {
    /// Profiles the program with no input, and keeps what it writes.
    pub fn profile(&self, options: &Options, request: &Request) -> Profiled {
        with_kept_output(|streams| self.profile_with(options, request, streams), |profiled| &mut profiled.run)
    }

    /// Profiles the program on the caller's streams.
    pub fn profile_with(&self, options: &Options, request: &Request, streams: Streams<'_>) -> Profiled {
        ilbox_tools::profile::run(&self.loaded, options, request, streams)
    }
}
