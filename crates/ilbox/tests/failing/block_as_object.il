// A block is no object.
.block void Use() captures (int32 number) {  ret }

.method static void Main()
{
    .entrypoint
    .locals init (int32 number, __block int32 shared, block<void()> kept, int32& pointer)
    ldloc kept  call void System.Console::WriteLine(object)
    ret
}
