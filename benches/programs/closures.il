// Three ways to make a closure over one number and call it once. Each takes its number of rounds.
.block int32 Scale(int32 count) captures (int32 factor) { ldarg count  ldcap factor  mul  ret }

// What the C# compiler makes of a lambda that captures `factor`.
.class Closure
{
    .field public int32 factor
    .method public instance void .ctor() { ret }
    .method public instance int32 Scale(int32 count) { ldarg count  ldarg.0  ldfld int32 Closure::factor  mul  ret }
}

.method static void StackBlock(string[] arguments)
{
    .locals init (int64 rounds, int32 factor)
    ldarg arguments  ldc.i4.0  ldelem.ref  call int64 System.Int64::Parse(string)  stloc rounds
next:
    newblock Scale(factor)
    ldc.i4.3  callblock int32(int32)  pop
    ldloc rounds  ldc.i8 1  sub  dup  stloc rounds
    brtrue next
    ret
}

.method static void CopiedBlock(string[] arguments)
{
    .locals init (int64 rounds, int32 factor)
    ldarg arguments  ldc.i4.0  ldelem.ref  call int64 System.Int64::Parse(string)  stloc rounds
next:
    newblock Scale(factor)  copyblock
    ldc.i4.3  callblock int32(int32)  pop
    ldloc rounds  ldc.i8 1  sub  dup  stloc rounds
    brtrue next
    ret
}

.method static void Delegate(string[] arguments)
{
    .locals init (int64 rounds, int32 factor)
    ldarg arguments  ldc.i4.0  ldelem.ref  call int64 System.Int64::Parse(string)  stloc rounds
next:
    newobj instance void Closure::.ctor()
    dup  ldloc factor  stfld int32 Closure::factor
    ldftn instance int32 Closure::Scale(int32)
    newobj instance void class System.Func`2<int32, int32>::.ctor(object, native int)
    ldc.i4.3  callvirt instance !1 class System.Func`2<int32, int32>::Invoke(!0)  pop
    ldloc rounds  ldc.i8 1  sub  dup  stloc rounds
    brtrue next
    ret
}
