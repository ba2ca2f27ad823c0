//! Values so large that work in step with the square of their size would not end.

use ilbox::{ErrorKind, Options, Program};

#[test]
fn a_struct_with_very_many_fields_is_compared_to_its_last() {
    let fields: String = (0..8000).map(|index| format!(".field object f{index}\n")).collect();
    let text = format!(
        r#".class value sealed S {{ {fields} }}
        .method static int32 Main() {{ .entrypoint .locals init (object empty, object other, int32 rounds)
            newobj instance void Holder::.ctor() dup ldfld valuetype S Holder::value box S stloc empty
            dup ldflda valuetype S Holder::value ldstr "last" stfld object S::f7999
            ldfld valuetype S Holder::value box S stloc other
          again:
            ldloc empty ldloc other callvirt instance bool object::Equals(object) brtrue done
            ldloc empty ldloc empty callvirt instance bool object::Equals(object) brfalse done
            ldloc rounds ldc.i4.1 add dup stloc rounds ldc.i4 50 blt again
          done:
            ldloc rounds ret
        }}
        .class Holder {{ .field valuetype S value .method instance void .ctor() {{ ret }} }}"#
    );
    assert_eq!(Program::assemble(&text).unwrap().run(&Options::default()).outcome.unwrap(), 50);
}

#[test]
fn a_long_chain_of_inner_exceptions_is_described_whole_in_bytes_that_follow_its_length() {
    const LINKS: usize = 20_000;
    let text = format!(
        r#".method static void Main() {{ .entrypoint .locals init (class System.Exception chain, int32 count)
          again:
            ldstr "link" ldloc chain newobj instance void System.Exception::.ctor(string, class System.Exception)
            stloc chain
            ldloc count ldc.i4.1 add dup stloc count ldc.i4 {LINKS} blt again
            ldloc chain throw
        }}"#
    );
    let run = Program::assemble(&text).unwrap().run(&Options::default());
    let error = run.outcome.unwrap_err();
    assert_eq!(error.kind, ErrorKind::UnhandledException);
    assert_eq!(error.message.matches("System.Exception: link").count(), LINKS);
    assert!(run.statistics.bytes < 500 * LINKS as u64, "{}", run.statistics.bytes);
}
