//! `ilbox profile`
