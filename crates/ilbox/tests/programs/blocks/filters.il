// A filter runs in a frame of its own, and still reaches captures and __block variables.
.block int32 Peek() captures (int32 plain, __block int32 shared) { ldcap plain  ldcap shared  add  ret }

.block void Guarded(int32 step) captures (int32 plain, __block int32 shared)
{
    .locals init (__block int32 own)
    .try { ldnull  throw }
    filter
    {
        pop
        ldcap shared  ldarg step  add  stcap shared
        ldc.i4 100  stloc own
        newblock Peek(plain, shared)  callblock int32()  call void System.Console::WriteLine(int32)
        newblock Peek(step, own)  copyblock  callblock int32()  call void System.Console::WriteLine(int32)
        ldc.i4.1
        endfilter
    }
    { pop  leave done }
done:
    ldloc own  call void System.Console::WriteLine(int32)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (int32 plain, __block int32 shared)
    ldc.i4 10  stloc plain
    newblock Guarded(plain, shared)  copyblock  ldc.i4.3  callblock void(int32)
    ldloc shared  call void System.Console::WriteLine(int32)
    ret
}
