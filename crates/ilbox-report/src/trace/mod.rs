//! `ilbox trace`
