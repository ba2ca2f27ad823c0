//! Programs that are built from their source.
