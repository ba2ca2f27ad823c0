//! Bytecode as text, for `ilbox dis --bytecode`.

use std::fmt::Write;

use ilbox_types::TypeSystem;

use crate::{Code, JOINS, Op, Root, Symbols};

/// Lists a method's frame and ops, each group under the text that `instruction_text` gives for its IL.
/// A `+` marks an op that is joined to the one before it.
pub fn listing(
    code: &Code,
    types: &TypeSystem,
    symbols: &Symbols,
    instruction_text: &dyn Fn(u32) -> String,
) -> String {
    let mut text = format!("{}: {} slots\n", types.method_name(code.method), code.frame_slots);
    for variable in code.arguments.iter().chain(&code.locals) {
        let (ty, name) = (types.type_name(variable.ty), variable.name.as_deref().unwrap_or_default());
        let _ = writeln!(text, "{}", format!("    {:?} = {ty} {name}", variable.slot).trim_end());
    }
    let (mut previous, mut dispatch_end) = (None, 0);
    for ((op, &origin), index) in code.ops.iter().zip(&code.origins).zip(0..) {
        if previous.replace(origin) != Some(origin) {
            let _ = writeln!(text, "  // {}", instruction_text(origin));
        }
        let mark = if index < dispatch_end { '+' } else { ' ' };
        if index >= dispatch_end {
            dispatch_end = index + code.join_at(index).map_or(1, |row| JOINS[row].len() as u32);
        }
        let _ = write!(text, "  {index:4} {mark} {}", op_text(op));
        if let Some(subject) = subject(op, types, symbols) {
            let _ = write!(text, "  ({subject})");
        }
        let roots = code.temporary_roots(index);
        if !roots.is_empty() {
            let _ =
                write!(text, "  roots {:?}", roots.iter().map(|root: &Root| root.slot).collect::<Vec<_>>());
        }
        text.push('\n');
    }
    text
}

/// The op's name and its innermost operands, as in `Add32 dst=r2 a=r0 b=r1`.
fn op_text(op: &Op) -> String {
    let debug = if let Op::Block(op) = op { format!("Block{op:?}") } else { format!("{op:?}") };
    let mut words = debug.split(|c: char| "(){}, ".contains(c)).filter(|word| !word.is_empty()).peekable();
    let mut text = words.next().unwrap_or_default().to_owned();
    let mut label = None;
    while let Some(word) = words.next() {
        if let Some(name) = word.strip_suffix(':') {
            label = Some(name);
            continue;
        }
        let is_group = matches!(label, None | Some("operands" | "memory" | "branch" | "conversion"));
        let wraps_number = words.peek().is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()));
        if !word.starts_with(char::is_uppercase) || !(is_group || wraps_number) {
            let _ = write!(text, " {}={word}", label.unwrap_or("to"));
        }
    }
    text
}

/// What an op's id stands for.
fn subject(op: &Op, types: &TypeSystem, symbols: &Symbols) -> Option<String> {
    Some(match *op {
        Op::Call { callee, .. } | Op::CallOnObject { callee, .. } => {
            types.method_name(symbols.callees[callee].method)
        }
        Op::CallBinding { binding, .. } => types.method_name(symbols.bindings[binding]),
        Op::CallVirtual { selector, .. } | Op::VirtualFunction { selector, .. } => {
            types.method_name(symbols.selectors[selector])
        }
        Op::Cast { to, .. }
        | Op::Prove { to, .. }
        | Op::ProveResult { to, .. }
        | Op::IsInstance { of: to, .. } => types.type_name(symbols.casts[to]),
        Op::TypeLiteral { ty, .. } => types.type_name(ty),
        Op::Initialize { class } => types.type_name(symbols.classes[class]),
        Op::Fail { failure } => symbols.failures[usize::from(failure)].to_string(),
        _ => return None,
    })
}
