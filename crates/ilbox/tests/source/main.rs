//! Programs that are built from their source.
#![cfg(unix)]

mod builds;
mod changes;
mod refusals;
mod workplace;
