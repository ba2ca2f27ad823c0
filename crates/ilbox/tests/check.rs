//! What `check` finds and how it says so, and which of those faults a program may catch.

use ilbox::{Diagnostic, ErrorKind, Options, Program};

const TYPES: &str = "
    .class value P { .field public int32 x  .method public instance int32 Get() { ldc.i4.1  ret } }
    .class C { .field public int32 x  .field static valuetype P s  .method instance void M() { ret } }";

fn faults(text: &str) -> Vec<Diagnostic> {
    Program::assemble(text).unwrap().check().map_or_else(|error| error.diagnostics, |()| Vec::new())
}

/// The text that a diagnostic underlines.
fn marked(diagnostic: &Diagnostic) -> String {
    let line = diagnostic.source_line.as_deref().unwrap().chars();
    line.skip(diagnostic.column as usize - 1).take(diagnostic.length as usize).collect()
}

/// What a program prints when it catches whatever `code` throws, or else why it stopped.
fn caught(declarations: &str, code: &str) -> Result<String, ilbox::Error> {
    let text = format!(
        "{TYPES} {declarations}
        .method void Risk() {{ {code}  ret }}
        .method void Main() {{
            .try {{ call void Risk()  leave end }}
            catch object {{
                callvirt instance class System.Type object::GetType()
                call void System.Console::Write(object)
                leave end
            }}
            end: ret
        }}"
    );
    let run = Program::assemble(&text).unwrap().run(&Options::default());
    run.outcome.map(|_| run.output)
}

#[test]
fn a_gap_stops_the_run_past_any_handler() {
    let constrained = ".method void Need<(System.IDisposable) T>() { ret }";
    let eager = ".class E { .field static int32 n
        .method static void .cctor() { call void System.GC::Nothing()  ret } }";
    for (declarations, code, name) in [
        ("", "ldnull  isinst System.Uri  pop", "System.Uri"),
        ("", "ldnull  isinst [mscorlib]Microsoft.Win32.Registry  pop", "Registry"),
        ("", "ldnull  isinst [System.Runtime]System.Environment/Nested  pop", "Nested"),
        ("", ".locals (class System.Collections.Generic.List<class System.Uri> all)", "System.Uri"),
        ("", ".try { leave done } catch System.UriFormatException { leave done }  done:", "UriFormat"),
        ("", "call void System.Console::Beep(int8)", "Beep"),
        ("", "ldsfld int32 System.String::Missing  pop", "Missing"),
        ("", "ldnull  ldfld string System.Exception::_message  pop", "_message"),
        ("", "call void System.Runtime.Entry::RunFinalizers()", "System.Runtime.Entry"),
        (".class U extends System.Uri {}", "ldnull  isinst U  pop", "System.Uri"),
        (".class U extends System.Text.Encoding {}", "ldnull  isinst U  pop", "System.Text.Encoding"),
        (".class E extends System.Exception {}", "ldnull  call instance int32 E::get_Depth()  pop", "Depth"),
        ("", "ldtoken method !!0[] System.Array::Empty<[1]>()  pop", "reflection"),
        (".class G<T> { .field int32 n }", "ldtoken field int32 G::n  pop", "reflection"),
        (constrained, "call void Need<int32>()", "System.IDisposable"),
        (eager, "ldsfld int32 E::n  pop", "Nothing"),
        (".method void Native() internalcall {}", "call void Native()", "Native"),
        (
            ".method int32& At(native int) { ldarg.0  ret }",
            "ldc.i4.8  call int32& At(native int)  pop",
            "pointers",
        ),
    ] {
        let error = caught(declarations, code).expect_err(code);
        assert_eq!((error.kind, error.exit_code()), (ErrorKind::Refused, 2), "{error}");
        assert!(error.diagnostics[0].message.contains(name), "{error}");
    }
}

#[test]
fn the_programs_own_faults_are_exceptions() {
    let constrained = ".method void Need<(System.IDisposable) T>() { ret }";
    for (declarations, code, exception) in [
        ("", "ldnull  isinst Missing  pop", "TypeLoad"),
        ("", "ldnull  isinst Systematic.Thing  pop", "TypeLoad"),
        (".assembly app {}", "ldnull  isinst [app]Missing  pop", "TypeLoad"),
        ("", "call void C::Missing()", "MissingMethod"),
        ("", "call void Missing()", "MissingMethod"),
        ("", "ldnull  call instance void P::Missing()", "MissingMethod"),
        (".class E extends System.Exception {}", "newobj instance void E::.ctor()  pop", "MissingMethod"),
        (".class System.Own {}", "call void System.Own::Missing()", "MissingMethod"),
        ("", "ldnull  call instance int32 int32[,]::Get()  pop", "MissingMethod"),
        ("", "ldsfld int32 C::missing  pop", "MissingField"),
        (constrained, "call void Need<C>()", "TypeLoad"),
        ("", "ldc.i4.1  call instance int32 P::Get()  pop", "InvalidProgram"),
    ] {
        assert_eq!(caught(declarations, code), Ok(format!("System.{exception}Exception")), "{code}");
    }
}

