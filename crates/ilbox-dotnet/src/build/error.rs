//! Why source did not become a program.

use std::io;
use std::path::PathBuf;

use super::cache::VARIABLE;
use crate::NoRuntime;
use crate::locate::listed;

/// Why source did not become a program. A path is as the user wrote it.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum BuildError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} is not a .cs file, a project or a project's folder", .0.display())]
    NotSource(PathBuf),
    #[error("{} is a solution. Name the one of its projects that is the program.", .0.display())]
    Solution(PathBuf),
    #[error("the folder {} has no project (.csproj, .fsproj or .vbproj). {}", folder.display(), offer(near))]
    NoProject { folder: PathBuf, near: Vec<PathBuf> },
    #[error("the folder {} has several projects: {}. Name one.", folder.display(), listed(names))]
    SeveralProjects { folder: PathBuf, names: Vec<String> },
    #[error("the SDK cannot build in {}, since the path {why}", path.display())]
    UnusablePath { path: PathBuf, why: String },
    #[error("building from source needs the .NET 10 SDK.\n{0}")]
    NoDotnet(#[from] NoRuntime),
    #[error(
        "building from source needs the .NET SDK, and {} has only the runtime. Install the .NET 10 SDK from \
        https://dot.net, or set DOTNET_ROOT to the folder that holds it.",
        .0.display()
    )]
    NoSdk(PathBuf),
    #[error("cannot start {}: {cause}", host.display())]
    NotStarted { host: PathBuf, cause: io::Error },
    #[error("there is no home folder to keep builds in. Set {VARIABLE} to a folder for them.")]
    NoCache,
    #[error("cannot keep builds in {}: {cause}. Set {VARIABLE} to another folder.", folder.display())]
    Cache { folder: PathBuf, cause: io::Error },
    #[error("{} did not build:\n{}", path.display(), errors.join("\n"))]
    Failed { path: PathBuf, errors: Vec<String> },
    #[error("building {} made no assembly", .0.display())]
    NoAssembly(PathBuf),
}

fn offer(near: &[PathBuf]) -> String {
    match near {
        [] => "Name a project, a .cs file, IL text or an assembly.".into(),
        _ => format!(
            "Name the program, such as {}.",
            crate::locate::joined(near.iter().map(|it| it.display()), "or")
        ),
    }
}
