//! `ilbox diff`, and baselines.
