//! `ilbox bench`
