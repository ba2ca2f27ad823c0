// A block is called with the signature of another.
.block void Use() captures (int32 number) {  ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, __block int32 shared, block<void()> kept, int32& pointer)
    ldloc kept  callblock int32()  pop
    ret
}
