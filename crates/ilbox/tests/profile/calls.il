// The heaviest site is in `Large`, but the heaviest line is in `Leaf`, which a recursion leads to.
.method static void Large()
{
    ldc.i4 270  newarr uint8  pop
    ret
}

.method static void Leaf()
{
    ldc.i4.s 10  newarr int32  pop  ldc.i4.s 10  newarr int32  pop  ldc.i4.1  box int32  pop
    ret
}

.method static void Walk(int32 depth)
{
    ldarg depth  brfalse leaf
    ldarg depth  call void Branch(int32)
    ret
leaf:
    call void Leaf()
    ret
}

.method static void Branch(int32 depth)
{
    newobj instance void object::.ctor()  pop
    ldarg depth  ldc.i4.1  sub  call void Walk(int32)
    ldarg depth  ldc.i4.1  sub  call void Walk(int32)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (System.Collections.ArrayList kept)
    ldc.i4.1  call void Walk(int32)
    call void Large()
    newobj instance void System.Collections.ArrayList::.ctor()  stloc kept
    ldloc kept  ldnull  callvirt instance int32 System.Collections.ArrayList::Add(object)  pop
    ret
}
