// `box` copies the whole value, however large. `unbox.any` copies it all back, and `unbox` only points.
.class value sequential Matrix
{
    .size 128       // room for 4 x 4 float64, of which only the first has a name
    .field public float64 first
}

.method static void Main()
{
    .entrypoint
    .locals init (int64 before, Matrix matrix, object boxed)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldloc matrix
    box Matrix      // 16 + 128
    stloc boxed
    ldstr "bytes for one box: "
    ldloc before
    call void Report(string, int64)

    ldloc boxed
    unbox.any Matrix
    stloc matrix
    ldloca matrix
    ldc.r8 1.5
    stfld float64 Matrix::first
    ldstr "in the box, after changing a copy: "
    call void System.Console::Write(string)
    ldloc boxed
    call void PrintFirst(object)

    ldloc boxed
    unbox Matrix
    ldc.r8 1.5
    stfld float64 Matrix::first
    ldstr "in the box, after writing through the pointer: "
    call void System.Console::Write(string)
    ldloc boxed
    call void PrintFirst(object)
    ret
}

.method static void PrintFirst(object boxed)
{
    ldarg boxed
    unbox Matrix
    ldfld float64 Matrix::first
    call void System.Console::WriteLine(float64)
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
