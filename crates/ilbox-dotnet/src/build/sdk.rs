//! Runs `dotnet build`.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::BuildError;
use super::cache::Slot;
use super::log::Log;
use super::source::{Source, is_project};
use crate::Installation;
use crate::locate::entries;

const PROPS: &str = include_str!("msbuild/ilbox.props");
const TARGETS: &str = include_str!("msbuild/ilbox.targets");

/// No project can overrule these.
const PROPERTIES: [&str; 24] = [
    // Lines show, and under the paths that the files really have.
    "DebugType=portable",
    "DebugSymbols=true",
    "DeterministicSourcePaths=false",
    "PathMap=",
    // ilbox runs IL, and the tools that make anything else come from a feed.
    "PublishAot=false",
    "PublishReadyToRun=false",
    "PublishSingleFile=false",
    "PublishTrimmed=false",
    "SelfContained=false",
    "UseAppHost=false",
    "RuntimeIdentifier=",
    "RuntimeIdentifiers=",
    "EnableAotAnalyzer=false",
    "EnableSingleFileAnalyzer=false",
    "EnableTrimAnalyzer=false",
    "_RequiresILLinkPack=false",
    // A lock file lists what those settings leave out.
    "RestoreLockedMode=false",
    "NuGetAudit=false",
    // A commit changes no program.
    "EnableSourceControlManagerQueries=false",
    // Nothing is written beside the source.
    "GeneratePackageOnBuild=false",
    "ErrorLog=",
    // Folders are as `ilbox.targets` names them.
    "AppendTargetFrameworkToOutputPath=false",
    "AppendRuntimeIdentifierToOutputPath=false",
    "GenerateProjectSpecificOutputFolder=false",
];

const VARIABLES: [(&str, &str); 11] = [
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1"),
    // What the SDK does on its first use.
    ("DOTNET_NOLOGO", "1"),
    ("DOTNET_GENERATE_ASPNET_CERTIFICATE", "0"),
    ("DOTNET_ADD_GLOBAL_TOOLS_TO_PATH", "0"),
    ("DOTNET_CLI_USE_MSBUILD_SERVER", "0"),
    ("MSBUILDDISABLENODEREUSE", "1"),
    // The log is as `log.rs` reads it.
    ("DOTNET_CLI_UI_LANGUAGE", "en-US"),
    ("DOTNET_CLI_FORCE_UTF8_ENCODING", "1"),
    ("MSBUILDTERMINALLOGGER", "off"),
    ("MSBUILDLOGIMPORTS", "1"),
];

/// A build that runs ilbox sets these, for an SDK that may be another.
const INHERITED: [&str; 4] =
    ["MSBuildSDKsPath", "MSBuildExtensionsPath", "MSBUILD_EXE_PATH", "DOTNET_HOST_PATH"];

/// What a build says when a project is not there for the framework that another asks of it.
const UNSUITED_FRAMEWORK: [&str; 3] = ["error NU1201", "error NETSDK1005", "It cannot be referenced by"];

const SEMICOLON: &str =
    "The path has a semicolon, which NuGet takes for the end of it. Try renaming the folder.";

pub(super) struct Sdk {
    root: PathBuf,
    versions: Vec<String>,
}

/// What only a failed build can tell.
#[derive(Clone, Copy, Default)]
struct Attempt {
    is_library: bool,
    /// A referenced project is restored for all of its frameworks, since its newest does not suit.
    keeps_frameworks: bool,
    lacks_icu: bool,
}

