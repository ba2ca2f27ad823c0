// The copy helper runs once for each copy to the heap, and the dispose helper once a heap block is dead.
.block void Greet() captures (string name)
{
    .copy
    {
        ldstr "copy helper: {0}"
        ldcap name
        call void System.Console::WriteLine(string, object)
        ret
    }
    .dispose
    {
        ldstr "dispose helper: {0}"
        ldcap name
        call void System.Console::WriteLine(string, object)
        ret
    }
    ldstr "called: {0}"
    ldcap name
    call void System.Console::WriteLine(string, object)
    ret
}

.method static void Use(string name)
{
    .locals init (block<void()> kept)
    newblock Greet(name)
    callblock void()            // on the stack, so no helper runs
    newblock Greet(name)
    stloc kept                  // the copy helper runs here
    ldloc kept
    copyblock                   // already on the heap, so it does not run again
    callblock void()
    ret
}

.method static void Main()
{
    .entrypoint
    ldstr "Ada"
    call void Use(string)
    call void System.GC::Collect()
    call void System.GC::WaitForPendingFinalizers()
    ret
}
