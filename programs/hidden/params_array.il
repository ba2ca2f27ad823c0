// In C#, Log(1, 2.5) looks free. If Log takes `params object[]`, the caller builds an array and boxes
// each argument first, even when Log then ignores them.
.method static void Log(object[] arguments) { ret }

// A generic method takes the values as they are.
.method static void Log<A, B>(!!A first, !!B second) { ret }

.method static void Main()
{
    .entrypoint
    .locals init (int64 before)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldc.i4.2
    newarr object       // 40 bytes
    dup
    ldc.i4.0
    ldc.i4.1
    box int32           // 24
    stelem.ref
    dup
    ldc.i4.1
    ldc.r8 2.5
    box float64         // 24
    stelem.ref
    call void Log(object[])
    ldstr "bytes to call Log(params object[]): "
    ldloc before
    call void Report(string, int64)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldc.i4.1
    ldc.r8 2.5
    call void Log<int32, float64>(!!0, !!1)
    ldstr "bytes to call Log<A, B>(A, B):      "
    ldloc before
    call void Report(string, int64)
    ret
}

// Prints the bytes allocated since `before`.
.method static void Report(string what, int64 before)
{
    .locals init (int64 bytes)
    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    ldarg before
    sub
    stloc bytes
    ldarg what
    call void System.Console::Write(string)
    ldloc bytes
    call void System.Console::WriteLine(int64)
    ret
}
