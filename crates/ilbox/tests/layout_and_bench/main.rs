//! `ilbox layout` and `ilbox bench`, through the API and the command.

mod bench;
mod benchmarkdotnet;
mod blocks;
mod layout;
mod one_call;

use snapbox::cmd::Command;

/// The command, at the root of the repository.
fn ilbox(arguments: &str) -> Command {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    Command::new(env!("CARGO_BIN_EXE_ilbox")).current_dir(root).args(arguments.split(' '))
}

fn json_of(command: Command) -> serde_json::Value {
    serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap()
}
