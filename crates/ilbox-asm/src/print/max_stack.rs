//! Works out `.maxstack`, which a module does not keep and other runtimes need.

use ilbox_il::{Action, Body, HandlerKind, Instruction, MethodSig, Operand, TypeSig};

/// What ILAsm assumes, and the most that a method with a tiny header gets.
const DEFAULT: i64 = 8;

/// The deepest that the stack gets, taking the first path to each instruction as right.
pub(super) fn max_stack(body: &Body) -> u16 {
    let mut pending = vec![(0, 0)];
    for handler in &body.handlers {
        pending.push((
            handler.code.start,
            matches!(handler.kind, HandlerKind::Catch(_) | HandlerKind::Filter(_)).into(),
        ));
        if let HandlerKind::Filter(start) = handler.kind {
            pending.push((start, 1));
        }
    }
    let (mut seen, mut deepest) = (vec![false; body.instructions.len()], DEFAULT);
    while let Some((index, before)) = pending.pop() {
        let Some(is_seen @ false) = seen.get_mut(index as usize) else { continue };
        *is_seen = true;
        let instruction = &body.instructions[index as usize];
        let action = instruction.opcode.action();
        let after = if matches!(action, Action::Leave) { 0 } else { before + growth(instruction) };
        deepest = deepest.max(after);
        pending.extend(instruction.operand.targets().iter().map(|&target| (target, after)));
        use Action::{Branch, EndFilter, EndFinally, Jump, Leave, Rethrow, Return, Throw};
        if !matches!(action, Branch | Leave | Return | Jump | Throw | Rethrow | EndFinally | EndFilter) {
            pending.push((index + 1, after));
        }
    }
    u16::try_from(deepest).unwrap_or(u16::MAX)
}

fn call_growth(sig: &MethodSig) -> i64 {
    i64::from(*sig.returns.without_modifiers() != TypeSig::Void)
        - i64::from(sig.has_this && !sig.explicit_this)
        - sig.params.len() as i64
}

/// How many more values are on the stack after an instruction. It may be too many, but never too few.
fn growth(instruction: &Instruction) -> i64 {
    use Action as A;
    match (instruction.opcode.action(), &instruction.operand) {
        (A::Call | A::CallVirtual, Operand::Method(method)) => call_growth(&method.sig),
        (A::NewObject, Operand::Method(method)) => 1 - method.sig.params.len() as i64,
        (A::CallIndirect, Operand::Signature(sig)) => call_growth(sig) - 1,
        (A::LoadInt32 | A::LoadInt64 | A::LoadFloat | A::LoadNull | A::LoadString | A::LoadToken, _)
        | (A::LoadArgument | A::ArgumentAddress | A::LoadLocal | A::LocalAddress, _)
        | (
            A::LoadStatic
            | A::StaticAddress
            | A::LoadFunction
            | A::SizeOf
            | A::Duplicate
            | A::Unsafe(_)
            | A::Block(_),
            _,
        ) => 1,
        (A::Pop | A::StoreArgument | A::StoreLocal | A::StoreStatic | A::InitObject, _)
        | (A::Arithmetic(_) | A::Compare(_) | A::BranchIf(_) | A::Switch, _)
        | (A::LoadElement(_) | A::ElementAddress, _) => -1,
        (A::BranchCompare(_) | A::StoreIndirect(_) | A::StoreField | A::CopyObject, _) => -2,
        (A::StoreElement(_) | A::CopyBlock | A::InitBlock, _) => -3,
        _ => 0,
    }
}
