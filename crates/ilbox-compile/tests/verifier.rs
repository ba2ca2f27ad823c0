//! The verifier by itself: what it refuses and where, what it leaves to a check, and its stack maps.

use std::sync::Arc;

use ilbox_compile::{CompileError, Compiler, Contents, Linkage, OpKind, Options, Symbols, Verified};

const TYPES: &str = "
    .class sealed Named extends System.ValueType { .field public int64 id  .field public string name }
    .class sealed Plain extends System.ValueType { .field public int64 x  .field public int64 y }
    .class Node { .field public int32 count }";

/// Compiles a static method that is called `Test`, given from its result type on.
fn compile(method: &str) -> Result<Verified, Vec<CompileError>> {
    let text = format!(
        "{TYPES} .class Program {{ .method static void Take(object) {{ ret }} .method static {method} }}"
    );
    let mut types = ilbox_vm::type_system(Arc::new(ilbox_asm::assemble(&text).unwrap()), &Default::default());
    let owners = types.program_types();
    let method = owners.into_iter().find_map(|(_, owner)| types.method_named(owner?, "Test")).unwrap();
    let linkage = Linkage { types: &mut types, symbols: &mut Symbols::default(), is_initialized: &|_| false };
    Compiler::new(Options::default()).compile(linkage, method.into())
}

/// The index of each instruction that is refused, and why.
fn refusals(method: &str) -> Vec<(u32, String)> {
    compile(method).unwrap_err().iter().map(|error| (error.instruction.unwrap(), error.to_string())).collect()
}

#[track_caller]
fn assert_refused(method: &str, instruction: u32, words: &str) {
    let found = refusals(method);
    assert!(matches!(&found[..], [(at, why)] if *at == instruction && why.contains(words)), "{found:?}");
}

fn find(code: &Verified, kind: OpKind) -> Option<u32> {
    code.ops.iter().position(|op| OpKind::from(op) == kind).map(|index| index as u32)
}

/// The stack map at the first op of a kind.
fn roots_at(code: &Verified, kind: OpKind) -> Vec<(u16, &'static str)> {
    let name = |contents: &Contents| match contents {
        Contents::Reference => "reference",
        Contents::Pointer | Contents::Pinned => "pointer",
        Contents::Struct(_) => "struct",
    };
    code.roots_at(Some(find(code, kind).unwrap())).map(|root| (root.slot.0, name(&root.contents))).collect()
}

#[test]
fn an_unsound_instruction_is_refused() {
    assert_refused("void Test() { ldc.i4.1  add  pop  ret }", 1, "stack");
    assert_refused("object Test() { ldc.i4.1  ret }", 1, "int32");
    assert_refused("void Test() { ldnull  ldc.i4.1  add  pop  ret }", 2, "int32");
    assert_refused("void Test() { nop }", 0, "past the end");
}

#[test]
fn paths_must_meet_with_the_same_stack() {
    assert_refused("void Test(bool) { ldarg.0  brtrue end  ldc.i4.1  end: ret }", 2, "has depth 1");
    let two_kinds = "void Test(bool) { ldnull  ldarg.0  brtrue end  pop  ldc.i4.1  end: pop  ret }";
    assert_refused(two_kinds, 4, "paths meet with different stacks");
}

#[test]
fn each_path_reports_its_own_fault() {
    let found = refusals("void Test(bool) { ldarg.0  brtrue other  pop  ret  other: dup  ret }");
    assert_eq!(found.iter().map(|(at, _)| *at).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn an_instruction_that_could_break_memory_safety_is_replaced_by_a_failure() {
    let code = compile("int32 Test() { ldc.i4.8  conv.i  ldind.i4  ret }").unwrap();
    assert_eq!(code.ops.iter().map(OpKind::from).collect::<Vec<_>>(), [OpKind::Fail]);
    assert_eq!(*code.origins, [2]);
}

#[test]
fn a_class_is_checked_at_run_time_only_where_it_is_unproved() {
    let read =
        |ty| compile(&format!("int32 Test({ty}) {{ ldarg.0  ldfld int32 Node::count  ret }}")).unwrap();
    assert!(find(&read("object"), OpKind::Prove).is_some());
    assert!(find(&read("class Node"), OpKind::Prove).is_none());
}

#[test]
fn only_variables_that_can_lead_to_an_object_are_roots() {
    let code = compile(
        "object Test(int64, string, int32&) {
            .locals init (valuetype Plain, valuetype Named, object)
            ldc.i4.1  box int32  ret
        }",
    );
    let expected = [(1, "reference"), (2, "pointer"), (5, "struct"), (7, "reference")];
    assert_eq!(roots_at(&code.unwrap(), OpKind::Box32), expected);
}

#[test]
fn a_temporary_is_a_root_only_while_it_is_on_the_stack() {
    let code = compile(
        "void Test() {
            ldc.i4.1  box int32
            ldc.i8 2  box int64  pop  pop
            ldc.i4.3  newarr int32  pop  ret
        }",
    )
    .unwrap();
    assert_eq!(roots_at(&code, OpKind::Box32), []);
    assert_eq!(roots_at(&code, OpKind::Box64), [(code.stack_start.0, "reference")]);
    assert_eq!(roots_at(&code, OpKind::NewVector), []);
}

#[test]
fn the_arguments_of_a_call_are_roots_of_the_callee_alone() {
    let code = compile(
        "object Test() { ldc.i4.1  box int32  ldc.i4.2  box int32  call void Program::Take(object)  ret }",
    )
    .unwrap();
    assert_eq!(roots_at(&code, OpKind::Call), [(code.stack_start.0, "reference")]);
}
