//! Compares random types with what .NET 10 made of them. `samples/generate.py` asks it.

use ilbox_il::{MethodFlags, Operand, TypeFlags};
use ilbox_types::{LoadError, TypeId, TypeSystem};

use crate::fixture::Fixture;

type Answer = fn(&mut TypeSystem, TypeId) -> Result<String, LoadError>;

fn assert_agrees(sample: &str, answer: Answer) {
    let lines: Vec<_> = sample.lines().collect();
    let mut types = Fixture::new(sample).types;
    let mut compared = 0;
    let mut differences = Vec::new();
    for (def, ty) in types.program_types() {
        let Some(ty) = ty else { continue };
        let line = lines[def.position.line as usize - 1];
        let (_, expected) = line.split_once(" // ").unwrap();
        let actual = answer(&mut types, ty);
        compared += 1;
        if actual.as_deref().unwrap_or("refused") != expected {
            differences.push(format!("{line}\n    but ilbox says {actual:?}"));
        }
    }
    assert!(compared > 100);
    assert!(
        differences.is_empty(),
        "{} of {compared} differ:\n{}",
        differences.len(),
        differences.join("\n")
    );
}

fn layout(types: &mut TypeSystem, ty: TypeId) -> Result<String, LoadError> {
    let size =
        if types.is_value_type(ty) { types.value_layout(ty)?.size.into() } else { types.shape(ty)?.size(0) };
    let mut answer = format!("{size} bytes:");
    for &field in &types.instance_layout(ty)?.fields {
        answer += &format!(" {}", types.field_offset(field)?);
    }
    Ok(answer)
}

fn dispatch(types: &mut TypeSystem, receiver: TypeId) -> Result<String, LoadError> {
    types.load(receiver)?;
    let mut calls = Vec::new();
    if !types.definition(receiver).unwrap().flags.contains(TypeFlags::ABSTRACT) {
        let mut owners: Vec<_> = std::iter::successors(Some(receiver), |&class| types.base(class)).collect();
        owners.pop();
        owners.extend(&*types.interfaces(receiver)?);
        for owner in owners {
            for method in types.methods_of(owner)? {
                if types.method(method).def.flags.contains(MethodFlags::FINAL) {
                    continue;
                }
                let body =
                    types.resolve_override(receiver, method).ok().map(|ran| types.method(ran).def.clone());
                let ran = match body.as_ref().map(|def| &def.body.as_ref().unwrap().instructions[0].operand) {
                    Some(Operand::Int(number)) => number.to_string(),
                    _ => "none".into(),
                };
                let name = types.method_name(method).replace("System.", "").replace("::", ".");
                calls.push(format!(" {name}={ran}"));
            }
        }
    }
    calls.sort();
    Ok(format!("loads{}", calls.concat()))
}

#[test]
fn sizes_and_offsets_are_those_of_dotnet() {
    assert_agrees(include_str!("../samples/layout.il"), layout);
}

#[test]
fn virtual_calls_run_what_they_run_on_dotnet() {
    assert_agrees(include_str!("../samples/dispatch.il"), dispatch);
}
