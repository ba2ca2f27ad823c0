//! Sizes the WebAssembly module's memory.

/// That of a native main thread, which the limits on nesting were chosen for.
const STACK_BYTES: u32 = 8 << 20;
/// A runaway program is refused well before a laptop starts to swap.
const MEMORY_BYTES: u32 = 1 << 30;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-cdylib=-zstack-size={STACK_BYTES}");
        println!("cargo::rustc-link-arg-cdylib=--max-memory={MEMORY_BYTES}");
    }
}
