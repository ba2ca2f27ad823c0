// Keeps every other one of five boxes, collects, and then boxes twice more: into the holes, if there are any.
.method static void Main()
{
    .entrypoint
    .locals init (object a, object b, object c, object d, object e)
    ldc.i4.1  box int32  stloc a
    ldc.i4.2  box int32  pop
    ldc.i4.3  box int32  stloc b
    ldc.i4.4  box int32  pop
    ldc.i4.5  box int32  stloc c
    call void System.GC::Collect()
    ldc.i4.6  box int32  stloc d
    ldc.i4.7  box int32  stloc e
    ldnull  stloc a
    call void System.GC::Collect()
    ret
}
