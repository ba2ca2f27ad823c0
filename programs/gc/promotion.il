// An object starts in gen 0, and moves up each time that it survives a collection of its generation.
// Not for --gc-stress: it prints generations, which every extra collection changes.
.method static void Main()
{
    .entrypoint
    .locals init (object survivor)
    ldc.i4 42
    box int32
    stloc survivor
    ldstr "new:                      gen "
    ldloc survivor
    call void Show(string, object)

    ldc.i4.0
    call void System.GC::Collect(int32)
    ldstr "after collecting gen 0:   gen "
    ldloc survivor
    call void Show(string, object)

    // A collection of gen 0 does not look at gen 1. That is why it is cheap.
    ldc.i4.0
    call void System.GC::Collect(int32)
    ldstr "after gen 0 again:        gen "
    ldloc survivor
    call void Show(string, object)

    ldc.i4.1
    call void System.GC::Collect(int32)
    ldstr "after collecting gen 1:   gen "
    ldloc survivor
    call void Show(string, object)

    // There is nothing above gen 2.
    ldc.i4.2
    call void System.GC::Collect(int32)
    ldstr "after collecting gen 2:   gen "
    ldloc survivor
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
