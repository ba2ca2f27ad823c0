//! A program's `.deps.json`: which file of which package holds each assembly.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::platform::runtime_identifiers;
use super::{files, json};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    runtime_target: Option<TargetName>,
    /// By target, and then by library.
    targets: BTreeMap<String, BTreeMap<String, Contents>>,
    libraries: HashMap<String, Library>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum TargetName {
    Bare(String),
    Named { name: String },
}

/// A library's assets, by their paths in its package.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Contents {
    runtime: BTreeMap<String, Properties>,
    runtime_targets: BTreeMap<String, Properties>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Properties {
    assembly_version: Option<String>,
    local_path: Option<String>,
    rid: Option<String>,
    asset_type: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Library {
    #[serde(rename = "type")]
    kind: String,
    path: Option<String>,
}

/// An assembly that the program brings. Its paths stay inside whatever they are joined to.
#[derive(Debug)]
pub(super) struct Asset {
    pub version: Option<[u16; 4]>,
    /// From the program's folder.
    pub local: PathBuf,
    /// From a folder of packages.
    pub packaged: Option<PathBuf>,
}

/// Assemblies go by their names in lower case.
#[derive(Debug, Default)]
pub(super) struct Dependencies {
    pub assets: HashMap<String, Asset>,
    /// Those that a self-contained program has copied from the runtime.
    pub of_runtime: HashSet<String>,
}

impl Dependencies {
    /// A program without the file has none.
    pub fn of(program: &Path) -> Result<Self, String> {
        let path = program.with_extension("deps.json");
        let file: File = json::read(&path)?;
        let target = match &file.runtime_target {
            Some(TargetName::Bare(name) | TargetName::Named { name }) => {
                let absent = || format!("{} is damaged: it lacks its target, {name}", path.display());
                Some(file.targets.get(name).ok_or_else(absent)?)
            }
            None => file.targets.values().next(),
        };
        let (mut dependencies, identifiers) = (Self::default(), runtime_identifiers());
        for (name, contents) in target.into_iter().flatten() {
            let library = file.libraries.get(name);
            for (path, properties) in contents.assets(&identifiers) {
                let Some(assembly) = assembly_name(path) else { continue };
                if library.is_some_and(|library| library.kind == "runtimepack") {
                    dependencies.of_runtime.insert(assembly);
                } else if let Some(asset) = Asset::new(path, properties, package_folder(name, library))
                    && dependencies.assets.get(&assembly).is_none_or(|other| other.version < asset.version)
                {
                    dependencies.assets.insert(assembly, asset);
                }
            }
        }
        Ok(dependencies)
    }
}

impl Contents {
    /// The assets for the best runtime identifier that has any replace all of the portable ones.
    fn assets(&self, identifiers: &[String]) -> Vec<(&String, &Properties)> {
        let specific = |identifier| -> Vec<_> {
            let suits = |it: &Properties| {
                it.rid.as_ref() == Some(identifier) && it.asset_type.as_deref() == Some("runtime")
            };
            self.runtime_targets.iter().filter(|(_, properties)| suits(properties)).collect()
        };
        let best = identifiers.iter().map(specific).find(|assets| !assets.is_empty());
        best.unwrap_or_else(|| self.runtime.iter().collect())
    }
}

impl Asset {
    fn new(path: &str, properties: &Properties, package: Option<PathBuf>) -> Option<Self> {
        // A build copies portable assets straight into the program's folder, and keeps the paths of the others.
        let copied = if properties.rid.is_some() { path } else { files::file_name(path) };
        Some(Self {
            version: properties.assembly_version.as_deref().and_then(version),
            local: files::relative(properties.local_path.as_deref().unwrap_or(copied))?,
            packaged: package.zip(files::relative(path)).map(|(package, path)| package.join(path)),
        })
    }
}

/// `name` is as in `Sprache/2.3.1`.
fn package_folder(name: &str, library: Option<&Library>) -> Option<PathBuf> {
    let package = library.filter(|library| library.kind == "package")?;
    files::relative(package.path.as_ref().unwrap_or(&name.to_lowercase()))
}

fn assembly_name(path: &str) -> Option<String> {
    let file = files::file_name(path).to_lowercase();
    file.strip_suffix(".dll").or(file.strip_suffix(".exe")).map(String::from)
}

fn version(text: &str) -> Option<[u16; 4]> {
    let mut version = [0; 4];
    for (index, part) in text.split('.').enumerate() {
        *version.get_mut(index)? = part.parse().ok()?;
    }
    Some(version)
}
