//! Keeps from a profile's observer and console all that happens outside the calls that it is of.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::ops::ControlFlow;

use ilbox_heap::{CollectionEvent, Detail};
use ilbox_vm::{Console, Inspector, Observer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    Unwatched,
    Call,
    /// The last call has returned.
    End,
}

pub(super) struct Gated<'a, T>(pub T, pub &'a Cell<Moment>);

/// Two VMs write to it in turn.
type Stream<'a, 'io> = Gated<'a, &'a RefCell<&'io mut dyn Write>>;

pub(super) fn console_of<'a>(
    (input, [output, errors]): &'a mut (io::Empty, [Stream<'_, '_>; 2]),
) -> Console<'a> {
    Console { input, output, errors }
}

impl Write for Stream<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.get() == Moment::Call { self.0.borrow_mut().write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }
}

impl Observer for Gated<'_, &mut dyn Observer> {
    fn detail(&self) -> Detail {
        self.0.detail()
    }

    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        if self.1.get() == Moment::Call {
            self.0.during_collection(event);
        }
    }

    fn after_collection(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        if self.1.get() == Moment::Call {
            self.0.after_collection(program)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn at_return(&mut self, program: &mut Inspector<'_, '_>) {
        if self.1.get() == Moment::End {
            self.0.at_return(program);
        }
    }
}
