//! The IL verifier and bytecode compiler of ilbox.
