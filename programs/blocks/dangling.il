// An __assign field keeps a stack block without copying it, so it dangles once the frame has ended.
// In C, calling it is undefined. Here it throws.
.class Button
{
    .field public static __assign block<int32()> onClick
}

.block int32 Answer() captures (int32 number)
{
    ldcap number
    ret
}

.method static void Click()
{
    ldsfld block<int32()> Button::onClick
    callblock int32()
    call void System.Console::WriteLine(int32)
    ret
}

.method static void SetUp(int32 number)
{
    newblock Answer(number)
    stsfld block<int32()> Button::onClick
    call void Click()           // fine: this frame is still there
    ret
}

.method static void Main()
{
    .entrypoint
    ldc.i4 42
    call void SetUp(int32)
    .try
    {
        call void Click()
        leave done
    }
    catch System.InvalidOperationException
    {
        callvirt instance string System.Exception::get_Message()
        call void System.Console::WriteLine(string)
        leave done
    }
done:
    ret
}
