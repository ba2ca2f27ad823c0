//! `[MethodImpl(MethodImplOptions.Synchronized)]`: the runtime holds a lock for as long as such a method runs.
//!
//! Here the lock is written into the method's IL as the type is read. `Console.Out` relies on it.

use std::sync::Arc;

use ilbox_il::{
    Action, Body, Handler, HandlerKind, ImplFlags, Instruction, KnownType, LazyBody, Local, MethodDef,
    MethodRef, MethodSig, Module, Operand, Prefix, TypeDef, TypeName, TypeSig,
};

fn is_synchronized(method: &MethodDef) -> bool {
    method.impl_flags.contains(ImplFlags::SYNCHRONIZED) && method.body.is_some()
}

/// The program, with the locks of its synchronized methods.
pub fn with_locks(module: Arc<Module>) -> Arc<Module> {
    let needs_locks = |def: &TypeDef| def.methods.iter().any(|method| is_synchronized(method));
    if !module.types.iter().any(|def| needs_locks(def)) {
        return module;
    }
    let mut module = Module::clone(&module);
    module.types.iter_mut().filter(|def| needs_locks(def)).for_each(|def| add_locks(Arc::make_mut(def)));
    module.into()
}

pub(crate) fn add_locks(def: &mut TypeDef) {
    for method in def.methods.iter_mut().filter(|method| is_synchronized(method)) {
        let name = TypeName { assembly: None, path: def.path.clone(), keyword: None };
        let owner = match (0..=u16::MAX).take(def.generics.len()).map(TypeSig::TypeParam).collect::<Vec<_>>()
        {
            arguments if arguments.is_empty() => TypeSig::Named(name),
            arguments => TypeSig::Instance(name, arguments),
        };
        let MethodDef { body: Some(body), sig, .. } = Arc::make_mut(method) else { continue };
        let (plain, sig) = (body.clone(), sig.clone());
        *body = LazyBody::deferred(move || match plain.damage() {
            Some(damage) => Err(damage.into()),
            None => Ok(locked(&plain, &sig, owner)),
        });
    }
}

fn call(owner: &str, name: &str, parameter: TypeSig, returns: TypeSig) -> (&'static str, Operand) {
    let sig = MethodSig { params: vec![parameter], returns, ..MethodSig::default() };
    let called =
        MethodRef { owner: Some(TypeSig::in_core(owner)), name: name.into(), sig, generic_args: Vec::new() };
    ("call", Operand::Method(called.into()))
}

/// `Monitor.Enter(gate); try { result = the body; } finally { Monitor.Exit(gate); } return result;`
fn locked(plain: &Body, sig: &MethodSig, owner: TypeSig) -> Body {
    let (Some(first), Some(last), Ok(last_local)) =
        (plain.instructions.first(), plain.instructions.last(), u16::try_from(plain.locals.len() + 1))
    else {
        return plain.clone();
    };
    let gate = last_local - 1;
    let like = |model: &Instruction, (name, operand)| Instruction {
        position: model.position,
        source: model.source.clone(),
        ..Instruction::generated(name, operand)
    };
    let monitor = |name| call("System.Threading.Monitor", name, TypeSig::Object, TypeSig::Void);
    let returns = sig.returns.without_modifiers();
    let result = (*returns != TypeSig::Void).then_some(Operand::Variable(last_local));
    let mut locals = plain.locals.clone();
    locals.push(Local::unnamed(TypeSig::Object));
    locals.extend(result.iter().map(|_| Local::unnamed(returns.clone())));

    let [handle, ty] = [KnownType::TypeHandle, KnownType::Type].map(|known| TypeSig::in_core(known.path()));
    let mut enter = match sig.has_this {
        true => vec![("ldarg.0", Operand::Variable(0))],
        false => vec![
            ("ldtoken", Operand::Type(owner.into())),
            call(KnownType::Type.path(), "GetTypeFromHandle", handle, ty),
        ],
    };
    enter.extend([("stloc", Operand::Variable(gate)), ("ldloc", Operand::Variable(gate)), monitor("Enter")]);
    let mut instructions: Vec<_> = enter.into_iter().map(|written| like(first, written)).collect();

    // Where each instruction goes, and then the end: a `ret` with a result becomes two.
    let mut places = vec![instructions.len() as u32];
    for instruction in &plain.instructions {
        let is_two = result.is_some() && instruction.opcode.action() == Action::Return;
        places.push(places[places.len() - 1] + 1 + u32::from(is_two));
    }
    let end = places[plain.instructions.len()];
    let moved = |index: u32| places.get(index as usize).copied().unwrap_or(end);
    let exit = [("ldloc", Operand::Variable(gate)), monitor("Exit"), ("endfinally", Operand::None)];
    let after = end + exit.len() as u32;
    for instruction in &plain.instructions {
        let operand = match (instruction.opcode.action(), &instruction.operand) {
            (Action::Return, _) => {
                instructions.extend(result.clone().map(|result| like(instruction, ("stloc", result))));
                instructions.push(like(instruction, ("leave", Operand::Target(after))));
                continue;
            }
            (Action::Prefix(Prefix::Tail), _) => {
                instructions.push(like(instruction, ("nop", Operand::None)));
                continue;
            }
            (_, &Operand::Target(target)) => Operand::Target(moved(target)),
            (_, Operand::Targets(targets)) => Operand::Targets(targets.iter().map(|&it| moved(it)).collect()),
            (_, operand) => operand.clone(),
        };
        instructions.push(Instruction { operand, ..instruction.clone() });
    }
    let rest = exit.into_iter().chain(result.map(|result| ("ldloc", result))).chain([("ret", Operand::None)]);
    instructions.extend(rest.map(|written| like(last, written)));

    let inner = plain.handlers.iter().map(|handler| Handler {
        protected: moved(handler.protected.start)..moved(handler.protected.end),
        kind: match handler.kind {
            HandlerKind::Filter(start) => HandlerKind::Filter(moved(start)),
            ref kind => kind.clone(),
        },
        code: moved(handler.code.start)..moved(handler.code.end),
        position: handler.position,
    });
    let kind = HandlerKind::Finally;
    let outer = Handler { protected: moved(0)..end, kind, code: end..after, position: first.position };
    Body { locals, instructions, handlers: inner.chain([outer]).collect() }
}
