// One large tree that lives throughout, and many small ones that die at once. A collector of the
// whole heap reads the large tree in every pause, and a generational one almost never does.
// Not for --gc-stress: it is too long.
.class Node
{
    .field public Node left
    .field public Node right
    .method instance void .ctor() { ret }
}

.method static Node Tree(int32 depth)
{
    newobj instance void Node::.ctor()
    ldarg depth  brfalse leaf
    dup  ldarg depth  ldc.i4.1  sub  call Node Tree(int32)  stfld Node Node::left
    dup  ldarg depth  ldc.i4.1  sub  call Node Tree(int32)  stfld Node Node::right
leaf:
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (Node large, int32 built)
    ldc.i4 16  call Node Tree(int32)  stloc large
next:
    ldc.i4.6  call Node Tree(int32)  pop
    ldloc built  ldc.i4.1  add  dup  stloc built
    ldc.i4 10000  blt next

    ldstr "small trees: "  call void System.Console::Write(string)
    ldloc built  call void System.Console::WriteLine(int32)
    ret
}
