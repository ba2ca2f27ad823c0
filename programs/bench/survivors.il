// Both methods make 100 boxes. One drops each at once, and the other keeps the last 16,384 in a ring. A box
// that is alive at a collection is copied, which costs the second less as gen 0 outgrows the ring.
// Try: ilbox bench programs/bench/survivors.il --gen0-size 64K,1M,16M
.class Ring
{
    .field public static object[] slots
    .field public static int32 stored

    .method static void .cctor()
    {
        ldc.i4 16384
        newarr object
        stsfld object[] Ring::slots
        ret
    }
}

// Stores 100 boxes, going round the first `mask + 1` slots.
.method static int32 Fill(int32 mask)
{
    .locals init (int32 i)
next:
    ldsfld object[] Ring::slots
    ldsfld int32 Ring::stored
    ldarg mask
    and
    ldloc i
    box int32
    stelem.ref
    ldsfld int32 Ring::stored
    ldc.i4.1
    add
    stsfld int32 Ring::stored
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4 100
    blt next
    ldsfld int32 Ring::stored
    ret
}

.method static int32 BenchDropped()
{
    ldc.i4.0
    call int32 Fill(int32)
    ret
}

.method static int32 BenchKept()
{
    ldc.i4 16383
    call int32 Fill(int32)
    ret
}

.method static void Main()
{
    .entrypoint
    call int32 BenchDropped()
    call void System.Console::WriteLine(int32)
    call int32 BenchKept()
    call void System.Console::WriteLine(int32)
    ret
}
