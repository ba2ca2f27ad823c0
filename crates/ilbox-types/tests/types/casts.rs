//! Assignability, and the type at a join.

use ilbox_types::TypeId;

use crate::fixture::Fixture;

const TYPES: &str = "
    .class interface abstract IShape {}
    .class interface abstract IRound implements IShape {}
    .class Shape implements IRound {}
    .class Disc extends Shape {}
    .class Ring extends Shape {}
    .class sealed Color extends System.Enum { .field int32 value__ }
    .class interface abstract In<-T> {}
    .class Sink implements class In<Shape> {}
    .class Cell<T> {}";

#[test]
fn casts_follow_bases_interfaces_arrays_and_variance() {
    let mut f = Fixture::new(TYPES);
    let sequence = |element| format!("class System.Collections.Generic.IEnumerable`1<{element}>");
    for (from, to, expected) in [
        ("Disc", "IShape", true),
        ("Shape", "Disc", false),
        ("IRound", "object", true),
        ("Color", "System.Enum", true),
        ("Color", "int32", false),
        ("int32", "System.IComparable", true),
        ("int32&", "object", false),
        ("Disc[]", "IShape[]", true),
        ("Disc[,]", "Shape[,]", true),
        ("Disc[,]", "Shape[,,]", false),
        ("int32[]", "object[]", false),
        ("Color[]", "uint32[]", true),
        ("bool[]", "uint8[]", false),
        ("char[]", "uint16[]", false),
        ("int64[]", "native int[]", false),
        ("int32[]", "int32[0...]", true),
        ("int32[0...]", "int32[]", false),
        ("int32[,]", "System.Collections.IEnumerable", true),
        ("Disc[]", &sequence("IShape"), true),
        ("int32[]", &sequence("uint32"), true),
        ("int32[]", &sequence("object"), false),
        ("int32[,]", &sequence("int32"), false),
        (&sequence("int32"), &sequence("object"), false),
        ("Sink", "class In<Disc>", true),
        ("Sink", "class In<object>", false),
        ("class Cell<Disc>", "class Cell<Shape>", false),
        ("class System.Func`2<Shape, Disc>", "class System.Func`2<Disc, Shape>", true),
        ("class System.Func`2<Disc, Shape>", "class System.Func`2<Shape, Shape>", false),
    ] {
        assert_eq!(f.casts(from, to), expected, "{from} to {to}");
    }
}

#[test]
fn paths_join_at_the_nearest_base() {
    let mut f = Fixture::new(TYPES);
    for (a, b, base) in [
        ("Disc", "Ring", "Shape"),
        ("Disc", "IShape", "IShape"),
        ("Disc[]", "Ring[]", "Shape[]"),
        ("int32[]", "Ring[]", "System.Array"),
        ("Disc", "string", "object"),
    ] {
        let (a, b) = (f.ty(a), f.ty(b));
        assert_eq!(f.types.common_base(a, b), f.ty(base));
    }
}

#[test]
fn a_type_is_sealed_only_if_nothing_else_can_pass_for_it() {
    let mut f = Fixture::new(TYPES);
    assert!(f.types.is_sealed(TypeId::STRING));
    for name in ["string[]", "class System.Func`2<object, object>", "Disc"] {
        let ty = f.ty(name);
        assert!(!f.types.is_sealed(ty), "{name}");
    }
}
