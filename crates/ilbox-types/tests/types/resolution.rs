//! What names mean, and what is said when they mean nothing.

use ilbox_il::{Primitive, TypeSig};
use ilbox_types::{ArrayAccess, Context, LoadErrorKind, TypeId};

use crate::fixture::Fixture;

const LIST: &str = "class System.Collections.Generic.List`1";

#[test]
fn spellings_of_one_type_share_an_id() {
    let mut f = Fixture::new(".assembly own {} .class Box<T> {}");
    assert_eq!(f.ty("[System.Runtime]System.Int32"), TypeId::of(Primitive::Int32));
    assert_eq!(f.ty("class [mscorlib]System.String"), TypeId::STRING);
    assert_eq!(f.ty("class [own]Box<int32>"), f.ty("valuetype Box<System.Int32>"));
    assert_eq!(f.ty("class System.Collections.Generic.List<char>"), f.ty(&format!("{LIST}<char>")));
    assert_eq!(f.ty("int32[0...,5...9]"), f.ty("int32[,]"));
    assert_ne!(f.ty("int32[0...]"), f.ty("int32[]"));
}

#[test]
fn the_program_hides_a_library_type_only_from_itself() {
    let mut f = Fixture::new(".class System.Console {}");
    let library = f.types.library_type("System.Console", &[]).unwrap();
    assert_ne!(f.ty("System.Console"), library);
    assert_eq!(f.ty("[mscorlib]System.Console"), library);
    let inside = f.types.context_of(library);
    assert_eq!(f.types.resolve_type(&TypeSig::named("System.Console"), &inside), Ok(library));
}

#[test]
fn names_are_those_of_reflection() {
    let mut f =
        Fixture::new(".class N.Outer { .class nested public Inner {} } .method static void G<T>() { ret }");
    for (written, full, simple) in [
        ("N.Outer/Inner", "N.Outer+Inner", "Inner"),
        ("int32[,][]", "System.Int32[,][]", "Int32[,][]"),
        ("string[0...]&", "System.String[*]&", "String[*]&"),
        (&format!("{LIST}<int32>"), "System.Collections.Generic.List`1[System.Int32]", "List`1"),
    ] {
        let ty = f.ty(written);
        assert_eq!((&*f.types.type_name(ty), &*f.types.simple_name(ty)), (full, simple));
    }
    let global = f.method("void G<int32>()").unwrap();
    assert_eq!(f.types.method_name(global), "G[System.Int32]");
}

#[test]
fn only_a_token_may_name_an_open_type() {
    let mut f = Fixture::new(".class Pair`2<K, V> {}");
    let open = f.types.resolve_token_type(&TypeSig::named("Pair`2"), &Context::program()).unwrap();
    assert_eq!(f.types.type_name(open), "Pair`2[K,V]");
    let vector = f.types.vector_of(open).unwrap();
    assert!(f.types.shape(open).is_err() && f.types.shape(vector).is_err());
    assert_eq!(f.try_type("Pair`2").unwrap_err().message, "Pair`2 takes 2 generic arguments, not 0");
}

#[test]
fn signatures_match_as_they_are_defined() {
    let mut f = Fixture::new(
        ".class A<T> {
           .method void M(!0) { ret } .method void M(int32) { ret }
           .method void M(int32 modopt(object)) { ret } .field !0 x
         }
         .class B extends class A<string> {}",
    );
    let owner = f.ty("class A<int32>");
    let declared = f.types.methods_of(owner).unwrap();
    for (param, index) in
        [("!0", 0), ("System.Int32", 1), ("int32 modopt(object)", 2), ("int32 modreq(B)", 1)]
    {
        assert_eq!(f.method(&format!("instance void class A<int32>::M({param})")), Ok(declared[index]));
    }
    assert!(f.method("instance void class A<string>::M(string)").is_err());
    assert_eq!(
        f.method("instance void B::M(string)"),
        Ok(f.method("instance void class A<string>::M(!0)").unwrap())
    );
    let inherited = f.field("string B::x").unwrap();
    assert_eq!(f.types.field_type(inherited), Ok(TypeId::STRING));
    assert!(f.method("instance void B::.ctor()").is_err(), "constructors are not inherited");
}

#[test]
fn arrays_have_methods_of_their_own() {
    let mut f = Fixture::new("");
    let set = f.method("instance void string[,]::Set(int32, int32, string)").unwrap();
    assert_eq!(f.types.method(set).array_access, Some(ArrayAccess::Set));
    assert_eq!(f.types.signature(set).unwrap().params[2], TypeId::STRING);
    let bounded = f.method("instance void string[0...]::.ctor(int32, int32)").unwrap();
    assert_eq!(f.types.method(bounded).array_access, Some(ArrayAccess::Construct { with_bounds: true }));
    assert!(f.method("instance string string[,]::Get(int32)").is_err());
}

#[test]
fn the_program_cannot_reach_what_the_library_hides() {
    let mut f = Fixture::new("");
    for error in [
        f.try_type("class System.VectorInterfaces`1<int32>").unwrap_err(),
        f.try_type(&format!("{LIST}/Node/Link<int32>")).unwrap_err(),
        f.field(&format!("!0[] {LIST}<int32>::_items")).unwrap_err(),
        f.method(&format!("instance void {LIST}<int32>::Grow()")).unwrap_err(),
    ] {
        assert_eq!(error.kind, LoadErrorKind::Gap, "{error}");
    }
}

#[test]
fn mistakes_come_with_help() {
    let mut f = Fixture::new(".class Point { .field int32 width .method void Draw() { ret } }");
    for (error, help) in [
        (f.try_type("Piont").unwrap_err(), "did you mean `Point`?"),
        (f.try_type("Console").unwrap_err(), "did you mean `System.Console`?"),
        (f.method("void System.Console::Writeline()").unwrap_err(), "did you mean `WriteLine`?"),
        (f.method("void System.Console::WriteLine(int8)").unwrap_err(), "`void WriteLine(int32)`"),
        (f.method("void Point::Draw()").unwrap_err(), "write `instance`"),
        (f.field("int32 Point::widht").unwrap_err(), "did you mean `width`?"),
        (f.field("int64 Point::width").unwrap_err(), "the type of width is `int32`"),
    ] {
        assert!(error.help.as_ref().is_some_and(|text| text.contains(help)), "{error:?}");
    }
    for (name, feature) in [("System.Threading.Tasks.Task", "async"), ("[Other]Thing", "assembly Other")] {
        let error = f.try_type(name).unwrap_err();
        assert!(error.kind == LoadErrorKind::Gap && error.message.contains(feature), "{error:?}");
    }
}

#[test]
fn only_the_library_types_that_are_needed_are_parsed() {
    let mut f = Fixture::new(&format!(".class Holder {{ .field {LIST}<int32> list .field int32 count }}"));
    let holder = f.ty("Holder");
    for ty in [holder, TypeId::STRING, TypeId::of(Primitive::Int32)] {
        f.types.shape(ty).unwrap();
    }
    f.method("void System.Console::WriteLine(string)").unwrap();
    assert_eq!(*f.parsed.borrow(), ["System.Object", "System.Console"]);
}
