//! Where a command writes a result.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::identity::{Identity, link_target};
use crate::{signals, terminal};

/// A file, or standard output for `-`.
#[derive(Clone)]
pub struct Destination(PathBuf);

impl From<std::ffi::OsString> for Destination {
    fn from(path: std::ffi::OsString) -> Self {
        Self(path.into())
    }
}

/// A dependency or a PDB can have any name, so each is known by how it starts.
const PDB_STARTS: [&[u8]; 2] = [b"BSJB", b"Microsoft C/C++"];
const ASSEMBLY_START: &[u8] = b"MZ";

impl Destination {
    pub fn is_standard_output(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    /// Refuses to write a result over the program or a PDB, or two results to one place.
    pub fn check_all<'a>(
        all: impl IntoIterator<Item = &'a Self>,
        program: Option<Identity>,
    ) -> io::Result<()> {
        let mut taken: Vec<(&Self, Option<Identity>)> = Vec::new();
        let streams = [Identity::of_stream(io::stdout()), Identity::of_stream(io::stderr())];
        for destination in all {
            let identity = match destination.is_standard_output() {
                true => Identity::of_stream(io::stdout()),
                false => Identity::of_path(&destination.0),
            };
            let is = |other: &Option<Identity>| identity.is_some() && identity == *other;
            let clashes = |(other, its_identity): &(&Self, _)| {
                is(its_identity) || destination.is_standard_output() && other.is_standard_output()
            };
            let is_replaced = !destination.is_standard_output() && destination.0.is_file();
            let fault = if is(&program) {
                "it is the program itself"
            } else if is_replaced && destination.starts_with(&PDB_STARTS) {
                "it is a PDB"
            } else if is_replaced && destination.starts_with(&[ASSEMBLY_START]) {
                "it is an assembly"
            } else if taken.iter().any(clashes)
                || is_replaced && !destination.names_a_descriptor() && streams.iter().any(is)
            {
                "two results would go there"
            } else {
                taken.push((destination, identity));
                continue;
            };
            return Err(destination.failure(io::Error::new(io::ErrorKind::InvalidInput, fault)));
        }
        Ok(())
    }

    /// Refuses to write a result over one of these files, for this reason.
    pub fn check_against<'a>(
        all: impl IntoIterator<Item = &'a Self>,
        kept: &[PathBuf],
        reason: &str,
    ) -> io::Result<()> {
        let kept: Vec<_> = kept.iter().filter_map(|path| Identity::of_path(path)).collect();
        let is_kept = |it: &&Self| Identity::of_path(&it.0).is_some_and(|own| kept.contains(&own));
        let fault = || io::Error::new(io::ErrorKind::InvalidInput, reason);
        let mut files = all.into_iter().filter(|it| !it.is_standard_output());
        files.find(is_kept).map_or(Ok(()), |destination| Err(destination.failure(fault())))
    }

    fn starts_with(&self, marks: &[&[u8]]) -> bool {
        let mut start = Vec::new();
        let _ = File::open(&self.0).and_then(|file| file.take(16).read_to_end(&mut start));
        marks.iter().any(|mark| start.starts_with(mark))
    }

    /// Such as `/dev/stdout`, which is a stream even if a shell has sent it to a file.
    fn names_a_descriptor(&self) -> bool {
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|it| self.0.starts_with(it))
    }

    /// Writes the whole text, or leaves an earlier file as it was.
    pub fn write(&self, text: &str) -> io::Result<()> {
        self.write_with(|out| out.write_all(text.as_bytes()))
    }

    /// The same for bytes, or for what is too large to hold at once.
    pub fn write_with(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let names = |stream: Option<Identity>| {
            self.names_a_descriptor() && stream.is_some() && stream == Identity::of_path(&self.0)
        };
        if self.is_standard_output() || names(Identity::of_stream(io::stdout())) {
            let mut output = terminal::output();
            return write(&mut output).and_then(|()| output.flush());
        }
        let written = match fs::metadata(&self.0) {
            _ if names(Identity::of_stream(io::stderr())) => write(&mut io::stderr()),
            Ok(existing) if existing.is_file() && !self.names_a_descriptor() => {
                replace(&self.0, write, Some(existing.permissions()))
            }
            // A device or a pipe is written to as it is.
            Ok(_) => File::options().append(true).open(&self.0).and_then(|mut it| write(&mut it)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => replace(&self.0, write, None),
            Err(error) => Err(error),
        };
        written.map_err(|error| self.failure(error))
    }

    pub fn failure(&self, error: io::Error) -> io::Error {
        let name = self.0.to_string_lossy();
        io::Error::new(error.kind(), format!("cannot write {}: {error}", ilbox_tools::text::printable(&name)))
    }
}

/// Writes a draft beside the file, and renames it. A link stays a link.
fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    permissions: Option<fs::Permissions>,
) -> io::Result<()> {
    let path = link_target(path);
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    signals::uninterrupted(|| {
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        write(draft.as_file_mut())?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.persist(&path).map(drop).map_err(|error| error.error)
    })
}
