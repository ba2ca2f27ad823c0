//! Tests the type system from IL text.

mod casts;
mod dispatch;
mod dotnet;
mod fixture;
mod layout;
mod limits;
mod loading;
mod resolution;
