// Keeps one in eight of 64 arrays of 1 KiB, which leaves Immix's blocks full of holes, and collects twice.
.method static void Main()
{
    .entrypoint
    .locals init (object[] kept, int32 count)
    ldc.i4.8  newarr object  stloc kept
again:
    ldloc kept  ldloc count  ldc.i4.8  div
    ldc.i4 1000  newarr uint8
    stelem.ref
    ldloc count  ldc.i4.1  add  dup  stloc count
    ldc.i4 64  blt again
    call void System.GC::Collect()
    call void System.GC::Collect()
    ret
}
