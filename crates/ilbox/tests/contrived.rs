//! Programs too large to keep as files, whose cost could grow much faster than their length.
#![allow(missing_docs)]

use ilbox::{Options, Program};

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// Runs a `Main` with this body, and gives its result or the reason why it stopped.
fn run(declarations: &str, body: &str) -> Result<i32, String> {
    let text = format!("{declarations}\n.method static int32 Main() {{ .entrypoint\n{body}\n}}");
    let program = Program::assemble(&text).expect("the text is well formed");
    program.run(&Options::default()).outcome.map_err(|error| error.to_string())
}

#[track_caller]
fn assert_stops_at(outcome: Result<i32, String>, limit: &str) {
    assert!(outcome.as_ref().is_err_and(|reason| reason.contains(limit)), "{outcome:?}");
}

#[test]
fn the_last_of_many_catch_clauses_is_found_after_a_finally() {
    let others = "catch System.String { pop leave done }\n".repeat(20_000);
    let body = format!(
        ".locals init (int32 result)
         .try {{ .try {{ ldnull throw }} finally {{ endfinally }} }}
         {others} catch System.Exception {{ pop ldc.i4.7 stloc result leave done }}
         done: ldloc result ret"
    );
    assert_eq!(run("", &body), Ok(7));
}

#[test]
fn deeply_nested_protected_blocks_are_refused() {
    let handlers = repeated(1500, |level| format!("h{level}: endfinally"));
    let clauses =
        repeated(1500, |level| format!(".try start to h{level} finally handler h{level} to h{}", level + 1));
    let body = format!("start: leave h1500\n{handlers} h1500: ldc.i4.0 ret\n{clauses}");
    assert_stops_at(run("", &body), "the depth of `.try` blocks and handlers is past the limit");
}

#[test]
fn stack_maps_cannot_fill_the_memory() {
    let (pushes, calls) = ("ldstr \"\"\n".repeat(1900), "call void Nothing()\n".repeat(100_000));
    let outcome = run(".method static void Nothing() { ret }", &format!("{pushes}{calls} throw"));
    assert_stops_at(outcome, "stack-map entries in the compiled program is past the limit");
}

#[test]
fn constructors_that_call_their_base_many_times_are_not_all_looked_through() {
    let classes = repeated(8, |level| {
        let base = if level == 0 { "System.Object".into() } else { format!("C{}", level - 1) };
        let calls = format!("ldarg.0 call instance void {base}::.ctor()\n").repeat(30);
        format!(".class C{level} extends {base} {{ .method public instance void .ctor() {{ {calls} ret }} }}")
    });
    let body = "ldc.i4.1 brtrue done newobj instance void C7::.ctor() pop done: ldc.i4.7 ret";
    assert_eq!(run(&classes, body), Ok(7));
}

#[test]
fn each_of_many_fields_is_found_without_a_search() {
    let fields = repeated(100_000, |index| format!(".field public static int32 f{index}"));
    let stores = repeated(100_000, |index| format!("ldc.i4 {index} stsfld int32 Wide::f{index}"));
    let outcome =
        run(&format!(".class Wide {{ {fields} }}"), &format!("{stores} ldsfld int32 Wide::f99999 ret"));
    assert_eq!(outcome, Ok(99_999));
}

#[test]
fn many_missing_methods_do_not_each_search_for_a_suggestion() {
    let methods = repeated(20_000, |index| format!(".method static void Present{index}() {{ ret }}"));
    let calls =
        repeated(20_000, |index| format!("ldc.i4.1 brtrue l{index} call void Absent{index}() l{index}:"));
    assert_eq!(run(&methods, &format!("{calls} ldc.i4.7 ret")), Ok(7));
}

#[test]
fn thousands_of_overloads_meet_a_limit() {
    // Those with another number of parameters are counted too, and are quick to pass over.
    let others = repeated(5000, |index| {
        format!(".class C{index} {{}} .method static void F(class C{index}) {{ ret }}")
    });
    let calls = "call void F()\n".repeat(2000);
    let outcome =
        run(&format!("{others} .method static void F() {{ ret }}"), &format!("{calls} ldc.i4.7 ret"));
    assert_stops_at(outcome, "finding the overloads of F takes more than");
}
