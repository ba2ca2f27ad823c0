//! `ilbox diff`, and baselines.

mod baselines;
mod benchmarks;
mod command;
mod lines;
mod markdown;
mod saved;
mod support;
