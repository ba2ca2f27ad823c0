// A box is a copy. Changing the variable afterwards leaves the box alone.
.method static void Main()
{
    .entrypoint
    .locals init (int32 number, object boxed)

    ldc.i4 42
    stloc number

    ldloc number
    box int32           // a new object of 24 bytes: header 8, type 8, value 4, padding 4
    stloc boxed

    ldc.i4 100
    stloc number

    ldloc number
    call void System.Console::WriteLine(int32)     // 100
    ldloc boxed
    unbox.any int32
    call void System.Console::WriteLine(int32)     // still 42
    ret
}
