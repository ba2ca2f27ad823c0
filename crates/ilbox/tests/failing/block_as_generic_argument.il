// A block is no generic argument.
.block void Use() captures (int32 number) {  ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, __block int32 shared, block<void()> kept, int32& pointer)
    newobj instance void class System.Collections.Generic.List`1<block<void()>>::.ctor()  pop
    ret
}
