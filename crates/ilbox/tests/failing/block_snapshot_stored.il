// A plain capture is read-only.
.block void Use() captures (int32 number) { ldc.i4.1  stcap number  ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, __block int32 shared, block<void()> kept, int32& pointer)
    newblock Use(number)  callblock void()
    ret
}
