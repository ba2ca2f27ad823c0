//! The jobs that serve the editor, and run nothing.

use ilbox::{Collector, Diagnostic, Error, Program};
use ilbox_il::Opcode;

use crate::protocol::Problem;
use crate::{Failure, Reply};

pub(crate) fn describe() -> Reply {
    Reply::Described {
        opcodes: Opcode::all().map(Opcode::name).collect(),
        collectors: Collector::BUILT_IN.iter().map(|collector| collector.name()).collect(),
    }
}

/// What the editor shows for a file: its text, mistakes and all, or an assembly's IL.
pub(crate) fn open(name: &str, file: &[u8]) -> Result<Reply, Failure> {
    let is_assembly = ilbox_pe::format(file).is_some();
    let text = if is_assembly { Program::read(name, file)?.disassemble() } else { ilbox_asm::decode(file) };
    Ok(Reply::Opened { text, is_assembly })
}

pub(crate) fn check(program: Result<Program, Error>, name: &str) -> Reply {
    let warnings = program.as_ref().map(Program::warnings).unwrap_or_default();
    let error = program.and_then(|program| program.check()).err();
    let faults = error.iter().flat_map(|error| &error.diagnostics);
    let mut problems: Vec<_> = faults.chain(&warnings).map(|it| problem(it, name)).collect();
    let unplaced = error.map(|error| error.message).filter(|message| !message.is_empty());
    problems.extend(unplaced.map(|message| Problem {
        message,
        is_warning: false,
        line: 0,
        column: 0,
        length: 0,
    }));
    Reply::Checked { problems }
}

fn problem(diagnostic: &Diagnostic, name: &str) -> Problem {
    let Diagnostic { is_warning, is_unreachable, line, column, length, .. } = *diagnostic;
    let is_warning = is_warning || is_unreachable;
    let unreachable = is_unreachable.then(|| "the entry point cannot reach this".to_owned());
    let method = diagnostic.method.as_ref().map(|method| format!("in {method}"));
    let parts = [Some(&diagnostic.message), method.as_ref(), unreachable.as_ref(), diagnostic.help.as_ref()];
    let message = parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join("\n");
    // `.line` can put a fault in a file that the editor does not show.
    Problem { message, is_warning, line: if diagnostic.file == name { line } else { 0 }, column, length }
}
