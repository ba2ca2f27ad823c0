// Blocks in loops that run until they are compiled: inlined, passed on and copied.
// Not for --gc-stress
.block int32 Scale(int32 count) captures (int32 factor) { ldarg count  ldcap factor  mul  ret }
.block int32 Twice(int32 count) { ldarg count  ldc.i4.2  mul  ret }

.field static block<int32(int32)> kept

// The ticket has to be followed from machine code that has not seen it made.
.method static int32 Apply(block<int32(int32)> body, int32 depth) noinlining
{
    ldarg depth  brfalse here
    ldarg body  ldarg depth  ldc.i4.1  sub  call int32 Apply(block<int32(int32)>, int32)  ret
here:
    ldarg body  ldc.i4.3  callblock int32(int32)  ret
}

.method static int32 Round(int32 factor)
{
    newblock Scale(factor)  ldc.i4.1  callblock int32(int32)
    newblock Scale(factor)  ldc.i4.4  call int32 Apply(block<int32(int32)>, int32)  add
    newblock Twice()  ldc.i4.4  call int32 Apply(block<int32(int32)>, int32)  add
    newblock Twice()  ldarg factor  callblock int32(int32)  add
    ldsfld block<int32(int32)> kept  ldc.i4.1  callblock int32(int32)  add
    newblock Scale(factor)  stsfld block<int32(int32)> kept
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (int32 round, int32 sum)
    newblock Twice()  stsfld block<int32(int32)> kept
next:
    ldloc round  call int32 Round(int32)  ldloc sum  add  stloc sum
    ldloc round  ldc.i4.1  add  dup  stloc round  ldc.i4 10000  blt next
    ldloc sum  call void System.Console::WriteLine(int32)
    ret
}
