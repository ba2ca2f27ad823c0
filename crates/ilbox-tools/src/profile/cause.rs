//! Why a value was boxed, in words that serve a reader of C# as well as a reader of IL.
//!
//! A `box` only says that an object is needed. The cause is whatever then uses that object.

use ilbox_compile::Use;
use ilbox_il::{Action, Operand, Prefix};
use ilbox_types::{MethodId, TypeId, TypeKind, TypeSystem};

use super::Tier;
use super::flow::Flow;
use super::names::{short_method_name, short_name};
use super::removal;

/// The cause of the box of a `ty` at an instruction, and the tier of .NET that removes it.
pub(super) fn explain(
    types: &mut TypeSystem,
    flow: &Flow,
    index: usize,
    ty: TypeId,
) -> (String, Option<Tier>) {
    let (cause, tier) = match flow.method_operand(types, index) {
        Some(method) if flow.has_prefix(index, Prefix::Constrained) => {
            let cause = of_constrained_call(types, method, ty);
            (Some(cause), removal::of_constrained_call(types, flow, index, ty))
        }
        Some(method) => (Some(format!("`{}` makes an object of it", short_method_name(types, method))), None),
        None if flow.action(index) == Some(Action::Box) => {
            let cause = flow.use_of(index).and_then(|used| of_use(types, flow, used));
            (cause, removal::of_box(types, flow, index, ty))
        }
        None => (None, None),
    };
    (cause.unwrap_or_else(|| "converted to `object` or to an interface".into()), tier)
}

/// The cause of a box that `method` of the class library makes, given the method that the program called.
/// The library's private names would mean nothing to its user.
pub(super) fn explain_in_library(
    types: &mut TypeSystem,
    flow: &Flow,
    index: usize,
    method: MethodId,
    called: Option<MethodId>,
    ty: TypeId,
) -> String {
    if let Some(callee) =
        flow.method_operand(types, index).filter(|_| flow.has_prefix(index, Prefix::Constrained))
    {
        return of_constrained_call(types, callee, ty);
    }
    let (value, owner) = (short_name(types, ty), types.simple_name(types.method(method).owner));
    // An explicit implementation has its interface in its name.
    let name = types.method(method).def.name.rsplit('.').next().unwrap_or_default();
    let lacks = |interface: &str, fallback: &str| {
        format!(
            "`{value}` does not implement `{interface}<{value}>`, so it goes through `{fallback}(object)`"
        )
    };
    match (&*owner, name) {
        ("Defaults", "Equal") | ("ObjectEqualityComparer`1", "Equals") => lacks("IEquatable", "Equals"),
        ("Defaults" | "ObjectComparer`1", "Compare") => lacks("IComparable", "CompareTo"),
        ("ValueType", _) => {
            format!("a struct that does not override `{name}` has its fields read as objects")
        }
        (_, "GetEnumerator") => {
            "a struct enumerator is returned as an interface, as for `foreach` on one".into()
        }
        (_, "get_Current") => "the non-generic `IEnumerator.Current` returns `object`".into(),
        // .NET's own method is named beside the cause, and its source is there to read.
        _ if types.is_dotnet() && flow.action(index) == Some(Action::Box) => {
            explain(types, flow, index, ty).0
        }
        _ => format!("`{}` handles it as an object", short_method_name(types, called.unwrap_or(method))),
    }
}

/// What an object is for, if nobody wrote its allocation and its type does not say.
pub(super) fn explain_object(types: &mut TypeSystem, allocator: MethodId, ty: TypeId) -> Option<String> {
    match (types.library_path(types.method(allocator).owner), types.library_path(ty)) {
        (Some("Plugs.Traces"), _) => Some("the record of the frames that an exception passes".into()),
        (Some("System.RuntimeFieldHandle"), Some("System.RuntimeFieldInfoStub")) => {
            Some("a field's handle, which .NET's optimised code does not make to copy constants".into())
        }
        _ => explain_state(types, ty),
    }
}

/// Why an async method's state is on the heap, if objects of `ty` hold one.
fn explain_state(types: &mut TypeSystem, ty: TypeId) -> Option<String> {
    if let Some(machine) = types.boxed_state_machine(ty) {
        let name = types.state_machine_name(machine)?;
        return Some(match types.is_value_type(machine) {
            true => format!("`{name}` had to wait, so its state moved to the heap"),
            false => format!("`{name}` had to wait, so a task was made to hold its state"),
        });
    }
    let name = types.state_machine_name(ty)?;
    types.field_named(ty, "<>t__builder")?;
    Some(match types.field_named(ty, "<>2__current") {
        Some(_) => format!("`{name}` is an async iterator, so its state is on the heap from the start"),
        None if types.is_value_type(ty) => format!("`{name}` had to wait, so its state moved to the heap"),
        None => format!("a Debug build puts the state of `{name}` on the heap even if it never waits"),
    })
}

