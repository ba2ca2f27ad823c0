//! The definitions that must not load, each for its own reason, and their neighbours that must.

use crate::fixture::{BYREF_LIKE, Fixture, STRUCT, assert_refused};

#[test]
fn bases_and_interfaces_must_be_of_the_right_kind() {
    for (program, reason) in [
        (".class X extends System.String {}", "is sealed"),
        (".class X extends System.Array {}", "only the runtime"),
        (".class X extends System.Type {}", "only the runtime"),
        (".class X extends System.Delegate {}", "only the runtime"),
        (".class X extends System.Int32 {}", "is a value type"),
        (".class X extends System.IComparable {}", "is an interface"),
        (".class X implements System.Object {}", "not an interface"),
        (".class X extends Y {} .class Y extends X {}", "extends itself"),
        (
            ".class X implements I {} .class interface I implements J {} .class interface J implements I {}",
            "itself",
        ),
        (".class X extends class G<object> {} .class G<T> extends !0 {}", "generic parameter"),
        (".class interface X { .field int32 f }", "instance field"),
        (".class X extends System.Enum { .field int32 a .field int32 b }", "exactly one"),
        (".class X extends System.Enum { .field object a }", "primitive"),
    ] {
        assert_refused(program, "X", reason);
    }
}

#[test]
fn a_delegate_leaves_its_fields_and_calls_to_the_runtime() {
    let delegate = |members: &str| {
        format!(
            ".class X extends System.MulticastDelegate {{
               .method void .ctor(object, native int) runtime {{}} {members} }}
             .class Y extends X {{}}"
        )
    };
    let invoke = ".method virtual void Invoke() runtime {}";
    Fixture::new(&delegate(invoke)).load("X").unwrap();
    assert_refused(&delegate(invoke), "Y", "is sealed");
    assert_refused(&delegate(&format!("{invoke} .field int32 f")), "X", "instance field");
    assert_refused(&delegate(".method virtual void Invoke() { ret }"), "X", "one Invoke");
    assert_refused(
        &delegate(&format!("{invoke} .method void Invoke(int32) runtime {{}}")),
        "X",
        "one Invoke",
    );
}

#[test]
fn virtual_methods_must_be_implemented_and_overridden_legally() {
    let base = ".class abstract B {
        .method public virtual void Open(int32) { ret }
        .method public virtual final void Closed() { ret }
        .method public void Plain() { ret } }
      .class Other { .method public virtual void Open(int32) { ret } }";
    for (members, reason) in [
        (".method abstract virtual void M() {}", "does not implement X::M"),
        (".method public virtual void Closed() { ret }", "final"),
        (".method virtual void M() { .override B::Closed ret }", "is final"),
        (".method virtual void M() { .override B::Plain ret }", "is not virtual"),
        (".method void M(int32) { .override B::Open ret }", "body that is not virtual"),
        (
            ".method virtual void M(object) { .override method instance void B::Open(int32) ret }",
            "another signature",
        ),
        (
            ".method static void M(int32) { .override method instance void B::Open(int32) ret }",
            "another signature",
        ),
        (".method virtual void M(int32) { .override Other::Open ret }", "does not inherit"),
        (".override B::Open with instance void Other::Open(int32)", "unrelated type"),
    ] {
        assert_refused(&format!("{base} .class X extends B {{ {members} }}"), "X", reason);
    }
    let hidden =
        ".class X implements System.IComparable { .method public int32 CompareTo(object) { ldc.i4.0 ret } }";
    assert_refused(hidden, "X", "does not implement System.IComparable::CompareTo");
}

#[test]
fn variant_parameters_flow_one_way() {
    let interface =
        |member: &str| format!(".class interface X<+T> {{ .method public abstract virtual {member} {{}} }}");
    for legal in ["!0[] M()", "void M(class System.Func`2<!0, int32>)"] {
        Fixture::new(&interface(legal)).load("class X<object>").unwrap();
    }
    for illegal in ["void M(!0)", "!0& M()", "class System.Func`2<!0, int32> M()", "void M<(!0) U>()"] {
        assert_refused(&interface(illegal), "class X<object>", "covariant parameter T");
    }
    assert_refused(".class X<+T> {}", "class X<object>", "only interfaces and delegates");
}

#[test]
fn arguments_must_meet_constraints() {
    let mut f = Fixture::new(
        ".class Ref<class T> {} .class Val<valuetype T> {} .class New<.ctor T> {}
         .class Cmp<(System.IComparable) T> {}
         .method static void M<class T>() { ret }",
    );
    for (name, good, bad) in [
        ("Ref", "int32[]", "int32"),
        ("Val", "int32", "valuetype System.Nullable`1<int32>"),
        ("New", "object", "string"),
        ("Cmp", "string", "object"),
    ] {
        f.load(&format!("class {name}<{good}>")).unwrap();
        assert!(f.load(&format!("class {name}<{bad}>")).unwrap_err().message.contains("constraint"));
    }
    assert!(f.method("void M<string>()").is_ok() && f.method("void M<int32>()").is_err());
    for never in ["class Ref<void>", "class Ref<int32&>", "void[]", "int32&[]", "int32&&"] {
        assert!(f.try_type(never).unwrap_err().message.contains("cannot be"), "{never}");
    }
}

#[test]
fn managed_pointers_stay_off_the_heap() {
    let span = format!(".class Span {STRUCT} {{ {BYREF_LIKE} .field int32 n .field int32& p }}");
    let mut f = Fixture::new(&span);
    let ty = f.ty("Span");
    assert_eq!(f.types.value_layout(ty).unwrap().pointers.len(), 1);
    assert!(f.types.shape(ty).is_err());
    for (program, name) in [
        (".class X { .field int32& p }", "X"),
        (".class X { .field valuetype Span s }", "X"),
        (".class X { .field static valuetype Span s }", "X"),
        (".class X<T> {}", "class X<valuetype Span>"),
        (".class X<byreflike T> { .field !0 f }", "class X<valuetype Span>"),
        ("", "valuetype Span[]"),
    ] {
        assert_refused(&format!("{span} {program}"), name, "by-ref-like");
    }
}

#[test]
fn types_that_refer_to_each_other_load_or_fail_together() {
    let program = |extra: &str| {
        format!(".class Base<T> {{}} .class A extends class Base<B> {{ {extra} }} .class B extends A {{}}")
    };
    Fixture::new(&program("")).load("A").unwrap();
    let mut f = Fixture::new(&program(".field int32& p"));
    let error = f.load("A").unwrap_err();
    assert_eq!(f.load("B"), Err(error.clone()));
    assert_eq!(error.position.map(|position| position.length), Some(1), "it points at the field's name");
}
