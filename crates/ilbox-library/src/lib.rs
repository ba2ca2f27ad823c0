//! The class library of ilbox.
