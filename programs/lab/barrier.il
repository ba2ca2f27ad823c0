// The same 100,000 boxes, stored in an array that is old (Main) or that is always young (Young).
// A young collection must find every reference from old to young, and the write barrier notes them.
// Not for --gc-stress: it is too long.
.method static void Main()
{
    .entrypoint
    .locals init (object[] table, int32 round)
    ldc.i4 1000  newarr object  stloc table
next:
    ldloc table  call void Fill(object[])
    ldloc round  ldc.i4.1  add  dup  stloc round
    ldc.i4 100  blt next
    ret
}

.method static void Young()
{
    .locals init (int32 round)
next:
    ldc.i4 1000  newarr object  call void Fill(object[])
    ldloc round  ldc.i4.1  add  dup  stloc round
    ldc.i4 100  blt next
    ret
}

.method static void Fill(object[] table)
{
    .locals init (int32 index)
next:
    ldarg table  ldloc index  ldloc index  box int32  stelem.ref
    ldloc index  ldc.i4.1  add  dup  stloc index
    ldc.i4 1000  blt next
    ret
}
