// Makes 100 boxes of each size. A box costs 16 bytes more than its payload, and never less than 24.
// Try: ilbox bench programs/bench/payloads.il
.class value sequential Bytes16 { .size 16 }
.class value sequential Bytes256 { .size 256 }

.method static object BoxMany<T>()
{
    .locals init (int32 i, !!T payload, object boxed)
next:
    ldloc payload
    box !!T
    stloc boxed
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4 100
    blt next
    ldloc boxed
    ret
}

.method static object Bench1Byte()
{
    call object BoxMany<uint8>()
    ret
}

.method static object Bench8Bytes()
{
    call object BoxMany<int64>()
    ret
}

.method static object Bench16Bytes()
{
    call object BoxMany<Bytes16>()
    ret
}

.method static object Bench256Bytes()
{
    call object BoxMany<Bytes256>()
    ret
}

.method static void Main()
{
    .entrypoint
    call object Bench1Byte()
    call void System.Console::WriteLine(object)
    call object Bench8Bytes()
    call void System.Console::WriteLine(object)
    call object Bench16Bytes()
    call void System.Console::WriteLine(object)
    call object Bench256Bytes()
    call void System.Console::WriteLine(object)
    ret
}
