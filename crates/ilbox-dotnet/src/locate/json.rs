//! JSON as the `dotnet` host reads it: a byte order mark, comments and text after the end are all allowed.

use std::io::{BufReader, ErrorKind};
use std::path::Path;

use json_comments::CommentSettings;
use serde::de::DeserializeOwned;

use super::files;

const MAX_BYTES: usize = 64 << 20;

/// An absent file gives the default. An error names the file and the cause.
pub(super) fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T, String> {
    let bytes = match files::read(path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(T::default()),
        Err(error) => return Err(format!("{} cannot be read: {error}", path.display())),
    };
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
    let text = BufReader::new(CommentSettings::c_style().strip_comments(text));
    T::deserialize(&mut serde_json::Deserializer::from_reader(text))
        .map_err(|error| format!("{} is damaged: {error}", path.display()))
}
