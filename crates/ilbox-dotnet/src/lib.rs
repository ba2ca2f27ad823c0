//! The assemblies that a program refers to, and among them the class library of an installed .NET 10.
#![deny(unsafe_code)]

pub mod system;
