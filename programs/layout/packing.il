// Layout decides how much padding a struct has. Every box and array element pays for it.

// Each field starts at a multiple of its size, so 7 bytes of padding follow each int8.
.class value sequential Natural
{
    .field public int8 flag
    .field public int64 id
    .field public int8 kind
}

// `.pack 1` allows no padding, at the price of a misaligned `id`.
.class value sequential Packed
{
    .pack 1
    .field public int8 flag
    .field public int64 id
    .field public int8 kind
}

// `auto` lets the runtime put the largest field first: 8 + 1 + 1, rounded up to 16.
.class value auto Reordered
{
    .field public int8 flag
    .field public int64 id
    .field public int8 kind
}

// C++ compilers declare a struct by its size alone. This is {int, char, int} with no padding.
.class value sequential Opaque
{
    .pack 1
    .size 9
}

.method static void Main()
{
    .entrypoint
    ldstr "Natural"
    call void Measure<Natural>(string)
    ldstr "Packed"
    call void Measure<Packed>(string)
    ldstr "Reordered"
    call void Measure<Reordered>(string)
    ldstr "Opaque"
    call void Measure<Opaque>(string)
    ret
}

.method static void Measure<T>(string name)
{
    .locals init (int64 before, !!T item, object kept)
    ldarg name
    call void System.Console::WriteLine(string)

    ldstr "  size:         "
    call void System.Console::Write(string)
    sizeof !!T
    call void System.Console::WriteLine(int32)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldloc item
    box !!T             // 16 + size, rounded up to 8
    stloc kept
    ldstr "  boxed:        "
    ldloc before
    call void Report(string, int64)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldc.i4 100
    newarr !!T          // 24 + 100 * size, rounded up to 8
    stloc kept
    ldstr "  array of 100: "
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
