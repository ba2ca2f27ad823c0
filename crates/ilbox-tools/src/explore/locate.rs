//! Finds the step at which a window opens, by running the program up to there.

use std::io::{self, BufRead};
use std::ops::{ControlFlow, RangeInclusive};

use ilbox_heap::Generation;
use ilbox_vm::{Console, Inspector, Observer};

use super::{Selection, Window};
use crate::text::counted;
use crate::trace::recorder::{is_called, no_such_method};
use crate::{Error, ErrorKind, Loaded, Options};

/// On the way to a collection, the program pauses only once in so many steps.
const STRIDE: u64 = 32;

struct Scout<'a> {
    window: &'a Window,
    /// The number of the step at the latest pause, and at the next.
    step: u64,
    next_step: u64,
}

impl Observer for Scout<'_> {
    fn before_instruction(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<(), u64> {
        self.step = self.next_step;
        let mut stride = STRIDE;
        if let Window::Method(name) = self.window {
            let position = program.position(program.depth().wrapping_sub(1));
            if position.is_some_and(|(method, _)| is_called(program.types(), method, name)) {
                return ControlFlow::Break(());
            }
            stride = 1;
        }
        self.next_step += stride;
        ControlFlow::Continue(stride - 1)
    }

    fn after_collection(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        match *self.window {
            Window::Collection(number) if program.heap().collection_count(Generation::Gen0) >= number => {
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        }
    }
}

pub(super) fn window(
    program: &Loaded,
    options: &Options,
    selection: &Selection,
    input: &mut dyn BufRead,
) -> Result<RangeInclusive<u64>, Error> {
    if let Window::Steps(steps) = &selection.window {
        return Ok(steps.clone());
    }
    let mut scout = Scout { window: &selection.window, step: 1, next_step: 1 };
    let console = Console { input, output: &mut io::sink(), errors: &mut io::sink() };
    let ended = program.run_main(options.for_stepping(selection.library), console, &mut scout)?;
    if ended.is_cut_short {
        return Ok(scout.step..=u64::MAX);
    }
    ended.outcome?;
    if let Window::Method(name) = &selection.window {
        return Err(no_such_method(&program.module, name, selection.library));
    }
    let count = counted(ended.statistics.collections[0], "collection", "collections");
    Err(Error::new(ErrorKind::Refused, format!("there is no such collection: the run has {count}")))
}
