//! `ilbox explore`
