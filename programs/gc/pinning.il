// A collection moves the objects that survive it. Native code cannot follow, so a buffer that is handed
// to it is pinned: the collector leaves it where it is and works around it.
.typedef System.Runtime.InteropServices.GCHandle as GCHandle
.typedef System.Runtime.InteropServices.GCHandleType as GCHandleType

.method static void Main()
{
    .entrypoint
    .locals init (GCHandle pin, native int address)

    ldc.i4 64
    newarr uint8
    ldc.i4.3        // GCHandleType.Pinned
    call GCHandle GCHandle::Alloc(object, GCHandleType)
    stloc pin
    ldloca pin
    call instance native int GCHandle::AddrOfPinnedObject()
    stloc address

    call void System.GC::Collect()

    ldstr "at the same address after a collection: "
    call void System.Console::Write(string)
    ldloca pin
    call instance native int GCHandle::AddrOfPinnedObject()
    ldloc address
    ceq
    call void System.Console::WriteLine(bool)

    // Until it is freed, the handle keeps the buffer alive, and the space around it is hard to reuse.
    ldloca pin
    call instance void GCHandle::Free()
    ret
}
