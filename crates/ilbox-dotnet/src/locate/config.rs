//! A program's `.runtimeconfig.json`: the frameworks that it names, more folders of packages, and its settings.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::json;
use super::platform::architecture;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    runtime_options: Options,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Options {
    tfm: Option<String>,
    framework: Option<Framework>,
    frameworks: Vec<Framework>,
    additional_probing_paths: Option<Paths>,
    config_properties: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Paths {
    One(String),
    Many(Vec<String>),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Framework {
    pub name: String,
    pub version: String,
}

#[derive(Debug, Default)]
pub(super) struct Config {
    pub frameworks: Vec<Framework>,
    pub probing_paths: Vec<PathBuf>,
    /// What `AppContext` starts with. The host makes text of every value.
    pub properties: BTreeMap<String, String>,
    /// Why a file was left out.
    pub faults: Vec<String>,
}

impl Config {
    /// Reads the program's own file, and the one that a build adds for development.
    pub fn of(program: &Path) -> Self {
        let (mut config, mut tfm) = (Self::default(), None);
        for extension in ["runtimeconfig.json", "runtimeconfig.dev.json"] {
            let file = json::read::<File>(&program.with_extension(extension));
            let options = file.map_err(|fault| config.faults.push(fault)).unwrap_or_default().runtime_options;
            config.frameworks.extend(options.framework.into_iter().chain(options.frameworks));
            for (name, value) in options.config_properties {
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                config.properties.entry(name).or_insert(text);
            }
            tfm = tfm.or(options.tfm);
            let paths = match options.additional_probing_paths {
                Some(Paths::One(path)) => vec![path],
                Some(Paths::Many(paths)) => paths,
                None => Vec::new(),
            };
            let tfm = tfm.as_deref().unwrap_or_default();
            let expand =
                |path: &String| path.replacen("|arch|", architecture(), 1).replacen("|tfm|", tfm, 1).into();
            config.probing_paths.extend(paths.iter().map(expand).collect::<Vec<PathBuf>>());
        }
        config
    }
}
