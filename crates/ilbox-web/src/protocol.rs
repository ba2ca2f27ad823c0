//! What the page asks, and what it is told.

use serde::{Deserialize, Serialize};

use crate::settings::Settings;

/// One job on one program.
#[derive(Deserialize)]
pub struct Request {
    /// What messages call the program's file.
    pub(crate) name: String,
    #[serde(flatten)]
    pub(crate) job: Job,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "snake_case")]
pub(crate) enum Job {
    Describe,
    Open,
    Check,
    Run { settings: Settings },
    Layout { type_name: String },
    Explore { settings: Settings },
}

/// A job ends with one reply of its own kind or with a failure. Before that, a run sends what the program writes.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named for its job, and `page/protocol.d.ts` tells of the fields")]
pub enum Reply {
    Output { text: String, stream: Stream },
    Described { opcodes: Vec<&'static str>, collectors: Vec<&'static str> },
    Opened { text: String, is_assembly: bool },
    Checked { problems: Vec<Problem> },
    Ran(Box<Ran>),
    Drawn { layout: String },
    Explored { html: String },
    Failed { message: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stream {
    Out,
    Error,
    /// The playground's own words, where output is left out.
    Gap,
}

#[derive(Debug, Serialize)]
pub struct Problem {
    pub message: String,
    pub is_warning: bool,
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

#[derive(Debug, Serialize)]
pub struct Ran {
    pub exit_code: i32,
    pub failure: Option<String>,
    pub notes: Vec<String>,
    pub all: Cost,
    pub boxes: Cost,
    pub collections: u64,
    pub statistics: String,
    pub gc_log: String,
    pub profile: Tables,
    pub lines: Vec<(String, u32, Cost)>,
    pub own_layouts: String,
    pub library_layouts: String,
}

#[derive(Debug, Serialize)]
pub struct Cost {
    pub objects: u64,
    pub bytes: u64,
}

#[derive(Debug, Serialize)]
pub struct Tables {
    pub line: String,
    pub method: String,
    pub r#type: String,
    pub site: String,
}
