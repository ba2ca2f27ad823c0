// A dictionary compares keys with IEquatable<T> if they have it. If not, it falls back on
// Equals(object), and boxes a key for every comparison.
.class value PlainKey
{
    .field public int32 id

    .method public virtual int32 GetHashCode()
    {
        ldarg.0
        ldfld int32 PlainKey::id
        ret
    }

    .method public virtual bool Equals(object other)
    {
        ldarg.0
        ldfld int32 PlainKey::id
        ldarg other
        unbox PlainKey
        ldfld int32 PlainKey::id
        ceq
        ret
    }
}

.class value EquatableKey implements System.IEquatable`1<EquatableKey>
{
    .field public int32 id

    .method public virtual int32 GetHashCode()
    {
        ldarg.0
        ldfld int32 EquatableKey::id
        ret
    }

    .method public virtual bool Equals(EquatableKey other)
    {
        ldarg.0
        ldfld int32 EquatableKey::id
        ldarga other
        ldfld int32 EquatableKey::id
        ceq
        ret
    }
}

.method static void Main()
{
    .entrypoint
    ldstr "bytes for a lookup without IEquatable<T>: "
    call void Measure<PlainKey>(string)
    ldstr "bytes for a lookup with IEquatable<T>:    "
    call void Measure<EquatableKey>(string)
    ret
}

.typedef System.Collections.Generic.Dictionary`2<!!0, int32> as Table

.method static void Measure<Key>(string what)
{
    .locals init (int64 before, Table table, !!Key key)
    newobj instance void Table::.ctor()
    stloc table
    ldloc table
    ldloc key
    ldc.i4.1
    callvirt instance void Table::Add(!0, !1)

    // What the runtime sets up for the first lookup is left out of the count.
    ldloc table
    ldloc key
    callvirt instance bool Table::ContainsKey(!0)
    pop

    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldloc table
    ldloc key
    callvirt instance bool Table::ContainsKey(!0)
    pop
    ldarg what
    ldloc before
    call void Report(string, int64)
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
