//! The interpreter of ilbox.
