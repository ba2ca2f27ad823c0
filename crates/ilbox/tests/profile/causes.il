// One box for each cause.
.class interface IShape
{
    .method public abstract virtual int32 Area() {}
}

.class value Point
{
    .field public int32 x
    .field public int64 y
}

.class public sealed Color extends System.Enum
{
    .field public specialname rtspecialname int32 value__
}

.class Holder
{
    .field public static object last
}

.method static void Take(int32 first, object second, int32 third)
{
    ret
}

.method static System.IComparable Give()
{
    ldc.r8 1.5
    box float64
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (Point point, Color color, object kept)
    ldloca point
    constrained. Point
    callvirt instance int32 object::GetHashCode()
    ldc.i4.1
    box int32
    ldc.i4.2
    ldc.i4.3
    add
    call void Take(int32, object, int32)

    ldloca color
    ldloc color
    box Color
    constrained. Color
    callvirt instance bool object::Equals(object)
    box bool
    stsfld object Holder::last

    call System.IComparable Give()
    stloc kept
    ldc.i4.1
    newarr object
    ldc.i4.0
    ldloc point
    box Point
    stelem.ref

    ldc.i4.0
    brtrue other
    ldc.i8 1
    box int64
    br store
other:
    ldnull
store:
    stloc kept

    ldc.i4.1
    newobj instance void System.Collections.Generic.List`1<int32>::.ctor(int32)
    pop
    ret
}
