// A stale block is never followed, by a call or by the collector, though the same method has its frame again.
.class Holder
{
    .field public __assign block<object()> kept
    .method public instance void .ctor() { ret }
}

.block object Give() captures (object thing) { ldcap thing  ret }
.block void Loop() captures (block<void()> self) { ret }

.method static void Try(block<object()> given)
{
    .try { ldarg given  callblock object()  call void System.Console::WriteLine(object)  leave done }
    catch System.Exception { callvirt instance class System.Type System.Object::GetType()  call void System.Console::WriteLine(object)  leave done }
done:
    ret
}

.method static void Make(class Holder holder, object thing, bool keeps)
{
    .locals init (__assign block<object()> mine)
    newblock Give(thing)  stloc mine
    ldarg keeps  brfalse look
    ldarg holder  ldloc mine  stfld block<object()> Holder::kept
look:
    call void System.GC::Collect()
    ldarg holder  ldfld block<object()> Holder::kept  call void Try(block<object()>)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (class Holder holder, int32 i, object thing, __assign block<object()> first, __assign block<void()> self)
    newobj instance void Holder::.ctor()  stloc holder
    ldloc holder  ldc.i4.1  box int32  ldc.i4.1  call void Make(class Holder, object, bool)
    ldloc holder  ldc.i4.2  box int32  ldc.i4.0  call void Make(class Holder, object, bool)
    ldnull  call void Try(block<object()>)

    // Running a newblock again overwrites its slot.
again:
    ldloc i  box int32  stloc thing
    newblock Loop(self)  stloc self
    newblock Give(thing)
    ldloc i  brtrue later
    stloc first
    ldc.i4.5  stloc i
    br again
later:
    pop
    ldloc first  call void Try(block<object()>)

    .try { ldloc self  copyblock  pop  leave done }
    catch System.InvalidOperationException { callvirt instance string System.Exception::get_Message()  call void System.Console::WriteLine(string)  leave done }
done:
    ret
}
