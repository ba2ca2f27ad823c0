//! Random programs that lose references in every way that IL can: from variables, temporaries, fields, elements and
//! statics, directly and through pointers, in structs and boxes, by calls, returns, exceptions and bulk copies.

use proptest::prelude::*;
use proptest::sample::select;

const METHODS: usize = 4;

const PRELUDE: &str = "
    .class sequential Pair extends System.ValueType { .field public Node x  .field public int64 n  .field public Node y }
    .class Node {
        .field public Node a  .field public Node b  .field public valuetype Pair pair  .field public Node[] items
        .field public static Node s  .field public static Node t  .field public static valuetype Pair shared
        .method instance void .ctor() { ret }
    }
    .method static Node Some(Node it) {
        ldarg it  dup  brtrue done  pop  newobj instance void Node::.ctor()  done: ret
    }
    .method static Node[] Items(Node it) {
        ldarg it  call Node Some(Node)  starg it
        ldarg it  ldfld Node[] Node::items  brtrue done
        ldarg it  ldc.i4.4  newarr Node  stfld Node[] Node::items
        done: ldarg it  ldfld Node[] Node::items  ret
    }
    .method static Node Deep(int32 depth, Node& place) {
        .locals (Node own)
        newobj instance void Node::.ctor()  stloc own
        ldarg depth  brfalse done
        ldarg depth  ldc.i4.1  sub  ldarg place  call Node Deep(int32, Node&)  pop
        done: ldarg place  ldind.ref  ldarg place  ldloc own  stind.ref  ret
    }
    .method static void Fail(Node& place) {
        .try { ldnull  throw } finally { ldarg place  newobj instance void Node::.ctor()  stind.ref  endfinally }
    }
    .method static Node M4(Node given, Node& place) { ldarg given  ret }
    .method static void Main() {
        .entrypoint
        .locals (Node kept, int32 round)
        again: ldloc kept  ldloca kept  call Node M0(Node, Node&)  pop
        ldloc round  ldc.i4.1  add  dup  stloc round  ldc.i4.3  blt again
        ret
    }";

type Code = BoxedStrategy<String>;

fn one_of(texts: &'static [&'static str]) -> Code {
    select(texts).prop_map(str::to_owned).boxed()
}

fn joined<const N: usize>(parts: [Code; N]) -> Code {
    parts.prop_map(|parts| parts.join(" ")).boxed()
}

fn some(node: &Code) -> Code {
    joined([node.clone(), one_of(&["call Node Some(Node)"])])
}

fn element(node: &Code) -> Code {
    let index = one_of(&["ldc.i4.0", "ldc.i4.1", "ldc.i4.3"]);
    joined([node.clone(), one_of(&["call Node[] Items(Node)"]), index])
}

/// Leaves a `Pair&`.
fn pair(node: &Code) -> Code {
    let own =
        one_of(&["ldloca pair", "ldsflda valuetype Pair Node::shared", "ldloc pair box Pair unbox Pair"]);
    prop_oneof![own, joined([some(node), one_of(&["ldflda valuetype Pair Node::pair"])])].boxed()
}

/// Leaves a `Node&`.
fn place(node: &Code) -> Code {
    prop_oneof![
        2 => one_of(&["ldloca p", "ldloca q", "ldarga given", "ldarg place", "ldloc pointer", "ldsflda Node Node::s"]),
        1 => joined([some(node), one_of(&["ldflda Node Node::a"])]),
        1 => joined([element(node), one_of(&["ldelema Node"])]),
        1 => joined([pair(node), one_of(&["ldflda Node Pair::x", "ldflda Node Pair::y"])]),
    ]
    .boxed()
}

/// Leaves a `Node`, or null. `NEXT` stands for the method after this one.
fn node() -> Code {
    const NEW: &str = "newobj instance void Node::.ctor()";
    let leaf = one_of(&[
        "ldnull",
        NEW,
        NEW,
        "ldloc p",
        "ldloc q",
        "ldarg given",
        "ldsfld Node Node::s",
        "ldsfld Node Node::t",
    ]);
    let branch = |node: Code| {
        prop_oneof![
            3 => joined([some(&node), one_of(&["ldfld Node Node::a", "ldfld Node Node::b"])]),
            3 => joined([place(&node), one_of(&["ldind.ref"])]),
            1 => joined([node.clone(), node.clone(), one_of(&["pop"])]),
            1 => joined([node.clone(), place(&node), one_of(&["call Node NEXT(Node, Node&)"])]),
            1 => joined([one_of(&["ldc.i4.0", "ldc.i4.5"]), place(&node), one_of(&["call Node Deep(int32, Node&)"])]),
        ]
    };
    leaf.prop_recursive(2, 6, 2, branch).boxed()
}

