//! Disposes of a call's result as BenchmarkDotNet does: by awaiting it, if it can be awaited.
//!
//! The waits are in `Awaiting.cs` of `ilbox-dotnet`.

use ilbox_types::{MethodId, TypeId, TypeSystem};

use super::code::{Op, Variable, getter, library_method};
use crate::diagnostic::Refusal;

const WAITS: &str = "System.Runtime.Awaiting";

/// Each kind of awaiter, and how it is waited for.
const AWAITERS: [(&str, &str); 2] = [
    ("System.Runtime.CompilerServices.ICriticalNotifyCompletion", "WaitFor"),
    ("System.Runtime.CompilerServices.INotifyCompletion", "WaitInContextFor"),
];

/// Takes a value of this type off the stack.
pub(super) fn consume(types: &mut TypeSystem, result: TypeId) -> Result<Vec<Op>, Refusal> {
    let awaited = if types.is_dotnet() { awaiting(types, result)? } else { None };
    Ok(awaited.unwrap_or_else(|| discard(result).collect()))
}

fn discard(result: TypeId) -> impl Iterator<Item = Op> {
    (result != TypeId::VOID).then_some(Op::Plain("pop")).into_iter()
}

fn is_a(types: &mut TypeSystem, ty: TypeId, path: &str) -> bool {
    types.library_type(path, &[]).is_ok_and(|wanted| types.is_assignable(ty, wanted))
}

fn wait(types: &mut TypeSystem, name: &str, argument: TypeId) -> Result<Op, Refusal> {
    let generic = library_method(types, WAITS, name)?;
    Ok(Op::Method("call", types.instantiate_method(generic, &[argument])?))
}

fn call_on(types: &mut TypeSystem, receiver: Variable, method: MethodId) -> [Op; 2] {
    let (load, call) =
        if types.is_value_type(receiver.0) { ("ldloca", "call") } else { ("ldloc", "callvirt") };
    [Op::Variable(load, receiver), Op::Method(call, method)]
}

fn awaiting(types: &mut TypeSystem, result: TypeId) -> Result<Option<Vec<Op>>, Refusal> {
    if types.definition(result).is_none() {
        return Ok(None);
    }
    if is_a(types, result, "System.Threading.Tasks.Task") {
        return Ok(Some(vec![Op::Method("call", library_method(types, WAITS, "Finish")?)]));
    }
    if let Some(get_awaiter) = getter(types, result, "GetAwaiter") {
        return by_awaiter(types, result, get_awaiter);
    }
    let interfaces = types.interfaces(result)?;
    let is_stream = |&ty: &_| types.library_path(ty) == Some("System.Collections.Generic.IAsyncEnumerable`1");
    let Some(stream) = [result].into_iter().chain(interfaces.iter().copied()).find(is_stream) else {
        return Ok(None);
    };
    let item = types.generic_args(stream)[0];
    Ok(Some(vec![Op::Type("box", result), wait(types, "Drain", item)?]))
}

/// `var awaiter = result.GetAwaiter(); if (!awaiter.IsCompleted) WaitFor(awaiter); awaiter.GetResult();`
fn by_awaiter(
    types: &mut TypeSystem,
    result: TypeId,
    get_awaiter: MethodId,
) -> Result<Option<Vec<Op>>, Refusal> {
    let (result, awaiter) = (Variable(result, 0), Variable(types.signature(get_awaiter)?.returns, 0));
    let (Some(is_completed), Some(get_result), Some((_, wait_for))) = (
        getter(types, awaiter.0, "get_IsCompleted"),
        getter(types, awaiter.0, "GetResult"),
        AWAITERS.into_iter().find(|(kind, _)| is_a(types, awaiter.0, kind)),
    ) else {
        return Ok(None);
    };
    let mut code = vec![Op::Variable("stloc", result)];
    code.extend(call_on(types, result, get_awaiter));
    code.push(Op::Variable("stloc", awaiter));
    code.extend(call_on(types, awaiter, is_completed));
    code.extend([Op::Branch("brtrue", 3), Op::Variable("ldloc", awaiter), wait(types, wait_for, awaiter.0)?]);
    code.extend(call_on(types, awaiter, get_result));
    code.extend(discard(types.signature(get_result)?.returns));
    Ok(Some(code))
}
