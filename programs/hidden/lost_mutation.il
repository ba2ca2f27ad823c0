// Casting a struct to an interface boxes it, so a method called that way changes the copy in the box.
.class interface ICounter
{
    .method public abstract virtual void Increment() { }
}

.class value Counter implements ICounter
{
    .field public int32 count

    .method public virtual void Increment()
    {
        ldarg.0
        dup
        ldfld int32 Counter::count
        ldc.i4.1
        add
        stfld int32 Counter::count
        ret
    }
}

.method static void Main()
{
    .entrypoint
    .locals init (Counter counter)

    // C#: ((ICounter)counter).Increment()
    ldloc counter
    box Counter
    callvirt instance void ICounter::Increment()
    ldstr "count after a call through a box: "
    call void System.Console::Write(string)
    ldloca counter
    ldfld int32 Counter::count
    call void System.Console::WriteLine(int32)

    // Generic code with `where T : ICounter` calls it like this: on the variable itself, with no box.
    ldloca counter
    constrained. Counter
    callvirt instance void ICounter::Increment()
    ldstr "count after a constrained call:   "
    call void System.Console::Write(string)
    ldloca counter
    ldfld int32 Counter::count
    call void System.Console::WriteLine(int32)
    ret
}
