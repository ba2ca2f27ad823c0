// A __block variable starts in the frame, and moves to the heap when a block that captures it is copied.
// Every access goes through its __forwarding pointer, so the frame and both blocks still share it.
// `ilbox trace` shows the pointer change.
.block void Tick() captures (__block int32 count)
{
    ldcap count
    ldc.i4.1
    add
    stcap count
    ret
}

.method static void Main()
{
    .entrypoint
    .locals init (__block int32 count, __assign block<void()> onStack, block<void()> onHeap)

    newblock Tick(count)
    stloc onStack               // __assign: no copy, and count forwards to itself
    ldloc onStack
    callblock void()

    ldloc onStack
    stloc onHeap                // strong: the block is copied, and count forwards to the heap
    ldloc onHeap
    callblock void()
    ldloc onStack
    callblock void()

    ldloc count
    call void System.Console::WriteLine(int32)
    ret
}
