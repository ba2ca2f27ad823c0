// `foreach` over a List<int> uses a struct enumerator and allocates nothing. Over the same list seen
// as IEnumerable<int>, GetEnumerator must return an interface, so it boxes that struct.
.typedef System.Collections.Generic.List`1<int32> as List
.typedef System.Collections.Generic.List`1/Enumerator<int32> as Enumerator
.typedef System.Collections.Generic.IEnumerable`1<int32> as IEnumerable
.typedef System.Collections.Generic.IEnumerator`1<int32> as IEnumerator

.method static void Main()
{
    .entrypoint
    .locals init (int64 before, List list)
    newobj instance void List::.ctor()
    stloc list
    ldloc list
    ldc.i4 42
    callvirt instance void List::Add(!0)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldloc list
    call void WalkList(List)
    ldstr "bytes to walk a List<int>:         "
    ldloc before
    call void Report(string, int64)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldloc list
    call void WalkInterface(IEnumerable)
    ldstr "bytes to walk an IEnumerable<int>: "
    ldloc before
    call void Report(string, int64)
    ret
}

.method static void WalkList(List list)
{
    .locals init (Enumerator walker)
    ldarg list
    callvirt instance System.Collections.Generic.List`1/Enumerator<!0> List::GetEnumerator()
    stloc walker
next:
    ldloca walker
    call instance bool Enumerator::MoveNext()
    brtrue next
    ret
}

// There is no `box` here: it is inside the list.
.method static void WalkInterface(IEnumerable items)
{
    .locals init (IEnumerator walker)
    ldarg items
    callvirt instance System.Collections.Generic.IEnumerator`1<!0> IEnumerable::GetEnumerator()
    stloc walker
next:
    ldloc walker
    callvirt instance bool System.Collections.IEnumerator::MoveNext()
    brtrue next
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
