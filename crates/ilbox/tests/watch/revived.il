// Takes a large array back from a weak reference. A replay of Revive draws its last boxes, but not the array.
.field static System.WeakReference watcher
.field static object back

.method static void Main()
{
    .entrypoint
    call void Abandon()
    call void Revive()
    ret
}

.method static void Abandon()
{
    .locals init (object[] boxes, int32 count)
    ldc.i4 3000
    newarr object
    stloc boxes
again:
    ldloc boxes
    ldloc count
    ldloc count
    box int32
    stelem.ref
    ldloc count
    ldc.i4.1
    add
    dup
    stloc count
    ldc.i4 3000
    blt again
    ldloc boxes
    newobj instance void System.WeakReference::.ctor(object)
    stsfld System.WeakReference watcher
    ret
}

.method static void Revive()
{
    ldsfld System.WeakReference watcher
    callvirt instance object System.WeakReference::get_Target()
    stsfld object back
    ret
}
