//! `ilbox layout`
