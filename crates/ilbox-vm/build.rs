//! Sets `cfg(has_jit)` if the feature is on and Cranelift has a back end for the target.

use std::env;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_jit)");
    println!("cargo::rerun-if-changed=build.rs");
    let has_back_end =
        matches!(env::var("CARGO_CFG_TARGET_ARCH").as_deref(), Ok("x86_64" | "aarch64" | "riscv64"));
    if has_back_end && env::var_os("CARGO_FEATURE_JIT").is_some() {
        println!("cargo::rustc-cfg=has_jit");
    }
}
