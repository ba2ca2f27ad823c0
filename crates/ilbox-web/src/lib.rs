//! The playground's VM: ilbox as a WebAssembly module, which answers one [`Request`] with a stream of [`Reply`]s.
//!
//! It is a client of the `ilbox` crate, as the command is, and most of what it replies is the command's own text. The
//! page starts a new instance for each request, so nothing is kept between them, and to stop one is to drop it.
//! `page/protocol.d.ts` declares the same messages. They are private to the page, which is built with its module.

mod console;
#[cfg(target_family = "wasm")]
#[allow(unsafe_code, reason = "the module's imports and its export")]
mod edge;
mod editing;
mod protocol;
mod running;
mod settings;

use ilbox::{Error, Program};

use protocol::Job;
pub use protocol::{Reply, Request};

/// Does what is asked with a program's `file`, which holds IL text or an assembly.
pub fn answer(request: &Request, file: &[u8], send: &dyn Fn(Reply)) {
    send(result(request, file, send).unwrap_or_else(|Failure(message)| Reply::Failed { message }));
}

fn result(request: &Request, file: &[u8], send: &dyn Fn(Reply)) -> Result<Reply, Failure> {
    let program = || Program::read(&request.name, file);
    match &request.job {
        Job::Describe => Ok(editing::describe()),
        Job::Open => editing::open(&request.name, file),
        Job::Check => Ok(editing::check(program(), &request.name)),
        Job::Run { settings } => running::run(&program()?, settings, send),
        Job::Layout { type_name } => running::layout(&program()?, type_name),
        Job::Explore { settings } => running::explore(&program()?, settings),
    }
}

/// Why a job has no result, in words for the user.
struct Failure(String);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error.to_string())
    }
}
