// Puts 1,000 numbers in a list. List<int> stores the numbers, and ArrayList stores a box for each.
// Try: ilbox bench programs/bench/lists.il
.typedef System.Collections.Generic.List`1<int32> as List
.typedef System.Collections.ArrayList as ArrayList

.method static int32 BenchList()
{
    .locals init (List list, int32 i)
    ldc.i4 1000
    newobj instance void List::.ctor(int32)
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
    ldc.i4 1000
    blt next
    ldloc list
    callvirt instance int32 List::get_Count()
    ret
}

.method static int32 BenchArrayList()
{
    .locals init (ArrayList list, int32 i)
    ldc.i4 1000
    newobj instance void ArrayList::.ctor(int32)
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
    ldc.i4 1000
    blt next
    ldloc list
    callvirt instance int32 ArrayList::get_Count()
    ret
}

.method static void Main()
{
    .entrypoint
    call int32 BenchList()
    call void System.Console::WriteLine(int32)
    call int32 BenchArrayList()
    call void System.Console::WriteLine(int32)
    ret
}
