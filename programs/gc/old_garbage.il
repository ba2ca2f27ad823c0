// A young collection takes every old object to be alive. So an old object that is already garbage
// keeps young objects alive, and gets them promoted, until its own generation is collected.
// Not for --gc-stress: an extra full collection would free the old garbage early.
.method static void Main()
{
    .entrypoint
    .locals init (System.WeakReference watcher)
    call System.WeakReference AbandonOldArray()
    stloc watcher

    ldc.i4.0
    call void System.GC::Collect(int32)
    ldstr "the box is alive after collecting gen 0: "
    call void System.Console::Write(string)
    ldloc watcher
    callvirt instance bool System.WeakReference::get_IsAlive()
    call void System.Console::WriteLine(bool)

    ldc.i4.2
    call void System.GC::Collect(int32)
    ldstr "the box is alive after collecting gen 2: "
    call void System.Console::Write(string)
    ldloc watcher
    callvirt instance bool System.WeakReference::get_IsAlive()
    call void System.Console::WriteLine(bool)
    ret
}

// Leaves a young box in an old array that nothing refers to. A weak reference watches the box
// without keeping it alive.
.method static System.WeakReference AbandonOldArray()
{
    .locals init (object[] old, object young)
    ldc.i4.1
    newarr object
    stloc old
    call void System.GC::Collect()
    call void System.GC::Collect()

    ldc.i4 42
    box int32
    stloc young
    ldloc old
    ldc.i4.0
    ldloc young
    stelem.ref

    ldloc young
    newobj instance void System.WeakReference::.ctor(object)
    ret
}
