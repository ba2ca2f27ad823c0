// An int32[] holds its numbers. An object[] holds references, each to a box of its own.
.method static void Main()
{
    .entrypoint
    .locals init (int64 before)

    // 24 for the array, and 4 for each number.
    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldc.i4 1000
    call int32[] Numbers(int32)
    pop
    ldstr "bytes for 1000 numbers in an int32[]:  "
    ldloc before
    call void Report(string, int64)

    // 24 for the array, and for each number 8 for the reference and 24 for the box.
    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldc.i4 1000
    call object[] Boxes(int32)
    pop
    ldstr "bytes for 1000 numbers in an object[]: "
    ldloc before
    call void Report(string, int64)
    ret
}

.method static int32[] Numbers(int32 count)
{
    .locals init (int32[] all, int32 i)
    ldarg count
    newarr int32
    stloc all
next:
    ldloc all
    ldloc i
    ldloc i
    stelem.i4
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldarg count
    blt next
    ldloc all
    ret
}

.method static object[] Boxes(int32 count)
{
    .locals init (object[] all, int32 i)
    ldarg count
    newarr object
    stloc all
next:
    ldloc all
    ldloc i
    ldloc i
    box int32
    stelem.ref
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldarg count
    blt next
    ldloc all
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
