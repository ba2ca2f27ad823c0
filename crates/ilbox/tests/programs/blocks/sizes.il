// What a copy costs, for each row of the ABI's table.
.block void None() { ret }
.block void One() captures (int32 a) { ret }
.block void Three() captures (int8 a, int64 b, int32 c) { ret }
.block void Shared() captures (__block int32 a) { ret }
.block void Holding() captures (block<void()> a) { ret }
.block void Named() captures (__block object a) { ret }

.method static void Cost(block<void()> given)
{
    .locals init (int64 before)
    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    stloc before
    ldarg given
    copyblock
    pop
    call int64 System.GC::GetAllocatedBytesForCurrentThread()
    ldloc before
    sub
    call void System.Console::WriteLine(int64)
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (int8 small, int64 large, int32 plain, __block int32 shared, block<void()> global, __block object named)
    newblock None()  dup  stloc global       call void Cost(block<void()>)
    newblock One(plain)                      call void Cost(block<void()>)
    newblock Three(small, large, plain)      call void Cost(block<void()>)
    newblock Holding(global)                 call void Cost(block<void()>)
    newblock Shared(shared)                  call void Cost(block<void()>)   // with its cell
    newblock Shared(shared)                  call void Cost(block<void()>)
    newblock Named(named)                    call void Cost(block<void()>)   // with a cell that has helpers
    ret
}
