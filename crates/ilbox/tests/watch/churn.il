// Boxes a million numbers into a ring of 256. An iteration takes 14 steps, after 5 that set up.
.method static void Main()
{
    .entrypoint
    .locals init (object[] ring, int32 count)
    ldc.i4 256
    newarr object
    stloc ring
    ldc.i4.0
    stloc count
again:
    ldloc ring
    ldloc count
    ldc.i4 255
    and
    ldloc count
    box int32
    stelem.ref
    ldloc count
    ldc.i4.1
    add
    stloc count
    ldloc count
    ldc.i4 1000000
    blt again
    ret
}
