// Most nodes are alive at the second collection. By the fourth, 100 of them are garbage in gen 2.
// A cache keeps 10 to the end.
.class Node
{
    .field public Node next
    .field public object item

    .method public void .ctor(Node next)
    {
        ldarg.0
        ldarg next
        stfld Node Node::next
        ret
    }
}

.class value Entry
{
    .field public string key
    .field public Node node
}

.class Cache
{
    .field public static Entry[] entries
}

.method static Node Chain(int32 length)
{
    .locals init (Node head)
more:
    ldloc head
    newobj instance void Node::.ctor(Node)
    stloc head
    ldarg length
    ldc.i4.1
    sub
    dup
    starg length
    brtrue more
    ldloc head
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (Node list, int32 i)
    ldc.i4.s 10
    newarr Entry
    stsfld Entry[] Cache::entries
fill:
    ldsfld Entry[] Cache::entries
    ldloc i
    ldelema Entry
    ldnull
    newobj instance void Node::.ctor(Node)
    stfld Node Entry::node
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4.s 10
    blt fill
    call void System.GC::Collect()

    ldc.i4.s 100
    call Node Chain(int32)
    stloc list
    ldloc list
    ldfld Node Node::next
    ldfld Node Node::next
    ldfld Node Node::next
    ldc.i4.7
    box int32
    stfld object Node::item
    ldc.i4.0
    call void System.GC::Collect(int32)
    ldc.i4.1
    call void System.GC::Collect(int32)
    ldnull
    stloc list

    // More nodes than ever now take up room, but few of them are alive.
    ldc.i4.5
    call Node Chain(int32)
    stloc list
    ldc.i4.0
    call void System.GC::Collect(int32)
    ldnull
    stloc list
    ret
}