#[test]
fn a_run_says_a_fault_once() {
    let program = Program::assemble(".method void Main() { ldc.i4.1  throw }").unwrap();
    let error = program.run(&Options::default()).outcome.unwrap_err();
    let (report, fault) = (error.to_string(), &error.diagnostics[0].message);
    assert!(report.matches(fault).count() == 1 && report.contains("InvalidProgramException"), "{report}");
    assert!(error.message.ends_with(fault));
}

#[test]
fn a_first_mistake_comes_with_what_to_write_instead() {
    for (code, help) in [
        ("ldloc b  call void System.Console::WriteLine(object)", "`box bool` after the `ldloc` in line 5"),
        ("ldc.i4.1  newarr object  ldc.i4.0  ldc.i4 42  stelem.ref", "`box int32` after the `ldc.i4`"),
        ("ldloc p  callvirt instance string object::ToString()", "`box P`"),
        ("ldloc i  isinst string", "`box int32`"),
        ("ldc.i4.1  call void System.Console::WriteLine(string)", "object::ToString()"),
        ("ldloc p  call instance int32 P::Get()", "`ldloca p`"),
        ("ldloc p  ldc.i4.1  stfld int32 P::x", "`ldloca p`"),
        ("ldloc p  constrained. P  callvirt instance string object::ToString()", "`ldloca p`"),
        ("ldloc i  initobj int32", "`ldloca i`"),
        ("ldsfld P C::s  call instance int32 P::Get()", "`ldsflda`"),
        ("ldloc a  ldc.i4.0  ldelem.i4  call instance string int32::ToString()", "`ldelema int32`"),
        ("ldc.i4.1  call instance string int32::ToString()", "store the value in a local"),
        ("ldloca p  callvirt instance string object::ToString()", "`constrained. P`"),
        ("ldloca c  ldfld int32 C::x", "`ldloc c`"),
        ("ldloc r  stloc i", "`ldobj int32`"),
        ("ldloc o  unbox int32  call void System.Console::WriteLine(int32)", "`unbox.any int32`"),
        ("ldloc o  unbox int32  ldc.i4.1  add", "`unbox.any int32`"),
        ("ldloc o  ldc.i4.1  add", "`unbox.any int32`"),
        ("ldloc o  conv.i8", "`unbox.any int64`"),
        ("ldloc o  unbox.any P  call instance int32 P::Get()", "`unbox P`"),
        ("ldloc o  call instance int32 P::Get()", "`unbox P`"),
        ("ldloc o  unbox string", "`castclass`"),
        ("ldloc i  ldc.r8 1.5  add", "`conv.r8` after the `ldloc`"),
        ("ldc.r8 1.5  stloc i", "`conv.i4`"),
        ("ldstr \"a\"  dup  add", "Concat"),
        ("ldloc a  ldc.i4.0  ldelem.ref", "`ldelem int32`"),
        ("call instance void C::M()", "takes its object"),
        ("ldfld P C::s", "`ldsfld`"),
        ("ldc.i4.1  stsfld int32 C::x", "`stfld`"),
        ("ldloc i", "`pop`"),
        ("ldloc i  box int23", "`int32`"),
        ("call void Consol::WriteLine()", "`System.Console`"),
    ] {
        let locals = "int32 i, bool b, P p, object o, C c, int32[] a, int32& r";
        let found = faults(&format!("{TYPES}\n.method void Main() {{ .locals ({locals})\n{code}\nret }}"));
        assert!(
            found.len() == 1 && found[0].help.as_ref().is_some_and(|it| it.contains(help)),
            "{code}: {found:?}"
        );
    }
}

#[test]
fn each_missing_type_in_a_declaration_is_marked_where_it_stands() {
    let found = faults(
        ".method void Take(int32 a, Bol b) {
            .locals (int32 n,
                     Strng s,
                     Objct o)
            .try { leave end }
            catch Exeption { leave end }
            end: ret
        }",
    );
    let places: Vec<_> = found.iter().map(|it| (it.line, marked(it), it.help.clone().unwrap())).collect();
    let expected = [
        (1, "Bol", "bool"),
        (3, "Strng", "string"),
        (4, "Objct", "object"),
        (6, "Exeption", "System.Exception"),
    ];
    assert_eq!(
        places,
        expected.map(|(line, text, meant)| (line, text.into(), format!("did you mean `{meant}`?")))
    );
}

#[test]
fn so_is_each_in_a_header_or_a_field() {
    let found = faults(
        ".class A extends Objct implements IComparble {}
        .class B { .field Strng text }
        .method Vod Main() { ret }",
    );
    assert_eq!(found.iter().map(marked).collect::<Vec<_>>(), ["Objct", "IComparble", "Strng", "Vod"]);
}

#[test]
fn generic_code_that_has_no_arguments_is_not_blamed_for_what_stands_in_for_them() {
    let text = "
        .class interface I { .method public static abstract virtual int32 M() {} }
        .method int32 Ask<(I) T>() { constrained. !!T  call int32 I::M()  ret }
        .method int64 Widen<T>(!!T a) { ldarg a  conv.i8  ret }
        .method bool Less<T>(!!T[] a) { ldarg a  ldc.i4.0  ldelem !!T  dup  clt  ret }";
    assert_eq!(faults(text), []);
}

