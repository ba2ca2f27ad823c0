// ArrayList stores objects, so every number is boxed. List<int> stores the numbers themselves.
// Both double their array as they grow, from 4 elements to 1024, and leave the old arrays as garbage.
.typedef System.Collections.ArrayList as ArrayList
.typedef System.Collections.Generic.List`1<int32> as List

.method static void Main()
{
    .entrypoint
    .locals init (int64 before)

    // Each class makes a shared empty array when it is first used. Leave that out of the count.
    ldc.i4.1
    call void FillArrayList(int32)
    ldc.i4.1
    call void FillList(int32)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldc.i4 1000
    call void FillArrayList(int32)
    ldstr "bytes for 1000 numbers in an ArrayList: "
    ldloc before
    call void Report(string, int64)

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldc.i4 1000
    call void FillList(int32)
    ldstr "bytes for 1000 numbers in a List<int>:  "
    ldloc before
    call void Report(string, int64)
    ret
}

.method static void FillArrayList(int32 count)
{
    .locals init (ArrayList list, int32 i)
    newobj instance void ArrayList::.ctor()
    stloc list
next:
    ldloc list
    ldloc i
    box int32
    callvirt instance int32 ArrayList::Add(object)
    pop
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldarg count
    blt next
    ret
}

.method static void FillList(int32 count)
{
    .locals init (List list, int32 i)
    newobj instance void List::.ctor()
    stloc list
next:
    ldloc list
    ldloc i
    callvirt instance void List::Add(!0)
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldarg count
    blt next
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