fn plain_statement() -> Code {
    let node = &node();
    const COPY: &str =
        "ldc.i4.3 call void System.Array::Copy(System.Array, int32, System.Array, int32, int32)";
    let shift = one_of(&[
        "stloc row ldloc row ldc.i4.0 ldloc row ldc.i4.1",
        "stloc row ldloc row ldc.i4.1 ldloc row ldc.i4.0",
    ]);
    let items = || joined([node.clone(), one_of(&["call Node[] Items(Node)"])]);
    let to_root =
        one_of(&["stloc p", "stloc q", "starg given", "stsfld Node Node::s", "stsfld Node Node::t", "pop"]);
    let with_pair =
        one_of(&["initobj Pair", "ldobj Pair stloc pair", "ldobj Pair stsfld valuetype Pair Node::shared"]);
    let clear = one_of(&["ldc.i4.1 ldc.i4.2 call void System.Array::Clear(System.Array, int32, int32)"]);
    let length = one_of(&["ldc.i4.4", "ldc.i4.4", "ldc.i4 11000"]);
    prop_oneof![
        6 => joined([node.clone(), to_root]),
        4 => joined([some(node), node.clone(), one_of(&["stfld Node Node::a", "stfld Node Node::b"])]),
        3 => joined([element(node), node.clone(), one_of(&["stelem.ref"])]),
        5 => joined([place(node), node.clone(), one_of(&["stind.ref"])]),
        1 => joined([place(node), one_of(&["initobj Node", "stloc pointer"])]),
        2 => joined([pair(node), with_pair]),
        2 => joined([pair(node), pair(node), one_of(&["cpobj Pair", "ldobj Pair stobj Pair"])]),
        1 => joined([items(), shift, one_of(&[COPY])]),
        1 => joined([items(), one_of(&["ldc.i4.0"]), items(), one_of(&["ldc.i4.1"]), one_of(&[COPY])]),
        1 => joined([items(), clear]),
        1 => joined([some(node), length, one_of(&["newarr Node stfld Node[] Node::items"])]),
        1 => joined([one_of(&["ldc.i4.0", "ldc.i4.1", "ldc.i4.2"]), one_of(&["call void System.GC::Collect(int32)"])]),
    ]
    .boxed()
}

/// `LABEL` stands for a label of the statement's own.
fn statement() -> Code {
    let guarded = (place(&node()), plain_statement(), plain_statement()).prop_map(|(place, filter, handler)| {
        format!(
            ".try {{ {place} call void Fail(Node&) leave LABEL }} filter {{ pop {filter} ldc.i4.1 endfilter }} \
            {{ pop {handler} leave LABEL }} LABEL: nop"
        )
    });
    prop_oneof![12 => plain_statement(), 1 => guarded].boxed()
}

pub(super) fn any_program() -> impl Strategy<Value = String> {
    let method = |(body, number): (Vec<String>, usize)| {
        let labelled = |(text, index): (String, u32)| text.replace("LABEL", &format!("after{index}"));
        let body = body.into_iter().zip(0..).map(labelled).collect::<Vec<_>>().join("\n");
        format!(
            ".method static Node M{number}(Node given, Node& place) {{
                .maxstack 32
                .locals (Node p, Node q, valuetype Pair pair, Node& pointer, Node[] row)
                ldarg place  stloc pointer\n{}\nldloc q  ret
            }}\n",
            body.replace("NEXT", &format!("M{}", number + 1))
        )
    };
    let bodies = prop::collection::vec(prop::collection::vec(statement(), 0..14), METHODS);
    bodies.prop_map(move |bodies| bodies.into_iter().zip(0..).map(method).collect::<String>() + PRELUDE)
}
