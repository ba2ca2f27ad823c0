// An object of 85,000 bytes or more is too costly to copy. It goes straight to the large object heap,
// which counts as gen 2, so only a full collection frees it.
// Not for --gc-stress: it prints generations, which every extra collection changes.
.method static void Main()
{
    .entrypoint
    ldstr "uint8[84975]:  gen "
    ldc.i4 84975
    newarr uint8        // 24 + 84,975 = 84,999
    call void Show(string, object)
    ldstr "uint8[84976]:  gen "
    ldc.i4 84976
    newarr uint8        // 85,000
    call void Show(string, object)

    // Bytes count, not elements.
    ldstr "object[10621]: gen "
    ldc.i4 10621
    newarr object       // 24 + 8 * 10,621 = 84,992
    call void Show(string, object)
    ldstr "object[10622]: gen "
    ldc.i4 10622
    newarr object       // 85,000
    call void Show(string, object)
    ret
}

.method static void Show(string what, object target)
{
    ldarg what
    call void System.Console::Write(string)
    ldarg target
    call int32 System.GC::GetGeneration(object)
    call void System.Console::WriteLine(int32)
    ret
}
