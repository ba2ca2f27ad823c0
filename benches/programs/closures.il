// Three ways to make a closure over one number and call it once. Each takes its number of rounds. A round makes its
// closure in a new frame and passes it on, so the JIT cannot see both ends of it.
.block int32 Scale(int32 count) captures (int32 factor) { ldarg count  ldcap factor  mul  ret }

// What the C# compiler makes of a lambda that captures `factor`.
.class Closure
{
    .field public int32 factor
    .method public instance void .ctor() { ret }
    .method public instance int32 Scale(int32 count) { ldarg count  ldarg.0  ldfld int32 Closure::factor  mul  ret }
}

.method static int32 CallBlock(block<int32(int32)> scale) noinlining { ldarg scale  ldc.i4.3  callblock int32(int32)  ret }

.method static int32 CallDelegate(class System.Func`2<int32, int32> scale) noinlining
{
    ldarg scale  ldc.i4.3  callvirt instance !1 class System.Func`2<int32, int32>::Invoke(!0)  ret
}

.method static int32 WithStackBlock(int32 factor)
{
    newblock Scale(factor)  call int32 CallBlock(block<int32(int32)>)  ret
}

.method static int32 WithCopiedBlock(int32 factor)
{
    newblock Scale(factor)  copyblock  call int32 CallBlock(block<int32(int32)>)  ret
}

.method static int32 WithDelegate(int32 factor)
{
    newobj instance void Closure::.ctor()
    dup  ldarg factor  stfld int32 Closure::factor
    ldftn instance int32 Closure::Scale(int32)
    newobj instance void class System.Func`2<int32, int32>::.ctor(object, native int)
    call int32 CallDelegate(class System.Func`2<int32, int32>)  ret
}

.method static void StackBlock(string[] arguments)
{
    .locals init (int64 rounds)
    ldarg arguments  ldc.i4.0  ldelem.ref  call int64 System.Int64::Parse(string)  stloc rounds
next:
    ldloc rounds  conv.i4  call int32 WithStackBlock(int32)  pop
    ldloc rounds  ldc.i8 1  sub  dup  stloc rounds
    brtrue next
    ret
}

.method static void CopiedBlock(string[] arguments)
{
    .locals init (int64 rounds)
    ldarg arguments  ldc.i4.0  ldelem.ref  call int64 System.Int64::Parse(string)  stloc rounds
next:
    ldloc rounds  conv.i4  call int32 WithCopiedBlock(int32)  pop
    ldloc rounds  ldc.i8 1  sub  dup  stloc rounds
    brtrue next
    ret
}

.method static void Delegate(string[] arguments)
{
    .locals init (int64 rounds)
    ldarg arguments  ldc.i4.0  ldelem.ref  call int64 System.Int64::Parse(string)  stloc rounds
next:
    ldloc rounds  conv.i4  call int32 WithDelegate(int32)  pop
    ldloc rounds  ldc.i8 1  sub  dup  stloc rounds
    brtrue next
    ret
}
