// Each root holds its objects in another way.
.class View
{
    .field public View next
    .field public uint8[] pixels

    .method public void .ctor(View next)
    {
        ldarg.0  ldarg next  stfld View View::next
        ldarg.0  ldc.i4 1000  newarr uint8  stfld uint8[] View::pixels
        ret
    }
}

.class value Entry
{
    .field public string key
    .field public object item
}

.class Roots
{
    .field public static View views
    .field public static Entry[] entries
    .field public static object common
}

.method static void Main()
{
    .entrypoint
    .locals init (object common, int32& inside, System.WeakReference weak)
    // Each view retains the next, and so would count three times.
    ldnull
    newobj instance void View::.ctor(View)
    newobj instance void View::.ctor(View)
    newobj instance void View::.ctor(View)
    stsfld View Roots::views

    ldc.i4 100  newarr int64  dup  stloc common  stsfld object Roots::common
    ldc.i4 100  newarr int32  ldc.i4 50  ldelema int32  stloc inside
    ldc.i4 100  newarr float64  newobj instance void System.WeakReference::.ctor(object)  stloc weak
    ldc.i4 100  newarr int16
    call System.Runtime.InteropServices.GCHandle System.Runtime.InteropServices.GCHandle::Alloc(object)
    pop

    ldc.i4.3  newarr Entry  stsfld Entry[] Roots::entries
    ldsfld Entry[] Roots::entries  ldc.i4.2  ldelema Entry
    dup  ldstr "a literal"  stfld string Entry::key
    ldstr "\"made\"\n"  ldstr "</ü>"  call string System.String::Concat(string, string)  stfld object Entry::item
    ret
}
