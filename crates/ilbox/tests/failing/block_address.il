// A location that holds a block has no address.
.block void Use() captures (int32 number) {  ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, __block int32 shared, block<void()> kept, int32& pointer)
    ldloca kept  pop
    ret
}
