//! The kinds of virtual call that the random sample in `dotnet` leaves out.

use crate::fixture::{Fixture, assert_refused};

#[test]
fn overriding_goes_by_the_open_signature() {
    let mut f = Fixture::new(
        ".class A<T> {
           .method public virtual void M(!0) { ret } .method public virtual void M(int32) { ret } }
         .class B<T> extends class A<!0> { .method public virtual void M(!0) { ret } }",
    );
    let mut call =
        |param| f.dispatch("class B<int32>", &format!("instance void class A<int32>::M({param})")).unwrap();
    assert_eq!([call("!0"), call("int32")], ["B[System.Int32]::M", "A[System.Int32]::M"]);
}

#[test]
fn a_generic_method_keeps_its_arguments() {
    let mut f = Fixture::new(
        ".class interface abstract I { .method public abstract virtual !!0 M<T>() {} }
         .class C implements I { .method public virtual !!0 M<U>() { ldnull throw } }",
    );
    assert_eq!(f.dispatch("C", "instance !!0 I::M<char>()").unwrap(), "C::M[System.Char]");
    assert!(f.dispatch("I", "instance string object::ToString()").is_err());
    assert!(f.dispatch("string", "instance !!0 I::M<char>()").is_err());
}

#[test]
fn a_static_virtual_method_is_found_through_its_override() {
    let interface = ".class interface abstract I { .method public static abstract virtual void M() {} }";
    let mut f = Fixture::new(&format!(
        "{interface} .class A implements I {{
           .method static void Own() {{ .override method void I::M() ret }} }}
         .class B extends A {{}}"
    ));
    assert_eq!(f.dispatch("B", "void I::M()").unwrap(), "A::Own");
    assert_refused(&format!("{interface} .class A implements I {{}}"), "A", "does not implement I::M");
}

#[test]
fn an_override_may_return_a_more_derived_reference() {
    let program = |returns: &str, arity: &str| {
        let count = if arity.is_empty() { "" } else { "<[1]>" };
        format!(
            ".class A {{ .method public virtual object M{arity}() {{ ldnull ret }} }}
             .class B extends A {{ .method public newslot virtual {returns} M{arity}() {{
               .override method instance object A::M{count}() ldnull throw }} }}"
        )
    };
    assert_eq!(Fixture::new(&program("string", "")).dispatch("B", "instance object A::M()").unwrap(), "B::M");
    assert_refused(&program("int32", ""), "B", "M returns System.Int32");
    let mut generic = Fixture::new(&program("!!0", "<T>"));
    assert!(generic.dispatch("B", "instance object A::M<string>()").is_ok());
    assert!(generic.dispatch("B", "instance object A::M<int32>()").is_err());
}

#[test]
fn arrays_get_their_interfaces_from_the_library() {
    let mut f = Fixture::new("");
    let generic = "instance !0 class System.Collections.Generic.IEnumerable`1<object>::First()";
    assert_eq!(f.dispatch("string[]", generic).unwrap(), "VectorInterfaces`1[System.Object]::First");
    let plain = "instance object System.Collections.IEnumerable::GetEnumerator()";
    assert_eq!(f.dispatch("int32[,]", plain).unwrap(), "Array::GetEnumerator");
}

#[test]
fn the_program_cannot_override_what_the_library_hides() {
    let list = "class System.Collections.Generic.List`1<int32>";
    let mut f =
        Fixture::new(&format!(".class C extends {list} {{ .method public virtual void Grow() {{ ret }} }}"));
    let (base, derived) = (f.ty(list), f.ty("C"));
    let grow = f.types.method_named(base, "Grow").unwrap();
    assert_eq!(f.types.resolve_override(derived, grow), Ok(grow));
    let by_directive = format!(
        ".class C extends {list} {{
           .method virtual void M() {{ .override method instance void {list}::Grow() ret }} }}"
    );
    assert_refused(&by_directive, "C", "private to the class library");
}

#[test]
fn a_finalizer_is_an_override_of_finalize() {
    let mut f = Fixture::new(
        ".class A { .method family virtual void Finalize() { ret } }
         .class B extends A {}
         .class C { .method family newslot virtual void Finalize() { ret } }
         .class D { .method virtual void End() { .override System.Object::Finalize ret } }",
    );
    for (name, expected) in [("B", true), ("C", false), ("D", true)] {
        let ty = f.ty(name);
        assert_eq!(f.types.has_finalizer(ty), Ok(expected), "{name}");
    }
}
