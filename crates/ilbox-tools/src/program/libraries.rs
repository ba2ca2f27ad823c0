//! The two class libraries that a program can run on, each with the assemblies that it has led to there.

use std::path::Path;
use std::sync::OnceLock;

use ilbox_dotnet::{Assemblies, Installation, Opened};

use crate::{Error, ErrorKind};

/// A program's clones and runs share it, so each assembly is opened once.
#[derive(Debug)]
pub(crate) struct Libraries {
    pub built_in: Assemblies,
    dotnet: OnceLock<Assemblies>,
}

impl Libraries {
    pub fn new(program: Option<&Path>) -> Self {
        Self { built_in: Assemblies::beside(program), dotnet: OnceLock::new() }
    }

    /// Finds the installed .NET when it is first asked for. A failure is not remembered.
    pub fn dotnet(&self) -> Result<&Assemblies, Error> {
        if let Some(known) = self.dotnet.get() {
            return Ok(known);
        }
        let installation = Installation::find().map_err(|error| error.to_string());
        let assemblies = installation.and_then(|it| Assemblies::on_dotnet(self.built_in.program(), it));
        let assemblies = assemblies.map_err(|why| Error::new(ErrorKind::Refused, why))?;
        Ok(self.dotnet.get_or_init(|| assemblies))
    }

    /// What has been opened so far, for either.
    pub fn opened(&self) -> impl Iterator<Item = Opened> {
        [Some(&self.built_in), self.dotnet.get()].into_iter().flatten().flat_map(Assemblies::opened)
    }
}