fn of_constrained_call(types: &mut TypeSystem, method: MethodId, ty: TypeId) -> String {
    let (name, owner) = (types.method(method).def.name.clone(), types.method(method).owner);
    let receiver = short_name(types, ty);
    let reason = match (types.kind(owner), types.kind(ty)) {
        _ if removal::is_get_type(types, method) => {
            "`GetType` cannot be overridden, so it needs an object".into()
        }
        (TypeKind::Interface, TypeKind::Struct) => {
            format!("`{receiver}` leaves `{name}` to the default in `{}`", short_name(types, owner))
        }
        (_, TypeKind::Enum(_)) => format!("the enum `{receiver}` inherits `{name}` from the class `Enum`"),
        _ => format!("`{receiver}` does not override `{name}`"),
    };
    format!("`constrained.` call: {reason}")
}

fn of_use(types: &mut TypeSystem, flow: &Flow, used: Use) -> Option<String> {
    let method = &flow.method;
    Some(match used.action {
        Action::Call | Action::CallVirtual | Action::NewObject => return of_call(types, flow, used),
        Action::CallIndirect => "passed as an object through a function pointer".into(),
        Action::StoreLocal if flow.returns_stored_local(used.index) => return of_return(types, flow),
        Action::StoreLocal => {
            let number = flow.variable(used.index)?;
            let local = method.def.body.as_ref()?.locals.get(usize::from(number))?;
            let ty = types.resolve_type(&local.ty, &method.context).ok()?;
            // A disassembler calls a local that has no name `V_0`.
            let name = local.name.as_ref().filter(|name| **name != format!("V_{number}").into());
            let name = name.map_or(String::new(), |name| format!("`{name}`, "));
            format!("stored in {name}a variable of type `{}`", short_name(types, ty))
        }
        Action::StoreArgument => "stored in a parameter that holds an object".into(),
        Action::StoreField | Action::StoreStatic if used.operands_above == 0 => {
            let Operand::Field(field) = &flow.instruction(used.index)?.operand else { return None };
            let resolved = types.resolve_field(field, &method.context).ok()?;
            let ty = types.field_type(resolved).ok()?;
            format!("stored in `{}`, a field of type `{}`", field.name, short_name(types, ty))
        }
        Action::StoreElement(_) => "stored in an array of objects, or passed as `params`".into(),
        Action::StoreIndirect(_) => "stored as an object through a `ref` or an `out`".into(),
        Action::Return => return of_return(types, flow),
        Action::Unbox | Action::UnboxAny => "cast to `object` and straight back to a value".into(),
        Action::BranchIf(_) | Action::Compare(_) | Action::BranchCompare(_) if used.is_tested => {
            "its type is tested, as by `is` or `as`".into()
        }
        Action::BranchIf(_) => "compared with null".into(),
        Action::Compare(_) | Action::BranchCompare(_) => match flow.action(used.index - 1) {
            Some(Action::LoadNull) => "compared with null".into(),
            _ => "compared by reference with another object".into(),
        },
        Action::LoadVirtualFunction | Action::LoadFunction => {
            "a delegate needs an object as its target".into()
        }
        Action::Pop => "the box is never used".into(),
        Action::Throw => "thrown as an object".into(),
        _ => return None,
    })
}

fn of_return(types: &mut TypeSystem, flow: &Flow) -> Option<String> {
    let returns = types.resolve_type(&flow.method.def.sig.returns, &flow.method.context).ok()?;
    Some(format!("returned as `{}`", short_name(types, returns)))
}

fn of_call(types: &mut TypeSystem, flow: &Flow, used: Use) -> Option<String> {
    let callee = flow.method_operand(types, used.index)?;
    let (signature, def) = (types.signature(callee).ok()?, types.method(callee).def.clone());
    let (name, owner) = (short_method_name(types, callee), types.method(callee).owner);
    if used.action == Action::NewObject && types.is_delegate(owner) {
        return Some("a delegate needs an object as its target".into());
    }
    let Some(position) = signature.params.len().checked_sub(used.operands_above + 1) else {
        return Some(match types.kind(owner) {
            TypeKind::Interface => format!("cast to an interface, to call `{name}`"),
            _ => format!("`{name}` is called on it, and needs an object"),
        });
    };
    let ty = short_name(types, signature.params[position]);
    Some(match def.params.get(position).and_then(|parameter| parameter.name.as_ref()) {
        Some(parameter) => format!("passed to `{name}` as `{ty} {parameter}`"),
        None => format!("passed to `{name}` as `{ty}`"),
    })
}
