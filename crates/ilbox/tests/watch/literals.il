// A global block, one with no helpers, and one with a capture of each kind.
.block int32 Answer() { ldc.i4 42  ret }
.block void Plain() captures (int8 small, int32 number) { ret }
.block void Mixed() captures (int64 large, __block object last, block<int32()> inner, string name)
{
    .dispose { ret }
    ldcap name
    stcap last
    ret
}

.method static void Use(block<void()> given)
{
    ldarg given
    callblock void()
    ldarg given
    copyblock
    pop
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (int8 small, int32 number, int64 large, __block object last, block<int32()> inner, string name)
    ldc.i4 42  stloc number
    ldstr "Ada"  stloc name
    newblock Answer()
    stloc inner
    newblock Plain(small, number)
    pop
    newblock Mixed(large, last, inner, name)
    call void Use(block<void()>)
    ret
}
