// Unboxing never converts. A boxed int32 is no int64, although every int32 fits in one.
.method static void Main()
{
    .entrypoint
    .locals init (object boxed)
    ldc.i4 42
    box int32
    stloc boxed

    .try
    {
        ldloc boxed
        unbox.any int64     // C#: (long)boxed
        call void System.Console::WriteLine(int64)
        leave mended
    }
    catch System.InvalidCastException
    {
        callvirt instance string System.Exception::get_Message()
        call void System.Console::WriteLine(string)
        leave mended
    }

mended:
    ldloc boxed
    unbox.any int32         // C#: (long)(int)boxed
    conv.i8
    call void System.Console::WriteLine(int64)
    ret
}
