//! The host: all that lies outside the program. That is its options, its console, and whoever is watching.

mod console;
mod held;
mod inspect;
mod lookups;
mod names;
mod views;

use std::cell::Cell;
use std::ops::ControlFlow;

use ilbox_dotnet::system::System;
use ilbox_heap::{CollectionEvent, Detail, Mutator, Roots};

use crate::Options;
use crate::fault::{Fault, Faulty};
use crate::library::LibraryState;

pub use console::Console;
pub use held::Held;
pub use inspect::Inspector;
pub use views::{BlockView, FrameView, Holder, ObjectView, RootView, ValueView};

pub struct Host<'io> {
    pub options: Options,
    pub console: Console<'io>,
    pub library: LibraryState,
    /// The operating system, once .NET's own library has called it.
    system: Option<System>,
    pub observer: Option<&'io mut dyn Observer>,
    /// How many instructions the observer has asked not to be shown.
    pub unobserved: u64,
    pub recently_found: lookups::RecentlyFound,
    /// A count of collections, and how many bytes of the objects born after them the observer has been shown.
    shown_new_bytes: Cell<(u64, u64)>,
    /// The system had too little memory to measure every lifetime.
    pub has_lost_lifetimes: bool,
    /// How often the program has been told that the heap has no room.
    pub refusals: u64,
}

impl<'io> Host<'io> {
    pub fn new(options: Options, console: Console<'io>) -> Self {
        Self {
            options,
            console,
            library: LibraryState::default(),
            system: None,
            observer: None,
            unobserved: 0,
            recently_found: Default::default(),
            shown_new_bytes: Cell::default(),
            has_lost_lifetimes: false,
            refusals: 0,
        }
    }

    /// Lends the heap what a collection needs: the roots, and a way to tell the observer.
    pub fn with_mutator<T>(&mut self, roots: &mut dyn Roots, work: impl FnOnce(Mutator<'_>) -> T) -> T {
        let observer = &mut self.observer;
        let detail = observer.as_ref().map(|observer| observer.detail()).unwrap_or_default();
        let report =
            &mut |event: CollectionEvent<'_>| observer.iter_mut().for_each(|it| it.during_collection(event));
        work(Mutator { roots, detail, report })
    }

    pub fn system(&mut self) -> Faulty<&mut System> {
        let Self { options, system, .. } = self;
        let folder = options.assemblies.runtime_folder();
        let folder =
            folder.ok_or_else(|| Fault::invalid("only .NET's own class library may call the system"))?;
        Ok(system.get_or_insert_with(|| System::new(folder, options.journal.clone())))
    }

    /// Gives back a number that differs from run to run, or what the run that this one replays had in its place.
    pub fn repeat(&mut self, name: &'static str, number: i64) -> Faulty<i64> {
        Ok(self.system()?.repeat(name, number)?)
    }
}

/// The one way to watch a run. It is shown the moments that it cares about, and `Break` ends the run with
/// [`Cause::Observer`](crate::Cause::Observer).
pub trait Observer {
    /// What [`Self::during_collection`] is to hear of the next collection, besides its start and its end.
    fn detail(&self) -> Detail {
        Detail::default()
    }

    /// At each step of a collection, when the heap cannot be looked at. The lives that have ended since the last one
    /// come here too, when the run ends.
    fn during_collection(&mut self, _event: CollectionEvent<'_>) {}

    /// Before an IL instruction, if the code was lowered with `observe`. `Continue` says how many
    /// instructions to let pass before the next call.
    fn before_instruction(&mut self, _program: &mut Inspector<'_, '_>) -> ControlFlow<(), u64> {
        ControlFlow::Continue(u64::MAX)
    }

    /// Before every collection, if the code was lowered with `observe`. Now and then none follows, or two do.
    fn before_collection(&mut self, _program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// After a collection. If an allocation started it, the new object exists and is still all zeros. Only under
    /// `observe` is one shown that has failed to make room.
    fn after_collection(&mut self, _program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// As the first method returns, while its variables are still roots, or else when the last foreground thread has
    /// ended. Also at `Environment.Exit`, at a deadlock, and when an exception goes unhandled.
    fn at_return(&mut self, _program: &mut Inspector<'_, '_>) {}
}
