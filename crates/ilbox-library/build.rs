//! Cuts the generated IL into a sorted table of types, so that nothing is searched at start-up.

use std::{env, error::Error, fs, path::PathBuf};

const LIBRARY: &str = "generated/library.il";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIBRARY}");
    let library = fs::read_to_string(LIBRARY)?;
    let sections = library.split("\n// type ").skip(1).filter_map(|section| section.split_once('\n'));
    let mut types: Vec<_> = sections.map(|(path, text)| (path.trim_end(), text)).collect();
    types.sort_unstable();

    // The paths lie together, ahead of the texts, so that a search touches few pages of the executable.
    let mut packed = String::new();
    let mut pack = |text: &str| {
        let start = packed.len();
        packed.push_str(text);
        start..packed.len()
    };
    let paths: Vec<_> = types.iter().map(|(path, _)| pack(path)).collect();
    let places: Vec<_> = paths.into_iter().zip(types.iter().map(|(_, text)| pack(text))).collect();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("packed.txt"), packed)?;
    fs::write(out.join("types.rs"), format!("&{places:?}"))?;
    Ok(())
}
