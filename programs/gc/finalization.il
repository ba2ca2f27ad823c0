// An object with a finalizer takes two collections to free. The first finds it dead, and has to keep it
// so that the finalizer can run. The second frees it.
// Not for --gc-stress: an extra collection would run the finalizer, and free the object, earlier.
.class Resource
{
    .method public void .ctor()
    {
        ldarg.0
        call instance void System.Object::.ctor()
        ret
    }

    // C#: ~Resource()
    .method family virtual void Finalize()
    {
        ldstr "the finalizer runs"
        call void System.Console::WriteLine(string)
        ret
    }
}

.method static void Main()
{
    .entrypoint
    .locals init (System.WeakReference watcher)
    call System.WeakReference Abandon()
    stloc watcher

    call void System.GC::Collect()
    call void System.GC::WaitForPendingFinalizers()
    ldstr "in memory after one collection:  "
    call void System.Console::Write(string)
    ldloc watcher
    callvirt instance bool System.WeakReference::get_IsAlive()
    call void System.Console::WriteLine(bool)

    call void System.GC::Collect()
    ldstr "in memory after two collections: "
    call void System.Console::Write(string)
    ldloc watcher
    callvirt instance bool System.WeakReference::get_IsAlive()
    call void System.Console::WriteLine(bool)
    ret
}

.method static System.WeakReference Abandon()
{
    newobj instance void Resource::.ctor()
    ldc.i4.1        // trackResurrection: watch it until it is freed, not just until it is found dead
    newobj instance void System.WeakReference::.ctor(object, bool)
    ret
}
