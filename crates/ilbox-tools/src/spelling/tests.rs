use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Spelling::{self, CSharp, Il};

/// Each line is a name, ` => ` and its spelling.
fn check(spell: impl Fn(&str) -> String, table: &str) {
    for line in table.trim().lines() {
        let (name, spelt) = line.trim().split_once(" => ").expect("a line has an arrow");
        assert_eq!(spell(name), spelt);
    }
}

#[test]
fn spells_types() {
    let table = "
        System.Int32 => int
        Mine.Int32 => Int32
        System.Collections.Generic.Dictionary`2+Entry[N.Key,System.Int32][] => Dictionary<Key, int>.Entry[]
        A`1+B+C`2[System.Byte,System.Char,System.String] => A<byte>.B.C<char, string>
        System.Int32[,][] => int[][,]
        System.Byte*[] => byte*[]
        System.Int32& => ref int
        System.Nullable`1[System.ValueTuple`2[System.Int32,System.String]][] => (int, string)?[]
        System.ValueTuple`1[A] => ValueTuple<A>
        System.ValueTuple`8[A,B,C,D,E,F,G,System.ValueTuple`1[H]] => (A, B, C, D, E, F, G, H)
        Program+<>c__DisplayClass0_0 => Program (closure)
        N.G`1+<>c__DisplayClass3_0`1[System.Int32,System.String] => G<int> (closure<string>)
        N.G`1+<>c[System.Int32] => G<int> (lambdas)
        N.G`1+<It>d__4`1[System.Int32,System.Int64] => G<int>.It<long> (state machine)
        G+<>c+<<As>b__11_0>d => G.As (lambda) (state machine)
        G+<<As>g__L|11_1>d => G.As.L (state machine)
        Program+<<Main>$>d__0 => Program.Main (state machine)
        G+<System-IEnumerable<T>-GetEnumerator>d__5 => G.IEnumerable<T>.GetEnumerator (state machine)
        <>f__AnonymousType0`2[System.Int32,System.String] => anonymous { int, string }
        <>z__ReadOnlyArray`1[System.Int32] => ReadOnlyArray<int>
        N.<app>FD24E294A__Cache => Cache";
    check(|name| CSharp.type_name(name), table);
}

#[test]
fn spells_methods() {
    let table = "
        Dictionary`2[Key,System.Int32]::set_Item => Dictionary<Key, int>.this[].set
        List`1[System.Int32]::.ctor => List<int>.List
        Orders.Handler::Run => Orders.Handler.Run
        Orders.Handler+<>c::<Run>b__0_0 => Orders.Handler.Run (lambda)
        A+B::.cctor => A.B.B (static)
        A::Finalize => A.~A
        String::Concat => string.Concat
        A::get_Count => A.Count.get
        A::add_Changed => A.Changed.add
        A::op_Addition => A.operator +
        A::op_CheckedAdditionAssignment => A.operator checked +=
        A::op_Implicit => A.implicit operator
        A::System.IDictionary<System.String,N.V>.get_Item => A.IDictionary<string, V>.this[].get
        Vectors::Copied[System.Object[]] => Vectors.Copied<object[]>
        Program::<Main>$ => Program.Main
        Program::<Main>$ (lambda) => Program.Main (lambda)
        Program+<>c__DisplayClass0_0::<<Main>$>b__0 => Program.Main (lambda)
        G`1+<>c[System.Int32]::<.ctor>b__2_0 => G<int>.G (lambda)
        G`1+<>c__DisplayClass3_0`1[System.Int32,System.String]::<M>g__L|1 => G<int>.M.L<string>
        G`1::Load => G.Load
        Program+<>c::.cctor => Program (lambdas).new (static)
        G+<It>d__4::System.Collections.IEnumerable.GetEnumerator => G.It (state machine).IEnumerable.GetEnumerator";
    check(|name| CSharp.method_name(name), table);
}

#[test]
fn finds_the_method_that_was_written() {
    let table = "
        Log[System.Int32] => Log
        G`1[System.Int32]::M[System.String] => G::M
        G`1+<>c__DisplayClass3_0`1[System.Int32,System.String]::<M>b__1 => G::M
        G`1::M (lambda) => G::M
        G+<M>d__4::MoveNext => G::M
        Program::<<Main>$>g__Load|0_1 => Program::Load
        <app>FD24E294A__Cache::.ctor => Cache::.ctor";
    check(super::origin, table);
}

#[test]
fn leaves_what_it_cannot_parse() {
    let deep = "A`1[".repeat(100_000) + "B" + &"]".repeat(100_000);
    for name in ["", "Main", "A`2[B]", "A[B", "A+", "System.Int32(System.Int32)", "__block A", "A::", &deep] {
        assert_eq!((CSharp.type_name(name), CSharp.method_name(name)), (name.into(), name.into()));
    }
}

#[test]
fn follows_the_source_files() {
    assert_eq!(Spelling::of_files(["a.il", "src/B.CS"]), CSharp);
    assert_eq!(Spelling::of_files([]), CSharp);
    assert_eq!(Spelling::of_files(["a.cs.il", "cs"]), Il);
    assert_eq!(Il.type_name("System.Int32"), "System.Int32");
}

#[test]
fn keeps_what_tells_the_names_of_a_table_apart() {
    let types = ["A.Key", "X.List`1[B.Key]", "A.Other", "P+<>c__DisplayClass0_0", "P+<>c__DisplayClass1_0"];
    let methods = ["P+<>c::<M>b__0_0", "P+<>c::<M>b__0_1", "P+<>c::<N>b__1_0"];
    let names = CSharp.among(types, methods);
    assert_eq!(
        types.map(|it| names.type_name(it)),
        ["A.Key", "List<B.Key>", "Other", "P (closure 0_0)", "P (closure 1_0)"]
    );
    assert_eq!(
        methods.map(|it| names.method_name(it)),
        ["P.M (lambda 0_0)", "P.M (lambda 0_1)", "P.N (lambda)"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn every_name_has_a_spelling(name in r"(A|é|::|`1|<>c|<|>|b__|g__|d__|op_|get_|[\[\],.+|*&$]){1,12}") {
        prop_assert!(!CSharp.type_name(&name).is_empty() && !CSharp.method_name(&name).is_empty());
    }
}
