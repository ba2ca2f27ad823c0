//! Cuts the generated IL into a sorted table of types, so that nothing is searched at start-up.

use std::{env, error::Error, fs, path::Path};

const LIBRARY: &str = "generated/library.il";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIBRARY}");
    let library = fs::read_to_string(LIBRARY)?;
    let sections = library.split("\n// type ").skip(1).filter_map(|section| section.split_once('\n'));
    let mut types: Vec<_> = sections.map(|(path, text)| (path.trim_end(), text)).collect();
    types.sort_unstable();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("types.rs"), format!("&{types:?}"))?;
    Ok(())
}
