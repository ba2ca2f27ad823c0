// A cache of 10,000 lines, each of which is replaced in turn. The same 640,024 bytes are alive
// from start to finish, so a collection always costs the same, and only their number changes.
// Not for --gc-stress: it is too long.
.method static void Main()
{
    .entrypoint
    .locals init (object[] cache, int32 turn)
    ldc.i4 10000  newarr object  stloc cache
next:
    ldloc cache  ldloc turn  ldc.i4 10000  rem
    ldc.i4.4  newarr int64
    stelem.ref
    ldloc turn  ldc.i4.1  add  dup  stloc turn
    ldc.i4 300000  blt next

    ldstr "lines written: "  call void System.Console::Write(string)
    ldloc turn  call void System.Console::WriteLine(int32)
    ret
}
