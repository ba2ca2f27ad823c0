//! A compiled assembly and its PDB to a module.
