// A linked queue that never holds more than 10 nodes. A node that has left still refers to the next,
// so one dead node in gen 1 keeps every later one through each young collection. Unlinked clears that link.
// Not for --gc-stress: it is too long.
.class Node
{
    .field public Node next
    .field public int64 job
    .method instance void .ctor() { ret }
}

.method static void Main() { .entrypoint  ldc.i4.0  call void Work(bool)  ret }
.method static void Unlinked() { ldc.i4.1  call void Work(bool)  ret }

.method static void Work(bool unlinks)
{
    .locals init (Node head, Node tail, int32 jobs)
    newobj instance void Node::.ctor()  dup  stloc head  stloc tail
next:
    ldloc tail
    newobj instance void Node::.ctor()
    dup  stloc tail  stfld Node Node::next

    ldloc jobs  ldc.i4 9  blt done
    ldloc head  dup  ldfld Node Node::next  stloc head
    ldarg unlinks  brtrue unlink
    pop  br done
unlink:
    ldnull  stfld Node Node::next

done:
    ldloc jobs  ldc.i4.1  add  dup  stloc jobs
    ldc.i4 500000  blt next
    ret
}