#[test]
fn only_what_can_never_run_is_called_unreachable() {
    let gap = "call void System.GC::Nothing()  ret";
    let virtual_method = format!(".class A {{ .method virtual instance void M() {{ {gap} }} }}");
    let derived =
        format!("{virtual_method} .class B extends A {{ .method instance void .ctor() {{ ret }} }}");
    let global = format!(".method void F(int32) {{ {gap} }}  .method void F(string) {{ ret }}");
    let twice = format!(".method void F(class System.String) {{ {gap} }}  .method void F(string) {{ ret }}");
    let generic = format!(".class G<T> {{ .method static void F() {{ {gap} }} }}");
    let through = format!("{generic} .method void Go<T>() {{ call void class G<!!T>::F()  ret }}");
    let made = format!(".class A {{ .method public instance void .ctor() {{ {gap} }} }}");
    let eager = format!(".class A {{ .field static int32 n  .method static void .cctor() {{ {gap} }} }}");
    let block = format!(".block void B() {{ {gap} }}");
    for (declarations, code, is_reached) in [
        (&global, "", false),
        (&global, "ldnull  call void F(string)", false),
        (&global, "ldc.i4.0  call void F(int32)", true),
        (&global, "ldc.i4.0  call void F(System.Int32)", true),
        (&global, "ldftn void F(int32)  pop", true),
        (&twice, "ldnull  call void F(string)", true),
        (&through, "", false),
        (&through, "call void Go<int32>()", true),
        (&virtual_method, "ldnull  isinst A  pop", false),
        (&derived, "newobj instance void B::.ctor()  pop", true),
        (&made, "", false),
        (&made, "call !!0 System.Activator::CreateInstance<A>()  pop", true),
        (&eager, "", false),
        (&eager, "ldsfld int32 A::n  pop", true),
        (&block, "", false),
        (&block, "newblock B()  pop", true),
    ] {
        let found = faults(&format!("{declarations} .method void Main() {{ {code}  ret }}"));
        assert!(matches!(&found[..], [only] if only.is_unreachable != is_reached), "{code}: {found:?}");
        assert_eq!(found[0].to_string().contains("the entry point cannot reach"), !is_reached);
    }
    assert!(!faults(&global)[0].is_unreachable, "a library has no entry point");
}

#[test]
fn a_method_that_only_looks_like_an_override_gets_a_warning() {
    let warnings = |class: &str, method: &str| {
        let text = format!(
            ".class Base {{ .method virtual instance void Speak() {{ ret }} }}
            .class {class} {{ .method {method} {{ ldnull  throw }} }}"
        );
        let program = Program::assemble(&text).unwrap();
        program.check().unwrap();
        program.warnings()
    };
    for (class, method, name, help) in [
        ("A", "instance void Finalize()", "Finalize", "`virtual`"),
        ("A<T>", "hidebysig instance void Finalize()", "Finalize", "`virtual`"),
        ("A", "virtual newslot instance void Finalize()", "Finalize", "`newslot`"),
        ("value A", "virtual instance void Finalize()", "Finalize", "class"),
        ("value A", "instance string ToString()", "ToString", "`virtual`"),
        ("A extends Base", "instance void Speak()", "Speak", "`virtual`"),
    ] {
        let found = warnings(class, method);
        let [only] = &found[..] else { panic!("{method}: {found:?}") };
        assert!(marked(only) == name && only.help.as_ref().unwrap().contains(help), "{only}");
        assert!(only.is_warning && only.to_string().starts_with("warning: "));
    }
    for (class, method) in [
        ("A", "virtual instance void Finalize()"),
        ("A", "instance void Finalize(int32)"),
        ("A extends Base", "virtual instance void Speak()"),
        ("A extends Base", "hidebysig instance void Speak()"),
        ("A extends Base", "virtual newslot instance void Speak()"),
    ] {
        assert_eq!(warnings(class, method), [], "{method}");
    }
}

#[test]
fn the_assemblers_warnings_come_too() {
    let program = Program::assemble(".method void Main() { ldc.i4.s 200  pop  ret }").unwrap();
    assert_eq!(
        (program.warnings().iter().map(marked).collect(), program.check()),
        (vec!["200".into()], Ok(()))
    );
}

#[test]
fn many_faults_in_one_line_are_all_placed_but_not_all_quoted() {
    let found =
        faults(&format!(".method void Main() {{ {} ret }}", "call void System.GC::Nothing() ".repeat(5000)));
    let quoted: usize = found.iter().filter_map(|it| it.source_line.as_ref()).map(String::len).sum();
    assert!(found.len() == 5000 && found[0].source_line.is_some() && quoted < 2 << 20);
    assert!(found[4999].to_string().contains(&format!("program.il:1:{}", 23 + 4999 * 31)), "{}", found[4999]);
}
