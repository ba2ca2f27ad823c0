// Three loops, each with and without a box. The one argument is the number of rounds.
.class interface abstract IShape
{
    .method public abstract virtual int32 Area() {}
}

.class value Square implements IShape
{
    .field public int32 side

    .method public virtual int32 Area()
    {
        ldarg.0
        ldfld int32 Square::side
        dup
        mul
        ret
    }
}

.method static void SumUnboxed(string[] arguments)
{
    .locals init (int64 left, int64 sum, int64 item)
    ldarg arguments
    ldc.i4.0
    ldelem.ref
    call int64 System.Int64::Parse(string)
    stloc left
next:
    ldloc left
    stloc item
    ldloc sum
    ldloc item
    add
    stloc sum
    ldloc left
    ldc.i8 1
    sub
    dup
    stloc left
    brtrue next
    ret
}

.method static void SumBoxed(string[] arguments)
{
    .locals init (int64 left, int64 sum, object item)
    ldarg arguments
    ldc.i4.0
    ldelem.ref
    call int64 System.Int64::Parse(string)
    stloc left
next:
    ldloc left
    box int64
    stloc item
    ldloc sum
    ldloc item
    unbox.any int64
    add
    stloc sum
    ldloc left
    ldc.i8 1
    sub
    dup
    stloc left
    brtrue next
    ret
}

.method static void StoreUnboxed(string[] arguments)
{
    .locals init (int64 left, int64[] items)
    ldarg arguments
    ldc.i4.0
    ldelem.ref
    call int64 System.Int64::Parse(string)
    stloc left
    ldc.i4 1024
    newarr int64
    stloc items
next:
    ldloc items
    ldloc left
    conv.i4
    ldc.i4 1023
    and
    ldloc left
    stelem.i8
    ldloc left
    ldc.i8 1
    sub
    dup
    stloc left
    brtrue next
    ret
}

.method static void StoreBoxed(string[] arguments)
{
    .locals init (int64 left, object[] items)
    ldarg arguments
    ldc.i4.0
    ldelem.ref
    call int64 System.Int64::Parse(string)
    stloc left
    ldc.i4 1024
    newarr object
    stloc items
next:
    ldloc items
    ldloc left
    conv.i4
    ldc.i4 1023
    and
    ldloc left
    box int64
    stelem.ref
    ldloc left
    ldc.i8 1
    sub
    dup
    stloc left
    brtrue next
    ret
}

.method static void CallUnboxed(string[] arguments)
{
    .locals init (int64 left, Square square)
    ldarg arguments
    ldc.i4.0
    ldelem.ref
    call int64 System.Int64::Parse(string)
    stloc left
next:
    ldloca square
    constrained. Square
    callvirt instance int32 IShape::Area()
    pop
    ldloc left
    ldc.i8 1
    sub
    dup
    stloc left
    brtrue next
    ret
}

.method static void CallBoxed(string[] arguments)
{
    .locals init (int64 left, Square square)
    ldarg arguments
    ldc.i4.0
    ldelem.ref
    call int64 System.Int64::Parse(string)
    stloc left
next:
    ldloc square
    box Square
    callvirt instance int32 IShape::Area()
    pop
    ldloc left
    ldc.i8 1
    sub
    dup
    stloc left
    brtrue next
    ret
}
