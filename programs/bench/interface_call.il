// Passes a struct to a method 100 times. A parameter of an interface type needs a box, and a generic one
// that is constrained to the interface does not. Try: ilbox bench programs/bench/interface_call.il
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

.method static int32 AreaOfAny<(IShape) T>(!!T shape)
{
    ldarga shape
    constrained. !!T
    callvirt instance int32 IShape::Area()
    ret
}

.method static int32 AreaOfShape(IShape shape)
{
    ldarg shape
    callvirt instance int32 IShape::Area()
    ret
}

.method static int32 BenchGeneric()
{
    .locals init (int32 i, int32 sum, Square square)
next:
    ldloca square
    ldloc i
    stfld int32 Square::side
    ldloc square
    call int32 AreaOfAny<Square>(!!0)
    ldloc sum
    add
    stloc sum
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4 100
    blt next
    ldloc sum
    ret
}

.method static int32 BenchInterface()
{
    .locals init (int32 i, int32 sum, Square square)
next:
    ldloca square
    ldloc i
    stfld int32 Square::side
    ldloc square
    box Square
    call int32 AreaOfShape(IShape)
    ldloc sum
    add
    stloc sum
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4 100
    blt next
    ldloc sum
    ret
}

.method static void Main()
{
    .entrypoint
    call int32 BenchGeneric()
    call void System.Console::WriteLine(int32)
    call int32 BenchInterface()
    call void System.Console::WriteLine(int32)
    ret
}
