//! Types that grow without end meet a limit, on a test thread's small stack.

use ilbox_types::{MAX_GENERIC_DEPTH, MAX_INHERITANCE_DEPTH, MAX_STRUCT_NESTING, TypeId};

use crate::fixture::{Fixture, STRUCT, assert_refused};

#[test]
fn expansive_types_are_refused() {
    let inherits = ".class B<T> {} .class X<T> extends class B<class X<class X<!0>>> {}";
    assert_refused(inherits, "class X<int32>", "nest more than");
    let doubles = ".class B<T, U> {} .class X<T> extends class B<class X<class B<!0, !0>>, int32> {}";
    assert_refused(doubles, "class X<int32>", "grows past");
    let contains = format!(".class X<T> {STRUCT} {{ .field valuetype X<!0[]> f }}");
    assert_refused(&contains, "valuetype X<int32>", "deep in it");
    assert_refused(&format!(".class X {STRUCT} {{ .field valuetype X f }}"), "X", "contains itself");
}

#[test]
fn a_cast_that_has_no_answer_fails() {
    let mut f = Fixture::new(
        ".class interface N<-T> {}
         .class Ring implements class N<class N<Ring>> {}
         .class Spiral<T> implements class N<class N<class Spiral<class Spiral<!0>>>> {}",
    );
    assert!(!f.casts("Ring", "class N<Ring>"));
    assert!(!f.casts("class Spiral<object>", "class N<class Spiral<object>>"));
}

#[test]
fn chains_may_reach_their_limits_but_not_pass_them() {
    let mut program = format!(".class C1 {{}} .class S0 {STRUCT} {{}}");
    for n in 1..=MAX_INHERITANCE_DEPTH {
        program += &format!(".class C{} extends C{n} {{}}\n", n + 1);
        program += &format!(".class S{n} {STRUCT} {{ .field valuetype S{} f }}\n", n - 1);
    }
    for (prefix, limit) in [("C", MAX_INHERITANCE_DEPTH), ("S", MAX_STRUCT_NESTING)] {
        assert_refused(&program, &format!("{prefix}{}", limit + 1), &format!("more than {limit}"));
        Fixture::new(&program).load(&format!("{prefix}{limit}")).unwrap();
    }

    let mut types = Fixture::new("").types;
    let mut nest = |ty| (0..MAX_GENERIC_DEPTH).fold(ty, |ty, _| types.vector_of(ty).unwrap());
    let (strings, objects) = (nest(TypeId::STRING), nest(TypeId::OBJECT));
    assert!(types.is_assignable(strings, objects) && types.type_name(strings).ends_with("[][]"));
    assert!(types.vector_of(strings).is_err());
}

#[test]
fn sizes_never_overflow() {
    let inline = ".custom instance void System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32)";
    for members in
        [".size 4294967295".into(), format!("{inline} = (01 00 FF FF FF 7F 00 00) .field object f")]
    {
        assert_refused(&format!(".class sequential X {STRUCT} {{ {members} }}"), "X", "larger than");
    }
    assert_refused(
        &format!(".class explicit X {STRUCT} {{ .field [2147483647] int64 f }}"),
        "X",
        "larger than",
    );
    assert_refused(&format!(".class sequential X {STRUCT} {{ .size 65536 }}"), "X[]", "larger than 65535");
    assert!(Fixture::new("").types.array_of(TypeId::OBJECT, 33).is_err());
}
