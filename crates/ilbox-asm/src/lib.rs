//! ILAsm text to a module and back, for ilbox.