impl Sdk {
    /// The one beside the runtime that programs run on. `dotnet` chooses among its versions.
    pub fn find() -> Result<Self, BuildError> {
        let root = Installation::find()?.root().to_owned();
        let is_whole = |version: &String| root.join("sdk").join(version).join("dotnet.dll").is_file();
        let versions = entries(&root.join("sdk")).into_iter().filter_map(|name| name.into_string().ok());
        let versions: Vec<_> = versions.filter(is_whole).collect();
        if versions.is_empty() { Err(BuildError::NoSdk(root)) } else { Ok(Self { root, versions }) }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// All that decides what a build makes, but for the source.
    pub fn identity(&self) -> String {
        let (root, versions, own) = (&self.root, &self.versions, env!("CARGO_PKG_VERSION"));
        format!("{own} {root:?} {versions:?} {PROPERTIES:?} {PROPS} {TARGETS}")
    }

    pub fn build(&self, source: &Source, slot: &Slot, cache: &Path) -> Result<Log, BuildError> {
        let mut attempt = Attempt { is_library: source.seems_a_library(), ..Attempt::default() };
        let mut may_change_kind = !is_project(&source.file);
        loop {
            let errors = match self.attempt(attempt, source, slot, cache)? {
                Ok(log) => return Ok(log),
                Err(errors) => errors,
            };
            let says = |words: &str| errors.iter().any(|error| error.contains(words));
            // "Top-level statements must be in an executable", and "no Main".
            let wrong_kind = if attempt.is_library { "error CS8805" } else { "error CS5001" };
            if may_change_kind && says(wrong_kind) {
                (attempt.is_library, may_change_kind) = (!attempt.is_library, false);
            } else if !attempt.keeps_frameworks && UNSUITED_FRAMEWORK.into_iter().any(says) {
                attempt.keeps_frameworks = true;
            } else if !attempt.lacks_icu && says("valid ICU package") {
                attempt.lacks_icu = true;
            } else {
                let is_split = source.file.to_string_lossy().contains(';') && says("NuGet.targets");
                let errors = errors.into_iter().chain(is_split.then(|| SEMICOLON.into())).collect();
                return Err(BuildError::Failed { path: source.given.clone(), errors });
            }
        }
    }

    /// The log of a build that succeeds, or the errors of one that does not.
    fn attempt(
        &self,
        attempt: Attempt,
        source: &Source,
        slot: &Slot,
        cache: &Path,
    ) -> Result<Result<Log, Vec<String>>, BuildError> {
        let in_cache = |cause| BuildError::Cache { folder: cache.into(), cause };
        let output = slot.work().join("output.log");
        let mut command = self.command(attempt, source, slot, cache);
        let mut prepare = || -> io::Result<()> {
            slot.clear_work();
            fs::create_dir(slot.work())?;
            fs::write(slot.work().join("ilbox.props"), PROPS)?;
            fs::write(slot.work().join("ilbox.targets"), TARGETS)?;
            // A pipe would be waited on for as long as anything that the build has started lives.
            let file = File::create(&output)?;
            command.stdin(slot.held_input()?).stdout(file.try_clone()?).stderr(file);
            Ok(())
        };
        prepare().map_err(in_cache)?;
        let status = command.status();
        let status =
            status.map_err(|cause| BuildError::NotStarted { host: command.get_program().into(), cause })?;
        let output = fs::read(output).map_err(in_cache)?;
        let output = String::from_utf8_lossy(&output);
        let log = Log::parse(&output);
        Ok(if status.success() { Ok(log) } else { Err(log.explain(&output, status)) })
    }

    fn command(&self, attempt: Attempt, source: &Source, slot: &Slot, cache: &Path) -> Command {
        let mut command = Command::new(self.root.join(format!("dotnet{EXE_SUFFIX}")));
        // `global.json` is looked for from the current folder.
        command.current_dir(&source.folder).arg("build").arg(&source.file);
        command.args(["--configuration", "Release", "--verbosity", "detailed", "--disable-build-servers"]);
        command.args(PROPERTIES.map(|property| format!("-p:{property}"))).envs(VARIABLES);
        for name in INHERITED {
            command.env_remove(name);
        }
        // The SDK adds to the first of these, which it could not do to a property on the command line.
        let paths = [
            ("CustomAfterDirectoryBuildProps", &*slot.work().join("ilbox.props")),
            ("IlboxSource", &source.file),
            ("IlboxWork", &slot.work()),
            ("IlboxOutput", &slot.output()),
            ("IlboxCache", cache),
        ]
        .map(|(name, path)| (name, escaped(path)));
        command.envs(paths).env("IlboxIsLibrary", attempt.is_library.to_string());
        command.env("IlboxKeepsFrameworks", attempt.keeps_frameworks.to_string());
        if attempt.lacks_icu {
            command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
            command.env("DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY", "0");
        }
        command
    }
}

/// As the value of a property.
fn escaped(path: &Path) -> String {
    let escape = |c: char| if "%$@;'()".contains(c) { format!("%{:02X}", u32::from(c)) } else { c.into() };
    path.to_string_lossy().chars().map(escape).collect()
}
