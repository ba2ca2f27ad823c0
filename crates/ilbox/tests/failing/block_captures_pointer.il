// A pointer could outlive its frame in a copy.
.block void Use() captures (int32 number) {  ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, __block int32 shared, block<void()> kept, int32& pointer)
    newblock Use(pointer)  pop
    ret
}
